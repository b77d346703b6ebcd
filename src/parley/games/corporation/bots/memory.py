"""What a bot remembers of the other seats. It is all worked out from the events that its seat saw."""

from collections.abc import Sequence

from parley.games.corporation.rules.events import (
    Attacked,
    BidSealed,
    Courted,
    Dealt,
    Fought,
    Spent,
    TurnBegan,
)
from parley.games.corporation.views import CorporationObservation
from parley.kit import Event

_FORGETTABLE = frozenset([Spent, BidSealed, Fought])


def is_opening_its_turn(observation: CorporationObservation) -> bool:
    """Whether it is the seat's turn, and it has done nothing yet but talk."""
    for event in reversed(observation.events):
        if type(event) in (Spent, TurnBegan, Attacked):
            return type(event) is TurnBegan and event.seat == observation.seat
    return False


def goes_on_from(events: Sequence[Event], earlier: Sequence[Event]) -> bool:
    """An event is made once, so the very same one in the same place means the same past."""
    return 0 < len(earlier) <= len(events) and events[len(earlier) - 1] is earlier[-1]


class Memory:
    """Each dict is keyed by another seat, and gives the round in which that last happened."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self.approached: dict[int, int] = {}
        """This seat made it an offer, or proposed an alliance."""
        self.refused: dict[int, int] = {}
        """It turned this seat's offer down, or let it lapse."""
        self.parted: dict[int, int] = {}
        """An alliance with it ended, or talks of one did."""
        self.betrayed_by: dict[int, int] = {}
        """It attacked this seat in a turn that they began as allies."""
        self.just_left: set[int] = set()
        """The alliances that ended in this turn."""
        self._allies = set[int]()
        self._seat = self._turns = 0
        self._events: Sequence[Event] = ()

    def catch_up(self, observation: CorporationObservation) -> None:
        """Reads only the new events, if the observation goes on from the last. That changes no choice."""
        known, events, seats = len(self._events), observation.events, len(observation.view.cash)
        if observation.seat != self._seat or not goes_on_from(events, self._events):
            self._forget()
            known = 0
        self._seat, self._events = observation.seat, events
        for event in events[known:]:
            if type(event) in _FORGETTABLE:  # Most events are, so they are passed over first.
                continue
            if isinstance(event, TurnBegan):
                self._round, self._turns = self._turns // seats + 1, self._turns + 1
                self.just_left.clear()
            elif isinstance(event, Dealt) and event.deal.offerer == self._seat:
                self._see_own_offer(event)
            elif isinstance(event, Courted) and self._seat in (event.seat, event.other):
                self._see_courtship(event)
            elif isinstance(event, Attacked) and event.conquest.defender == self._seat:
                self._see_attack(event.conquest.attacker)

    def _see_own_offer(self, event: Dealt) -> None:
        if event.stage in ("offered", "countered"):
            self.approached[event.deal.receiver] = self._round
        elif event.stage in ("declined", "lapsed"):
            self.refused[event.deal.receiver] = self._round

    def _see_courtship(self, event: Courted) -> None:
        other = event.other if event.seat == self._seat else event.seat
        if event.news == "allies with":
            self._allies.add(other)
        elif event.news == "proposes an alliance to":
            if event.seat == self._seat:
                self.approached[other] = self._round
        else:
            self.parted[other] = self._round
            if other in self._allies:
                self._allies.remove(other)
                self.just_left.add(other)

    def _see_attack(self, attacker: int) -> None:
        if attacker in self._allies or attacker in self.just_left:
            self.betrayed_by[attacker] = self._round
