"""The whole position of a match. Nothing in it is secret."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

from msgspec import Struct

from parley.games.pride.classic.rules.hands import Hand
from parley.games.pride.classic.rules.layout import Layout

Awaited = Literal["roll", "target", "shield", "nothing"]


class Penalty(Struct, frozen=True):
    """Something that is about to happen to a sister. Being moved forward waits in the same line."""

    seat: int
    card: str | None
    """The card that caused it, or `None` for the Jolly Rancher."""
    step: int = 0
    partner: int | None = None
    """In a swap, the sister behind, who gains by it."""


@dataclass(slots=True)
class Race:
    layout: Layout
    active: int
    positions: list[int]
    skips: list[int]
    hands: list[tuple[str, ...]]
    deck: list[str]
    """The undrawn cards stay in the deck file's order, and chance picks one at each draw."""
    discards: list[str] = field(default_factory=list)
    awaited: Awaited = "roll"
    penalties: list[Penalty] = field(default_factory=list)
    """The penalties that are still to be settled, the next one first."""
    has_rolled: bool = False
    last_roll: int | None = None
    last_card: str | None = None
    last_drawer: int | None = None
    chosen: int | None = None
    """The sister whom the drawer of `last_card` chose."""
    next_step: int = 0
    """The step of `last_card` that begins once the penalties are settled, or 0 if none is left."""
    winner: int | None = None
    forward_holders: tuple[int, ...] = ()
    """The seats with a forward card, in ascending order. `set_hand` keeps this up to date."""

    @classmethod
    def at_start(cls, layout: Layout, seats: int, first: int) -> "Race":
        return cls(layout, first, [0] * seats, [0] * seats, [()] * seats, list(layout.cards))

    def clone(self) -> "Race":
        return replace(
            self,
            positions=self.positions.copy(),
            skips=self.skips.copy(),
            hands=self.hands.copy(),
            deck=self.deck.copy(),
            discards=self.discards.copy(),
            penalties=self.penalties.copy(),
        )

    @property
    def decider(self) -> int:
        return self.penalties[0].seat if self.awaited == "shield" else self.active

    def hand(self, seat: int) -> Hand:
        return self.layout.hands[self.hands[seat]]

    def set_hand(self, seat: int, held: tuple[str, ...]) -> None:
        self.hands[seat] = held
        if bool(self.layout.hands[held].forward) != (seat in self.forward_holders):
            self.forward_holders = tuple(sorted({seat}.symmetric_difference(self.forward_holders)))

    def seats_from_active(self) -> tuple[int, ...]:
        return _turn_order(len(self.positions), self.active)


@cache
def _turn_order(seats: int, first: int) -> tuple[int, ...]:
    return *range(first, seats), *range(first)
