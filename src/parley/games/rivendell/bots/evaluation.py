"""Scores a position for one seat, in parts that can each be worked out again for a piece on another cell."""

from collections.abc import Sequence

from parley.games.rivendell.bots.estimates import (
    ABOUT_TO_EARN,
    ON_TURN_WEIGHT,
    Cells,
    Estimates,
    estimates_for,
)
from parley.games.rivendell.content.cast import SUES, is_sue_seat
from parley.games.rivendell.content.options import RivendellOptions
from parley.games.rivendell.rules.geometry import min_distance
from parley.games.rivendell.rules.position import Position
from parley.games.rivendell.rules.state import State

DELIVERY_VALUE = 5.0
"""A delivery is worth more than the moves that it takes, because nobody can undo it."""
IDLE_STEP_COST = 0.75
"""Each step from an idle 'Sue to her nearest LO costs this much, so that neither 'Sue stays at home."""
LOST_LO_COST = 100
"""Each delivery for which no LO is left costs this much."""
ELIMINATED_COST = 200
SUE_VALUE = 14.0
"""A 'Sue is worth this much to a side that still has both."""
LAST_SUE_VALUE = 40.0
CANON_SUE_VALUE = 8.0
HINDRANCE_WEIGHT = 0.05
"""The weight that Agents give the 'Sues' effort. At full weight they shoo LOs and forget their cards."""
RIVALRY_WEIGHT = 0.4
"""The weight that a 'Sue seat gives to keeping ahead of the other."""
PARTNER_WEIGHT = 0.5
"""The weight of the cards of whichever of two Agent partners has fewer."""
COUNCIL_DISCOUNT = 0.8
"""Each round until the Council multiplies the threat of its card by this."""
IMMINENT_THREAT = 0.6
"""The threat of Agents who can take their last card on their turn, where that of armed ones is 1."""
CAPTIVE_STAKE = 1.7
"""A charge costs this much more for each captive that it frees."""
PATIENT_ROUNDS = 12
IMPATIENCE = 0.8
"""Each further round multiplies the 'Sues' caution by this, since a stand-off wins nothing."""
CAUTION_BY_CARDS_LACKING = (1, 1, 0.6, 1.3)
"""It pays to put off the first cards, and then to hurry while the Agents still lack two."""
RUSH = 0.65
"""Holding enough captives to win multiplies their caution by this."""

Party = tuple[float, Sequence[int], int]
"""'Sues who deliver together: the weight of their effort, their places in `sues`, and the LOs they need."""
Squad = tuple[slice, Cells, int, int]
"""An Agent seat: its part of `agents`, the cards that it has earned, the number it holds, and the seat."""


