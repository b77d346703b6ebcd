"""Puts a comparison into sentences: first whether the game got fairer, and then what else moved."""

from collections.abc import Iterator, Sequence

from parley.engine.wording import listing
from parley.lab.report.findings import MAX_NAMED, Finding
from parley.lab.report.formats import games, number
from parley.lab.run.figures import BOT, SCORE, SEAT, TURN_ORDER, WINS
from parley.lab.stats.comparison import Comparison, Line, Section, uncapitalised
from parley.lab.stats.fairness import UNKNOWN, unfairness

_TITLES = {
    SEAT: "Wins by seat (where a player sits)",
    TURN_ORDER: "Wins by turn order (when a player moves)",
}


def comparison_findings(comparison: Comparison) -> list[Finding]:
    whole, *grouped = comparison.sections
    dealt = _dealt_traits(comparison)
    grouped = [section for section in grouped if section.lines]
    of_fairness = [each for each in grouped if each.lines[0].key[0] == WINS and _trait(each) in dealt]
    of_fairness.sort(key=lambda section: -max(line.strength for line in section.lines))
    rest = [each for each in grouped if each not in of_fairness]
    verdict, played = list(_verdict(comparison, of_fairness)), games(comparison.analyses[0].games)
    if not any(line.strength for section in comparison.sections for line in section.lines):
        text = f"With {played} each, every difference between the variants is only noise."
        return [*verdict, Finding("noise", text)]

    told: set[str] = set()

    def changes_in(sections: Sequence[Section]) -> Iterator[Finding]:
        for section in (each for each in sections if each is whole or _is_news(comparison, each)):
            lines = sorted((line for line in section.lines if line.strength), key=lambda line: -line.strength)
            for line in lines[: MAX_NAMED if section is whole else 1 if len(section.lines) == 2 else 2]:
                # Two lines that move in step from game to game are one fact, and have the same strength.
                if (strength := f"{line.strength:.6g}") not in told or not _varies(line):
                    told.add(strength)
                    yield _change(comparison, section, line, dealt)

    found = [*verdict, *changes_in(of_fairness)]
    if steady := [uncapitalised(_title(each)) for each in of_fairness if _is_steady(each)]:
        found.append(Finding("noise", f"With {played} each, no change is clear in {listing(steady, 'or')}."))
    return [*found, *changes_in([whole, *sorted(rest, key=lambda each: _trait(each) not in {*dealt, BOT})])]


def _trait(section: Section) -> str:
    return section.lines[0].key[1]


def _title(section: Section) -> str:
    return _TITLES.get(_trait(section), section.title) if section.lines[0].key[0] == WINS else section.title


def _dealt_traits(comparison: Comparison) -> set[str]:
    """Fairness is about what a player is given before the game, such as a side, and not what befalls her."""
    found = [each for analysis in comparison.analyses for each in analysis.breakdowns]
    sides = {each.trait for each in found if not each.allows_for and each.trait != BOT}
    return {SEAT, TURN_ORDER, *sides, *(twin for each in found for twin in each.twins)}


def _verdict(comparison: Comparison, of_fairness: Sequence[Section]) -> Iterator[Finding]:
    """Says which of two variants is the fairer. A sweep names its fairest by itself."""
    analyses = comparison.analyses
    gaps = [unfairness(each.samples, each.variant.seats) for each in analyses]
    if len(analyses) != 2 or UNKNOWN in gaps or any(each.variant.seats < 2 for each in analyses):
        return
    (old, new), (before, after) = (each.variant.label for each in analyses), gaps
    margins = [
        entry.change.high - entry.change.value
        for section in of_fairness
        for line in section.lines
        if (entry := line.entries[1]) and entry.change and entry.differs
    ]
    figures = (
        f"The largest gap from an equal share of the wins, by seat or turn order, "
        f"goes from {100 * before.value:.1f} to {100 * after.value:.1f} points."
    )
    are_apart = after.low > before.high or before.low > after.high
    if are_apart or any(abs(after.value - before.value) > margin for margin in margins):
        fairer = "fairer" if after.value < before.value else "less fair"
        yield Finding("signal", f"“{new}” is {fairer} than “{old}”. {figures}")
    else:
        yield Finding("noise", f"These games cannot tell whether “{new}” is fairer than “{old}”. {figures}")


def _change(comparison: Comparison, section: Section, line: Line, dealt: set[str]) -> Finding:
    values = [entry.estimate.value if entry else 0 for entry in line.entries]
    furthest = max(
        (place for place, entry in enumerate(line.entries) if entry and entry.differs),
        key=lambda place: abs(values[place] - values[0]),
    )
    before, after = (
        f"{number(values[place], line.is_share)} ({comparison.analyses[place].variant.label})"
        for place in (0, furthest)
    )
    rises, (kind, trait, _) = values[furthest] > values[0], line.key
    if kind != WINS:
        text = f"{section.subject(line)}: {'rises' if rises else 'falls'} from {before} to {after}."
        return Finding("signal", text)
    how = f"{'more' if rises else 'less'} often, from {before} to {after}"
    if trait not in {*dealt, BOT}:
        return Finding("signal", f"Players who end up with “{trait}: {line.name}” win {how}.")
    who = f"whoever plays {line.name}" if trait == TURN_ORDER else line.name
    return Finding(
        "signal", f"{_title(section)}: {who if trait in (SEAT, TURN_ORDER, BOT) else f'“{who}”'} wins {how}."
    )


def _is_steady(section: Section) -> bool:
    compared = [entry for line in section.lines for entry in line.entries if entry and entry.change]
    return bool(compared) and not any(entry.differs for entry in compared)


def _is_news(comparison: Comparison, section: Section) -> bool:
    """Scores mostly repeat the wins, and wins that only follow from another trait's repeat that trait."""
    kind, trait, _ = section.lines[0].key
    if kind == SCORE:
        wins = (line for each in comparison.sections for line in each.lines if line.key[:2] == (WINS, BOT))
        return trait == BOT and not any(line.strength for line in wins)
    found = [each for analysis in comparison.analyses for each in analysis.breakdowns if each.trait == trait]
    return any(each.stands_out for each in found) or not any(each.is_explained for each in found)


def _varies(line: Line) -> bool:
    return any(each and each.high > each.low for each in line.estimates)
