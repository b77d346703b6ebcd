"""A bot that tries each move, and keeps the one that best advances its side and hinders the other.

Luring, blocking, delivering and hunting all follow from counting the steps that each side still needs.
"""

from operator import mul

from parley.engine.parts import discard_event
from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.content.cast import SUES, is_sue_seat
from parley.games.rivendell.rules import flow
from parley.games.rivendell.rules.actions import Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.index import least
from parley.games.rivendell.rules.state import Valley, View
from parley.kit import Action, Chance, Observation

HINDRANCE = 0.2
"""To the Agents, the worth of a step of the other side's against one of their own."""
WARINESS = 0.3
"""The same for the 'Sues."""
APPROACH = 2
"""The weight of a 'Sue's own steps toward an LO, which nobody can undo."""
CAPTURE = 8
DELIVERY = 6
CARD = 9
SUE = 30
SHARED = 0.4
"""The part of a gain that it counts when a rival could simply move the piece back."""
URGENCY = [0.55**rank for rank in range(7)]
"""An Agent cannot be everywhere, so the nearest cards count most."""
PATIENCE = 12
"""Rounds without a delivery, after which the Agents risk an LO as bait."""
WHIM = 0.3
"""The most that chance adds to a move's worth, which breaks tugs of war."""


def sues_effort(valley: Valley, seat: int) -> float:
    """Roughly the moves that a 'Sue seat still needs."""
    now, options, pieces = valley.now, valley.layout.options, valley.now.pieces
    to_bedroom, walks = valley.geometry.to_bedroom, valley.geometry.walks
    pooled = options.pool_deliveries
    sues = (
        valley.sues if pooled else {sue: at for sue, at in valley.sues.items() if pieces[sue].owner == seat}
    )
    if not sues:
        return SUE * 10
    efforts, cells = [], sues.values()
    for lo, cell in (valley.free_los | valley.captives).items():
        captor = pieces[lo].captor
        if captor is not None and captor in sues:
            efforts.append((to_bedroom[cell] + to_bedroom[sues[captor]]) / 2)
        else:
            efforts.append(CAPTURE + least(walks[cell], cells) * APPROACH + to_bedroom[cell] * 0.8)
    needed = options.deliveries_needed - (
        sum(map(len, now.delivered)) if pooled else len(now.delivered[seat])
    )
    efforts += [SUE * 2] * needed  # for any that are no longer to be had
    efforts.sort()
    return sum(efforts[:needed]) + needed * DELIVERY


def agents_effort(valley: Valley, seat: int) -> float:
    """Roughly the moves that an Agent seat still needs."""
    now, layout, geometry = valley.now, valley.layout, valley.geometry
    agents = [cell for agent, cell in valley.agents.items() if now.pieces[agent].owner == seat]
    quarry = [valley.sues[sue] for sue in SUES if sue in valley.sues]
    lacking = layout.options.cards_needed - len(now.cards[seat])
    if lacking <= 0:
        hunt = [least(geometry.walks[sue], agents) for sue in quarry]
        cornered = sum(steps <= layout.options.pursuit_steps + 1 for steps in hunt)
        return (len(quarry) - cornered / 2) * SUE + min(hunt) * 1.5 + sum(hunt) * 0.4
    sues, earned = valley.sues.values(), now.earned[seat]
    efforts = [
        least(geometry.walks[zone.space], agents) + least(geometry.to_zone[colour], sues)
        for colour, zone in layout.zones.items()
        if colour not in earned
    ]
    efforts.sort()
    errands = sum(map(mul, efforts[:lacking], URGENCY))
    return len(quarry) * SUE + 20 + lacking * CARD + errands + _bait_wanted(valley)


def _bait_wanted(valley: Valley) -> float:
    """How far the 'Sues are from a free LO to dash at. One who sits still enters no zone."""
    los, reach = valley.free_los.values(), valley.layout.options.fangirl_range
    if valley.now.round < PATIENCE * (1 + sum(map(len, valley.now.delivered))):
        return 0
    wanted = 0
    for sue in valley.sues.values():
        gap = least(valley.geometry.distances[sue], los) if los else 0
        wanted += max(0, gap - reach + 1)
    return wanted


def worth(valley: Valley, seat: int) -> float:
    now = valley.now
    if now.phase == "over":
        return 1e6 if seat in now.winners else -1e6
    if seat in now.out:
        return -1e5
    efforts = {
        each: (sues_effort if is_sue_seat(each) else agents_effort)(valley, each)
        for each in now.order
        if each not in now.out
    }
    rivals = [effort for each, effort in efforts.items() if is_sue_seat(each) != is_sue_seat(seat)]
    return (WARINESS if is_sue_seat(seat) else HINDRANCE) * min(rivals) - efforts[seat]


def _only_nudged(after: Valley, name: str) -> bool:
    piece = after.now.pieces[name]
    return piece.owner is None and piece.captor is None and piece.cell is not None


class SteadyBot:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choose(self, observation: Observation[View, Layout]) -> Action:
        choices, seat = observation.choices(), observation.seat
        valley = Valley.of(observation.layout, observation.view.clone())
        present = worth(valley, seat)

        def outcome(choice: Action) -> float:
            assert isinstance(choice, RivendellAction)
            trial = valley.clone()
            if isinstance(choice, Move | Fangirl):
                flow.move(trial, choice, self._chance, discard_event)
            else:
                flow.apply(trial, seat, choice, self._chance, discard_event)
            blunder = 2 * CARD * (trial.now.phase == "discard")
            gain = worth(trial, seat) - present
            if isinstance(choice, Move) and _only_nudged(trial, choice.piece):
                gain *= SHARED
            return gain - blunder + WHIM * self._chance.roll(100) / 100

        return max(choices, key=outcome)
