"""The parts of a race that never change."""

from functools import cached_property

from msgspec import Struct

from parley.engine.content.custom import refuse
from parley.games.pride.classic.content.cards import Card
from parley.games.pride.classic.content.pieces import Board, number_flaws
from parley.games.pride.classic.rules.hands import Hands


class Layout(Struct, frozen=True, dict=True):
    board: Board
    cards: dict[str, Card]
    rules: dict[str, str]
    """Each card's effect, as a sentence."""
    exact_finish: bool = False
    reports: dict[str, str] = {}
    """The same in the third person, with `{}` for the name of whoever drew the card."""

    @cached_property
    def hands(self) -> Hands:
        return Hands({card.id: card.amount for card in self.cards.values() if card.effect == "forward"})


def lay_out(board: Board, cards: dict[str, Card], exact_finish: bool) -> Layout:
    refuse(number_flaws(board, cards))
    rules = {card.id: card.rule for card in cards.values()}
    return Layout(
        board, cards, rules, exact_finish, {card.id: card.rule_about("{}") for card in cards.values()}
    )
