"""What the same raids would have done to an island that played otherwise."""

from collections.abc import Sequence

from parley.games.frio.content import FrioOptions
from parley.games.frio.rules import flow
from parley.games.frio.rules.state import COAST, Island, Report
from parley.kit import ScriptedChance


def island_totals(options: FrioOptions, raids: Sequence[Report], *, road: bool, defend: bool) -> list[int]:
    """The island's points after each turn, if it pays exactly what is needed, the richest region first."""
    island = Island.at_start(options)
    totals = []
    for raid in raids:
        left = island.points.copy()
        needed = options.upkeep if island.road else options.road_cost - island.fund
        for_road = take_from_richest(left, needed if road else 0)
        for_defense = take_from_richest(left, options.largest_raid if defend else 0)
        island.sealed = dict(enumerate(zip(for_defense, for_road, strict=True)))
        flow.resolve(island, ScriptedChance([COAST.index(raid.target), raid.parties]), lambda event: None)
        totals.append(sum(island.points))
    return totals


def take_from_richest(left: list[int], amount: int) -> list[int]:
    """Takes the amount from what is left, a point at a time from the richest."""
    paid = [0] * len(left)
    for _ in range(min(amount, sum(left))):
        richest = left.index(max(left))
        left[richest] -= 1
        paid[richest] += 1
    return paid
