"""The part of a game that works on the state of a match. `Game` adds the rest."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from parley.engine.chance import Chance
from parley.engine.errors import IllegalAction
from parley.engine.parts import Action, Announce, Result
from parley.engine.wording import player

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=Action)


def _word_field(name: str, value: object) -> str:
    if type(value) is int and (name == "seat" or name.endswith("_seat")):
        return f"{name.removesuffix('seat').replace('_', ' ')}{player(value)}"
    return f"{name} {value}"


class Rules(ABC, Generic[StateT, ActionT]):
    action_type: ClassVar[Any]
    """The class of the players' actions, or a union of several."""

    def clone(self, state: StateT) -> StateT:
        return copy.deepcopy(state)

    @abstractmethod
    def to_act(self, state: StateT) -> list[int]:
        """Returns the seats that the game waits for, in ascending order."""

    @abstractmethod
    def legal_actions(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """Lists the seat's actions, perhaps without deals. Even a seat that is not awaited may have some."""

    @abstractmethod
    def apply(self, state: StateT, seat: int, action: ActionT, chance: Chance, announce: Announce) -> None:
        """Carries out an action that has passed `check`."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None: ...

    def layout(self, state: StateT) -> Any:
        """Returns the public parts that never change during a match."""
        return None

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> Any:
        """Builds the view up from what the seat may know. `None` is a spectator."""

    def check(self, state: StateT, seat: int, action: ActionT) -> None:
        """Raises IllegalAction unless the seat may do this now. Changes nothing."""
        if action not in self.legal_actions(state, seat):
            is_awaited = seat in self.to_act(state)
            raise IllegalAction("The rules do not allow that now." if is_awaited else "It is not your turn.")

    def guide(self, state: StateT, seat: int) -> Any:
        """Says what the seat's choices would lead to, so that the game's browser code needs no rules."""
        return None

    def word_action(self, state: StateT, seat: int, action: ActionT) -> str:
        """Words a legal action, as in "Buy the oil at c4". It uses only what the seat may know."""
        fields = [_word_field(name, value) for name, value in msgspec.structs.asdict(action).items()]
        verb = str(action.__struct_config__.tag).replace("_", " ").capitalize()
        return f"{verb}: {', '.join(fields)}" if fields else verb

    def interjectors(self, state: StateT) -> Sequence[int]:
        """Returns the seats whose bots should be asked if they want to act, before any is made to."""
        return ()
