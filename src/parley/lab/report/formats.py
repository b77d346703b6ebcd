"""Formats figures and jobs, in the same way for a terminal as for a page."""

import json
import shlex
from collections.abc import Sequence
from math import isfinite
from urllib.parse import urlencode

from parley.engine.registry import find_game
from parley.engine.wording import counted, listing
from parley.lab.run.job import Variant
from parley.lab.stats.analysis import Analysis
from parley.lab.stats.statistics import Estimate
from parley.tables.changes import changes_from_written

USUAL_SERVER = "http://localhost:8642"


def number(value: float, is_share: bool = False) -> str:
    if is_share:
        return f"{value:.1%}"
    digits = 0 if abs(value) >= 1000 or round(float(value), 9).is_integer() else 1 if abs(value) >= 10 else 2
    return f"{value:,.{digits}f}"


def interval(estimate: Estimate, is_share: bool = False) -> str:
    if not isfinite(estimate.low):
        return "too few games"
    return f"{number(estimate.low, is_share).removesuffix('%')} to {number(estimate.high, is_share)}"


def with_interval(estimate: Estimate, is_share: bool = False) -> str:
    return f"{number(estimate.value, is_share)} ({interval(estimate, is_share)})"


def games(count: int) -> str:
    return counted(count, "game").replace(str(count), f"{count:,}")


def duration(seconds: float, is_short: bool = False) -> str:
    unit, short, amount = ("minute", "min", seconds / 60) if seconds >= 90 else ("second", "s", seconds)
    figure = f"{amount:,.0f}" if amount >= 10 else f"{amount:.1f}".removesuffix(".0")
    return f"{figure} {short if is_short else unit if figure == '1' else f'{unit}s'}"


def setting(analysis: Analysis) -> str:
    """Says in one line what was played."""
    job, seats = analysis.job, {variant.seats for variant in analysis.job.variants}
    played = games(analysis.games)
    if analysis.games < job.games:
        played = f"Stopped early, after {analysis.games:,} of {games(job.games)}"
    return ", ".join(
        [
            played + (" of each variant" if len(job.variants) > 1 else ""),
            *([f"{analysis.variant.seats} seats"] if len(seats) == 1 else []),
            f"{listing(dict.fromkeys(job.bots))} bots",
            *([analysis.variant.label] if len(job.variants) == 1 else []),
            f"seed {job.seed}",
        ]
    )


def rules_played(analyses: Sequence[Analysis]) -> list[str]:
    """Says how the variants differ from the game as written, in the words of the lobby and the rulebook."""
    game = find_game(analyses[0].job.game)
    changes = [changes_from_written(game, each.variant.options, secrets=True) for each in analyses]
    shared = [change for change in changes[0] if all(change in each for each in changes)]
    told = [("In every variant" if analyses[1:] else "From the game as written", shared)]
    if len(analyses) == 2:  # A sweep's headings already say what differs.
        own = ([change for change in each if change not in shared] for each in changes)
        told += zip((f"Only in {each.variant.label}" for each in analyses), own, strict=True)
    return [f"{heading}: {'. '.join(each)}." for heading, each in told if each]


def table_address(game: str, variant: Variant) -> str:
    """Returns the address at which a server on this computer opens a live table with the variant."""
    query = {"game": game, "seats": variant.seats, "options": json.dumps(variant.options)}
    return f"{USUAL_SERVER}/variant?{urlencode(query)}"


def command_line(arguments: Sequence[str]) -> str:
    return shlex.join(["parley", *arguments])
