"""The three things that the active seat can pay for: improvements, events and land."""

from parley.games.corporation.content.grid import CORNERS, EDGE
from parley.games.corporation.content.prices import Prices
from parley.games.corporation.rules import events
from parley.games.corporation.rules.actions import ActionsByCell, Improve, Purchase, Stage
from parley.games.corporation.rules.catalog import BUYS
from parley.games.corporation.rules.state import STEP_OF, Market
from parley.games.corporation.rules.tiles import Tile
from parley.kit import Announce


def legal_improvements(market: Market) -> ActionsByCell:
    """A seat may build on its own tiles."""
    catalog, cash = market.index.catalog, market.cash[market.active]
    if cash < catalog.cheapest_improvement:
        return {}
    tiles, improves, limit = market.tiles, catalog.improves_within, min(cash, catalog.dearest_improvement)
    return {cell: improves(cell, tiles[cell], limit) for cell in market.index.estates[market.active].cells}


def legal_events(market: Market) -> ActionsByCell:
    """A seat may pay for an event on any unsheltered tile whose happiness it would change."""
    catalog, cash = market.index.catalog, market.cash[market.active]
    if cash < catalog.event_costs[0]:
        return {}
    # Every tile allows the same events as a neutral one, unless its happiness is at a limit.
    legal = catalog.effective_events(cash, happiness=0).copy()
    if at_limit := market.index.at_happiness_limit:
        tiles, meter = market.tiles, catalog.prices.meter
        at_top, at_bottom = catalog.effective_events(cash, meter), catalog.effective_events(cash, -meter)
        for cell in at_limit:
            legal[cell] = (at_top if tiles[cell].happiness > 0 else at_bottom)[cell]
    for cell in market.sheltered_cells():
        legal[cell] = ()
    return legal


def legal_on_tile(market: Market, purchase: Improve | Stage) -> bool:
    """Agrees with the two lists above, without making them."""
    catalog, cash, cell = market.index.catalog, market.cash[market.active], purchase.tile
    if (tile := market.tiles.get(cell)) is None:
        return False
    if isinstance(purchase, Improve):
        limit = min(cash, catalog.dearest_improvement)
        return tile.owner == market.active and purchase in catalog.improves_within(cell, tile, limit)
    return (
        purchase in catalog.effective_events(cash, tile.happiness)[cell]
        and cell not in market.sheltered_cells()
    )


def legal_buys(market: Market) -> ActionsByCell:
    catalog, cash = market.index.catalog, market.cash[market.active]
    legal: ActionsByCell = {}
    if cash >= catalog.cheapest_land:
        for cell in for_sale(market):
            if catalog.land_costs[market.tiles[cell].industry] <= cash:
                legal[cell] = (BUYS[cell],)
    return legal


def plots_left(market: Market) -> int:
    return market.layout.options.land_per_turn - market.bought


def for_sale(market: Market) -> frozenset[str]:
    """New land must touch the seat's own. A first tile must be on the edge, or a corner with that option."""
    estate, unowned = market.index.estates[market.active], market.index.unowned
    if not plots_left(market):
        return frozenset()
    if estate.cells:
        return unowned & estate.border
    return unowned & (CORNERS if must_start_in_corner(market) else EDGE)


def must_start_in_corner(market: Market) -> bool:
    return market.layout.options.corner_start and not market.index.unowned.isdisjoint(CORNERS)


def cost(purchase: Purchase, tile: Tile, prices: Prices) -> int:
    if type(purchase) is Stage:
        return prices.events[purchase.event].cost
    if type(purchase) is Improve:
        return prices.improvement(tile.industry, purchase.improvement).cost
    return prices.industries[tile.industry].cost


def tile_after(purchase: Purchase, tile: Tile, seat: int, prices: Prices) -> Tile:
    if type(purchase) is Stage:
        return tile.with_happiness_change(prices.events[purchase.event].happiness, prices)
    if type(purchase) is Improve:
        return tile.improved(purchase.improvement, prices)
    return tile.owned_by(seat)


def apply(market: Market, purchase: Purchase, announce: Announce) -> None:
    seat, cell, prices = market.active, purchase.tile, market.layout.prices
    tile = market.tiles[cell]
    price = cost(purchase, tile, prices)
    market.step = STEP_OF[type(purchase)]
    market.cash[seat] -= price
    market.put(cell, tile_after(purchase, tile, seat, prices))
    if type(purchase) is Stage:
        announce(events.Spent(seat, "event", purchase.event, cell, price))
    elif type(purchase) is Improve:
        announce(events.Spent(seat, "improvement", purchase.improvement, cell, price))
    else:
        market.bought += 1
        announce(events.Spent(seat, "tile", tile.industry, cell, price))
