"""Writes a report as HTML: one page that has no script and fetches nothing, or its figures alone."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from msgspec import Struct, structs

from parley.lab.played.figures import RealPlay
from parley.lab.report import charts, findings, formats
from parley.lab.report import played as played_words
from parley.lab.report import tuning as tuning_words
from parley.lab.report.differences import comparison_findings
from parley.lab.report.findings import BOTS_CAVEAT, Finding
from parley.lab.stats.analysis import Analysis, analyse
from parley.lab.stats.comparison import Comparison, compare, uncapitalised
from parley.lab.stats.probes import Probe
from parley.lab.tune.tuner import Tuning


@cache
def _templates(style: str = "style") -> Environment:
    pages = Environment(
        loader=PackageLoader("parley.lab.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.globals |= {"charts": charts, "formats": formats, "words": findings, "style": style}
    pages.filters |= {"number": formats.number, "interval": formats.interval, "uncapitalised": uncapitalised}
    return pages


class Chapter(Struct, frozen=True, kw_only=True):
    """Findings, and the figures behind them."""

    title: str = ""
    setting: str
    findings: list[Finding]
    caveat: str = BOTS_CAVEAT
    analyses: Sequence[Analysis]
    templates: list[str]
    values: dict[str, Any]

    def figures(self, style: str = "style") -> str:
        """`style` names the attribute that places the charts' marks, if a page forbids the usual one."""
        templates = map(_templates(style).get_template, self.templates)
        return "".join(each.render(analyses=self.analyses, **self.values) for each in templates)


def chapter_on(
    subject: Analysis | Comparison, probes: Sequence[Probe] = (), headlines: Sequence[Finding] = ()
) -> Chapter:
    if isinstance(subject, Analysis):
        return Chapter(
            setting=formats.setting(subject),
            findings=[*headlines, *findings.findings(subject, probes)],
            analyses=[subject],
            templates=["rules.html", "analysis.html"],
            values={"probes": probes},
        )
    return Chapter(
        setting=formats.setting(subject.analyses[0]),
        findings=[*headlines, *comparison_findings(subject)],
        analyses=subject.analyses,
        templates=["rules.html", "comparison.html"],
        values={"sections": subject.sections},
    )


def chapter_on_tuning(tuning: Tuning) -> Chapter:
    game = tuning.plan.space.game
    analyses = [analyse(game, tuning.job, each.variant, each.tally) for each in tuning.compared]
    chapter = chapter_on(
        compare(analyses) if analyses[1:] else analyses[0], (), tuning_words.findings(tuning)
    )
    return structs.replace(
        chapter,
        setting=tuning_words.setting(tuning),
        templates=["tuning.html", *chapter.templates],
        values={**chapter.values, "tuning": tuning, "tuning_words": tuning_words},
    )


def chapter_on_real_play(play: RealPlay) -> Chapter:
    return Chapter(
        title=play.group.title,
        setting=played_words.setting(play),
        findings=played_words.findings(play),
        caveat=played_words.CAVEAT,
        analyses=[play.analysis],
        templates=["played.html", "analysis.html"],
        values={"play": play, "decisions": played_words.shown_decisions(play), "probes": ()},
    )


def render(chapter: Chapter, arguments: Sequence[str]) -> str:
    """`arguments` are the command's, so that the page can say how to make it again."""
    playable = () if chapter.analyses[0].job.on_screen else chapter.analyses
    return render_chapters([chapter], chapter.setting, arguments, playable)


def render_chapters(
    chapters: Sequence[Chapter], setting: str, arguments: Sequence[str], playable: Sequence[Analysis] = ()
) -> str:
    command = formats.command_line(arguments)
    page = _templates().get_template("page.html")
    return page.render(chapters=chapters, setting=setting, command=command, playable=playable)
