"""When the steady and search bots answer, propose and break deals."""

from functools import cached_property

from parley.games.corporation.bots.bargaining import Bargaining
from parley.games.corporation.bots.memory import Memory, is_opening_its_turn
from parley.games.corporation.bots.offers import best_offer
from parley.games.corporation.rules import conquest, trades
from parley.games.corporation.rules.actions import Accept, Ally, DealAction, Decline, Offer, Unally
from parley.games.corporation.rules.events import Deal
from parley.games.corporation.rules.reasons import Reason
from parley.games.corporation.views import CorporationObservation, state_from

LAST_ROUNDS = 2
"""In these, a bot makes no alliance, and turns on an ally whose land is the best that it can attack."""
PATIENCE_ROUNDS = 2
"""For this long, a bot does not trade with a traitor, or make an offer to a seat that has refused one."""
COURTING_ROUNDS = 4
"""For this long, it does not court a seat that it has parted from."""


def next_deal(observation: CorporationObservation) -> DealAction | None:
    """Answers whatever is asked of the seat. At the start of its turn, it may also begin something."""
    view, seat = observation.view, observation.seat
    if view.conquest:
        return None
    for deal in view.offers:
        if deal.receiver == seat:
            return Diplomat(observation).answer_offer(deal)
    for asker, asked in view.proposals:
        if asked == seat:
            return Diplomat(observation).answer_proposal(asker)
    if is_opening_its_turn(observation):
        diplomat = Diplomat(observation)
        return diplomat.betrayal() or diplomat.offer() or diplomat.proposal()
    return None


def _as_offer(deal: Deal, reason: Reason) -> Offer:
    terms = deal.give_tiles, deal.give_cash, deal.take_tiles, deal.take_cash
    return Offer(deal.receiver, *terms, counters=reason == "close", reason=reason)


class Diplomat:
    def __init__(self, observation: CorporationObservation) -> None:
        self._seat, self._round = observation.seat, observation.view.round
        self._market, self._memory = state_from(observation), Memory(observation)
        self._others = [seat for seat in range(self._market.seats) if seat != self._seat]
        self._is_late = self._round > observation.layout.options.rounds - LAST_ROUNDS

    @cached_property
    def _bargaining(self) -> Bargaining:
        return Bargaining(self._market)

    def _lately(self, rounds_by_seat: dict[int, int], other: int, rounds: int) -> bool:
        return other in rounds_by_seat and self._round - rounds_by_seat[other] <= rounds

    def _may_approach(self, other: int) -> bool:
        """A bot cannot tell who is a person, so it spares everyone a second approach in one round."""
        return not self._lately(self._memory.approached, other, 0)

    def answer_offer(self, deal: Deal) -> DealAction:
        other = deal.offerer
        if trades.flaw(self._market, deal):
            return Decline(other, "impossible")
        is_gift = not (deal.take_tiles or deal.take_cash)
        if self._lately(self._memory.betrayed_by, other, PATIENCE_ROUNDS) and not is_gift:
            return Decline(other, "betrayed")
        if (objection := self._bargaining.objection(self._seat, deal)) is None:
            return Accept(other, "suits_me")
        is_free = self._may_approach(other) and self._seat not in self._market.offers
        if is_free and (counter := self._bargaining.counter(deal)):
            return _as_offer(counter, "close")
        return Decline(other, objection)

    def answer_proposal(self, asker: int) -> DealAction:
        if len(self._others) == 1:
            return Unally(asker, "only_rival")
        if asker in self._memory.betrayed_by:
            return Unally(asker, "betrayed")
        if self._is_late:
            return Unally(asker, "too_late")
        return Unally(asker, "you_lead") if self._bargaining.leads(asker) else Ally(asker, "peace")

    def betrayal(self) -> Unally | None:
        market, appraise = self._market, self._market.index.catalog.appraise
        targets = sorted(
            conquest.targets(market), key=lambda cell: (appraise(market.tiles[cell]).points, cell)
        )
        owners = [market.tiles[cell].owner for cell in targets]
        for other in self._others:
            if other in owners and market.are_allied(self._seat, other):
                if self._is_late and other == owners[-1]:
                    return Unally(other, "one_winner")
                if self._bargaining.leads(other):
                    return Unally(other, "too_big")
        return None

    def offer(self) -> Offer | None:
        memory = self._memory
        partners = [
            other
            for other in self._others
            if self._may_approach(other)
            and not self._lately(memory.refused, other, PATIENCE_ROUNDS)
            and not self._lately(memory.betrayed_by, other, PATIENCE_ROUNDS)
            and other not in memory.just_left
        ]
        # With one rival, whatever helps the other side harms this one.
        if len(self._others) == 1 or self._seat in self._market.offers:
            return None
        deal = best_offer(self._market, self._bargaining, self._seat, partners)
        if deal is None:
            return None
        return _as_offer(
            deal, "need_cash" if not deal.take_tiles else "swap" if deal.give_tiles else "spare_cash"
        )

    def proposal(self) -> Ally | None:
        """Courts a neighbour when some third seat is set to finish ahead of them both."""
        market, memory = self._market, self._memory
        border = market.index.estates[self._seat].border
        for other in self._others if not self._is_late else ():
            if (
                (self._seat, other) not in market.alliance_requests
                and not border.isdisjoint(market.index.estates[other].cells)
                and self._may_approach(other)
                and other not in memory.betrayed_by
                and not self._lately(memory.parted, other, COURTING_ROUNDS)
                and any(self._bargaining.leads(third) for third in self._others if third != other)
            ):
                return Ally(other, "catch_the_leader")
        return None
