"""Looks for a trade to propose: tiles for cash, or for other tiles and the difference."""

from itertools import product
from math import sqrt
from operator import itemgetter

from parley.games.corporation.bots.bargaining import Bargaining
from parley.games.corporation.bots.forecast import Stock, stock_of
from parley.games.corporation.rules.events import Deal
from parley.games.corporation.rules.state import Market

Cells = tuple[str, ...]
RatedDeal = tuple[float, Deal]
Lot = tuple[Cells, float, float]
"""Up to two tiles, with their worth to the offerer and to the partner."""

TILES_KEPT = 2
"""No deal that a bot proposes takes a corporation below this."""
DEALS_CHECKED = 10
"""Deals are ranked by adding up their parts, which is quick. This many of the best get a whole forecast."""


class Worths:
    """What cash and tiles would add to one seat's final score, from three small changes to its forecast."""

    def __init__(self, market: Market, bargaining: Bargaining, seat: int) -> None:
        def added(cash: float = 0, stock: Stock | None = None) -> float:
            return bargaining.gain(seat, bargaining.forecast.with_extra(seat, cash, stock))

        sample = max(market.prices.smallest_note, market.index.catalog.cheapest_land)
        _, _, _, cost, points, income = bargaining.forecast.estate(seat)
        self.dollar = added(cash=sample) / sample
        self._income = added(stock=Stock(income=sample)) / sample
        self._room = added(stock=Stock(0, 0, 0, cost / 10, points / 10, income / 10)) * 10 / (points or 1)

    def of(self, stock: Stock) -> float:
        return stock.points + stock.income * self._income + stock.building_points * self._room


def best_offer(market: Market, bargaining: Bargaining, seat: int, partners: list[int]) -> Deal | None:
    """The deal that gains the seat most, with the first partner in whose place it would take one."""
    own = Worths(market, bargaining, seat)
    for other in partners:
        pricing = Pricing(market, bargaining, seat, other, own)
        for _, rough in sorted(pricing.rated_deals(), key=itemgetter(0), reverse=True)[:DEALS_CHECKED]:
            deal = pricing.corrected(rough)
            if deal and not (bargaining.objection(seat, deal) or bargaining.objection(other, deal)):
                return deal
    return None


def _lots(market: Market, giver: int, receiver: int, own: Worths, theirs: Worths) -> list[Lot]:
    """Of tiles that are alike, one is enough."""
    estates, catalog = market.index.estates, market.index.catalog
    cells = estates[giver].cells & estates[receiver].border if len(estates[giver].cells) > TILES_KEPT else ()
    stocks = {stock_of(catalog, market.tiles[cell]): cell for cell in sorted(cells)}
    lots: list[Lot] = [((cell,), own.of(stock), theirs.of(stock)) for stock, cell in stocks.items()]
    if len(lots) > 1 and len(estates[giver].cells) > TILES_KEPT + 1:
        # A second tile can make up the price, when the other side has no cash.
        least, *others = sorted(lots, key=itemgetter(1))
        lots += [(least[0] + other[0], least[1] + other[1], least[2] + other[2]) for other in others]
    return [((), 0, 0), *lots]


class Pricing:
    """Finds the cash that shares out a trade's gain between a seat and its partner."""

    def __init__(self, market: Market, bargaining: Bargaining, seat: int, other: int, own: Worths) -> None:
        self._market, self._bargaining, self._seat, self._other = market, bargaining, seat, other
        self._own, self._theirs = own, Worths(market, bargaining, other)
        # The seat's gain over the partner's must lie between these two, so the price aims at the middle.
        self._least, self._most = bargaining.share_needed(other), 1 / bargaining.share_needed(seat)
        self._share, self._note = sqrt(self._least * self._most), market.prices.smallest_note
        self._notes_of = [cash // self._note for cash in market.cash]

    def rated_deals(self) -> list[RatedDeal]:
        own, theirs, pair = self._own, self._theirs, (self._seat, self._other)
        ours, wanted = (_lots(self._market, *each, own, theirs) for each in (pair, pair[::-1]))
        rated = []
        for (given, our_loss, their_win), (taken, our_win, their_loss) in product(ours, wanted):
            own_gain, their_gain = our_win - our_loss, their_win - their_loss
            can_suit_both = own_gain * theirs.dollar + their_gain * own.dollar > 0
            if can_suit_both and (deal := self._priced(given, taken, own_gain, their_gain)):
                rated.append(deal)
        return rated

    def corrected(self, deal: Deal) -> Deal | None:
        """Prices the same tiles again, from a whole forecast in place of the sum of their parts."""
        bargaining, paid = self._bargaining, deal.give_cash - deal.take_cash
        own, theirs = (
            bargaining.gain(each, bargaining.forecast.after(each, deal)) for each in (self._seat, self._other)
        )
        gains = own + paid * self._own.dollar, theirs - paid * self._theirs.dollar
        rated = self._priced(deal.give_tiles, deal.take_tiles, *gains)
        return rated[1] if rated else None

    def _priced(self, given: Cells, taken: Cells, own_gain: float, their_gain: float) -> RatedDeal | None:
        """The gains are those from the tiles alone."""
        note, share, own_rate, their_rate = self._note, self._share, self._own.dollar, self._theirs.dollar
        notes = round((own_gain - share * their_gain) / (own_rate + share * their_rate or 1) / note)
        paid = max(-self._notes_of[self._other], min(notes, self._notes_of[self._seat])) * note
        own_gain, their_gain = own_gain - paid * own_rate, their_gain + paid * their_rate
        if (
            (given or paid > 0)
            and (taken or paid < 0)
            and 0 < self._least * their_gain <= own_gain <= self._most * their_gain
            and min(own_gain, their_gain) >= self._bargaining.least_gain(given, taken, abs(paid))
        ):
            return own_gain, Deal(self._seat, self._other, given, max(0, paid), taken, max(0, -paid))
        return None
