"""What Parley asks of a game."""

from collections.abc import Sequence
from importlib.resources import files
from typing import ClassVar

from parley.kit import About, Announce, Chance, Game, Result

from . import rules
from .bots import AuctionTactics, SteadyBot
from .rules import Auction, AuctionOptions, Bid, Favoured, Offered, Sold
from .view import View, view_of

AuctionEvent = Favoured | Offered | Sold


class AuctionGame(Game[Auction, Bid, AuctionEvent, AuctionOptions]):
    about = About(
        id="gem-grab",
        title="Gem Grab",
        designers="you",
        blurb="Seal your bids for heaps of gems. Equal bids cancel, and one kind is secretly worth triple.",
        minutes="5",
        min_seats=2,
        max_seats=6,
        usual_seats=3,
        has_secrets=True,
    )
    rulebook = files("gem_grab") / "rulebook.md"
    options_type = AuctionOptions
    action_type = Bid  # For several kinds, use a union such as Bid | Pass.
    bots: ClassVar = {"steady": SteadyBot}
    tactics = AuctionTactics

    def setup(
        self, seats: int, options: AuctionOptions, rules_version: int, chance: Chance, announce: Announce
    ) -> Auction:
        return rules.deal(seats, options.rounds, chance, announce)

    def to_act(self, state: Auction) -> list[int]:
        return [seat for seat, cards in enumerate(state.cards) if cards and seat not in state.bids]

    def legal_actions(self, state: Auction, seat: int) -> list[Bid]:
        return [] if seat in state.bids else [Bid(card) for card in state.cards[seat]]

    def apply(self, state: Auction, seat: int, action: Bid, chance: Chance, announce: Announce) -> None:
        rules.bid(state, seat, action.card, chance, announce)

    def result(self, state: Auction) -> Result | None:
        if not state.is_over:
            return None
        return Result.highest_wins(list(map(rules.worth, state.gems, state.favourites)))

    def view(self, state: Auction, seat: int | None) -> View:
        return view_of(state, seat)

    def word_action(self, state: Auction, seat: int, action: Bid) -> str:
        return f"Bid {action.card}"

    def tell(self, event: AuctionEvent, names: Sequence[str]) -> str:
        match event:
            case Favoured():
                return f"{names[event.seat]} secretly favours {event.kind}."
            case Offered():
                heap = ", ".join(f"{count} {kind}" for kind, count in event.heap.items() if count)
                return f"The heap holds {heap}."
            case Sold():
                bids = ", ".join(f"{name} {card}" for name, card in zip(names, event.bids, strict=True))
                buyer = "Nobody" if event.buyer is None else names[event.buyer]
                return f"{buyer} takes the heap. The bids were: {bids}."


GAME = AuctionGame()
