"""How the search bot plays: it settles the steady bot's close calls by playing a little way ahead."""

from collections.abc import Sequence
from math import exp, sqrt

from parley.engine.parts import discard_event
from parley.games.pride.season.bots.steady import Evaluator, steady_action, turns_left
from parley.games.pride.season.content.pieces import ACCOMPLISHMENTS
from parley.games.pride.season.rules import flow
from parley.games.pride.season.rules.actions import SeasonAction
from parley.games.pride.season.rules.legality import legal_actions
from parley.games.pride.season.rules.state import Season
from parley.games.pride.season.views import state_from_view
from parley.kit import Chance, Tactics

CLOSE_CALL = 2
"""A choice that looks worse than the best by more points than this is not searched."""
TURNS_AHEAD = 1
ENDGAME = 1.5
"""With this few turns left, playouts go to the weddings."""


def _expected_score(season: Season, seat: int) -> float:
    """The weights were fitted to steady games. An early lead counts for less, since sisters pull it down."""
    evaluator = Evaluator(season, seat)
    levels = sum([evaluator.has[name] for name in ACCOMPLISHMENTS])
    turns, courting = min(evaluator.turns, 25), 0.45 if season.sisters[seat].fiance else 0.75
    return (
        season.score(seat) * (1 - turns / 45)
        + levels * (0.5 + turns * 0.16)
        + evaluator.best_match_worth * courting
    )


class SeasonTactics(Tactics[Season, SeasonAction]):
    iterations = 800
    grow_after = 10**9  # The dice outweigh whatever a deeper tree could learn.
    first_candidate_bonus = 0.05

    def imagine(self, chance: Chance) -> Season:
        return state_from_view(self.observation.view, self.observation.layout).clone()

    def candidates(self, state: Season, seat: int) -> Sequence[SeasonAction]:
        worth = Evaluator(state, seat).worth
        ranked = sorted(legal_actions(state, seat), key=worth, reverse=True)
        if state.is_last_round:  # By now, a long shot may be the only way to win.
            return ranked
        return [action for action in ranked if worth(action) >= worth(ranked[0]) - CLOSE_CALL]

    def playout_action(self, state: Season, seat: int, chance: Chance) -> SeasonAction:
        return steady_action(state, seat)

    def play_out(self, state: Season, dice: Chance, bot_chance: Chance) -> Sequence[float]:
        """Until the end is near, her sisters' turns are skipped: they hardly bear on her choice."""
        seat, turns = self.observation.seat, 0
        is_ending = turns_left(state) <= ENDGAME
        while state.awaited != "nothing":
            if state.awaited == "roll" and not is_ending:
                if (turns := turns + 1) > TURNS_AHEAD:
                    break
                state.active = seat
            flow.apply(state, state.decider, steady_action(state, state.decider), dice, discard_event)
        return self.payoffs(state)

    def payoffs(self, state: Season) -> Sequence[float]:
        if state.awaited == "nothing":
            return super().payoffs(state)
        uncertainty = 4 + sqrt(turns_left(state))
        expected = [_expected_score(state, seat) / uncertainty for seat in range(len(state.sisters))]
        weights = [exp(each - max(expected)) for each in expected]
        return [weight / sum(weights) for weight in weights]
