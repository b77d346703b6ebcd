"""Sets variants side by side, and measures each against the first."""

from collections.abc import Sequence

from msgspec import Struct

from parley.lab.run.figures import AMOUNT, CUT_OFF, SCORE, SHARE, WINS, Key
from parley.lab.stats.analysis import Analysis, estimate_of, is_share
from parley.lab.stats.breakdowns import natural_order
from parley.lab.stats.statistics import Estimate, difference

WHOLE_GAME = "The game"


class Entry(Struct, frozen=True):
    estimate: Estimate
    change: Estimate | None
    """This is the change from the first variant. Its interval allows for all the table's comparisons."""

    @property
    def differs(self) -> bool:
        return self.change is not None and self.change.excludes(0)

    @property
    def strength(self) -> float:
        """Returns the change as a multiple of its margin of error, or 0 if it may be noise."""
        if self.change is None or not self.differs:
            return 0
        return abs(self.change.value) / max(self.change.high - self.change.value, 1e-9)


class Line(Struct, frozen=True):
    key: Key
    name: str
    is_share: bool
    entries: list[Entry | None]

    @property
    def estimates(self) -> list[Estimate | None]:
        return [entry.estimate if entry else None for entry in self.entries]

    @property
    def strength(self) -> float:
        return max(entry.strength for entry in self.entries if entry)


class Section(Struct, frozen=True):
    title: str
    lines: list[Line]

    def subject(self, line: Line) -> str:
        return line.name if self.title == WHOLE_GAME else f"{self.title}, {line.name}"


class Comparison(Struct, frozen=True):
    analyses: Sequence[Analysis]
    sections: list[Section]


def compare(analyses: Sequence[Analysis]) -> Comparison:
    keys = dict.fromkeys(key for analysis in analyses for key in analysis.samples)
    traits = dict.fromkeys(breakdown.trait for analysis in analyses for breakdown in analysis.breakdowns)
    ever_cut_off = any(analysis.samples[CUT_OFF].total for analysis in analyses)
    titled = {
        WHOLE_GAME: [key for key in keys if key[0] in (SHARE, AMOUNT) and (key != CUT_OFF or ever_cut_off)]
    }
    for kind, noun in ((WINS, "Wins"), (SCORE, "Score")):
        for trait in traits:
            chosen = (key for key in keys if key[:2] == (kind, trait))
            titled[f"{noun} by {uncapitalised(trait)}"] = sorted(
                chosen, key=lambda key: natural_order(key[2])
            )
    comparisons = sum(map(len, titled.values())) * (len(analyses) - 1)
    return Comparison(
        analyses,
        [
            Section(title, [_line(key, analyses, comparisons) for key in chosen])
            for title, chosen in titled.items()
        ],
    )


def uncapitalised(label: str) -> str:
    return label[:1].lower() + label[1:]


def _line(key: Key, analyses: Sequence[Analysis], comparisons: int) -> Line:
    first = analyses[0].samples.get(key)
    entries: list[Entry | None] = []
    for analysis in analyses:
        sample, change = analysis.samples.get(key), None
        # With more seats every share of the wins is smaller, which is no finding.
        is_comparable = key[0] != WINS or analysis.variant.seats == analyses[0].variant.seats
        if sample and first and analysis is not analyses[0] and is_comparable:
            change = difference(first, sample, analysis.gaps.get(key), comparisons)
        entries.append(Entry(estimate_of(key, sample), change) if sample else None)
    return Line(key, analyses[0].name_of(key), is_share(key), entries)
