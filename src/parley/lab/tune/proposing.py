"""Proposes the points to try. Optuna's tree-structured Parzen estimator learns where the good ones are."""

from collections.abc import Iterator
from itertools import islice
from random import Random

import optuna

from parley.lab.tune.space import Point, Space, moved

FIRST_LOOK = 12
"""Once this many points are known, every other proposal is next to the best."""
MAX_REPEATS = 5
"""After this many proposals that were tried before or are not allowed, a random point is taken."""
RANDOM_TRIES = 1000
REFUSED_LOSS = 1e9


class Proposer:
    def __init__(self, space: Space, seed: int, trials: int) -> None:
        self._space, self._source = space, Random(seed)
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        # The constant liar keeps the points that are asked for together from being alike.
        sampler = optuna.samplers.TPESampler(seed=seed % 2**32, multivariate=True, constant_liar=True)
        self._study = optuna.create_study(sampler=sampler)
        self._waiting: dict[Point, list[optuna.Trial]] = {}
        self._losses: dict[Point, float] = {}
        self._proposed = 0
        everything = islice(space.points(), trials if space.size <= trials else 0)
        self._queue = sorted({space.nearest, *everything}, key=lambda point: (space.change(point), point))
        """A space that is small enough is tried in full, the smallest changes first."""

    def propose(self) -> Point | None:
        """Returns an allowed point that is new, or `None` if it finds none."""
        self._proposed += 1
        if not self._queue and len(self._losses) >= FIRST_LOOK and self._proposed % 2:
            self._queue += islice(self._untried_neighbours(), 1)
        for attempt in range(RANDOM_TRIES):
            if len(self._losses) + len(self._waiting) == self._space.size:
                break
            if self._queue or attempt >= MAX_REPEATS:
                point = self._queue.pop(0) if self._queue else self._space.random_point(self._source)
                if point in self._losses or point in self._waiting:
                    continue
                self._study.enqueue_trial({str(index): place for index, place in enumerate(point)})
            trial = self._study.ask()
            point = self._point_of(trial)
            is_new = point not in self._losses and point not in self._waiting
            self._waiting.setdefault(point, []).append(trial)
            if point in self._losses or not self._space.allows(point):
                self.learn(point, self._losses.get(point, REFUSED_LOSS))
            elif is_new:
                return point
        return None

    def _untried_neighbours(self) -> Iterator[Point]:
        """The estimator finds the right region, but is slow to try the best point's closest relatives."""
        best, space = min(self._losses, key=self._losses.__getitem__), self._space
        points = [moved(best, index, place) for index, place in enumerate(space.nearest)]
        points += [
            moved(best, index, place)
            for index, axis in enumerate(space.axes)
            for place in (best[index] - 1, best[index] + 1)
            if axis.is_ordered and 0 <= place < len(axis.values) and space.nearest[index] != best[index]
        ]
        return (point for point in points if point not in self._losses and point not in self._waiting)

    def _point_of(self, trial: optuna.Trial) -> Point:
        return tuple(
            trial.suggest_int(str(index), 0, len(axis.values) - 1)
            if axis.is_ordered
            else trial.suggest_categorical(str(index), range(len(axis.values)))
            for index, axis in enumerate(self._space.axes)
        )

    def learn(self, point: Point, loss: float) -> None:
        self._losses[point] = loss
        for trial in self._waiting.pop(point):
            self._study.tell(trial, loss)
