"""Trades of tiles and cash. Any seat may offer or answer one at any time outside a conquest."""

from msgspec import structs

from parley.engine.wording import dollars
from parley.games.corporation.content.grid import PLACE
from parley.games.corporation.rules import events
from parley.games.corporation.rules.actions import Accept, Decline, Offer, TradeAction
from parley.games.corporation.rules.events import Deal
from parley.games.corporation.rules.reasons import LINES
from parley.games.corporation.rules.state import Market
from parley.kit import Announce


def _deal(seat: int, offer: Offer) -> Deal:
    return Deal(seat, offer.seat, offer.give_tiles, offer.give_cash, offer.take_tiles, offer.take_cash)


def open_offer(market: Market, offerer: int, receiver: int) -> Deal | None:
    deal = market.offers.get(offerer)
    return deal if deal and deal.receiver == receiver else None


def tradable(market: Market, giver: int, receiver: int) -> list[str]:
    estates = market.index.estates
    return sorted(estates[giver].cells & estates[receiver].border, key=PLACE.__getitem__)


def flaw(market: Market, deal: Deal) -> str | None:
    cells, note = deal.give_tiles + deal.take_tiles, market.prices.smallest_note
    if not (cells or deal.give_cash or deal.take_cash):
        return "An offer must move something."
    if len(set(cells)) < len(cells):
        return "An offer can name each tile only once."
    if deal.give_cash % note or deal.take_cash % note:
        return f"Cash changes hands in multiples of {dollars(note)}."
    if deal.give_cash > market.cash[deal.offerer] or deal.take_cash > market.cash[deal.receiver]:
        return "Each side must hold all the cash that it gives."
    for giver, receiver, given in (
        (deal.offerer, deal.receiver, deal.give_tiles),
        (deal.receiver, deal.offerer, deal.take_tiles),
    ):
        if not set(given) <= set(tradable(market, giver, receiver)):
            return "Each tile must belong to its giver, and touch a tile of its receiver."
    return None


def objection(market: Market, seat: int, action: TradeAction) -> str | None:
    if isinstance(action, Offer):
        return flaw(market, _deal(seat, action))
    deal = open_offer(market, action.seat, seat)
    if deal is None:
        return "That corporation has no offer open to you."
    # Cash and tiles may have moved since the offer was made.
    return flaw(market, deal) if isinstance(action, Accept) else None


def make_offer(market: Market, seat: int, offer: Offer, announce: Announce) -> None:
    if (earlier := market.offers.get(seat)) and earlier.receiver != offer.seat:
        withdraw(market, seat, announce)
    if counters := offer.counters and open_offer(market, offer.seat, seat) is not None:
        del market.offers[offer.seat]
    market.offers_received[offer.seat] += 1
    deal = market.offers[seat] = structs.replace(
        _deal(seat, offer), number=market.offers_received[offer.seat]
    )
    market.say(events.Dealt(deal, "countered" if counters else "offered", LINES[offer.reason]), announce)


def accept(market: Market, answer: Accept, announce: Announce) -> None:
    deal = market.offers.pop(answer.seat)
    for cells, new_owner in ((deal.give_tiles, deal.receiver), (deal.take_tiles, deal.offerer)):
        for cell in cells:
            market.put(cell, market.tiles[cell].owned_by(new_owner))
    market.cash[deal.receiver] += deal.give_cash - deal.take_cash
    market.cash[deal.offerer] -= deal.give_cash - deal.take_cash
    market.say(events.Dealt(deal, "accepted", LINES[answer.reason]), announce)


def decline(market: Market, answer: Decline, announce: Announce) -> None:
    market.say(events.Dealt(market.offers.pop(answer.seat), "declined", LINES[answer.reason]), announce)


def withdraw(market: Market, seat: int, announce: Announce) -> None:
    market.say(events.Dealt(market.offers.pop(seat), "withdrawn"), announce)


def lapse(market: Market, announce: Announce) -> None:
    for offerer in list(market.offers):
        market.say(events.Dealt(market.offers.pop(offerer), "lapsed"), announce)
