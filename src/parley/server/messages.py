"""What the browser and the server say over a WebSocket."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from parley.classes.snapshots import ClassSnapshot
from parley.engine.parts import Tagged
from parley.tables.refusal import Code
from parley.tables.snapshots import Progress, Snapshot, StoryLine
from parley.tables.table import ChatLine


class Hello(Tagged, frozen=True):
    """The first message. Tokens travel here because addresses end up in logs."""

    tokens: Annotated[list[str], Meta(max_length=100)]
    console: bool = False
    """Whether a class's host wants what the projector must not show."""


class Ping(Tagged, frozen=True):
    version: int


class Send(Tagged, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=200)]
    person: int | None
    """Which of the device's people speaks."""
    command: Any


Incoming = Hello | Ping | Send


class Hint(Struct, frozen=True):
    prompt: str
    text: str
    action: Any


class Update(Tagged, frozen=True):
    snapshot: Snapshot
    story: list[StoryLine]
    story_continues: bool
    """Whether `story` follows what was sent before, or replaces it."""
    chat: list[ChatLine]
    hint: Hint | None


class Sequel(Tagged, frozen=True, tag="update"):
    """An update after nothing but moves. The browser lays its snapshot over the one before."""

    snapshot: Progress
    story: list[StoryLine]
    hint: Hint | None
    story_continues: bool = True
    chat: tuple[()] = ()


class Trouble(Tagged, frozen=True):
    message: str | None
    """Why nothing can be stored, or `None` once it can again."""


class ClassUpdate(Tagged, frozen=True, tag="update"):
    snapshot: ClassSnapshot


class Pong(Tagged, frozen=True):
    version: int


class Answer(Tagged, frozen=True):
    id: str | None
    error: Code | None = None
    message: str = ""


Outgoing = Update | Trouble | Pong | Answer
