"""Faults that users of similar systems report. browser/test_connection.py has the rest."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from tests.support.server import bearer
from tests.tables.harness import AUDIO, PASS

NAMES = ("Ann", "Bo", "Cleo")


def at_once(work, items):
    with ThreadPoolExecutor(12) as threads:
        return list(threads.map(work, items))


def test_no_byte_sent_to_others_depends_on_a_secret(own_server):
    """One stored game is run twice, differing only in what Ann sealed. Everyone else must hear the same."""
    table = own_server.table(names=NAMES, start=True, first_seat=1)
    for seat, kinds in enumerate((["video"], ["audio"], ["audio"])):
        table.act(seat, {"type": "prefer", "kinds": kinds}).raise_for_status()
    own_server.kill()
    with closing(sqlite3.connect(own_server.database)) as database:
        (entries,) = database.execute("SELECT max(number) FROM entries").fetchone()

    def heard_by_others(anns_kinds):
        with closing(sqlite3.connect(own_server.database)) as database, database:
            database.execute("DELETE FROM entries WHERE number > ?", [entries])
            rewrite = "UPDATE entries SET body = json_set(body, ?, json(?)) WHERE number = ?"
            database.execute(rewrite, ["$.facts[0].action.kinds", json.dumps(anns_kinds), entries - 2])
        own_server.start()
        assert table.state(0)["view"]["preferences"][0] == anns_kinds
        heard = []
        # Bo and the host stay connected, so that neither who is online nor the wait for a host varies.
        with table.socket(table.host_token), table.socket(table.tokens[1]) as bo:
            for number, tokens in enumerate([(), (table.host_token,), (table.tokens[1], table.host_token)]):
                with table.socket(*tokens) as viewer:
                    table.act(1, PASS, id=f"pass {number}").raise_for_status()
                    viewer.sync()
                    bo.do("take_back", id=f"undo {number}", prompt=table.state(1)["prompt"])
                    viewer.sync()
                    state = own_server.http.get(f"{table.path}/state", headers=bearer(tokens and tokens[0]))
                    heard += [*viewer.heard, state.text]
        own_server.kill()
        return heard

    first = heard_by_others(["video"])
    assert sum('"patch"' in message for message in first) == 9
    assert first == heard_by_others(["audio", "software", "document"])


def test_simultaneous_moves_all_count(server):
    table = server.table(seats=6, names="ABCDEF", start=True)
    prompts = {seat: table.state(seat)["prompt"] for seat in range(6)}
    responses = at_once(lambda seat: table.act(seat, AUDIO, prompts[seat]), range(6))
    assert [response.status_code for response in responses] == [200] * 6
    assert table.state()["view"]["phase"] == "draft"


def last_to_pick(server):
    """Seat 2 closes round 1. Seat 1 then opens round 2."""
    table = server.table(names=NAMES, start=True, first_seat=0)
    table.play_until(lambda state: state["view"]["drafter"] == 2)
    return table, table.state(2)["prompt"]


def test_a_double_tap_moves_once(server):
    table, prompt = last_to_pick(server)
    responses = at_once(lambda _: table.act(2, PASS, prompt), range(8))
    assert sorted(response.status_code for response in responses) == [200] + [409] * 7


def test_a_retry_gets_the_first_answer_and_changes_nothing(server):
    table, prompt = last_to_pick(server)
    assert all(at_once(lambda _: table.act(2, PASS, prompt, id="a").is_success, range(8)))
    refused = table.act(2, PASS, id="b")
    table.act(1, PASS, id="a").raise_for_status()  # ids are each person's own
    before = table.state()
    assert before["to_act"] == [2]
    assert table.act(2, PASS, id="a").is_success
    again = table.act(2, PASS, id="b")
    assert (again.status_code, again.json()) == (422, refused.json())
    assert table.state() == before


def test_joins_at_once_get_a_seat_each(server):
    table = server.table(seats=6)
    responses = at_once(table.join, "ABCDEFGH")
    assert sorted(response.json()["seat"] for response in responses if response.is_success) == [
        0,
        1,
        2,
        3,
        4,
        5,
    ]
    assert [response.json()["error"] for response in responses if not response.is_success] == [
        "table_full"
    ] * 2


def test_a_rejected_or_revoked_token_gets_no_hand(server):
    table, elsewhere = server.table(names=NAMES, start=True), server.table(names=NAMES)
    with (
        table.socket(elsewhere.tokens[0]) as stranger,
        table.socket(table.tokens[0]) as old_phone,
        table.socket() as new_phone,
    ):
        old_phone.do("issue_ticket", person=1, ticket="k" * 32)
        new_phone.do("redeem_ticket", ticket="k" * 32, token="n" * 32)
        new_phone.do("move", prompt=new_phone.snapshot["you"]["hands"][0]["prompt"], action=AUDIO)
        assert "secretly" in "".join(new_phone.heard)
        for outsider in (stranger, old_phone):
            assert outsider.sync()["you"]["hands"] == []
            assert "secretly" not in "".join(outsider.heard)
            assert outsider.attempt("say", speaker=1, text="Boo")["error"] == "bad_token"
    assert server.http.get(f"{table.path}/state", headers=bearer(table.tokens[0])).status_code == 401


def test_a_heartbeat_tells_the_version_that_the_device_should_have(server):
    with server.table(names=NAMES).socket() as socket:
        socket.raw.send(json.dumps({"type": "ping", "version": 1}))
        assert socket.receive("pong")["version"] == socket.snapshot["version"] > 1


def test_an_old_socket_closing_late_does_not_mark_anyone_offline(server):
    table = server.table(names=["Ann"])
    with table.socket() as screen:
        with ExitStack() as later:
            with table.socket(table.tokens[0]):
                later.enter_context(table.socket(table.tokens[0]))
            table.join("Bo")
            assert screen.until(lambda snapshot: len(snapshot["people"]) == 2)["people"][0]["online"]
        gone = screen.until(lambda snapshot: not snapshot["people"][0]["online"])
        assert gone["people"][0]["seat"] == 0


def test_a_refused_move_is_answered_in_words(server):
    table = server.table(names=NAMES, start=True)
    with table.socket(table.tokens[0]) as ann:
        answer = ann.attempt("move", id="x", prompt=table.state(0)["prompt"], action=PASS)
    assert (answer["id"], answer["message"]) == ("x", "Not now: you must choose the kinds you prefer.")


def test_sockets_are_not_compressed(server):
    with server.table().socket() as socket:
        assert "permessage-deflate" in socket.raw.request.headers["Sec-WebSocket-Extensions"]
        assert "Sec-WebSocket-Extensions" not in socket.raw.response.headers


def test_a_class_behind_one_address_gets_in_and_one_chatterbox_is_slowed_alone(server):
    tables = [server.table(seats=6, names="ABCDEF") for _ in range(34)]
    with ExitStack() as stack:
        phones = [
            stack.enter_context(table.socket(token)) for table in tables for token in table.tokens.values()
        ]
        assert "too_fast" in {phones[0].attempt("say", text="Me!")["error"] for _ in range(60)}
        assert {phone.attempt("say", text="Hello")["error"] for phone in phones[1:]} == {None}


def test_loading_pages_changes_nothing(server):
    table = server.table(names=["Ann"])
    with table.socket() as screen:
        before = screen.snapshot
        for path in ("/", f"/t/{table.code}", f"/t/{table.code}/screen", f"{table.path}/state"):
            server.http.get(path).raise_for_status()
        assert screen.sync() == before
