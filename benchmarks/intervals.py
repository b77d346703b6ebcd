"""Words the result of many games."""

from collections import Counter

from parley.lab.stats.statistics import Sample


def as_share(scores: Counter[float]) -> str:
    """Takes the number of games with each score from 0 to 1, and returns the mean with its 95% interval."""
    share = Sample({(score, 1): games for score, games in scores.items()}).share()
    return f"{share.value:.1%} ({share.low:.1%} to {share.high:.1%})"
