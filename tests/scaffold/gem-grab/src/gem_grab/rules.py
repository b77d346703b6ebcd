"""The rules. All luck comes from `chance`, never from `random`, so that games can be saved and replayed."""

from dataclasses import dataclass, field
from typing import Annotated

from parley.kit import Action, Announce, Chance, Event, Meta, Options

KINDS = ("jade", "opal", "ruby")
MOST_NEW_GEMS = 4
FAVOURITE_POINTS = 3

Gems = dict[str, int]


class AuctionOptions(Options, frozen=True):
    """The lobby's form and the lab's `--set` come from these."""

    rounds: Annotated[int, Meta(ge=2, le=15, title="Rounds", description="One for each card in a hand.")] = 8


class Favoured(Event, frozen=True):
    seat: int
    kind: str


class Offered(Event, frozen=True):
    heap: Gems


class Sold(Event, frozen=True):
    bids: list[int]
    buyer: int | None

    shows_secret = True
    dwell = 1  # Bots wait a moment while people read the bids.


class Bid(Action, frozen=True):
    card: int

    sealed_until = Sold


@dataclass
class Auction:
    """The whole state, secrets included. Players see only what `view` builds from it."""

    rounds: int
    favourites: list[str]
    cards: list[list[int]]
    gems: list[Gems]
    heap: Gems
    last_bids: list[int] = field(default_factory=list)
    last_buyer: int | None = None
    bids: dict[int, int] = field(default_factory=dict)

    @property
    def is_over(self) -> bool:
        return not self.cards[0]


def no_gems() -> Gems:
    return dict.fromkeys(KINDS, 0)


def worth(gems: Gems, favourite: str | None) -> int:
    return sum(count * (FAVOURITE_POINTS if kind == favourite else 1) for kind, count in gems.items())


def deal(seats: int, rounds: int, chance: Chance, announce: Announce) -> Auction:
    auction = Auction(
        rounds=rounds,
        favourites=[chance.pick(KINDS) for _ in range(seats)],
        cards=[list(range(1, rounds + 1)) for _ in range(seats)],
        gems=[no_gems() for _ in range(seats)],
        heap=no_gems(),
    )
    for seat, kind in enumerate(auction.favourites):
        announce(Favoured(seat, kind, audience=(seat,)))
    offer(auction, chance, announce)
    return auction


def offer(auction: Auction, chance: Chance, announce: Announce) -> None:
    for _ in range(chance.roll(MOST_NEW_GEMS)):
        auction.heap[chance.pick(KINDS)] += 1
    announce(Offered(auction.heap.copy()))


def sell(auction: Auction, announce: Announce) -> None:
    bids = [card for _, card in sorted(auction.bids.items())]
    for cards, card in zip(auction.cards, bids, strict=True):
        cards.remove(card)
    unmatched = [card for card in bids if bids.count(card) == 1]
    buyer = bids.index(max(unmatched)) if unmatched else None
    if buyer is not None:
        for kind, count in auction.heap.items():
            auction.gems[buyer][kind] += count
        auction.heap = no_gems()
    auction.last_bids, auction.last_buyer, auction.bids = bids, buyer, {}
    announce(Sold(bids.copy(), buyer))


def bid(auction: Auction, seat: int, card: int, chance: Chance, announce: Announce) -> None:
    auction.bids[seat] = card
    if len(auction.bids) == len(auction.cards):
        sell(auction, announce)
        if not auction.is_over:
            offer(auction, chance, announce)
