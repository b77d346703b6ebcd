"""What could be made of one tile in one turn, and which of those projects are worth their cost."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from msgspec import Struct

from parley.games.corporation.rules.index import Catalog
from parley.games.corporation.rules.tiles import Tile

MOST_EVENTS = 2


class Rates(Struct, frozen=True, cache_hash=True):
    """What a point, and a unit of a tile's earnings, are worth in today's dollars."""

    point: float
    earnings: float


class Means(Struct, frozen=True, cache_hash=True):
    """What may be built. Events always may be staged."""

    industrial: bool = True
    civil: bool = True


EVERYTHING, EVENTS_ONLY = Means(), Means(industrial=False, civil=False)


class Project(Struct, frozen=True):
    cost: int
    improvements: tuple[str, ...]
    events: tuple[str, ...]
    points: int
    earnings: int


Rung = tuple[float, int, Project]
"""What each further dollar brings, how many further dollars it takes, and the whole project."""


def _plain(tile: Tile) -> Tile:
    """Without what makes no difference to its projects, so that more tiles share them."""
    return Tile(tile.industry, None, tile.happiness, tuple(sorted(tile.improvements)))


def _building_lists(catalog: Catalog, tile: Tile, means: Means) -> Iterator[tuple[str, ...]]:
    """Industry comes first, so that civil buildings can mend what it does to happiness."""
    prices = catalog.prices
    chain = [name for name in prices.industries[tile.industry].chain if name not in tile.improvements]
    civil = [name for name in prices.civil if name not in tile.improvements]
    for tiers in range(1 + len(chain) * means.industrial):
        for count in range(1 + len(civil) * means.civil):
            yield from ((*chain[:tiers], *chosen) for chosen in combinations(civil, count))


@lru_cache(512)
def _campaigns(catalog: Catalog, happiness: int) -> dict[int, tuple[int, tuple[str, ...]]]:
    """For each happiness within reach, the cost and the names of the cheapest events that lead there."""
    prices = catalog.prices
    cheapest: dict[int, tuple[int, tuple[str, ...]]] = {happiness: (0, ())}
    for count in range(1, MOST_EVENTS + 1):
        for names in combinations_with_replacement(prices.events, count):
            levels = [happiness]
            for name in names:
                levels.append(prices.on_meter(levels[-1] + prices.events[name].happiness))
            cost, end = sum(prices.events[name].cost for name in names), levels[-1]
            if len(set(levels)) == len(levels) and (end not in cheapest or cost < cheapest[end][0]):
                cheapest[end] = cost, names
    return cheapest


@lru_cache(2048)
def _projects(catalog: Catalog, tile: Tile, means: Means, sign: int) -> list[Project]:
    """Cheapest first, without those that a cheaper one beats."""
    before, projects = catalog.appraise(tile), []
    for improvements in _building_lists(catalog, tile, means):
        built = tile
        for name in improvements:
            built = built.improved(name, catalog.prices)
        for happiness, (cost, events) in _campaigns(catalog, built.happiness).items():
            if sign * happiness >= sign * built.happiness:
                after = catalog.appraise(Tile(tile.industry, None, happiness, built.improvements))
                gains = sign * (after.points - before.points), sign * (after.earnings - before.earnings)
                projects.append(
                    Project(cost + after.book_value - before.book_value, improvements, events, *gains)
                )
    kept: list[Project] = []
    for project in sorted(projects, key=lambda project: project.cost):
        if not any(each.points >= project.points and each.earnings >= project.earnings for each in kept):
            kept.append(project)
    return kept[1:]  # the first is to do nothing


@lru_cache(16_384)
def ladder(catalog: Catalog, tile: Tile, rates: Rates, means: Means, sign: int = 1) -> tuple[Rung, ...]:
    """Ever larger projects with ever smaller returns. With a `sign` of -1 they harm the tile's owner."""
    projects = _projects(catalog, _plain(tile), means, sign)
    gains = [(each.points * rates.point + each.earnings * rates.earnings, each) for each in projects]
    rungs: list[Rung] = []
    spent, gained = 0, 0.0
    while gains := [(gain, each) for gain, each in gains if gain > gained and each.cost > spent]:
        # Of equal returns the cheapest comes first, so that no rung is skipped.
        returns = [round((gain - gained) / (each.cost - spent), 6) for gain, each in gains]
        gained, project = gains[returns.index(max(returns))]
        rungs.append((max(returns), project.cost - spent, project))
        spent = project.cost
    return tuple(rungs)


def most_points(catalog: Catalog, tile: Tile, means: Means, cash: int) -> Project | None:
    """For the small change at the end of the game, which may fall short of a ladder's first rung."""
    affordable = [
        each for each in _projects(catalog, _plain(tile), means, 1) if each.cost <= cash and each.points > 0
    ]
    return max(affordable, key=lambda project: project.points, default=None)
