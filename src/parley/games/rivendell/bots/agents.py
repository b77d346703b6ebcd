"""What each move is worth to an Agent seat."""

from math import inf

from parley.games.rivendell.bots.evaluation import Appraisal
from parley.games.rivendell.bots.gains import BLUNDER_COST, POINTLESS, Gains, Moves
from parley.games.rivendell.bots.los import Bait
from parley.games.rivendell.rules.actions import Fangirl, Move
from parley.games.rivendell.rules.geometry import min_distance

ROUNDS_BEFORE_BAITING = 12
"""After this many rounds without a delivery, the Agents risk an LO as bait."""
BAIT_WEIGHT = 0.8


class AgentGains(Gains):
    def _own(self, name: str, moves: Moves) -> list[float]:
        now, geometry, touched = self._now, self._geometry, self._touched
        place, spaces = now.agent_names.index(name), geometry.charge_spaces
        start, cells = now.agents[place], list(now.agents)
        steps = onward = geometry.contact[start]
        hauls = self._hauls() if now.captives else ()
        best_step, gains = -inf, []
        for move in moves:
            to = move.to
            is_step = to in steps
            # Steps come first. In a hurry, a pursuit must follow the best of them, or else meet something.
            if not is_step and self._hurried and not (to in onward or to in spaces or to in touched):
                gains.append(POINTLESS)
                continue
            cells[place] = to
            agents = tuple(cells)
            gain = now.charges(now.sues, agents) - self._charges
            for sue, cost, route in hauls:
                if (to in route or start in route) and self._estimates.carrying(sue, agents) != cost:
                    gain += now.deliveries(now.sues, now.loads, now.loose, agents) - now.usual_deliveries()
                    break
            if to in touched:
                gain = self._meeting(move, gain)
            if is_step and gain > best_step:
                best_step, onward = gain, geometry.within(to, now.options.pursuit_steps - 1)
            if gain > self._best:
                self._best = gain
            gains.append(gain)
        return gains

    def _hauls(self) -> list[tuple[str, float, frozenset[str]]]:
        """Each 'Sue with captives, what it costs her to bring one in, and the cells that this depends on."""
        now, estimates, hauls = self._now, self._estimates, []
        for place, sue in enumerate(now.sues):
            if now.loads[place]:
                cost = estimates.carrying(sue, now.agents)
                hauls.append((sue, cost, estimates.route(sue, cost)))
        return hauls

    def _meeting(self, move: Move | Fangirl, gain: float) -> float:
        """Corrects the gain of a move that ends beside a 'Sue, for a charge or a blunder."""
        now, position = self._now, self._position
        held, touched = len(position.cards[self._seat]), self._geometry.contact[move.to]
        if move.to in self._geometry.charge_spaces or held >= now.options.cards_needed:
            return self.by_playing(move)
        sues = zip(now.sue_names, now.sues, strict=True)
        is_noticed = any(cell in touched and sue not in position.fangirls for sue, cell in sues)
        return gain - BLUNDER_COST if held and is_noticed else gain

    def _capture(self, move: Move | Fangirl) -> float:
        return POINTLESS

    def _canons(self, moves: Moves, first: int, gains: list[float]) -> None:
        """Agents gain nothing by moving a Canon."""

    def _is_baiting(self) -> bool:
        """A 'Sue with no free LO to dash at sits still, and never enters a zone."""
        position = self._position
        return (
            position.round >= ROUNDS_BEFORE_BAITING * (1 + sum(map(len, position.delivered)))
            and len(position.cards[self._seat]) < self._layout.options.cards_needed
        )

    def _bait(self, appraisal: Appraisal) -> float:
        if not (self._is_baiting() and appraisal.loose):
            return 0
        distances, near = self._geometry.distances, self._layout.options.fangirl_range - 1
        gaps = (min_distance(distances[sue], appraisal.loose) for sue in appraisal.sues)
        return -BAIT_WEIGHT * sum(max(0, gap - near) for gap in gaps)

    def _baits(self) -> list[Bait]:
        if not self._is_baiting():
            return []
        near = self._layout.options.fangirl_range - 1
        return [(-BAIT_WEIGHT, self._geometry.distances[sue], near) for sue in self._now.sues]
