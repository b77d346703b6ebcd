"""The rules of the three examples, and what every example must be."""

import pytest

import parley
from parley import kit
from parley.engine.chance import ScriptedChance
from parley.engine.registry import find_game
from parley.server.http.plain_lists import plain_lists
from tests.support.examples import EXAMPLES

pytestmark = pytest.mark.usefixtures("examples")


@pytest.mark.parametrize(("game", "seats"), [("brandubh", 2), ("go-fish", 4), ("caravan", 2), ("sampler", 3)])
def test_it_conforms(game, seats):
    for check in kit.CHECKS:
        check(game, seats, 1)


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_it_is_short_and_uses_only_the_kit(folder):
    lines = "".join(each.read_text("utf-8") for each in folder.glob("src/*/*.py")).splitlines()
    assert len(lines) <= 210
    assert [line for line in lines if "import" in line and "parley" in line] == ["from parley import kit"]


def test_a_described_game_is_not_tried_out_for_its_shapes():
    assert plain_lists(find_game("caravan")) == []  # Its dice would be found, if it were.


@pytest.mark.parametrize(
    ("pieces", "move", "captured", "winners"),
    [
        ("raven-1 b2, guard-1 c2, raven-2 d7, king-1 f6", "d7 d2", None, None),
        ("raven-1 b2, guard-1 c2, raven-2 d1, king-1 f6", "d1 d2", ["c2"], None),
        ("guard-1 b1, raven-1 c3, king-1 f6", "c3 c1", ["b1"], None),
        ("guard-1 d3, raven-1 a2, king-1 f6", "a2 d2", ["d3"], None),
        ("guard-1 d3, raven-1 a2, king-1 d4", "a2 d2", [], None),
        ("raven-1 c3, raven-2 e1, king-1 d3", "e1 e3", [], None),
        ("raven-1 c3, raven-2 e1, raven-3 d2, king-1 d3, guard-1 g5", "e1 e3", ["d3"], [0]),
        ("raven-1 b6, raven-2 d7, king-1 c6, guard-1 g5", "d7 d6", ["c6"], [0]),
    ],
)
def test_brandubhs_captures(pieces, move, captured, winners):
    match = parley.new_match("brandubh", 2)
    match.state.pieces = {each.split()[1]: each.split()[0] for each in pieces.split(", ")}
    match.state.pieces |= {"d5": "guard-4"} if captured is None else {}
    action = dict(zip(("type", "start", "end"), ("move", *move.split()), strict=True))
    if captured is None:
        with pytest.raises(parley.IllegalAction):
            match.apply(0, action)
        return
    assert match.apply(0, action)[0].captured == captured
    assert (match.result and match.result.winners) == winners


def test_only_the_king_enters_a_fort_and_so_wins():
    match = parley.new_match("brandubh", 2)
    match.state.pieces, match.state.played = {"a4": "king-1", "g4": "guard-1", "c2": "raven-1"}, 1
    assert {each.start for each in match.legal_actions(1) if each.end in ("a1", "g1", "d4")} == {"a4"}
    match.apply(1, {"type": "move", "start": "a4", "end": "a1"})
    assert match.result.winners == [1]


def test_a_good_ask_takes_every_card_and_keeps_the_turn_and_a_bad_one_fishes():
    match = parley.new_match("go-fish", 2, 0)
    match.state.hands, match.state.pool = (
        [["crab-1", "whale-1"], ["crab-2", "crab-3", "turtle-1"]],
        ["turtle-2"],
    )
    match.apply(0, {"type": "ask", "card": "crab-1", "seat": 1})
    assert (match.state.hands, match.state.scores(), match.to_act) == (
        [["whale-1"], ["turtle-1"]],
        [1, 0],
        [0],
    )
    asked, drew = match.apply(0, {"type": "ask", "card": "whale-1", "seat": 1})
    assert match.told(asked, ["Ann", "Bo"]) == "Ann asks Bo for every Whale. Go fish!"
    assert (drew.audience, match.state.hands[0], match.to_act) == ((0,), ["turtle-2", "whale-1"], [1])


def test_a_lone_camel_bolts_a_pair_stands_and_the_city_pays():
    match = parley.new_match("caravan", 3)
    assert match.state.coins == [3, 4, 5]
    match.state.camels = [[4, 27], [7, 0], [10, 10]]
    match.play(0, {"type": "throw"}, ScriptedChance([3, 3]))
    for _ in range(2):
        match.apply(0, {"type": "walk", "camel": 0, "steps": 3})
    assert (match.state.camels, match.state.coins) == ([[10, 27], [5, 0], [10, 10]], [5, 4, 5])
    match.state.turn, match.state.dice = 0, [6, 1]
    match.apply(0, {"type": "walk", "camel": 1, "steps": 6})
    assert (match.state.coins[0], match.result) == (13, None)
