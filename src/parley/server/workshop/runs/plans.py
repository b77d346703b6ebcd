"""Turns an order into a plan. A plan holds a command's own arguments, so that the command repeats it.

This loads the lab, so the server imports it only once a run is ordered.
"""

import hashlib
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct

from parley.bots import USUAL_BOT, bots_for
from parley.engine.content.custom import CONTENT
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.registry import find_game
from parley.engine.wording import listing
from parley.lab.experiment import require_bots
from parley.lab.run.job import Job, Variant
from parley.lab.run.settings import (
    CONTENT_FILE,
    read_value,
    read_variant,
    settings_for,
    spelled,
    split,
    sweep_settings,
)
from parley.lab.tune import tuner
from parley.lab.tune.goals import read_goals
from parley.lab.tune.space import Space
from parley.server.workshop.runs.choices import Knob, knobs_in
from parley.server.workshop.runs.shapes import MAX_VALUES, Kind, LengthGoal, Order, ShareGoal, Varied


class Rules(Struct, frozen=True):
    label: str
    settings: list[str]


class Plan(Struct, frozen=True, kw_only=True):
    kind: Kind
    game: str
    seats: int
    bots: tuple[str, ...]
    games: int
    seed: int
    rules: Rules
    against: Rules | None
    probes: int | None
    """The games for each abstaining bot. With `None`, the lab decides."""
    varied: list[str]
    knobs: dict[str, Knob]
    """Those that are varied, by name."""
    goals: list[str]
    trials: int

    @property
    def title(self) -> str:
        varied = listing(knob.words for knob in self.knobs.values())
        if self.against:
            return f"{self.rules.label}, against {self.against.label}"
        return f"{varied}, in {self.rules.label}" if varied else self.rules.label

    def words_for(self, changes: Sequence[str]) -> str:
        """Words a list of `NAME=VALUE`."""
        told = []
        for name, text in map(split, changes):
            knob, value = self.knobs[name], read_value(text)
            told.append(f"{knob.words} = {dict(knob.choices).get(value, value)}")
        return listing(told)

    def job(self) -> Job:
        game = find_game(self.game)
        columns = [self.against, self.rules] if self.against else [self.rules]
        if self.kind == "sweep":
            changes = sweep_settings(self.varied[0])
            columns = [Rules(self.words_for([each]), [*self.rules.settings, each]) for each in changes]
        variants: list[Variant] = []
        for column in columns:
            try:
                variants.append(read_variant(game, self.seats, column.settings, column.label))
            except ParleyError as error:
                raise ParleyError(f"{column.label} cannot be played. {error.for_screen()}") from None
        require_bots(game, variants, self.bots)
        return Job(
            game=self.game,
            variants=tuple(variants),
            bots=self.bots,
            games=self.games,
            seed=self.seed,
            on_screen=True,
        )

    def tuning(self) -> tuner.Plan:
        space = Space(find_game(self.game), self.job().variants[0], self.varied, self.words_for)
        return tuner.Plan(
            space=space,
            goals=read_goals(self.goals),
            bots=self.bots,
            seed=self.seed,
            games=self.games,
            trials=self.trials,
            on_screen=True,
        )

    def content_files(self) -> dict[str, str]:
        """Custom content is too long for a command line, so the command reads it from these files."""
        settings = [*self.rules.settings, *(self.against.settings if self.against else ())]
        return {self._file_for(each): split(each)[1] for each in settings if _is_content(each)}

    def _file_for(self, setting: str) -> str:
        return f"{self.game}-{hashlib.sha256(setting.encode()).hexdigest()[:8]}.json"

    def _flagged(self, flag: str, settings: Sequence[str]) -> list[str]:
        short = (CONTENT_FILE + self._file_for(each) if _is_content(each) else each for each in settings)
        return [word for each in short for word in (flag, each)]

    def arguments(self) -> list[str]:
        words = [self.kind, self.game, *(self.varied if self.kind == "sweep" else ())]
        if self.against:
            words += self._flagged("--a", self.against.settings) + self._flagged("--b", self.rules.settings)
        else:
            words += self._flagged("--set", self.rules.settings)
        if self.kind == "tune":
            words += [*self._flagged("--vary", self.varied), *self._flagged("--goal", self.goals)]
            words += ["--trials", str(self.trials)]
        words += ["--seats", str(self.seats), "--bots", ",".join(self.bots)]
        words += ["--games", str(self.games), "--seed", str(self.seed)]
        return words + (
            ["--probes", str(self.probes)] if self.kind == "simulate" and self.probes is not None else []
        )


