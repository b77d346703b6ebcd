"""Turns a trained policy into a bot, for the lab and for live tables."""

from collections.abc import Callable, Mapping
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from parley.engine.errors import IllegalAction, ParleyError
from parley.engine.game import edition_observed
from parley.engine.parts import Action, Bot, Observation
from parley.engine.registry import find_game
from parley.engine.validation import quoted
from parley.rl.all_seats import GameEnv

Policy = Callable[[NDArray[np.float32], NDArray[np.bool_]], SupportsIndex]


def policy_bot(
    policy: Policy, game: str, seats: int | None = None, options: Mapping[str, Any] | None = None
) -> type[Bot]:
    """Returns a bot class. The policy takes the features and the mask, and returns an action's number."""
    found = find_game(game)
    trained_on = GameEnv(game, found.about.usual_seats if seats is None else seats, options, None)
    match = trained_on.match
    sizes = len(trained_on.features_of(0)), trained_on.action_space("seat_0").n
    misfit = f"This policy plays {found.about.title} only with {match.seats} seats and its own options."

    class PolicyBot:
        parley_games = (game,)

        def choose(self, observation: Observation[Any, Any]) -> Action:
            assert match.game.encoding
            if edition_observed(found, observation) is not match.game or observation.seats != match.seats:
                raise ParleyError(misfit)
            encoding = match.game.encoding(observation.layout, match.seats)
            features = np.array(encoding.features(observation), np.float32)
            if (len(features), encoding.action_count()) != sizes:
                raise ParleyError(misfit)
            moves = {encoding.number(observation, action): action for action in observation.choices()}
            mask = np.zeros(encoding.action_count(), np.bool_)
            mask[list(moves)] = True
            number = policy(features, mask)
            try:
                return moves[index(number)]
            except (KeyError, TypeError):
                raise IllegalAction(f"The policy chose {quoted(number)}, which its mask forbids.") from None

    return PolicyBot
