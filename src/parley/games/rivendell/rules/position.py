"""Where every piece stands and what every seat holds. Nothing in this game is secret."""

from typing import Literal, Self

from msgspec import Struct, structs

from parley.games.rivendell.content.cast import Kind

Phase = Literal["move", "discard", "council", "over"]


class Piece(Struct, frozen=True, gc=False):
    kind: Kind
    cell: str | None
    """It is `None` once the piece has left the board."""
    captor: str | None = None
    owner: int | None = None
    """The only seat that may move the piece. Anyone may move a piece that has no owner."""


class Charge(Struct, frozen=True):
    sue: str
    seat: int
    cards: tuple[str, ...]


class Position(Struct, kw_only=True):
    round: int = 1
    active: int
    phase: Phase = "move"
    pieces: dict[str, Piece]
    cards: list[tuple[str, ...]]
    delivered: list[tuple[str, ...]]
    earned: list[tuple[str, ...]]
    """Every card that each seat has ever held, because no card can be earned twice."""
    order: tuple[int, ...]
    out: tuple[int, ...] = ()
    moved: tuple[str | None, ...] = ()
    """The pieces that have moved this turn, with `None` for a pass."""
    fangirls: tuple[str, ...] = ()
    """The 'Sues whose last move was a dash."""
    contested: tuple[str, ...] = ()
    """The LOs freed in a fight, who stay free while 'Sues of both seats touch them."""
    charges: tuple[Charge, ...] = ()
    council: Literal["ahead", "called", "met"] = "ahead"
    winners: tuple[int, ...] = ()

    def clone(self) -> Self:
        # The lists and dicts hold only immutable values, so shallow copies are enough.
        return structs.replace(
            self,
            pieces=self.pieces.copy(),
            cards=self.cards.copy(),
            delivered=self.delivered.copy(),
            earned=self.earned.copy(),
        )

    def seats_in_play(self) -> list[int]:
        return [seat for seat in self.order if seat not in self.out]

    def seats_from_active(self) -> list[int]:
        seats = len(self.order)
        return [(self.active + offset) % seats for offset in range(seats)]
