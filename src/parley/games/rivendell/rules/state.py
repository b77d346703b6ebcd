"""The whole state of a match."""

from msgspec import Struct

from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.content.cast import Kind, in_cast_order
from parley.games.rivendell.rules.geometry import Geometry, geometry_of
from parley.games.rivendell.rules.index import Index
from parley.games.rivendell.rules.position import Piece, Position


class State(Struct):
    """Change pieces only through these methods, which keep the index up to date."""

    layout: Layout
    position: Position
    index: Index

    @classmethod
    def of(cls, layout: Layout, position: Position, geometry: Geometry | None = None) -> "State":
        """A caller who has the layout's geometry saves the time of looking it up."""
        return cls(
            layout, position, Index.of(geometry or geometry_of(layout), layout.options, position.pieces)
        )

    def clone(self) -> "State":
        return State(self.layout, self.position.clone(), self.index.clone())

    def on_board(self, kind: Kind) -> dict[str, str]:
        """The cell of each piece of that kind."""
        pieces = self.position.pieces
        return {name: piece.cell for name, piece in pieces.items() if piece.cell and piece.kind == kind}

    def captives_of(self, sue: str) -> list[str]:
        found = []
        for lo in self.index.captives:
            if self.position.pieces[lo].captor == sue:
                found.append(lo)
        return in_cast_order(found) if len(found) > 1 else found

    def sues_touching(self, cell: str) -> list[str]:
        contact = self.index.geometry.contact[cell]
        return [sue for sue, her_cell in self.index.sues.items() if her_cell in contact]

    def seat_of(self, name: str) -> int:
        owner = self.position.pieces[name].owner
        assert owner is not None
        return owner

    def put(self, name: str, cell: str) -> None:
        pieces = self.position.pieces
        old = pieces[name]
        pieces[name] = moved = Piece(old.kind, cell, old.captor, old.owner)
        self.index.add(name, moved)

    def remove(self, name: str) -> None:
        """Takes a 'Sue or an LO off the board."""
        old = self.position.pieces[name]
        self._replace(name, Piece(old.kind, None, owner=old.owner))

    def set_captor(self, lo: str, captor: str | None) -> None:
        self._replace(lo, Piece("lo", self.position.pieces[lo].cell, captor))

    def convert(self, lo: str, seat: int) -> None:
        self._replace(lo, Piece("canon_sue", self.position.pieces[lo].cell, owner=seat))

    def _replace(self, name: str, piece: Piece) -> None:
        self.position.pieces[name] = piece
        self.index.discard(name)
        self.index.add(name, piece)
