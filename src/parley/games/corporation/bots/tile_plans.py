"""What could be built and staged on one tile in one turn, and which of those plans are worth their cost."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from operator import attrgetter, itemgetter

from msgspec import Struct

from parley.games.corporation.rules.catalog import Catalog
from parley.games.corporation.rules.tiles import Tile

MOST_EVENTS = 2


class Rates(Struct, frozen=True, cache_hash=True):
    """What a point, and a unit of a tile's earnings, are worth in today's dollars."""

    point: float
    earnings: float


class BuildLimits(Struct, frozen=True, cache_hash=True):
    """What a plan may include."""

    industrial: bool = True
    civil: bool = True
    events: bool = True


BUILD_ANYTHING, BUILD_NOTHING = BuildLimits(), BuildLimits(industrial=False, civil=False)


class TilePlan(Struct, frozen=True):
    cost: int
    improvements: tuple[str, ...]
    events: tuple[str, ...]
    points: int
    earnings: int


Investment = tuple[float, int, TilePlan]
"""The return on each extra dollar, the number of extra dollars, and the whole plan that they pay for."""


def _improvement_lists(catalog: Catalog, tile: Tile, limits: BuildLimits) -> Iterator[tuple[str, ...]]:
    """Industry comes first, so that civil buildings can mend what it does to happiness."""
    prices = catalog.prices
    chain = [name for name in prices.industries[tile.industry].chain if name not in tile.improvements]
    civil = [name for name in prices.civil if name not in tile.improvements]
    for tiers in range(1 + len(chain) * limits.industrial):
        for count in range(1 + len(civil) * limits.civil):
            yield from ((*chain[:tiers], *chosen) for chosen in combinations(civil, count))


@lru_cache(512)
def _cheapest_events(catalog: Catalog, happiness: int) -> dict[int, tuple[int, tuple[str, ...]]]:
    """For each happiness within reach, the cost and the names of the cheapest events that lead there."""
    prices = catalog.prices
    cheapest: dict[int, tuple[int, tuple[str, ...]]] = {happiness: (0, ())}
    for count in range(1, MOST_EVENTS + 1):
        for names in combinations_with_replacement(prices.events, count):
            levels = [happiness]
            for name in names:
                levels.append(prices.clamp_happiness(levels[-1] + prices.events[name].happiness))
            cost, end = sum(prices.events[name].cost for name in names), levels[-1]
            if len(set(levels)) == len(levels) and (end not in cheapest or cost < cheapest[end][0]):
                cheapest[end] = cost, names
    return cheapest


@lru_cache(8192)
def _tile_plans(catalog: Catalog, tile: Tile, limits: BuildLimits, sign: int) -> list[TilePlan]:
    """The plans for a tile, cheapest first, leaving out any that a cheaper plan beats."""
    before, tile_plans = catalog.appraise(tile), []
    for improvements in _improvement_lists(catalog, tile, limits):
        built = tile
        for name in improvements:
            built = built.improved(name, catalog.prices)
        after = catalog.appraise(built.as_anyones())
        price = after.book_value - before.book_value
        points, earnings = after.points - before.points, after.earnings - before.earnings
        for happiness, (cost, events) in _cheapest_events(catalog, built.happiness).items():
            change = happiness - built.happiness
            if sign * change >= 0 and (limits.events or not events):
                gains = sign * (points + change), sign * (earnings + change * after.output)
                tile_plans.append(TilePlan(price + cost, improvements, events, *gains))
    kept: list[TilePlan] = []
    for tile_plan in sorted(tile_plans, key=attrgetter("cost")):
        for cheaper in reversed(kept):
            if cheaper.points >= tile_plan.points and cheaper.earnings >= tile_plan.earnings:
                break
        else:
            kept.append(tile_plan)
    return kept[1:]  # The first plan is to do nothing.


@lru_cache(16_384)
def investments_in(
    catalog: Catalog, tile: Tile, rates: Rates, limits: BuildLimits, sign: int = 1
) -> tuple[Investment, ...]:
    """Ever larger plans with ever smaller returns. With a `sign` of -1, they harm the tile's owner."""
    tile_plans = _tile_plans(catalog, tile.as_anyones(), limits, sign)
    gains = [(each.points * rates.point + each.earnings * rates.earnings, each) for each in tile_plans]
    investments: list[Investment] = []
    spent, gained = 0, 0.0
    while gains := [(gain, each) for gain, each in gains if gain > gained and each.cost > spent]:
        # Among equal returns the cheapest comes first, so that no step is skipped.
        returns = [round((gain - gained) / (each.cost - spent), 6) for gain, each in gains]
        gained, tile_plan = gains[returns.index(max(returns))]
        investments.append((max(returns), tile_plan.cost - spent, tile_plan))
        spent = tile_plan.cost
    return tuple(investments)


def bargains_in(
    catalog: Catalog, tile: Tile, rates: Rates, limits: BuildLimits, sign: int = 1
) -> list[tuple[float, TilePlan]]:
    """The investments with their returns, and the best plans for a seat that cannot afford the first."""
    if not (investments := investments_in(catalog, tile, rates, limits, sign)):
        return []
    bargains, best = [(gain, tile_plan) for gain, _, tile_plan in investments], 0.0
    for each in _tile_plans(catalog, tile.as_anyones(), limits, sign):
        gain = (each.points * rates.point + each.earnings * rates.earnings) / each.cost
        if gain > best and each.cost < investments[0][2].cost:
            bargains.append((best := gain, each))
    return sorted(bargains, key=itemgetter(0), reverse=True)


def most_points(catalog: Catalog, tile: Tile, limits: BuildLimits, cash: int) -> TilePlan | None:
    """Spends the last cash of the game, which may be too little for the best investment."""
    affordable = [
        each
        for each in _tile_plans(catalog, tile.as_anyones(), limits, 1)
        if each.cost <= cash and each.points > 0
    ]
    return max(affordable, key=lambda tile_plan: tile_plan.points, default=None)
