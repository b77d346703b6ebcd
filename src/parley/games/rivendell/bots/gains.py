"""Works out what each legal action would add to a seat's score. This is the part that both sides share.

Playing an action and scoring the result is slow. Most moves change little, so only that part is worked out
again. Those with larger consequences, such as a delivery, a fight or a charge, are played.
"""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from itertools import groupby
from math import inf
from operator import attrgetter
from typing import cast

from parley.engine.parts import discard_event
from parley.games.rivendell.bots.estimates import CARD_VALUE, CARRY_STEP_COST, Estimates
from parley.games.rivendell.bots.evaluation import IDLE_STEP_COST, Appraisal
from parley.games.rivendell.content.board import UNREACHABLE, Layout
from parley.games.rivendell.content.cast import is_sue_seat
from parley.games.rivendell.rules import flow
from parley.games.rivendell.rules.actions import Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.geometry import Distances
from parley.games.rivendell.rules.position import Position
from parley.games.rivendell.rules.state import State
from parley.kit import Chance

Moves = Sequence[Move | Fangirl]
Fetch = tuple[float, list[dict[str, float]], float, float]
"""A party's weight, each of its 'Sues' costs by an LO's cell, the dearest LO that it needs, and the next."""
Pull = tuple[float, Distances, int, int, int]
"""A score that follows a 'Sue's nearest LO: its weight, her distances, the nearest, the next, and a floor."""

WIN_VALUE = 1e6
BLUNDER_COST = 4 * CARD_VALUE
REVERSIBLE_WEIGHT = 0.5
"""The part of a gain that counts when a rival could simply move the piece back."""
POINTLESS = -5.0
"""This stands in for the gain of a move that is not worth working out."""
TRAP_VALUE = 4
"""This is for moving an LO to where a 'Sue can catch him in the same turn."""
GOOD_GAIN = 0.3
"""In a hurry, and with a move to spare, a seat moves its own piece for this much and lets the LOs wait."""

_PIECE = attrgetter("piece")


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
        self._touched = estimates.touched(now.sues)
        self._best = 0.0
        """The best gain so far among the seat's own pieces."""
        self._state: State | None = None

    @abstractmethod
    def _own(self, name: str, moves: Moves) -> list[float]: ...

    @abstractmethod
    def _capture(self, move: Move | Fangirl) -> float:
        """The gain from walking an LO into a 'Sue's reach."""

    def _canons(self, moves: Moves) -> list[float]:
        return [0.0] * len(moves)

    def _traps(self) -> Container[str]:
        """The cells on which the seat could catch an LO with its next move."""
        return ()

    def _bait(self, appraisal: Appraisal) -> float:
        return 0

    def _baits(self) -> list[tuple[float, Distances, int]]:
        """Gives `_bait` as the weight, the distances and the floor of each pull."""
        return []

    def of(self, actions: Sequence[RivendellAction]) -> list[float]:
        """The actions must be in the rules' order, which is that of the cast."""
        if type(actions[0]) not in (Move, Fangirl):
            return [self.by_playing(action) for action in actions]
        every_move, position = cast(Moves, actions), self._position
        has_spare_move = len(position.moved) + 1 < self._layout.options.moves_per_turn
        enough = GOOD_GAIN if self._hurried and has_spare_move else inf
        traps = self._traps() if has_spare_move else ()
        gains: list[float] = []
        fetches: list[Fetch] = []
        pulls: list[Pull] = []
        for name, group in groupby(every_move, _PIECE):
            piece = position.pieces[name]
            if piece.kind == "canon":
                return gains + self._canons(every_move[len(gains) :])
            if piece.kind != "lo":
                gains += self._own(name, list(group))
                continue
            moves, first = list(group), len(gains)
            if self._best > enough:
                gains += [0.0] * len(moves)
            else:
                if not fetches:
                    fetches, pulls = self._fetches(), self._pulls()
                gains += self._lo(piece.cell or "", moves, fetches, pulls)
            for place, move in enumerate(moves, first):
                if move.to in self._touched:
                    gains[place] = self._capture(move)
                elif move.to in traps and piece.cell not in traps:
                    gains[place] = max(gains[place], TRAP_VALUE)
        return gains

    def by_playing(self, action: RivendellAction) -> float:
        if self._state is None:
            self._state = State.of(self._layout, self._position)
            self._score = self._now.score() + self._bait(self._now)
        trial, seat = self._state.clone(), self._seat
        if isinstance(action, Move | Fangirl):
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

    def _fetches(self) -> list[Fetch]:
        now, fetching, found = self._now, self._estimates.fetching, []
        for party in now.parties:
            weight, members, needed = party
            costs = now.costs(party, now.sues, now.loads, now.loose, now.agents)
            rows = [fetching[now.sues[member]] for member in members]
            found.append((REVERSIBLE_WEIGHT * weight, rows, costs[needed - 1], costs[needed]))
        return found

    def _pulls(self) -> list[Pull]:
        now, pulls, found = self._now, self._baits(), []
        for weight, members, _ in now.parties:
            for member in members:
                if not now.loads[member]:
                    pulls.append((weight * IDLE_STEP_COST, self._geometry.walks[now.sues[member]], 0))
        for weight, distances, floor in pulls:
            nearest = second = UNREACHABLE
            for cell in now.loose:
                if (away := distances[cell]) < second:
                    nearest, second = (away, nearest) if away < nearest else (nearest, away)
            found.append((REVERSIBLE_WEIGHT * weight, distances, nearest, second, floor))
        return found

    def _lo(self, start: str, moves: Moves, fetches: list[Fetch], pulls: list[Pull]) -> list[float]:
        gains = [0.0] * len(moves)
        for weight, rows, dearest, spare in fetches:
            cost = inf
            for row in rows:
                if row[start] < cost:
                    cost = row[start]
            # If he is one of those needed, the next LO may take his place. If not, he may take the dearest's.
            before, limit = (cost, spare) if cost <= dearest else (dearest, dearest)
            if self._hurried and cost > dearest and (weight > 0 or cost > dearest + 2 * CARRY_STEP_COST):
                continue
            for place, move in enumerate(moves):
                after = limit
                for row in rows:
                    if row[move.to] < after:
                        after = row[move.to]
                gains[place] += weight * (after - before)
        reach = self._layout.options.flight_steps
        for weight, distances, nearest, second, floor in pulls:
            limit = second if distances[start] == nearest else nearest
            if distances[start] - reach < limit:
                before = nearest if nearest > floor else floor
                for place, move in enumerate(moves):
                    after = distances[move.to] if distances[move.to] < limit else limit
                    gains[place] += weight * ((after if after > floor else floor) - before)
        return gains
