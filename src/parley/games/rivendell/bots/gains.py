"""Works out what each legal action would add to a seat's score. This is the part that both sides share.

Playing an action and scoring the result is slow. Most moves change little, so only that part is worked out
again. Those with larger consequences, such as a delivery, a fight or a charge, are played.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import inf
from typing import cast

from parley.engine.parts import discard_event
from parley.games.rivendell.bots.estimates import Estimates
from parley.games.rivendell.bots.evaluation import Appraisal
from parley.games.rivendell.bots.hunt import CARD_VALUE
from parley.games.rivendell.bots.los import REVERSIBLE_WEIGHT, Bait, LoGains
from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.content.cast import is_sue_seat
from parley.games.rivendell.rules import flow
from parley.games.rivendell.rules.actions import Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.position import Position
from parley.games.rivendell.rules.state import State
from parley.kit import Chance

Moves = Sequence[Move | Fangirl]

NOWHERE: frozenset[str] = frozenset()
NOISE = 0.1
"""A bot may pick a move that is up to this much worse, so that two bots do not undo each other for ever."""
WIN_VALUE = 1e6
BLUNDER_COST = 4 * CARD_VALUE
POINTLESS = -5.0
"""This stands in for the gain of a move that is not worth working out."""
TRAP_VALUE = 4
"""This is for moving an LO to where a 'Sue can catch him in the same turn."""
GOOD_GAIN = 0.3
"""In a hurry, and with a move to spare, a seat moves its own piece for this much and lets the LOs wait."""


class Gains(ABC):
    """In a hurry, it passes over the moves that are unlikely to be the best."""

    def __init__(
        self,
        estimates: Estimates,
        layout: Layout,
        position: Position,
        seat: int,
        chance: Chance,
        hurried: bool,
    ) -> None:
        self._estimates, self._layout, self._position = estimates, layout, position
        self._seat, self._chance, self._hurried = seat, chance, hurried
        self._geometry = estimates.geometry
        # The Agents will move before this 'Sue moves again, and the 'Sues before these Agents do.
        self._now = now = Appraisal(estimates, layout.options, position, seat, is_sue_seat(seat))
        self._charges = now.charges(now.sues, now.agents)
        self._touched = self._geometry.touched(now.sues)
        self._best = 0.0
        """The best gain so far among the seat's own pieces."""
        self._state: State | None = None

    @abstractmethod
    def _own(self, name: str, moves: Moves) -> list[float]: ...

    @abstractmethod
    def _capture(self, move: Move | Fangirl) -> float:
        """The gain from walking an LO into a 'Sue's reach."""

    @abstractmethod
    def _canons(self, moves: Moves, first: int, gains: list[float]) -> None:
        """Fills in the gains from that place on, where they are not 0."""

    def _traps(self) -> frozenset[str]:
        """The cells on which the seat could catch an LO with its next move."""
        return NOWHERE

    def _bait(self, appraisal: Appraisal) -> float:
        return 0

    def _baits(self) -> list[Bait]:
        """Gives `_bait` in parts, one for each 'Sue."""
        return []

    def of(self, actions: Sequence[RivendellAction]) -> list[float]:
        """The actions must be in the rules' order, which is that of the cast."""
        if not isinstance(actions[0], (Move, Fangirl)):
            return list(map(self.by_playing, actions))
        moves, position, steps = cast(Moves, actions), self._position, self._geometry.steps
        has_spare_move = len(position.moved) + 1 < self._layout.options.moves_per_turn
        enough = GOOD_GAIN if self._hurried and has_spare_move else inf
        traps = self._traps() if has_spare_move else NOWHERE
        touched, los = self._touched, None
        end, count = 0, len(moves)
        gains = [0.0] * count
        while end < count:
            first, name = end, moves[end].piece
            piece = position.pieces[name]
            if piece.kind == "canon":
                self._canons(moves, first, gains)
                break
            if piece.kind != "lo":
                while end < count and moves[end].piece == name:
                    end += 1
                gains[first:end] = self._own(name, moves[first:end])
                continue
            # An LO can always take every step, and his flights come after them.
            start = piece.cell or ""
            ends, may_flee = steps[start], False
            end += len(ends)
            while end < count and moves[end].piece == name:
                ends += (moves[end].to,)
                end, may_flee = end + 1, True
            if self._best <= enough:
                los = los or LoGains(self._now, self._baits(), self._hurried)
                los.add(start, ends, may_flee, gains, first)
            if not touched.isdisjoint(ends) or (traps and not traps.isdisjoint(ends)):
                for place, to in enumerate(ends, first):
                    if to in touched:
                        gains[place] = self._capture(moves[place])
                    elif to in traps and start not in traps and gains[place] < TRAP_VALUE:
                        gains[place] = TRAP_VALUE
        return gains

    def by_playing(self, action: RivendellAction) -> float:
        if self._state is None:
            self._state = State.of(self._layout, self._position, self._geometry)
            self._score = self._now.score() + self._bait(self._now)
        trial, seat = self._state.clone(), self._seat
        if isinstance(action, (Move, Fangirl)):
            flow.move(trial, action, self._chance, discard_event)
        else:
            flow.apply(trial, seat, action, self._chance, discard_event)
        position = trial.position
        if position.winners:
            return WIN_VALUE if seat in position.winners else -WIN_VALUE
        after = Appraisal(self._estimates, self._layout.options, position, seat, is_sue_seat(seat))
        after.caution = self._now.caution
        gain = after.score() + self._bait(after) - self._score
        if isinstance(action, Move) and action.piece in trial.index.free_los:
            gain *= REVERSIBLE_WEIGHT
        return gain - BLUNDER_COST * (position.phase == "discard")
