"""Sources of chance. Rules ask one that is passed in, so a state never holds the future."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from parley.engine.errors import ParleyError

T = TypeVar("T")


class Chance(ABC):
    @abstractmethod
    def between(self, low: int, high: int) -> int:
        """Returns a uniformly random whole number from `low` to `high`, both included."""

    def roll(self, sides: int) -> int:
        return self.between(1, sides)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]


class RandomChance(Chance):
    """Draws from a seeded generator or, without a seed, from the operating system's secure source."""

    def __init__(self, seed: int | None = None) -> None:
        if seed is not None and type(seed) is not int:
            raise ParleyError("seed allows a whole number, or None.")
        self._source = random.SystemRandom() if seed is None else random.Random(seed)

    def between(self, low: int, high: int) -> int:
        # random() is the one method whose sequence Python promises to keep between versions.
        return low + int(self._source.random() * (high - low + 1))

    # These two give the same draws as the inherited methods. They save a call, which speeds up simulations.
    def roll(self, sides: int) -> int:
        return 1 + int(self._source.random() * sides)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._source.random() * len(choices))]

    def clone(self) -> "RandomChance":
        if isinstance(self._source, random.SystemRandom):
            return self
        clone = RandomChance(0)
        clone._source.setstate(self._source.getstate())
        return clone

    def __reduce__(self) -> tuple[object, ...]:
        """The operating system's source has no state to copy, so a copy opens that source afresh."""
        if isinstance(self._source, random.SystemRandom):
            return RandomChance, ()
        return RandomChance, (0,), {"_source": self._source}


class ScriptedChance(Chance):
    """Gives the listed outcomes in order, for replays and tests."""

    def __init__(self, outcomes: Iterable[int]) -> None:
        self._outcomes = iter(outcomes)

    def between(self, low: int, high: int) -> int:
        outcome = next(self._outcomes, None)
        if outcome is None:
            raise ParleyError("chance lists fewer outcomes than the rules draw.")
        if not low <= outcome <= high:
            raise ParleyError(f"chance allows {low} to {high} here, not {outcome}.")
        return outcome

    def require_spent(self) -> None:
        if next(self._outcomes, None) is not None:
            raise ParleyError("chance lists more outcomes than the rules draw.")


class RecordingChance(Chance):
    """Passes on another source's outcomes, and keeps a list of them."""

    def __init__(self, source: Chance) -> None:
        self._source = source
        self.outcomes: list[int] = []

    def between(self, low: int, high: int) -> int:
        outcome = self._source.between(low, high)
        self.outcomes.append(outcome)
        return outcome


class _EnumeratingChance(Chance):
    """Gives the listed outcomes and then the lowest ones, noting the highest that each could have been."""

    def __init__(self, outcomes: list[int]) -> None:
        self.outcomes = outcomes
        self.highest: list[int] = []

    def between(self, low: int, high: int) -> int:
        self.highest.append(high)
        if len(self.outcomes) < len(self.highest):
            self.outcomes.append(low)
        return self.outcomes[len(self.highest) - 1]


def every_outcome() -> Iterator[Chance]:
    """Yields a source for each way that an action's chance can fall. Try the action with each in turn."""
    outcomes: list[int] = []
    while True:
        yield (chance := _EnumeratingChance(outcomes))
        while outcomes and outcomes[-1] == chance.highest[len(outcomes) - 1]:
            outcomes.pop()
        if not outcomes:
            return
        outcomes[-1] += 1
