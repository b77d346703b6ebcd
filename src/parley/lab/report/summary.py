"""Gives the result as JSON data, which has no intervals. docs/interface.md describes it."""

from collections.abc import Sequence
from typing import Any

from parley.lab.run.figures import BOT, CUT_OFF, DRAWN, SCORE, SEAT, WINS, Key
from parley.lab.run.job import Job, Variant
from parley.lab.run.tally import Tally
from parley.lab.stats.analysis import samples
from parley.lab.stats.fairness import UNKNOWN, fairest_first, unfairness
from parley.lab.stats.probes import Probe


def probe_summaries(probes: Sequence[Probe]) -> dict[str, Any]:
    return {
        probe.kind: {
            "games": probe.games,
            "wins": round(probe.wins.value, 9),
            "fair_share": round(probe.fair_share, 9),
            "verdict": probe.verdict,
        }
        for probe in probes
    }


def fairest_label(variants: Sequence[Variant], tallies: Sequence[Tally]) -> str | None:
    """Returns `None` if nobody won a game in any variant."""
    gaps = [
        unfairness(samples(tally.figures), each.seats) for each, tally in zip(variants, tallies, strict=True)
    ]
    best = fairest_first(gaps)[0]
    return None if gaps[best] == UNKNOWN else variants[best].label


def summary_of(job: Job, variant: Variant, tally: Tally) -> dict[str, Any]:
    found = samples(tally.figures)

    def total(key: Key) -> float:
        return round(found[key].total, 9) if key in found else 0.0

    def mean(key: Key) -> float | None:
        return found[key].mean if key in found else None

    seats, bots = [str(seat) for seat in range(variant.seats)], job.bots
    return {
        "game": job.game,
        "seats": variant.seats,
        "options": variant.options,
        "seed": job.seed,
        "games": tally.games,
        "steps": tally.steps,
        "draws": int(total(DRAWN)),
        "cut_off": int(total(CUT_OFF)),
        "wins_by_seat": [total((WINS, SEAT, seat)) for seat in seats],
        "wins_by_bot": {bot: total((WINS, BOT, bot)) for bot in bots},
        "mean_score_by_seat": [mean((SCORE, SEAT, seat)) for seat in seats],
        "mean_score_by_bot": {bot: mean((SCORE, BOT, bot)) for bot in bots},
    }
