"""Works out where the marks of a chart go. Positions are percentages, which the page's styles place."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil, floor, isfinite, log10

from msgspec import Struct

from parley.lab.report.formats import number
from parley.lab.run.figures import SCORE
from parley.lab.stats.analysis import Heat
from parley.lab.stats.comparison import Line, Section
from parley.lab.stats.statistics import Estimate

MAX_BARS = 30
MAX_TICKS = 10
MAX_TRENDS = 8
SHADES = 6


class Scale(Struct, frozen=True):
    low: float
    high: float

    def at(self, value: float) -> float:
        return round(100 * (min(self.high, max(self.low, value)) - self.low) / (self.high - self.low), 2)


class Bar(Struct, frozen=True):
    label: str
    tick: str
    share: float
    height: float


def _round_step(least: float) -> float:
    """Rounds up to the next of 1, 2, 5, 10, 20 and so on."""
    power = 10.0 ** floor(log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)


def scale_of(estimates: Iterable[Estimate], from_zero: bool = True) -> Scale:
    ends = [end for each in estimates for end in (each.low, each.value, each.high) if isfinite(end)]
    low, high = min([*ends, 0] if from_zero else ends), max(ends)
    step = _round_step((high - low) / 5 or 1)
    return Scale(floor(low / step) * step, max(ceil(high / step), floor(low / step) + 1) * step)


def bars(histogram: Mapping[float, int]) -> list[Bar]:
    width = max(1, int(_round_step((max(histogram) - min(histogram) + 1) / MAX_BARS)))
    bins: Counter[int] = Counter()
    for value, count in histogram.items():
        bins[floor(value / width)] += count
    places = range(min(bins), max(bins) + 1)
    every = _round_step(max(1, len(places) / 7))
    return [
        Bar(
            number(place * width) + (f" to {number((place + 1) * width - 1)}" if width > 1 else ""),
            number(place * width) if place % every == 0 else "",
            bins[place] / bins.total(),
            round(100 * bins[place] / max(bins.values()), 1),
        )
        for place in places
    ]


def shade(heat: Heat, cell: str) -> int:
    """Returns 0 for an unused cell. The other shades evenly divide the range up to the busiest cell."""
    return ceil(SHADES * (heat.per_game[cell] / (max(heat.per_game.values()) or 1)))


def spaced(estimates: Sequence[Estimate | None]) -> list[tuple[float, Estimate]]:
    """Spaces the estimates evenly from left to right."""
    return [
        (round(100 * (place + 0.5) / len(estimates), 2), each) for place, each in enumerate(estimates) if each
    ]


def ticks(labels: Sequence[str]) -> list[str]:
    """Labels an axis with as many of a sweep's values as fit."""
    every = ceil(len(labels) / MAX_TICKS)
    return [
        label.rpartition("=")[2].strip() if place % every == 0 else "" for place, label in enumerate(labels)
    ]


def trends(sections: Sequence[Section]) -> list[tuple[str, Line]]:
    """Returns the lines that change most clearly, with their titles."""
    titled = [
        (section.subject(line), line) for section in sections for line in section.lines if line.strength
    ]
    return sorted(titled, key=lambda each: (each[1].key[0] == SCORE, -each[1].strength))[:MAX_TRENDS]
