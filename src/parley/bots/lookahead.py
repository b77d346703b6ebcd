"""Alpha-beta search, one turn deeper at a time, for a game with no secrets and next to no chance.

When a single reply refutes a move, an average over playouts is slow to show it. This search assumes that
every other seat does its worst. Each action that it tries counts as one playout against the budget.
"""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any

from parley.engine.chance import Chance
from parley.engine.parts import Action, discard_event
from parley.engine.tactics import Tactics

MAX_TURNS = 12


class _BudgetSpent(Exception):
    pass


class Lookahead:
    """Searches for one decision."""

    def __init__(self, tactics: Tactics[Any, Any], chance: Chance, budget: Callable[[int], float]) -> None:
        self._tactics, self._game = tactics, tactics.game
        self._seat = tactics.observation.seat
        self._chance, self._budget = chance, budget
        self._tried = 0
        self._killer_moves: dict[int, Action] = {}
        """For each depth, the action that last cut the search short. It is tried first the next time."""

    def best_action(self) -> Action:
        state = self._tactics.imagine(self._chance)
        candidates: list[Action] = list(self._tactics.candidates(state, self._seat))
        noise = {action: self._tactics.payoff_noise * self._chance.roll(100) / 100 for action in candidates}
        best = candidates[0]
        with suppress(_BudgetSpent):
            for turns in range(1, MAX_TURNS + 1) if len(candidates) > 1 else ():
                # The best so far goes first, so that a pass cut short can only improve on it.
                best_value, values = -inf, {}
                for action in candidates:
                    alpha = best_value - noise[action]
                    value = self._value_of(state, self._seat, action, turns, 0, alpha, inf)
                    values[action] = value + noise[action]
                    if value > alpha:
                        best, best_value = action, values[action]
                        if value == 1:
                            return best
                candidates.sort(key=lambda action: (action != best, -values[action]))
        return best

    def _value_of(
        self, state: Any, seat: int, action: Action, turns: int, depth: int, alpha: float, beta: float
    ) -> float:
        """Returns the action's value for the searching seat. Outside alpha to beta, it is only a bound."""
        if self._budget(self._tried) >= 1:
            raise _BudgetSpent
        self._tried += 1
        state = self._game.clone(state)
        self._game.apply(state, seat, action, self._chance, discard_event)
        waiting = self._game.to_act(state)
        if not waiting or not (turns := turns - (waiting[0] != seat)):
            return self._tactics.payoffs(state)[self._seat]
        seat, killer = waiting[0], self._killer_moves.get(depth)
        replies = sorted(self._tactics.candidates(state, seat), key=lambda reply: reply != killer)
        for reply in replies:
            value = self._value_of(state, seat, reply, turns, depth + 1, alpha, beta)
            if seat == self._seat:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                self._killer_moves[depth] = reply
                break
        return alpha if seat == self._seat else beta
