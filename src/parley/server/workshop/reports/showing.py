"""Turns a chapter of the lab's into a page's report. Only background processes import this."""

from parley.lab.report.findings import METHOD
from parley.lab.report.page import Chapter
from parley.server.workshop.reports.shapes import STYLE_ATTRIBUTE, ShownFinding, ShownReport


def shown(chapter: Chapter) -> ShownReport:
    return ShownReport(
        setting=chapter.setting,
        findings=[ShownFinding(each.tone, each.text, each.examples) for each in chapter.findings],
        caveat=chapter.caveat,
        figures=chapter.figures(STYLE_ATTRIBUTE),
        method=METHOD,
    )
