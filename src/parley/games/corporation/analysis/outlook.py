"""How the review estimates the chances: it plays a few turns, and compares the corporations' worth."""

from collections.abc import Sequence

from parley.engine.outlook import Outlook, chances_by_lead, final_chances
from parley.games.corporation.bots.tactics import net_worths
from parley.games.corporation.rules.state import Market
from parley.kit import Chance

DOUBT = 0.35
DOUBT_PER_ROUND = 0.05
"""These are parts of the average corporation's worth. A lead is safer with fewer rounds to go."""
DOUBT_PER_LAST_TURN = 0.08
"""A sample that reaches the end shows only one way to play the turns that were still to come."""


class CorporationOutlook(Outlook[Market]):
    samples = 2000

    def sample(self, state: Market, dice: Chance, bot_chance: Chance) -> Sequence[float]:
        turns_to_come = state.layout.options.rounds * state.seats - state.turn
        self.tactics.play_out(state, dice, bot_chance)
        if result := self.game.result(state):
            if turns_to_come:
                return _chances(result.scores, DOUBT_PER_LAST_TURN * turns_to_come)
            return final_chances(result)
        rounds_left = max(0, state.layout.options.rounds - state.turn / state.seats)
        per_round = DOUBT_PER_ROUND + state.layout.options.antitrust / 100  # The fine wears a lead away.
        return _chances(net_worths(state), DOUBT + per_round * rounds_left)


def _chances(worths: Sequence[float], doubt: float) -> list[float]:
    usual = sum(map(abs, worths)) / len(worths) or 1
    return chances_by_lead(worths, usual * doubt)
