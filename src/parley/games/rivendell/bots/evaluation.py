"""Scores a position for each seat. The unit is one move of a 'Sue."""

from collections import deque
from functools import lru_cache

from parley.games.rivendell.content.board import UNREACHABLE
from parley.games.rivendell.content.cast import SUES
from parley.games.rivendell.rules.geometry import Distances, Geometry, min_distance
from parley.games.rivendell.rules.state import State

DELIVERY_VALUE = 5.0
"""A delivery is worth more than the moves that it takes, because nobody can undo it."""
CAPTURE_COST = 2.0
CARRY_STEP_COST = 0.7
"""A step toward the bedroom costs less than a move, because captives travel together."""
LONGEST_DETOUR = 5
"""The most steps that a blockade is taken to cost, since it may not last."""
IDLE_STEP_COST = 0.3
"""Each step from an idle 'Sue to her nearest LO costs this much, so that neither 'Sue stays at home."""
LOST_LO_COST = 40
"""Each delivery for which no LO is left costs this much."""
ELIMINATED_COST = 200
CARD_VALUE = 5.0
ENOUGH_CARDS_VALUE = 6.0
"""This bonus is for holding enough cards to charge."""
WAITING_WEIGHT = 0.6
"""The part of a card's worth that an Agent has by waiting on its space."""
SUE_VALUE = 14.0
"""A 'Sue is worth this much to a seat that still has both."""
LAST_SUE_VALUE = 40.0
CANON_SUE_VALUE = 8.0
HINDRANCE_WEIGHT = 0.15
"""The weight that Agents give the 'Sues' effort. At full weight they shoo LOs and forget their cards."""
RIVALRY_WEIGHT = 0.4
"""The weight that a 'Sue seat gives to keeping ahead of the other."""
ON_TURN_WEIGHT = 0.85
"""The part of a gain that counts when the Agents are on turn and can simply take it."""

_AGENT_DISCOUNT = [0.85**steps for steps in range(UNREACHABLE + 1)]
_SUE_DISCOUNT = [0.8**steps for steps in range(UNREACHABLE + 1)]


@lru_cache(maxsize=4)
def chase_lengths(geometry: Geometry, fangirl_range: int) -> dict[str, Distances]:
    """The moves that a 'Sue needs to touch an LO, looked up by his cell and then by hers."""
    tables = {}
    for lo, distances in geometry.distances.items():
        queue = deque(geometry.contact[lo])
        tables[lo] = moves = dict.fromkeys(distances, UNREACHABLE) | dict.fromkeys(queue, 0)
        while queue:
            cell = queue.popleft()
            dashing = (start for start in geometry.sue_reach[cell] if distances[start] <= fangirl_range)
            for start in (*geometry.steps[cell], *dashing):
                if moves[start] == UNREACHABLE:
                    moves[start] = moves[cell] + 1
                    queue.append(start)
    return tables


def _remaining_effort(state: State, seat: int) -> float:
    """What a 'Sue seat still has to do."""
    position, options, pieces = state.position, state.layout.options, state.position.pieces
    if seat in position.out:
        return ELIMINATED_COST
    geometry = state.index.geometry
    to_bedroom, chase = geometry.to_bedroom, chase_lengths(geometry, options.fangirl_range)
    sues, delivered = state.index.sues, sum(map(len, position.delivered))
    if len(position.order) > 2 and not options.pool_deliveries:
        sues = {sue: cell for sue, cell in sues.items() if pieces[sue].owner == seat}
        delivered = len(position.delivered[seat])
    cells, loose, efforts, idle = sues.values(), list(state.index.free_los.values()), [], dict(sues)
    for lo, cell in state.index.captives.items():
        if (captor := pieces[lo].captor or lo) in sues:
            # A Canon in the way can be moved aside, but an Agent cannot.
            walks = geometry.to_bedroom_avoiding(tuple(state.index.agents.values()), LONGEST_DETOUR)
            efforts.append(CARRY_STEP_COST * (walks[sues[captor]] + 1))
            idle.pop(captor, None)
        else:
            loose.append(cell)
    for cell in loose:
        efforts.append(CAPTURE_COST + min_distance(chase[cell], cells) + CARRY_STEP_COST * to_bedroom[cell])
    efforts.sort()
    needed = options.deliveries_needed - delivered
    effort = sum(efforts[:needed]) + DELIVERY_VALUE * needed + LOST_LO_COST * max(0, needed - len(efforts))
    for cell in idle.values() if loose else ():
        effort += IDLE_STEP_COST * min_distance(geometry.walks[cell], loose)
    return effort


