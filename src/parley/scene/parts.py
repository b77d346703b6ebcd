"""The parts of a table. Their fields, and the order of those, are public interface.

Throughout, `id` is what a tap names and what an animation follows, `name` is what people call the part,
`label` is a few characters written on it, and `art` is an icon or a file in the game's `art` folder.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from parley.engine.parts import Tagged

Words = Annotated[str, Meta(max_length=300)]
Label = Annotated[str, Meta(max_length=12)] | int
Count = Annotated[int, Meta(ge=0)]


class _Part(Tagged, frozen=True, omit_defaults=True):
    pass


class Token(_Part, frozen=True):
    """A playing piece. With a `seat`, it has that player's colour and emblem."""

    seat: int | None = None
    id: Words = ""
    name: Words = ""
    label: Label = ""
    art: str = ""
    colour: str = ""


class Card(_Part, frozen=True):
    name: Words = ""
    id: Words = ""
    label: Label = ""
    text: Words = ""
    art: str = ""
    colour: str = ""
    face_down: bool = False


class Die(_Part, frozen=True):
    """Its `value` is `None` until it is rolled."""

    value: int | None
    id: Words = ""
    sides: Annotated[int, Meta(ge=2, le=100)] = 6
    colour: str = ""


Piece = Token | Card | Die


class Space(_Part, frozen=True):
    """One place on a grid or a track."""

    id: Annotated[str, Meta(min_length=1, max_length=300)]
    pieces: Sequence[Piece] = ()
    name: Words = ""
    label: Label = ""
    art: str = ""
    colour: str = ""


class Grid(_Part, frozen=True):
    """Squares, from the top row down. `None` leaves a gap."""

    rows: Sequence[Sequence[Space | None]]
    art: str = ""
    colour: str = ""


class HexGrid(_Part, frozen=True):
    """Hexagons, from the top row down. The second row, the fourth and so on lie half a space to the right."""

    rows: Sequence[Sequence[Space | None]]
    art: str = ""
    colour: str = ""


class Track(_Part, frozen=True):
    """Spaces in order. They wind to and fro, or with `loop` go round the edge of the board."""

    spaces: Sequence[Space]
    loop: bool = False
    columns: Annotated[int, Meta(ge=2)] | None = None
    art: str = ""
    colour: str = ""


class Row(_Part, frozen=True):
    """Pieces that lie side by side, such as a market or a throw of dice."""

    pieces: Sequence[Piece]
    id: Words = ""
    name: Words = ""
    seat: int | None = None


class Hand(_Part, frozen=True):
    """A player's cards: those that the viewer may see, and the number that are `hidden` from her."""

    seat: int
    cards: Sequence[Card] = ()
    hidden: Count = 0


class Deck(_Part, frozen=True):
    """A pile of cards. It is face down unless it has a `top`."""

    count: Count
    id: Words = ""
    name: Words = ""
    top: Card | None = None
    seat: int | None = None


class Counter(_Part, frozen=True):
    name: Words
    value: int | Words
    id: Words = ""
    seat: int | None = None
    art: str = ""
    colour: str = ""


Board = Grid | HexGrid | Track
Part = Board | Row | Hand | Deck | Counter | Piece


class Table(Struct, frozen=True, omit_defaults=True):
    """All that one viewer sees. A part with a `seat` lies before that player, and the rest in the middle."""

    parts: Sequence[Part]
    note: Words = ""
    art: str = ""
    colour: str = ""


def within(parts: Sequence[Part | Space | None]) -> Iterator[Part | Space]:
    """Yields each part, and everything that lies on it or in it."""
    for part in parts:
        if part is not None:
            yield part
            yield from within(_contents(part))


def _contents(part: Part | Space) -> Sequence[Part | Space | None]:
    match part:
        case Grid() | HexGrid():
            return [space for row in part.rows for space in row]
        case Track():
            return part.spaces
        case Space() | Row():
            return part.pieces
        case Hand():
            return part.cards
        case Deck():
            return [part.top]
    return ()
