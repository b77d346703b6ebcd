"""The map, read from its file."""

from functools import lru_cache
from importlib import resources
from string import ascii_lowercase
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from parley.engine.errors import ParleyError
from parley.games.rivendell.content.cast import USUAL_NAMES
from parley.games.rivendell.content.options import RivendellOptions

MAP_FILE = resources.files(__package__) / "map.toml"

SHORTEST_SIDE, LONGEST_SIDE = 5, 20
UNREACHABLE = 99
"""The distance that stands for no way at all. A valid map has no walk this long."""

Colour = Literal["red", "orange", "yellow", "green", "blue", "purple"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

Side = Annotated[int, Meta(ge=SHORTEST_SIDE, le=LONGEST_SIDE)]
Cell = Annotated[
    str, Meta(pattern="^[a-z][1-9][0-9]?$", max_length=3, extra={"allows": "a cell, such as c4"})
]
Accusation = Annotated[str, Meta(min_length=1, max_length=120)]
Terrain = dict[Literal["tree", "water", "item"], tuple[Cell, ...]]


class Zone(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=24)]
    accusation: Accusation
    space: Cell
    cells: tuple[Cell, ...]


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    width: Side
    height: Side
    walls: tuple[tuple[Cell, Cell], ...]
    bedroom: tuple[Cell, ...]
    terrain: Terrain
    start: dict[str, Cell]
    zones: Annotated[dict[str, Zone], Meta(min_length=1, max_length=len(COLOURS))]
    council_accusation: Accusation


class Layout(Map, frozen=True):
    blocked: tuple[str, ...]
    names: dict[str, str]
    options: RivendellOptions


@lru_cache(maxsize=4)
def ground_of(width: int, height: int, blocked: tuple[str, ...]) -> tuple[tuple[tuple[int, int], str], ...]:
    """Each cell that a piece may stand on, paired with its column and row."""
    grid = (((x, y), f"{ascii_lowercase[x]}{y + 1}") for x in range(width) for y in range(height))
    return tuple((place, cell) for place, cell in grid if cell not in blocked)


def with_starts(board: Map, options: RivendellOptions) -> Map:
    return msgspec.structs.replace(board, start=board.start | options.start) if options.start else board


def lay_out(board: Map, options: RivendellOptions) -> Layout:
    board = with_starts(board, options)
    blocked = tuple(sorted(cell for cells in board.terrain.values() for cell in cells))
    names = {**USUAL_NAMES, **(options.names or {})}
    options = msgspec.structs.replace(options, content=None)
    return Layout(**msgspec.structs.asdict(board), blocked=blocked, names=names, options=options)


def read_map(file: bytes) -> Map:
    try:
        return msgspec.toml.decode(file, type=Map)
    except msgspec.MsgspecError as error:
        raise ParleyError(f"The map is malformed: {error}.") from None
