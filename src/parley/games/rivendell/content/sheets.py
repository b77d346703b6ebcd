"""The map, as files to edit."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from string import ascii_lowercase

from msgspec import inspect

from parley.engine.content.numbers import Keys
from parley.engine.content.sheets import Complain, Data, Drawing, Lines, RowSheet, ValueSheet, Wording
from parley.engine.wording import listing
from parley.games.rivendell.content.board import COLOURS, LONGEST_SIDE, SHORTEST_SIDE, Cell
from parley.games.rivendell.content.cast import KINDS, USUAL_NAMES

OBSTACLES = {"tree": "T", "water": "W", "item": "X"}
BEDROOM, GROUND, WALL_BELOW, WALL_BESIDE = "Z", ".", "_", "|"
_MARKS = {GROUND, BEDROOM, *OBSTACLES.values()} | {colour[0].upper() for colour in COLOURS}
_CELL = re.compile(r"([^ _|])([ _|]*)")


def _cell(column: int, row: int) -> str:
    return f"{ascii_lowercase[column]}{row + 1}"


class MapDrawing(Drawing):
    def draw(self, content: Data) -> str:
        marks = dict.fromkeys(content["bedroom"], BEDROOM)
        for kind, cells in content["terrain"].items():
            marks |= dict.fromkeys(cells, OBSTACLES[kind])
        for colour, zone in content["zones"].items():
            marks |= dict.fromkeys(zone["cells"], colour[0]) | {zone["space"]: colour[0].upper()}

        def drawn(x: int, y: int) -> str:
            below = WALL_BELOW if [_cell(x, y), _cell(x, y + 1)] in content["walls"] else " "
            beside = WALL_BESIDE if [_cell(x, y), _cell(x + 1, y)] in content["walls"] else " "
            return f"{marks.get(_cell(x, y), GROUND)}{below}{beside} "

        columns = range(content["width"])
        rows = (f"{y + 1:2}  {''.join(drawn(x, y) for x in columns)}" for y in range(content["height"]))
        heading = "#   " + "   ".join(ascii_lowercase[x] for x in columns)
        return "\n".join([heading, *map(str.rstrip, rows)])

    def changes(self, before: Data, after: Data) -> Iterator[str]:
        old, new = (f"{each['width']} by {each['height']}" for each in (before, after))
        yield "The map is redrawn" if old == new else f"The map is redrawn, and is {new} cells, not {old}"

    def read(self, content: Data, lines: Lines, complain: Complain) -> Mapping[Keys, int | None]:
        rows = [_CELL.findall(line.lstrip("0123456789")) for _, line in lines]
        width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
        places: dict[Keys, int | None] = {("bedroom",): None, ("terrain",): None}
        if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (width, len(rows))):
            span = f"{SHORTEST_SIDE} to {LONGEST_SIDE}"
            complain(None, f"The map allows {span} cells each way, not {width} by {len(rows)}.")
            return places
        marks, walls = {}, []
        for y, ((number, _), row) in enumerate(zip(lines, rows, strict=True)):
            if len(row) != width:
                complain(number, f"This row has {len(row)} cells, and the others have {width}.")
            for x, (mark, after) in enumerate([*row, *[(GROUND, "")] * width][:width]):
                marks[cell := _cell(x, y)] = mark if mark in (each[0] for each in COLOURS) else mark.upper()
                places[("terrain", cell)] = places[("bedroom", cell)] = number
                if mark.upper() not in _MARKS:
                    complain(number, f"{cell} is marked {mark!r}, which is not in the map's key.")
                if WALL_BESIDE in after and x + 1 < width:
                    walls.append([cell, _cell(x + 1, y)])
                if WALL_BELOW in after and y + 1 < len(rows):
                    walls.append([cell, _cell(x, y + 1)])

        def marked(*wanted: str) -> list[str]:
            return [cell for cell, mark in marks.items() if mark in wanted]

        content |= {"width": width, "height": len(rows), "walls": walls, "bedroom": marked(BEDROOM)}
        content["terrain"] = {kind: marked(mark) for kind, mark in OBSTACLES.items()}
        for colour in COLOURS:
            capital = colour[0].upper()
            cells, spaces = marked(colour[0], capital), marked(capital)
            line = places[("terrain", (spaces or cells)[-1])] if cells else None
            if cells and len(spaces) != 1:
                found = listing(spaces) or "none"
                complain(line, f"The {colour} zone needs one charge space, {capital}. It has {found}.")
            if colour in content["zones"]:
                content["zones"][colour] |= {"cells": cells, "space": (spaces or cells or ["a1"])[0]}
                if cells:
                    places[("zones", colour, "space")] = line
            elif cells:
                complain(line, f"{cells[0]} is {colour}, but the sheet zones has no row for {colour}.")
        return places


class ZoneSheet(RowSheet):
    def columns(self, content: inspect.Type) -> dict[str, inspect.Field]:
        colour = inspect.Field("colour", "colour", inspect.LiteralType(COLOURS))
        return super().columns(content) | {"colour": colour}

    def put(self, content: Data, rows: list[Data]) -> list[Keys]:
        """Keeps each zone's cells, because they come from the map and not from this sheet."""
        drawn = dict(content["zones"])
        places = super().put(content, rows)
        content["zones"] = {colour: drawn[colour] | words for colour, words in content["zones"].items()}
        return places


class PieceSheet(RowSheet):
    def columns(self, content: inspect.Type) -> dict[str, inspect.Field]:
        kinds = {"piece": inspect.LiteralType(tuple(KINDS)), "start": inspect.type_info(Cell)}
        return {name: inspect.Field(name, name, kind) for name, kind in kinds.items()}

    def row_span(self, content: inspect.Type) -> tuple[int, int]:
        return 1, len(KINDS)

    def rows(self, content: Data) -> list[Data]:
        return [{"piece": piece, "start": cell} for piece, cell in content["start"].items()]

    def put(self, content: Data, rows: list[Data]) -> list[Keys]:
        starts = {row["piece"]: row["start"] for row in rows}
        content["start"] = {piece: starts[piece] for piece in KINDS if piece in starts}
        return [(*self.at, piece) for piece in starts]


SHEETS = (
    MapDrawing(
        "map",
        (),
        f"The valley, {SHORTEST_SIDE} to {LONGEST_SIDE} cells each way. Spaces and row numbers are only "
        "for the eye.\n"
        ". ground    Z bedroom    T tree    W water    X item (the last three are obstacles)\n"
        "r o y g b p  a cell of the red, orange, yellow, green, blue or purple zone\n"
        "R O Y G B P  that zone's one charge space\n"
        "After a cell, _ is a wall below it and | is a wall to its right.",
    ),
    ZoneSheet(
        "zones",
        ("zones",),
        "Each zone on the map has a name and a charge card.",
        {
            "colour": "Its colour on the map.",
            "name": "What it is called.",
            "accusation": "What its card charges a 'Sue with.",
        },
        key="colour",
        noun="zone",
    ),
    PieceSheet(
        "pieces",
        ("start",),
        "Where each of the fifteen pieces starts. Their names are among the options.",
        {"piece": "Which piece.", "start": "Its cell."},
        key="piece",
        title="Starting cells",
        noun="piece",
        words={
            "piece": Wording(choices=USUAL_NAMES),
            "start": Wording("Starts on", "{name} starts on {value}"),
        },
    ),
    ValueSheet(
        "council",
        (),
        "The Council's card.",
        {"council_accusation": "What it charges a 'Sue with."},
        words={"council_accusation": Wording("The Council's accusation")},
    ),
)
