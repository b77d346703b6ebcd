"""How a position stands for each seat, counted in a 'Sue's moves."""

from collections import deque
from functools import lru_cache

from parley.games.rivendell.content.cast import SUES
from parley.games.rivendell.rules.index import UNREACHABLE, Geometry, Walks, least
from parley.games.rivendell.rules.state import Valley

DELIVERY = 5.0
"""Its worth beyond the moves that it takes, since nobody can undo it."""
CAPTURE = 2.0
CARRY = 0.7
"""For each step to the bedroom. It is less than a move, since captives travel together."""
DETOUR = 5
"""The most steps that a blockade is taken to cost, since it may not last."""
IDLE = 0.3
"""For each move between a 'Sue and her nearest LO, so that neither stays at home."""
LOST_LO = 40
"""For each delivery that no LO is left for."""
OUT = 200
CARD = 5.0
ARMED = 6.0
"""For holding enough cards to charge."""
PROSPECT = 0.6
"""The part of a card's worth that an Agent has by waiting on its space."""
SUE = 14.0
"""To a seat that has both."""
LAST_SUE = 40.0
CANON_SUE = 8.0
HINDRANCE = 0.15
"""The weight that Agents give the 'Sues' effort. At full weight they shoo LOs and forget their cards."""
RIVALRY = 0.4
"""The weight that a 'Sue seat gives to keeping ahead of the other."""
CERTAIN = 0.85
"""The part of a gain that counts when the Agents are on turn and can simply take it."""

_AGENT_AWAY = [0.85**steps for steps in range(UNREACHABLE + 1)]
_SUE_AWAY = [0.8**steps for steps in range(UNREACHABLE + 1)]


@lru_cache(maxsize=4)
def chases(geometry: Geometry, fangirl_range: int) -> dict[str, Walks]:
    """By an LO's cell and then a 'Sue's, the steps and dashes that she needs to touch him."""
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


def _effort(valley: Valley, seat: int) -> float:
    """What a 'Sue seat still has to do."""
    now, options, pieces = valley.now, valley.layout.options, valley.now.pieces
    if seat in now.out:
        return OUT
    to_bedroom, chase = valley.geometry.to_bedroom, chases(valley.geometry, options.fangirl_range)
    sues, delivered = valley.sues, sum(map(len, now.delivered))
    if len(now.order) > 2 and not options.pool_deliveries:
        sues = {sue: cell for sue, cell in sues.items() if pieces[sue].owner == seat}
        delivered = len(now.delivered[seat])
    cells, loose, efforts, idle = sues.values(), list(valley.free_los.values()), [], dict(sues)
    for lo, cell in valley.captives.items():
        if (captor := pieces[lo].captor or lo) in sues:
            ways = valley.geometry.ways_round(valley.layout.bedroom, tuple(valley.agents.values()), DETOUR)
            efforts.append(CARRY * (ways[sues[captor]] + 1))
            idle.pop(captor, None)
        else:
            loose.append(cell)
    for cell in loose:
        efforts.append(CAPTURE + least(chase[cell], cells) + CARRY * to_bedroom[cell])
    efforts.sort()
    needed = options.deliveries_needed - delivered
    effort = sum(efforts[:needed]) + DELIVERY * needed + LOST_LO * max(0, needed - len(efforts))
    for cell in idle.values() if loose else ():
        effort += IDLE * least(valley.geometry.walks[cell], loose)
    return effort


def _paperwork(valley: Valley, seat: int, agents: list[str]) -> float:
    """What an Agent seat's cards are worth, with those in prospect."""
    now, options, geometry = valley.now, valley.layout.options, valley.geometry
    lacking = options.cards_needed - len(now.cards[seat])
    if lacking <= 0:
        return CARD * options.cards_needed + ARMED
    prospects, sues, earned = [], valley.sues.values(), now.earned[seat]
    for colour, zone in valley.layout.zones.items():
        if colour not in earned:
            agent_away = least(geometry.walks[zone.space], agents)
            sue_away = least(geometry.to_zone[colour], sues)
            if not sue_away and agent_away <= options.pursuit_steps and now.active == seat:
                prospects.append(CERTAIN)
            else:
                prospects.append(PROSPECT * _AGENT_AWAY[agent_away] * _SUE_AWAY[sue_away])
    prospects.sort(reverse=True)
    hoped = sum(prospects[:lacking])
    return CARD * (len(now.cards[seat]) + hoped) + (ARMED * hoped if lacking == 1 else 0)


def _readiness(valley: Valley, seat: int) -> float:
    """From 0 to 1, how near an Agent seat is to charging, as the Council's card draws near."""
    now, options = valley.now, valley.layout.options
    lacking = options.cards_needed - len(now.cards[seat])
    if lacking == 1 and now.council != "met":
        return 0.8 ** (1 if now.council == "called" else options.council_round - now.round)
    return float(lacking <= 0)


def _peril(valley: Valley, sue: str, agents: list[str], on_turn: bool) -> float:
    """From 0 to 1, how near Agents with enough cards are to a 'Sue on that cell."""
    lunge = 1 + (valley.layout.options.pursuit_steps if sue in valley.geometry.zoned else 1)
    away = least(valley.geometry.walks[sue], agents)
    return CERTAIN if on_turn and away <= lunge else 0.4 * _AGENT_AWAY[max(0, away - lunge)]


def _liberty(valley: Valley, safety: dict[str, float]) -> dict[int, float]:
    """What each 'Sue seat's pieces are worth, less the risk that they are charged."""
    has_both = len(valley.now.order) == 2 and SUES[0] in safety and SUES[1] in safety
    liberty = dict.fromkeys(range(0, len(valley.now.order), 2), LAST_SUE - SUE if has_both else 0.0)
    for sue, chance in safety.items():
        stake = CANON_SUE if sue not in SUES else SUE if has_both else LAST_SUE
        liberty[valley.seat_of(sue)] += stake * chance
    return liberty


def margins(valley: Valley) -> list[float]:
    """For each seat, how well it stands. Only differences between positions mean anything."""
    now, pieces, seats = valley.now, valley.now.pieces, len(valley.now.order)
    paperwork, safety = {}, dict.fromkeys(valley.sues, 1.0)
    for seat in range(1, seats, 2):
        agents = [cell for agent, cell in valley.agents.items() if pieces[agent].owner == seat]
        paperwork[seat] = _paperwork(valley, seat, agents)
        if readiness := _readiness(valley, seat):
            for sue, cell in valley.sues.items():
                safety[sue] *= 1 - readiness * _peril(valley, cell, agents, now.active == seat)
    liberty = _liberty(valley, safety)
    efforts = {seat: _effort(valley, seat) for seat in liberty}

    found = [0.0] * seats
    for seat, cards in paperwork.items():
        found[seat] = cards + HINDRANCE * min(efforts.values()) - sum(liberty.values())
    for charge in now.charges if len(paperwork) > 1 else ():
        found[charge.seat] += SUE * (charge.sue in SUES)
    for seat, effort in efforts.items():
        found[seat] = liberty[seat] - effort - max(paperwork.values())
        if (rival := 2 - seat) in efforts:
            lead = len(now.delivered[seat]) - len(now.delivered[rival])
            found[seat] += RIVALRY * (DELIVERY * lead + min(efforts[rival], LAST_SUE))
    return found
