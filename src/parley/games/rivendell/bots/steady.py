"""A bot that tries each move, and keeps the one that best advances its side and hinders the other.

Luring, blocking, delivering and hunting all follow from counting the steps that each side still needs.
"""

from operator import mul

from parley.engine.parts import discard_event
from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.content.cast import SUES, is_sue_seat
from parley.games.rivendell.rules import flow
from parley.games.rivendell.rules.actions import Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.geometry import min_distance
from parley.games.rivendell.rules.state import State
from parley.games.rivendell.views import View, state_from
from parley.kit import Action, Chance, Observation

AGENTS_HINDRANCE_WEIGHT = 0.2
"""Costing the 'Sues a step is worth this many of the Agents' own steps."""
SUES_HINDRANCE_WEIGHT = 0.3
"""Costing the Agents a step is worth this many of the 'Sues' own steps."""
APPROACH_WEIGHT = 2
"""The weight of a 'Sue's own steps toward an LO, which nobody can undo."""
CAPTURE_COST = 8
DELIVERY_VALUE = 6
CARD_VALUE = 9
SUE_VALUE = 30
REVERSIBLE_WEIGHT = 0.4
"""The part of a gain that it counts when a rival could simply move the piece back."""
CARD_WEIGHTS = [0.55**rank for rank in range(7)]
"""An Agent cannot be everywhere, so the nearest cards count most."""
ROUNDS_BEFORE_BAITING = 12
"""After this many rounds without a delivery, the Agents risk an LO as bait."""
NOISE = 0.3
"""Chance adds up to this much to a move's worth, so that two bots do not undo each other for ever."""


def sues_effort(state: State, seat: int) -> float:
    """Roughly the moves that a 'Sue seat still needs."""
    position, options, pieces = state.position, state.layout.options, state.position.pieces
    to_bedroom, walks = state.index.geometry.to_bedroom, state.index.geometry.walks
    pooled = options.pool_deliveries
    sues = (
        state.index.sues
        if pooled
        else {sue: at for sue, at in state.index.sues.items() if pieces[sue].owner == seat}
    )
    if not sues:
        return SUE_VALUE * 10
    efforts, cells = [], sues.values()
    for lo, cell in (state.index.free_los | state.index.captives).items():
        captor = pieces[lo].captor
        if captor is not None and captor in sues:
            efforts.append((to_bedroom[cell] + to_bedroom[sues[captor]]) / 2)
        else:
            efforts.append(
                CAPTURE_COST + min_distance(walks[cell], cells) * APPROACH_WEIGHT + to_bedroom[cell] * 0.8
            )
    needed = options.deliveries_needed - (
        sum(map(len, position.delivered)) if pooled else len(position.delivered[seat])
    )
    efforts += [SUE_VALUE * 2] * needed  # These stand in for LOs who can no longer be had.
    efforts.sort()
    return sum(efforts[:needed]) + needed * DELIVERY_VALUE


def agents_effort(state: State, seat: int) -> float:
    """Roughly the moves that an Agent seat still needs."""
    position, layout, geometry = state.position, state.layout, state.index.geometry
    agents = [cell for agent, cell in state.index.agents.items() if position.pieces[agent].owner == seat]
    targets = [state.index.sues[sue] for sue in SUES if sue in state.index.sues]
    lacking = layout.options.cards_needed - len(position.cards[seat])
    if lacking <= 0:
        hunt = [min_distance(geometry.walks[sue], agents) for sue in targets]
        cornered = sum(steps <= layout.options.pursuit_steps + 1 for steps in hunt)
        return (len(targets) - cornered / 2) * SUE_VALUE + min(hunt) * 1.5 + sum(hunt) * 0.4
    sues, earned = state.index.sues.values(), position.earned[seat]
    efforts = [
        min_distance(geometry.walks[zone.space], agents) + min_distance(geometry.to_zone[colour], sues)
        for colour, zone in layout.zones.items()
        if colour not in earned
    ]
    efforts.sort()
    card_effort = sum(map(mul, efforts[:lacking], CARD_WEIGHTS))
    return len(targets) * SUE_VALUE + 20 + lacking * CARD_VALUE + card_effort + _distance_from_bait(state)


def _distance_from_bait(state: State) -> float:
    """How far the 'Sues are from a free LO to dash at. A 'Sue who sits still never enters a zone."""
    los, reach = state.index.free_los.values(), state.layout.options.fangirl_range
    if state.position.round < ROUNDS_BEFORE_BAITING * (1 + sum(map(len, state.position.delivered))):
        return 0
    wanted = 0
    for sue in state.index.sues.values():
        gap = min_distance(state.index.geometry.distances[sue], los) if los else 0
        wanted += max(0, gap - reach + 1)
    return wanted


def worth(state: State, seat: int) -> float:
    position = state.position
    if position.phase == "over":
        return 1e6 if seat in position.winners else -1e6
    if seat in position.out:
        return -1e5
    efforts = {
        each: (sues_effort if is_sue_seat(each) else agents_effort)(state, each)
        for each in position.order
        if each not in position.out
    }
    rivals = [effort for each, effort in efforts.items() if is_sue_seat(each) != is_sue_seat(seat)]
    weight = SUES_HINDRANCE_WEIGHT if is_sue_seat(seat) else AGENTS_HINDRANCE_WEIGHT
    return weight * min(rivals) - efforts[seat]


def _anyone_can_move(after: State, name: str) -> bool:
    piece = after.position.pieces[name]
    return piece.owner is None and piece.captor is None and piece.cell is not None


class SteadyBot:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choose(self, observation: Observation[View, Layout]) -> Action:
        choices, seat = observation.choices(), observation.seat
        state = state_from(observation)
        present = worth(state, seat)

        def outcome(choice: Action) -> float:
            assert isinstance(choice, RivendellAction)
            trial = state.clone()
            if isinstance(choice, Move | Fangirl):
                flow.move(trial, choice, self._chance, discard_event)
            else:
                flow.apply(trial, seat, choice, self._chance, discard_event)
            blunder = 2 * CARD_VALUE * (trial.position.phase == "discard")
            gain = worth(trial, seat) - present
            if isinstance(choice, Move) and _anyone_can_move(trial, choice.piece):
                gain *= REVERSIBLE_WEIGHT
            return gain - blunder + NOISE * self._chance.roll(100) / 100

        return max(choices, key=outcome)
