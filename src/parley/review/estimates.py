"""Estimates each seat's chances in the positions of one match."""

from bisect import bisect_right, insort
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Any

from parley.engine.chance import Chance, RandomChance
from parley.engine.match import Match
from parley.engine.outlook import ONLOOKER, Outlook, final_chances
from parley.engine.parts import Action, Observation, discard_event
from parley.engine.tactics import Tactics
from parley.review.effort import Effort

Chances = list[float]
Move = tuple[int, Action]

SEEDS_APART = 2**32
UPSET = 0.01
"""This much of the win is spread evenly until the game is over, since anyone may yet go wrong."""


def mean_of(samples: Sequence[Sequence[float]]) -> Chances:
    return [fmean(column) for column in zip(*samples, strict=True)]


class Estimator:
    """With a `viewer`, which is a seat or the `ONLOOKER`, it uses only what that viewer knew at the time.

    Without one it sees every secret. Its samples are numbered, and equal numbers meet the same dice, so that
    the difference between two estimates is far less noisy than either.
    """

    def __init__(self, match: Match, viewer: int | None, effort: Effort) -> None:
        self.match, self.game, self.viewer, self.effort = match, match.game, viewer, effort
        self._positions, self._steps = {0: match.rewound(0)}, [0]

    def position(self, step: int) -> Match:
        """Returns the match after that many steps. It must not be changed."""
        if step not in self._positions:
            nearest = self._steps[bisect_right(self._steps, step) - 1]
            self._positions[step] = position = self._positions[nearest].clone()
            for played in self.match.steps[nearest:step]:
                position.play_recorded(played)
            insort(self._steps, step)
        return self._positions[step]

    def outlook(self, step: int, seat: int | None = None) -> Outlook[Any]:
        position = self.position(step)
        if seat is None:
            seat = position.to_act[0] if self.viewer is None else self.viewer
        if seat == ONLOOKER:
            seen = Observation(ONLOOKER, position.view(None), position.layout, (), seats=position.seats)
        else:
            seen = position.observe(seat)
        return self.game.outlook(self.game, self.game.tactics or Tactics, seen)

    def chances(
        self, step: int, numbers: range, move: Move | None = None, horizon_of: int | None = None
    ) -> Chances:
        """Estimates a position, or what a move from it would bring before its dice are thrown.

        Some games look only a few turns ahead. `horizon_of` names the position that those count from.
        """
        position = self.position(step)
        if result := position.result:
            return final_chances(result)
        if self.viewer is None:
            outlook = self.outlook(step if horizon_of is None else horizon_of)
            samples = self._samples(outlook, lambda _: self.game.clone(position.state), move, numbers)
        else:
            outlook = self.outlook(step)
            samples = self._samples(outlook, outlook.imagine, move, numbers)
        return [(1 - UPSET) * each + UPSET / position.seats for each in mean_of(list(samples))]

    def as_known(self, step: int, seat: int, action: Action | None, numbers: range) -> list[Sequence[float]]:
        """Returns samples of what the action would bring, going only by what its seat knew."""
        outlook = self.outlook(step, seat)
        return list(self._samples(outlook, outlook.imagine, (seat, action) if action else None, numbers))

    def _samples(
        self, outlook: Outlook[Any], start: Callable[[Chance], Any], move: Move | None, numbers: range
    ) -> Iterator[Sequence[float]]:
        for number in numbers:
            dice, bot_chance, guesses = (RandomChance(number + SEEDS_APART * each) for each in range(3))
            state = start(guesses)
            if move:
                self.game.check(state, *move)
                self.game.apply(state, *move, dice, discard_event)
            result = self.game.result(state)
            yield final_chances(result) if result else outlook.sample(state, dice, bot_chance)
            if self.effort.is_late:
                return
