"""How the search bot plays: for its own points, expecting the others to go on as they seem to have done."""

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import Any

from msgspec.structs import replace

from parley.games.frio.bots.characters import round_randomly
from parley.games.frio.bots.guesses import guess_habits, guess_island
from parley.games.frio.content import REGIONS
from parley.games.frio.rules.actions import NOTHING, Spend
from parley.games.frio.rules.state import Island
from parley.games.frio.views import FrioObservation
from parley.kit import Chance, Game, Tactics

OTHERS = len(REGIONS) - 1
MOST_TURNS_LEFT = 6
"""While the end is secret, any number of further turns up to this is thought as likely as another."""
HORIZON = 10
"""The turns that it looks ahead in a game known to be long."""


@cache
def _worth_trying(points: int, largest_raid: int, for_road: tuple[int, ...]) -> list[Spend]:
    """The cheapest come first, so that the bot spends less when two choices tie."""
    spends = [Spend(defense, road) for defense in range(largest_raid + 1) for road in sorted(set(for_road))]
    affordable = [spend for spend in spends if spend.defense + spend.road <= points]
    return sorted(affordable, key=lambda spend: spend.defense + spend.road)


class FrioTactics(Tactics[Island, Spend]):
    iterations = 400
    grow_after = 20
    exploration = 0.15
    first_candidate_bonus = 0.03

    def __init__(self, game: Game[Island, Spend, Any, Any], observation: FrioObservation) -> None:
        super().__init__(game, observation)
        self._island = guess_island(observation)
        self._habits = guess_habits(observation)
        # One payer is enough, so this chance for each of the others adds up to the guess for all.
        self._pays_upkeep = 1 - (1 - self._habits.upkeep) ** (1 / OTHERS)

    def imagine(self, chance: Chance) -> Island:
        view, island = self.observation.view, self._island.clone()
        if view.turns is None:
            island.options = replace(island.options, turns=view.turn + chance.between(0, MOST_TURNS_LEFT))
        # The longer the road has gone unbuilt, the less likely it is that others have paid toward it.
        turns_without_road = self._habits.turns_without_road
        if turns_without_road and chance.roll(turns_without_road + 1) == 1:
            island.fund = chance.between(island.fund, island.options.road_cost - 1)
        return island

    def candidates(self, state: Island, seat: int) -> Sequence[Spend]:
        options = state.options
        if state.road:
            for_road: tuple[int, ...] = 0, ceil(options.upkeep / 2), options.upkeep
        else:
            # This ignores the imagined fund, so that every imagined state has the same candidates.
            unpaid = options.road_cost - self._island.fund
            for_road = 0, 1, ceil(unpaid / 4), ceil(unpaid / 2), unpaid
        return _worth_trying(state.points[seat], options.largest_raid, for_road)

    def playout_action(self, state: Island, seat: int, chance: Chance) -> Spend:
        options, habits, points = state.options, self._habits, state.points[seat]
        if seat == self.observation.seat:
            others_neglect_road = state.road and habits.upkeep < 0.5
            pays = others_neglect_road and options.trade[seat] > options.upkeep and points >= options.upkeep
            return Spend(0, options.upkeep) if pays else NOTHING
        if state.road:
            road = options.upkeep * round_randomly(self._pays_upkeep, chance)
        else:
            road = round_randomly(habits.building / OTHERS, chance)
        road = min(road, points)
        return Spend(min(round_randomly(habits.defense / OTHERS, chance), points - road), road)

    def is_far_enough(self, state: Island) -> bool:
        return len(state.reports) >= len(self._island.reports) + HORIZON

    def payoffs(self, state: Island) -> Sequence[float]:
        return [points / max(state.options.cap, 1) for points in state.points]
