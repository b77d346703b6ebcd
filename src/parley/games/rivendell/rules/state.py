"""The whole position of a match. Nothing in it is secret, so it serves as the view too."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, structs

from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.content.cast import Kind, in_cast_order
from parley.games.rivendell.rules.actions import Fangirl, Move
from parley.games.rivendell.rules.index import Geometry, geometry_of

Phase = Literal["move", "discard", "council", "over"]

NOWHERE: frozenset[str] = frozenset()


class Piece(Struct, frozen=True, gc=False):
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


class Valley(Struct):
    """A position, with the board that it stands on and the cells of each group of pieces still on it.

    Pieces change only through its methods, which keep the groups true.
    """

    layout: Layout
    geometry: Geometry
    now: View
    sues: dict[str, str] = {}
    """In their order of claim: the originals, then the Canon-Sue."""
    agents: dict[str, str] = {}
    blockers: dict[str, str] = {}
    """The Agents and the Canons."""
    free_los: dict[str, str] = {}
    captives: dict[str, str] = {}
    touched: frozenset[str] = NOWHERE
    """The cells in contact with a 'Sue."""
    known_moves: dict[str, Sequence[Move | Fangirl]] = {}
    """Of pieces other than 'Sues. They hold until that piece or a 'Sue moves."""

    @classmethod
    def of(cls, layout: Layout, now: View) -> "Valley":
        valley = cls(layout, geometry_of(layout), now)
        for name, piece in now.pieces.items():
            if piece.cell:
                valley.put(name, piece.cell)
        return valley

    def clone(self) -> "Valley":
        return Valley(
            self.layout,
            self.geometry,
            self.now.clone(),
            self.sues.copy(),
            self.agents.copy(),
            self.blockers.copy(),
            self.free_los.copy(),
            self.captives.copy(),
            self.touched,
            self.known_moves.copy(),
        )

    def cells(self, *kinds: Kind) -> dict[str, str]:
        """Of the pieces of those kinds that are on the board."""
        return {
            name: piece.cell for name, piece in self.now.pieces.items() if piece.cell and piece.kind in kinds
        }

    def held_by(self, sue: str) -> list[str]:
        pieces = self.now.pieces
        return in_cast_order([lo for lo in self.captives if pieces[lo].captor == sue])

    def seat_of(self, name: str) -> int:
        owner = self.now.pieces[name].owner
        assert owner is not None
        return owner

    def put(self, name: str, cell: str) -> None:
        pieces = self.now.pieces
        piece = pieces[name]
        kind = piece.kind
        pieces[name] = Piece(kind, cell, piece.captor, piece.owner)
        self.known_moves.pop(name, None)
        if kind == "lo":
            (self.captives if piece.captor else self.free_los)[name] = cell
        elif kind == "canon":
            self.blockers[name] = cell
        elif kind == "agent":
            self.blockers[name] = self.agents[name] = cell
        else:
            self.sues[name] = cell
            self._note_sues()

    def remove(self, name: str) -> None:
        """Takes a 'Sue or a captive off the board."""
        self.now.pieces[name] = structs.replace(self.now.pieces[name], cell=None, captor=None)
        self.captives.pop(name, None)
        if self.sues.pop(name, None):
            self._note_sues()

    def hold(self, lo: str, captor: str | None) -> None:
        self._recast(lo, "lo", captor, None)

    def convert(self, lo: str, seat: int) -> None:
        self._recast(lo, "canon_sue", None, seat)

    def _recast(self, lo: str, kind: Kind, captor: str | None, owner: int | None) -> None:
        cell = self.free_los.pop(lo, None) or self.captives.pop(lo)
        self.now.pieces[lo] = Piece(kind, cell, captor, owner)
        self.put(lo, cell)

    def _note_sues(self) -> None:
        contact, touched = self.geometry.contact, NOWHERE
        for cell in self.sues.values():
            touched |= contact[cell]
        self.touched = touched
        self.known_moves.clear()

    def from_active_on(self) -> list[int]:
        seats = len(self.now.order)
        return [(self.now.active + offset) % seats for offset in range(seats)]
