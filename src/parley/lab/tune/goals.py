"""What a designer may ask of a game, and how near some games came to it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf, sqrt
from typing import ClassVar, Literal

from msgspec import Struct

from parley.bots import USUAL_BOT
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame, edition_for
from parley.engine.validation import quoted
from parley.engine.wording import listing
from parley.lab.run.abstaining import move_kinds, one_among, probes_of
from parley.lab.run.figures import BOT, DRAWN, LEADER, LENGTH, WINS, Key
from parley.lab.run.job import Variant
from parley.lab.stats.fairness import UNKNOWN, largest_gap, unfairness
from parley.lab.stats.statistics import Estimate, Sample, normal_quantile, percentile

Verdict = Literal["met", "unsure", "missed"]
"""A goal is `unsure` if its figure meets the target, but its interval reaches past it."""
Results = Mapping[tuple[str, ...], Mapping[Key, Sample]]
"""A candidate's figures, for each line-up of bots. The key of the job's own line-up is empty."""

MARGIN = 2
"""The search aims this many points inside a target, so that its result still meets it on other seeds."""


class Reading(Struct, frozen=True):
    goal: str
    title: str
    estimate: Estimate
    low: float
    high: float
    """The target runs from `low` to `high`. Either may be infinite."""
    is_share: bool = True

    @property
    def verdict(self) -> Verdict:
        figure, low, high = self.estimate, self.low - 1e-9, self.high + 1e-9
        if not low <= figure.value <= high:
            return "missed"
        return "met" if low <= figure.low and figure.high <= high else "unsure"

    @property
    def shortfall(self) -> float:
        """How far the figure is from safely meeting the target, in points or in percent of the target."""
        value = self.estimate.value
        outside = max(
            (sign * (value - end) / (1 if self.is_share else max(1, end)))
            for sign, end in ((-1, self.low), (1, self.high))
            if abs(end) < inf
        )
        return max(0, 100 * outside + MARGIN)


class Goal(ABC):
    name: ClassVar[str]

    def extra_games(self, game: AnyGame, variant: Variant) -> Sequence[Variant]:
        """Returns the variant with each further line-up of bots that the goal needs."""
        return ()

    @abstractmethod
    def read(self, variant: Variant, results: Results) -> Reading: ...


@dataclass(frozen=True)
class ShareGoal(Goal, ABC):
    """A goal whose target is a share. Without one, it has a usual target for the number of seats."""

    target: float | None = None

    def _or(self, usual: float) -> float:
        return usual if self.target is None else self.target


class Fair(ShareGoal):
    name = "fair"

    def read(self, variant: Variant, results: Results) -> Reading:
        gap = unfairness(results[()], variant.seats)
        return Reading(self.name, "Largest gap from a fair share", gap, -inf, self._or(0.04))


class FewDraws(ShareGoal):
    name = "draws"

    def read(self, variant: Variant, results: Results) -> Reading:
        return Reading(self.name, "Drawn", results[()][DRAWN].share(), -inf, self._or(0.1))


class Open(ShareGoal):
    name = "open"

    def read(self, variant: Variant, results: Results) -> Reading:
        wins, most = results[()].get((LEADER, "", "50")), self._or(0.4 + 0.6 / variant.seats)
        return Reading(self.name, "The halfway leader wins", wins.share() if wins else UNKNOWN, -inf, most)


class Skill(ShareGoal):
    name = "skill"

    def extra_games(self, game: AnyGame, variant: Variant) -> Sequence[Variant]:
        return [one_among(variant, USUAL_BOT, "random")]

    def read(self, variant: Variant, results: Results) -> Reading:
        wins = results[one_among(variant, USUAL_BOT, "random").bots].get((WINS, BOT, USUAL_BOT))
        figure = wins.share() if wins else Estimate(0, 0, 1)
        least = self._or(0.5 + 0.5 / variant.seats)
        return Reading(self.name, f"{USUAL_BOT.capitalize()} beats random bots", figure, least, inf)


class MovesPay(ShareGoal):
    name = "moves"

    def extra_games(self, game: AnyGame, variant: Variant) -> Sequence[Variant]:
        edition = edition_for(game, game.read_options(variant.seats, variant.options))
        if not edition.study.move_kinds:
            raise ParleyError(
                f"The goal moves needs a game that names the moves which should pay, unlike {game.about.id}."
            )
        return probes_of(variant, move_kinds(edition))

    def read(self, variant: Variant, results: Results) -> Reading:
        probes = {bots[0]: figures for bots, figures in results.items() if bots and bots[0] != USUAL_BOT}
        wins = {name: figures.get((WINS, BOT, name)) for name, figures in probes.items()}
        shares = [each.share() if each else UNKNOWN for each in wins.values()]
        best = Estimate(*(max(getattr(each, end) for each in shares) for end in ("value", "low", "high")))
        most = self._or(0.8 / variant.seats)
        return Reading(self.name, "The best abstaining bot wins", best, -inf, most)


@dataclass(frozen=True)
class Length(Goal):
    name = "length"
    shortest: float
    longest: float

    def read(self, variant: Variant, results: Results) -> Reading:
        median = Estimate(1e6, 0, inf)  # This stands for games that never end.
        if lengths := results[()].get(LENGTH):
            counts, spread = lengths.histogram(), normal_quantile() / 2 / sqrt(lengths.games)
            median = Estimate(*(percentile(counts, 0.5 + part) for part in (0, -spread, spread)))
        return Reading(self.name, "Median length", median, self.shortest, self.longest, is_share=False)


@dataclass(frozen=True)
class Even(Goal):
    """Each group in one of a report's breakdowns wins within a quarter of a fair share."""

    name = "even"
    trait: str

    def read(self, variant: Variant, results: Results) -> Reading:
        wins = {key[1:]: each for key, each in results[()].items() if key[0] == WINS}
        shares = [each.share() for (trait, _), each in wins.items() if trait.lower() == self.trait.lower()]
        if wins and not shares:
            traits = listing(sorted({trait for trait, _ in wins}), "or")
            raise ParleyError(f"The goal even allows {traits}, not {quoted(self.trait)}.")
        gap = largest_gap(shares, 1 / variant.seats)
        return Reading(self.name, f"Largest gap by {self.trait.lower()}", gap, -inf, 0.25 / variant.seats)


