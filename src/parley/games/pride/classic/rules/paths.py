"""Works out where a move would end, for the rules, the guide and the bots."""

from collections.abc import Sequence
from itertools import permutations

from parley.games.pride.classic.rules.layout import Layout
from parley.games.pride.classic.rules.state import Penalty


def ahead(layout: Layout, space: int, steps: int) -> int:
    board = layout.board
    end = space + steps
    if end < board.spaces:
        return end
    return end % board.spaces if layout.exact_finish else board.altar


def after_rancher(layout: Layout, space: int) -> int:
    return layout.board.dragged_to.get(space, space)


def setback(layout: Layout, positions: Sequence[int], penalty: Penalty) -> int:
    """Returns the space where a penalty leaves a sister, after any Jolly Rancher has dragged her."""
    space = positions[penalty.seat]
    if penalty.card is None:
        return layout.board.dragged_to[space]
    if penalty.partner is not None:
        return positions[penalty.partner]
    step = layout.cards[penalty.card].steps[penalty.step]
    return after_rancher(layout, max(0, space - step.amount)) if step.effect == "back" else space


def winning_cards(layout: Layout, space: int, held: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the fewest forward cards that reach the altar, in playing order, or none if it is too far."""
    hand = layout.hands[held]
    if space + hand.forward_total < layout.board.altar:
        return ()
    forward = [play.card for play in hand.forward]
    for count in range(1, len(forward) + 1):
        for cards in permutations(forward, count):
            reached = space
            for card in cards:
                reached = after_rancher(layout, ahead(layout, reached, layout.cards[card].amount))
            if reached == layout.board.altar:
                return cards
    return ()
