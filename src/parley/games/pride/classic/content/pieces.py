"""The board and the deck, read from their files and checked."""

from collections.abc import Iterator
from functools import cached_property
from importlib import resources
from itertools import pairwise
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from parley.engine.content.custom import Flaw
from parley.engine.errors import ParleyError
from parley.engine.wording import listing
from parley.games.pride.classic.content.cards import KEPT_EFFECTS, PARTNERS, Card, step_column

BOARD_FILE = resources.files(__package__) / "board.toml"
DECK_FILE = resources.files(__package__) / "deck.toml"

MOST_KEPT_CARDS = 16
MOST_FORWARD_CARDS = 7
"""This is low because every order of a hand's forward cards is tried, to see if one reaches the altar."""
LONGEST_SKIP = 5
ADVANCE_HINT = "To go forward at once, write advance"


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
            yield Flaw(
                ("board", "ranchers", first),
                f"{cause} The game could never end.",
                f"No roll can pass the {board.die} Jolly Ranchers in a row from space {first}.",
            )
    for card in cards.values():
        if card.effect == "shield" and card.amount != 1:
            cause = f"cards.{card.id}.amount allows only 1: a shield cancels one penalty."
            yield Flaw(
                ("cards", card.id, "amount"), cause, "A shield cancels one penalty, so its amount is 1."
            )


def _card_flaws(key: str, card: Card) -> Iterator[Flaw]:
    def flaw(number: int, field: str, cause: str, on_screen: str) -> Flaw:
        column = step_column(field, number)
        hint = f". {ADVANCE_HINT}" if card.steps[number].effect == "forward" else ""
        return Flaw(("cards", key, column), f"{column} {cause}{hint}.", on_screen)

    if key != card.id:
        yield Flaw(("cards", key), "A card is listed under its own id.")
    if card.is_kept and card.victims != "you":
        yours = "A card that is kept is always for you."
        yield flaw(0, "victims", f"allows only you on a {card.effect} card, which is kept", yours)
    for number, step in enumerate(card.steps):
        if card.then and step.effect in KEPT_EFFECTS:
            alone = "A card that is kept does only that, so it has one step."
            yield flaw(number, "effect", f"allows {step.effect} only on a card with one step", alone)
        if step.effect == "skip" and step.amount > LONGEST_SKIP:
            most = f"Nobody can be made to miss more than {LONGEST_SKIP} turns at once."
            yield flaw(number, "amount", f"allows up to {LONGEST_SKIP} turns on a skip card", most)
        if step.effect == "swap" and step.victims not in PARTNERS:
            one = "You can swap places with only one sister."
            yield flaw(number, "victims", f"allows {listing(PARTNERS, 'or')} in a swap", one)
        if step.effect == "swap" and step.amount != 1:
            yield flaw(
                number, "amount", "allows only 1 in a swap", "A swap happens once, so its amount is 1."
            )


def deck_flaws(cards: dict[str, Card]) -> Iterator[Flaw]:
    for key, card in cards.items():
        yield from _card_flaws(key, card)
    kept = [key for key, card in cards.items() if card.is_kept]
    forward = [key for key in kept if cards[key].effect == "forward"]
    if len(kept) == len(cards):
        yield Flaw(("cards",), "The deck needs a card that is not kept, or it could run out.")
    for keys, most, kind in (kept, MOST_KEPT_CARDS, "kept"), (forward, MOST_FORWARD_CARDS, "forward"):
        if len(keys) > most:
            yield Flaw(("cards", keys[most]), f"The deck allows {most} {kind} cards, and has {len(keys)}.")
