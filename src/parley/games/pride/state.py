"""The whole position of a match. Nothing in it is secret."""

from dataclasses import dataclass, field, replace
from typing import Literal

from msgspec import Struct

from parley.games.pride.content import Layout

Awaited = Literal["roll", "target", "shield", "nothing"]


class Penalty(Struct, frozen=True):
    seat: int
    card: str | None
    """`None` is the Jolly Rancher."""


@dataclass(slots=True)
class Race:
    layout: Layout
    active: int
    positions: list[int]
    skips: list[int]
    hands: list[tuple[str, ...]]
    deck: list[str]
    """In the deck file's order. Chance picks from it, so it holds no future."""
    discards: list[str] = field(default_factory=list)
    awaited: Awaited = "roll"
    penalties: list[Penalty] = field(default_factory=list)
    """Still to be settled, the next one first."""
    has_rolled: bool = False
    last_roll: int | None = None
    last_card: str | None = None
    winner: int | None = None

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

    def held(self, seat: int, effect: str) -> list[str]:
        return [card for card in self.hands[seat] if self.layout.cards[card].effect == effect]

    def from_drawer_on(self) -> list[int]:
        seats = len(self.positions)
        return [(self.active + offset) % seats for offset in range(seats)]
