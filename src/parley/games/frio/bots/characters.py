"""Four characters. Each decides from its own region's view alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import ceil

from parley.engine.parts import Bot
from parley.games.frio.rules.actions import Spend
from parley.games.frio.views import Layout, View
from parley.kit import Action, Chance, Observation

Sight = Observation[View, Layout]

PATIENCE = 2
"""Turns that the conditional cooperator pays toward a road before it doubts the others."""


class Character(ABC):
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    @abstractmethod
    def wishes(self, sight: Sight) -> tuple[int, int]:
        """Defense and road, before it counts its points."""

    def choose(self, observation: Sight) -> Action:
        observation.choices()
        points = observation.view.points[observation.seat] or 0
        defense, road = self.wishes(observation)
        road = min(road, points)
        return Spend(min(defense, points - road), road)


def about(amount: float, chance: Chance) -> int:
    """A whole number that is right on average, so that six bots do not all round the same way."""
    return int(amount) + (chance.roll(100) <= amount % 1 * 100)


def _road_can_repay(sight: Sight) -> bool:
    view, layout = sight.view, sight.layout
    if view.turns is None:
        return True
    gain = sum(region.trade for region in layout.regions) * (view.turns - view.turn + 1)
    return gain > (layout.upkeep if view.road else layout.road_cost)


class FreeRider(Character):
    """Pays for nothing."""

    def wishes(self, sight: Sight) -> tuple[int, int]:
        return 0, 0


class RoadBuilder(Character):
    """Believes in trade: pays half the road and all its upkeep, and leaves defense to others."""

    def wishes(self, sight: Sight) -> tuple[int, int]:
        if not _road_can_repay(sight):
            return 0, 0
        return 0, sight.layout.upkeep if sight.view.road else ceil(sight.layout.road_cost / 2)


class Altruist(Character):
    """Gives more than its share to both, whatever the others do."""

    def wishes(self, sight: Sight) -> tuple[int, int]:
        layout = sight.layout
        return ceil(layout.largest_raid / 2), layout.upkeep if sight.view.road else ceil(layout.road_cost / 3)


class ConditionalCooperator(Character):
    """Starts with a fair share, then gives what the others seem to give."""

    def wishes(self, sight: Sight) -> tuple[int, int]:
        return self._defense(sight), self._road(sight)

    def _defense(self, sight: Sight) -> int:
        view, regions = sight.view, len(sight.layout.regions)
        fair = sight.layout.largest_raid / regions
        if not view.history:
            return about(fair, self._chance)
        if view.turn == view.turns:
            return 0  # nobody is left to return the favour
        each_gave = (view.history[-1].defense - view.accounts[-1].defense) / (regions - 1)
        return about(min(fair, each_gave), self._chance)

    def _road(self, sight: Sight) -> int:
        view, layout = sight.view, sight.layout
        if not _road_can_repay(sight):
            return 0
        trade = layout.regions[sight.seat].trade
        if view.road:
            # Nobody can see who pays the upkeep, so those who gain most from the road make sure of it.
            keepers = [region for region in layout.regions if region.trade >= trade]
            is_keeper = trade == max(region.trade for region in layout.regions)
            return ceil(layout.upkeep / len(keepers)) if is_keeper else 0
        roadless = next(
            (age for age, past in enumerate(reversed(view.history)) if past.road), len(view.history)
        )
        total_trade = sum(region.trade for region in layout.regions) or 1
        return ceil(layout.road_cost * trade / total_trade) if roadless < PATIENCE else 0


CHARACTERS: dict[str, Callable[[Chance], Bot]] = {
    "steady": ConditionalCooperator,
    "free_rider": FreeRider,
    "altruist": Altruist,
    "road_builder": RoadBuilder,
}
