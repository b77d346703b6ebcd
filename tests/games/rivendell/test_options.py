import pytest

import parley
from tests.games.rivendell.positions import move, reach, valley
from tests.support.matches import play_out


@pytest.mark.parametrize(
    ("row", "piece", "kind", "option", "cells"),
    [
        ("1 f . . . . .", "sue-1", "fangirl", {"dash_length": 5}, "b1 c1 d1 e1 f1"),
        ("1 . . f . .", "sue-1", "fangirl", {"fangirl_range": 2}, ""),
        ("1 . f . . . .", "frodo", "move", {"flight_steps": 3}, "b1 d1 e1 f1"),
        ("1 . f . . . .", "frodo", "move", {"flight_steps": 1}, "b1 d1"),
        ("1 . f . . . .", "frodo", "move", {"flight_range": 1}, "b1 d1"),
        ("A . . . . 1", "agent-1", "move", {"pursuit_steps": 4}, "b1 c1 d1 e1"),
        ("A . . . . 1", "agent-1", "move", {"pursuit_range": 4}, "b1"),
        ("A . 1 . . 2", "agent-1", "move", {"pursuit_steps": 4}, "b1"),
    ],
)
def test_ranges_and_paces_can_be_changed(row, piece, kind, option, cells):
    assert reach(valley(row, active=int(piece == "agent-1"), zoned="f1", **option), piece, kind) == cells


@pytest.mark.parametrize("moves", [1, 3])
def test_a_turn_can_have_more_or_fewer_moves(moves):
    match = play_out(
        parley.new_match("rivendell", 2, 1, {"max_rounds": 1, "moves_per_turn": moves}), "random"
    )
    assert [step.seat for step in match.steps] == [0] * moves + [1] * moves


def test_either_sides_goal_can_be_lowered():
    delivery = valley("1 . b", ". . .", deliveries_needed=1)
    delivery.state.put("frodo", "c1")
    move(delivery, "sue-1", "b1")
    charge = valley("A . 1", active=1, cards={1: ("red",)}, cards_needed=1)
    move(charge, "agent-1", "b1")
    assert (delivery.result.winners, charge.result.winners) == ([0], [1])


@pytest.mark.parametrize("bot", ["steady", "search"])
def test_bots_use_a_longer_pursuit(bot):
    match = valley(
        "A . . . . 1",
        ". . G . . .",
        active=1,
        zoned="f1",
        pursuit_steps=4,
        cards_needed=1,
        cards={1: ("red",)},
    )
    action = parley.make_bot(bot, "rivendell", 1).choose(match.observe(1))
    assert parley.to_json(action) == {"type": "move", "piece": "agent-1", "to": "e1"}
