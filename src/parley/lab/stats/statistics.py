"""Means and their intervals. A game is the unit of chance: its seats are not independent of each other."""

from collections.abc import Mapping
from math import fsum, inf, sqrt
from statistics import NormalDist

from msgspec import Struct

CONFIDENCE = 0.95


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low - 1e-9 <= value <= self.high + 1e-9


def _upper_probability(looks: int) -> float:
    """Widens an interval so that it holds across that many comparisons at once (Bonferroni's correction)."""
    return 1 - (1 - CONFIDENCE) / 2 / looks


def normal_quantile(looks: int = 1) -> float:
    return NormalDist().inv_cdf(_upper_probability(looks))


def student_quantile(games: int, looks: int = 1) -> float:
    """Returns Student's t for a mean over that many games. Fewer than three games give no interval."""
    if games < 3:
        return inf
    from scipy.special import stdtrit  # It is slow to load, and workers and servers never need it.

    return float(stdtrit(games - 1, _upper_probability(looks)))


class Sample:
    """How many games gave each total, over how many seats."""

    def __init__(self, counts: Mapping[tuple[float, int], int]) -> None:
        self.counts = counts
        self.games = sum(counts.values())
        self.seats = sum(seats * games for (_, seats), games in counts.items())
        self.total = fsum(total * games for (total, _), games in counts.items())
        self.mean = self.total / self.seats
        squares = fsum((total - self.mean * seats) ** 2 * games for (total, seats), games in counts.items())
        self.variance = squares / self.seats**2 * self.games / max(1, self.games - 1)
        """Of the mean."""

    def estimate(self, looks: int = 1) -> Estimate:
        quantile = student_quantile(self.games, looks)
        reach = inf if quantile == inf else quantile * sqrt(self.variance)
        return Estimate(self.mean, self.mean - reach, self.mean + reach)

    def share(self, looks: int = 1) -> Estimate:
        """Wilson's interval, for as many independent trials as would vary this much."""
        mean, z = min(1, max(0, self.mean)), normal_quantile(looks)
        trials = mean * (1 - mean) / self.variance if self.variance > 1e-18 else self.games
        middle = (mean + z * z / 2 / trials) / (1 + z * z / trials)
        reach = z * sqrt(mean * (1 - mean) / trials + (z / 2 / trials) ** 2) / (1 + z * z / trials)
        return Estimate(mean, max(0, middle - reach), min(1, middle + reach))

    def histogram(self) -> dict[float, int]:
        """For a figure that a game has one of."""
        return {total: games for (total, _), games in sorted(self.counts.items())}


def percentile(histogram: Mapping[float, int], part: float) -> float:
    left = part * sum(histogram.values())
    for value in sorted(histogram):
        left -= histogram[value]
        if left <= 0:
            return value
    return max(histogram)


def difference(first: Sample, second: Sample, gaps: Sample | None, looks: int = 1) -> Estimate:
    """Second less first. Game by game, where both had the figure in all the same games: luck then cancels."""
    paired = gaps is not None and first.games == second.games == gaps.games
    variance = gaps.variance if gaps and paired else first.variance + second.variance
    quantile = student_quantile(min(first.games, second.games), looks)
    gap, reach = second.mean - first.mean, inf if quantile == inf else quantile * sqrt(variance)
    return Estimate(gap, gap - reach, gap + reach)
