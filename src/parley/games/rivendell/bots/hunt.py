"""How near an Agent seat is to its cards, and to a charge. The unit is one move of a 'Sue."""

from collections.abc import Sequence
from functools import lru_cache

from parley.games.rivendell.content.board import UNREACHABLE
from parley.games.rivendell.rules.geometry import Cells, Geometry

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
FAR_AWAY = ""
"""A 'Sue on this cell is farther from every zone and Agent than she could be on the board."""

Weights = dict[str, float]
Zones = list[tuple[Weights, Weights]]
"""For each zone, the weight of an Agent on each cell, and that of a 'Sue. Their product is the prospect."""


class Hunt:
    """An Agent seat's cells are `one` and `other`, which are the same if it has only one Agent."""

    def __init__(self, geometry: Geometry, pursuit_steps: int, cards_needed: int) -> None:
        self._cards_needed, walks = cards_needed, range(UNREACHABLE + 1)
        waiting = [WAITING_WEIGHT * AGENT_DISCOUNT**steps for steps in walks]
        nearness = [SUE_DISCOUNT**steps for steps in walks]
        self._poised = waiting[pursuit_steps]
        """An Agent with this weight can reach the space in one move."""
        self._zones = {
            colour: (
                {cell: waiting[steps] for cell, steps in geometry.walks[space].items()},
                {cell: nearness[steps] for cell, steps in geometry.to_zone[colour].items()} | {FAR_AWAY: 0.0},
            )
            for space, colour in geometry.charge_spaces.items()
        }
        outside, inside = (
            [AGENT_DISCOUNT ** max(0, steps - 1 - move) for steps in walks] for move in (1, pursuit_steps)
        )
        self._pressure = {
            sue: (steps, inside if sue in geometry.zone_cells else outside)
            for sue, steps in geometry.walks.items()
        }
        """By a 'Sue's cell, the steps from her, and an Agent's weight by his steps. It is 1 in reach."""
        self._pressure[FAR_AWAY] = dict.fromkeys(geometry.steps, 0), [0.0]
        self.zones_left = lru_cache(maxsize=256)(self._zones_left)

    def _zones_left(self, earned: Cells) -> Zones:
        return [weights for colour, weights in self._zones.items() if colour not in earned]

    def cards(
        self, zones: Zones, lacking: int, one: str, other: str, sues: Sequence[str], on_turn: bool
    ) -> tuple[float, float]:
        """What the seat's cards are worth, with those that it may soon earn, and how many it lacks."""
        prospects = []
        if lacking > 0:
            first, last, middle = sues[0], sues[-1], sues[1] if len(sues) > 2 else None
            for (
                waiting,
                nearness,
            ) in zones:  # In the bots' busiest loops, comparing is far quicker than `max`.
                agent, partner, sue, her_partner = (
                    waiting[one],
                    waiting[other],
                    nearness[first],
                    nearness[last],
                )
                if partner > agent:
                    agent = partner
                if her_partner > sue:
                    sue = her_partner
                if middle and nearness[middle] > sue:
                    sue = nearness[middle]
                if sue < 1.0:
                    prospects.append(agent * sue)
                elif agent == WAITING_WEIGHT:  # She is in the zone, and he is on its space.
                    lacking -= 1
                else:
                    prospects.append(ON_TURN_WEIGHT if on_turn and agent >= self._poised else agent)
        if lacking <= 0:
            return CARD_VALUE * self._cards_needed + ENOUGH_CARDS_VALUE, 0
        prospects.sort()
        if lacking > 1:
            return CARD_VALUE * (self._cards_needed - lacking + sum(prospects[-lacking:])), lacking
        hoped = prospects[-1] if prospects else 0.0
        value = CARD_VALUE * (self._cards_needed - 1 + hoped) + ENOUGH_CARDS_VALUE * hoped
        return value, ABOUT_TO_EARN if hoped == ON_TURN_WEIGHT else 1

    def risk(self, sue: str, one: str, other: str, on_turn: bool) -> float:
        """From 0 to 1, how near Agents with enough cards are to charging a 'Sue."""
        steps, weights = self._pressure[sue]
        nearest, backing = weights[steps[one]], weights[steps[other]]
        if backing > nearest:
            nearest, backing = backing, nearest
        if on_turn and nearest == 1.0:
            return ON_TURN_WEIGHT
        return LOOMING_WEIGHT * (nearest + PINCER_WEIGHT * (backing - nearest))
