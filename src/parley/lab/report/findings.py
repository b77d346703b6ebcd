"""Puts the figures into sentences. A difference is claimed only where noise cannot explain it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from parley.engine.record import MAX_STEPS
from parley.engine.wording import listing
from parley.lab.report.formats import games, number, with_interval
from parley.lab.run.examples import ExampleKind
from parley.lab.run.figures import BOT, CUT_OFF, DRAWN, LEAD_CHANGES, LENGTH, SEAT, SPREAD
from parley.lab.stats.analysis import Analysis
from parley.lab.stats.breakdowns import Breakdown, Group
from parley.lab.stats.comparison import uncapitalised
from parley.lab.stats.fairness import UNKNOWN, fairest_first, unfairness
from parley.lab.stats.probes import Probe
from parley.lab.stats.statistics import percentile

BOTS_CAVEAT = (
    "Bots are not people. They do not tire, their talk is simple, and each has its blind spots. "
    "Take these figures as questions to bring to a playtest."
)
INTERVALS_NOTE = "Ranges are 95% confidence intervals."
METHOD = (
    f"{INTERVALS_NOTE} A difference is marked ◆, and called clear, only if it holds after allowing for the "
    "number of figures compared. Noise means that these games cannot tell, not that there is no difference: "
    "four times the games halve a range. A group that a seat falls into by its own choices shows what goes "
    "with winning, not what causes it."
)
TAGS = {"signal": "Clear", "noise": "Noise", "fact": "Seen"}
DECIDED_WIN_RATE = 0.8
"""A game counts as decided from where its leader goes on to win this often."""
FEWEST_FOR_A_VERDICT = 30
"""With fewer games than this, the report does not say from where a game is decided."""
FEWEST_FOR_A_PATTERN = 10
"""Fewer games than this are told as what happened, and not as what the game is like."""
SLIGHT = 0.01
MAX_NAMED = 8


class Finding(Struct, frozen=True):
    tone: Literal["signal", "noise", "fact"]
    text: str
    examples: tuple[ExampleKind, ...] = ()
    """The example games that show it."""

    @property
    def rank(self) -> int:
        return ("signal", "fact", "noise").index(self.tone)


def who_wins_and_how(analysis: Analysis) -> list[Finding]:
    return [*_endings(analysis), *map(_breakdown, analysis.breakdowns), *_length_and_lead(analysis)]


def findings(analysis: Analysis, probes: Sequence[Probe] = ()) -> list[Finding]:
    found = [*who_wins_and_how(analysis), *_moves(analysis), *_probes(probes, analysis.job.on_screen)]
    return sorted(found, key=lambda finding: finding.rank)


def _endings(analysis: Analysis) -> Iterator[Finding]:
    drawn, cut_off = analysis.samples[DRAWN], analysis.samples[CUT_OFF]
    if cut_off.total:
        yield Finding(
            "signal",
            f"{games(int(cut_off.total))} had not ended after {MAX_STEPS:,} actions, and count as drawn.",
        )
    elif drawn.total:
        yield Finding("fact", f"{with_interval(drawn.share(), True)} of games are drawn.")


def _breakdown(breakdown: Breakdown) -> Finding:
    finding = _differences(breakdown)
    if not (twins := breakdown.twins):
        return finding
    together = listing([twins[0], *map(uncapitalised, twins[1:])])
    verb = "goes" if len(twins) == 1 else "go"
    return Finding(finding.tone, f"{finding.text} {together} {verb} with the seat in these games.")


def _differences(breakdown: Breakdown) -> Finding:
    trait, groups = uncapitalised(breakdown.trait), breakdown.groups

    def name(group: Group) -> str:
        return group.label if breakdown.trait in (SEAT, BOT) else f"“{group.label}”"

    if notable := [group for group in groups if group.wins_stand_out]:
        notable.sort(key=lambda group: group.expected_wins - group.wins.value)
        told = {
            f"{name(each)} wins {with_interval(each.wins, True)}": each for each in (notable[0], notable[-1])
        }
        if all(abs(each.expected_wins - breakdown.fair_share) < SLIGHT for each in told.values()):
            baseline = "the average" if breakdown.allows_for else "a fair share"
            return Finding(
                "signal",
                f"By {trait}, {listing(told)}, where {baseline} is {number(breakdown.fair_share, True)}.",
            )
        expected = listing(dict.fromkeys(number(each.expected_wins, True) for each in told.values()))
        return Finding(
            "signal",
            f"By {trait}, {listing(told)}, where {breakdown.allows_for} alone would give {expected}.",
        )
    rates = [group.wins.value for group in groups]
    spread = f"By {trait}, wins run from {number(min(rates), True)} to {number(max(rates), True)}"
    if min(rates) == max(rates):
        spread = f"By {trait}, each wins {number(rates[0], True)}"
    if breakdown.is_explained:
        return Finding("noise", f"{spread}. That follows from the differences by {breakdown.allows_for}.")
    if notable := [group for group in groups if group.score_stands_out]:
        notable.sort(key=lambda group: group.expected_score - group.score.value)
        scores = listing(
            f"{name(each)} averages {with_interval(each.score)} "
            f"against an expected {number(each.expected_score)}"
            for each in dict.fromkeys([notable[0], notable[-1]])
        )
        return Finding("signal", f"{spread}, which may be noise. Scores do differ: {scores}.")
    doubt = "" if min(rates) == max(rates) else " With this many games, that is only noise."
    return Finding("noise", f"{spread}.{doubt}")


def _length_and_lead(analysis: Analysis) -> Iterator[Finding]:
    if LENGTH not in analysis.samples:
        return
    if analysis.games < FEWEST_FOR_A_PATTERN:
        span = " to ".join(dict.fromkeys(number(pick(analysis.lengths)) for pick in (min, max)))
        played = "game" if analysis.games == 1 else games(analysis.games)
        yield Finding("fact", f"The {played} lasted {span} {analysis.unit}s.", ("typical", "longest"))
        return
    short, usual, long = (number(percentile(analysis.lengths, part)) for part in (0.05, 0.5, 0.95))
    if len(analysis.lengths) == 1:
        yield Finding("fact", f"Every game lasts {usual} {analysis.unit}s.", ("typical",))
    else:
        yield Finding(
            "fact",
            f"A middling game lasts {usual} {analysis.unit}s, and nine in ten take {short} to {long}.",
            ("typical", "longest"),
        )
    if len(analysis.scores) > 2:  # Two scores would only mean won and lost.
        low, high = (number(percentile(analysis.scores, part)) for part in (0.05, 0.95))
        gap = number(analysis.samples[SPREAD].mean)
        yield Finding(
            "fact",
            f"Nine scores in ten are from {low} to {high}. First is {gap} ahead of last on average.",
            ("lopsided",),
        )
    if analysis.leader_wins:
        changes, halfway = analysis.samples[LEAD_CHANGES].mean, analysis.leader_wins[50]
        undecided = [part for part, wins in analysis.leader_wins.items() if wins.value < DECIDED_WIN_RATE]
        decided = min(
            (part for part in analysis.leader_wins if part > max(undecided, default=0)), default=None
        )
        verdict = (
            f" From {decided}% of the way through, the leader wins four times in five."
            if decided
            else " It stays open to the end: even late on, the leader wins less than four times in five."
        )
        yield Finding(
            "fact",
            f"The lead changes {number(changes)} times a game, and whoever leads at halfway wins "
            f"{with_interval(halfway, True)}.{verdict if analysis.games >= FEWEST_FOR_A_VERDICT else ''}",
        )


def _moves(analysis: Analysis) -> Iterator[Finding]:
    if unused := analysis.unused_moves:
        named = some_of([f"“{move}”" for move in unused])
        yield Finding("fact", f"These bots never used {named}.")
    else:
        yield Finding("fact", "Every kind of move was used.")


def _probes(probes: Sequence[Probe], on_screen: bool) -> Iterator[Finding]:
    def named(probe: Probe) -> str:
        # In a terminal, the kind is spelled as in the name of its abstaining bot.
        return f"“{probe.kind.replace('_', ' ') if on_screen else probe.kind}”"

    for probe in probes:
        if probe.verdict != "unclear":
            worth = "are worth making" if probe.verdict == "pays" else "do harm, as steady makes them"
            yield Finding(
                "signal",
                f"{named(probe)} moves {worth}: a bot that abstains wins {with_interval(probe.wins, True)}, "
                f"where a fair share is {number(probe.fair_share, True)}.",
            )
    if unclear := [named(probe) for probe in probes if probe.verdict == "unclear"]:
        advice = "More games may tell." if on_screen else "--probes plays more."
        yield Finding(
            "noise",
            f"In {games(probes[0].games)}, it is not clear whether {listing(unclear, 'or')} moves are worth "
            f"making when the rules leave a choice. {advice}",
        )


def fairest(analyses: Sequence[Analysis]) -> Finding:
    """Names the fairest of a sweep's variants."""
    gaps = [unfairness(each.samples, each.variant.seats) for each in analyses]
    best, *others = fairest_first(gaps)
    if gaps[best] == UNKNOWN:
        return Finding("fact", "Nobody won a game, so no value is the fairest.")
    text = (
        f"The fairest is {analyses[best].variant.label}: no seat or place in turn order is more than "
        f"{100 * gaps[best].value:.1f} points from an equal share of the wins."
    )
    close = [analyses[place].variant.label for place in sorted(others) if gaps[place].low <= gaps[best].value]
    return Finding("fact", f"{text} Within noise, {some_of(close)} may be as fair." if close else text)


def some_of(names: Sequence[str], joiner: str = "and") -> str:
    more = [f"{len(names) - MAX_NAMED} more"] if len(names) > MAX_NAMED else []
    return listing([*names[:MAX_NAMED], *more], joiner)
