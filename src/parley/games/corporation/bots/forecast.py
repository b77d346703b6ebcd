"""Roughly how each corporation would finish if all spent their cash on land first, and then on buildings.

A dollar is worth far more to a seat with land left to buy than to one that is boxed in. That difference is
what lets a trade serve both sides. A tile's income also counts for more to a seat that has yet to collect it.
"""

from functools import lru_cache
from typing import NamedTuple

from parley.games.corporation.content.grid import TOUCHING
from parley.games.corporation.rules.catalog import Catalog
from parley.games.corporation.rules.events import Deal
from parley.games.corporation.rules.state import Market
from parley.games.corporation.rules.tiles import Tile

INCOME_INVESTED = 0.65
"""The rest is taken to go on bids and sabotage."""
BREAKOUT_TURNS = 3
"""After this many turns, a seat is taken to have fought its way to any free land."""


class Stock(NamedTuple):
    """What some tiles bring as they are, and what it would cost and bring to build them up fully."""

    price: float = 0
    points: float = 0
    income: float = 0
    building_cost: float = 0
    building_points: float = 0
    building_income: float = 0


class Plot(NamedTuple):
    """Free tiles that touch each other."""

    stock: Stock
    neighbours: frozenset[str]


NumberedPlots = list[tuple[int, Stock]]


class Finish(NamedTuple):
    points: float
    idle_cash: float


@lru_cache(8192)
def _stock(catalog: Catalog, tile: Tile) -> Stock:
    prices, built = catalog.prices, tile
    for name in (*prices.industries[tile.industry].chain, *prices.civil):
        if name not in built.improvements:
            built = built.improved(name, prices)
    now, later = catalog.appraise(tile), catalog.appraise(built)
    cost = later.book_value - now.book_value
    if cheers := [each.cost / each.happiness for each in prices.events.values() if each.happiness > 0]:
        cost += round(min(cheers) * (prices.meter - built.happiness))
        later = catalog.appraise(built.with_happiness_change(2 * prices.meter, prices))
    as_it_is = catalog.land_costs[tile.industry], now.points, now.earnings / prices.meter
    if later.points <= now.points:
        return Stock(*as_it_is)
    return Stock(*as_it_is, cost, later.points - now.points, (later.earnings - now.earnings) / prices.meter)


def _total(stocks: list[Stock]) -> Stock:
    return Stock(*map(sum, zip(*stocks, strict=True)))


class Forecast:
    def __init__(self, market: Market) -> None:
        self._market = market
        self._estates = [self._stock_of(estate.cells) for estate in market.index.estates]
        self._plots = self._find_plots()
        self.without_a_deal = self._play_out(
            self._estates, [estate.cells for estate in market.index.estates], market.cash
        )

    def _stock_of(self, cells: frozenset[str] | set[str]) -> Stock:
        # The cells are sorted, since the order of a sum of floats can tip a close decision.
        return _total(
            [_stock(self._market.index.catalog, self._market.tiles[cell]) for cell in sorted(cells)]
        )

    def _find_plots(self) -> list[Plot]:
        plots, free = [], set(self._market.index.unowned)
        while free:
            found, edge, neighbours = set[str](), {min(free)}, set[str]()
            while edge:
                found |= edge
                free -= edge
                neighbours.update(*[TOUCHING[cell] for cell in edge])
                edge = neighbours & free
            plots.append(Plot(self._stock_of(found), frozenset(neighbours - found)))
        return plots

    def after(self, deal: Deal) -> list[Finish]:
        estates, cash = self._estates.copy(), self._market.cash.copy()
        cells = [estate.cells for estate in self._market.index.estates]
        for giver, receiver, tiles, dollars in (
            (deal.offerer, deal.receiver, deal.give_tiles, deal.give_cash),
            (deal.receiver, deal.offerer, deal.take_tiles, deal.take_cash),
        ):
            cash[giver] -= dollars
            cash[receiver] += dollars
            if tiles:
                moved = self._stock_of(set(tiles))
                estates[giver] = _total([estates[giver], Stock(*[-amount for amount in moved])])
                estates[receiver] = _total([estates[receiver], moved])
                cells[giver], cells[receiver] = cells[giver].difference(tiles), cells[receiver].union(tiles)
        return self._play_out(estates, cells, cash)

    def with_extra(self, seat: int, cash: int = 0, cell: str | None = None) -> Finish:
        """How the seat would finish if it had more cash, or a copy of a tile, at nobody's expense."""
        estates, purses = self._estates.copy(), self._market.cash.copy()
        purses[seat] += cash
        if cell:
            estates[seat] = _total([estates[seat], self._stock_of({cell})])
        cells = [estate.cells for estate in self._market.index.estates]
        return self._play_out(estates, cells, purses, only=None if self._plots else seat)[seat]

    def _play_out(
        self, estates: list[Stock], cells: list[frozenset[str]], cash: list[int], only: int | None = None
    ) -> list[Finish]:
        """Seats affect each other only by buying land, so once it has gone one can be played `only`."""
        market, seats = self._market, self._market.seats
        unsold = [plot.stock.price for plot in self._plots]
        every_plot = self._plots_in_reach(frozenset())
        corporations = [
            _Corporation(estate, dollars, self._plots_in_reach(owned), every_plot)
            for estate, owned, dollars in zip(estates, cells, cash, strict=True)
        ]
        if market.step != "conquer":
            corporations[market.active].spend(unsold)
        for later in range(1, market.layout.options.rounds * seats - market.turn + 1):
            seat = (market.active + later) % seats
            if only is None or seat == only:
                corporations[seat].take_turn(unsold)
        return [Finish(each.points, each.cash) for each in corporations]

    def _plots_in_reach(self, owned: frozenset[str]) -> NumberedPlots:
        return [
            (number, plot.stock)
            for number, plot in enumerate(self._plots)
            if not owned or not owned.isdisjoint(plot.neighbours)
        ]


class _Corporation:
    def __init__(self, estate: Stock, cash: float, plots: NumberedPlots, every_plot: NumberedPlots) -> None:
        _, self.points, self.income, self._cost, self._points_ahead, self._income_ahead = estate
        self.cash, self._plots, self._every_plot, self._turns = cash, plots, every_plot, 0

    def take_turn(self, unsold: list[float]) -> None:
        self._turns += 1
        if self._turns == BREAKOUT_TURNS:
            self._plots = self._every_plot
        self.cash += max(0, self.income) * INCOME_INVESTED
        self.spend(unsold)

    def spend(self, unsold: list[float]) -> None:
        """Any part of a tile can be bought, so that every dollar makes a difference."""
        for number, stock in self._plots:
            if (spent := min(self.cash, unsold[number])) > 0:
                part = spent / stock.price
                unsold[number] -= spent
                self.cash -= spent
                self.points += part * stock.points
                self.income += part * stock.income
                self._cost += part * stock.building_cost
                self._points_ahead += part * stock.building_points
                self._income_ahead += part * stock.building_income
        if self.cash > 0 and self._cost > 0:
            spent = min(self.cash, self._cost)
            points, income = self._points_ahead * spent / self._cost, self._income_ahead * spent / self._cost
            self.cash -= spent
            self._cost -= spent
            self.points += points
            self._points_ahead -= points
            self.income += income
            self._income_ahead -= income