_SHARE_GOALS: dict[str, type[ShareGoal]] = {
    goal.name: goal for goal in (Fair, FewDraws, Open, Skill, MovesPay)
}


def _read_length(text: str) -> Length:
    if text.isdecimal() and 0 < len(text) < 7 and int(text):
        return Length(0.9 * int(text), 1.1 * int(text))
    if (span := re.fullmatch(r"(\d{0,6})\.\.(\d{0,6})", text)) and any(span.groups()):
        goal = Length(int(span[1]) if span[1] else -inf, int(span[2]) if span[2] else inf)
        if goal.shortest <= goal.longest:
            return goal
    raise ParleyError(f"The goal length allows a median such as 30, 20..40 or ..40, not {quoted(text)}.")


def _read_goal(goal: str) -> Goal:
    name, equals, text = (part.strip() for part in goal.partition("="))
    if name == Length.name:
        return _read_length(text)
    if name == Even.name:
        return Even(text.replace("_", " "))
    if name not in _SHARE_GOALS:
        names = listing([*_SHARE_GOALS, Length.name, Even.name], "or")
        raise ParleyError(f"goal allows {names}, not {quoted(name)}.")
    if not equals:
        return _SHARE_GOALS[name]()
    if not (percent := re.fullmatch(r"(\d{1,3}(?:\.\d+)?)%?", text)) or float(percent[1]) > 100:
        raise ParleyError(f"The goal {name} allows a percentage from 0 to 100, not {quoted(text)}.")
    return _SHARE_GOALS[name](float(percent[1]) / 100)


def read_goals(texts: Sequence[str]) -> list[Goal]:
    """Reads goals such as `draws=5`. With none, the goal is fairness. Of two with a name, the last counts."""
    return list({goal.name: goal for goal in map(_read_goal, texts or [Fair.name])}.values())
