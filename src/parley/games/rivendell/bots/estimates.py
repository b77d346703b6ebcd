"""What the bots' tasks cost and their gains are worth, as tables by cell. The unit is one move of a 'Sue."""

from functools import lru_cache
from itertools import chain
from operator import mul

from parley.games.rivendell.content.board import UNREACHABLE
from parley.games.rivendell.rules.geometry import Distances, Geometry, min_distance
from parley.games.rivendell.rules.state import State

Cells = tuple[str, ...]

CAPTURE_COST = 2.0
CARRY_STEP_COST = 2.5
"""A step toward the bedroom costs more than a move, because the Agents have time to get in its way."""
LONGEST_DETOUR = 5
"""The most steps that a blockade is taken to cost, since it may not last."""
CARD_VALUE = 5.0
ENOUGH_CARDS_VALUE = 6.0
"""This bonus is for holding enough cards to charge."""
WAITING_WEIGHT = 0.6
"""The part of a card's worth that an Agent has by waiting on its space."""
ON_TURN_WEIGHT = 0.85
"""The part of a gain that counts when the Agents are on turn and can simply take it."""
LOOMING_WEIGHT = 0.45
"""The part of a charge that counts when an Agent is in reach, but the 'Sue can still move away."""
PINCER_WEIGHT = 0.2
"""The farther Agent's part in a looming charge. One alone can chase her for ever."""
AGENT_DISCOUNT, SUE_DISCOUNT = 0.93, 0.78
"""Each step that an Agent or a 'Sue has yet to take multiplies a prospect by this."""
ABOUT_TO_EARN = 0.5
"""A last card that an Agent can step up and take counts as this much of a lacking card."""
REMEMBERED = 16_384


