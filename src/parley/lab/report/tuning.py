"""Puts the tuner's result into sentences, and into JSON data."""

import json
from math import isfinite
from typing import Any

from parley.engine.content.custom import CONTENT
from parley.engine.wording import counted, listing
from parley.lab.report.findings import Finding
from parley.lab.report.formats import games, number, table_address, with_interval
from parley.lab.run.figures import SEAT, TURN_ORDER, WINS
from parley.lab.run.settings import settings_for
from parley.lab.stats.analysis import samples, seat_label
from parley.lab.stats.comparison import uncapitalised
from parley.lab.tune.goals import Reading
from parley.lab.tune.space import UNCHANGED
from parley.lab.tune.tuner import Finalist, Tuning

VERDICTS = {"met": "met", "unsure": "met, unsure", "missed": "missed"}


def setting(tuning: Tuning) -> str:
    plan, played = tuning.plan, games(tuning.best.tally.games)
    return ", ".join(
        [
            f"{counted(tuning.tried, 'candidate')} tried",
            f"the best confirmed in {played} on fresh seeds" if tuning.is_confirmed else "none confirmed",
            f"{tuning.best.variant.seats} seats",
            f"{listing(dict.fromkeys(plan.bots))} bots",
            f"seed {plan.seed}",
        ]
    )


def target(reading: Reading) -> str:
    low, high = (
        number(end, reading.is_share) if isfinite(end) else "" for end in (reading.low, reading.high)
    )
    return f"{low} to {high}" if low and high else f"at least {low}" if low else f"at most {high}"


def _told(readings: list[Reading]) -> str:
    return listing(
        f"“{uncapitalised(each.title)}” is {with_interval(each.estimate, each.is_share)} "
        f"and should be {target(each)}"
        for each in readings
    )


def _verdict(tuning: Tuning) -> Finding:
    best = tuning.best
    name = "the unchanged game" if best.variant.label == UNCHANGED else best.variant.label
    doubts = _told([reading for reading in best.readings if reading.verdict == best.verdict])
    if not tuning.is_confirmed:
        return Finding(
            "noise", f"The best so far is {name}. It is not confirmed, and may only have been lucky."
        )
    if best.verdict == "missed":
        is_clear = any(
            each.estimate.low > each.high or each.estimate.high < each.low for each in best.readings
        )
        more = "games" if tuning.plan.on_screen else "--games"
        advice = (
            "Try wider values or other settings." if is_clear else f"That may be chance: try more {more}."
        )
        nearest = f"The nearest, allowing for the size of each change, is {name}, where {doubts}."
        return Finding("fact", f"No candidate is good enough. {nearest} {advice}")
    others = [
        each.variant.label for each in tuning.finalists if each is not best and each.verdict != "missed"
    ]
    why = f" The goals are also met by {listing(others)}, and the smallest change wins." if others else ""
    if best.verdict == "unsure":
        return Finding(
            "fact",
            f"The best is {name}. "
            f"It meets the goals in these games, but they are too few to be sure: {doubts}.{why}",
        )
    return Finding("signal", f"The best is {name}. It meets the goals on fresh seeds.{why}")


def _starting_point(tuning: Tuning) -> Finding:
    """Says what the changes are changes from, and whom that game favours."""
    space = tuning.plan.space
    values = listing(space.label([f"{axis.name}={json.dumps(axis.present)}"]) for axis in space.axes)
    text, unchanged = f"The unchanged game has {values}.", tuning.finalists[0]
    figures = samples(unchanged.tally.figures) if unchanged.variant.label == UNCHANGED else {}
    wins = {
        key: each.share() for key, each in figures.items() if key[:2] in ((WINS, SEAT), (WINS, TURN_ORDER))
    }
    if wins:
        (_, trait, group), share = max(wins.items(), key=lambda item: item[1].value)
        who = (
            seat_label(int(group), tuning.job, space.game.about) if trait == SEAT else f"The {group} to play"
        )
        text += f" There, {uncapitalised(who)} won most: {with_interval(share, True)}."
    if settings_for(space.game, space.base.options):
        text += " It has your own settings, so it is not the game as written."
    return Finding("fact", text)


def so_far(leader: Finalist) -> Finding:
    name = "the unchanged game" if leader.variant.label == UNCHANGED else leader.variant.label
    return Finding("noise", f"The best so far is {name}, where {_told(leader.readings)}.")


def findings(tuning: Tuning) -> list[Finding]:
    found = [_verdict(tuning), _starting_point(tuning)]
    if tuning.ran_out_of_time and not tuning.was_stopped:
        found.append(Finding("fact", "The time budget cut it short. --minutes allows more."))
    return found


def _address(tuning: Tuning) -> str | None:
    variant = tuning.best.variant
    return None if variant.options.get(CONTENT) else table_address(tuning.job.game, variant)


def invitation(tuning: Tuning) -> str:
    if address := _address(tuning):
        return f"To play it, start `parley serve` and open {address}"
    return "To play it, put the changes in the folder's sheets, and upload the folder in a table's lobby."


def _finalist_summary(tuning: Tuning, finalist: Finalist) -> dict[str, Any]:
    def finite(value: float) -> float | None:
        return round(value, 9) if isfinite(value) else None

    space = tuning.plan.space
    present = {axis.name: axis.present for axis in space.axes}
    return {
        "options": present if finalist.point is None else space.values(finalist.point),
        "verdict": finalist.verdict,
        "goals": {
            each.goal: {
                "value": finite(each.estimate.value),
                "interval": [finite(each.estimate.low), finite(each.estimate.high)],
                "target": [finite(each.low), finite(each.high)],
                "verdict": each.verdict,
            }
            for each in finalist.readings
        },
    }


def summary(tuning: Tuning) -> dict[str, Any]:
    best = tuning.best
    return {
        "game": tuning.job.game,
        "seats": best.variant.seats,
        "seed": tuning.plan.seed,
        **_finalist_summary(tuning, best),
        "good_enough": tuning.is_confirmed and best.verdict != "missed",
        "all_options": best.variant.options,
        "table": _address(tuning),
        "tried": tuning.tried,
        "games": best.tally.games if tuning.is_confirmed else 0,
        "finalists": [_finalist_summary(tuning, each) for each in tuning.finalists],
    }
