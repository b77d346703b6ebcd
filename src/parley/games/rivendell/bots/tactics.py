"""How the search bot looks ahead: it tries a few moves from each position, and scores them by `margins`."""

from collections.abc import Sequence
from typing import Any

from parley.engine.chance import RandomChance
from parley.engine.parts import discard_event
from parley.games.rivendell.bots.evaluation import CARD_VALUE, margins
from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.rules import flow, legality
from parley.games.rivendell.rules.actions import Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.state import State
from parley.games.rivendell.views import View, state_from
from parley.kit import Chance, Game, Observation, Tactics

MARGIN_SCALE = 2000
"""Margins are divided by this to give payoffs. Only a finished game comes near either limit."""
ROOT_WIDTH = 10
WIDTH = 5
MOVES_PER_PIECE = 3
"""This limit keeps a 'Sue's many dashes from crowding out every other idea."""
REVERSIBLE_WEIGHT = 0.6
"""A gain counts for less in choosing candidates when anyone could move the piece back."""


class RivendellTactics(Tactics[State, RivendellAction]):
    iterations = 400
    looks_ahead = True
    payoff_noise = 0.05 / MARGIN_SCALE

    def __init__(
        self, game: Game[State, RivendellAction, Any, Any], observation: Observation[View, Layout]
    ) -> None:
        super().__init__(game, observation)
        self._chance = RandomChance(0)
        self._gains: dict[object, float] = {}

    def imagine(self, chance: Chance) -> State:
        return state_from(self.observation)

    def candidates(self, state: State, seat: int) -> Sequence[RivendellAction]:
        actions = legality.legal_actions(state, seat)
        moves = [action for action in actions if isinstance(action, (Move, Fangirl))]
        if not moves:
            return actions
        width = ROOT_WIDTH if state.position == self.observation.view else WIDTH
        gains = self._gains_of(state, seat, moves)
        chosen: list[RivendellAction] = []
        pieces: list[str] = []
        for index in sorted(range(len(moves)), key=gains.__getitem__, reverse=True):
            if pieces.count(moves[index].piece) < MOVES_PER_PIECE * width // WIDTH:
                chosen.append(moves[index])
                pieces.append(moves[index].piece)
                if len(chosen) == width:
                    break
        return chosen

    def _gains_of(self, state: State, seat: int, moves: Sequence[Move | Fangirl]) -> list[float]:
        """Gains are cached for the search, because they change little unless a move meets another piece."""
        pieces, contact, gains, present = state.position.pieces, state.index.geometry.contact, [], None
        sues, touched, cards = state.index.sues, state.index.touched_by_sues, len(state.position.cards[seat])
        beside_los = set().union(*[contact[cell] for cell in state.index.free_los.values()])
        for move in moves:
            piece = pieces[move.piece]
            meets = move.to in (beside_los if move.piece in sues else touched)
            key = seat, move, piece.cell, meets, meets and cards
            if (gain := self._gains.get(key)) is None:
                present = margins(state)[seat] if present is None else present
                gain = self._gains[key] = self._gain(state, seat, move, present)
            gains.append(gain)
        return gains

    def _gain(self, state: State, seat: int, move: Move | Fangirl, present: float) -> float:
        trial = state.clone()
        flow.move(trial, move, self._chance, discard_event)
        if trial.position.phase == "over":
            return MARGIN_SCALE if seat in trial.position.winners else -MARGIN_SCALE
        gain = margins(trial)[seat] - present - 2 * CARD_VALUE * (trial.position.phase == "discard")
        return gain * REVERSIBLE_WEIGHT if move.piece in trial.index.free_los else gain

    def payoffs(self, state: State) -> Sequence[float]:
        position = state.position
        if position.phase != "over":
            return [0.5 + max(-0.4, min(0.4, margin / MARGIN_SCALE)) for margin in margins(state)]
        if not position.winners:
            return [0.45] * len(position.order)
        return [
            0.9 + 0.1 / len(position.winners) if seat in position.winners else 0
            for seat in range(len(position.order))
        ]
