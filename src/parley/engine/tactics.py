"""What a game tells the search bot. Only `imagine` is needed; the rest makes it stronger."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from parley.engine.chance import Chance
from parley.engine.parts import Action, Observation, discard_event
from parley.engine.rules import Rules

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=Action)


class Tactics(ABC, Generic[StateT, ActionT]):
    """Made afresh for each decision, from the observation alone."""

    iterations: ClassVar[int] = 200
    """The playouts behind one decision, unless the caller sets a budget."""
    grow_after: ClassVar[int] = 8
    """Playouts through a position before its own decision joins the tree."""
    exploration: ClassVar[float] = 0.5
    """How readily the tree tries what has not looked best, in units of `payoffs`."""
    loyalty: ClassVar[float] = 0
    """The first candidate's head start after one playout. It fades as playouts add up."""
    looks_ahead: ClassVar[bool] = False
    """For a game with no secrets and little chance: alpha-beta over `candidates`, in place of playouts.
    `payoffs` must then judge any state at the start of a turn, and give 1 only for an outright win."""
    whim: ClassVar[float] = 0
    """When looking ahead, the most that chance adds to a candidate's payoff, so that games differ."""

    def __init__(self, game: Rules[StateT, ActionT], observation: Observation[Any, Any]) -> None:
        self.game = game
        self.observation = observation

    @abstractmethod
    def imagine(self, chance: Chance) -> StateT:
        """A new state that fits the observation, with whatever it hides guessed."""

    def candidates(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """The actions worth a look, likeliest first."""
        return self.game.legal_actions(state, seat)

    def playout_action(self, state: StateT, seat: int, chance: Chance) -> ActionT:
        """A quick choice. It must not use secrets that this seat could not know."""
        return chance.pick(self.game.legal_actions(state, seat))

    def is_far_enough(self, state: StateT) -> bool:
        """Whether a playout may stop here. If it can before the end, `payoffs` must judge such states."""
        return False

    def payoffs(self, state: StateT) -> Sequence[float]:
        """How well each seat has done, from 0 to 1."""
        result = self.game.result(state)
        assert result is not None
        return result.shares() if result.winners else [1 / len(result.scores)] * len(result.scores)

    def play_out(self, state: StateT, dice: Chance, whim: Chance) -> Sequence[float]:
        """The rules draw on `dice` and the players on `whim`, so that rival playouts meet the same dice."""
        game = self.game
        while (waiting := game.to_act(state)) and not self.is_far_enough(state):
            game.apply(state, waiting[0], self.playout_action(state, waiting[0], whim), dice, discard_event)
        return self.payoffs(state)
