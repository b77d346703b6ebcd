"""What each move is worth to a 'Sue seat."""

from math import inf

from parley.games.rivendell.bots.gains import NOISE, NOWHERE, POINTLESS, Gains, Moves
from parley.games.rivendell.bots.hunt import FAR_AWAY
from parley.games.rivendell.rules.actions import Fangirl, Move
from parley.games.rivendell.rules.geometry import min_distance

SURRENDER = -1000.0
"""This is the gain of walking into a charge."""
UNBLOCKING_VALUE = 1.5
"""This is for moving a Canon out of the way of a 'Sue with captives."""
DASH_SAVING = 1.5
"""A dash that catches nobody must save this much, which is more than a step does."""
CARDS_AT_STAKE = 0.5
"""A 'Sue at ease can seldom gain more than this by keeping away from the zones."""
SAFE_DISTANCE = 5
"""A 'Sue who is more steps than this from the Agents need not flee."""


class SueGains(Gains):
    def _own(self, name: str, moves: Moves) -> list[float]:
        now, contact, fetching = self._now, self._geometry.contact, self._estimates.fetching
        place = now.sue_names.index(name)
        start, sues = now.sues[place], list(now.sues)
        captives = [cell for captor, cell in now.captives if captor == name] if now.loads[place] else []
        is_safe, is_exposed = self._dangers(start) if self._hurried else (False, True)
        is_at_ease = is_safe and not is_exposed
        nearest = min_distance(fetching[start], now.loose, inf) if is_safe else inf
        haul = is_at_ease and captives and self._estimates.carrying(start, now.agents)
        usual, eventful, armed = now.usual_deliveries(), self._eventful_cells(), now.armed_agents()
        gains: list[float] = []
        escape: float | None = None
        for move in moves:
            to, loose, loads = move.to, now.loose, now.loads
            touched, dashes = contact[to], type(move) is Fangirl
            if is_safe and touched.isdisjoint(loose):
                if dashes:
                    is_pointless = min_distance(fetching[to], loose, inf) > nearest - DASH_SAVING
                else:
                    is_pointless = (
                        is_at_ease
                        and min_distance(fetching[to], loose, inf) >= nearest
                        and (not haul or self._estimates.carrying(to, now.agents) > haul)
                        and start not in self._geometry.bedroom
                    )
                if is_pointless:
                    gains.append(POINTLESS)
                    continue
            delivers = captives and start in self._geometry.bedroom and not dashes
            if delivers or (eventful and not touched.isdisjoint(eventful)):
                gains.append(self.by_playing(move))
                continue
            if armed and not touched.isdisjoint(armed):
                gains.append(SURRENDER)
                continue
            if captives and dashes:
                loose, loads = loose + captives, [*loads[:place], 0, *loads[place + 1 :]]
            if not touched.isdisjoint(loose):
                left, loads = [cell for cell in loose if cell not in touched], loads.copy()
                loads[place] += len(loose) - len(left)
                loose = left
            sues[place] = to
            gain = now.deliveries(sues, loads, loose, now.agents) - usual
            # The Agents' part is slow to work out, so it is left out for a move that is too far behind.
            if is_at_ease:
                is_contender = gain > self._best - CARDS_AT_STAKE
            elif self._hurried and gain < self._best - NOISE:
                if escape is None:
                    escape = self._escape(place)
                is_contender = gain + escape > self._best - 2 * NOISE  # The margin covers any rounding.
            else:
                is_contender = True
            if is_contender:
                gain += now.charges(sues, now.agents) - self._charges
                if gain > self._best:
                    self._best = gain
            gains.append(gain)
        return gains

    def _escape(self, place: int) -> float:
        """The most that a 'Sue's move could add to `charges`, which is by getting clean away."""
        sues = list(self._now.sues)
        sues[place] = FAR_AWAY
        return self._now.charges(sues, self._now.agents) - self._charges

    def _dangers(self, cell: str) -> tuple[bool, bool]:
        """Whether a 'Sue there is safe from a charge for now, and whether she may be giving away a card."""
        now, colour = self._now, self._estimates.colour_at.get(cell)
        is_safe, is_exposed = True, False
        for seat, first, last, lacking, _ in now.squads:
            if lacking <= 1:
                walks = self._geometry.walks[cell]
                is_safe &= min(walks[now.agents[first]], walks[now.agents[last]]) > SAFE_DISTANCE
            if colour and lacking > 0 and colour not in self._position.earned[seat]:
                is_exposed = True
        return is_safe, is_exposed

    def _eventful_cells(self) -> list[str]:
        """The cells of the LOs whom a touch would deliver or start a fight over."""
        now, position = self._now, self._position
        cells = [*self._geometry.bedroom.intersection(now.loose)]
        if len(position.order) > 2:
            cells += [cell for captor, cell in now.captives if position.pieces[captor].owner != self._seat]
            cells += [position.pieces[lo].cell or "" for lo in position.contested]
        return cells

    def _capture(self, move: Move | Fangirl) -> float:
        now, geometry = self._now, self._geometry
        captors = [place for place, sue in enumerate(now.sues) if sue in geometry.contact[move.to]]
        if len(captors) > 1 or move.to in geometry.bedroom:
            return self.by_playing(move)
        loose, loads = now.loose.copy(), now.loads.copy()
        loose.remove(self._position.pieces[move.piece].cell or "")
        loads[captors[0]] += 1
        return now.deliveries(now.sues, loads, loose, now.agents) - now.usual_deliveries()

    def _traps(self) -> frozenset[str]:
        now, pieces = self._now, self._position.pieces
        cells = NOWHERE
        for place, name in enumerate(now.sue_names):
            if not now.loads[place] and pieces[name].owner == self._seat and name not in self._position.moved:
                reach = self._estimates.in_reach[now.sues[place]]
                cells = cells | reach if cells else reach
        return cells

    def _canons(self, moves: Moves, first: int, gains: list[float]) -> None:
        if self._now.captives and (doors := self._doors()):
            pieces = self._position.pieces
            for place, move in enumerate(moves[first:], first):
                gains[place] = UNBLOCKING_VALUE * ((pieces[move.piece].cell in doors) - (move.to in doors))

    def _doors(self) -> list[str]:
        """The cells on which a Canon would leave a 'Sue with captives no step toward the bedroom."""
        now, doors = self._now, []
        for place, sue in enumerate(now.sues):
            if now.loads[place]:
                ahead = [cell for cell in self._estimates.homeward[sue] if cell not in now.agents]
                if len(ahead) == 1:
                    doors.append(ahead[0])
        return doors
