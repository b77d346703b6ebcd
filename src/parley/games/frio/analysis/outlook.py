"""How the review estimates the chances without the secrets: it guesses who paid, in many different ways."""

from collections.abc import Sequence

from msgspec.structs import replace

from parley.engine.outlook import ONLOOKER, Outlook, final_chances
from parley.engine.parts import discard_event
from parley.games.frio.bots.guesses import known_options
from parley.games.frio.rules import flow
from parley.games.frio.rules.state import COAST, SEATS, Island, Report
from parley.kit import Chance, Result, ScriptedChance

MOST_TURNS_LEFT = 6
"""While the end is secret, any number of further turns up to this is thought as likely as another."""
HABIT_SIDES = 3
"""One time in this many, a region goes by its own past."""
GENEROSITY = (1, 2, 3, 4, 6)
"""A guess gives each region one of these, and shares out the payments in proportion."""


def _share_out(amount: int, left: list[int], payers: Sequence[int], chance: Chance) -> list[int]:
    """`payers` lists a generous region several times. The payments are taken from `left`."""
    paid = [0] * len(left)
    for _ in range(amount):
        if able := [seat for seat in payers if left[seat]]:
            seat = chance.pick(able)
            left[seat] -= 1
            paid[seat] += 1
    return paid


class FrioOutlook(Outlook[Island]):
    samples = 8000
    serves_onlookers = True

    def imagine(self, chance: Chance) -> Island:
        view, seat = self.observation.view, self.observation.seat
        turns = view.turns or view.turn + chance.between(0, MOST_TURNS_LEFT)
        island = Island.at_start(replace(known_options(self.observation), turns=turns))
        payers = [each for each in SEATS if each != seat for _ in range(chance.pick(GENEROSITY))]
        for report in view.history:
            self._replay(island, report, payers, chance)
        island.reports = view.history
        for each, known in enumerate(view.points):
            island.points[each] = island.points[each] if known is None else known
        if own := view.own_spending:
            island.sealed[seat] = own.defense, own.road
            island.unsealed.remove(seat)
        return island

    def _replay(self, island: Island, report: Report, payers: Sequence[int], chance: Chance) -> None:
        seat, options, left = self.observation.seat, island.options, island.points.copy()
        own = None if seat == ONLOOKER else self.observation.view.accounts[report.turn - 1]
        needed = (options.upkeep if island.road else options.road_cost - island.fund) - (
            own.road if own else 0
        )
        for_defense = _share_out(report.defense - (own.defense if own else 0), left, payers, chance)
        # The road may have been paid for twice over, or in part.
        paid = needed + chance.between(0, 2) if report.road else chance.between(0, max(0, needed - 1))
        for_road = _share_out(paid, left, payers, chance)
        if own:
            for_defense[seat], for_road[seat] = own.defense, own.road
        island.sealed = dict(enumerate(zip(for_defense, for_road, strict=True)))
        flow.resolve(island, ScriptedChance([COAST.index(report.target), report.parties]), discard_event)
        if own:
            island.points[seat] = own.points
        if island.road != report.road:
            island.road, island.fund = report.road, 0

    def sample(self, state: Island, dice: Chance, bot_chance: Chance) -> Sequence[float]:
        """Each turn, a region does what it or another region did on one of the turns so far."""
        while not state.over:
            for seat in state.unsealed:
                if state.accounts:
                    model = seat if bot_chance.roll(HABIT_SIDES) == 1 else bot_chance.pick(SEATS)
                    past = bot_chance.pick(state.accounts)[model]
                    defense, road = past.defense, past.road
                else:
                    defense, road = bot_chance.between(0, 1), bot_chance.between(0, 3)
                road = min(road, state.points[seat], state.options.upkeep if state.road else road)
                state.sealed[seat] = min(defense, state.points[seat] - road), road
            flow.resolve(state, dice, discard_event)
        return final_chances(Result.highest_wins(state.points))
