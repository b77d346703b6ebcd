"""Estimates the chances along a whole match, and narrows its largest swings down to single steps."""

from collections.abc import Sequence
from itertools import pairwise

from parley.engine.match import Match
from parley.review.estimates import Chances, Estimator

MOST_POINTS = 200
MOST_SAMPLES = 200
"""More for one point would not show on a chart."""
SWINGS_NARROWED = 16
MOST_ADDED_POINTS = 60

Chart = dict[int, Chances]
"""The chances by step."""


def swing(before: Sequence[float], after: Sequence[float]) -> float:
    """How much of the win changed hands."""
    return sum(abs(now - then) for then, now in zip(before, after, strict=True)) / 2


def largest_swings(chart: Chart) -> list[tuple[int, int]]:
    return sorted(pairwise(sorted(chart)), key=lambda span: -swing(chart[span[0]], chart[span[1]]))


def charted_steps(match: Match, viewer: int | None) -> list[int]:
    last = len(match.steps)
    steps = list(range(1, last))
    if viewer is not None:  # Another seat's sealed choice tells the viewer nothing.
        steps = [
            number
            for number, step in enumerate(match.steps[:-1], 1)
            if step.seat == viewer or step.chance or any(event.shows_secret for event in step.events)
        ]
    if len(steps) > MOST_POINTS:
        steps = [steps[point * len(steps) // MOST_POINTS] for point in range(MOST_POINTS)]
    return sorted({0, *steps, last})


def samples_per_point(match: Match, viewer: int | None) -> int:
    points = len(charted_steps(match, viewer))
    return max(2, min(MOST_SAMPLES, match.game.outlook.samples // max(points, 40)))


def draw_chart(estimator: Estimator, progress: float) -> Chart:
    """`progress` is how much of the review will be done afterwards."""
    match, chart = estimator.match, Chart()
    steps, numbers = charted_steps(match, estimator.viewer), range(samples_per_point(match, estimator.viewer))
    for done, step in enumerate(steps, 1):
        chart[step] = estimator.chances(step, numbers)
        # Early positions take longest, since more of the game lies ahead of them.
        estimator.effort.reach(0.9 * progress * (1 - (1 - done / len(steps)) ** 1.5))
    for _ in range(MOST_ADDED_POINTS if estimator.viewer is None else 0):
        wide = [(start, end) for start, end in largest_swings(chart)[:SWINGS_NARROWED] if end - start > 1]
        if not wide:
            break
        middle = sum(wide[0]) // 2
        chart[middle] = estimator.chances(middle, numbers)
    estimator.effort.reach(progress)
    return chart
