"""Trades and alliances. Any seat may make them at any time outside a conquest."""

from msgspec import structs

from parley.games.corporation.rules import events
from parley.games.corporation.rules.actions import Accept, Ally, DealAction, Decline, Offer, Unally
from parley.games.corporation.rules.dealings import Deal
from parley.games.corporation.rules.state import Market
from parley.kit import Announce


def _deal(seat: int, offer: Offer) -> Deal:
    return Deal(seat, offer.seat, offer.give_tiles, offer.give_cash, offer.take_tiles, offer.take_cash)


def open_offer(market: Market, offerer: int, receiver: int) -> Deal | None:
    deal = market.offers.get(offerer)
    return deal if deal and deal.receiver == receiver else None


def tradable(market: Market, giver: int, receiver: int) -> list[str]:
    return [cell for cell in market.holdings(giver) if cell in market.estates[receiver].border]


def flaw(market: Market, deal: Deal) -> str | None:
    cells, note = deal.give_tiles + deal.take_tiles, market.prices.smallest_note
    if not (cells or deal.give_cash or deal.take_cash):
        return "An offer must move something."
    if len(set(cells)) < len(cells):
        return "An offer can name each tile only once."
    if deal.give_cash % note or deal.take_cash % note:
        return f"Cash changes hands in multiples of {events.dollars(note)}."
    if deal.give_cash > market.cash[deal.offerer] or deal.take_cash > market.cash[deal.receiver]:
        return "Each side must hold all the cash that it gives."
    for giver, receiver, given in (
        (deal.offerer, deal.receiver, deal.give_tiles),
        (deal.receiver, deal.offerer, deal.take_tiles),
    ):
        if not set(given) <= set(tradable(market, giver, receiver)):
            return "Each tile must belong to its giver, and touch a tile of its receiver."
    return None


def objection(market: Market, seat: int, action: DealAction) -> str | None:
    other = action.seat
    if other == seat or not 0 <= other < market.seats:
        return "Name another corporation's seat."
    match action:
        case Offer():
            return flaw(market, _deal(seat, action))
        case Accept() | Decline():
            if (deal := open_offer(market, other, seat)) is None:
                return "That corporation has no offer open to you."
            return flaw(market, deal) if isinstance(action, Accept) else None
        case Ally():
            return "You are allied, or have asked, already." if (seat, other) in market.goodwill else None
        case Unally():
            talking = (seat, other) in market.goodwill or (other, seat) in market.goodwill
            return None if talking else "There is no alliance or proposal to end."


def apply(market: Market, seat: int, action: DealAction, announce: Announce) -> None:
    other = action.seat
    match action:
        case Offer():
            market.offers_received[other] += 1
            market.offers[seat] = structs.replace(_deal(seat, action), number=market.offers_received[other])
            announce(events.Dealt(market.offers[seat], "offered"))
        case Accept():
            deal = market.offers.pop(other)
            for cells, owner in ((deal.give_tiles, seat), (deal.take_tiles, other)):
                for cell in cells:
                    market.put(cell, market.tiles[cell].owned_by(owner))
            market.cash[seat] += deal.give_cash - deal.take_cash
            market.cash[other] -= deal.give_cash - deal.take_cash
            announce(events.Dealt(deal, "accepted"))
        case Decline():
            announce(events.Dealt(market.offers.pop(other), "declined"))
        case Ally():
            market.goodwill |= {(seat, other)}
            announce(
                events.Courted(
                    seat,
                    other,
                    "allies with" if market.are_allied(seat, other) else "proposes an alliance to",
                )
            )
        case Unally():
            part(market, seat, other, announce)


def part(market: Market, seat: int, other: int, announce: Announce) -> None:
    announce(
        events.Courted(
            seat,
            other,
            "ends the alliance with" if market.are_allied(seat, other) else "drops the talks with",
        )
    )
    market.goodwill -= {(seat, other), (other, seat)}
