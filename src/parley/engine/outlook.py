"""What a game tells the review: how to estimate each seat's chance of winning. Every part is optional."""

from collections.abc import Sequence
from functools import cached_property
from math import exp
from typing import Any, ClassVar, Generic, TypeVar

from parley.engine.chance import Chance
from parley.engine.parts import Observation, Result, discard_event
from parley.engine.rules import Rules
from parley.engine.tactics import LONGEST_PLAYOUT, Tactics

StateT = TypeVar("StateT")

ONLOOKER = -1
"""The seat of an observation that holds only what the whole table saw."""


def final_chances(result: Result) -> list[float]:
    """A shared win is split evenly, and so is a draw."""
    return result.shares() if result.winners else [1 / len(result.scores)] * len(result.scores)


def chances_by_lead(standings: Sequence[float], doubt: float) -> list[float]:
    """A seat that leads another by `doubt` is taken to be e times as likely to win."""
    best = max(standings)
    weights = [exp((each - best) / doubt) for each in standings]
    return [weight / sum(weights) for weight in weights]


class Outlook(Generic[StateT]):
    """The review makes one for each position. This base class plays to the end as the search bot would."""

    samples: ClassVar[int] = 8000
    """The samples that one chart may take in all. A few seconds should be enough for them."""
    serves_onlookers: ClassVar[bool] = False
    """Whether `imagine` and `sample` also work for the `ONLOOKER`."""

    def __init__(
        self,
        game: Rules[StateT, Any],
        tactics: type[Tactics[StateT, Any]],
        observation: Observation[Any, Any],
    ) -> None:
        self.game, self.observation, self._tactics_type = game, observation, tactics

    @cached_property
    def tactics(self) -> Tactics[StateT, Any]:
        return self._tactics_type(self.game, self.observation)

    def imagine(self, chance: Chance) -> StateT:
        """Returns a new state that fits the observation."""
        return self.tactics.imagine(chance)

    def sample(self, state: StateT, dice: Chance, bot_chance: Chance) -> Sequence[float]:
        """Plays on from an unfinished state, and returns chances that add up to 1."""
        game, choose = self.game, self.tactics.playout_action
        for _ in range(LONGEST_PLAYOUT):
            if not (waiting := game.to_act(state)):
                break
            game.apply(state, waiting[0], choose(state, waiting[0], bot_chance), dice, discard_event)
        result = game.result(state)
        return final_chances(result) if result else self.tactics.undecided()
