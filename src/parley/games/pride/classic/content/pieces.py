"""The board and the deck, read from their files and checked."""

from collections.abc import Iterator
from functools import cached_property
from importlib import resources
from itertools import pairwise
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from parley.engine.content.custom import Flaw
from parley.engine.errors import ParleyError
from parley.engine.wording import counted
from parley.games.pride.shared.ids import Id

BOARD_FILE = resources.files(__package__) / "board.toml"
DECK_FILE = resources.files(__package__) / "deck.toml"

KEPT_EFFECTS = ("forward", "shield")
"""A card with one of these effects goes to the hand."""
MOST_KEPT_CARDS = 16
MOST_FORWARD_CARDS = 7
"""This is low because every order of a hand's forward cards is tried, to see if one reaches the altar."""
LONGEST_SKIP = 5

_VICTIMS = {
    "you": ("You", "{}"),
    "chosen": ("A sister you choose", "A sister whom {} chooses"),
    "leaders": ("Your furthest sister", "{}'s furthest sister"),
    "sisters": ("Each of your sisters", "Each of {}'s sisters"),
    "everyone": ("Everyone", "Everyone"),
}
"""Each is named to the drawer, and then to anyone else."""


def turns_in_words(count: int) -> str:
    return "a turn" if count == 1 else counted(count, "turn")


class Board(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    spaces: Annotated[int, Meta(ge=8, le=200, multiple_of=4)]
    die: Annotated[int, Meta(ge=2, le=6)]
    ranchers: Annotated[tuple[int, ...], Meta(max_length=200)]
    card_spaces: Annotated[tuple[int, ...], Meta(max_length=200)]

    @cached_property
    def altar(self) -> int:
        return self.spaces - 1

    @cached_property
    def has_card(self) -> list[bool]:
        return [space in self.card_spaces for space in range(self.spaces)]

    @cached_property
    def dragged_to(self) -> dict[int, int]:
        """Maps each Jolly Rancher's space to the previous one's, or to the start."""
        return {end: start for start, end in pairwise([0, *sorted(self.ranchers)])}


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    kind: Literal["pride", "prejudice", "pirate", "honour"]
    effect: Literal["back", "skip", "forward", "shield"]
    victims: Literal["you", "chosen", "leaders", "sisters", "everyone"]
    amount: Annotated[int, Meta(ge=1, le=40)]
    title: Annotated[str, Meta(min_length=1, max_length=40)]
    text: Annotated[str, Meta(min_length=1, max_length=200)]

    @property
    def is_kept(self) -> bool:
        return self.effect in KEPT_EFFECTS

    @property
    def rule(self) -> str:
        """The card's effect, as it is printed."""
        if self.is_kept:
            return f"Keep it, to {self._use} when you wish."
        return f"{_VICTIMS[self.victims][0]} {self._fate(is_yours=self.victims == 'you')}."

    def rule_about(self, drawer: str) -> str:
        """The card's effect, as it is told to the table."""
        if self.is_kept:
            return f"{drawer} may use it to {self._use}."
        return f"{_VICTIMS[self.victims][1].format(drawer)} {self._fate(is_yours=False)}."

    @property
    def _use(self) -> str:
        return f"go forward {self.amount}" if self.effect == "forward" else "cancel one penalty"

    def _fate(self, is_yours: bool) -> str:
        go, miss = ("go", "miss") if is_yours else ("goes", "misses")
        return (
            f"{go} back {self.amount}" if self.effect == "back" else f"{miss} {turns_in_words(self.amount)}"
        )


class _Deck(Struct, forbid_unknown_fields=True):
    cards: list[Card]


def read_classic(board_file: bytes, deck_file: bytes) -> tuple[Board, dict[str, Card]]:
    try:
        board, deck = msgspec.toml.decode(board_file, type=Board), msgspec.toml.decode(deck_file, type=_Deck)
    except msgspec.MsgspecError as error:
        raise ParleyError(f"The board or the deck is malformed: {error}.") from None
    cards = {card.id: card for card in deck.cards}
    if len(cards) < len(deck.cards):
        raise ParleyError("Two cards have the same id.")
    return board, cards


def number_flaws(board: Board, cards: dict[str, Card]) -> Iterator[Flaw]:
    """Finds the flaws that the option `numbers` can cause."""
    marked = [*board.ranchers, *board.card_spaces]
    if len(set(marked)) < len(marked) or not all(0 < space < board.altar for space in marked):
        cause = f"board.ranchers and board.card_spaces allow spaces 1 to {board.altar - 1}, each once."
        yield Flaw(("board",), cause)
    for first in board.ranchers:
        if all(first + step in board.ranchers for step in range(board.die)):
            cause = f"board.ranchers allows at most {board.die - 1} in a row, or no roll could pass."
            yield Flaw(("board", "ranchers", first), f"{cause} The game could never end.")
    for card in cards.values():
        if card.effect == "shield" and card.amount != 1:
            cause = f"cards.{card.id}.amount allows only 1: a shield cancels one penalty."
            yield Flaw(("cards", card.id), cause)


def deck_flaws(cards: dict[str, Card]) -> Iterator[Flaw]:
    for key, card in cards.items():
        if key != card.id:
            yield Flaw(("cards", key), "A card is listed under its own id.")
        if card.is_kept and card.victims != "you":
            yield Flaw(("cards", key), f"victims allows only you on a {card.effect} card, which is kept.")
        if card.effect == "skip" and card.amount > LONGEST_SKIP:
            yield Flaw(("cards", key), f"amount allows up to {LONGEST_SKIP} turns on a skip card.")
    kept = [key for key, card in cards.items() if card.is_kept]
    forward = [key for key in kept if cards[key].effect == "forward"]
    if len(kept) == len(cards):
        yield Flaw(("cards",), "The deck needs a card that is not kept, or it could run out.")
    for keys, most, kind in (kept, MOST_KEPT_CARDS, "kept"), (forward, MOST_FORWARD_CARDS, "forward"):
        if len(keys) > most:
            yield Flaw(("cards", keys[most]), f"The deck allows {most} {kind} cards, and has {len(keys)}.")
