"""A Season as numbers. Sisters are counted from the observer on, so one policy can play any seat."""

from collections.abc import Sequence
from typing import get_args

from parley.engine.encoding import one_hot, scaled
from parley.games.pride.season.bots.steady import SeasonObservation
from parley.games.pride.season.content.layout import QUALITIES, SeasonLayout
from parley.games.pride.season.rules.actions import Accept, Challenge, Dare, Decline, SeasonAction, Walk
from parley.games.pride.season.rules.state import Task
from parley.games.pride.season.views import SeasonView
from parley.kit import Encoding

_TYPICAL_MAXIMUM = {"reputation": 30}


class SeasonEncoding(Encoding[SeasonView, SeasonLayout]):
    """0 rolls, 1 dares and 2 declines. Then come the walks from 1 up, the sisters, and the suitors."""

    def __init__(self, layout: SeasonLayout, seats: int) -> None:
        super().__init__(layout, seats)
        self._first_sister = 3 + 2 * layout.rules.die_faces
        self._first_suitor = self._first_sister + seats - 1

    def action_count(self) -> int:
        return self._first_suitor + len(self.layout.suitors)

    def number(self, observation: SeasonObservation, action: SeasonAction) -> int:
        match action:
            case Dare():
                return 1
            case Decline():
                return 2
            case Walk():
                return 2 + action.steps
            case Challenge():
                return self._first_sister + (action.seat - observation.seat - 1) % self.seats
            case Accept():
                return self._first_suitor + list(self.layout.suitors).index(action.suitor)
        return 0

    def features(self, observation: SeasonObservation) -> Sequence[float]:
        view, layout = observation.view, self.layout
        cards, suitors, size = list(layout.cards), list(layout.suitors), len(layout.spaces)
        features = one_hot(view.awaited, get_args(Task)) + one_hot(view.card, cards)
        features += [view.round / layout.rules.last_round, view.is_last_round, view.may_be_courted]
        features += [view.dice.count(face) / 3 for face in range(1, layout.rules.die_faces + 1)]
        features += [card in view.discards for card in cards]
        features += [suitor in view.suitors for suitor in suitors]
        for offset in range(self.seats):
            seat = (observation.seat + offset) % self.seats
            sister = view.sisters[seat]
            features += [seat == view.first, seat == view.active, seat == view.defender]
            features += [min(1, sister.distance / layout.finish), scaled(view.scores[seat], 50)]
            features += [
                scaled(sister.has[quality], _TYPICAL_MAXIMUM.get(quality, 4)) for quality in QUALITIES
            ]
            features += one_hot(sister.distance % size, range(size)) + one_hot(sister.fiance, suitors)
        return [float(feature) for feature in features]
