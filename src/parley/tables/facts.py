"""What a table's log holds. This is a stored format: add to it, but never rename or remove."""

from typing import Any, Literal

from msgspec import Struct

from parley.engine.parts import Tagged
from parley.rooms.log import ClockExtended, CommonFact, Refused
from parley.rooms.state import Controls

Pace = Literal["slow", "normal", "fast", "instant"]
Mover = Literal["person", "bot", "clock", "host"]


class Arranged(Tagged, frozen=True):
    """Opens the lobby, or rearranges it. `seats` gives each seat's former number, if it had one.

    Here and in `Started`, the option `content` is `true` if the table keeps the custom content that it has.
    """

    game: str
    options: dict[str, Any]
    seats: list[int | None]


class VariantMark(Struct, frozen=True):
    """Names one version of a variant from the workshop."""

    id: str
    version: int
    name: str


class VariantChosen(Tagged, frozen=True):
    """The table's options are now that variant's, or no longer any variant's."""

    variant: VariantMark | None


class Renamed(Tagged, frozen=True):
    person: int
    name: str


class HostShared(Tagged, frozen=True):
    person: int
    hosts: bool


class TicketIssued(Tagged, frozen=True):
    person: int
    ticket: str
    with_controls: bool = False
    """Whether the host's controls go to the new device too."""


class DeviceShared(Tagged, frozen=True):
    """A new key is on the same device as an older one."""

    key: str
    beside: str


class Vouched(Tagged, frozen=True):
    """A player backs a request that, with the host away, takes two players to grant."""

    person: int
    by: int


class Queued(Tagged, frozen=True):
    """Someone without a seat gets the next that is free."""

    person: int


class ControlsSet(Tagged, frozen=True):
    person: int
    controls: Controls | None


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


class ClockSet(Tagged, frozen=True):
    seconds: int | None


class PaceSet(Tagged, frozen=True):
    pace: Pace


class HintsAllowed(Tagged, frozen=True):
    allowed: bool


class PlaytestMarked(Tagged, frozen=True):
    on: bool


class Rated(Tagged, frozen=True):
    """What a player thought of a playtest. It replaces any earlier rating of hers for that game."""

    person: int
    number: int
    """The game's number at this table, from 1."""
    stars: int
    comment: str


class Said(Tagged, frozen=True):
    name: str
    text: str
    seat: int | None = None
    """The only seat that hears it, if not everyone does."""


class Noted(Tagged, frozen=True):
    """The table's own line in the chat."""

    text: str


class HostPlayed(Tagged, frozen=True):
    """Someone with the host's controls has moved for a seat in this game."""


class Halted(Tagged, frozen=True):
    """The game's rules have failed, so it waits for the host."""

    reason: str


class Retried(Tagged, frozen=True):
    """The host has let a halted game go on."""


Fact = (
    CommonFact
    | Arranged
    | VariantChosen
    | Renamed
    | HostShared
    | TicketIssued
    | DeviceShared
    | Vouched
    | Queued
    | ControlsSet
    | BotSet
    | Started
    | Moved
    | TakenBack
    | ClockSet
    | ClockExtended
    | PaceSet
    | HintsAllowed
    | PlaytestMarked
    | Rated
    | Said
    | Noted
    | Refused
    | HostPlayed
    | Halted
    | Retried
)
