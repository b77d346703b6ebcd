"""The course of a turn: income and disease, the seat's ventures, and its end."""

from collections.abc import Sequence

from parley.games.corporation.content.grid import CELLS, ROWS, SIDE
from parley.games.corporation.rules import conquest, events, menu, trades, ventures
from parley.games.corporation.rules.actions import (
    END_TURN,
    Attack,
    Bid,
    Buy,
    CorporationAction,
    DealAction,
    EndTurn,
    Improve,
    Stage,
)
from parley.games.corporation.rules.index import catalog_of
from parley.games.corporation.rules.state import Layout, Market, Stocktaking, open_market
from parley.games.corporation.rules.tiles import in_notes
from parley.kit import Announce, Chance


def setup(seats: int, layout: Layout, chance: Chance, announce: Announce) -> Market:
    catalog, first_seat = catalog_of(layout.prices), layout.options.first_seat
    box = catalog.box.copy()
    tiles = {cell: box.pop(chance.between(0, len(box) - 1)) for cell in CELLS}
    active = chance.pick(range(seats)) if first_seat is None else first_seat
    market = open_market(layout, catalog, tiles, seats, active)
    take_stock(market)
    begin_turn(market, chance, announce)
    return market


def begin_turn(market: Market, chance: Chance, announce: Announce) -> None:
    seat, prices = market.active, market.layout.prices
    earned = in_notes(market.estates[seat].earnings, prices)
    if earned:
        market.cash[seat] = max(0, market.cash[seat] + earned)
    row, column = chance.roll(SIDE), chance.roll(SIDE)
    market.last_disease = cell = ROWS[row - 1][column - 1]
    market.put(cell, market.tiles[cell].cheered(-market.layout.options.disease, prices))
    market.step, market.attacked = "improve", ()
    announce(events.TurnBegan(seat, earned, cell))


def end_turn(market: Market, chance: Chance, announce: Announce) -> None:
    seats = len(market.cash)
    market.offers.clear()
    if market.turn % seats == 0:
        take_stock(market)
        if market.turn == market.layout.options.rounds * seats:
            market.over = True
            announce(events.Ended(tuple(scores(market))))
            return
    market.turn += 1
    market.active = (market.active + 1) % seats
    begin_turn(market, chance, announce)


def take_stock(market: Market) -> None:
    market.history += (Stocktaking(market.cash.copy(), market.estates.copy()),)


def scores(market: Market) -> list[int]:
    return [estate.points for estate in market.estates]


def to_act(market: Market) -> list[int]:
    if fight := market.conquest:
        return sorted({fight.attacker, fight.defender} - market.bids.keys())
    return [] if market.over else [market.active]


def legal_actions(market: Market, seat: int) -> Sequence[CorporationAction]:
    if market.conquest:
        most = conquest.highest_bid(market.cash[seat], market.prices)
        return market.catalog.bids[: most + 1] if seat in to_act(market) else []
    if market.over or seat != market.active:
        return []
    legal = menu.legal_ventures(market)
    legal.append(END_TURN)
    return legal


def objection(market: Market, seat: int, action: CorporationAction) -> str | None:
    if isinstance(action, Bid):
        if market.conquest is None or seat not in to_act(market):
            return "No bid is awaited from you."
        most = conquest.highest_bid(market.cash[seat], market.prices)
        return f"You can bid 0 to {most}." if action.points > most else None
    if market.conquest:
        return "Only bids can be made during a conquest."
    if isinstance(action, DealAction):
        return trades.objection(market, seat, action)
    if seat != market.active:
        return "It is not your turn."
    return None if isinstance(action, EndTurn) else ventures.objection(market, action)


def apply(market: Market, seat: int, action: CorporationAction, chance: Chance, announce: Announce) -> None:
    match action:
        case EndTurn():
            end_turn(market, chance, announce)
        case Stage():
            announce(events.Spent(seat, "event", action.event, action.tile, spend(market, action)))
        case Buy():
            industry = market.tiles[action.tile].industry
            announce(events.Spent(seat, "tile", industry, action.tile, spend(market, action)))
        case Improve():
            announce(
                events.Spent(seat, "improvement", action.improvement, action.tile, spend(market, action))
            )
        case Attack():
            market.step = "conquer"
            conquest.declare(market, action, announce)
        case Bid():
            conquest.bid(market, seat, action.points, chance, announce)
        case _:
            trades.apply(market, seat, action, announce)


def spend(market: Market, venture: Improve | Stage | Buy) -> int:
    """Returns the cost."""
    seat, tile, prices = market.active, market.tiles[venture.tile], market.layout.prices
    cost = ventures.cost(venture, tile, prices)
    market.step = ventures.STEP_OF[type(venture)]
    market.cash[seat] -= cost
    market.put(venture.tile, ventures.result(venture, tile, seat, prices))
    return cost
