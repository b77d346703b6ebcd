"""The three things that the active seat can pay for: improvements, events and land."""

from parley.games.corporation.content.grid import CORNERS, EDGE
from parley.games.corporation.content.prices import Prices
from parley.games.corporation.rules import events
from parley.games.corporation.rules.actions import ActionsByCell, Buy, Improve, Purchase, Stage
from parley.games.corporation.rules.catalog import BUYS
from parley.games.corporation.rules.state import STEP_OF, Market
from parley.games.corporation.rules.tiles import Tile
from parley.kit import Announce


def legal_improvements(market: Market) -> ActionsByCell:
    """A seat may build on its own tiles."""
    catalog, cash = market.index.catalog, market.cash[market.active]
    legal: ActionsByCell = {}
    if cash >= catalog.cheapest_improvement:
        for cell in market.index.estates[market.active].cells:
            actions, buildable = catalog.improves[cell], catalog.appraise(market.tiles[cell]).buildable
            legal[cell] = tuple([actions[name] for name, cost in buildable if cost <= cash])
    return legal


def legal_events(market: Market) -> ActionsByCell:
    """A seat may pay for an event on any unsheltered tile whose happiness it would change."""
    catalog, cash = market.index.catalog, market.cash[market.active]
    if cash < catalog.event_costs[0]:
        return {}
    # Every tile allows the same events as a neutral one, unless its happiness is at a limit.
    legal = catalog.effective_events(cash, happiness=0).copy()
    for cell in market.index.at_happiness_limit:
        legal[cell] = catalog.effective_events(cash, market.tiles[cell].happiness)[cell]
    for cell in market.sheltered_cells():
        legal[cell] = ()
    return legal


def legal_buys(market: Market) -> ActionsByCell:
    catalog, cash = market.index.catalog, market.cash[market.active]
    legal: ActionsByCell = {}
    if cash >= catalog.cheapest_land:
        for cell in for_sale(market):
            if catalog.land_costs[market.tiles[cell].industry] <= cash:
                legal[cell] = (BUYS[cell],)
    return legal


def for_sale(market: Market) -> frozenset[str]:
    """New land must touch the seat's own. A first tile must be on the edge, or a corner with that option."""
    estate, unowned = market.index.estates[market.active], market.index.unowned
    if estate.cells:
        return unowned & estate.border
    return unowned & (CORNERS if must_start_in_corner(market) else EDGE)


def must_start_in_corner(market: Market) -> bool:
    return market.layout.options.corner_start and not market.index.unowned.isdisjoint(CORNERS)


def cost(purchase: Purchase, tile: Tile, prices: Prices) -> int:
    match purchase:
        case Stage():
            return prices.events[purchase.event].cost
        case Buy():
            return prices.industries[tile.industry].cost
        case Improve():
            return prices.improvement(tile.industry, purchase.improvement).cost


def tile_after(purchase: Purchase, tile: Tile, seat: int, prices: Prices) -> Tile:
    match purchase:
        case Stage():
            return tile.with_happiness_change(prices.events[purchase.event].happiness, prices)
        case Buy():
            return tile.owned_by(seat)
        case Improve():
            return tile.improved(purchase.improvement, prices)


def apply(market: Market, purchase: Purchase, announce: Announce) -> None:
    seat, cell, prices = market.active, purchase.tile, market.layout.prices
    tile = market.tiles[cell]
    price = cost(purchase, tile, prices)
    market.step = STEP_OF[type(purchase)]
    market.cash[seat] -= price
    market.put(cell, tile_after(purchase, tile, seat, prices))
    match purchase:
        case Stage():
            announce(events.Spent(seat, "event", purchase.event, cell, price))
        case Buy():
            announce(events.Spent(seat, "tile", tile.industry, cell, price))
        case Improve():
            announce(events.Spent(seat, "improvement", purchase.improvement, cell, price))
