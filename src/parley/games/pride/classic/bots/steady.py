"""A bot that plays like a sensible person: it hinders the leader, and saves its cards for when they count."""

import math
from collections.abc import Sequence

from parley.games.pride.classic.rules.actions import ENDURE, Play, Target
from parley.games.pride.classic.rules.flow import foresee
from parley.games.pride.classic.rules.layout import Layout
from parley.games.pride.classic.rules.paths import setback
from parley.games.pride.classic.rules.state import Penalty
from parley.games.pride.classic.views import View
from parley.kit import Action, Chance, Observation

RaceObservation = Observation[View, Layout]

SHIELD_THRESHOLD = 5
"""At the start, a shield is used against a loss of more spaces than this. It falls to 0 at the altar."""


def _spaces_in(layout: Layout, turns: int) -> float:
    return turns * (layout.board.die + 1) / 2


def _spaces_lost(layout: Layout, positions: Sequence[int], penalty: Penalty) -> float:
    if penalty.card and (step := layout.cards[penalty.card].steps[penalty.step]).effect == "skip":
        return _spaces_in(layout, step.amount)
    return positions[penalty.seat] - setback(layout, positions, penalty)


def is_worth_a_shield(layout: Layout, positions: Sequence[int], penalty: Penalty) -> bool:
    threshold = SHIELD_THRESHOLD * (1 - positions[penalty.seat] / layout.board.altar)
    return _spaces_lost(layout, positions, penalty) > threshold


def victim(
    layout: Layout, positions: Sequence[int], hands: Sequence[tuple[str, ...]], drawer: int, card: str | None
) -> int:
    def threat_and_harm(seat: int) -> float:
        return (
            positions[seat]
            + layout.hands[hands[seat]].forward_total
            + _spaces_lost(layout, positions, Penalty(seat, card))
        )

    def lead_after(seat: int) -> tuple[float, float]:
        """Gives the drawer's lead over her furthest sister, and then over them all."""
        assert card
        race = foresee(layout, positions, drawer, card, seat)
        if race.winner is not None:
            return (math.inf if race.winner == drawer else -math.inf), 0
        standings = [
            space + layout.hands[held].forward_total - _spaces_in(layout, skips)
            for space, held, skips in zip(race.positions, hands, race.skips, strict=True)
        ]
        own = standings.pop(drawer)
        return own - max(standings), own - sum(standings)

    # A tie goes to whoever plays sooner, so that no seat is picked on more than another.
    sisters = [(drawer + offset) % len(positions) for offset in range(1, len(positions))]
    if card and not layout.cards[card].is_plain_penalty:
        return max(sisters, key=lead_after)
    return max(sisters, key=threat_and_harm)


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
            return choices[0] if is_worth_a_shield(layout, view.positions, view.threat) else ENDURE
        return self.interject(observation) or timely_card(layout, space, view.hands[seat]) or choices[0]
