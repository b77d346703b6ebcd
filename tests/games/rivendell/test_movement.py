import pytest

import parley
from tests.games.rivendell.positions import move, reach, valley


def test_a_step_is_stopped_by_walls_and_obstacles():
    assert reach(valley(". # .", ". G|.", ". . ."), "gandalf") == "a2 b3"


def test_sues_never_share_a_cell_with_agents_or_canons_but_all_else_mixes():
    rows = ("A 1 G", "B 2 f")
    assert (reach(valley(*rows), "sue-1"), reach(valley(*rows), "gandalf")) == ("b2", "c2")
    assert reach(valley(*rows, active=1), "agent-1") == "a2"
    assert "b2" in reach(valley(*rows), "frodo")


def test_a_turn_is_two_different_pieces_none_of_them_a_rivals_or_a_captive():
    match = valley("1 f . . A", ". . . . G", captives={"frodo": "sue-1"})
    assert reach(match, "agent-1") == reach(match, "frodo") == ""
    move(match, "gandalf", "d2")
    with pytest.raises(parley.IllegalAction, match="different pieces"):
        move(match, "gandalf", "c2")
    assert move(match, "sue-1", "a2").active == 1


def test_passing_is_legal_only_when_nothing_can_move():
    match = valley("1 . # A")
    with pytest.raises(parley.IllegalAction, match="must move"):
        match.apply(0, {"type": "pass"})
    move(match, "sue-1", "b1")
    assert parley.to_json(match.legal_actions(0)) == [{"type": "pass"}]


def test_a_dash_goes_up_to_three_in_a_line_through_anything():
    match = valley("1|# G . .", ". A . . .", "f . . . .", ". . . # .")
    assert reach(match, "sue-1", "fangirl") == "a2 a3 a4 c3 d1"


@pytest.mark.parametrize(
    ("row", "captives", "can"),
    [("1 # # # f", None, True), ("1 # # # # f", None, False), ("1 f", {"frodo": "sue-1"}, False)],
)
def test_a_dash_needs_a_free_lo_within_four(row, captives, can):
    assert bool(reach(valley(row, ".", captives=captives), "sue-1", "fangirl")) == can


def test_a_dash_drops_captives_and_lasts_until_her_next_step():
    match = valley("f 1 . . . s", ". . . . . G", "A B . . . .", captives={"frodo": "sue-1"})
    view = move(match, "sue-1", "e1", "fangirl")
    assert (view.pieces["frodo"].captor, view.pieces["frodo"].cell, view.pieces["sam"].captor) == (
        None,
        "a1",
        "sue-1",
    )
    assert view.fangirls == ("sue-1",)
    match.state.position.moved = ()
    view = move(match, "sue-1", "d1")
    assert (view.fangirls, view.pieces["sam"].cell) == ((), "e1")  # her captive follows to the cell she left


@pytest.mark.parametrize(
    ("row", "zoned", "cells"),
    [
        ("A . . . . 1", "f1", "b1 c1"),
        ("A . . . . 1", "", "b1"),
        ("A . . . . . 1", "g1", "b1"),
        ("A 1 .", "b1", ""),
    ],
)
def test_a_pursuit_needs_a_sue_in_a_zone_within_five_and_never_passes_through_her(row, zoned, cells):
    assert reach(valley(row, active=1, zoned=zoned), "agent-1") == cells


@pytest.mark.parametrize(
    ("row", "cells"),
    [("1 . . . f . .", "d1 f1 g1"), ("1 . . . . f . .", "e1 g1"), ("1 . . f . . . 2", "c1 e1")],
)
def test_a_flight_needs_a_sue_within_four_and_must_gain_on_the_nearest(row, cells):
    assert reach(valley(row), "frodo") == cells
