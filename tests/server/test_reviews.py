"""Reviews on a real server, and tables that play on from them."""

import json

import psutil

import parley
from parley.server.reviews.reviewer import MOST_WAITING
from tests.support.matches import play_out
from tests.support.server import RemoteTable, bearer, eventually


def reviewed(server, url, token=None):
    return eventually(lambda: server.http.get(url, headers=bearer(token)).raise_for_status().json()["review"])


def test_frio_has_one_review_for_all_and_one_for_each_player_alone(server, shell, tmp_path):
    table = server.table(6, ["Ann", "Bo"], "frio", start=True, turns=2)
    url = f"/client/tables/{table.code}/review/1"
    assert server.http.get(url).status_code == 409
    table.play_until()
    public, own = reviewed(server, url), reviewed(server, f"{url}?seat=0", table.tokens[0])
    assert (public["keeps_secrets"], public["seat"], own["seat"]) == (True, None, 0)
    for token in (None, table.tokens[1], table.host_token):
        assert server.http.get(f"{url}?seat=0", headers=bearer(token)).status_code == 403
        play_on = server.http.post(f"/client/tables/{table.code}/play-on/1?step=6", headers=bearer(token))
        assert play_on.status_code == 403

    record = tmp_path / "frio.json"
    record.write_bytes(server.http.get(f"{table.path}/record", headers=bearer(table.host_token)).content)
    assert (shell.json("review", record), shell.json("review", record, "--seat", 0)) == (public, own)


def test_reviews_take_turns_in_one_humble_process_while_bots_play_on(own_server):
    record = play_out(parley.new_match("pride", 4, 1), "random").record()

    def ask(number):
        return own_server.http.post("/client/review", content=json.dumps(record) + " " * number)

    assert [ask(number).json()["ahead"] for number in range(MOST_WAITING)] == list(range(MOST_WAITING))
    assert ask(MOST_WAITING).json()["error"] == "too_fast"
    eventually(lambda: ask(0).json()["progress"])
    parent = psutil.Process(own_server.process.pid)
    (humble,) = eventually(lambda: [each for each in parent.children() if each.nice() > parent.nice()])

    humble.suspend()  # However long a review takes, a game between bots does not wait for it.
    assert own_server.table(start=True).play_until()["result"]
    humble.kill()
    lost = eventually(
        lambda: next(filter(None, (ask(each).json().get("message") for each in range(3))), None)
    )
    assert lost == "The review could not be finished. Try again."


def test_a_file_that_is_no_record_is_refused_in_words(server):
    refusal = eventually(lambda: server.http.post("/client/review", content="[]").json().get("message"))
    assert "not the record of a game" in refusal
    assert server.http.post("/client/play-on?step=0", content="[]").json()["message"] == refusal


def test_a_table_plays_on_from_any_move_but_the_last_and_survives_a_restart(own_server):
    match = play_out(parley.new_match("rivendell", 2, 1, {"max_rounds": 3}), "random")
    steps = len(match.steps)

    def play_on(step):
        return own_server.http.post(f"/client/play-on?step={step}", content=json.dumps(match.record()))

    assert [play_on(step).status_code for step in (-1, steps, steps + 1)] == [400, 409, 400]
    table, earlier = RemoteTable(own_server, **play_on(3).json()), match.rewound(3)
    own_server.restart()
    assert table.state()["view"] == parley.to_json(earlier.view(None))
    for name in ("Ann", "Bo"):
        table.join(name).raise_for_status()
    with table.socket(table.host_token, *table.tokens.values()) as device:
        assert not any(hand["can_take_back"] for hand in device.snapshot["you"]["hands"])
        device.do("pause", paused=False)
    table.play_until()
    assert own_server.http.get(f"{table.path}/record").json()["steps"][:3] == match.record()["steps"][:3]
