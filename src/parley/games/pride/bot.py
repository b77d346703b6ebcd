"""A bot that plays like a sensible person: it hinders the leader, and saves its cards for when they count."""

from parley.engine.chance import Chance
from parley.engine.parts import Action, Observation
from parley.games.pride.actions import ENDURE, Play, Target
from parley.games.pride.content import Layout
from parley.games.pride.paths import setback
from parley.games.pride.views import View

Sight = Observation[View, Layout]

WORTH_A_SHIELD = 5
"""In spaces, at the start. It falls toward the altar, where a shield has little left to wait for."""


def _loss(sight: Sight, seat: int, card: str | None) -> float:
    layout, space = sight.layout, sight.view.positions[seat]
    if card is not None and layout.cards[card].effect == "skip":
        return (layout.board.die + 1) / 2
    return space - setback(layout, space, card)


def _reserve(sight: Sight, seat: int) -> int:
    cards = (sight.layout.cards[card] for card in sight.view.hands[seat])
    return sum(card.amount for card in cards if card.effect == "forward")


class SteadyBot:
    def __init__(self, chance: Chance) -> None:
        pass

    def interject(self, observation: Sight) -> Action | None:
        winning = observation.view.winning_cards[observation.seat]
        return Play(winning[0]) if winning and Play(winning[0]) in observation.legal_actions else None

    def choose(self, observation: Sight) -> Action:
        view, choices = observation.view, observation.choices()
        if view.awaited == "target":
            return max(choices, key=lambda choice: self._spite(observation, choice))
        if view.threat:
            to_go = 1 - view.positions[observation.seat] / observation.layout.board.altar
            worth_it = _loss(observation, observation.seat, view.threat.card) > WORTH_A_SHIELD * to_go
            return choices[0] if worth_it else ENDURE
        timely = (
            choice for choice in choices if isinstance(choice, Play) and self._is_timely(observation, choice)
        )
        return self.interject(observation) or next(timely, choices[0])

    def _is_timely(self, sight: Sight, play: Play) -> bool:
        """Whether the card hops over a Jolly Rancher, or lets this roll reach the altar."""
        layout, space = sight.layout, sight.view.positions[sight.seat]
        board, end = layout.board, space + layout.cards[play.card].amount
        if end in board.ranchers or end > board.altar:
            return False
        in_reach = space + _reserve(sight, sight.seat) + board.die >= board.altar and not layout.exact_finish
        return in_reach or any(space < corner < end for corner in board.ranchers)

    def _spite(self, sight: Sight, choice: Action) -> float:
        assert isinstance(choice, Target)
        standing = sight.view.positions[choice.seat] + _reserve(sight, choice.seat)
        return standing + _loss(sight, choice.seat, sight.view.last_card)
