"""An island as numbers."""

from collections.abc import Sequence

from parley.engine.encoding import one_hot, scaled
from parley.games.frio.rules.actions import Spend
from parley.games.frio.rules.state import COAST
from parley.games.frio.views import FrioObservation, Layout, View
from parley.kit import Encoding

TURNS_RECALLED = 4
USUAL_TURNS = 8


def _ways_to_spend_less_than(total: int) -> int:
    return total * (total + 1) // 2


class FrioEncoding(Encoding[View, Layout]):
    """Actions are ordered by total, then by road: 0 is nothing, 1 is one defense, and 2 is one road."""

    def action_count(self) -> int:
        return _ways_to_spend_less_than(self.layout.cap + 1)

    def number(self, observation: FrioObservation, action: Spend) -> int:
        return _ways_to_spend_less_than(action.defense + action.road) + action.road

    def features(self, observation: FrioObservation) -> Sequence[float]:
        view, layout, cap = observation.view, self.layout, max(self.layout.cap, 1)
        features = one_hot(observation.seat, range(self.seats))
        features += [-1 if points is None else points / cap for points in view.points]
        features += [float(view.road), scaled(view.turn, USUAL_TURNS), float(view.own_spending is not None)]
        features.append(-1 if view.turns is None else scaled(view.turns - view.turn, USUAL_TURNS))
        for age in range(1, TURNS_RECALLED + 1):
            if age > len(view.history):
                features += [0] * (8 + len(COAST))
                continue
            report, own = view.history[-age], view.accounts[-age]
            features += [1, float(report.road), float(report.repelled), report.parties / layout.largest_raid]
            features += [scaled(report.defense, layout.largest_raid), *one_hot(report.target, COAST)]
            features += [own.defense / cap, own.road / cap, own.plundered / cap]
        return features
