"""What the browser and the server say over a WebSocket."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from parley.engine.parts import Tagged
from parley.rooms.refusal import Code
from parley.server.sockets.patches import Operation
from parley.tables.snapshots import StoryLine


class Hello(Tagged, frozen=True):
    """The first message. Tokens travel here because addresses end up in logs."""

    tokens: Annotated[list[str], Meta(max_length=100)]
    console: bool = False
    """Whether a class's host wants what the projector must not show."""


class Ping(Tagged, frozen=True):
    version: int


class AskEarlier(Tagged, frozen=True):
    """Asks for the part of a table's story that comes before what the device has."""


class Send(Tagged, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=200)]
    person: int | None
    """Which of the device's people speaks."""
    command: Any


Incoming = Hello | Ping | AskEarlier | Send


class StoryPart(Struct, frozen=True):
    goes: Literal["instead", "before", "after"]
    """Where the lines belong among those that the device has."""
    lines: list[StoryLine]
    has_earlier: bool


class Update(Tagged, frozen=True, omit_defaults=True):
    patch: list[Operation]
    """What has changed in the device's snapshot. The first one on a socket replaces all of it."""
    story: StoryPart | None = None


class Trouble(Tagged, frozen=True):
    message: str | None
    """Why nothing can be stored, or `None` once it can again."""


class Pong(Tagged, frozen=True):
    version: int
    """The version that the device's snapshot must have reached by now."""


class Answer(Tagged, frozen=True):
    id: str | None
    error: Code | None = None
    message: str = ""


Outgoing = Update | Trouble | Pong | Answer