def _card_value(state: State, seat: int, agents: list[str]) -> float:
    """What an Agent seat's cards are worth, including those that it may soon earn."""
    position, options, geometry = state.position, state.layout.options, state.index.geometry
    lacking = options.cards_needed - len(position.cards[seat])
    if lacking <= 0:
        return CARD_VALUE * options.cards_needed + ENOUGH_CARDS_VALUE
    prospects, sues, earned = [], state.index.sues.values(), position.earned[seat]
    for colour, zone in state.layout.zones.items():
        if colour not in earned:
            agent_away = min_distance(geometry.walks[zone.space], agents)
            sue_away = min_distance(geometry.to_zone[colour], sues)
            if not sue_away and agent_away <= options.pursuit_steps and position.active == seat:
                prospects.append(ON_TURN_WEIGHT)
            else:
                prospects.append(WAITING_WEIGHT * _AGENT_DISCOUNT[agent_away] * _SUE_DISCOUNT[sue_away])
    prospects.sort(reverse=True)
    hoped = sum(prospects[:lacking])
    return CARD_VALUE * (len(position.cards[seat]) + hoped) + (
        ENOUGH_CARDS_VALUE * hoped if lacking == 1 else 0
    )


def _readiness(state: State, seat: int) -> float:
    """From 0 to 1, how near an Agent seat is to charging, as the Council's card draws near."""
    position, options = state.position, state.layout.options
    lacking = options.cards_needed - len(position.cards[seat])
    if lacking == 1 and position.council != "met":
        return 0.8 ** (1 if position.council == "called" else options.council_round - position.round)
    return float(lacking <= 0)


def _charge_risk(state: State, cell: str, agents: list[str], on_turn: bool) -> float:
    """From 0 to 1, how near Agents with enough cards are to a 'Sue on that cell."""
    reach = 1 + (state.layout.options.pursuit_steps if cell in state.index.geometry.zone_cells else 1)
    away = min_distance(state.index.geometry.walks[cell], agents)
    return ON_TURN_WEIGHT if on_turn and away <= reach else 0.4 * _AGENT_DISCOUNT[max(0, away - reach)]


def _sue_values(state: State, safety: dict[str, float]) -> dict[int, float]:
    """What each 'Sue seat's pieces are worth, less the risk that they are charged."""
    has_both = len(state.position.order) == 2 and SUES[0] in safety and SUES[1] in safety
    sue_values = dict.fromkeys(
        range(0, len(state.position.order), 2), LAST_SUE_VALUE - SUE_VALUE if has_both else 0.0
    )
    for sue, chance in safety.items():
        stake = CANON_SUE_VALUE if sue not in SUES else SUE_VALUE if has_both else LAST_SUE_VALUE
        sue_values[state.seat_of(sue)] += stake * chance
    return sue_values


def margins(state: State) -> list[float]:
    """How well each seat stands. Only the differences between positions are meaningful."""
    position, pieces, seats = state.position, state.position.pieces, len(state.position.order)
    card_values, safety = {}, dict.fromkeys(state.index.sues, 1.0)
    for seat in range(1, seats, 2):
        agents = [cell for agent, cell in state.index.agents.items() if pieces[agent].owner == seat]
        card_values[seat] = _card_value(state, seat, agents)
        if readiness := _readiness(state, seat):
            for sue, cell in state.index.sues.items():
                safety[sue] *= 1 - readiness * _charge_risk(state, cell, agents, position.active == seat)
    sue_values = _sue_values(state, safety)
    efforts = {seat: _remaining_effort(state, seat) for seat in sue_values}

    found = [0.0] * seats
    for seat, cards in card_values.items():
        found[seat] = cards + HINDRANCE_WEIGHT * min(efforts.values()) - sum(sue_values.values())
    for charge in position.charges if len(card_values) > 1 else ():
        found[charge.seat] += SUE_VALUE * (charge.sue in SUES)
    for seat, effort in efforts.items():
        found[seat] = sue_values[seat] - effort - max(card_values.values())
        if (rival := 2 - seat) in efforts:
            lead = len(position.delivered[seat]) - len(position.delivered[rival])
            found[seat] += RIVALRY_WEIGHT * (DELIVERY_VALUE * lead + min(efforts[rival], LAST_SUE_VALUE))
    return found
