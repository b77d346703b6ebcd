"""The tables that follow from a price list. Every match with those prices shares them."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cache, lru_cache
from math import gcd

import msgspec
from msgspec import Struct

from parley.games.corporation.content.grid import CELLS, TOUCHING
from parley.games.corporation.content.prices import Prices
from parley.games.corporation.rules.actions import ActionsByCell, Attack, Bid, Buy, Improve, Stage
from parley.games.corporation.rules.tiles import Tile

BUYS = {cell: Buy(cell) for cell in CELLS}
ATTACKS_ON = {cell: tuple(Attack(source, cell) for source in TOUCHING[cell]) for cell in CELLS}

CACHED_APPRAISALS = 8192


class Appraisal(Struct, frozen=True):
    earnings: int
    output: int
    """Each point of happiness adds this much to the earnings."""
    points: int
    improvement_points: int
    book_value: int
    buildable: tuple[tuple[str, int], ...]
    """The improvements that could be built next, each with its cost."""


class Catalog:
    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        industries = prices.industries
        self.shared: Callable[[Tile], Tile] = lru_cache(CACHED_APPRAISALS)(lambda tile: tile)
        """Gives one object for all equal tiles, which every later lookup finds without comparing fields."""
        self.box = [
            self.shared(Tile(name)) for name, industry in industries.items() for _ in range(industry.count)
        ]
        self.land_costs = {name: industry.cost for name, industry in industries.items()}
        self.event_costs = sorted(event.cost for event in prices.events.values())
        self.cheapest_land = min(self.land_costs.values())
        costs = [each.cost for each in (*prices.civil.values(), *prices.tiers)]
        self.cheapest_improvement, self.dearest_improvement = min(costs), max(costs)
        self.cheapest_investment = min(self.cheapest_improvement, self.event_costs[0])
        self.investment_step = gcd(*costs, *self.event_costs)
        """Any two plans of buildings and events differ in cost by a multiple of this."""
        self.bids = [Bid(points) for points in range(prices.highest_bid + 1)]
        names = [*prices.civil, *(name for industry in industries.values() for name in industry.chain)]
        self.improves = {cell: {name: Improve(cell, name) for name in names} for cell in CELLS}
        self.stages = {cell: {name: Stage(cell, name) for name in prices.events} for cell in CELLS}
        self.appraise = lru_cache(CACHED_APPRAISALS)(self._appraise)
        self.improves_within = lru_cache(CACHED_APPRAISALS)(self._list_improves)
        self._effective_events = cache(self._list_effective_events)

    def __reduce__(self) -> tuple[Callable[[Prices], "Catalog"], tuple[Prices]]:
        """Caches cannot be pickled, so a copy looks up the shared tables again."""
        return catalog_of, (self.prices,)

    def _appraise(self, tile: Tile) -> Appraisal:
        prices = self.prices
        return Appraisal(
            tile.earnings(prices),
            tile.output(prices),
            tile.points(prices),
            tile.improvement_points(prices),
            tile.book_value(prices),
            tuple((name, prices.improvement(tile.industry, name).cost) for name in tile.buildable(prices)),
        )

    def _list_improves(self, cell: str, tile: Tile, cash: int) -> tuple[Improve, ...]:
        actions = self.improves[cell]
        return tuple([actions[name] for name, cost in self.appraise(tile).buildable if cost <= cash])

    def effective_events(self, cash: int, happiness: int) -> ActionsByCell:
        """For each cell, the affordable events that would change that happiness. The dict is shared."""
        return self._effective_events(bisect_right(self.event_costs, cash), happiness)

    def _list_effective_events(self, affordable: int, happiness: int) -> ActionsByCell:
        """`affordable` counts the events within reach, so that similar amounts of cash share one entry."""
        prices, costs = self.prices, self.event_costs[:affordable]
        names = [
            name
            for name, event in prices.events.items()
            if event.cost in costs and prices.would_change_happiness(name, happiness)
        ]
        return {cell: tuple(self.stages[cell][name] for name in names) for cell in CELLS}


_latest: list[tuple[Prices, Catalog]] = []


def catalog_of(prices: Prices) -> Catalog:
    """A price list holds dicts, so the cache is keyed by its JSON. The latest skips even that."""
    for known, catalog in _latest:
        if known is prices:
            return catalog
    _latest[:] = [(prices, catalog := _catalog(msgspec.json.encode(prices)))]
    return catalog


@lru_cache(8)
def _catalog(prices_json: bytes) -> Catalog:
    return Catalog(msgspec.json.decode(prices_json, type=Prices))
