"""A hand of Honour cards, sorted by what they do."""

from collections.abc import Mapping

from msgspec import Struct

from parley.games.pride.classic.rules.actions import Play, PrideAction
from parley.games.pride.shared.actions import ROLL

MOST_HANDS = 4096


class Hand(Struct, frozen=True):
    forward: tuple[Play, ...]
    shields: tuple[Play, ...]
    on_turn: tuple[PrideAction, ...]
    """What its holder may do when the roll is hers."""
    reserve: int
    """The spaces that its forward cards add up to."""


class Hands(dict[tuple[str, ...], Hand]):
    """By the ids held. Each is worked out once, when it is first asked for."""

    def __init__(self, forward_amounts: Mapping[str, int]) -> None:
        self._amounts = forward_amounts

    def __missing__(self, held: tuple[str, ...]) -> Hand:
        forward = tuple(Play(card) for card in held if card in self._amounts)
        shields = tuple(Play(card) for card in held if card not in self._amounts)
        reserve = sum(self._amounts[play.card] for play in forward)
        if len(self) >= MOST_HANDS:
            self.clear()
        self[held] = hand = Hand(forward, shields, (ROLL, *forward), reserve)
        return hand
