"""The course of a turn: income and disease, the seat's ventures, and its end."""

from parley.engine.chance import Chance
from parley.engine.parts import Announce
from parley.games.corporation import conquest, deals, events, ventures
from parley.games.corporation.actions import (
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
from parley.games.corporation.grid import CELLS, SIDE, cell_at
from parley.games.corporation.state import Layout, Market, Standing
from parley.games.corporation.tiles import Tile, income


def setup(seats: int, layout: Layout, chance: Chance, announce: Announce) -> Market:
    prices, first_seat = layout.prices, layout.options.first_seat
    box = [name for name, industry in prices.industries.items() for _ in range(industry.count)]
    tiles = {cell: Tile(box.pop(chance.between(0, len(box) - 1))) for cell in CELLS}
    active = chance.pick(range(seats)) if first_seat is None else first_seat
    market = Market(layout, tiles, [prices.starting_cash] * seats, active, offers_received=[0] * seats)
    take_stock(market)
    begin_turn(market, chance, announce)
    return market


def begin_turn(market: Market, chance: Chance, announce: Announce) -> None:
    seat, prices = market.active, market.prices
    earned = income(market.holdings(seat).values(), prices)
    market.cash[seat] = max(0, market.cash[seat] + earned)
    row, column = chance.roll(SIDE), chance.roll(SIDE)
    market.last_disease = cell = cell_at(column, row)
    market.tiles[cell] = market.tiles[cell].cheered(-market.layout.options.disease, prices)
    market.step, market.attacked = "improve", ()
    announce(events.TurnBegan(seat, earned, cell))


def end_turn(market: Market, chance: Chance, announce: Announce) -> None:
    market.offers.clear()
    if market.turn % market.seats == 0:
        take_stock(market)
    if market.turn == market.layout.options.rounds * market.seats:
        market.over = True
        announce(events.Ended(tuple(scores(market))))
        return
    market.turn += 1
    market.active = (market.active + 1) % market.seats
    begin_turn(market, chance, announce)


def take_stock(market: Market) -> None:
    standings = []
    for seat, cash in enumerate(market.cash):
        tiles = market.holdings(seat).values()
        wealth = cash + sum(tile.book_value(market.prices) for tile in tiles)
        standings.append(
            Standing(wealth, round(sum(tile.happiness for tile in tiles) / (len(tiles) or 1), 2))
        )
    market.history += (tuple(standings),)


def scores(market: Market) -> list[int]:
    return [
        sum(tile.points(market.prices) for tile in market.holdings(seat).values())
        for seat in range(market.seats)
    ]


def to_act(market: Market) -> list[int]:
    if fight := market.conquest:
        return sorted({fight.attacker, fight.defender} - market.bids.keys())
    return [] if market.over else [market.active]


def legal_actions(market: Market, seat: int) -> list[CorporationAction]:
    if seat not in to_act(market):
        return []
    if market.conquest:
        return [Bid(points) for points in range(conquest.highest_bid(market.cash[seat], market.prices) + 1)]
    wishes = (venture for cell in CELLS for venture in ventures.conceivable(market, cell))
    return [*(venture for venture in wishes if ventures.objection(market, venture) is None), END_TURN]


def objection(market: Market, seat: int, action: CorporationAction) -> str | None:
    if isinstance(action, Bid):
        if market.conquest is None or seat not in to_act(market):
            return "No bid is awaited from you."
        most = conquest.highest_bid(market.cash[seat], market.prices)
        return f"You can bid 0 to {most}." if action.points > most else None
    if market.conquest:
        return "Only bids can be made during a conquest."
    if isinstance(action, DealAction):
        return deals.objection(market, seat, action)
    if seat != market.active:
        return "It is not your turn."
    return None if isinstance(action, EndTurn) else ventures.objection(market, action)


def apply(market: Market, seat: int, action: CorporationAction, chance: Chance, announce: Announce) -> None:
    market.step = ventures.STEP_OF.get(type(action), market.step)
    match action:
        case Improve() | Stage() | Buy():
            spend(market, action, announce)
        case Attack():
            conquest.declare(market, action, announce)
        case Bid():
            conquest.bid(market, seat, action.points, chance, announce)
        case EndTurn():
            end_turn(market, chance, announce)
        case _:
            deals.apply(market, seat, action, announce)


def spend(market: Market, venture: Improve | Stage | Buy, announce: Announce) -> None:
    seat, cell, tile = market.active, venture.tile, market.tiles[venture.tile]
    cost = ventures.cost(venture, tile, market.prices)
    market.cash[seat] -= cost
    market.tiles[cell] = ventures.result(venture, tile, seat, market.prices)
    match venture:
        case Improve():
            announce(events.Spent(seat, "improvement", venture.improvement, cell, cost))
        case Stage():
            announce(events.Spent(seat, "event", venture.event, cell, cost))
        case Buy():
            announce(events.Spent(seat, "tile", tile.industry, cell, cost))
