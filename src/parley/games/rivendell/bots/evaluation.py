"""Scores a position for one seat, in parts that can each be worked out again for a piece on another cell."""

from collections.abc import Sequence

from parley.games.rivendell.bots.estimates import Estimates, estimates_for
from parley.games.rivendell.bots.hunt import ABOUT_TO_EARN, ON_TURN_WEIGHT, Zones
from parley.games.rivendell.content.cast import SUES, is_sue_seat
from parley.games.rivendell.content.options import RivendellOptions
from parley.games.rivendell.rules.geometry import Cells, min_distance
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
Squad = tuple[int, int, int, int, Zones]
"""An Agent seat, its first and last place in `agents`, the cards that it lacks, and the zones left."""

_EVERY_PLACE = (), (0,), (0, 1), (0, 1, 2)
"""The places of all the 'Sues, by their number. A tuple is quicker to read than a range."""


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
        zones_left, lacking = estimates.hunt.zones_left, options.cards_needed - len(cards[1])
        self.squads: list[Squad] = [(1, 0, 0 if seats == 4 else -1, lacking, zones_left(earned[1]))]
        if seats == 4:
            others = options.cards_needed - len(cards[3])
            self.squads.append((3, 1, 1, others, zones_left(earned[3])))
            lacking = min(lacking, others)
        self.lacking = lacking
        """The fewest cards that an Agent seat lacks."""
        self._threats: dict[float, float] = {}
        """How near an Agent seat is to being able to charge, by the cards that it lacks."""
        self._losses: list[tuple[int, float]] = []
        """Each 'Sue's place, and what a charge of her would cost the seat."""
        self.parties = self._parties()
        self._deliveries: float | None = None
        self.caution = 1.0
        """The weight of cards, and of charges that a 'Sue can still get away from."""
        if self._plays_sues:
            if position.round > PATIENT_ROUNDS:
                self.caution = IMPATIENCE ** (position.round - PATIENT_ROUNDS)
            if self.parties and len(self.captives) >= self.parties[0][2]:
                self.caution *= RUSH
            if lacking > 0:
                self.caution *= CAUTION_BY_CARDS_LACKING[lacking if lacking < 3 else 3]

    def _read_pieces(self) -> None:
        sue_names, agent_names, sues, agents, loose, captives, loads = [], [], [], [], [], [], []
        for name, piece in self.position.pieces.items():
            if not piece.cell:
                continue
            if piece.kind == "lo":
                if piece.captor:
                    captives.append((piece.captor, piece.cell))
                else:
                    loose.append(piece.cell)
            elif piece.kind == "agent":
                agent_names.append(name)
                agents.append(piece.cell)
            elif piece.kind == "canon":  # The Canons come last.
                break
            else:
                sue_names.append(name)
                sues.append(piece.cell)
                loads.append(0)
        for captor, _ in captives:
            loads[sue_names.index(captor)] += 1
        self.sue_names, self.agent_names = sue_names, agent_names
        self.sues, self.agents = tuple(sues), tuple(agents)
        self.loose = loose
        """The cells of the free LOs."""
        self.captives = captives
        """Each captive's captor and cell."""
        self.loads = loads
        """The number of captives that each 'Sue has."""

    def _weigh_charges(self) -> None:
        position = self.position
        rounds = 1 if position.council == "called" else self.options.council_round - position.round
        council = 0 if position.council == "met" else COUNCIL_DISCOUNT ** max(0, rounds - 1)
        self._threats = {0: 1, ABOUT_TO_EARN: max(council, IMMINENT_THREAT), 1: council}
        for place, stake in enumerate(self._stakes()):
            if stake:
                freed = self.loads[place] if self._plays_sues else 0
                self._losses.append((place, stake + CAPTIVE_STAKE * freed))

    def _stakes(self) -> list[float]:
        """What the seat gains by each 'Sue staying on the board."""
        names, stakes = self.sue_names, []
        own = SUE_VALUE if not self._has_rival and SUES[0] in names and SUES[1] in names else LAST_SUE_VALUE
        for name in names:
            stake = own if name in SUES else CANON_SUE_VALUE
            if not self._plays_sues:
                stake = -stake
            elif self._has_rival and self.position.pieces[name].owner != self.seat:
                stake = 0.0
            stakes.append(stake)
        return stakes

    def _parties(self) -> list[Party]:
        position, needed = self.position, self.options.deliveries_needed
        if len(position.order) == 2 or self.options.pools_deliveries:
            weight = -1 if self._plays_sues else HINDRANCE_WEIGHT
            for los in position.delivered:
                needed -= len(los)
            return [(weight, _EVERY_PLACE[len(self.sues)], needed)]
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
        self, party: Party, sues: Sequence[str], loads: Sequence[int], loose: Sequence[str], agents: Cells
    ) -> list[float]:
        """The cost of delivering each LO, cheapest first. It has at least one more than the party needs."""
        _, members, needed = party
        fetching = self.estimates.fetching
        if len(members) < len(sues):
            loose = [*loose, *self._rivals_captives(members)]
        first, last, found = fetching[sues[members[0]]], fetching[sues[members[-1]]], []
        if len(members) > 2:
            middle = fetching[sues[members[1]]]
            for lo in loose:
                one, other = first[lo], middle[lo] if middle[lo] < last[lo] else last[lo]
                found.append(one if one < other else other)
        else:
            for lo in loose:  # This is the bots' busiest loop, and comparing is far quicker than `min`.
                one, other = first[lo], last[lo]
                found.append(one if one < other else other)
        for member in members:
            if loads[member]:
                found += [self.estimates.carrying(sues[member], agents)] * loads[member]
        found.sort()
        if len(found) <= needed:
            found += [LOST_LO_COST] * (needed + 1 - len(found))
        return found

    def _rivals_captives(self, members: Sequence[int]) -> list[str]:
        return [cell for captor, cell in self.captives if self.sue_names.index(captor) not in members]

    def deliveries(
        self, sues: Sequence[str], loads: Sequence[int], loose: Sequence[str], agents: Cells
    ) -> float:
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
        for _, first, last, lacking, _ in self.squads:
            if lacking <= 0:
                cells += self.agents[first], self.agents[last]
        return cells

    def charges(self, sues: Sequence[str], agents: Cells) -> float:
        """The part of the score that comes from the Agents' cards, and from the 'Sues' risk of a charge."""
        hunt, on_turn = self.estimates.hunt, self._agents_next
        own = best = total = at_risk = 0.0
        for seat, first, last, missing, zones in self.squads:
            one, other = agents[first], agents[last]
            value, lacking = hunt.cards(zones, missing, one, other, sues, on_turn)
            total += value
            if value > best:
                best = value
            if seat == self.seat:
                own = value
            if lacking <= 1 and self.lacking <= 2:  # One move earns at most one card.
                if not self._threats:
                    self._weigh_charges()
                if threat := self._threats[lacking]:
                    for place, stake in self._losses:
                        risk = hunt.risk(sues[place], one, other, on_turn)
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
