"""Prints the report on a terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from parley.engine.wording import one_line
from parley.lab.played.figures import RealPlay
from parley.lab.report import played
from parley.lab.report import tuning as words
from parley.lab.report.differences import comparison_findings
from parley.lab.report.findings import BOTS_CAVEAT, INTERVALS_NOTE, Finding, findings
from parley.lab.report.formats import duration, interval, number, setting, with_interval
from parley.lab.stats.analysis import Analysis
from parley.lab.stats.comparison import Comparison, Section, uncapitalised
from parley.lab.stats.probes import Probe
from parley.lab.tune.tuner import Tuning

PIPED_WIDTH = 200
STARS_NOTE = f"{INTERVALS_NOTE} * differs by more than noise, allowing for side, seat and bot."


def _print_findings(title: str, played: str, found: Iterable[Finding]) -> Console:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = PIPED_WIDTH
    console.print(title, style="bold")
    console.print(f"{played}.\n", soft_wrap=True)
    for finding in found:
        console.print(f"- {finding.text}", style="dim" if finding.tone == "noise" else None, soft_wrap=True)
    return console


def _table(first: str, *others: str) -> Table:
    table = Table(first, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in others:
        table.add_column(heading, justify="right", overflow="fold")
    return table


def _starred(text: str, stands_out: bool) -> str:
    return text + (" *" if stands_out else "  ")


def print_analysis(analysis: Analysis, probes: Sequence[Probe] = ()) -> None:
    console = _print_findings(analysis.about.title, setting(analysis), findings(analysis, probes))
    _print_figures(console, analysis, probes)
    console.print(f"\n{STARS_NOTE}\n{BOTS_CAVEAT}", soft_wrap=True)


def _print_figures(console: Console, analysis: Analysis, probes: Sequence[Probe] = ()) -> None:
    for breakdown in analysis.breakdowns:
        table = _table(f"By {uncapitalised(breakdown.trait)}", "Seats", "Wins", "Score")
        for group in breakdown.groups:
            wins = _starred(with_interval(group.wins, True), group.wins_stand_out)
            table.add_row(
                group.label,
                f"{group.seats:,}",
                wins,
                _starred(with_interval(group.score), group.score_stands_out),
            )
        console.print("", table)
    if probes:
        table = _table("A bot without", "Games", "Wins", "Score", "Others' score")
        for probe in probes:
            wins = _starred(with_interval(probe.wins, True), probe.verdict != "unclear")
            table.add_row(
                probe.kind, f"{probe.games:,}", wins, number(probe.score), number(probe.others_score)
            )
        console.print("", table)
    table = _table("The game", "Games", "Mean")
    for measure in analysis.measures:
        table.add_row(measure.name, f"{measure.games:,}", with_interval(measure.estimate, measure.is_share))
    console.print("", table)
    if analysis.leader_wins:
        table = _table("Leading at", *(f"{part}%" for part in analysis.leader_wins))
        table.add_row("goes on to win", *(f"{wins.value:.0%}" for wins in analysis.leader_wins.values()))
        console.print("", table)


def print_comparison(comparison: Comparison, headlines: Sequence[Finding] = ()) -> None:
    first = comparison.analyses[0]
    console = _print_findings(
        first.about.title, setting(first), [*headlines, *comparison_findings(comparison)]
    )
    _print_side_by_side(console, comparison.sections, [each.variant.label for each in comparison.analyses])
    console.print(BOTS_CAVEAT, soft_wrap=True)


def _print_side_by_side(console: Console, sections: Sequence[Section], labels: Sequence[str]) -> None:
    table = _table("", *labels)
    has_room_for_intervals = console.width >= 30 + 26 * len(labels)
    for section in sections:
        table.add_row(section.title, style="bold")
        for line in section.lines:
            cells = []
            for entry in line.entries:
                text = number(entry.estimate.value, line.is_share) if entry else ""
                text += (
                    f" ({interval(entry.estimate, line.is_share)})"
                    if entry and has_room_for_intervals
                    else ""
                )
                cells.append(_starred(text, bool(entry and entry.differs)))
            table.add_row(f"  {line.name}", *cells)
    console.print("", table)
    note = f"{INTERVALS_NOTE if has_room_for_intervals else 'The page from --report has the intervals.'}"
    console.print(f"\n{note} * differs from the first column by more than noise.", soft_wrap=True)


def print_real_play(plays: Sequence[RealPlay]) -> None:
    for play in plays:
        title = f"{play.analysis.about.title}: {play.group.title}"
        setting = ". ".join(
            [*(["; ".join(play.group.changes)] if play.group.changes else []), played.setting(play)]
        )
        console = _print_findings(title, setting, played.findings(play))
        for rating in (each for each in play.ratings if each.comment):
            console.print(f"  {rating.stars} out of 5: “{one_line(rating.comment)}”", soft_wrap=True)
        if decisions := played.shown_decisions(play):
            table = _table("People's moves", "Usually", "One in ten", "Made", "Taken back")
            for each in decisions:
                times = (
                    "" if time is None else duration(time, True) for time in (each.seconds, each.slow_seconds)
                )
                table.add_row(each.name, *times, f"{each.made:,}", f"{each.taken_back:,}")
            console.print("", table)
        _print_figures(console, play.analysis)
        if play.sections:
            _print_side_by_side(console, play.sections, ["Simulation", "Real play"])
        console.print()
    console.print(f"{STARS_NOTE}\n{played.CAVEAT}", soft_wrap=True)


def print_tuning(tuning: Tuning) -> None:
    console = _print_findings(
        tuning.plan.space.game.about.title, words.setting(tuning), words.findings(tuning)
    )
    table = _table("", *(f"{each.title}\n{words.target(each)}" for each in tuning.best.readings), "Goals")
    for finalist in tuning.finalists:
        figures = (with_interval(each.estimate, each.is_share) for each in finalist.readings)
        style = "bold" if finalist is tuning.best else None
        table.add_row(finalist.variant.label, *figures, words.VERDICTS[finalist.verdict], style=style)
    console.print("", table)
    console.print(f"\n{words.invitation(tuning)}\n\n{INTERVALS_NOTE}\n{BOTS_CAVEAT}", soft_wrap=True)