class Estimates:
    def __init__(self, geometry: Geometry, fangirl_range: int, pursuit_steps: int, cards_needed: int) -> None:
        self.geometry, self._pursuit_steps, self._cards_needed = geometry, pursuit_steps, cards_needed
        cells, to_bedroom = geometry.steps, geometry.to_bedroom
        chases = {lo: self._chases(lo, fangirl_range) for lo in cells}
        self.fetching = {
            sue: {lo: CAPTURE_COST + chases[lo][sue] + CARRY_STEP_COST * to_bedroom[lo] for lo in cells}
            for sue in cells
        }
        """The cost of catching a free LO and bringing him in, by her cell and then by his."""
        self.in_reach = {sue: frozenset(lo for lo in cells if chases[lo][sue] == 1) for sue in cells}
        """The cells on which a 'Sue could catch an LO with one move, by her cell."""
        self._zone_at = {
            cell: (place, colour, geometry.walks[space])
            for place, (space, colour) in enumerate(geometry.charge_spaces.items())
            for cell in geometry.zones[colour]
        }
        self.colour_at = {cell: colour for cell, (_, colour, _) in self._zone_at.items()}
        self.homeward = {
            cell: [to for to in steps if to_bedroom[to] < to_bedroom[cell]] for cell, steps in cells.items()
        }
        """The steps from each cell that lead toward the bedroom."""
        self._detours = {cell: self._detours_round(cell) for cell in cells}
        # A turn's moves, and one turn and the next, ask mostly the same questions.
        self.cards = lru_cache(maxsize=REMEMBERED)(self._cards)
        self.risk = lru_cache(maxsize=REMEMBERED)(self._risk)
        self.carrying = lru_cache(maxsize=REMEMBERED)(self._carrying)
        self.touched = lru_cache(maxsize=1024)(self._touched)
        self._waiting = lru_cache(maxsize=REMEMBERED)(self._waiting_by_zone)
        self._nearness = lru_cache(maxsize=REMEMBERED)(self._nearness_by_zone)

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

    def _touched(self, sues: Cells) -> frozenset[str]:
        return frozenset().union(*map(self.geometry.contact.__getitem__, sues))

    def _carrying(self, sue: str, agents: Cells) -> float:
        """The cost of bringing in a captive. A Canon in the way can be moved aside, but an Agent cannot."""
        to_bedroom, walks = self.geometry.to_bedroom, self.geometry.walks[sue]
        one, other = agents[0], agents[-1]
        steps = max(self._detours[one][sue], self._detours[other][sue])
        if walks[one] + to_bedroom[one] <= steps and walks[other] + to_bedroom[other] <= steps:
            steps = self._steps_round(sue, agents)
        return CARRY_STEP_COST * (steps + 1)

    def _detours_round(self, agent: str) -> Distances:
        geometry = self.geometry
        walks = geometry.walks_to(geometry.bedroom - {agent}, (agent,))
        return {
            cell: min(walks[cell], direct + LONGEST_DETOUR) for cell, direct in geometry.to_bedroom.items()
        }

    def _steps_round(self, sue: str, agents: Cells) -> int:
        """There are too many pairs of cells for a table, so this searches from her."""
        to_bedroom, steps_from = self.geometry.to_bedroom, self.geometry.steps
        limit, seen, queue = to_bedroom[sue] + LONGEST_DETOUR, {sue, *agents}, [(sue, 0)]
        for cell, steps in queue:
            if not to_bedroom[cell]:
                return steps
            for other in steps_from[cell]:
                if other not in seen and steps + 1 + to_bedroom[other] < limit:
                    seen.add(other)
                    queue.append((other, steps + 1))
        return limit

    def _waiting_by_zone(self, agents: Cells, earned: Cells) -> list[float]:
        walks = self.geometry.walks
        return [
            0 if colour in earned else WAITING_WEIGHT * AGENT_DISCOUNT ** min_distance(walks[space], agents)
            for space, colour in self.geometry.charge_spaces.items()
        ]

    def _nearness_by_zone(self, sues: Cells) -> list[float]:
        return [SUE_DISCOUNT ** min_distance(steps, sues) for steps in self.geometry.to_zone.values()]

    def _cards(
        self, agents: Cells, sues: Cells, earned: Cells, held: int, on_turn: bool
    ) -> tuple[float, float]:
        """What an Agent seat's cards are worth, with those that it may soon earn, and how many it lacks."""
        lacking, taken = self._cards_needed - held, -1
        if lacking > 0:
            prospects = list(map(mul, self._waiting(agents, earned), self._nearness(sues)))
            for sue in sues:
                if (zone := self._zone_at.get(sue)) and zone[1] not in earned and zone[0] != taken:
                    away = min_distance(zone[2], agents)
                    if not away:
                        prospects[zone[0]], lacking, taken = 0, lacking - 1, zone[0]
                    elif on_turn and away <= self._pursuit_steps:
                        prospects[zone[0]] = ON_TURN_WEIGHT
        if lacking <= 0:
            return CARD_VALUE * self._cards_needed + ENOUGH_CARDS_VALUE, 0
        prospects.sort()
        hoped = sum(prospects[-lacking:])
        value = CARD_VALUE * (self._cards_needed - lacking + hoped)
        if lacking > 1:
            return value, lacking
        return value + ENOUGH_CARDS_VALUE * hoped, ABOUT_TO_EARN if hoped == ON_TURN_WEIGHT else 1

    def _risk(self, sue: str, agents: Cells, on_turn: bool) -> float:
        """From 0 to 1, how near Agents with enough cards are to charging a 'Sue."""
        reach = 1 + (self._pursuit_steps if sue in self.geometry.zone_cells else 1)
        walks = self.geometry.walks[sue]
        away, farther = sorted((walks[agents[0]], walks[agents[-1]]))
        if on_turn and away <= reach:
            return ON_TURN_WEIGHT
        nearest, backing = AGENT_DISCOUNT ** max(0, away - reach), AGENT_DISCOUNT ** max(0, farther - reach)
        return LOOMING_WEIGHT * (nearest + PINCER_WEIGHT * (backing - nearest))


_shared_estimates = lru_cache(maxsize=4)(Estimates)


def estimates_for(state: State) -> Estimates:
    options = state.layout.options
    return _shared_estimates(
        state.index.geometry, options.fangirl_range, options.pursuit_steps, options.cards_needed
    )
