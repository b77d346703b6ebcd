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
GENEROSITY = (2, 3, 4)
"""A guess gives each region one of these, and shares out the payments in proportion."""
SHIRKS_ONE_IN = 10


def _share_out(amount: int, left: list[int], payers: Sequence[int], chance: Chance) -> list[int]:
    """`payers` lists a generous region several times. The payments are taken from `left`."""
    paid = [0] * len(left)
    for _ in range(amount):
        if able := [seat for seat in payers if left[seat]]:
            seat = chance.pick(able)
            left[seat] -= 1
            paid[seat] += 1
    return paid


def _usual_for_road(island: Island, seat: int, chance: Chance) -> int:
    """Regions build a road in proportion to their trade, and those that gain most keep it up."""
    options = island.options
    if chance.roll(SHIRKS_ONE_IN) == 1:
        return 0
    if island.road:
        return options.upkeep if options.trade[seat] == max(options.trade) else 0
    return -(-options.road_cost * options.trade[seat] // max(1, sum(options.trade)))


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
        for_defense = _share_out(report.defense - (own.defense if own else 0), left, payers, chance)
        for_road = [min(left[each], _usual_for_road(island, each, chance)) * report.road for each in SEATS]
        left = [points - paid for points, paid in zip(left, for_road, strict=True)]
        if own:
            for_defense[seat], for_road[seat] = own.defense, own.road
        needed = options.upkeep if island.road else options.road_cost - island.fund
        # A road that stands was paid for in full, and one that does not may have been paid for in part.
        total = needed if report.road else chance.between(0, max(0, needed - 1))
        rest = _share_out(total - sum(for_road), left, payers, chance)
        island.sealed = {each: (for_defense[each], for_road[each] + rest[each]) for each in SEATS}
        flow.resolve(island, ScriptedChance([COAST.index(report.target), report.parties]), discard_event)
        if own:
            island.points[seat] = own.points
        if island.road != report.road:
            island.road, island.fund = report.road, 0

    def sample(self, state: Island, dice: Chance, bot_chance: Chance) -> Sequence[float]:
        """Each region gives for defense what some region gave on the turn before."""
        while not state.over:
            for seat in state.unsealed:
                defense = (
                    bot_chance.pick(state.accounts[-1]).defense
                    if state.accounts
                    else bot_chance.between(0, 1)
                )
                road = min(_usual_for_road(state, seat, bot_chance), state.points[seat])
                state.sealed[seat] = min(defense, state.points[seat] - road), road
            flow.resolve(state, dice, discard_event)
        return final_chances(Result.highest_wins(state.points))
