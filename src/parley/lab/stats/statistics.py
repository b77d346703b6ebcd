"""Computes means and their intervals. Each game is one observation, since its seats are not independent."""

from collections.abc import Mapping
from math import fsum, inf, prod, sqrt
from statistics import NormalDist

from msgspec import Struct

CONFIDENCE = 0.95


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low - 1e-9 <= value <= self.high + 1e-9


def _upper_probability(comparisons: float) -> float:
    """Widens an interval so that it holds across that many comparisons at once (Bonferroni's correction)."""
    return 1 - (1 - CONFIDENCE) / 2 / comparisons


def normal_quantile(comparisons: float = 1) -> float:
    return NormalDist().inv_cdf(_upper_probability(comparisons))


def student_quantile(games: int, comparisons: float = 1) -> float:
    """Returns Student's t for a mean over that many games. Fewer than three games give no interval."""
    if games < 3:
        return inf
    from scipy.special import stdtrit  # It is slow to load, and workers and servers never need it.

    return float(stdtrit(games - 1, _upper_probability(comparisons)))


def wilson(share: float, trials: float, comparisons: float = 1) -> Estimate:
    share, z = min(1, max(0, share)), normal_quantile(comparisons)
    middle = (share + z * z / 2 / trials) / (1 + z * z / trials)
    margin = z * sqrt(share * (1 - share) / trials + (z / 2 / trials) ** 2) / (1 + z * z / trials)
    return Estimate(share, max(0, middle - margin), min(1, middle + margin))


class Sample:
    """Holds one figure from many games. `counts` has the number of games for each (total, seats)."""

    def __init__(self, counts: Mapping[tuple[float, int], int]) -> None:
        self.counts = counts
        self.games = sum(counts.values())
        self.seats = sum(seats * games for (_, seats), games in counts.items())
        self.total = fsum(total * games for (total, _), games in counts.items())
        self.mean = self.total / self.seats
        squares = fsum((total - self.mean * seats) ** 2 * games for (total, seats), games in counts.items())
        self.variance = squares / self.seats**2 * self.games / max(1, self.games - 1)
        """This is the variance of the mean."""

    def estimate(self, comparisons: float = 1) -> Estimate:
        quantile = student_quantile(self.games, comparisons)
        margin = inf if quantile == inf else quantile * sqrt(self.variance)
        return Estimate(self.mean, self.mean - margin, self.mean + margin)

    def differs_from(self, expected: float, usual_variance: float, comparisons: float) -> bool:
        """`usual_variance` is that of one seat's figure in general. A few games may happen to show less."""
        variance = max(self.variance, usual_variance / self.seats)
        return abs(self.mean - expected) > student_quantile(self.games, comparisons) * sqrt(variance) + 1e-9

    def share(self, comparisons: float = 1) -> Estimate:
        """Returns Wilson's interval, for as many independent trials as would vary this much."""
        return wilson(self.mean, self._trials(), comparisons)

    def _trials(self) -> float:
        """A few games may happen to vary little, so they never count for more than their seats."""
        spread = self.mean * (1 - self.mean)
        return min(self.seats, spread / self.variance) if min(spread, self.variance) > 1e-18 else self.games

    def share_differs_from(self, expected: float, comparisons: float) -> bool:
        """Makes the exact binomial test, since the usual approximation cries wolf over a few games."""
        from scipy.special import betainc

        trials = self._trials()
        hits, expected = min(1, max(0, self.mean)) * trials, min(1, max(0, expected))
        if self.mean < expected:
            hits, expected = trials - hits, 1 - expected
        tail = betainc(hits, trials - hits + 1, expected) if hits else 1
        return bool(tail < 1 - _upper_probability(comparisons))

    def histogram(self) -> dict[float, int]:
        """Counts the games by value. This suits only a figure that each game has once."""
        return {total: games for (total, _), games in sorted(self.counts.items())}


def percentile(histogram: Mapping[float, int], part: float) -> float:
    left = part * sum(histogram.values())
    for value in sorted(histogram):
        left -= histogram[value]
        if left <= 0:
            return value
    return max(histogram)


def difference(first: Sample, second: Sample, gaps: Sample | None, comparisons: float = 1) -> Estimate:
    """Estimates the second mean minus the first.

    `gaps` holds the differences game by game. It is used if it covers every game, since luck then cancels.
    """
    paired = gaps is not None and first.games == second.games == gaps.games
    variance = gaps.variance if gaps and paired else first.variance + second.variance
    quantile = student_quantile(min(first.games, second.games), comparisons)
    gap, margin = second.mean - first.mean, inf if quantile == inf else quantile * sqrt(variance)
    # A few games may all happen to move the same way, and then they show no variance. So the gap must also
    # stand out from the variance that the games would have if the gap itself were noise.
    sizes = first.games, second.games
    scatter = sum(each.variance * each.games * (each.games - 1) for each in (first, second))
    if_noise = scatter / prod(sizes) + gap**2 / sum(sizes)
    if paired:
        if_noise = min(if_noise, variance + gap**2 / first.games)
    margin = max(margin, normal_quantile(comparisons) * sqrt(if_noise))
    return Estimate(gap, gap - margin, gap + margin)
