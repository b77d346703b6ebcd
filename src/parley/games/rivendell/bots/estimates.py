"""What the 'Sues' tasks cost, as tables by cell. The unit is one move of a 'Sue."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain

from parley.games.rivendell.bots.hunt import Hunt
from parley.games.rivendell.content.board import UNREACHABLE
from parley.games.rivendell.rules.geometry import Cells, Distances, Geometry
from parley.games.rivendell.rules.state import State

Costs = dict[str, float]

CAPTURE_COST = 2.0
CARRY_STEP_COST = 2.5
"""A step toward the bedroom costs more than a move, because the Agents have time to get in its way."""
LONGEST_DETOUR = 5
"""The most steps that a blockade is taken to cost, since it may not last."""


class Estimates:
    def __init__(self, geometry: Geometry, fangirl_range: int, pursuit_steps: int, cards_needed: int) -> None:
        self.geometry, self.hunt = geometry, Hunt(geometry, pursuit_steps, cards_needed)
        cells, to_bedroom = geometry.steps, geometry.to_bedroom
        by_lo = [
            (lo, CAPTURE_COST + CARRY_STEP_COST * to_bedroom[lo], self._chases(lo, fangirl_range))
            for lo in cells
        ]
        self.fetching = {sue: {lo: cost + moves[sue] for lo, cost, moves in by_lo} for sue in cells}
        """The cost of catching a free LO and bringing him in, by her cell and then by his."""
        self.in_reach = {sue: frozenset([lo for lo, _, moves in by_lo if moves[sue] == 1]) for sue in cells}
        """The cells on which a 'Sue could catch an LO with one move, by her cell."""
        self.colour_at = {cell: colour for colour, zone in geometry.zones.items() for cell in zone}
        self.homeward = {
            cell: [to for to in steps if to_bedroom[to] < to_bedroom[cell]] for cell, steps in cells.items()
        }
        """The steps from each cell that lead toward the bedroom."""
        self._detours = cache(self._detours_round)
        # A turn's moves, and one turn and the next, ask mostly the same questions. Larger caches are slower.
        self._either = lru_cache(maxsize=16)(self._fetching_by_either)
        self.route = lru_cache(maxsize=256)(self._route)
        self.carrying = lru_cache(maxsize=1024)(self._carrying)

    def fetching_by(self, sues: Cells, members: Sequence[int]) -> tuple[Costs, Costs]:
        """Two tables by an LO's cell. The lower of the two is what he costs those of the 'Sues."""
        first, last = self.fetching[sues[members[0]]], self.fetching[sues[members[-1]]]
        return (first if len(members) < 3 else self._either(sues[0], sues[1])), last

    def _fetching_by_either(self, sue: str, other: str) -> Costs:
        others = self.fetching[other]
        return {lo: cost if cost < others[lo] else others[lo] for lo, cost in self.fetching[sue].items()}

    def _chases(self, lo: str, fangirl_range: int) -> Distances:
        """The moves that a 'Sue on each cell needs to touch an LO."""
        geometry = self.geometry
        moves = dict.fromkeys(geometry.steps, UNREACHABLE)
        in_range, reached = geometry.within(lo, fangirl_range), set(geometry.contact[lo])
        frontier, count = reached.copy(), 0
        while frontier:
            moves |= dict.fromkeys(frontier, count)
            dashing = in_range.intersection(
                chain.from_iterable(map(geometry.sue_reach.__getitem__, frontier))
            )
            frontier = set(dashing).union(*map(geometry.steps.__getitem__, frontier)) - reached
            reached |= frontier
            count += 1
        return moves

    def _carrying(self, sue: str, agents: Cells) -> float:
        """The cost of bringing in a captive. A Canon in the way can be moved aside, but an Agent cannot."""
        to_bedroom, walks = self.geometry.to_bedroom, self.geometry.walks[sue]
        one, other = agents[0], agents[-1]
        steps = to_bedroom[sue]
        by_one, by_other = walks[one] + to_bedroom[one], walks[other] + to_bedroom[other]
        if by_one <= steps:  # Only an Agent on one of her shortest ways can lengthen it by himself.
            steps = self._detours(one)[sue]
        if by_other <= to_bedroom[sue]:
            steps = max(steps, self._detours(other)[sue])
        if by_one <= steps and by_other <= steps:
            steps = self._steps_round(sue, agents)
        return CARRY_STEP_COST * (steps + 1)

    def _route(self, sue: str, cost: float) -> frozenset[str]:
        """The cells on a way to the bedroom that costs her no more. An Agent elsewhere is no hindrance."""
        steps, walks = cost / CARRY_STEP_COST - 1, self.geometry.walks[sue]
        return frozenset(
            cell for cell, rest in self.geometry.to_bedroom.items() if walks[cell] + rest <= steps
        )

    def _detours_round(self, agent: str) -> Distances:
        geometry = self.geometry
        walks = geometry.walks_to(geometry.bedroom - {agent}, (agent,))
        return {
            cell: min(walks[cell], direct + LONGEST_DETOUR) for cell, direct in geometry.to_bedroom.items()
        }

    def _steps_round(self, sue: str, agents: Cells) -> int:
        """There are too many pairs of cells for a table, so this searches, straightest ways first."""
        to_bedroom, steps_from, seen = self.geometry.to_bedroom, self.geometry.steps, {*agents} - {sue}
        by_detour: list[list[str]] = [[sue], *([] for _ in range(LONGEST_DETOUR + 1))]
        for detour, cells in enumerate(by_detour[:LONGEST_DETOUR]):
            while cells:
                if (cell := cells.pop()) not in seen:
                    if not (left := to_bedroom[cell]):
                        return to_bedroom[sue] + detour
                    seen.add(cell)
                    for other in steps_from[cell]:
                        by_detour[detour + 1 + to_bedroom[other] - left].append(other)
        return to_bedroom[sue] + LONGEST_DETOUR


_shared_estimates = lru_cache(maxsize=4)(Estimates)


def estimates_for(state: State) -> Estimates:
    options = state.layout.options
    return _shared_estimates(
        state.index.geometry, options.fangirl_range, options.pursuit_steps, options.cards_needed
    )
