"""A bot that tries each move, and keeps the one that best advances its side and hinders the other.

Luring, blocking, delivering and hunting all follow from counting the steps that each side still needs.
"""

from parley.engine.chance import Chance
from parley.engine.parts import Action, Observation
from parley.games.rivendell import movement, rules
from parley.games.rivendell.actions import Fangirl, Move, RivendellAction
from parley.games.rivendell.board import Layout
from parley.games.rivendell.cast import is_sue_seat
from parley.games.rivendell.state import Valley, View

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
LUNGE = 3
"""The steps from which a pursuit ends in contact."""
PATIENCE = 12
"""Rounds without a delivery, after which the Agents risk an LO as bait."""
WHIM = 0.3
"""The most that chance adds to a move's worth, which breaks tugs of war."""


def sues_effort(valley: Valley, seat: int) -> float:
    """Roughly the moves that a 'Sue seat still needs."""
    now, layout, walks_to = valley.now, valley.layout, valley.geometry.walks_to
    to_bedroom = walks_to(*layout.bedroom)
    pooled = layout.options.pool_deliveries
    sues = {sue: cell for sue, cell in valley.sues().items() if pooled or now.pieces[sue].owner == seat}
    if not sues:
        return SUE * 10
    efforts = []
    for lo, cell in valley.cells("lo").items():
        captor = now.pieces[lo].captor
        if captor is not None and captor in sues:
            efforts.append((to_bedroom[cell] + to_bedroom[sues[captor]]) / 2)
        else:
            walks = walks_to(cell)
            efforts.append(
                CAPTURE + min(walks[there] for there in sues.values()) * APPROACH + to_bedroom[cell] * 0.8
            )
    needed = layout.options.deliveries_needed - (
        sum(map(len, now.delivered)) if pooled else len(now.delivered[seat])
    )
    efforts += [SUE * 2] * needed  # for any that are no longer to be had
    return sum(sorted(efforts)[:needed]) + needed * DELIVERY


def agents_effort(valley: Valley, seat: int) -> float:
    """Roughly the moves that an Agent seat still needs."""
    now, layout, walks_to = valley.now, valley.layout, valley.geometry.walks_to
    agents = [cell for agent, cell in valley.cells("agent").items() if now.pieces[agent].owner == seat]
    quarry = list(valley.cells("sue").values())
    hunt = [min(walks_to(sue)[agent] for agent in agents) for sue in quarry]
    lacking = layout.options.cards_needed - len(now.cards[seat])
    if lacking <= 0:
        cornered = sum(steps <= LUNGE for steps in hunt)
        return (len(quarry) - cornered / 2) * SUE + min(hunt) * 1.5 + sum(hunt) * 0.4
    sues, efforts = valley.sues().values(), []
    for colour, zone in layout.zones.items():
        if colour not in now.earned[seat]:
            to_space, to_zone = walks_to(zone.space), walks_to(*zone.cells)
            efforts.append(min(to_space[agent] for agent in agents) + min(to_zone[sue] for sue in sues))
    # It cannot be everywhere, so the nearest cards count most.
    errands = sum(effort * 0.55**rank for rank, effort in enumerate(sorted(efforts)[:lacking]))
    return len(quarry) * SUE + 20 + lacking * CARD + errands + _bait_wanted(valley)


def _bait_wanted(valley: Valley) -> float:
    """How far the 'Sues are from a free LO to dash at. One who sits still enters no zone."""
    if valley.now.round < PATIENCE * (1 + sum(map(len, valley.now.delivered))):
        return 0
    los, reach = valley.free_los().values(), valley.layout.options.fangirl_range
    gaps = (
        min((valley.geometry.distance(sue, lo) for lo in los), default=0) for sue in valley.sues().values()
    )
    return sum(max(0, gap - reach + 1) for gap in gaps)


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


def _ignore(event: object) -> None:
    pass


class SteadyBot:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choose(self, observation: Observation[View, Layout]) -> Action:
        choices, seat = observation.choices(), observation.seat
        valley = Valley(observation.layout, observation.view)
        gaits = (
            {action: gait for gait, action in movement.moves(valley, seat)}
            if valley.now.phase == "move"
            else {}
        )

        present = worth(valley, seat)

        def outcome(choice: Action) -> float:
            assert isinstance(choice, RivendellAction)
            trial = valley.clone()
            if isinstance(choice, Move | Fangirl):
                rules.move(trial, choice.piece, gaits[choice], choice.to, self._chance, _ignore)
            else:
                rules.apply(trial, seat, choice, self._chance, _ignore)
            blunder = 2 * CARD * (trial.now.phase == "discard")
            gain = worth(trial, seat) - present
            if isinstance(choice, Move) and _only_nudged(trial, choice.piece):
                gain *= SHARED
            return gain - blunder + WHIM * self._chance.roll(100) / 100

        return max(choices, key=outcome)
