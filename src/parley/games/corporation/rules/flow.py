"""The course of a turn: income and disease, the seat's actions, and its end."""

from parley.games.corporation.content.grid import CELLS, ROWS, SIDE
from parley.games.corporation.rules import alliances, antitrust, conquest, events, purchases, trades
from parley.games.corporation.rules.actions import (
    Accept,
    Ally,
    Attack,
    Bid,
    Buy,
    CorporationAction,
    Decline,
    EndTurn,
    Improve,
    Offer,
    Stage,
    Unally,
    Withdraw,
)
from parley.games.corporation.rules.catalog import catalog_of
from parley.games.corporation.rules.state import Layout, Market, Snapshot
from parley.games.corporation.rules.tiles import income_from
from parley.kit import Announce, Chance


def setup(seats: int, layout: Layout, chance: Chance, announce: Announce) -> Market:
    catalog, first_seat = catalog_of(layout.prices), layout.options.first_seat
    box = catalog.box.copy()
    tiles = {cell: box.pop(chance.between(0, len(box) - 1)) for cell in CELLS}
    active = chance.pick(range(seats)) if first_seat is None else first_seat
    market = Market.at_start(layout, catalog, tiles, seats, active)
    take_snapshot(market)
    begin_turn(market, chance, announce)
    return market


def begin_turn(market: Market, chance: Chance, announce: Announce) -> None:
    income, market.fine_paid = collect_income(market)
    spread_disease(market, chance)
    market.step, market.attacked, market.bought = "improve", (), 0
    announce(events.TurnBegan(market.active, income, market.last_disease, market.fine_paid))


def collect_income(market: Market) -> tuple[int, int]:
    """Returns the income and the fine that comes out of it."""
    seat = market.active
    income = income_from(market.index.estates[seat].earnings, market.layout.prices)
    fine = antitrust.fine(income, market.layout) if seat == market.fined else 0
    if income:  # Upkeep can make income negative, but no seat goes into debt.
        market.cash[seat] = max(0, market.cash[seat] + income - fine)
    return income, fine


def spread_disease(market: Market, chance: Chance) -> None:
    layout, row, column = market.layout, chance.roll(SIDE), chance.roll(SIDE)
    market.last_disease = cell = ROWS[row - 1][column - 1]
    market.put(cell, market.tiles[cell].with_happiness_change(-layout.options.disease, layout.prices))


def end_turn(market: Market, chance: Chance, announce: Announce) -> None:
    seats = len(market.cash)
    if market.offers:
        trades.lapse(market, announce)
    if market.turn % seats == 0:
        take_snapshot(market)
        if market.turn == market.layout.options.rounds * seats:
            market.over = True
            announce(events.Ended(tuple(scores(market))))
            return
        market.fined = antitrust.offender(market)
        if market.layout.options.order_by_lot:
            draw_order(market, chance, announce)
    market.active = market.order[market.turn % seats]
    market.turn += 1
    begin_turn(market, chance, announce)


def draw_order(market: Market, chance: Chance, announce: Announce) -> None:
    """Our optional rule, since in a fixed order the same seat always has the last word."""
    lots = list(range(market.seats))
    drawn = [lots.pop(chance.between(0, len(lots) - 1)) for _ in range(market.seats - 1)]
    market.last_order, market.order = market.order, (*drawn, *lots)
    announce(events.OrderDrawn(market.order))


def take_snapshot(market: Market) -> None:
    market.history += (Snapshot(market.cash.copy(), market.index.estates.copy()),)


def scores(market: Market) -> list[int]:
    return [estate.points for estate in market.index.estates]


def to_act(market: Market) -> list[int]:
    if market.conquest:
        return conquest.awaited_bidders(market)
    return [] if market.over else [market.active]


def apply(market: Market, seat: int, action: CorporationAction, chance: Chance, announce: Announce) -> None:
    match action:
        case Stage() | Improve() | Buy():
            purchases.apply(market, action, announce)
        case Bid():
            conquest.bid(market, seat, action.points, chance, announce)
        case EndTurn():
            end_turn(market, chance, announce)
        case Attack():
            conquest.declare(market, action, announce)
        case Offer():
            trades.make_offer(market, seat, action, announce)
        case Accept():
            trades.accept(market, action, announce)
        case Decline():
            trades.decline(market, action, announce)
        case Withdraw():
            trades.withdraw(market, seat, announce)
        case Ally():
            alliances.request(market, seat, action, announce)
        case Unally():
            alliances.end(market, seat, action, announce)
