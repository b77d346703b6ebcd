"""What a table's log holds. This is a stored format: add to it, but never rename or remove."""

from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from parley.engine.parts import Tagged
from parley.rooms.refusal import Code

Pace = Literal["slow", "normal", "fast", "instant"]
Mover = Literal["person", "bot", "clock", "host"]


class Arranged(Tagged, frozen=True):
    """Opens the lobby, or rearranges it. `seats` gives each seat's former number, if it had one."""

    game: str
    options: dict[str, Any]
    seats: list[int | None]


class HostKeyAdded(Tagged, frozen=True):
    key: str


class Joined(Tagged, frozen=True):
    person: int
    name: str
    key: str


class Renamed(Tagged, frozen=True):
    person: int
    name: str


class Seated(Tagged, frozen=True):
    person: int
    seat: int | None


class Asked(Tagged, frozen=True):
    """Someone wants a seat that has secrets, beside its people or in place of one of them."""

    person: int
    seat: int
    replaces: int | None


class Declined(Tagged, frozen=True):
    person: int


class Removed(Tagged, frozen=True):
    person: int


class HostShared(Tagged, frozen=True):
    person: int
    hosts: bool


class TicketIssued(Tagged, frozen=True):
    person: int
    ticket: str


class DeviceChanged(Tagged, frozen=True):
    person: int
    key: str


class BotSet(Tagged, frozen=True):
    seat: int
    bot: str | None


class Started(Tagged, frozen=True):
    rules: int
    options: dict[str, Any]
    """Every option, so that a later change of a default leaves this game as it was."""
    chance: tuple[int, ...]


class Moved(Tagged, frozen=True):
    seat: int | None
    action: Any
    chance: tuple[int, ...]
    by: Mover


class TakenBack(Tagged, frozen=True):
    seat: int
    steps_kept: int


class Paused(Tagged, frozen=True):
    paused: bool


class ClockSet(Tagged, frozen=True):
    seconds: int | None


class ClockExtended(Tagged, frozen=True):
    seconds: int


class PaceSet(Tagged, frozen=True):
    pace: Pace


class HintsAllowed(Tagged, frozen=True):
    allowed: bool


class Said(Tagged, frozen=True):
    name: str
    text: str
    seat: int | None = None
    """The only seat that hears it, if not everyone does."""


class Noted(Tagged, frozen=True):
    """The table's own line in the chat."""

    text: str


class Refused(Tagged, frozen=True):
    """A refused move, kept so that a retry gets the same answer."""

    code: Code
    message: str


class HostPlayed(Tagged, frozen=True):
    """Someone with the host's controls has moved for a seat in this game."""


CommonFact = HostKeyAdded | Joined | Seated | Asked | Declined | Removed | DeviceChanged | Paused
"""Those that a class's log holds too."""
Fact = (
    CommonFact
    | Arranged
    | Renamed
    | HostShared
    | TicketIssued
    | BotSet
    | Started
    | Moved
    | TakenBack
    | ClockSet
    | ClockExtended
    | PaceSet
    | HintsAllowed
    | Said
    | Noted
    | Refused
    | HostPlayed
)
FactT = TypeVar("FactT")


class Entry(Struct, Generic[FactT], frozen=True, omit_defaults=True):
    """One row of the log: everything that one command changed."""

    time: int
    """Table time in milliseconds. It stands still during a pause, and while the server is not running."""
    facts: list[FactT]
    receipt: str | None = None
    """Names the command, so that it is never carried out twice."""
