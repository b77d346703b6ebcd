"""Counts the games' results. All counts are whole numbers, so they do not depend on the batching."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from parley.lab.run.examples import Examples
from parley.lab.run.figures import Figures, Key, to_four_digits
from parley.lab.run.playing import PlayedGame


@dataclass
class Tally:
    games: int = 0
    steps: int = 0
    figures: Counter[tuple[Key, tuple[float, int]]] = field(default_factory=Counter)
    gaps: Counter[tuple[Key, tuple[float, int]]] = field(default_factory=Counter)
    """Each figure minus the first variant's figure for the same seed."""
    scores: Counter[int] = field(default_factory=Counter)
    members: Counter[tuple[str, str, int, str, float, int]] = field(default_factory=Counter)
    """For each trait and group: the seat and the bot that fell into it, with their share and score."""
    moves: Counter[str] = field(default_factory=Counter)
    kinds_chosen: Counter[str] = field(default_factory=Counter)
    heat: Counter[tuple[str, str]] = field(default_factory=Counter)
    examples: Examples = field(default_factory=Examples)

    def add(
        self, number: int, played: PlayedGame, bots: Sequence[str], figures: Figures, baseline: Figures | None
    ) -> None:
        self.games += 1
        self.steps += played.steps
        self.figures.update(figures.items())
        if played.watcher:
            result = played.result
            self.examples.add(number, played.steps, figures)
            self.scores.update(result.scores if result else ())
            for seat, outcome in (
                enumerate(zip(result.shares(), result.scores, strict=True)) if result else ()
            ):
                for group in played.watcher.study.traits(seat).items():
                    self.members[(*group, seat, bots[seat], *outcome)] += 1
            self.moves.update(played.watcher.moves)
            self.kinds_chosen.update(played.watcher.kinds_chosen)
            self.heat.update(played.watcher.study.heat)
        for key, (total, seats) in figures.items() if baseline else ():
            if baseline and key in baseline and baseline[key][1] == seats:
                self.gaps[key, (to_four_digits(total - baseline[key][0]), seats)] += 1

    def merge(self, later: "Tally") -> None:
        self.games += later.games
        self.steps += later.steps
        self.figures.update(later.figures)
        self.gaps.update(later.gaps)
        self.scores.update(later.scores)
        self.members.update(later.members)
        self.moves.update(later.moves)
        self.kinds_chosen.update(later.kinds_chosen)
        self.heat.update(later.heat)
        self.examples.merge(later.examples)
