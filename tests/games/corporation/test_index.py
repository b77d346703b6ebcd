"""The index, and the legal actions listed with its help, must agree with a plain look at the tiles."""

import copy
import pickle
from random import Random

import pytest

import parley
from parley.games.corporation.content.grid import CELLS, EDGE, TOUCHING
from parley.games.corporation.guide import actions_on
from parley.games.corporation.rules import purchases, refusals
from parley.games.corporation.rules.actions import Attack, Buy, Improve, Stage, cell_of
from parley.games.corporation.rules.index import Estate
from parley.games.corporation.rules.state import STEP_OF, STEPS
from parley.games.corporation.views import state_from


def sampled_turns(seed):
    random = Random(seed)
    numbers = {"starting_cash": 2500, "meter": 1 + seed, "events.sabotage.happiness": -seed}
    options = {"rounds": 5, "shelter": seed < 2, "conquests_per_turn": 1 + seed % 2, "numbers": numbers}
    options["land_per_turn"] = 1 + seed if seed % 2 else 64
    match = parley.new_match("corporation", 3, seed, options)
    bots = [parley.make_bot(name, "corporation", seed) for name in ("steady", "random")]
    while match.result is None:
        seat = match.to_act[0]
        if not match.state.conquest and random.random() < 0.3:
            yield match
        match.apply(seat, bots[random.random() < 0.2].choose(match.observe(seat)))


def cells_of(market, seat):
    return {cell for cell, tile in market.tiles.items() if tile.owner == seat}


def plain_estate(market, seat):
    cells, prices = cells_of(market, seat), market.prices
    tiles = [market.tiles[cell] for cell in cells]
    return Estate(
        cells,
        {other for cell in cells for other in TOUCHING[cell]} - cells,
        sum(tile.earnings(prices) for tile in tiles),
        sum(tile.points(prices) for tile in tiles),
        sum(tile.book_value(prices) for tile in tiles),
        sum(tile.happiness for tile in tiles),
        sum(tile.improvement_points(prices) for tile in tiles),
    )


def rulebook_allows(market, action):
    cell, options, prices = cell_of(action), market.layout.options, market.prices
    tile, own = market.tiles[cell], cells_of(market, market.active)
    is_rivals = tile.owner not in (None, market.active)
    sheltered = options.shelter and is_rivals and len(cells_of(market, tile.owner)) == 1
    if STEPS.index(STEP_OF[type(action)]) < STEPS.index(market.step):
        return False
    match action:
        case Attack():
            may_try = len(market.attacked) < options.conquests_per_turn and cell not in market.attacked
            return may_try and action.source in own and not sheltered
        case Improve():
            allowed = action.improvement in tile.buildable(prices)
        case Stage():
            allowed = not sheltered and purchases.tile_after(action, tile, market.active, prices) != tile
        case Buy():
            allowed = not own.isdisjoint(TOUCHING[cell]) if own else cell in EDGE
            allowed = allowed and market.bought < options.land_per_turn
    return allowed and purchases.cost(action, tile, prices) <= market.cash[market.active]


@pytest.mark.parametrize("seed", range(4))
def test_the_index_holds_the_totals_of_the_tiles(seed):
    for match in sampled_turns(seed):
        market, index = match.state, match.state.index
        assert index.estates == [plain_estate(market, seat) for seat in range(3)]
        assert index.unowned == cells_of(market, None)
        assert index.at_happiness_limit == {
            cell for cell, tile in market.tiles.items() if abs(tile.happiness) == market.prices.meter
        }
        assert state_from(match.observe(market.active)).index == index


@pytest.mark.parametrize("seed", range(4))
def test_the_listed_actions_are_those_that_the_rulebook_allows(seed):
    for match in sampled_turns(seed):
        market = match.state
        wishes = [action for cell in CELLS for action in actions_on(market, cell)]
        allowed = [action for action in wishes if rulebook_allows(market, action)]
        assert match.legal_actions(market.active)[:-1] == allowed
        for refused in set(wishes) - set(allowed):
            reason = refusals.explain(market, market.active, refused)
            assert not reason.startswith(("You are -", "You are $0 ")), "It is blamed on cash that suffices."


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))])
def test_a_copied_state_shares_the_price_lists_tables(duplicate):
    market = parley.new_match("corporation", 2, 1).state
    assert duplicate(market).index.catalog is market.index.catalog
