"""Bots with fixed characters. Each decides from its own region's view alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import ceil

from parley.engine.parts import Bot
from parley.games.frio.bots.guesses import trust
from parley.games.frio.rules.actions import Pledge, Spend
from parley.games.frio.views import FrioObservation
from parley.kit import Action, Chance

ROAD_PATIENCE_TURNS = 2
"""Turns that the conditional cooperator pays toward a road before it doubts the others."""
KEEPS_ITS_WORD_FROM = 0.5
"""It keeps a pledge if it expects the others to give this part of a fair share."""


class Character(ABC):
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    @abstractmethod
    def wanted_spending(self, observation: FrioObservation) -> tuple[int, int]:
        """The points that it would spend on defense and on the road, if it had enough."""

    def promise(self, observation: FrioObservation) -> tuple[int, int]:
        """What it says that it will spend. By default it means it."""
        return self.wanted_spending(observation)

    def interject(self, observation: FrioObservation) -> Action | None:
        view, layout = observation.view, observation.layout
        if (
            not (layout.pledges and view.history and observation.legal_actions)
            or view.pledges[observation.seat]
        ):
            return None
        return Pledge(*(min(amount, layout.cap) for amount in self.promise(observation)))

    def choose(self, observation: FrioObservation) -> Action:
        observation.choices()
        points = observation.view.points[observation.seat] or 0
        defense, road = self.wanted_spending(observation)
        road = min(road, points)
        return Spend(min(defense, points - road), road)


def round_randomly(amount: float, chance: Chance) -> int:
    """Rounds up or down by chance, so that six bots together are right on average."""
    return int(amount) + (chance.roll(100) <= amount % 1 * 100)


def _road_can_repay(observation: FrioObservation) -> bool:
    view, layout = observation.view, observation.layout
    if view.turns is None:
        return True
    gain = sum(region.trade for region in layout.regions) * (view.turns - view.turn + 1)
    return gain > (layout.upkeep if view.road else layout.road_cost)


def _fair_defense(observation: FrioObservation) -> float:
    view, layout = observation.view, observation.layout
    if view.history and view.turn == view.turns:
        return 0  # No turn is left in which the others could return the favour.
    return layout.largest_raid / len(layout.regions)


def _each_gave(observation: FrioObservation) -> float:
    view = observation.view
    return (view.history[-1].defense - view.accounts[-1].defense) / (len(view.points) - 1)


def _each_will_give(observation: FrioObservation) -> float:
    """A pledge is believed as far as the island is trusted. Otherwise it goes by the last turn."""
    before, pledges = _each_gave(observation), observation.view.pledges
    said = [each.defense for seat, each in enumerate(pledges) if each and seat != observation.seat]
    if not said:
        return before
    most = observation.layout.largest_raid
    return before + trust(observation) * sum(min(most, each) - before for each in said) / (len(pledges) - 1)


class FreeRider(Character):
    """Pays for nothing."""

    def wanted_spending(self, observation: FrioObservation) -> tuple[int, int]:
        return 0, 0


class RoadBuilder(Character):
    """Believes in trade: pays half the road and all its upkeep, and leaves defense to others."""

    def wanted_spending(self, observation: FrioObservation) -> tuple[int, int]:
        if not _road_can_repay(observation):
            return 0, 0
        return 0, observation.layout.upkeep if observation.view.road else ceil(
            observation.layout.road_cost / 2
        )


class Altruist(Character):
    """Gives more than its share to both, whatever the others do."""

    def wanted_spending(self, observation: FrioObservation) -> tuple[int, int]:
        layout = observation.layout
        return ceil(layout.largest_raid / 2), layout.upkeep if observation.view.road else ceil(
            layout.road_cost / 3
        )


class BigTalker(Altruist):
    """Promises what the altruist gives, and pays for nothing."""

    def promise(self, observation: FrioObservation) -> tuple[int, int]:
        return super().wanted_spending(observation)

    def wanted_spending(self, observation: FrioObservation) -> tuple[int, int]:
        return 0, 0


class ConditionalCooperator(Character):
    """Starts with a fair share, then gives what the others seem to give.

    It promises more the more it trusts the island, and keeps its word unless it expects to be left alone.
    """

    def promise(self, observation: FrioObservation) -> tuple[int, int]:
        fair, belief = _fair_defense(observation), trust(observation)
        defense = belief * fair + (1 - belief) * min(fair, _each_gave(observation))
        return round_randomly(defense, self._chance), self._road(observation)

    def wanted_spending(self, observation: FrioObservation) -> tuple[int, int]:
        view, fair = observation.view, _fair_defense(observation)
        if not view.history:
            return round_randomly(fair, self._chance), self._road(observation)
        expected, own = _each_will_give(observation), view.pledges[observation.seat]
        if own and expected >= fair * KEEPS_ITS_WORD_FROM:
            return own.defense, own.road
        defense = round_randomly(min(fair, expected), self._chance) if fair else 0
        return min(defense, own.defense) if own else defense, self._road(observation)

    def _road(self, observation: FrioObservation) -> int:
        view, layout = observation.view, observation.layout
        if not _road_can_repay(observation):
            return 0
        trade = layout.regions[observation.seat].trade
        if view.road:
            # Nobody can see who pays the upkeep, so those who gain most from the road make sure of it.
            keepers = [region for region in layout.regions if region.trade >= trade]
            is_keeper = trade == max(region.trade for region in layout.regions)
            return ceil(layout.upkeep / len(keepers)) if is_keeper else 0
        turns_without_road = next(
            (age for age, past in enumerate(reversed(view.history)) if past.road), len(view.history)
        )
        total_trade = sum(region.trade for region in layout.regions) or 1
        return ceil(layout.road_cost * trade / total_trade) if turns_without_road < ROAD_PATIENCE_TURNS else 0


CHARACTERS: dict[str, Callable[[Chance], Bot]] = {
    "steady": ConditionalCooperator,
    "free_rider": FreeRider,
    "altruist": Altruist,
    "road_builder": RoadBuilder,
    "big_talker": BigTalker,
}
