"""The entries of a room's log, and the facts that tables and classes both store in them.

This is a stored format: add to it, but never rename or remove.
"""

from typing import Generic, TypeVar

from msgspec import Struct

from parley.engine.parts import Tagged
from parley.rooms.refusal import Code

NO_SEAT = -1


class HostKeyAdded(Tagged, frozen=True):
    key: str


class Joined(Tagged, frozen=True):
    person: int
    name: str
    key: str


class Seated(Tagged, frozen=True):
    person: int
    seat: int | None


class Asked(Tagged, frozen=True):
    """Someone wants a seat that has secrets, beside its people or in place of one of them."""

    person: int
    seat: int
    """This is `NO_SEAT` if the person to be replaced has none."""
    replaces: int | None


class Declined(Tagged, frozen=True):
    person: int


class Removed(Tagged, frozen=True):
    person: int


class DeviceChanged(Tagged, frozen=True):
    person: int
    key: str


class Paused(Tagged, frozen=True):
    paused: bool


class ClockExtended(Tagged, frozen=True):
    seconds: int


class Refused(Tagged, frozen=True):
    """A refused move, kept so that a retry gets the same answer."""

    code: Code
    message: str


CommonFact = HostKeyAdded | Joined | Seated | Asked | Declined | Removed | DeviceChanged | Paused
"""`RoomState` applies these itself."""


FactT = TypeVar("FactT")


class Entry(Struct, Generic[FactT], frozen=True, omit_defaults=True):
    """One row of the log: everything that one command changed."""

    time: int
    """Table time in milliseconds. It stands still during a pause, and while the server is not running."""
    facts: list[FactT]
    receipt: str | None = None
    """Names the command, so that it is never carried out twice."""
