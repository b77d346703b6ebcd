"""Counts of what games gave. Whole numbers only, so that how games are split up cannot change a result."""

from collections import Counter
from dataclasses import dataclass, field

from parley.lab.run.figures import Figures, Key, coarse
from parley.lab.run.playing import Playing


@dataclass
class Tally:
    games: int = 0
    steps: int = 0
    figures: Counter[tuple[Key, tuple[float, int]]] = field(default_factory=Counter)
    gaps: Counter[tuple[Key, tuple[float, int]]] = field(default_factory=Counter)
    """Each figure less the first variant's in the same game."""
    scores: Counter[int] = field(default_factory=Counter)
    moves: Counter[str] = field(default_factory=Counter)
    heat: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, playing: Playing, figures: Figures, baseline: Figures | None) -> None:
        self.games += 1
        self.steps += playing.steps
        self.figures.update(figures.items())
        if playing.watcher:
            self.scores.update(playing.result.scores if playing.result else ())
            self.moves.update(playing.watcher.moves)
            self.heat.update(playing.watcher.study.heat)
        for key, (total, seats) in figures.items() if baseline else ():
            if baseline and key in baseline and baseline[key][1] == seats:
                self.gaps[key, (coarse(total - baseline[key][0]), seats)] += 1

    def merge(self, later: "Tally") -> None:
        self.games += later.games
        self.steps += later.steps
        self.figures.update(later.figures)
        self.gaps.update(later.gaps)
        self.scores.update(later.scores)
        self.moves.update(later.moves)
        self.heat.update(later.heat)
