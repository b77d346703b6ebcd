"""How the review estimates the chances: it finishes the round, and weighs each sister's prospects."""

from collections.abc import Sequence

from parley.engine.outlook import Outlook
from parley.engine.parts import discard_event
from parley.games.pride.season.bots.steady import steady_action, turns_left
from parley.games.pride.season.rules import flow
from parley.games.pride.season.rules.state import Season
from parley.kit import Chance

ENDGAME = 2.5
"""With this few turns left, it plays on to the weddings."""
SHARPNESS, LEAST_SHARPNESS, BLUR_PER_TURN = 0.95, 0.55, 0.02
"""The search bot's payoffs are too sure of an early lead, so they are raised to a power below 1."""


class SeasonOutlook(Outlook[Season]):
    samples = 10_000

    def sample(self, state: Season, dice: Chance, bot_chance: Chance) -> Sequence[float]:
        """If it stopped sooner, whoever had just played would always seem to be ahead."""
        is_ending, this_round = turns_left(state) <= ENDGAME, state.round
        while state.awaited != "nothing" and (is_ending or state.round == this_round):
            flow.apply(state, state.decider, steady_action(state, state.decider), dice, discard_event)
        power = max(LEAST_SHARPNESS, SHARPNESS - BLUR_PER_TURN * turns_left(state))
        weights = [each**power for each in self.tactics.payoffs(state)]
        return [weight / sum(weights) for weight in weights]
