from collections import Counter

import pytest

import parley
from parley.games.corporation.content.prices import PRICES_FILE, read_prices
from tests.games.corporation.positions import do, end_turn, market
from tests.support.matches import json_view


def buyable(match):
    return {action["tile"] for action in parley.to_json(match.legal_actions(0)) if action["type"] == "buy"}


def test_64_tiles_are_shuffled_and_everyone_has_a_thousand():
    first, second = (json_view(parley.new_match("corporation", 3, seed)) for seed in (1, 2))
    industries = [[tile["industry"] for tile in view["tiles"].values()] for view in (first, second)]
    assert Counter(industries[0]) == {"grain": 20, "metal": 16, "rubber": 12, "oil": 10, "gems": 6}
    assert (industries[0] != industries[1], first["cash"], first["turn"]) == (True, [1000] * 3, 1)


@pytest.mark.parametrize(
    ("tiles", "cash"),
    [
        ("a1 gems", 1500),
        ("a1 gems +3", 2000),
        ("a1 gems -3", 1000),
        ("a1 oil +3 well refinery school", 1000 + 1400 - 50),
        ("a1 -1, a2 -1, a3 -1", 1200),  # three times $66.67 is exactly $200
        ("a1 -2 school", 950),  # -$17 becomes -$50
    ],
)
def test_income_scales_with_happiness_less_upkeep_and_is_rounded_down_once(tiles, cash):
    match = market("", tiles)
    end_turn(match)
    assert match.state.cash == [1000, cash]


def test_cash_stops_at_zero():
    match = market("", "a1 -3 hospital", cash=100)
    end_turn(match)
    assert match.state.cash[1] == 0


@pytest.mark.parametrize(("disease", "start", "end"), [(2, "+1", -1), (2, "-2", -3), (3, "+1", -2)])
def test_disease_follows_income_and_the_dice_give_a_row_then_a_column(disease, start, end):
    match = market("", f"c2 gems {start}", disease=disease)
    income = match.view(None).books[1].income
    end_turn(match, row=2, column=3)
    assert (json_view(match)["last_disease"], match.state.tiles["c2"].happiness, match.state.cash[1]) == (
        "c2",
        end,
        1000 + income,
    )


def test_a_chain_is_built_in_order_and_civil_buildings_in_any_each_once():
    match = market("a1 gems", "b1", cash=5000)
    for name, words in (("jeweler", "mine first"), ("farm", "cannot be built on gems")):
        with pytest.raises(parley.IllegalAction, match=words):
            do(match, "improve", tile="a1", improvement=name)
    for name in ("hospital", "school", "mine", "jeweler", "factory"):  # the school cannot move the meter
        do(match, "improve", tile="a1", improvement=name)
    assert (match.state.cash[0], match.state.tiles["a1"].happiness) == (5000 - 2200, -3)
    for tile, words in (("a1", "built already"), ("b1", "your own")):
        with pytest.raises(parley.IllegalAction, match=words):
            do(match, "improve", tile=tile, improvement="school")


@pytest.mark.parametrize(
    ("event", "cost", "change"),
    [
        ("propaganda_up", 250, 1),
        ("propaganda_down", 250, -1),
        ("entertainment", 450, 2),
        ("sabotage", 450, -2),
        ("tax_rebate", 650, 3),
        ("rebels", 650, -3),
    ],
)
def test_events_reach_any_tile_until_the_meter_ends(event, cost, change):
    match = market("", "a1", cash=5000)
    do(match, "event", tile="h8", event=event)
    assert (match.state.cash[0], match.state.tiles["h8"].happiness) == (5000 - cost, change)
    for _ in range(-(-3 // abs(change))):
        do(match, "event", tile="a1", event=event)
    with pytest.raises(parley.IllegalAction, match="not move the meter"):
        do(match, "event", tile="a1", event=event)


def test_the_first_tile_is_on_the_edge_and_the_rest_touch_it():
    match = market("", "b1")
    assert len(buyable(match)) == 27
    do(match, "buy", tile="a1")
    assert (buyable(match), match.state.cash[0]) == ({"a2", "b2"}, 800)


def test_a_corner_start_holds_while_a_corner_is_free():
    assert buyable(market("", "a1, h8", corner_start=True)) == {"h1", "a8"}
    assert len(buyable(market("", "a1, h8, h1, a8", corner_start=True))) == 24


def test_nothing_is_bought_on_credit():
    with pytest.raises(parley.IllegalAction, match=r"\$50 short"):
        do(market("", "", cash=150), "buy", tile="a1")


def test_a_later_step_closes_the_earlier_ones_until_the_next_turn():
    match = market("a1", "")
    do(match, "buy", tile="a2")
    assert {action["type"] for action in parley.to_json(match.legal_actions(0))} == {"buy", "end_turn"}
    end_turn(match)
    end_turn(match)
    do(match, "improve", tile="a2", improvement="farm")


def test_the_end_scores_tiles_buildings_and_happiness_but_not_cash():
    match = market("a1 gems -2 mine hospital", "b1 oil +3, b2 metal", rounds=1)
    end_turn(match)
    cash = match.state.cash.copy()
    do(match, "end_turn", by=1)
    assert (match.result.scores, match.result.winners) == ([15 + 4 - 2, 10 + 3 + 5], [1])
    assert (match.state.turn, match.state.active, match.state.cash, match.steps[-1].chance) == (
        2,
        1,
        cash,
        (),
    )
    assert [standing.happiness for standing in match.view(None).history[-1]] == [-2, 1.5]


def test_the_guide_promises_exactly_what_happens():
    match = market("a1 gems -1 mine, a2 +2", "b1 oil +1, b2", cash=700)
    before = match.view(None)
    prospects = [
        each for cell in ("a1", "a2", "b1", "a3") for each in match.game.guide(match.state, 0).prospects[cell]
    ]
    for prospect in (each for each in prospects if not each.objection and each.step != "conquer"):
        trial = match.clone()
        trial.apply(0, prospect.action)
        after, cell = trial.view(None), prospect.action.tile
        whose = after.tiles[cell].owner or 0
        assert (prospect.cost, prospect.happiness) == (
            700 - after.cash[0],
            after.tiles[cell].happiness - before.tiles[cell].happiness,
        )
        assert prospect.income == after.books[whose].income - before.books[whose].income
        assert prospect.points == after.books[whose].points - before.books[whose].points
    assert {each.objection for each in prospects} >= {None, "Build the jeweler first.", "You are $50 short."}


def test_a_faulty_price_list_is_refused():
    with pytest.raises(parley.ParleyError, match="add up to 64"):
        read_prices(PRICES_FILE.read_bytes().replace(b"count = 20", b"count = 21"))