def _is_content(setting: str) -> bool:
    return setting.startswith(f"{CONTENT}=")


def _values(knob: Knob, varied: Varied) -> str:
    """Spells them as a sweep takes them."""
    values, allowed = varied.values, [value for value, _ in knob.choices]
    if not 2 <= len(set(values)) == len(values) <= MAX_VALUES:
        raise ParleyError(f"“{knob.words}” needs 2 to {MAX_VALUES} different values to try.")
    if not all(type(each) is type(knob.present) and (each in allowed or not allowed) for each in values):
        raise ParleyError(f"“{knob.words}” cannot take those values.")
    numbers = [each for each in values if type(each) is int]
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    if len(steps) == 1 and (step := steps.pop()) > 0 and len(numbers) > 2:
        return f"{numbers[0]}..{numbers[-1]}" + (f":{step}" if step > 1 else "")
    return ",".join(map(spelled, values))


def _goal(goal: ShareGoal | LengthGoal) -> str:
    if isinstance(goal, ShareGoal):
        return goal.name if goal.percentage is None else f"{goal.name}={goal.percentage}"
    ends = goal.shortest, goal.longest
    if ends == (None, None) or (goal.longest is not None and (goal.shortest or 0) > goal.longest):
        raise ParleyError("A goal for the length needs a least, a most or both, with the least first.")
    return "length=" + "..".join("" if end is None else str(end) for end in ends)


def plan_for(
    order: Order, game: AnyGame, ours: tuple[str, dict[str, Any]], theirs: tuple[str, dict[str, Any]] | None
) -> Plan:
    """Each set of rules is a label and options. A refusal is in the form's words."""
    game.read_options(order.seats, ours[1])
    if not set(order.bots) <= bots_for(game).keys():
        raise ParleyError(f"{game.about.title} has no such bot. Reload the page.")
    if theirs:
        game.read_options(order.seats, theirs[1])
    rules = Rules(ours[0], settings_for(game, ours[1]))
    against = theirs and Rules(theirs[0], settings_for(game, theirs[1]))
    if against and sorted(against.settings) == sorted(rules.settings):
        raise ParleyError(
            f"{rules.label} is the same as {against.label}. "
            "Change something first, or compare it with other rules."
        )
    varied = order.varied if order.kind in ("sweep", "tune") else []
    if (order.kind == "sweep" and len(varied) != 1) or (order.kind == "tune" and not varied):
        raise ParleyError("Choose a setting to vary.")
    knobs = {knob.name: knob for knob in knobs_in(game, ours[1], order.seats)} if varied else {}
    if not all(each.name in knobs for each in varied):
        raise ParleyError("This version has no such setting. Reload the page.")
    plan = Plan(
        kind=order.kind,
        game=game.about.id,
        seats=order.seats,
        bots=tuple(order.bots if len(set(order.bots)) > 1 else order.bots[:1]),
        games=order.games,
        seed=order.seed,
        rules=rules,
        against=against,
        probes=None if order.probes and order.kind == "simulate" and set(order.bots) == {USUAL_BOT} else 0,
        varied=[f"{each.name}={_values(knobs[each.name], each)}" for each in varied],
        knobs={each.name: knobs[each.name] for each in varied},
        goals=list(map(_goal, order.goals)) if order.kind == "tune" else [],
        trials=order.trials,
    )
    # Whatever the lab would refuse is refused before it queues.
    _ = plan.tuning() if plan.kind == "tune" else plan.job()
    return plan
