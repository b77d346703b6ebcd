"""How the review estimates the chances."""

from collections.abc import Sequence

from parley.engine.outlook import Outlook, chances_by_lead
from parley.games.torrent.rules.state import Network
from parley.kit import Chance

DOUBT = 0.012
"""Players stray from the playout, so a lead of this part of the winning score is far from safe."""


class TorrentOutlook(Outlook[Network]):
    samples = 4000

    def sample(self, state: Network, dice: Chance, bot_chance: Chance) -> Sequence[float]:
        super().sample(state, dice, bot_chance)
        totals = [score.total for score in state.scores]
        return chances_by_lead(totals, DOUBT * max(1, *totals))
