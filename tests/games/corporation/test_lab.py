import pytest

import parley
from parley.engine.chance import RandomChance, ScriptedChance
from parley.games.corporation import CORPORATION
from parley.games.corporation.rules.tiles import Tile
from tests.games.corporation.positions import do, market, offer


def searched(match, seat):
    return parley.to_json(parley.make_bot("search", "corporation", 1).choose(match.observe(seat)))


def test_search_buys_a_foothold_to_seize_an_undefended_gem():
    match = market("", "d1 gems", rounds=4)
    match.state.cash[1] = 0
    assert searched(match, 0) in [{"type": "buy", "tile": cell} for cell in ("c1", "e1")]


def test_search_cannot_see_a_sealed_bid():
    def answer(points):
        match = market("a1", "b1 metal", rounds=2)
        do(match, "attack", source="a1", target="b1")
        do(match, "bid", points=points)
        return searched(match, 1)

    assert answer(0) == answer(10)


def test_search_answers_deals_as_steady_does_on_its_turn_and_off_it():
    match, bot = market("a1 gems", "b1, b2"), parley.make_bot("search", "corporation", 1)
    match.apply(0, offer(give="a1", take="b1"))
    assert parley.to_json(bot.interject(match.observe(1))) == {
        "type": "accept",
        "seat": 0,
        "reason": "suits_me",
    }
    match.apply(1, offer(0, take_cash=50))
    assert searched(match, 0) == {"type": "decline", "seat": 1, "reason": "too_little"}


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ({"type": "buy", "tile": "a2"}, "Buy the grain at a2 for $1,234"),
        (
            {"type": "improve", "tile": "a1", "improvement": "well"},
            "Build the well on the oil at a1 for $200",
        ),
        ({"type": "event", "tile": "a1", "event": "tax_rebate"}, "Pay $650 for tax rebate on the oil at a1"),
        ({"type": "attack", "source": "a1", "target": "b1"}, "Attack the gems at b1 from a1"),
        ({"type": "bid", "points": 3}, "Bid 3 for $300"),
    ],
)
def test_advice_names_the_tile_and_the_price(action, words):
    match = market("a1 oil", "b1 gems", numbers={"industries.grain.cost": 1234})
    assert CORPORATION.word_action(match.state, 0, CORPORATION.read_action(action)) == words


def test_the_study_follows_a_scripted_match():
    match = market("", "", rounds=1, first_seat=1)
    match.state.put("b1", Tile("metal"))
    study, names = CORPORATION.study(CORPORATION, match.state), []
    for seat, action, dice in (
        (1, {"type": "buy", "tile": "b1"}, []),
        (1, {"type": "end_turn"}, [8, 8]),
        (0, {"type": "buy", "tile": "a1"}, []),
        (0, {"type": "attack", "source": "a1", "target": "b1"}, []),
        (0, {"type": "bid", "points": 2}, []),
        (1, {"type": "bid", "points": 0}, [5, 5]),
        (0, {"type": "end_turn"}, []),
    ):
        assert study.elapsed() == 0
        names.append(study.move_name(seat, CORPORATION.read_action(action)))
        for event in match.play(seat, action, ScriptedChance(dice)).events:
            study.see_event(event)
    assert names[2:6] == ["Buy grain", "Attack", "Bid under the limit", "Bid nothing"]
    assert set(names) <= set(study.move_names())
    assert (study.elapsed(), study.standings()) == (1, [8, 0])
    assert study.traits(1) == {"Turn order": "1st", "First tile": "Metal"}
    assert [cell for title, cell in study.heat if title == "Tiles conquered"] == ["b1"]
    measures = study.measures()
    assert (measures["Attacks won"], measures["Dollars spent on land"]) == (1, 600)
    assert measures["A corporation ends with no tiles"] is True


def probed(name, match):
    return parley.to_json(CORPORATION.study.probes[name](RandomChance(1)).choose(match.observe(0)))


def test_probes_keep_their_habits():
    match = market("a1", "")
    match.state.put("b2", Tile("rubber"))
    assert probed("rubber_first", match) == {"type": "buy", "tile": "b2"}
    assert probed("always_industrial", match)["improvement"] == "farm"
    assert probed("always_civil", match)["improvement"] == "school"
    assert probed("pacifist", market("a1", "b1 gems", cash=0)) == {"type": "end_turn"}
    boxed_in = market("a1 -3", "a2 -3, b1 -3, b2 -3", cash=200, rounds=1, conquests_per_turn=0)
    assert probed("planner", boxed_in)["improvement"] == "farm"
    assert probed("planner_no_industrial", boxed_in) == {"type": "end_turn"}


def test_the_numbering_is_the_same_on_every_tile_and_features_begin_with_the_observer():
    match = market("a1 oil, b1 gems", "c2")
    encoding = CORPORATION.encoding(match.layout, 2)
    well, mine = (
        encoding.number(
            match.observe(0), CORPORATION.read_action({"type": "improve", "tile": cell, "improvement": name})
        )
        for cell, name in (("a1", "well"), ("b1", "mine"))
    )
    assert (encoding.action_count(), well, mine) == (12 + 64 * 21, 16, 16 + 21)
    assert [encoding.features(match.observe(seat))[1:3] for seat in (0, 1)] == [[1, 0], [0, 1]]
