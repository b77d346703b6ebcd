"""The course of a review: the chart, then its turning points, then each seat's costliest choice."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from parley.engine.errors import ParleyError
from parley.engine.match import Match, resume
from parley.engine.outlook import ONLOOKER
from parley.engine.record import Record
from parley.engine.secrecy import gives_history, imagines
from parley.engine.wording import one_line, seat_names
from parley.review.chart import Chart, draw_chart, largest_swings, samples_per_point, swing
from parley.review.effort import Effort
from parley.review.estimates import Chances, Estimator
from parley.review.judging import Judge
from parley.review.moments import Moment, Narrator

MAX_STEPS = 5000
MOMENTS = 3
MOST_SWINGS_CHECKED = 16
CHOICES_CHECKED = 12
"""This many choices are put to the hard bot, shared among the seats."""
LEAST_SWING = 0.005
CHART_DONE, MOMENTS_DONE = 0.55, 0.75


class Point(Struct, frozen=True):
    step: int
    by_seat: list[float]


class Review(Struct, frozen=True):
    chances: list[Point]
    moments: list[Moment]
    """The one that mattered most comes first."""
    mistakes: list[Moment]
    """Each seat's costliest choice, if one was found."""
    keeps_secrets: bool
    """Whether it goes only by what the table saw, and by what `seat` knew."""
    seat: int | None


def viewer_of(match: Match, seat: int | None) -> int | None:
    """Returns whose knowledge the review may use, or `None` for everyone's."""
    game = match.game
    if not (imagines(game) or gives_history(game, match.seats, match.options)):
        raise ParleyError(f"{game.about.title} cannot be reviewed, since the hard bot cannot play it.")
    if seat is not None and not 0 <= seat < match.seats:
        raise ParleyError(f"--seat allows 0 to {match.seats - 1}, not {seat}.")
    if not game.about.secrets_outlast_game:
        return None
    if seat is None and not game.outlook.serves_onlookers:
        raise ParleyError(
            f"{game.about.title} keeps its secrets, so it is reviewed for one seat at a time. Give --seat.",
            on_screen=f"{game.about.title} keeps its secrets, so only its players have a review.",
        )
    return ONLOOKER if seat is None else seat


def review_record(record: Record, seat: int | None = None, effort: Effort | None = None) -> Review:
    """The same record gives the same review, unless it runs late. `seat` counts only if secrets stay."""
    if len(record.steps) > MAX_STEPS:
        raise ParleyError(f"A review takes a game of up to {MAX_STEPS:,} moves, not {len(record.steps):,}.")
    match, effort = resume(record), effort or Effort()
    viewer = viewer_of(match, seat)
    estimator, samples = Estimator(match, viewer, effort), samples_per_point(match, viewer)
    chart = draw_chart(estimator, CHART_DONE)
    judge = Judge(estimator, range(samples, 3 * samples))
    narrator = Narrator(
        estimator, judge, [one_line(name) for name in record.names or seat_names(match.seats)]
    )
    suspects = _suspects(chart, judge, match.seats)
    # Where secrets are kept, the last step only shows the scores that had been guessed at.
    unveiling = len(match.steps) if viewer is not None and match.result else None
    moments = _turning_points(chart, unveiling, judge, narrator, effort)
    mistakes = list(_mistakes(suspects, judge, narrator, effort))
    effort.reach(1)
    points = [Point(step, [round(each, 4) for each in chart[step]]) for step in sorted(chart)]
    return Review(points, moments, mistakes, viewer is not None, None if viewer is None else seat)


def _turning_points(
    chart: Chart, skipped: int | None, judge: Judge, narrator: Narrator, effort: Effort
) -> list[Moment]:
    """It also corrects the chart, so that the two give the same figures."""
    changes: dict[int, tuple[Chances, Chances]] = {}
    ranked: list[int] = []
    swings = [(start, end) for start, end in largest_swings(chart) if end != skipped]
    for start, end in swings[:MOST_SWINGS_CHECKED]:
        if len(ranked) == MOMENTS and swing(chart[start], chart[end]) < swing(*changes[ranked[-1]]):
            break  # No swing that is left looks as large as those that have held up.
        changes[end] = judge.change(end)
        ranked = sorted(changes, key=lambda step: -swing(*changes[step]))[:MOMENTS]
        effort.reach(
            CHART_DONE + (MOMENTS_DONE - CHART_DONE) * len(changes) / (MOST_SWINGS_CHECKED + MOMENTS)
        )
    ranked = [step for step in ranked if swing(*changes[step]) >= LEAST_SWING]
    for step in reversed(ranked):
        chart[step - 1], chart[step] = changes[step]
    moments = [narrator.turning_point(step, chart[step - 1], chart[step]) for step in ranked]
    effort.reach(MOMENTS_DONE)
    return moments


def _suspects(chart: Chart, judge: Judge, seats: int) -> dict[int, list[int]]:
    """Returns, by seat, the choices after which its own chance fell furthest."""
    falls: dict[int, list[tuple[float, int]]] = {}
    for start, end in pairwise(sorted(chart)):
        if (seat := judge.chooser(end)) is not None and (change := chart[end][seat] - chart[start][seat]) < 0:
            falls.setdefault(seat, []).append((change, end))
    each = max(1, CHOICES_CHECKED // seats)
    return {seat: [step for _, step in sorted(falls[seat])[:each]] for seat in sorted(falls)}


def _mistakes(
    suspects: dict[int, list[int]], judge: Judge, narrator: Narrator, effort: Effort
) -> Iterator[Moment]:
    checked, total = 0, sum(map(len, suspects.values()))
    for seat, steps in suspects.items():
        found = []
        for step in steps:
            if (advice := judge.advice(step)) and advice.is_better:
                found.append((advice.chance - advice.chance_as_played, step, advice))
            checked += 1
            effort.reach(MOMENTS_DONE + (1 - MOMENTS_DONE) * checked / (total + 1))
        if found:
            _, step, advice = max(found)
            yield narrator.mistake(step, seat, advice)
