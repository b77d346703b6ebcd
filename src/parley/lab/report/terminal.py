"""Prints the report on a terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table

from parley.lab.report.findings import BOTS_CAVEAT, INTERVALS_NOTE, Finding, comparison_findings, findings
from parley.lab.report.formats import interval, number, setting, with_interval
from parley.lab.stats.analysis import Analysis
from parley.lab.stats.comparison import Comparison, uncapitalised

PIPED_WIDTH = 200


def _print_findings(analysis: Analysis, found: Iterable[Finding]) -> Console:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = PIPED_WIDTH
    console.print(analysis.about.title, style="bold")
    console.print(f"{setting(analysis)}.\n", soft_wrap=True)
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


def print_analysis(analysis: Analysis) -> None:
    console = _print_findings(analysis, findings(analysis))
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
    table = _table("The game", "Games", "Mean")
    for measure in analysis.measures:
        table.add_row(measure.name, f"{measure.games:,}", with_interval(measure.estimate, measure.is_share))
    console.print("", table)
    if analysis.leader_wins:
        table = _table("Leading at", *(f"{part}%" for part in analysis.leader_wins))
        table.add_row("goes on to win", *(f"{wins.value:.0%}" for wins in analysis.leader_wins.values()))
        console.print("", table)
    console.print(
        f"\n{INTERVALS_NOTE} * differs from the average by more than noise.\n{BOTS_CAVEAT}", soft_wrap=True
    )


def print_comparison(comparison: Comparison) -> None:
    console = _print_findings(comparison.analyses[0], comparison_findings(comparison))
    table = _table("", *(analysis.variant.label for analysis in comparison.analyses))
    has_room_for_intervals = console.width >= 30 + 26 * len(comparison.analyses)
    for section in comparison.sections:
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
    console.print(
        f"\n{note} * differs from the first column by more than noise.\n{BOTS_CAVEAT}", soft_wrap=True
    )
