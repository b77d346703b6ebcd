"""Judges each kind of move by how a bot fares without it."""

from collections.abc import Sequence
from math import fsum
from typing import Literal

from msgspec import Struct

from parley.lab.run.abstaining import PREFIX
from parley.lab.run.figures import BOT, SCORE, WINS
from parley.lab.run.job import Variant
from parley.lab.run.tally import Tally
from parley.lab.stats.analysis import samples
from parley.lab.stats.breakdowns import PROBES_SHARE
from parley.lab.stats.statistics import Estimate


class Probe(Struct, frozen=True):
    kind: str
    games: int
    wins: Estimate
    fair_share: float
    score: float
    others_score: float
    verdict: Literal["pays", "costs", "unclear"]
    """Whether making such moves pays or costs, as far as these games can tell."""


def probes_from(variants: Sequence[Variant], tallies: Sequence[Tally]) -> list[Probe]:
    found = []
    for variant, tally in zip(variants, tallies, strict=True):
        figures, (name, other, *_) = samples(tally.figures), variant.bots
        if (WINS, BOT, name) not in figures:
            continue
        wins = figures[WINS, BOT, name]
        fair = fsum((wins.total, figures[WINS, BOT, other].total)) / wins.games / variant.seats
        is_clear = wins.share_differs_from(fair, len(variants) / PROBES_SHARE)
        found.append(
            Probe(
                name.removeprefix(PREFIX),
                tally.games,
                wins.share(),
                fair,
                figures[SCORE, BOT, name].mean,
                figures[SCORE, BOT, other].mean,
                "unclear" if not is_clear else "pays" if wins.mean < fair else "costs",
            )
        )
    return found
