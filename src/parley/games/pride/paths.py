"""Where a move would end. The rules, the hand's previews and the bot all ask here."""

from collections.abc import Sequence
from itertools import permutations

from parley.games.pride.content import Layout


def ahead(layout: Layout, space: int, steps: int) -> int:
    board = layout.board
    return (space + steps) % board.spaces if layout.exact_finish else min(space + steps, board.altar)


def after_rancher(layout: Layout, space: int) -> int:
    return layout.board.dragged_to(space) if space in layout.board.ranchers else space


def setback(layout: Layout, space: int, card: str | None) -> int:
    """Where a penalty leaves someone, with any Jolly Rancher that follows it."""
    if card is None:
        return layout.board.dragged_to(space)
    drawn = layout.cards[card]
    return after_rancher(layout, max(0, space - drawn.amount)) if drawn.effect == "back" else space


def winning_cards(layout: Layout, space: int, hand: Sequence[str]) -> tuple[str, ...]:
    """The fewest forward cards that reach the altar, in the order to play them. Empty if none do."""
    forward = [card for card in hand if layout.cards[card].effect == "forward"]
    if space + sum(layout.cards[card].amount for card in forward) < layout.board.altar:
        return ()
    for count in range(1, len(forward) + 1):
        for cards in permutations(forward, count):
            reached = space
            for card in cards:
                reached = after_rancher(layout, ahead(layout, reached, layout.cards[card].amount))
            if reached == layout.board.altar:
                return cards
    return ()
