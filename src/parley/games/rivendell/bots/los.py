"""What a free LO's move is worth to either side, if nobody catches him."""

from parley.games.rivendell.bots.estimates import CARRY_STEP_COST, Costs
from parley.games.rivendell.bots.evaluation import IDLE_STEP_COST, Appraisal
from parley.games.rivendell.content.board import UNREACHABLE
from parley.games.rivendell.rules.geometry import Cells, Distances

REVERSIBLE_WEIGHT = 0.5
"""The part of a gain that counts when a rival could simply move the piece back."""

Fetch = tuple[float, Costs, Costs, float, float]
"""A party's weight, two tables whose lower is its cost for an LO, the dearest LO it needs, and the next."""
Bait = tuple[float, Distances, int]
"""A score that follows a 'Sue's nearest LO: its weight, her distances, and a floor."""
Pull = tuple[float, Distances, int, int, int]
"""The same, with the distances of the nearest LO and the next before the floor."""


class LoGains:
    def __init__(self, now: Appraisal, baits: list[Bait], hurried: bool) -> None:
        self._hurried, self._flight_steps = hurried, now.options.flight_steps
        estimates, sues, loose = now.estimates, now.sues, now.loose
        self._fetches: list[Fetch] = []
        self._pulls: list[Pull] = []
        for weight, distances, floor in baits:
            self._add_pull(weight, distances, floor, loose)
        for party in now.parties:
            weight, members, needed = party
            costs = now.costs(party, sues, now.loads, loose, now.agents)
            one, other = estimates.fetching_by(sues, members)
            self._fetches.append((REVERSIBLE_WEIGHT * weight, one, other, costs[needed - 1], costs[needed]))
            for member in members:
                if not now.loads[member]:
                    self._add_pull(weight * IDLE_STEP_COST, estimates.geometry.walks[sues[member]], 0, loose)

    def _add_pull(self, weight: float, distances: Distances, floor: int, loose: list[str]) -> None:
        nearest = second = UNREACHABLE
        for cell in loose:
            away = distances[cell]
            if away < nearest:
                nearest, second = away, nearest
            elif away < second:
                second = away
        self._pulls.append((REVERSIBLE_WEIGHT * weight, distances, nearest, second, floor))

    def add(self, start: str, ends: Cells, may_flee: bool, gains: list[float], first: int) -> None:
        """Adds the gain of an LO's move to each of the ends, from the place `first` on."""
        for weight, one, other, dearest, spare in self._fetches:
            cost, others = one[start], other[start]
            if others < cost:
                cost = others
            # If he is one of those needed, the next LO may take his place. If not, he may take the dearest's.
            if cost <= dearest:
                before, limit = cost, spare
            elif self._hurried and (weight > 0 or cost > dearest + 2 * CARRY_STEP_COST):
                continue
            else:
                before = limit = dearest
            place = first
            for to in ends:
                cost, others = one[to], other[to]
                if others < cost:
                    cost = others
                gains[place] += weight * ((cost if cost < limit else limit) - before)
                place += 1
        reach = self._flight_steps if may_flee else 1
        for weight, distances, nearest, second, floor in self._pulls:
            away = distances[start]
            limit = second if away == nearest else nearest
            if away - reach < limit:
                place, before = first, nearest if nearest > floor else floor
                for to in ends:
                    after = distances[to]
                    if after > limit:
                        after = limit
                    gains[place] += weight * ((after if after > floor else floor) - before)
                    place += 1
