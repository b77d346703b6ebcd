"""Writes the report as one HTML page, which has no script and fetches nothing."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from parley.lab.report import charts, findings, formats
from parley.lab.stats.analysis import Analysis
from parley.lab.stats.comparison import Comparison, uncapitalised
from parley.lab.stats.probes import Probe


def render(
    subject: Analysis | Comparison,
    arguments: Sequence[str],
    probes: Sequence[Probe] = (),
    headlines: Sequence[findings.Finding] = (),
) -> str:
    """`arguments` are the command's, so that the page can say how to make it again."""
    pages = Environment(
        loader=PackageLoader("parley.lab.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.globals |= {"charts": charts, "formats": formats, "words": findings}
    pages.filters |= {"number": formats.number, "interval": formats.interval, "uncapitalised": uncapitalised}
    command = formats.command_line(arguments)
    if isinstance(subject, Analysis):
        return pages.get_template("analysis.html").render(
            analyses=[subject],
            findings=[*headlines, *findings.findings(subject, probes)],
            probes=probes,
            command=command,
        )
    return pages.get_template("comparison.html").render(
        analyses=subject.analyses,
        sections=subject.sections,
        findings=[*headlines, *findings.comparison_findings(subject)],
        command=command,
    )
