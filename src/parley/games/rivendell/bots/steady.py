"""A bot that tries each move, and keeps the one after which its seat stands best with the next seat to play.

Judging a position on the rival's turn is what keeps a 'Sue out of reach of a charge, and out of a zone whose
card an Agent could step up and take.
"""

from parley.engine.parts import discard_event
from parley.games.rivendell.bots.evaluation import CARD_VALUE, margins
from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.content.cast import is_sue_seat
from parley.games.rivendell.rules import flow
from parley.games.rivendell.rules.actions import Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.geometry import min_distance
from parley.games.rivendell.rules.state import State
from parley.games.rivendell.views import View, state_from
from parley.kit import Action, Chance, Observation

WIN_VALUE = 1e6
BLUNDER_COST = 4 * CARD_VALUE
REVERSIBLE_WEIGHT = 0.9
"""The part of a gain that it counts when a rival could simply move the piece back."""
ROUNDS_BEFORE_BAITING = 12
"""After this many rounds without a delivery, the Agents risk an LO as bait."""
BAIT_WEIGHT = 0.8
NOISE = 0.1
"""Chance adds up to this much to a move's worth, so that two bots do not undo each other for ever."""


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


def _worth_after_turn(trial: State, seat: int) -> float:
    """Ends the turn in the trial, even if a move is left."""
    position = trial.position
    if position.phase == "move":
        flow.end_turn(trial, discard_event)
    if position.winners:
        return WIN_VALUE if seat in position.winners else -WIN_VALUE
    lacks_cards = not is_sue_seat(seat) and len(position.cards[seat]) < trial.layout.options.cards_needed
    return margins(trial)[seat] - (BAIT_WEIGHT * _distance_from_bait(trial) if lacks_cards else 0)


def _anyone_can_move(after: State, name: str) -> bool:
    piece = after.position.pieces[name]
    return piece.owner is None and piece.captor is None and piece.cell is not None


class SteadyBot:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choose(self, observation: Observation[View, Layout]) -> Action:
        choices, seat = observation.choices(), observation.seat
        state = state_from(observation)
        present = _worth_after_turn(state.clone(), seat)

        def outcome(choice: Action) -> float:
            assert isinstance(choice, RivendellAction)
            trial = state.clone()
            if isinstance(choice, Move | Fangirl):
                flow.move(trial, choice, self._chance, discard_event)
            else:
                flow.apply(trial, seat, choice, self._chance, discard_event)
            blunder = BLUNDER_COST * (trial.position.phase == "discard")
            gain = _worth_after_turn(trial, seat) - present
            if isinstance(choice, Move) and _anyone_can_move(trial, choice.piece):
                gain *= REVERSIBLE_WEIGHT
            return gain - blunder + NOISE * self._chance.roll(100) / 100

        return max(choices, key=outcome)
