import sqlite3
from contextlib import closing

import pytest

import parley
from tests.games.rivendell.positions import FOUR_CARDS, move, reach, valley
from tests.support.matches import json_view, play_out


def test_the_board_and_the_start():
    match = parley.new_match("rivendell", 2, options={"names": {"frodo": "Bob"}})
    layout = parley.to_json(match.layout)
    assert (layout["width"], len(layout["blocked"]), len(layout["walls"]), len(layout["zones"])) == (
        13,
        37,
        29,
        6,
    )
    assert (len(json_view(match)["pieces"]), match.to_act, layout["names"]["frodo"]) == (15, [0], "Bob")
    for names in ({"sauron": "x"}, {"frodo": "a\nb"}, {"frodo": ""}):
        with pytest.raises(parley.ParleyError, match="names allows"):
            parley.new_match("rivendell", 2, options={"names": names})


@pytest.mark.parametrize(
    ("seats", "orders"), [(3, {(0, 1, 2), (2, 0, 1)}), (4, {(0, 1, 2, 3), (2, 3, 0, 1)})]
)
def test_a_coin_picks_the_sue_seat_that_begins(seats, orders):
    assert {parley.new_match("rivendell", seats, seed).view(None).order for seed in range(10)} == orders


def test_the_game_is_drawn_after_the_last_round():
    match = play_out(parley.new_match("rivendell", 2, 1, {"max_rounds": 2}), "random")
    assert (match.result.winners, match.result.scores, len(match.steps)) == ([], [0, 0], 8)
    assert (json_view(match)["round"], json_view(match)["active"]) == (2, 1)


def council(*rows, **more):
    """Three seats, and the last of them ends round 1."""
    match = valley(*rows, seats=3, active=2, council_round=2, **more)
    match.state.position.moved, match.state.position.delivered[0] = ("pippin",), ("merry",)
    move(match, "sue-2", "a2")
    return match


def test_the_council_gives_the_agents_a_card_and_the_trailing_sue_a_choice():
    match = council("2 . . f s . G", ". . . . . 1 A")
    assert (match.to_act, json_view(match)["cards"][1], json_view(match)["round"]) == ([2], ["council"], 2)
    match.state.put("gandalf", "e1")
    assert parley.to_json(match.legal_actions(2)) == [{"type": "convert", "piece": "frodo"}, {"type": "pass"}]
    match.apply(2, {"type": "convert", "piece": "frodo"})
    view = match.view(None)
    assert (view.pieces["frodo"].kind, view.pieces["sam"].captor, match.to_act) == ("canon_sue", "frodo", [0])
    assert reach(match, "frodo") == ""  # her seat alone moves her


def test_a_new_canon_sue_fights_as_if_she_had_touched_nothing():
    match = council("2 . . f s 1", ". . . . . .", captives={"sam": "sue-1"})
    match.apply(2, {"type": "convert", "piece": "frodo"})
    assert match.view(None).pieces["sam"].captor is None


def test_the_councils_card_can_charge_at_once_and_a_canon_sue_leaves_with_her_seat():
    match = council("2 . . f . 1", ". A . . . .", cards={1: FOUR_CARDS[:3]})
    match.apply(2, {"type": "convert", "piece": "frodo"})
    view = match.view(None)
    assert (view.out, view.pieces["frodo"].cell, match.result) == ((2,), None, None)


def test_at_a_live_table_the_clock_calls_the_council_and_the_record_agrees(own_server):
    table = own_server.table(game="rivendell", seats=2, names=["Ann", "Bo"], start=True, max_rounds=3)
    with table.socket(table.host_token) as host:
        host.do("pause", paused=True)
    own_server.kill()
    with (
        closing(sqlite3.connect(own_server.database)) as database,
        database,
    ):  # paused just short of 20 minutes
        later = "json_set(body, '$.time', json_extract(body, '$.time') + 1198000)"
        database.execute(f"UPDATE entries SET body = {later} WHERE body LIKE '%paused%'")
    own_server.start()
    with table.socket(table.host_token) as host:
        assert host.snapshot["position"]["view"]["council"] == "ahead"
        prompt = table.state(0)["prompt"]
        host.do("pause", paused=False)
        host.until(lambda snapshot: snapshot["position"]["view"]["council"] == "called")
    assert table.state(0)["prompt"] == prompt
    assert table.play_until(lambda state: state["view"]["phase"] == "council")["view"]["round"] == 2
    final = table.play_until()
    record = own_server.http.get(f"{table.path}/record").json()
    assert record["steps"][0] == {"seat": None, "action": {"type": "call_council"}, "chance": []}
    assert json_view(parley.replay(record)) == final["view"]


@pytest.mark.parametrize("side", [0, 1])
def test_steady_beats_random_on_either_side(side):
    for seed in range(3):
        bots = ["random", "random"]
        bots[side] = "steady"
        assert play_out(parley.new_match("rivendell", 2, seed), bots, seed).result.winners == [side]