class Appraisal:
    """It is told whether the Agents move next, so that a move can be judged without ending the turn."""

    def __init__(
        self,
        estimates: Estimates,
        options: RivendellOptions,
        position: Position,
        seat: int,
        agents_next: bool,
    ) -> None:
        self.estimates, self.options, self.position = estimates, options, position
        self.seat, self._agents_next = seat, agents_next
        self._plays_sues = is_sue_seat(seat)
        self._read_pieces()
        seats, earned, cards = len(position.order), position.earned, position.cards
        self._has_rival = seats > 2 and not options.partners
        self.squads: list[Squad] = (
            [(slice(0, 1), earned[1], len(cards[1]), 1), (slice(1, 2), earned[3], len(cards[3]), 3)]
            if seats == 4
            else [(slice(0, 2), earned[1], len(cards[1]), 1)]
        )
        self._threats: dict[float, float] = {}
        """How near an Agent seat is to being able to charge, by the cards that it lacks."""
        self._losses: list[float] = []
        """What a charge of each 'Sue would cost the seat."""
        if max(map(len, cards)) >= options.cards_needed - 2:  # The next move may earn a card.
            self._weigh_charges()
        self.parties = self._parties()
        self._deliveries: float | None = None
        self.caution = 1.0
        """The weight of cards, and of charges that a 'Sue can still get away from."""
        if self._plays_sues:
            is_rushing = len(self.captives) >= self.parties[0][2] if self.parties else False
            self.caution = IMPATIENCE ** max(0, position.round - PATIENT_ROUNDS) * (RUSH if is_rushing else 1)
            lacking = options.cards_needed - max(map(len, cards))
            self.caution *= CAUTION_BY_CARDS_LACKING[max(0, min(3, lacking))]

    def _read_pieces(self) -> None:
        self.sue_names: list[str] = []
        self.agent_names: list[str] = []
        self.loose: list[str] = []
        """The cells of the free LOs."""
        self.captives: list[tuple[str, str]] = []
        """Each captive's captor and cell."""
        sues, agents = [], []
        for name, piece in self.position.pieces.items():
            if (cell := piece.cell) and (kind := piece.kind) != "canon":
                if kind == "lo":
                    self.captives.append((piece.captor, cell)) if piece.captor else self.loose.append(cell)
                elif kind == "agent":
                    self.agent_names.append(name)
                    agents.append(cell)
                else:
                    self.sue_names.append(name)
                    sues.append(cell)
        self.sues, self.agents = tuple(sues), tuple(agents)
        self.loads = [0] * len(sues)
        """The number of captives that each 'Sue has."""
        for captor, _ in self.captives:
            self.loads[self.sue_names.index(captor)] += 1

    def _weigh_charges(self) -> None:
        position = self.position
        rounds = 1 if position.council == "called" else self.options.council_round - position.round
        council = 0 if position.council == "met" else COUNCIL_DISCOUNT ** max(0, rounds - 1)
        self._threats = {0: 1, ABOUT_TO_EARN: max(council, IMMINENT_THREAT), 1: council}
        self._losses = self._stakes()
        if self._plays_sues and self.captives:
            for place, load in enumerate(self.loads):
                self._losses[place] += self._losses[place] and CAPTIVE_STAKE * load

    def _stakes(self) -> list[float]:
        """What the seat gains by each 'Sue staying on the board."""
        names, sign = self.sue_names, 1 if self._plays_sues else -1
        own = SUE_VALUE if not self._has_rival and SUES[0] in names and SUES[1] in names else LAST_SUE_VALUE
        stakes = [sign * (own if name in SUES else CANON_SUE_VALUE) for name in names]
        if self._has_rival and self._plays_sues:
            pieces = self.position.pieces
            return [
                stake * (pieces[name].owner == self.seat) for name, stake in zip(names, stakes, strict=True)
            ]
        return stakes

    def _parties(self) -> list[Party]:
        position, needed = self.position, self.options.deliveries_needed
        if len(position.order) == 2 or self.options.pools_deliveries:
            weight = -1 if self._plays_sues else HINDRANCE_WEIGHT
            return [(weight, range(len(self.sues)), needed - sum(map(len, position.delivered)))]
        owners = [position.pieces[name].owner for name in self.sue_names]
        parties: list[Party] = [
            (
                HINDRANCE_WEIGHT if not self._plays_sues else -1 if seat == self.seat else RIVALRY_WEIGHT,
                [place for place, owner in enumerate(owners) if owner == seat],
                needed - len(position.delivered[seat]),
            )
            for seat in (0, 2)
            if seat in owners
        ]
        efforts = [
            sum(self.costs(party, self.sues, self.loads, self.loose, self.agents)[: party[2]])
            + DELIVERY_VALUE * party[2]
            for party in parties
        ]
        if not self._plays_sues:  # The Agents hinder whoever is nearest to winning.
            return [parties[efforts.index(min(efforts))]]
        return [
            each
            for each, effort in zip(parties, efforts, strict=True)
            if each[0] < 0 or effort < LOST_LO_COST
        ]

    def costs(
        self, party: Party, sues: Cells, loads: Sequence[int], loose: Sequence[str], agents: Cells
    ) -> list[float]:
        """The cost of delivering each LO, cheapest first. It has at least one more than the party needs."""
        _, members, needed = party
        fetching = self.estimates.fetching
        if len(members) < len(sues):
            ours = [self.sue_names[member] for member in members]
            loose = [*loose, *(cell for captor, cell in self.captives if captor not in ours)]
        first, last = fetching[sues[members[0]]], fetching[sues[members[-1]]]
        middle, found = fetching[sues[members[1]]] if len(members) > 2 else None, []
        for lo in loose:  # This is the bots' busiest loop, and comparing is far quicker than `min`.
            cost = first[lo] if first[lo] < last[lo] else last[lo]
            found.append(middle[lo] if middle and middle[lo] < cost else cost)
        for member in members:
            if loads[member]:
                found += [self.estimates.carrying(sues[member], agents)] * loads[member]
        found.sort()
        if len(found) <= needed:
            found += [LOST_LO_COST] * (needed + 1 - len(found))
        return found

    def deliveries(self, sues: Cells, loads: Sequence[int], loose: Sequence[str], agents: Cells) -> float:
        """The part of the score that comes from what the 'Sues still have to do."""
        score, walks = 0.0, self.estimates.geometry.walks
        for party in self.parties:
            weight, members, needed = party
            effort = sum(self.costs(party, sues, loads, loose, agents)[:needed], DELIVERY_VALUE * needed)
            for member in members:
                if loose and not loads[member]:
                    effort += IDLE_STEP_COST * min_distance(walks[sues[member]], loose)
            score += weight * effort
        return score

    def usual_deliveries(self) -> float:
        """The same part, with every piece where it stands."""
        if self._deliveries is None:
            self._deliveries = self.deliveries(self.sues, self.loads, self.loose, self.agents)
        return self._deliveries

    def armed_agents(self) -> Cells:
        """The cells of the Agents who can charge."""
        cells: Cells = ()
        for part, _, held, _ in self.squads:
            if held >= self.options.cards_needed:
                cells += self.agents[part]
        return cells

    def charges(self, sues: Cells, agents: Cells) -> float:
        """The part of the score that comes from the Agents' cards, and from the 'Sues' risk of a charge."""
        estimates, on_turn = self.estimates, self._agents_next
        own = best = total = at_risk = 0.0
        for part, earned, held, seat in self.squads:
            squad = agents[part]
            value, lacking = estimates.cards(squad, sues, earned, held, on_turn)
            total += value
            if value > best:
                best = value
            if seat == self.seat:
                own = value
            if lacking <= 1 and (threat := self._threats.get(lacking)):
                for place, stake in enumerate(self._losses):
                    risk = estimates.risk(sues[place], squad, on_turn)
                    at_risk += stake * threat * (risk if risk == ON_TURN_WEIGHT else risk * self.caution)
        side = best + PARTNER_WEIGHT * (total - best)
        return (-side * self.caution if self._plays_sues else own if self._has_rival else side) - at_risk

    def score(self) -> float:
        """How well the seat stands. Only the differences between positions are meaningful."""
        position, seat = self.position, self.seat
        score = self.usual_deliveries() + self.charges(self.sues, self.agents) + sum(self._stakes())
        if not self._has_rival:
            spare = LAST_SUE_VALUE - SUE_VALUE if all(sue in self.sue_names for sue in SUES) else 0
            return score + (spare if self._plays_sues else -spare)
        if not self._plays_sues:
            return score + SUE_VALUE * sum(
                each.seat == seat and each.sue in SUES for each in position.charges
            )
        lead = len(position.delivered[seat]) - len(position.delivered[2 - seat])
        score += RIVALRY_WEIGHT * DELIVERY_VALUE * lead - ELIMINATED_COST * (seat in position.out)
        # A rival who is too far behind to be weighed counts as just that far behind.
        return score + (RIVALRY_WEIGHT * LOST_LO_COST if len(self.parties) == 1 else 0)


def margins(state: State) -> list[float]:
    """Returns each seat's score in a game that is not over."""
    estimates, position = estimates_for(state), state.position
    return [
        Appraisal(estimates, state.layout.options, position, seat, not is_sue_seat(position.active)).score()
        for seat in range(len(position.order))
    ]
