"""Two optional parts of a game: how it runs at a live table, and how its players make deals."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from parley.engine.chance import Chance
from parley.engine.parts import Action, Announce

StateT = TypeVar("StateT")


class TablePolicy(Generic[StateT]):
    """What a game wants from a table with a clock, a chat and a host. This base class wants nothing."""

    host_action_type: ClassVar[Any] = None

    def timeout_action(self, state: StateT, seat: int) -> Action | None:
        """Returns the seat's action when its clock runs out. `None` leaves the choice to the steady bot."""
        return None

    def talk_stays_in_seat(self, state: StateT) -> bool:
        """Whether, for now, only teammates hear each other's chat."""
        return False

    def bots_move_last(self, state: StateT) -> bool:
        """Whether bots let the people who are awaited with them move first, to hear what they say."""
        return False

    def host_actions(self, state: StateT) -> Mapping[str, Action]:
        """Returns what the host may do now, by the label of each button."""
        return {}

    def timed_action(self, state: StateT) -> tuple[int, Action] | None:
        """Returns a number of seconds of unpaused play, and the host action that a table takes after them."""
        return None

    def apply_host(self, state: StateT, action: Action, chance: Chance, announce: Announce) -> None:
        raise NotImplementedError("A game that lists host actions must carry them out.")


class DealPolicy(Generic[StateT]):
    """Lets a table give people time for an offer, and keep them from accepting one that they have not seen.

    This base class is for a game without deals.
    """

    def offers_received(self, state: StateT, seat: int) -> int:
        """Returns how many deals the seat has been offered so far."""
        return 0

    def can_answer(self, state: StateT, seat: int) -> bool:
        """Whether the seat has an offer to answer. A live table's bots then wait, if it is a person's."""
        return False

    def offer_accepted(self, state: StateT, seat: int, action: Action) -> int:
        """Returns which of the seat's offers the action accepts, counting from 1, or 0 if it accepts none."""
        return 0
