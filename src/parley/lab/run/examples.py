"""Notes which games are worth looking at. Only their numbers are kept, since a seed plays a game again."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from parley.lab.run.figures import LENGTH, SPREAD, Figures

ExampleKind = Literal["typical", "longest", "lopsided"]


class Example(NamedTuple):
    number: int
    length: float
    steps: int
    spread: float


def _by_length(game: Example) -> tuple[float, ...]:
    return game.length, game.steps, -game.number


def _by_spread(game: Example) -> tuple[float, ...]:
    """Where scores only say who won, the quickest win is the most lopsided."""
    return game.spread, -game.length, -game.steps, -game.number


@dataclass
class Examples:
    """Whatever order the games come in, it ends with the same ones."""

    longest: Example | None = None
    lopsided: Example | None = None
    firsts: dict[tuple[float, float], Example] = field(default_factory=dict)
    """The first game of each length and spread. Spreads are rounded, so that there are only so many."""

    def add(self, number: int, steps: int, figures: Figures) -> None:
        if LENGTH in figures:
            self._consider(Example(number, figures[LENGTH][0], steps, figures[SPREAD][0]))

    def merge(self, other: "Examples") -> None:
        for game in filter(None, (other.longest, other.lopsided, *other.firsts.values())):
            self._consider(game)

    def _consider(self, game: Example) -> None:
        self.longest = max(self.longest or game, game, key=_by_length)
        self.lopsided = max(self.lopsided or game, game, key=_by_spread)
        shape = game.length, float(f"{game.spread:.2g}")
        self.firsts[shape] = min(self.firsts.get(shape, game), game)

    def chosen(self, usual_length: float, usual_spread: float) -> dict[ExampleKind, Example]:
        if self.longest is None or self.lopsided is None:
            return {}
        typical = min(
            self.firsts.values(),
            key=lambda game: (abs(game.length - usual_length), abs(game.spread - usual_spread), game.number),
        )
        return {"typical": typical, "longest": self.longest, "lopsided": self.lopsided}
