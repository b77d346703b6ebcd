"""How the search bot plays: it tries the most promising moves, and lets steady bots play on for a while."""

from collections.abc import Sequence
from functools import cached_property
from math import tanh

from parley.engine.chance import RandomChance
from parley.games.rivendell.bots.estimates import Estimates, estimates_for
from parley.games.rivendell.bots.evaluation import margins
from parley.games.rivendell.bots.steady import gains_for, quick_choice
from parley.games.rivendell.content.cast import CANONS
from parley.games.rivendell.rules import legality
from parley.games.rivendell.rules.actions import Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.state import State
from parley.games.rivendell.views import state_from
from parley.kit import Chance, Tactics

TURNS_AHEAD = 6
WIDTH = 8
MOVES_PER_PIECE = 3
"""This limit keeps a 'Sue's many dashes from crowding out every other idea."""
HOPELESS = 15
"""A move that looks this much worse than the best is not tried."""
MARGIN_SCALE = 50
"""A change of this much in a seat's margin takes its payoff most of the way to a win's or a loss's."""
OPPOSITION = 0.6
"""The weight that Agents give the 'Sues' progress. It is more than steady's, which cannot see what lasts."""
DRAW_PAYOFF = 0.3


class RivendellTactics(Tactics[State, RivendellAction]):
    iterations = 24
    grow_after = 4
    exploration = 0.1
    first_candidate_bonus = 0.01

    @cached_property
    def _start(self) -> State:
        return state_from(self.observation)

    @cached_property
    def _estimates(self) -> Estimates:
        return estimates_for(self._start)

    @cached_property
    def _first_margins(self) -> list[float]:
        return margins(self._start)

    def imagine(self, chance: Chance) -> State:
        return self._start.clone()

    def candidates(self, state: State, seat: int) -> Sequence[RivendellAction]:
        actions = legality.legal_actions(state, seat)
        gains = gains_for(self._estimates, state.layout, state.position, RandomChance(0), hurried=False).of(
            actions
        )
        chosen: list[RivendellAction] = []
        pieces: list[str] = []
        for gain, action in sorted(zip(gains, actions, strict=True), key=lambda each: -each[0]):
            if len(chosen) == WIDTH or gain < max(gains) - HOPELESS:
                break
            if not isinstance(action, Move | Fangirl):
                chosen.append(action)
            elif pieces.count(action.piece) < (1 if action.piece in CANONS else MOVES_PER_PIECE):
                chosen.append(action)
                pieces.append(action.piece)
        return chosen

    def playout_action(self, state: State, seat: int, chance: Chance) -> RivendellAction:
        actions = legality.legal_actions(state, seat)
        return quick_choice(self._estimates, state.layout, state.position, actions, chance)

    def is_far_enough(self, state: State) -> bool:
        """Every playout stops as the same turn begins, so that their positions can be compared."""
        return _turn_number(state) >= _turn_number(self._start) + TURNS_AHEAD

    def payoffs(self, state: State) -> Sequence[float]:
        position, seats = state.position, range(len(state.position.order))
        if position.phase != "over":
            changes = [now - first for now, first in zip(margins(state), self._first_margins, strict=True)]
            sues = max(changes[::2])
            changes[1::2] = [change - OPPOSITION * sues for change in changes[1::2]]
            return [0.5 + 0.4 * tanh(change / MARGIN_SCALE) for change in changes]
        if not position.winners:
            return [DRAW_PAYOFF for _ in seats]
        # A win is better sooner and a loss later, or the bot might put off a win that it could take.
        haste = 0.005 * (_turn_number(state) - _turn_number(self._start))
        return [
            0.95 + 0.05 / len(position.winners) - haste if seat in position.winners else haste
            for seat in seats
        ]


def _turn_number(state: State) -> int:
    position = state.position
    place = 0 if position.phase == "council" else position.order.index(position.active)
    return position.round * len(position.order) + place
