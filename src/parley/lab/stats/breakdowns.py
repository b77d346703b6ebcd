"""Compares the wins and scores of seats, bots and other groups, and credits each difference to one cause."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import fsum

from msgspec import Struct

from parley.lab.run.figures import BOT, SCORE, SEAT, WINS, Key
from parley.lab.run.tally import Tally
from parley.lab.stats.statistics import Estimate, Sample

WINS_SHARE, SCORES_SHARE, PROBES_SHARE = 0.5, 0.2, 0.3
"""A report has one chance in twenty of a false finding, which its three families of tests share out."""

Expectations = Mapping[str, tuple[float, float]]
"""For each group, the wins and the score that it would have if belonging to it made no difference."""


class Group(Struct, frozen=True):
    label: str
    seats: int
    """This counts the seats that the group held, over all games."""
    wins: Estimate
    score: Estimate
    expected_wins: float
    expected_score: float
    wins_stand_out: bool
    """This tells whether its wins differ from the expected ones by more than noise."""
    score_stands_out: bool


class Breakdown(Struct, frozen=True):
    trait: str
    groups: list[Group]
    fair_share: float
    allows_for: str
    """What the expected wins take into account, such as "side". It is empty if they are a fair share."""
    is_explained: bool
    """If this is true, its wins are uneven only because of what it allows for."""
    twins: list[str]
    """The traits that sorted the seats in the very same way, and so have no breakdown of their own."""

    @property
    def stands_out(self) -> bool:
        return any(group.wins_stand_out for group in self.groups)


def natural_order(label: str) -> list[str | int]:
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", label)]


def _weighted_means(rows: Sequence[tuple[float, float, int]]) -> tuple[float, float]:
    total = sum(count for _, _, count in rows)
    return fsum(a * count for a, _, count in rows) / total, fsum(b * count for _, b, count in rows) / total


class _Evidence:
    def __init__(self, found: Mapping[Key, Sample], tally: Tally, seats: int) -> None:
        self._found, self._tally = found, tally
        groups: dict[str, list[str]] = defaultdict(list)
        for kind, trait, group in found:
            if kind == WINS:
                groups[trait].append(group)
        self.groups = {trait: sorted(each, key=natural_order) for trait, each in groups.items() if each[1:]}
        self.by_seat = {trait: fixed for trait in self.groups if len(fixed := self._by_seat(trait)) == seats}
        """For each trait that depends only on the seat, each seat's group."""
        self.twins = [trait for trait in self.by_seat if len(self.groups[trait]) == seats]
        # Of two groups, each is the other's mirror, so they make one comparison.
        counts = [len(each) for trait, each in self.groups.items() if trait not in self.twins]
        self._comparisons = max(1, sum(count - (count == 2) for count in counts))
        scores = Sample({(score, 1): count for score, count in tally.scores.items()} or {(0, 1): 1})
        self._score_variance = scores.variance * scores.games

    def _by_seat(self, trait: str) -> dict[int, str]:
        pairs = {(seat, group) for each, group, seat, *_ in self._tally.members if each == trait}
        return dict(pairs) if len(dict(pairs)) == len(pairs) else {}

    def average(self, trait: str) -> tuple[float, float]:
        wins, scores = (
            [self._found[kind, trait, each] for each in self.groups[trait]] for kind in (WINS, SCORE)
        )
        seats = sum(each.seats for each in wins)
        return fsum(each.total for each in wins) / seats, fsum(each.total for each in scores) / seats

    def expected_from_side(self, side: str) -> Expectations:
        return {
            str(seat): (self._found[WINS, side, group].mean, self._found[SCORE, side, group].mean)
            for seat, group in self.by_seat[side].items()
        }

    def expected_from_holders(self, trait: str) -> Expectations:
        """A group inherits the fortunes of the seats and the bots that fall into it."""
        by_holder: dict[tuple[int, str], list[tuple[float, int, int]]] = defaultdict(list)
        by_group: dict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
        for (each, group, seat, bot, share, score), count in self._tally.members.items():
            if each == trait:
                by_holder[seat, bot].append((share, score, count))
                by_group[group][seat, bot] += count
        usual = {holder: _weighted_means(outcomes) for holder, outcomes in by_holder.items()}
        return {
            group: _weighted_means([(*usual[holder], count) for holder, count in holders.items()])
            for group, holders in by_group.items()
        }

    def breakdown(
        self, trait: str, name_of: Callable[[Key], str], expected: Expectations, allows_for: str
    ) -> Breakdown:
        average, groups, is_uneven = self.average(trait), [], False
        scores_only_tell_who_won = len(self._tally.scores) <= 2
        for name in self.groups[trait]:
            won, scored = self._found[WINS, trait, name], self._found[SCORE, trait, name]
            wins, score = expected.get(name, average)
            is_uneven = is_uneven or won.share_differs_from(average[0], self._comparisons / WINS_SHARE)
            groups.append(
                Group(
                    name_of((WINS, trait, name)),
                    won.seats,
                    won.share(),
                    scored.share() if self._tally.scores.keys() <= {0, 1} else scored.estimate(),
                    wins,
                    score,
                    won.share_differs_from(wins, self._comparisons / WINS_SHARE),
                    not scores_only_tell_who_won
                    and scored.differs_from(score, self._score_variance, self._comparisons / SCORES_SHARE),
                )
            )
        is_explained = is_uneven and not any(group.wins_stand_out for group in groups)
        return Breakdown(trait, groups, average[0], allows_for, is_explained, self.twins * (trait == SEAT))


def breakdowns(
    found: Mapping[Key, Sample], tally: Tally, seats: int, name_of: Callable[[Key], str]
) -> list[Breakdown]:
    """A side is judged against a fair share, a seat against its side, and the rest against their seats."""
    evidence = _Evidence(found, tally, seats)
    sides = {
        trait: evidence.breakdown(trait, name_of, {}, "")
        for trait in evidence.by_seat
        if trait not in evidence.twins
    }
    side = next((trait for trait, each in sides.items() if each.stands_out), None)
    made = []
    for trait in evidence.groups:
        if trait in sides:
            made.append(sides[trait])
        elif trait == SEAT and side:
            made.append(evidence.breakdown(trait, name_of, evidence.expected_from_side(side), side.lower()))
        elif trait in (SEAT, BOT):
            made.append(evidence.breakdown(trait, name_of, {}, ""))
        elif trait not in evidence.twins:
            causes = "seat and bot" if BOT in evidence.groups else "seat"
            made.append(evidence.breakdown(trait, name_of, evidence.expected_from_holders(trait), causes))
    return made
