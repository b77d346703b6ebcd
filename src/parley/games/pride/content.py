"""The board and the deck, read from their files and checked."""

from importlib import resources
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from parley.engine.errors import ParleyError
from parley.engine.wording import counted

BOARD_FILE = resources.files(__package__) / "board.toml"
DECK_FILE = resources.files(__package__) / "deck.toml"

_VICTIMS = {
    "you": "You",
    "chosen": "A sister you choose",
    "leaders": "Your furthest sister",
    "sisters": "Each of your sisters",
    "everyone": "Everyone",
}


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    spaces: Annotated[int, Meta(ge=8, le=200, multiple_of=4)]
    die: Annotated[int, Meta(ge=2, le=6)]
    ranchers: tuple[int, ...]
    card_spaces: tuple[int, ...]

    @property
    def altar(self) -> int:
        return self.spaces - 1

    def dragged_to(self, space: int) -> int:
        return max((corner for corner in self.ranchers if corner < space), default=0)


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    kind: Literal["pride", "prejudice", "pirate", "honour"]
    effect: Literal["back", "skip", "forward", "shield"]
    victims: Literal["you", "chosen", "leaders", "sisters", "everyone"]
    amount: Annotated[int, Meta(ge=1, le=40)]
    title: str
    text: str

    @property
    def is_kept(self) -> bool:
        return self.effect in ("forward", "shield")

    @property
    def rule(self) -> str:
        if self.is_kept:
            use = f"go forward {self.amount}" if self.effect == "forward" else "cancel one penalty"
            return f"Keep it, to {use} when you wish."
        go, miss = ("go", "miss") if self.victims == "you" else ("goes", "misses")
        turns = "a turn" if self.amount == 1 else counted(self.amount, "turn")
        fate = f"{go} back {self.amount}" if self.effect == "back" else f"{miss} {turns}"
        return f"{_VICTIMS[self.victims]} {fate}."


class Layout(Struct, frozen=True):
    board: Board
    cards: dict[str, Card]
    rules: dict[str, str]
    """Each card's effect, as a sentence."""
    exact_finish: bool = False


class _Deck(Struct, forbid_unknown_fields=True):
    cards: list[Card]


def read_content(board_file: bytes, deck_file: bytes) -> Layout:
    try:
        board, deck = msgspec.toml.decode(board_file, type=Board), msgspec.toml.decode(deck_file, type=_Deck)
    except msgspec.MsgspecError as error:
        raise ParleyError(f"The board or the deck is malformed: {error}.") from None
    marked = [*board.ranchers, *board.card_spaces]
    if len(set(marked)) < len(marked) or not all(0 < space < board.altar for space in marked):
        raise ParleyError(f"ranchers and card_spaces allow spaces 1 to {board.altar - 1}, each once.")
    cards = {card.id: card for card in deck.cards}
    if len(cards) < len(deck.cards):
        raise ParleyError("Two cards have the same id.")
    if all(card.is_kept for card in deck.cards):
        raise ParleyError("The deck needs a card that is not kept, or it could run out.")
    return Layout(board, cards, {card.id: card.rule for card in deck.cards})
