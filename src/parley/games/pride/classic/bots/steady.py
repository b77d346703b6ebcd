"""A bot that plays like a sensible person: it hinders the leader, and saves its cards for when they count."""

from collections.abc import Sequence

from parley.games.pride.classic.rules.actions import ENDURE, Play, Target
from parley.games.pride.classic.rules.layout import Layout
from parley.games.pride.classic.rules.paths import setback
from parley.games.pride.classic.views import View
from parley.kit import Action, Chance, Observation

RaceObservation = Observation[View, Layout]

SHIELD_THRESHOLD = 5
"""At the start, a shield is used against a loss of more spaces than this. It falls to 0 at the altar."""


def _spaces_lost(layout: Layout, space: int, card: str | None) -> float:
    if card is not None and layout.cards[card].effect == "skip":
        return layout.cards[card].amount * (layout.board.die + 1) / 2
    return space - setback(layout, space, card)


def is_worth_a_shield(layout: Layout, space: int, card: str | None) -> bool:
    return _spaces_lost(layout, space, card) > SHIELD_THRESHOLD * (1 - space / layout.board.altar)


def victim(
    layout: Layout, positions: Sequence[int], hands: Sequence[tuple[str, ...]], drawer: int, card: str | None
) -> int:
    def threat_and_harm(seat: int) -> float:
        return (
            positions[seat]
            + layout.hands[hands[seat]].forward_total
            + _spaces_lost(layout, positions[seat], card)
        )

    # A tie goes to whoever plays sooner, so that no seat is picked on more than another.
    seats = len(positions)
    return max(((drawer + offset) % seats for offset in range(1, seats)), key=threat_and_harm)


def timely_card(layout: Layout, space: int, held: tuple[str, ...]) -> Play | None:
    """Returns a forward card that hops over a Jolly Rancher, or lets this roll reach the altar."""
    board, hand = layout.board, layout.hands[held]
    in_reach = space + hand.forward_total + board.die >= board.altar and not layout.exact_finish
    for play in hand.forward:
        end = space + layout.cards[play.card].amount
        if end in board.ranchers or end > board.altar:
            continue
        if in_reach or any(space < corner < end for corner in board.ranchers):
            return play
    return None


class SteadyBot:
    def __init__(self, chance: Chance) -> None:
        pass

    def interject(self, observation: RaceObservation) -> Action | None:
        winning = observation.view.winning_cards[observation.seat]
        return Play(winning[0]) if winning and Play(winning[0]) in observation.legal_actions else None

    def choose(self, observation: RaceObservation) -> Action:
        view, layout, seat = observation.view, observation.layout, observation.seat
        choices, space = observation.choices(), view.positions[seat]
        if view.awaited == "target":
            return Target(victim(layout, view.positions, view.hands, seat, view.last_card))
        if view.threat:
            return choices[0] if is_worth_a_shield(layout, space, view.threat.card) else ENDURE
        return self.interject(observation) or timely_card(layout, space, view.hands[seat]) or choices[0]
