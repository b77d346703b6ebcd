"""What a page asks of a run, and what it is told. Runs are stored like this, so fields may only be added."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from parley.server.workshop.reports.shapes import ExampleKind, ShownReport

MAX_GAMES = 100_000
MAX_TRIALS = 1000
MAX_VALUES = 50
MAX_VARIED = 6
MAX_MINUTES = 30
MAX_UNFINISHED = 10
MAX_KEPT = 100
"""Each variant keeps this many runs."""
MAX_PROCESSES = 4

ID_PATTERN = r"^[0-9a-f]{8,32}\Z"
PLAN, REPORT, PAGE = "plan.json", "report.json", "report.html"
"""These are the names of a run's files. Its example games and custom content are among them too."""

Kind = Literal["simulate", "compare", "sweep", "tune"]
State = Literal["queued", "running", "cancelling", "done", "cancelled", "stopped", "failed"]
Id = Annotated[str, Meta(pattern=ID_PATTERN)]
Name = Annotated[str, Meta(max_length=200)]
Value = bool | Annotated[int, Meta(ge=-(10**9) + 1, le=10**9 - 1)] | Name
Percentage = Annotated[int, Meta(ge=0, le=100)]
Length = Annotated[int, Meta(ge=0, le=999_999)]


class Preset(Struct, frozen=True, tag="preset"):
    edition: Name | None
    is_recommended: bool


class SavedVersion(Struct, frozen=True, tag="version"):
    variant: Id
    number: Annotated[int, Meta(ge=1, le=1_000_000)]


class Varied(Struct, frozen=True):
    name: Name
    values: Annotated[list[Value], Meta(max_length=1000)]


class ShareGoal(Struct, frozen=True, tag="share"):
    name: Literal["fair", "draws", "open", "skill", "moves"]
    percentage: Percentage | None


class LengthGoal(Struct, frozen=True, tag="length"):
    shortest: Length | None
    longest: Length | None


class Order(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It can name only what the form offers, and so never a module, a path or a cluster."""

    id: Id
    """The page picks it, so an order that is sent twice is carried out once."""
    kind: Kind
    version: SavedVersion
    seats: Annotated[int, Meta(ge=1, le=100, title="Players")]
    bots: Annotated[list[Name], Meta(min_length=1, max_length=100)]
    games: Annotated[int, Meta(ge=1, le=MAX_GAMES, title="Games")]
    seed: Annotated[int, Meta(ge=0, le=999_999_999, title="Seed")] = 0
    probes: bool = False
    against: Preset | SavedVersion | None = None
    varied: Annotated[list[Varied], Meta(max_length=MAX_VARIED)] = []
    goals: Annotated[list[ShareGoal | LengthGoal], Meta(max_length=6)] = []
    trials: Annotated[int, Meta(ge=1, le=MAX_TRIALS, title="Candidates")] = 35


class Progress(Struct, frozen=True):
    words: str = ""
    done: float = 0


class RunFacts(Struct, frozen=True, kw_only=True):
    order: Order
    title: str
    command: str
    """It repeats the games that the report is on."""
    needs: list[str]
    """The files that the command reads."""
    progress: Progress = Progress()
    reports: int = 0
    """How often its report has been replaced."""
    headline: str = ""
    note: str = ""
    """Why it ended early."""


class RunInfo(Struct, frozen=True):
    id: str
    created_at: int
    """The time is in seconds since 1970."""
    state: State
    ahead: int
    """How many runs must finish before it starts."""
    facts: RunFacts


class ExampleGame(Struct, frozen=True):
    kind: ExampleKind
    about: str
    file: str


class ExampleRow(Struct, frozen=True):
    label: str
    games: list[ExampleGame]


class Candidate(Struct, frozen=True):
    """Rules that a sweep or a tuning found, which can be kept as a variant."""

    label: str
    options: dict[str, Any]


class RunReport(Struct, frozen=True):
    report: ShownReport
    is_early: bool
    examples: list[ExampleRow] = []
    best: Candidate | None = None


class Update(Struct, frozen=True):
    """What a run's process tells the server. The parts that have not changed are left out."""

    progress: Progress | None = None
    files: dict[str, str] = {}
    headline: str | None = None
    command: str | None = None
    shortfall: str | None = None
    """This is set once it is known that the run ends early."""
