"""The plain values that pass between a game, a match and a bot."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar, runtime_checkable

import msgspec
from msgspec import Struct

from parley.engine.errors import ParleyError

ViewT = TypeVar("ViewT")
LayoutT = TypeVar("LayoutT")


def snake_case(class_name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in class_name).lstrip("_")


class Tagged(Struct, frozen=True, tag_field="type", tag=snake_case):
    """A struct whose JSON form names its class: `DraftAll()` is `{"type": "draft_all"}`."""


class Event(Tagged, frozen=True, kw_only=True):
    """Something that happened. `audience` lists the seats that may know; `None` is everyone."""

    audience: tuple[int, ...] | None = None

    shows_secret: ClassVar[bool] = False
    """Whether it makes a secret known, so that its cause cannot be taken back."""

    dwell: ClassVar[float] = 0
    """How many extra moves' worth of time people need to take it in, before a bot moves on."""

    def is_known_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Action(Tagged, frozen=True, forbid_unknown_fields=True):
    sealed_until: ClassVar[type[Event] | None] = None
    """For a sealed decision, the event before which others learn only that it was made."""
    final: ClassVar[bool] = False
    """Whether it involves another player, and so cannot be taken back."""
    routine: ClassVar[bool] = False
    """Whether it comes in runs, which a bot should hurry through."""


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A game's options. The defaults give the game as written."""


class Result(Struct, frozen=True):
    scores: list[int]
    winners: list[int]
    """Every seat that shares the win; empty in a draw."""

    @classmethod
    def highest_wins(cls, scores: Sequence[int]) -> "Result":
        best = max(scores)
        return cls(list(scores), [seat for seat, score in enumerate(scores) if score == best])

    def shares(self) -> list[float]:
        """Each seat's part of the win."""
        return [1 / len(self.winners) if seat in self.winners else 0 for seat in range(len(self.scores))]


class Observation(Struct, Generic[ViewT, LayoutT], frozen=True):
    """All that a seat may know, and all that a bot is given."""

    seat: int
    view: ViewT
    layout: LayoutT
    legal_actions: Sequence[Action]

    def choices(self) -> Sequence[Action]:
        """The legal actions, for a bot that must choose one."""
        if not self.legal_actions:
            raise ParleyError(f"Seat {self.seat} has nothing to decide now.")
        return self.legal_actions


class Bot(Protocol):
    def choose(self, observation: Observation[Any, Any]) -> Action: ...


@runtime_checkable
class InterjectingBot(Bot, Protocol):
    """One that may also act while the game waits for someone else."""

    def interject(self, observation: Observation[Any, Any]) -> Action | None: ...


Announce = Callable[[Event], None]

discard_event: Announce = deque[Event](maxlen=0).append
"""For playouts. It drops the event, in half the time of a Python function that does nothing."""


def to_json(value: object) -> Any:
    """A view, layout, action or event as plain dicts and lists."""
    # to_builtins would keep tuples, which do not equal the lists that a JSON parser gives.
    return msgspec.json.decode(msgspec.json.encode(value))
