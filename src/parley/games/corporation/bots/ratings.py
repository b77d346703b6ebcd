"""What a tile is worth to the steady bot, and what could be done with it, in dollars."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from parley.games.corporation.bots.tile_plans import BUILD_NOTHING, BuildLimits, Rates, TilePlan, bargains_in
from parley.games.corporation.rules.catalog import CACHED_APPRAISALS, Catalog
from parley.games.corporation.rules.tiles import Tile

POINT_VALUE = 100
"""A point's worth in dollars."""


class Rating(NamedTuple):
    """Each plan comes with its return on a dollar, and the best is first."""

    worth: float
    land_cost: int
    improving: list[tuple[float, TilePlan]]
    harming: list[tuple[float, TilePlan]]


@lru_cache(128)
def rater(catalog: Catalog, incomes: int, limits: BuildLimits) -> Callable[[Tile], Rating]:
    """Rates tiles for a seat that counts on so many more turns of income."""
    rates = Rates(POINT_VALUE, incomes / catalog.prices.meter)

    @lru_cache(CACHED_APPRAISALS)
    def rate(tile: Tile) -> Rating:
        if tile != tile.as_anyones():
            return rate(tile.as_anyones())
        appraisal = catalog.appraise(tile)
        return Rating(
            appraisal.points * rates.point + appraisal.earnings * rates.earnings,
            catalog.land_costs[tile.industry],
            bargains_in(catalog, tile, rates, limits),
            bargains_in(catalog, tile, rates, BUILD_NOTHING, -1) if limits.events else [],
        )

    return rate
