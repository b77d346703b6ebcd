"""Roughly how a corporation would finish if it spent its cash on land first, and then on buildings.

A dollar is worth far more to a seat with land left to buy than to one that is boxed in. That difference is
what lets a trade serve both sides. A tile's income also counts for more to a seat that has yet to collect it.
"""

from collections.abc import Iterable
from functools import lru_cache
from operator import add, sub
from typing import NamedTuple

from parley.games.corporation.rules.catalog import CACHED_APPRAISALS, Catalog
from parley.games.corporation.rules.events import Deal
from parley.games.corporation.rules.index import border_of
from parley.games.corporation.rules.state import Market
from parley.games.corporation.rules.tiles import Tile

INCOME_INVESTED = 0.65
"""The rest is taken to go on bids and sabotage."""
BREAKOUT_TURNS = 3
"""After this many turns, a seat is taken to have fought its way to any free land."""
REACH = 6
"""Until then, it can get at this many tiles a turn for each free one on its border."""


class Stock(NamedTuple):
    """What some tiles bring as they are, and what it would cost and bring to build them up fully."""

    price: float = 0
    points: float = 0
    income: float = 0
    building_cost: float = 0
    building_points: float = 0
    building_income: float = 0


class Finish(NamedTuple):
    points: float
    idle_cash: float


@lru_cache(CACHED_APPRAISALS)
def stock_of(catalog: Catalog, tile: Tile) -> Stock:
    if tile != tile.as_anyones():
        return stock_of(catalog, tile.as_anyones())
    prices, built = catalog.prices, tile
    for name in (*prices.industries[tile.industry].chain, *prices.civil):
        if name not in built.improvements:
            built = built.improved(name, prices)
    now, later = catalog.appraise(tile), catalog.appraise(built)
    cost = later.book_value - now.book_value
    if cheers := [each.cost / each.happiness for each in prices.events.values() if each.happiness > 0]:
        cost += round(min(cheers) * (prices.meter - built.happiness))
        later = catalog.appraise(built.with_happiness_change(2 * prices.meter, prices))
    # These are whole numbers, so that the order of a sum cannot tip a close decision.
    as_it_is = catalog.land_costs[tile.industry], now.points, now.earnings // prices.meter
    if later.points <= now.points:
        return Stock(*as_it_is)
    return Stock(*as_it_is, cost, later.points - now.points, (later.earnings - now.earnings) // prices.meter)


class Forecast:
    """Each seat is played out alone, while its rivals buy the free land at a growing pace."""

    def __init__(self, market: Market) -> None:
        self._market, self._estates = market, dict[int, Stock]()
        self._free = self._stock_on(market.index.unowned)
        self._tile_price = self._free.price / (len(market.index.unowned) or 1)
        self._most_a_turn = self._tile_price * market.layout.options.land_per_turn
        self._budgets = [
            max(0, estate.earnings) / market.prices.meter * INCOME_INVESTED for estate in market.index.estates
        ]

    def _stock_on(self, cells: Iterable[str]) -> Stock:
        catalog, tiles = self._market.index.catalog, self._market.tiles
        stocks = [stock_of(catalog, tiles[cell]) for cell in cells]
        return Stock(*map(sum, zip(*stocks, strict=True)))

    def estate(self, seat: int) -> Stock:
        if seat not in self._estates:
            self._estates[seat] = self._stock_on(self._market.index.estates[seat].cells)
        return self._estates[seat]

    def with_extra(self, seat: int, cash: float = 0, stock: Stock | None = None) -> Finish:
        estate = map(add, self.estate(seat), stock) if stock else self.estate(seat)
        return self._finish(seat, self._market.index.estates[seat].cells, estate, cash)

    def after(self, seat: int, deal: Deal) -> Finish:
        given, taken, cash = deal.give_tiles, deal.take_tiles, deal.take_cash - deal.give_cash
        if seat != deal.offerer:
            given, taken, cash = taken, given, -cash
        estate: Iterable[float] = self.estate(seat)
        for change, traded in ((add, taken), (sub, given)):
            for cell in traded:
                estate = map(change, estate, stock_of(self._market.index.catalog, self._market.tiles[cell]))
        cells = self._market.index.estates[seat].cells.difference(given).union(taken)
        return self._finish(seat, cells, estate, cash)

    def _finish(self, seat: int, cells: frozenset[str], estate: Iterable[float], extra_cash: float) -> Finish:
        """Any part of a tile can be bought, so that every dollar makes a difference."""
        market, free, seats = self._market, self._free, len(self._budgets)
        _, points, income, cost, points_ahead, income_ahead = estate
        cash, wait = market.cash[seat] + extra_cash, market.turns_until(seat)
        turns = len(range(market.turn + wait, market.layout.options.rounds * seats + 1, seats))
        rivals = sum(self._budgets) - self._budgets[seat]
        unsold, reach = free.price, self._most_a_turn
        most, growth = self._most_a_turn, 1 + INCOME_INVESTED * free.income / (free.price or 1)
        rivals_most = most * (seats - 1)
        if unsold and cells:
            reach = len(border_of(cells) & market.index.unowned) * REACH * self._tile_price
        for turn in range(not wait and market.step == "conquer", turns):
            if (turn or wait) and income > 0:
                cash += income * INCOME_INVESTED
            if unsold > 0:
                # This is the bargaining's busiest loop, and comparing is far quicker than `min`.
                limit = reach if turn < BREAKOUT_TURNS and reach < most else most
                wanted = limit if limit < cash else cash if cash > 0 else 0
                demand = wanted + (rivals if rivals < rivals_most else rivals_most)
                # The last of the land is shared out by demand, or an extra dollar would often bring nothing.
                spent = wanted * unsold / demand if demand > unsold else wanted
                part, rivals = spent / free.price, rivals * growth
                cash, unsold = cash - spent, unsold - demand
                points += part * free.points
                income += part * free.income
                cost += part * free.building_cost
                points_ahead += part * free.building_points
                income_ahead += part * free.building_income
            elif cost <= 0:  # Nothing is left to buy, so the rest of the income only piles up.
                return Finish(points, cash + max(0, income) * INCOME_INVESTED * (turns - 1 - turn))
            if cash > 0 and cost > 0:
                part = cash / cost if cash < cost else 1
                cash, cost = cash - part * cost, cost - part * cost
                points, points_ahead = points + part * points_ahead, points_ahead - part * points_ahead
                income, income_ahead = income + part * income_ahead, income_ahead - part * income_ahead
        return Finish(points, cash)
