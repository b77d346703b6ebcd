"""A game as numbers, for reinforcement learning."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from parley.engine.parts import Observation

ViewT = TypeVar("ViewT")
LayoutT = TypeVar("LayoutT")


class Encoding(ABC, Generic[ViewT, LayoutT]):
    """Turns observations and actions into numbers. Sizes depend on the seats and options, never on chance."""

    def __init__(self, layout: LayoutT, seats: int) -> None:
        self.layout = layout
        self.seats = seats

    @abstractmethod
    def action_count(self) -> int: ...

    @abstractmethod
    def number(self, observation: Observation[ViewT, LayoutT], action: Any) -> int:
        """Numbers a legal action, below `action_count`. No two actions that are legal now share a number."""

    @abstractmethod
    def features(self, observation: Observation[ViewT, LayoutT]) -> Sequence[float]:
        """Returns numbers from -1 to 1, always equally many."""


def one_hot(chosen: object, among: Sequence[object]) -> list[float]:
    return [float(each == chosen) for each in among]


def scaled(value: float, usual_most: float) -> float:
    """Squeezes an amount with no fixed limit into the range of a feature."""
    return value / (abs(value) + max(usual_most, 1))
