"""Alpha-beta search, one turn deeper at a time, for a game with no secrets and next to no chance.

Where one reply refutes a move, an average over playouts is slow to say so. Here every other seat is taken to
do its worst, and each action tried counts as a playout against the budget.
"""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any

from parley.engine.chance import Chance
from parley.engine.parts import Action, discard_event
from parley.engine.tactics import Tactics

MOST_TURNS = 12


class _Spent(Exception):
    pass


class Lookahead:
    """One decision."""

    def __init__(self, tactics: Tactics[Any, Any], chance: Chance, budget: Callable[[int], float]) -> None:
        self._tactics, self._game = tactics, tactics.game
        self._seat = tactics.observation.seat
        self._chance, self._budget = chance, budget
        self._tried = 0
        self._refutations: dict[int, Action] = {}
        """By depth, the action that last cut a search short. It often does so again."""

    def best_action(self) -> Action:
        state = self._tactics.imagine(self._chance)
        rivals: list[Action] = list(self._tactics.candidates(state, self._seat))
        whims = {action: self._tactics.whim * self._chance.roll(100) / 100 for action in rivals}
        best = rivals[0]
        with suppress(_Spent):
            for turns in range(1, MOST_TURNS + 1) if len(rivals) > 1 else ():
                # The best so far goes first, so that a pass cut short can only improve on it.
                top, found = -inf, {}
                for action in rivals:
                    floor = top - whims[action]
                    value = self._after(state, self._seat, action, turns, 0, floor, inf)
                    found[action] = value + whims[action]
                    if value > floor:
                        best, top = action, found[action]
                        if value == 1:
                            return best
                rivals.sort(key=lambda action: (action != best, -found[action]))
        return best

    def _after(
        self, state: Any, seat: int, action: Action, turns: int, depth: int, floor: float, ceiling: float
    ) -> float:
        """What the action leads to for the searching seat. Outside the two limits it is only a bound."""
        if self._budget(self._tried) >= 1:
            raise _Spent
        self._tried += 1
        state = self._game.clone(state)
        self._game.apply(state, seat, action, self._chance, discard_event)
        waiting = self._game.to_act(state)
        if not waiting or not (turns := turns - (waiting[0] != seat)):
            return self._tactics.payoffs(state)[self._seat]
        seat, refutation = waiting[0], self._refutations.get(depth)
        replies = sorted(self._tactics.candidates(state, seat), key=lambda reply: reply != refutation)
        for reply in replies:
            value = self._after(state, seat, reply, turns, depth + 1, floor, ceiling)
            if seat == self._seat:
                floor = max(floor, value)
            else:
                ceiling = min(ceiling, value)
            if floor >= ceiling:
                self._refutations[depth] = reply
                break
        return floor if seat == self._seat else ceiling
