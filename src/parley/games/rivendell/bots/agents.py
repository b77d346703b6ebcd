"""What each move is worth to an Agent seat."""

from math import inf

from parley.games.rivendell.bots.evaluation import Appraisal
from parley.games.rivendell.bots.gains import BLUNDER_COST, POINTLESS, Gains, Moves
from parley.games.rivendell.rules.actions import Fangirl, Move
from parley.games.rivendell.rules.geometry import Distances, min_distance

ROUNDS_BEFORE_BAITING = 12
"""After this many rounds without a delivery, the Agents risk an LO as bait."""
BAIT_WEIGHT = 0.8


class AgentGains(Gains):
    def _own(self, name: str, moves: Moves) -> list[float]:
        now, geometry, carrying = self._now, self._geometry, self._estimates.carrying
        start = self._position.pieces[name].cell or ""
        place = now.agent_names.index(name)
        before, after = now.agents[:place], now.agents[place + 1 :]
        steps = onward = geometry.contact[start]
        best_step, hauls = -inf, now.captives and self._hauls()
        gains: list[float] = []
        for move in moves:
            to = move.to
            # Steps come first. In a hurry, a pursuit must follow the best of them, or else meet something.
            if self._hurried and not (
                to in steps or to in onward or to in geometry.charge_spaces or to in self._touched
            ):
                gains.append(POINTLESS)
                continue
            agents = (*before, to, *after)
            gain = now.charges(now.sues, agents) - self._charges
            for sue, cost in hauls or ():
                if carrying(sue, agents) != cost:
                    gain += now.deliveries(now.sues, now.loads, now.loose, agents) - now.usual_deliveries()
                    break
            if to in self._touched:
                gain = self._meeting(move, gain)
            if gain > best_step and to in steps:
                best_step, onward = gain, geometry.within(to, now.options.pursuit_steps - 1)
            gains.append(gain)
        self._best = max(self._best, *gains)
        return gains

    def _hauls(self) -> list[tuple[str, float]]:
        """Each 'Sue with captives, and what it costs her to bring one in."""
        now, carrying = self._now, self._estimates.carrying
        return [(sue, carrying(sue, now.agents)) for place, sue in enumerate(now.sues) if now.loads[place]]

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

    def _baits(self) -> list[tuple[float, Distances, int]]:
        if not self._is_baiting():
            return []
        near = self._layout.options.fangirl_range - 1
        return [(-BAIT_WEIGHT, self._geometry.distances[sue], near) for sue in self._now.sues]
