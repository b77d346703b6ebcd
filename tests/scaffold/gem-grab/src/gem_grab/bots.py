from parley.kit import Chance, Observation, Tactics

from .rules import KINDS, Auction, Bid, worth
from .view import View

RICH_HEAP = 8


class SteadyBot:
    """Bids higher for a heap that is worth more to it, and varies its bids so that they are hard to guess."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def choose(self, observation: Observation[View, None]) -> Bid:
        view = observation.view
        cards = view.cards[observation.seat]
        keenness = worth(view.heap, view.your_favourite) + self.chance.between(-1, 1)
        return Bid(cards[min(len(cards) - 1, len(cards) * keenness // RICH_HEAP)])


class AuctionTactics(Tactics[Auction, Bid]):
    """The search bot imagines many states, and plays each to the end to see which bid does best."""

    def imagine(self, chance: Chance) -> Auction:
        view: View = self.observation.view
        favourites = [chance.pick(KINDS) for _ in view.cards]
        favourites[self.observation.seat] = view.your_favourite or ""
        return Auction(
            rounds=view.rounds,
            favourites=favourites,
            cards=[cards.copy() for cards in view.cards],
            gems=[gems.copy() for gems in view.gems],
            heap=view.heap.copy(),
            last_bids=view.last_bid.copy(),
            last_buyer=view.last_buyer_seat,
            bids={seat: chance.pick(view.cards[seat]) for seat, has in enumerate(view.has_bid or ()) if has},
        )
