"""The map, read from its file."""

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


@lru_cache(maxsize=4)
def ground_of(width: int, height: int, blocked: tuple[str, ...]) -> tuple[tuple[tuple[int, int], str], ...]:
    """Each cell that a piece may stand on, after its column and row."""
    grid = (((x, y), f"{ascii_lowercase[x]}{y + 1}") for x in range(width) for y in range(height))
    return tuple((place, cell) for place, cell in grid if cell not in blocked)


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
    blocked = lay_out(board, RivendellOptions()).blocked
    ground = {cell for _, cell in ground_of(board.width, board.height, blocked)}
    zoned = (cell for zone in board.zones.values() for cell in (zone.space, *zone.cells))
    for cell in (*board.bedroom, *board.start.values(), *zoned):
        if cell not in ground:
            raise ParleyError(f"The map uses {cell}, which is an obstacle or off the board.")
    return board
