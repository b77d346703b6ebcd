"""A bot that plays like a sensible person: land first, then whatever turns cash into points."""

from collections.abc import Sequence

from parley.games.corporation.bots.diplomacy import next_deal
from parley.games.corporation.bots.memory import Memory
from parley.games.corporation.bots.valuation import Valuation
from parley.games.corporation.rules.actions import END_TURN
from parley.games.corporation.rules.events import Fought, Spent
from parley.games.corporation.views import CorporationObservation
from parley.kit import Action, Chance, Event

EVENTS_UNTIL: dict[type[Event], int] = {Spent: 1, Fought: 4}
"""A purchase makes one event. A fight makes four: the attack, two sealed bids and the outcome."""


class SteadyBot:
    """Planning afresh for each move would do as well, as a table's bot does. A plan saves the lab time."""

    def __init__(self, chance: Chance) -> None:
        self._chance, self._memory = chance, Memory()
        self._plan: list[Action] = []
        """The moves that it has yet to make, with the next one last."""
        self._expected: tuple[int, Event, type[Event]] | None = None
        """The number of events before its last move, the latest of them, and what that move should end in."""

    def interject(self, observation: CorporationObservation) -> Action | None:
        return next_deal(observation, self._memory)

    def choose(self, observation: CorporationObservation) -> Action:
        choices, view, events = observation.choices(), observation.view, observation.events
        if view.conquest:
            return Valuation(observation, self._chance).bid() if len(choices) > 1 else choices[0]
        if self._plan and self._plan[-1] in choices and (planned := self.follow_plan(events)):
            return planned
        self._plan, self._expected = [], None
        if deal := self.interject(observation):
            return deal
        if len(choices) == 1:
            return choices[0]
        valuation = Valuation(observation, self._chance)
        if investment := self._invest(valuation, observation):
            return investment
        if plot := valuation.best_plot():
            return plot
        attack = valuation.best_attack(self._memory)
        if attack and len(view.attacked) + 1 == observation.layout.options.conquests_per_turn:
            self._plan = [END_TURN]
            self._expect(Fought, events)
        return attack or END_TURN

    def follow_plan(self, events: Sequence[Event]) -> Action | None:
        if self._plan and self._went_as_expected(events):
            self._expect(Spent, events)
            return self._plan.pop()
        return None

    def _invest(self, valuation: Valuation, observation: CorporationObservation) -> Action | None:
        if not (plan := valuation.investments()):
            return None
        if plan[0] not in observation.legal_actions:
            return valuation.allowed_investment()
        self._plan = plan[:0:-1]
        self._expect(Spent, observation.events)
        return plan[0]

    def _expect(self, ending: type[Event], events: Sequence[Event]) -> None:
        self._expected = (len(events), events[-1], ending) if events else None

    def _went_as_expected(self, events: Sequence[Event]) -> bool:
        """An event is made once, so the very same one in the same place means the same past."""
        if not self._expected:
            return False
        seen, latest, ending = self._expected
        is_as_long = len(events) == seen + EVENTS_UNTIL[ending]
        return is_as_long and events[seen - 1] is latest and type(events[-1]) is ending
