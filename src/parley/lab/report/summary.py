"""The result as JSON data. docs/interface.md describes it."""

from typing import Any

from parley.lab.run.figures import BOT, CUT_OFF, DRAWN, SCORE, SEAT, WINS, Key
from parley.lab.stats.analysis import Analysis


def summary_of(analysis: Analysis) -> dict[str, Any]:
    def total(key: Key) -> float:
        return round(analysis.samples[key].total, 9) if key in analysis.samples else 0.0

    def mean(key: Key) -> float | None:
        return analysis.samples[key].mean if key in analysis.samples else None

    seats, bots = [str(seat) for seat in range(analysis.variant.seats)], analysis.job.bots
    return {
        "game": analysis.job.game,
        "seats": analysis.variant.seats,
        "options": analysis.variant.options,
        "seed": analysis.job.seed,
        "games": analysis.games,
        "steps": analysis.steps,
        "draws": int(total(DRAWN)),
        "cut_off": int(total(CUT_OFF)),
        "wins_by_seat": [total((WINS, SEAT, seat)) for seat in seats],
        "wins_by_bot": {bot: total((WINS, BOT, bot)) for bot in bots},
        "mean_score_by_seat": [mean((SCORE, SEAT, seat)) for seat in seats],
        "mean_score_by_bot": {bot: mean((SCORE, BOT, bot)) for bot in bots},
    }
