"""A hand of Honour cards, sorted by what they do."""

from collections.abc import Mapping

from msgspec import Struct

from parley.games.pride.classic.rules.actions import Play, PrideAction
from parley.games.pride.shared.actions import ROLL

MAX_CACHED_HANDS = 4096


class Hand(Struct, frozen=True):
    forward: tuple[Play, ...]
    shields: tuple[Play, ...]
    on_turn: tuple[PrideAction, ...]
    """The holder's legal actions when it is her turn to roll."""
    forward_total: int
    """The spaces that its forward cards add up to."""


class Hands(dict[tuple[str, ...], Hand]):
    """Caches a `Hand` for each tuple of card ids, when it is first asked for."""

    def __init__(self, forward_amounts: Mapping[str, int]) -> None:
        self._amounts = forward_amounts

    def __missing__(self, held: tuple[str, ...]) -> Hand:
        forward = tuple(Play(card) for card in held if card in self._amounts)
        shields = tuple(Play(card) for card in held if card not in self._amounts)
        forward_total = sum(self._amounts[play.card] for play in forward)
        if len(self) >= MAX_CACHED_HANDS:
            self.clear()
        self[held] = hand = Hand(forward, shields, (ROLL, *forward), forward_total)
        return hand
