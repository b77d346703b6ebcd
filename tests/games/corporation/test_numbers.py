import pytest

import parley
from parley.engine.content.numbers import numbers_in
from parley.games.corporation import CORPORATION
from parley.games.corporation.rules.tiles import Tile
from tests.games.corporation.positions import do, end_turn, fight, market, offer

USUAL = numbers_in(CORPORATION.content.built_in)


def consequences(numbers):
    """What the guide promises on one tile of each industry, at each stage of building."""
    own = "a1 grain, a2 metal mine, a3 rubber +3 farm irrigation, a4 oil, a5 gems"
    match = market(own, "", cash=5000, numbers=numbers)
    for cell, industry in zip(
        ("b1", "b2", "b3", "b4", "b5"), CORPORATION.content.built_in.industries, strict=True
    ):
        match.state.put(cell, Tile(industry))
    prospects = match.game.guide(match.state, 0).prospects
    return [prospects[f"{column}{row}"] for column in "ab" for row in range(1, 6)]


@pytest.mark.parametrize("path", [path for path in USUAL if "." in path and not path.endswith("count")])
def test_every_price_and_amount_takes_effect(path):
    usual = USUAL[path]
    changed = -usual if path.endswith("happiness") else usual * 3
    assert consequences({path: changed}) != consequences({"meter": 3})


def test_the_counts_and_the_starting_cash_take_effect():
    numbers = {"industries.grain.count": 0, "industries.gems.count": 26, "starting_cash": 450}
    view = parley.new_match("corporation", 2, 1, {"numbers": numbers}).view(None)
    industries = [tile.industry for tile in view.tiles.values()]
    assert (industries.count("grain"), industries.count("gems"), view.cash) == (0, 26, [450, 450])


def test_the_meter_and_the_smallest_note_take_effect():
    match = market("a1 +3", "h1 +1", numbers={"meter": 5, "smallest_note": 7})
    do(match, "event", tile="a1", event="tax_rebate")
    end_turn(match)
    assert (match.state.tiles["a1"].happiness, match.state.cash[1]) == (5, 1000 + 119)
    with pytest.raises(parley.IllegalAction, match=r"multiples of \$7"):
        match.apply(0, offer(give_cash=50))


def test_the_bids_and_the_die_take_effect():
    match = market("a1", "b1", numbers={"bid_price": 30, "highest_bid": 15, "conquest_die": 20})
    assert fight(match, bids=(15, 0), rolls=(6, 20)).won
    assert match.state.cash == [550, 1000]


@pytest.mark.parametrize(
    ("numbers", "words"),
    [
        ({"industries.grain.count": 21}, "add up to 64, not 65"),
        ({"starting_cash": 150}, "starting_cash must be at least"),
        ({"events.rebels.cost": 0}, "events.rebels.cost cannot be 0"),
        ({"conquest_die": 1000}, "conquest_die cannot be 1000"),
    ],
)
def test_numbers_that_make_no_game_are_refused(numbers, words):
    with pytest.raises(parley.ParleyError, match=words):
        parley.new_match("corporation", 2, 1, {"numbers": numbers})


@pytest.mark.parametrize("bot", ["steady", "search"])
def test_bots_play_by_the_changed_numbers(bot):
    match = market("", "", rounds=1, first_seat=1, numbers={"industries.metal.points": 900})
    match.state.put("h4", Tile("metal"))
    match.state.put("a4", Tile("gems"))
    end_turn(match)
    choice = parley.make_bot(bot, "corporation", 1).choose(match.observe(0))
    assert parley.to_json(choice) == {"type": "buy", "tile": "h4"}
