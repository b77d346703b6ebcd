"""The map, read from its file, and the tables of steps and distances that follow from it."""

from collections import deque
from functools import lru_cache
from importlib import resources
from string import ascii_lowercase
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from parley.engine.errors import ParleyError
from parley.games.rivendell.cast import KINDS, USUAL_NAMES
from parley.games.rivendell.options import RivendellOptions

MAP_FILE = resources.files(__package__) / "map.toml"

LONGEST_DASH = 3
UNREACHABLE = 99

Side = Annotated[int, Meta(ge=1, le=26)]
Terrain = dict[Literal["tree", "water", "item"], tuple[str, ...]]


class Zone(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    accusation: str
    space: str
    cells: tuple[str, ...]


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    width: Side
    height: Side
    walls: tuple[tuple[str, str], ...]
    bedroom: tuple[str, ...]
    terrain: Terrain
    start: dict[str, str]
    zones: dict[str, Zone]
    council_accusation: str


class Layout(Map, frozen=True):
    blocked: tuple[str, ...]
    names: dict[str, str]
    options: RivendellOptions


class Geometry:
    def __init__(
        self, width: int, height: int, blocked: tuple[str, ...], walls: tuple[tuple[str, str], ...]
    ) -> None:
        grid = {(x, y): f"{ascii_lowercase[x]}{y + 1}" for x in range(width) for y in range(height)}
        self.places = {cell: place for place, cell in grid.items()}
        ground = {place: cell for place, cell in grid.items() if cell not in blocked}
        parted = {frozenset(wall) for wall in walls}
        compass = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
        self.steps: dict[str, tuple[str, ...]] = {}
        self.dashes: dict[str, tuple[str, ...]] = {}
        for (x, y), cell in ground.items():
            beside = (ground.get((x + dx, y + dy)) for dx, dy in compass if not (dx and dy))
            self.steps[cell] = tuple(other for other in beside if other and {cell, other} not in parted)
            lines = (
                ground.get((x + dx * far, y + dy * far))
                for dx, dy in compass
                for far in range(1, LONGEST_DASH + 1)
            )
            self.dashes[cell] = tuple(filter(None, lines))
        self._walks: dict[tuple[str, ...], dict[str, int]] = {}
        self.contact = {cell: frozenset((cell, *steps)) for cell, steps in self.steps.items()}

    def distance(self, one: str, other: str) -> int:
        """Rows plus columns, whatever lies between."""
        (x, y), (other_x, other_y) = self.places[one], self.places[other]
        return abs(x - other_x) + abs(y - other_y)

    def walks_to(self, *goals: str) -> dict[str, int]:
        """From each cell, the steps to the nearest goal."""
        if goals in self._walks:
            return self._walks[goals]
        self._walks[goals] = walks = dict.fromkeys(self.steps, UNREACHABLE) | dict.fromkeys(goals, 0)
        queue = deque(goals)
        while queue:
            cell = queue.popleft()
            for other in self.steps[cell]:
                if walks[other] == UNREACHABLE:
                    walks[other] = walks[cell] + 1
                    queue.append(other)
        return walks


_geometry = lru_cache(maxsize=16)(Geometry)


def geometry_of(layout: Layout) -> Geometry:
    return _geometry(layout.width, layout.height, layout.blocked, layout.walls)


def lay_out(board: Map, options: RivendellOptions) -> Layout:
    blocked = tuple(sorted(cell for cells in board.terrain.values() for cell in cells))
    names = {**USUAL_NAMES, **(options.names or {})}
    return Layout(**msgspec.structs.asdict(board), blocked=blocked, names=names, options=options)


def read_map(file: bytes) -> Map:
    try:
        board = msgspec.toml.decode(file, type=Map)
    except msgspec.MsgspecError as error:
        raise ParleyError(f"The map is malformed: {error}.") from None
    if board.start.keys() != KINDS.keys():
        raise ParleyError(f"The map's start must place exactly these pieces: {', '.join(KINDS)}.")
    ground = geometry_of(lay_out(board, RivendellOptions())).steps
    zoned = (cell for zone in board.zones.values() for cell in (zone.space, *zone.cells))
    for cell in (*board.bedroom, *board.start.values(), *zoned):
        if cell not in ground:
            raise ParleyError(f"The map uses {cell}, which is an obstacle or off the board.")
    return board
