"""Every venture that the active seat may make, cell by cell. `ventures.objection` explains the rest."""

from bisect import bisect_right

from parley.games.corporation.content.grid import CELLS, PLACE
from parley.games.corporation.rules import ventures
from parley.games.corporation.rules.actions import CorporationAction
from parley.games.corporation.rules.index import ATTACKS_ON, BUYS
from parley.games.corporation.rules.state import OPEN_STEPS, Market

Menu = dict[str, tuple[CorporationAction, ...]]


def legal_ventures(market: Market) -> list[CorporationAction]:
    catalog, tiles, open_steps = market.catalog, market.tiles, OPEN_STEPS[market.step]
    cash, estate = market.cash[market.active], market.estates[market.active]
    menu = _events(market, cash) if cash >= catalog.event_costs[0] and "events" in open_steps else {}
    if cash >= catalog.cheapest_improvement and "improve" in open_steps:
        for cell in estate.cells:
            improves, buildable = catalog.improves[cell], catalog.appraise(tiles[cell]).buildable
            menu[cell] = (*[improves[name] for name, cost in buildable if cost <= cash], *menu.get(cell, ()))
    if cash >= catalog.cheapest_land and "buy" in open_steps:
        for cell in ventures.for_sale(market):
            if catalog.land_costs[tiles[cell].industry] <= cash:
                menu[cell] = (*menu.get(cell, ()), BUYS[cell])
    if estate.cells:
        for cell in ventures.targets(market):
            attacks = [attack for attack in ATTACKS_ON[cell] if attack.source in estate.cells]
            menu[cell] = (*menu.get(cell, ()), *attacks)
    legal: list[CorporationAction] = []
    if menu:
        for cell in CELLS if len(menu) == len(CELLS) else sorted(menu, key=PLACE.__getitem__):
            legal += menu[cell]
    return legal


def _events(market: Market, cash: int) -> Menu:
    catalog = market.catalog
    dearest = catalog.event_costs[bisect_right(catalog.event_costs, cash) - 1]
    menu: Menu = dict(catalog.stageable(dearest, 0))
    for cell in market.at_meters_end:
        menu[cell] = catalog.stageable(dearest, market.tiles[cell].happiness)[cell]
    for cell in ventures.sheltered(market):
        menu[cell] = ()
    return menu
