"""What the page on real play is told."""

from msgspec import Struct

from parley.server.workshop.reports.shapes import ShownReport
from parley.tables.facts import VariantMark

MAX_GROUPS = 40
MAX_GAMES_LISTED = 100
ZIP_NAME = "parley-records.zip"


class GroupSummary(Struct, frozen=True):
    """The games that were played by one set of rules, with one number of seats."""

    key: str
    title: str
    variant: VariantMark | None
    games: int
    minutes: float | None
    stars: float | None


class RealGame(Struct, frozen=True):
    code: str
    number: int
    about: str


class GroupReport(Struct, frozen=True):
    report: ShownReport
    games: list[RealGame]
    """The latest comes first."""
    awaits_simulation: bool


class Findings(Struct, frozen=True):
    """What the report's process tells the server, each time that it knows more."""

    summaries: list[GroupSummary]
    reports: dict[str, GroupReport]
    notices: list[str]
    page: str
    simulations: dict[str, bytes]
    """They are kept for the next report. Only the report's process can read them."""


class PlayedStatus(Struct, frozen=True):
    is_working: bool
    summaries: list[GroupSummary] | None
    """It is `None` until the games have been read."""
    notices: list[str]
    chosen: str | None
    report: GroupReport | None
