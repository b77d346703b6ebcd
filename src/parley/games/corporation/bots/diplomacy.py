"""When the steady and search bots answer, propose and break deals."""

from functools import cached_property

from parley.games.corporation.bots.bargaining import Bargaining
from parley.games.corporation.bots.memory import Memory, is_opening_its_turn
from parley.games.corporation.bots.offers import best_offer
from parley.games.corporation.bots.standings import clear_leader, standings, will_have_idle_cash
from parley.games.corporation.rules import conquest, trades
from parley.games.corporation.rules.actions import Accept, Ally, DealAction, Decline, Offer, Unally
from parley.games.corporation.rules.events import Deal
from parley.games.corporation.rules.index import border_of
from parley.games.corporation.rules.reasons import Reason
from parley.games.corporation.rules.state import Market
from parley.games.corporation.views import CorporationObservation, state_from

LAST_ROUNDS = 2
"""In these, a bot makes no alliance, and the runner-up turns on an ally who leads at all."""
RUNAWAY_LEAD = 1.4
EARLY_ROUNDS = 6
LONG_GAME = 12
TRADING_ROUNDS = 4
"""A long game has about this many in which a bot looks for a trade, so that offers do not become a chore."""
PARTNERS_TRIED = 2
PATIENCE_ROUNDS = 2
"""For this long, a bot does not trade with a traitor, or make an offer to a seat that has refused one."""
COURTING_ROUNDS = 4
"""For this long, it does not court a seat that it has parted from."""


def next_deal(observation: CorporationObservation, memory: Memory) -> DealAction | None:
    """Answers whatever is asked of the seat. At the start of its turn, it may also begin something."""
    view, seat = observation.view, observation.seat
    if view.conquest:
        return None
    for deal in view.offers:
        if deal.receiver == seat:
            return Diplomat(observation, memory).answer_offer(deal)
    for asker, asked in view.proposals:
        if asked == seat:
            return Diplomat(observation, memory).answer_proposal(asker)
    # With one rival, whatever helps the other side harms this one.
    if len(view.cash) > 2 and is_opening_its_turn(observation):
        diplomat = Diplomat(observation, memory)
        return diplomat.betrayal() or diplomat.offer() or diplomat.proposal()
    return None


def _as_offer(deal: Deal, reason: Reason) -> Offer:
    terms = deal.give_tiles, deal.give_cash, deal.take_tiles, deal.take_cash
    return Offer(deal.receiver, *terms, counters=reason == "close", reason=reason)


class Diplomat:
    def __init__(self, observation: CorporationObservation, memory: Memory) -> None:
        memory.catch_up(observation)
        self._observation, self._memory = observation, memory
        self._seat, self._round = observation.seat, observation.view.round
        self._others = [seat for seat in range(len(observation.view.cash)) if seat != self._seat]
        self._is_late = self._round > observation.layout.options.rounds - LAST_ROUNDS
        self._standings = standings(observation)
        self._leader = clear_leader(self._standings)

    @cached_property
    def _market(self) -> Market:
        return state_from(self._observation)

    @cached_property
    def _bargaining(self) -> Bargaining:
        return Bargaining(self._market, self._leader)

    @cached_property
    def _next_door(self) -> set[int | None]:
        """The owners of the tiles that touch the seat's land, with `None` for any that is free."""
        tiles = self._observation.view.tiles
        own = frozenset([cell for cell, tile in tiles.items() if tile.owner == self._seat])
        return {tiles[cell].owner for cell in border_of(own)}

    def _is_ally(self, other: int) -> bool:
        return (min(self._seat, other), max(self._seat, other)) in self._observation.view.alliances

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
        return Unally(asker, "you_lead") if asker == self._leader else Ally(asker, "peace")

    def betrayal(self) -> Unally | None:
        """It turns on a leading ally when that could win it the game, or when she is running away with it."""
        worths = self._standings
        *_, second, first = sorted(range(len(worths)), key=worths.__getitem__)
        could_win = second == self._seat and (self._is_late or first == self._leader)
        if first == self._seat or not (could_win or worths[first] > RUNAWAY_LEAD * worths[second]):
            return None
        if self._is_ally(first) and conquest.targets(self._market) & self._market.index.estates[first].cells:
            return Unally(first, "one_winner" if self._is_late else "too_big")
        return None

    def offer(self) -> Offer | None:
        """Early on, all seats with room to grow value cash alike, so there is no trade to be found."""
        memory, observation, rounds = self._memory, self._observation, self._observation.layout.options.rounds
        is_early = self._round <= min(EARLY_ROUNDS, rounds / 2)
        is_waiting = any(deal.offerer == self._seat for deal in observation.view.offers)
        is_resting = rounds > LONG_GAME and (self._round + self._seat) % (rounds // TRADING_ROUNDS)
        if is_waiting or is_resting or (is_early and None in self._next_door):
            return None
        partners = [
            other
            for other in self._others
            if other in self._next_door
            and self._may_approach(other)
            and not self._lately(memory.refused, other, PATIENCE_ROUNDS)
            and not self._lately(memory.betrayed_by, other, PATIENCE_ROUNDS)
            and other not in memory.just_left
        ]
        if None not in self._next_door and will_have_idle_cash(observation, self._seat):
            # Two seats that will both run out of things to buy value everything alike.
            partners = [other for other in partners if not will_have_idle_cash(observation, other)]
        # It would rather help those who are least of a danger.
        partners = sorted(partners, key=self._standings.__getitem__)[:PARTNERS_TRIED]
        if partners and (deal := best_offer(self._market, self._bargaining, self._seat, partners)):
            return _as_offer(
                deal, "need_cash" if not deal.take_tiles else "swap" if deal.give_tiles else "spare_cash"
            )
        return None

    def proposal(self) -> Ally | None:
        """Courts a neighbour when some third seat is ahead of them both."""
        view, memory, worths = self._observation.view, self._memory, self._standings
        for other in self._others if not self._is_late else ():
            if (
                (self._seat, other) not in view.proposals
                and not self._is_ally(other)
                and self._may_approach(other)
                and other not in memory.betrayed_by
                and not self._lately(memory.parted, other, COURTING_ROUNDS)
                and max(worths[self._seat], worths[other]) < max(worths)
                and other in self._next_door
            ):
                return Ally(other, "catch_the_leader")
        return None
