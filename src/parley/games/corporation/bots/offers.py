"""Looks for a trade to propose: tiles for cash, or for other tiles and the difference."""

from itertools import combinations, product
from math import sqrt
from operator import itemgetter

from parley.games.corporation.bots.bargaining import Bargaining
from parley.games.corporation.rules import trades
from parley.games.corporation.rules.events import Deal
from parley.games.corporation.rules.state import Market
from parley.games.corporation.rules.tiles import Tile

Lot = tuple[tuple[str, ...], float, float]
"""Some tiles, with their worth to the offerer and to the partner."""

TILES_KEPT = 2
"""No deal that a bot proposes takes a corporation below this."""
KINDS_TRIED = 8
DEALS_CHECKED = 8
"""Deals are ranked by adding up their parts, which is quick. This many of the best get a whole forecast."""


class Worths:
    """What tiles and cash would add to one seat's final score."""

    def __init__(self, market: Market, bargaining: Bargaining, seat: int) -> None:
        self._market, self._bargaining, self._seat = market, bargaining, seat
        self._tiles: dict[Tile, float] = {}
        sample = max(market.prices.smallest_note, market.index.catalog.cheapest_land)
        self.dollar_got = self._added(cash=sample) / sample
        self.dollar_paid = -self._added(cash=-sample) / sample

    def _added(self, cash: int = 0, cell: str | None = None) -> float:
        return self._bargaining.gain(self._seat, self._bargaining.forecast.with_extra(self._seat, cash, cell))

    def of(self, cells: tuple[str, ...]) -> float:
        for cell in cells:
            if self._market.tiles[cell] not in self._tiles:
                self._tiles[self._market.tiles[cell]] = self._added(cell=cell)
        return sum(self._tiles[self._market.tiles[cell]] for cell in cells)


def best_offer(market: Market, bargaining: Bargaining, seat: int, partners: list[int]) -> Deal | None:
    """The deal that gains the seat most, among those that it would take in the partner's place."""
    estates = market.index.estates
    finishes = bargaining.forecast.without_a_deal
    neighbours = [
        other
        for other in partners
        if not estates[seat].border.isdisjoint(estates[other].cells)
        # Two seats that will both run out of things to buy value everything alike.
        and not (finishes[seat].idle_cash and finishes[other].idle_cash)
    ]
    if not neighbours:
        return None
    own = Worths(market, bargaining, seat)
    rated = [each for other in neighbours for each in _rated_deals(market, bargaining, seat, other, own)]
    for _, deal in sorted(rated, key=itemgetter(0), reverse=True)[:DEALS_CHECKED]:
        if not (bargaining.objection(seat, deal) or bargaining.objection(deal.receiver, deal)):
            return deal
    return None


def _lots(market: Market, giver: int, receiver: int, worths: tuple[Worths, Worths]) -> list[Lot]:
    """Up to two tiles that may pass. Of tiles that are alike, one is enough."""
    most = min(2, len(market.index.estates[giver].cells) - TILES_KEPT)
    cells = list({market.tiles[cell]: cell for cell in trades.tradable(market, giver, receiver)}.values())
    lots = [(), *(lot for size in range(1, most + 1) for lot in combinations(cells[:KINDS_TRIED], size))]
    return [(lot, worths[0].of(lot), worths[1].of(lot)) for lot in lots]


def _rated_deals(
    market: Market, bargaining: Bargaining, seat: int, other: int, own: Worths
) -> list[tuple[float, Deal]]:
    theirs, note = Worths(market, bargaining, other), market.prices.smallest_note
    # The seat's gain over the partner's must lie between these two, so the price aims at the middle.
    least, most = bargaining.share_needed(other), 1 / bargaining.share_needed(seat)
    share = sqrt(least * most)
    rated = []
    ours, wanted = (_lots(market, *pair, (own, theirs)) for pair in ((seat, other), (other, seat)))
    for (given, our_loss, their_win), (taken, our_win, their_loss) in product(ours, wanted):
        own_gain, their_gain = our_win - our_loss, their_win - their_loss
        pays = own_gain > share * their_gain
        own_rate, their_rate = (
            (own.dollar_paid, theirs.dollar_got) if pays else (own.dollar_got, theirs.dollar_paid)
        )
        price = abs(own_gain - share * their_gain) / (own_rate + share * their_rate or 1)
        price = min(round(price / note), market.cash[seat if pays else other] // note) * note
        paid = price if pays else -price
        own_gain, their_gain = own_gain - paid * own_rate, their_gain + paid * their_rate
        if (
            (given or paid > 0)
            and (taken or paid < 0)
            and 0 < least * their_gain <= own_gain <= most * their_gain
        ):
            rated.append((own_gain, Deal(seat, other, given, max(0, paid), taken, max(0, -paid))))
    return rated
