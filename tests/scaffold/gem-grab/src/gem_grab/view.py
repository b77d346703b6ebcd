"""What one seat may know. The table is drawn from this, and it is all that a bot is given."""

from dataclasses import dataclass

from .rules import Auction, Gems


@dataclass(frozen=True)
class View:
    """Names become labels, `None` is not drawn, and a list with an entry per seat goes under the players."""

    round: int
    rounds: int
    heap: Gems
    last_buyer_seat: int | None  # A name that ends in _seat is drawn as that player.
    gems: list[Gems]
    cards: list[list[int]]
    last_bid: list[int]
    has_bid: list[bool] | None
    favourite: list[str] | None
    your_favourite: str | None
    your_bid: int | None


def view_of(auction: Auction, seat: int | None) -> View:
    """`None` is the shared screen. Lists are copied, since the state will go on changing."""
    seats = range(len(auction.cards))
    return View(
        round=min(auction.rounds, auction.rounds - len(auction.cards[0]) + 1),
        rounds=auction.rounds,
        heap=auction.heap.copy(),
        last_buyer_seat=auction.last_buyer,
        gems=[gems.copy() for gems in auction.gems],
        cards=[cards.copy() for cards in auction.cards],
        last_bid=auction.last_bids.copy(),
        has_bid=None if auction.is_over else [each in auction.bids for each in seats],
        favourite=auction.favourites.copy() if auction.is_over else None,
        your_favourite=None if seat is None else auction.favourites[seat],
        your_bid=None if seat is None else auction.bids.get(seat),
    )
