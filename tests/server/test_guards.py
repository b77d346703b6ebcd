import itertools
import json
import signal

import pytest
from websockets.exceptions import ConnectionClosed

from parley.server.context import network_of
from parley.server.limits import Limits
from parley.server.rooms.registry import CODE_LETTERS
from tests.support.server import RemoteClass, Server, Socket, bearer
from tests.tables.harness import AUDIO

KEY = "open-sesame"
NEW_TABLE = {"game": "torrent", "seats": 3}


def coming_from(address):
    """What a proxy on the same machine would say of a visitor."""
    return {"X-Forwarded-For": address}


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_gets_no_socket(server, origin):
    table = server.table()
    with Socket(table.socket_url, [], origin=origin) as stranger:
        assert (stranger.first["error"], stranger.snapshot) == ("forbidden", None)
    with Socket(table.socket_url, [], origin=server.url) as ours:
        assert ours.snapshot["code"] == table.code


def test_pages_may_load_and_reach_nothing_but_this_server(server):
    policy = server.http.get("/").headers["content-security-policy"]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert sources == {
        "'none'",
        "'self'",
        "data:",
        f"ws://127.0.0.1:{server.port}",
        f"wss://127.0.0.1:{server.port}",
    }
    assert (
        "evil"
        not in server.http.get("/", headers={"Host": "a; script-src evil"}).headers["content-security-policy"]
    )


def test_guessing_codes_is_cut_off_but_members_and_other_networks_play_on(server):
    table, guesser = server.table(names=["Ann"]), coming_from("192.0.2.7")
    guesses = ("BB" + "".join(letters) for letters in itertools.product(CODE_LETTERS, repeat=3))
    for _ in range(Limits().guesses.burst // 50 - 1):
        codes = ",".join(itertools.islice(guesses, 50))
        assert server.http.get("/client/tables", params={"codes": codes}, headers=guesser).is_success
    statuses = [
        server.http.get(f"/api/tables/{next(guesses)}/state", headers=guesser).status_code for _ in range(70)
    ]
    assert (statuses[45], statuses[-1]) == (404, 429)

    def is_refused(headers):
        server.http.get(f"/client/codes/{next(guesses)}", headers=guesser)  # spends what has trickled back
        return server.http.get(f"{table.path}/state", headers=headers).status_code == 429

    assert any(is_refused(guesser) for _ in range(2))
    assert any(is_refused(guesser | bearer("made-up")) for _ in range(2))
    assert (
        server.http.get(
            "/client/tables", params={"codes": f"{table.code},BBBBB"}, headers=guesser
        ).status_code
        == 429
    )
    assert not is_refused(guesser | bearer(table.tokens[0]))
    assert not is_refused(coming_from("192.0.2.8"))
    with Socket(table.socket_url, [table.tokens[0]], additional_headers=guesser) as ann:
        assert ann.snapshot


def test_one_ipv6_customer_is_one_network():
    assert network_of("2001:db8::1") == network_of("2001:db8::ffff:2") != network_of("2001:db8:0:1::1")
    assert network_of("::ffff:192.0.2.7") == network_of("192.0.2.7")


def test_a_flood_of_messages_is_refused_and_hung_up_on(server):
    table = server.table()
    with table.socket() as flooder, table.socket() as bystander:

        def flood():
            while True:
                for _ in range(500):
                    flooder.raw.send('{"type": "ping", "version": 1}')
                for _ in range(500):
                    flooder.receive()

        with pytest.raises(ConnectionClosed):
            flood()
        assert bystander.sync()


def test_options_that_are_slow_to_vet_use_up_an_allowance_on_every_way_in(server):
    endless = {"numbers": {"board.die": 2}}
    visitor = coming_from("192.0.2.77")
    table = server.table(game="pride")

    def open_table(options, headers=visitor):
        body = {"game": "pride", "seats": 4, "options": options}
        return server.http.post("/api/tables", json=body, headers=headers).status_code

    def ask(route):
        query = {"game": "pride", "seats": 4, "options": json.dumps(endless)}
        return server.http.get(route, params=query, headers=visitor).status_code

    assert open_table(endless) == 400
    with Socket(table.socket_url, [table.host_token], additional_headers=visitor) as host:
        for is_refused in (
            lambda: open_table(endless) == 429,
            lambda: ask("/client/variant") == 429,
            lambda: ask("/client/games/pride/printout") == 429,
            lambda: host.attempt("set_options", options=endless)["error"] == "too_fast",
        ):
            assert any(is_refused() for _ in range(500))
    assert open_table({}, coming_from("192.0.2.78")) == 200


def test_uploads_are_limited(server):
    posts = (
        server.http.post("/client/replay", content="{}", headers=coming_from("192.0.2.9")) for _ in range(999)
    )
    statuses = [each.status_code for each in itertools.takewhile(lambda each: each.status_code != 429, posts)]
    assert Limits().uploads.burst <= len(statuses) < 999


def test_a_server_with_a_key_and_a_json_log_keeps_every_secret_out_of_it(tmp_path):
    env = {"PARLEY_CREATE_KEY": KEY, "PARLEY_LOG_FORMAT": "json", "PARLEY_LOG_LEVEL": "info"}
    with Server(tmp_path, "--public-url", "https://games.example.org", env=env) as server:
        for headers in ({}, bearer("wrong-key")):
            assert server.http.post("/api/tables", json=NEW_TABLE, headers=headers).status_code == 401
            assert server.http.post("/client/classes", headers=headers).status_code == 401
        server.http.headers.update(bearer(KEY))
        table, lecture = server.table(), RemoteClass(server)
        del server.http.headers["Authorization"]
        table.join("Ann").raise_for_status()
        table.start().raise_for_status()
        table.act(0, AUDIO).raise_for_status()
        server.http.get(f"/api/tables/{table.tokens[0]}/state?token={table.host_token}")
        with Socket(table.socket_url, [table.host_token], origin="https://games.example.org") as host:
            host.attempt("join", token=table.tokens[0], name=7)
            host.do("set_clock", seconds=600)
            metrics = server.http.get("/metrics").text
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed, match="1012"):
                host.receive("pong")
        assert server.process.wait(60) == 0
    assert [json.loads(line)["event"] for line in server.output.splitlines()] == [
        "started",
        "opened",
        "opened",
        "stopped",
    ]
    for line in (
        "parley_sockets 1.0",
        "parley_opened_total 2.0",
        'parley_refusals_total{code="bad_token"} 4.0',
    ):
        assert line in metrics
    for secret in (KEY, "wrong-key", server.owner_key, table.host_token, lecture.host_token, table.tokens[0]):
        assert secret not in server.output + metrics
    assert not (tmp_path / "parley.db-wal").exists()  # it was closed, not abandoned


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("PORT", "many", "--port"),
        ("CREATE_KEY", "short", "--create-key allows"),
        ("LOG_LEVEL", "debug", "--log-level"),
    ],
)
def test_a_bad_setting_in_the_environment_is_named(shell, monkeypatch, name, value, words):
    monkeypatch.setenv(f"PARLEY_{name}", value)
    assert words in shell.error("serve", "--host", "127.0.0.1", "--db", "parley.db")
