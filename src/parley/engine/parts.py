"""The plain values that pass between a game, a match and a bot."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar, runtime_checkable

import msgspec
from msgspec import Struct

from parley.engine.errors import ParleyError
from parley.engine.record import History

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
    """Whether it makes a secret known. If so, the action that caused it cannot be taken back."""

    dwell: ClassVar[float] = 0
    """Bots wait this many extra moves' worth of time, so that people can take the event in."""

    def is_known_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Action(Tagged, frozen=True, forbid_unknown_fields=True):
    sealed_until: ClassVar[type[Event] | None] = None
    """If this is set, others learn only that the action was made until such an event happens."""
    final: ClassVar[bool] = False
    """Whether it involves another player, and so cannot be taken back."""
    routine: ClassVar[bool] = False
    """Whether players make many of these in a row. If so, a bot hurries through them."""


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A game's options. The defaults give the game as written."""


class Result(Struct, frozen=True):
    scores: list[int]
    winners: list[int]
    """Every seat that shares the win. The list is empty in a draw."""

    @classmethod
    def highest_wins(cls, scores: Sequence[int]) -> "Result":
        best = max(scores)
        return cls(list(scores), [seat for seat, score in enumerate(scores) if score == best])

    def shares(self) -> list[float]:
        """Returns each seat's share of the win."""
        return [1 / len(self.winners) if seat in self.winners else 0 for seat in range(len(self.scores))]


class Observation(Struct, Generic[ViewT, LayoutT], frozen=True):
    """All that a seat may know, and all that a bot is given."""

    seat: int
    view: ViewT
    layout: LayoutT
    legal_actions: Sequence[Action]
    events: Sequence[Event] = ()
    """The events that the seat has seen, oldest first. A bot that remembers by them survives a restart."""
    seats: int = 0
    history: History | None = None
    """This is given only in a game that hides nothing, and has no `imagine` of its own."""

    def choices(self) -> Sequence[Action]:
        """Returns the legal actions. Raises ParleyError if there are none to choose from."""
        if not self.legal_actions:
            raise ParleyError(f"Seat {self.seat} has nothing to decide now.")
        return self.legal_actions


class Bot(Protocol):
    def choose(self, observation: Observation[Any, Any]) -> Action: ...


@runtime_checkable
class InterjectingBot(Bot, Protocol):
    """A bot that may also act while the game waits for someone else."""

    def interject(self, observation: Observation[Any, Any]) -> Action | None: ...


@runtime_checkable
class PlanningBot(Bot, Protocol):
    """A built-in bot that plans several moves at once, so that the lab need not build a view for each."""

    def follow_plan(self, events: Sequence[Event]) -> Action | None:
        """Returns its next move, unless the events show a surprise. It must not keep or change them."""


Announce = Callable[[Event], None]

discard_event: Announce = deque[Event](maxlen=0).append
"""Drops an event that nobody needs, in half the time of a Python function that does nothing."""


def to_json(value: object) -> Any:
    """Turns a view, layout, action or event into plain dicts and lists."""
    # to_builtins would keep tuples, which do not equal the lists that a JSON parser gives.
    return msgspec.json.decode(msgspec.json.encode(value))
