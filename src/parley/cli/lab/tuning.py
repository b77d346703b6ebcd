"""Carries out `parley tune`, from its flags to its files."""

import json
import sys
from collections.abc import Sequence
from math import inf

from parley.cli.lab.experiment import Experiment
from parley.cli.lab.flags import LabFlags
from parley.cli.lab.output import INTERRUPTED, keeping_rows, workers_for, write_page
from parley.cli.lab.progress import progress_bar
from parley.engine.errors import ParleyError
from parley.engine.registry import find_game
from parley.lab.report import tuning as words
from parley.lab.tune.goals import read_goals
from parley.lab.tune.space import Space
from parley.lab.tune.tuner import USUAL_GAMES, USUAL_MINUTES, Plan, Tuner, Tuning, usual_trials

MAX_MINUTES = 100_000
MAX_TRIALS = 100_000


def tune(
    flags: LabFlags, varied: Sequence[str], goals: Sequence[str], trials: int | None, minutes: float | None
) -> int:
    """Returns the exit status."""
    if minutes is not None and not 0 < minutes <= MAX_MINUTES:
        raise ParleyError(f"minutes allows a number above 0 and up to {MAX_MINUTES:,}, not {minutes:g}.")
    game = find_game(flags.game)
    job = Experiment(flags).job(game, [[]])
    space = Space(game, job.variants[0], varied)
    plan = Plan(
        space=space,
        goals=read_goals(goals),
        bots=job.bots,
        seed=flags.seed,
        games=flags.games or USUAL_GAMES,
        trials=trials or (MAX_TRIALS if minutes else usual_trials(space)),
        seconds=60 * (minutes or (inf if trials else USUAL_MINUTES)),
        with_rows=job.with_rows,
    )
    with keeping_rows(flags) as keep, workers_for(flags, plan.games) as workers, progress_bar() as show:
        tuning = Tuner(
            plan,
            workers,
            on_progress=lambda now: show(now.stage, now.done, f"{now.tried:,} tried"),
            on_confirming_batch=lambda batch: keep(batch.rows),
        ).tune()
    if tuning is None or tuning.was_stopped:
        print(f"Stopped after {tuning.tried if tuning else 0:,} candidates.", file=sys.stderr)
    if tuning is None:
        return INTERRUPTED
    _report(flags, tuning)
    return INTERRUPTED if tuning.was_stopped else 0


def _report(flags: LabFlags, tuning: Tuning) -> None:
    if flags.report:
        from parley.lab.report import page

        write_page(flags, page.render(page.chapter_on_tuning(tuning), sys.argv[1:]))
    if flags.as_json:
        print(json.dumps(words.summary(tuning)))
    else:
        from parley.lab.report.terminal import print_tuning

        print_tuning(tuning)
