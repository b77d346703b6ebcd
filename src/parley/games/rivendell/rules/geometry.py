"""The tables of steps, distances and moves that follow from a map. Every match on that map shares them."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, TypeVar

from parley.games.rivendell.content.board import UNREACHABLE, Layout, Zone, ground_of
from parley.games.rivendell.content.cast import KINDS, LOS, SUES
from parley.games.rivendell.rules.actions import Fangirl, Move

COMPASS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]

NumberT = TypeVar("NumberT", int, float)
Cells = tuple[str, ...]
Distances = dict[str, int]
"""For each cell, how far it is to the nearest of some goals."""


class Geometry:
    def __init__(
        self,
        ground: tuple[tuple[tuple[int, int], str], ...],
        walls: tuple[tuple[str, str], ...],
        bedroom: tuple[str, ...],
        zones: tuple[tuple[str, Zone], ...],
        dash_length: int,
    ) -> None:
        self._arguments = ground, walls, bedroom, zones, dash_length
        self.bedroom = frozenset(bedroom)
        grid, walled = dict(ground), {frozenset(wall) for wall in walls}
        self.steps: dict[str, tuple[str, ...]] = {}
        dashes: dict[str, list[str]] = {}
        for (x, y), cell in ground:
            beside = (grid.get((x + dx, y + dy)) for dx, dy in COMPASS if not (dx and dy))
            self.steps[cell] = tuple(other for other in beside if other and {cell, other} not in walled)
            lines = ((x + dx * far, y + dy * far) for dx, dy in COMPASS for far in range(1, dash_length + 1))
            dashes[cell] = [grid[place] for place in lines if place in grid]
        self.contact = {cell: frozenset((cell, *steps)) for cell, steps in self.steps.items()}
        """A piece touches its own cell and the cells that are one step away."""
        self.sue_reach = {cell: frozenset(ends) for cell, ends in dashes.items()}
        """The cells that a 'Sue could reach in one move."""
        self.distances = {
            cell: {other: abs(x - other_x) + abs(y - other_y) for (other_x, other_y), other in ground}
            for (x, y), cell in ground
        }
        """Ranges are counted in rows plus columns, whatever lies between."""
        self.walks = {cell: self.walks_to([cell]) for cell in self.steps}
        """Walks are counted in steps, going round walls and obstacles."""
        self.to_bedroom = self.walks_to(bedroom)
        self.to_zone = {colour: self.walks_to(zone.cells) for colour, zone in zones}
        self.zone_cells = frozenset(cell for _, zone in zones for cell in zone.cells)
        self.zones = {colour: frozenset(zone.cells) for colour, zone in zones}
        self.charge_spaces = {zone.space: colour for colour, zone in zones}

        # Actions are built once, because building them at every step would take most of a simulation's time.
        self._moves_to = {name: {cell: Move(name, cell) for cell in self.steps} for name in KINDS}
        self.steps_from = {
            name: {cell: tuple([moves[to] for to in steps]) for cell, steps in self.steps.items()}
            for name, moves in self._moves_to.items()
        }
        dashes_to = {name: {cell: Fangirl(name, cell) for cell in self.steps} for name in SUES + LOS}
        self.dashes_from = {
            name: {cell: tuple([moves[to] for to in ends]) for cell, ends in dashes.items()}
            for name, moves in dashes_to.items()
        }
        # These caches belong to the instance, so that they are freed with it.
        self.within = cache(self._within)
        self.touched = lru_cache(maxsize=128)(self._touched)
        self.near = lru_cache(maxsize=64)(self._near)
        self.runs = lru_cache(maxsize=4096)(self._runs)

    def __reduce__(self) -> tuple[Callable[..., "Geometry"], tuple[object, ...]]:
        """Caches cannot be pickled, so a copy looks up the shared tables again."""
        return _shared_geometry, self._arguments

    def _within(self, cell: str, distance: int) -> frozenset[str]:
        return frozenset([other for other, away in self.distances[cell].items() if away <= distance])

    def _touched(self, cells: Cells) -> frozenset[str]:
        return frozenset().union(*map(self.contact.__getitem__, cells))

    def _near(self, cells: Cells, distance: int) -> frozenset[str]:
        """The cells within that distance of any of these."""
        near = self.within(cells[0], distance) if cells else frozenset()
        for cell in cells[1:]:
            near |= self.within(cell, distance)
        return near

    def _runs(self, name: str, start: str, steps: int, barred: tuple[str, ...]) -> tuple[Move, ...]:
        """The moves of at least two steps and at most that many, going round the barred cells."""
        reached = {start}
        for _ in range(steps):
            reached |= {to for cell in reached for to in self.steps[cell] if to not in barred}
        return tuple(self._moves_to[name][cell] for cell in sorted(reached - self.contact[start]))

    def walks_to(self, goals: Iterable[str], barred: Container[str] = ()) -> Distances:
        queue = deque(goals)
        walks = dict.fromkeys(self.steps, UNREACHABLE) | dict.fromkeys(queue, 0)
        while queue:
            cell = queue.popleft()
            for other in self.steps[cell]:
                if walks[other] == UNREACHABLE and other not in barred:
                    walks[other] = walks[cell] + 1
                    queue.append(other)
        return walks


def min_distance(
    distances: Mapping[str, NumberT], cells: Iterable[str], lowest: NumberT = UNREACHABLE
) -> NumberT:
    """The distance to the nearest of the cells, or `lowest` if none is nearer than that."""
    for cell in cells:  # With only two or three cells, a loop is far quicker than `min`.
        if distances[cell] < lowest:
            lowest = distances[cell]
    return lowest


@lru_cache(maxsize=8)
def _shared_geometry(*arguments: Any) -> Geometry:
    return Geometry(*arguments)


def geometry_of(layout: Layout) -> Geometry:
    ground = ground_of(layout.width, layout.height, layout.blocked)
    zones = tuple(layout.zones.items())
    return _shared_geometry(ground, layout.walls, layout.bedroom, zones, layout.options.dash_length)
