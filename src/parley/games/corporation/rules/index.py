"""What follows from a price list, worked out once and shared by every match that plays by it."""

from functools import lru_cache

import msgspec
from msgspec import Struct

from parley.games.corporation.content.grid import CELLS, TOUCHING
from parley.games.corporation.content.prices import Prices
from parley.games.corporation.rules.actions import Attack, Bid, Buy, Improve, Stage
from parley.games.corporation.rules.tiles import Tile

BUYS = {cell: Buy(cell) for cell in CELLS}
ATTACKS_ON = {cell: tuple(Attack(source, cell) for source in TOUCHING[cell]) for cell in CELLS}

TILES_REMEMBERED = 8192


class Appraisal(Struct, frozen=True):
    earnings: int
    points: int
    improvement_points: int
    book_value: int
    buildable: tuple[tuple[str, int], ...]
    """What could be built next, and its cost."""


class Catalog:
    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        industries = prices.industries
        self.box = [Tile(name) for name, industry in industries.items() for _ in range(industry.count)]
        self.land_costs = {name: industry.cost for name, industry in industries.items()}
        self.event_costs = sorted(event.cost for event in prices.events.values())
        self.cheapest_land = min(self.land_costs.values())
        self.cheapest_improvement = min(each.cost for each in (*prices.civil.values(), *prices.tiers))
        self.bids = [Bid(points) for points in range(prices.highest_bid + 1)]
        names = [*prices.civil, *(name for industry in industries.values() for name in industry.chain)]
        self.improves = {cell: {name: Improve(cell, name) for name in names} for cell in CELLS}
        self.stages = {cell: {name: Stage(cell, name) for name in prices.events} for cell in CELLS}
        self.appraise = lru_cache(TILES_REMEMBERED)(self._appraise)
        self.stageable = lru_cache(None)(self._stageable)

    def _appraise(self, tile: Tile) -> Appraisal:
        prices = self.prices
        return Appraisal(
            tile.earnings(prices),
            tile.points(prices),
            tile.improvement_points(prices),
            tile.book_value(prices),
            tuple((name, prices.improvement(tile.industry, name).cost) for name in tile.buildable(prices)),
        )

    def _stageable(self, most: int, happiness: int) -> dict[str, tuple[Stage, ...]]:
        """By cell, the events that cost at most that much and would move a meter from there."""
        names = [
            name
            for name, event in self.prices.events.items()
            if event.cost <= most and self.prices.on_meter(happiness + event.happiness) != happiness
        ]
        return {cell: tuple(self.stages[cell][name] for name in names) for cell in CELLS}


def catalog_of(prices: Prices) -> Catalog:
    return _catalog(msgspec.json.encode(prices))  # a price list holds dicts, so it cannot be a key itself


@lru_cache(8)
def _catalog(written: bytes) -> Catalog:
    return Catalog(msgspec.json.decode(written, type=Prices))
