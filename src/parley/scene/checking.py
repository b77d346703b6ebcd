"""Finds an author's slips in the parts that she describes, and says what to change."""

import difflib
import re
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import msgspec

from parley.engine.errors import ParleyError
from parley.engine.validation import quoted
from parley.engine.wording import counted, listing
from parley.scene.art import Art
from parley.scene.looks import COLOURS, ICONS
from parley.scene.parts import Board, Card, Deck, Part, Space, Table, within

T = TypeVar("T")

MAX_PARTS = 2000

_HEX_COLOUR = re.compile(r"#([0-9a-fA-F]{3}){1,2}")
_PLAIN_TYPES = {
    "`object`": "a part",
    "`array`": "a list",
    "`object | null`": "a part or None",
    "`null`": "None",
}


class FaultyTable(ParleyError):
    """A game's `table`, `taps` or `box` has returned something that cannot be shown."""


def typed_copy(value: object, kind: type[T], source: str) -> T:
    """A struct's constructor checks no types, so the conversion does."""
    try:
        return msgspec.convert(msgspec.to_builtins(value), kind)
    except TypeError as error:
        raise FaultyTable(f"{source} may hold only parts, lists, text and numbers. {error}.") from None
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$")
        place = place.rstrip("`")
        if place.endswith(".type"):
            place, cause = place.removesuffix(".type"), f"A {cause.split(chr(39))[-2]} cannot go there"
        for spelled, plain in _PLAIN_TYPES.items():
            cause = cause.replace(spelled, plain)
        raise FaultyTable(f"{source}{place} is wrong. {cause}.") from None


def suggestion(wrong: str, known: Iterable[str]) -> str:
    near = difflib.get_close_matches(wrong, list(known), 3)
    return f" Did you mean {listing(map(quoted, near), 'or')}?" if near else ""


def called(part: Part | Space | Table) -> str:
    name = getattr(part, "id", "") or getattr(part, "name", "")
    return f"The {type(part).__name__} {quoted(name)}" if name else f"A {type(part).__name__}"


def check_table(table: Table, seats: int, art: Art) -> None:
    _check_look(table, art)
    ids: set[str] = set()
    for part in check_parts(table.parts, seats, art):
        if (part_id := getattr(part, "id", "")) in ids:
            raise FaultyTable(f"Two parts have the id {quoted(part_id)}. Each id must be different.")
        if part_id:
            ids.add(part_id)


def check_parts(parts: Sequence[Part], seats: int, art: Art) -> list[Part | Space]:
    """Returns them with everything that they hold."""
    everything = list(within(parts))
    if len(everything) > MAX_PARTS:
        raise FaultyTable(f"A game allows {MAX_PARTS:,} parts, spaces and pieces, not {len(everything):,}.")
    for part in everything:
        _check_look(part, art)
        if (seat := getattr(part, "seat", None)) is not None and not 0 <= seat < seats:
            raise FaultyTable(f"{called(part)} has seat {seat}, but the seats are 0 to {seats - 1}.")
        if isinstance(part, Card) and part.face_down and part != Card(id=part.id, face_down=True):
            raise FaultyTable(
                f"{called(part)} is face down, yet its face would be sent to the device. Give it only an id."
            )
        if isinstance(part, Deck) and part.top and not part.count:
            raise FaultyTable(f"{called(part)} has a top card, but a count of 0.")
        if isinstance(part, Board) and len(list(within([part]))) == 1:
            raise FaultyTable(f"{called(part)} has no spaces.")
    return everything


def _check_look(part: Any, art: Art) -> None:
    colour, name = getattr(part, "colour", ""), getattr(part, "art", "")
    if colour and colour not in COLOURS and not _HEX_COLOUR.fullmatch(colour):
        raise FaultyTable(
            f"{called(part)} has the colour {quoted(colour)}. "
            f"A colour is like '#3a7d44', or is {listing(COLOURS, 'or')}."
        )
    if not name or name in art.pictures or name in ICONS:
        return
    if fault := art.faults.get(name) or art.faults.get(""):
        raise FaultyTable(fault)
    files = f"the {counted(len(art.pictures), 'picture')} in the game's art folder"
    raise FaultyTable(
        f"{called(part)} has the art {quoted(name)}, which is neither an icon nor among {files}."
        + suggestion(name, [*art.pictures, *ICONS])
    )
