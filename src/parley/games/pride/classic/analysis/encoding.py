"""A race as numbers. Sisters are counted from the observer on, so one policy can play any seat."""

from collections.abc import Sequence

from parley.engine.encoding import one_hot, scaled
from parley.games.pride.classic.bots.steady import RaceObservation
from parley.games.pride.classic.content.cards import MOST_STEPS
from parley.games.pride.classic.rules.actions import Play, PrideAction, Target
from parley.games.pride.classic.rules.layout import Layout
from parley.games.pride.classic.views import View
from parley.games.pride.shared.actions import Roll
from parley.kit import Encoding


class PrideEncoding(Encoding[View, Layout]):
    """0 rolls and 1 endures. Then come the Honour cards in the deck's order, then the sisters to pick on."""

    def __init__(self, layout: Layout, seats: int) -> None:
        super().__init__(layout, seats)
        self._honours = [card.id for card in layout.cards.values() if card.is_kept]
        self._has_later_steps = any(card.then for card in layout.cards.values())

    def action_count(self) -> int:
        return 2 + len(self._honours) + self.seats - 1

    def number(self, observation: RaceObservation, action: PrideAction) -> int:
        if isinstance(action, Play):
            return 2 + self._honours.index(action.card)
        if isinstance(action, Target):
            return 2 + len(self._honours) + (action.seat - observation.seat - 1) % self.seats
        return 0 if isinstance(action, Roll) else 1

    def features(self, observation: RaceObservation) -> Sequence[float]:
        view, board, cards = observation.view, self.layout.board, list(self.layout.cards)
        features = one_hot(view.awaited, ("roll", "target", "shield"))
        features += [float(view.has_rolled), float(self.layout.exact_finish)]
        for offset in range(self.seats):
            seat = (observation.seat + offset) % self.seats
            threatened = any(penalty.seat == seat for penalty in view.penalties)
            features += [float(seat == view.active), float(threatened), scaled(view.skips[seat], 1)]
            features += [view.positions[seat] / board.altar]
            features += one_hot(view.positions[seat], range(board.spaces))
            features += [float(card in view.hands[seat]) for card in self._honours]
        features += [float(card in view.discards) for card in cards]
        features += one_hot(view.last_card, cards)
        features.append(float(view.threat is not None and view.threat.card is None))
        if self._has_later_steps:  # The built-in deck has none, and is spared these.
            features += one_hot(view.next_step, range(MOST_STEPS))
            features += one_hot(
                view.chosen, [(observation.seat + each) % self.seats for each in range(self.seats)]
            )
        return features
