"""Whether a trade serves a seat, and at what price it would. Gains are counted in final points."""

from bisect import bisect_left

from parley.games.corporation.bots.forecast import Finish, Forecast
from parley.games.corporation.rules.events import Deal
from parley.games.corporation.rules.reasons import Reason
from parley.games.corporation.rules.state import Market

MARGIN = 0.025
"""A trade must gain this part of its net size, since the forecast is rough. Errors cancel in a swap."""
LEAST_GAIN = 0.05
FAIR_SHARE = 0.2
"""A trade must gain this part of what the other side gains."""
SHARE_FROM_THE_LEADER = 1.0
SHARE_FROM_THE_ONLY_RIVAL = 1.25
IDLE_CASH_WORTH = 0.15
"""Cash with nothing left to build can still pay for bids and sabotage, at this part of a building's worth."""
NEAR_MISS = 0.5
"""An offer is countered if this part of its size, in cash, would make it good enough."""


class Bargaining:
    def __init__(self, market: Market, leader: int | None) -> None:
        self._market, self._leader, self.forecast = market, leader, Forecast(market)
        self._baselines: dict[int, Finish] = {}
        self._outcomes: dict[Deal, dict[int, Finish]] = {}
        buildings = [*market.prices.civil.values(), *market.prices.tiers]
        self._points_a_dollar = sum(each.points for each in buildings) / max(
            1, sum(each.cost for each in buildings)
        )

    def without_a_deal(self, seat: int) -> Finish:
        if seat not in self._baselines:
            self._baselines[seat] = self.forecast.with_extra(seat)
        return self._baselines[seat]

    def gain(self, seat: int, finish: Finish, is_own: bool = True) -> float:
        """Idle cash may prove useless or useful, so a seat fears the worst of its own and of a rival's."""
        before = self.without_a_deal(seat)
        idle = (finish.idle_cash - before.idle_cash) * self._points_a_dollar * IDLE_CASH_WORTH
        return finish.points - before.points + (min(0, idle) if is_own else max(0, idle))

    def share_needed(self, other: int) -> float:
        if self._market.seats == 2:
            return SHARE_FROM_THE_ONLY_RIVAL
        return SHARE_FROM_THE_LEADER if other == self._leader else FAIR_SHARE

    def _points_of(self, cells: tuple[str, ...]) -> int:
        return sum(self._market.index.catalog.appraise(self._market.tiles[cell]).points for cell in cells)

    def least_gain(self, given: tuple[str, ...], taken: tuple[str, ...], paid: int) -> float:
        size = abs(self._points_of(given) - self._points_of(taken))
        return LEAST_GAIN + MARGIN * max(size, paid * self._points_a_dollar)

    def objection(self, seat: int, deal: Deal) -> Reason | None:
        """Why the seat would not agree to a deal that the rules allow."""
        other = deal.offerer + deal.receiver - seat
        is_offerer = seat == deal.offerer
        tiles = deal.give_tiles if is_offerer else deal.take_tiles
        paid = (deal.give_cash - deal.take_cash) * (1 if is_offerer else -1)
        if not tiles and paid <= 0:
            return None if paid or deal.give_tiles or deal.take_tiles else "too_little"
        if len(tiles) == len(self._market.index.estates[seat].cells) > 0:
            return "last_land"
        if deal not in self._outcomes:
            self._outcomes[deal] = {each: self.forecast.after(each, deal) for each in (seat, other)}
        after = self._outcomes[deal]
        own, theirs = self.gain(seat, after[seat]), self.gain(other, after[other], is_own=False)
        if own < self.least_gain(deal.give_tiles, deal.take_tiles, paid):
            is_unspendable = paid < 0 and after[seat].idle_cash > self.without_a_deal(seat).idle_cash
            return "no_use" if is_unspendable else "too_little"
        if own >= self.share_needed(other) * theirs:
            return None
        return (
            "only_rival" if self._market.seats == 2 else "you_lead" if other == self._leader else "suits_you"
        )

    def counter(self, deal: Deal) -> Deal | None:
        """The receiver's answer to a near miss: the same tiles, and the least change of cash that will do."""
        market, seat, note = self._market, deal.receiver, self._market.prices.smallest_note
        cells, received = deal.give_tiles + deal.take_tiles, deal.give_cash - deal.take_cash
        size = max(
            abs(received), sum(market.index.catalog.appraise(market.tiles[c]).book_value for c in cells)
        )
        most = min(received + round(size * NEAR_MISS), market.cash[deal.offerer])

        def asking(cash: int) -> Deal:
            return Deal(seat, deal.offerer, deal.take_tiles, max(0, -cash), deal.give_tiles, max(0, cash))

        amounts = range(received + note, most + 1 if cells else 0, note)
        enough = bisect_left(amounts, True, key=lambda cash: not self.objection(seat, asking(cash)))
        return asking(amounts[enough]) if enough < len(amounts) else None
