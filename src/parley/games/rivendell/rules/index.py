"""The tables of steps, distances and moves that follow from a map, worked out once for all matches."""

from collections import deque
from collections.abc import Container, Iterable
from functools import lru_cache

from parley.games.rivendell.content.board import Layout, Zone, ground_of
from parley.games.rivendell.content.cast import KINDS, LOS, SUES
from parley.games.rivendell.rules.actions import Fangirl, Move

UNREACHABLE = 99
COMPASS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]

Walks = dict[str, int]
"""From each cell, the steps to the nearest of some goals."""


class Geometry:
    def __init__(
        self,
        ground: tuple[tuple[tuple[int, int], str], ...],
        walls: tuple[tuple[str, str], ...],
        bedroom: tuple[str, ...],
        zones: tuple[tuple[str, Zone], ...],
        dash_length: int,
    ) -> None:
        grid, parted = dict(ground), {frozenset(wall) for wall in walls}
        self.steps: dict[str, tuple[str, ...]] = {}
        dashes: dict[str, list[str]] = {}
        for (x, y), cell in ground:
            beside = (grid.get((x + dx, y + dy)) for dx, dy in COMPASS if not (dx and dy))
            self.steps[cell] = tuple(other for other in beside if other and {cell, other} not in parted)
            lines = ((x + dx * far, y + dy * far) for dx, dy in COMPASS for far in range(1, dash_length + 1))
            dashes[cell] = [grid[place] for place in lines if place in grid]
        self.contact = {cell: frozenset((cell, *steps)) for cell, steps in self.steps.items()}
        self.sue_reach = {cell: frozenset(ends) for cell, ends in dashes.items()}
        """The cells that a 'Sue could come to in one move."""
        self.distances = {
            cell: {other: abs(x - other_x) + abs(y - other_y) for (other_x, other_y), other in ground}
            for (x, y), cell in ground
        }
        """Rows plus columns, whatever lies between."""
        self.walks = {cell: self.walks_to([cell]) for cell in self.steps}
        self.to_bedroom = self.walks_to(bedroom)
        self.to_zone = {colour: self.walks_to(zone.cells) for colour, zone in zones}
        self.zoned = frozenset(cell for _, zone in zones for cell in zone.cells)
        self.spaces = frozenset(zone.space for _, zone in zones)

        # Actions by piece and cell, since making them afresh would take most of a simulation's time.
        self.moves_to = {name: {cell: Move(name, cell) for cell in self.steps} for name in KINDS}
        self.steps_from = {
            name: {cell: tuple(moves[to] for to in steps) for cell, steps in self.steps.items()}
            for name, moves in self.moves_to.items()
        }
        dashes_to = {name: {cell: Fangirl(name, cell) for cell in self.steps} for name in SUES + LOS}
        self.dashes_from = {
            name: {cell: tuple(moves[to] for to in ends) for cell, ends in dashes.items()}
            for name, moves in dashes_to.items()
        }
        # These caches are its own, so that they go when it does.
        self.runs = lru_cache(maxsize=4096)(self._runs)
        self.ways_round = lru_cache(maxsize=256)(self._ways_round)

    def _runs(self, name: str, start: str, steps: int, barred: tuple[str, ...]) -> tuple[Move, ...]:
        """The moves of at least two steps and at most that many, going round the barred cells."""
        reached = {start}
        for _ in range(steps):
            reached |= {to for cell in reached for to in self.steps[cell] if to not in barred}
        return tuple(self.moves_to[name][cell] for cell in sorted(reached - self.contact[start]))

    def _ways_round(self, bedroom: tuple[str, ...], agents: tuple[str, ...], detour: int) -> Walks:
        """The steps to the bedroom with Agents in the way. A Canon can be pushed aside, but they cannot."""
        walks = self.walks_to([cell for cell in bedroom if cell not in agents], agents)
        return {cell: min(walks[cell], direct + detour) for cell, direct in self.to_bedroom.items()}

    def walks_to(self, goals: Iterable[str], barred: Container[str] = ()) -> Walks:
        queue = deque(goals)
        walks = dict.fromkeys(self.steps, UNREACHABLE) | dict.fromkeys(queue, 0)
        while queue:
            cell = queue.popleft()
            for other in self.steps[cell]:
                if walks[other] == UNREACHABLE and other not in barred:
                    walks[other] = walks[cell] + 1
                    queue.append(other)
        return walks


def least(table: dict[str, int], cells: Iterable[str]) -> int:
    """The lowest entry for any of the cells. So few are given that a loop is far quicker than `min`."""
    lowest = UNREACHABLE
    for cell in cells:
        if table[cell] < lowest:
            lowest = table[cell]
    return lowest


_geometry = lru_cache(maxsize=8)(Geometry)


def geometry_of(layout: Layout) -> Geometry:
    ground = ground_of(layout.width, layout.height, layout.blocked)
    zones = tuple(layout.zones.items())
    return _geometry(ground, layout.walls, layout.bedroom, zones, layout.options.dash_length)
