"""What a game tells the search bot. A game with secrets needs `imagine`; the rest makes it stronger."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from parley.engine.chance import Chance
from parley.engine.parts import Action, Observation, discard_event
from parley.engine.rules import Rules

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=Action)

LONGEST_PLAYOUT = 5000
"""Random play may never end a game, so a playout counts as undecided after this many actions."""


class Tactics(Generic[StateT, ActionT]):
    """The search bot makes a new one for each decision, from the observation alone."""

    iterations: ClassVar[int] = 200
    """The number of playouts for one decision, unless the caller sets a budget."""
    grow_after: ClassVar[int | None] = None
    """The number of playouts through a position before the decision made there joins the tree.

    If it is not set, the search suits its tree to the position.
    """
    exploration: ClassVar[float] = 0.5
    """How readily the tree tries what has not looked best, in units of `payoffs`."""
    first_candidate_bonus: ClassVar[float] = 0
    """This is added to the first candidate's mean payoff after one playout, and shrinks with more."""
    looks_ahead: ClassVar[bool] = False
    """Set this to search with alpha-beta in place of playouts, in a game with no secrets and little chance.

    `payoffs` must then judge any state at the start of a turn, and give 1 only for an outright win.
    """
    payoff_noise: ClassVar[float] = 0
    """Alpha-beta adds a random amount up to this to each candidate's payoff, so that games differ."""

    def __init__(self, game: Rules[StateT, ActionT], observation: Observation[Any, Any]) -> None:
        self.game = game
        self.observation = observation

    def imagine(self, chance: Chance) -> StateT:
        """Returns a new state that fits the observation, with a guess for everything that is hidden."""
        return self.game.clone(self._replayed)

    @cached_property
    def _replayed(self) -> StateT:
        assert self.observation.history
        state: StateT = self.observation.history.replay(self.game)
        return state

    def candidates(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """Returns the actions worth trying, the most promising first."""
        return self.game.legal_actions(state, seat)

    def playout_action(self, state: StateT, seat: int, chance: Chance) -> ActionT:
        """Makes a quick choice. It must not use secrets that this seat could not know."""
        return chance.pick(self.game.legal_actions(state, seat))

    def is_far_enough(self, state: StateT) -> bool:
        """Whether a playout may stop here. If it can before the end, `payoffs` must judge such states."""
        return False

    def payoffs(self, state: StateT) -> Sequence[float]:
        """Returns how well each seat has done, from 0 to 1."""
        result = self.game.result(state)
        assert result is not None
        return result.shares() if result.winners else [1 / len(result.scores)] * len(result.scores)

    def play_out(self, state: StateT, dice: Chance, bot_chance: Chance) -> Sequence[float]:
        """Plays on and returns the payoffs. Only the rules use `dice`, so candidates meet the same luck."""
        game = self.game
        for _ in range(LONGEST_PLAYOUT):
            if not (waiting := game.to_act(state)) or self.is_far_enough(state):
                return self.payoffs(state)
            game.apply(
                state, waiting[0], self.playout_action(state, waiting[0], bot_chance), dice, discard_event
            )
        return self.undecided()

    def undecided(self) -> Sequence[float]:
        return [1 / self.observation.seats] * self.observation.seats
