"""What a class's log holds. This is a stored format: add to it, but never rename or remove.

A `place` is a region of an island: six times the island's number, plus the region's seat.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from parley.classroom.roster import Student
from parley.engine.parts import Tagged
from parley.rooms import log

Decided = Literal["made", "timed_out", "slip", "bot"]
Disclosure = Literal["totals", "scores", "spending"]
Channel = Literal["region", "island", "class"]
PlayedBy = Literal["phones", "paper", "bot"]
Chart = Literal[
    "Contributions", "Road", "Raids", "Islands", "What if", "Regions",
    "Pledges", "Pledges by island", "With and without",
]  # fmt: skip


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    team_size: Annotated[int, Meta(ge=1, le=12)]
    turn_seconds: Annotated[int, Meta(ge=1, le=3600)] | None
    bot: str | None
    """`None` is a mix of characters."""
    conditions: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=4)]
    """Sets of the game's options. Each island plays by one."""


class ClassOpened(Tagged, frozen=True):
    rehearsal: bool


class Named(Tagged, frozen=True):
    name: str


class Closed(Tagged, frozen=True):
    closed: bool


class Configured(Tagged, frozen=True):
    settings: Settings


class IslandsSet(Tagged, frozen=True):
    conditions: list[int]
    """For each island, the condition that it plays by."""


class RosterSet(Tagged, frozen=True):
    students: list[Student]


class Enrolled(Tagged, frozen=True):
    person: int
    student: Student


class Unenrolled(Tagged, frozen=True):
    person: int


class Arrived(Tagged, frozen=True):
    person: int
    at: int
    """Seconds since 1970. An entry's own time stands still whenever the server does."""


class Marked(Tagged, frozen=True):
    """The instructor's word on attendance, which outranks joining. `None` takes it back."""

    who: Student | int
    """A guest goes by her number as a person."""
    present: bool | None


class PlayedBySet(Tagged, frozen=True):
    place: int
    by: PlayedBy


class PlacedByHand(Tagged, frozen=True):
    """The instructor chose this student's place, so evening out leaves her there."""

    person: int


class TeamFormed(Tagged, frozen=True):
    """Neighbours chose this place, so strangers are not put there."""

    place: int


class Begun(Tagged, frozen=True):
    rules: int
    options: list[dict[str, Any]]
    """Every option, for each island."""


class TurnOpened(Tagged, frozen=True):
    seconds: int | None


class Drafted(Tagged, frozen=True):
    place: int
    defense: int
    road: int
    ready: bool
    person: int | None
    """The first release stored a slip as a draft by `None`, and kept the region on paper from then on."""


class DraftCut(Tagged, frozen=True):
    """A correction has left the region less than it had drafted."""

    place: int
    defense: int
    road: int


class SlipEntered(Tagged, frozen=True):
    """For this turn, the slip counts in place of a draft or a bot. `None` withdraws it."""

    place: int
    amounts: tuple[int, int] | None


class Pledged(Tagged, frozen=True):
    """It replaces the region's pledge for the open turn. `None` withdraws it."""

    place: int
    amounts: tuple[int, int] | None


class BotsPledged(Tagged, frozen=True):
    pledges: list[tuple[int, int, int]]
    """Each is a place, its defense and its road."""


class RevealHeld(Tagged, frozen=True):
    """The instructor is typing slips, so the clock leaves this turn's reveal to her."""


class TimeRanOut(Tagged, frozen=True):
    """Drafts are final, but the turn waits for the instructor."""


class IslandTurn(Struct, frozen=True):
    island: int
    spending: list[tuple[int, int, Decided]]
    """Defense, road and how it was decided, for each region."""
    chance: tuple[int, ...]


class TurnClosed(Tagged, frozen=True):
    islands: list[IslandTurn]


class TurnCorrected(Tagged, frozen=True):
    """An island's last turn is played again with other spending, and the same raid."""

    island: int
    spending: dict[int, tuple[int, int, Decided]]
    """Defense, road and how it was decided, for each seat that changes."""


class ChartShown(Tagged, frozen=True):
    chart: Chart
    scope: int
    """Its place in the debrief's list of islands to look at, which starts with all of them."""


class Debriefed(Tagged, frozen=True):
    """Ends every island that still plays, and says how much the room may see."""

    disclosure: Disclosure


class Talked(Tagged, frozen=True):
    person: int | None
    place: int | None
    channel: Channel
    text: str


class AnnouncementWithdrawn(Tagged, frozen=True):
    pass


class ChatSwitched(Tagged, frozen=True):
    on: bool


class Muted(Tagged, frozen=True):
    person: int
    muted: bool


OwnFact = (
    ClassOpened
    | Named
    | Closed
    | Configured
    | IslandsSet
    | RosterSet
    | Enrolled
    | Unenrolled
    | Arrived
    | Marked
    | PlayedBySet
    | PlacedByHand
    | TeamFormed
    | Begun
    | TurnOpened
    | Drafted
    | DraftCut
    | SlipEntered
    | Pledged
    | BotsPledged
    | RevealHeld
    | TimeRanOut
    | TurnClosed
    | TurnCorrected
    | ChartShown
    | Debriefed
    | Talked
    | AnnouncementWithdrawn
    | ChatSwitched
    | Muted
    | log.ClockExtended
)
ClassFact = OwnFact | log.CommonFact
