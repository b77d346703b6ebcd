"""The whole position of a match. Nothing in it is secret, so it serves as the view too."""

from typing import Literal

from msgspec import Struct, structs

from parley.games.rivendell.board import Geometry, Layout, geometry_of
from parley.games.rivendell.cast import Kind

Phase = Literal["move", "discard", "council", "over"]


class Piece(Struct, frozen=True):
    kind: Kind
    cell: str | None
    captor: str | None = None
    owner: int | None = None
    """The seat that alone moves it."""


class Charge(Struct, frozen=True):
    sue: str
    seat: int
    cards: tuple[str, ...]


class View(Struct, kw_only=True):
    """Its lists and dicts hold only immutable values, so a shallow copy of each is a clone."""

    round: int = 1
    active: int
    phase: Phase = "move"
    pieces: dict[str, Piece]
    cards: list[tuple[str, ...]]
    delivered: list[tuple[str, ...]]
    earned: list[tuple[str, ...]]
    """Every card that a seat has had, since none can be earned twice."""
    order: tuple[int, ...]
    out: tuple[int, ...] = ()
    moved: tuple[str | None, ...] = ()
    """This turn's pieces so far; `None` for a pass."""
    fangirls: tuple[str, ...] = ()
    contested: tuple[str, ...] = ()
    """Freed in a fight, and safe while both seats' 'Sues touch them."""
    charges: tuple[Charge, ...] = ()
    council: Literal["ahead", "called", "met"] = "ahead"
    winners: tuple[int, ...] = ()

    def clone(self) -> "View":
        return structs.replace(
            self,
            pieces=self.pieces.copy(),
            cards=self.cards.copy(),
            delivered=self.delivered.copy(),
            earned=self.earned.copy(),
        )


class Valley:
    """A position, with the board that it stands on."""

    __slots__ = ("geometry", "layout", "now")

    def __init__(self, layout: Layout, now: View, geometry: Geometry | None = None) -> None:
        self.layout, self.now, self.geometry = layout, now, geometry or geometry_of(layout)

    def clone(self) -> "Valley":
        return Valley(self.layout, self.now.clone(), self.geometry)

    def cells(self, *kinds: Kind) -> dict[str, str]:
        """Of the pieces of those kinds that are on the board."""
        return {
            name: piece.cell for name, piece in self.now.pieces.items() if piece.cell and piece.kind in kinds
        }

    def sues(self) -> dict[str, str]:
        """In their order of claim: the originals, then the Canon-Sue."""
        return self.cells("sue", "canon_sue")

    def free_los(self) -> dict[str, str]:
        return {name: cell for name, cell in self.cells("lo").items() if self.now.pieces[name].captor is None}

    def captives(self, sue: str) -> list[str]:
        return [name for name, piece in self.now.pieces.items() if piece.captor == sue]

    def seat_of(self, name: str) -> int:
        owner = self.now.pieces[name].owner
        assert owner is not None
        return owner

    def put(self, name: str, cell: str | None) -> None:
        piece = self.now.pieces[name]
        self.now.pieces[name] = Piece(piece.kind, cell, piece.captor if cell else None, piece.owner)

    def hold(self, name: str, captor: str | None) -> None:
        self.now.pieces[name] = structs.replace(self.now.pieces[name], captor=captor)

    def from_active_on(self) -> list[int]:
        seats = len(self.now.order)
        return [(self.now.active + offset) % seats for offset in range(seats)]
