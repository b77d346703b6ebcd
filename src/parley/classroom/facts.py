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


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    team_size: Annotated[int, Meta(ge=1, le=12)]
    turn_seconds: Annotated[int, Meta(ge=1, le=3600)] | None
    bot: str | None
    """`None` is a mix of characters."""
    conditions: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=4)]
    """Sets of the game's options. Each island plays by one."""


class ClassOpened(Tagged, frozen=True):
    rehearsal: bool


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
    """This is `None` if the instructor typed it from a slip."""


class IslandTurn(Struct, frozen=True):
    island: int
    spending: list[tuple[int, int, Decided]]
    """Defense, road and how it was decided, for each region."""
    chance: tuple[int, ...]


class TurnClosed(Tagged, frozen=True):
    islands: list[IslandTurn]


class Debriefed(Tagged, frozen=True):
    """Ends every island that still plays, and says how much the room may see."""

    disclosure: Disclosure


class Talked(Tagged, frozen=True):
    person: int | None
    place: int | None
    channel: Channel
    text: str


class ChatSwitched(Tagged, frozen=True):
    on: bool


class Muted(Tagged, frozen=True):
    person: int
    muted: bool


OwnFact = (
    ClassOpened
    | Configured
    | IslandsSet
    | RosterSet
    | Enrolled
    | TeamFormed
    | Begun
    | TurnOpened
    | Drafted
    | TurnClosed
    | Debriefed
    | Talked
    | ChatSwitched
    | Muted
    | log.ClockExtended
)
ClassFact = OwnFact | log.CommonFact
