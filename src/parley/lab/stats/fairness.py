"""Measures how far the seats and the places in turn order are from sharing the wins evenly."""

from collections.abc import Mapping, Sequence
from math import fsum

from parley.lab.run.figures import SEAT, TURN_ORDER, WINS, Key
from parley.lab.stats.statistics import Estimate, Sample, wilson

UNKNOWN = Estimate(1, 0, 1)


def shares_of_wins(samples: Mapping[Key, Sample]) -> list[Estimate]:
    """Returns each seat's and each place's share of the games that somebody won."""
    groups = {key: each for key, each in samples.items() if key[0] == WINS and key[1] in (SEAT, TURN_ORDER)}
    won = fsum(each.total for key, each in groups.items() if key[1] == SEAT)
    if won < 0.5:
        return []
    finished = groups[WINS, SEAT, "0"].games
    # A place that several seats share, or that only some games have, is scaled to one seat in every game.
    return [wilson(each.mean * finished / won, won) for each in groups.values()]


def unfairness(samples: Mapping[Key, Sample], seats: int) -> Estimate:
    """Returns the largest gap between any share of the wins and an equal share."""
    return largest_gap(shares_of_wins(samples), 1 / seats)


def largest_gap(shares: Sequence[Estimate], fair: float) -> Estimate:
    if not shares:
        return UNKNOWN
    return Estimate(
        max(abs(each.value - fair) for each in shares),
        max(max(0, each.low - fair, fair - each.high) for each in shares),
        max(max(each.high - fair, fair - each.low) for each in shares),
    )


def fairest_first(gaps: Sequence[Estimate]) -> list[int]:
    return sorted(range(len(gaps)), key=lambda place: round(gaps[place].value, 9))
