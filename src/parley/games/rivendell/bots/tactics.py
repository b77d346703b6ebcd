"""How the search bot looks ahead in Rivendell: at a few moves from each position, judged by `outlook`."""

from collections.abc import Sequence
from typing import Any

from parley.engine.chance import RandomChance
from parley.engine.parts import discard_event
from parley.games.rivendell.bots.evaluation import CARD, margins
from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.rules import flow
from parley.games.rivendell.rules.actions import Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.state import Valley, View
from parley.kit import Chance, Game, Observation, Tactics

SCALE = 2000
"""The margin that spans all payoffs. No position short of the end comes near either limit."""
FIRST_WIDTH = 10
WIDTH = 5
PER_PIECE = 3
"""So that a 'Sue's many dashes do not crowd out every other idea."""
SHARED = 0.6
"""The part of a gain that counts in choosing what to look at, where anyone could move the piece back."""


class RivendellTactics(Tactics[Valley, RivendellAction]):
    iterations = 400
    looks_ahead = True
    payoff_noise = 0.05 / SCALE

    def __init__(
        self, game: Game[Valley, RivendellAction, Any, Any], observation: Observation[View, Layout]
    ) -> None:
        super().__init__(game, observation)
        self._coin = RandomChance(0)
        self._gains: dict[object, float] = {}

    def imagine(self, chance: Chance) -> Valley:
        return Valley.of(self.observation.layout, self.observation.view.clone())

    def candidates(self, state: Valley, seat: int) -> Sequence[RivendellAction]:
        actions = flow.legal_actions(state, seat)
        moves = [action for action in actions if isinstance(action, (Move, Fangirl))]
        if not moves:
            return actions
        width = FIRST_WIDTH if state.now == self.observation.view else WIDTH
        gains = self._gains_of(state, seat, moves)
        chosen: list[RivendellAction] = []
        pieces: list[str] = []
        for index in sorted(range(len(moves)), key=gains.__getitem__, reverse=True):
            if pieces.count(moves[index].piece) < PER_PIECE * width // WIDTH:
                chosen.append(moves[index])
                pieces.append(moves[index].piece)
                if len(chosen) == width:
                    break
        return chosen

    def _gains_of(self, state: Valley, seat: int, moves: Sequence[Move | Fangirl]) -> list[float]:
        """A move gains much the same all through one search, unless it meets something new where it ends."""
        pieces, contact, gains, present = state.now.pieces, state.geometry.contact, [], None
        sues, touched, cards = state.sues, state.touched, len(state.now.cards[seat])
        lures = set().union(*[contact[cell] for cell in state.free_los.values()])
        for move in moves:
            piece = pieces[move.piece]
            meets = move.to in (lures if move.piece in sues else touched)
            key = seat, move, piece.cell, meets, meets and cards
            if (gain := self._gains.get(key)) is None:
                present = margins(state)[seat] if present is None else present
                gain = self._gains[key] = self._gain(state, seat, move, present)
            gains.append(gain)
        return gains

    def _gain(self, state: Valley, seat: int, move: Move | Fangirl, present: float) -> float:
        trial = state.clone()
        flow.move(trial, move, self._coin, discard_event)
        if trial.now.phase == "over":
            return SCALE if seat in trial.now.winners else -SCALE
        gain = margins(trial)[seat] - present - 2 * CARD * (trial.now.phase == "discard")
        return gain * SHARED if move.piece in trial.free_los else gain

    def payoffs(self, state: Valley) -> Sequence[float]:
        now = state.now
        if now.phase != "over":
            return [0.5 + max(-0.4, min(0.4, margin / SCALE)) for margin in margins(state)]
        if not now.winners:
            return [0.45] * len(now.order)
        return [0.9 + 0.1 / len(now.winners) if seat in now.winners else 0 for seat in range(len(now.order))]
