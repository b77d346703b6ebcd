"""An action in the words of a hint."""

from typing import assert_never

from parley.games.corporation.rules import ventures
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
)
from parley.games.corporation.rules.events import dollars, goods
from parley.games.corporation.rules.state import Market


def advise(market: Market, action: CorporationAction) -> str:
    def place(cell: str) -> str:
        return f"the {market.tiles[cell].industry} at {cell}"

    def price(venture: Improve | Stage | Buy) -> str:
        return dollars(ventures.cost(venture, market.tiles[venture.tile], market.prices))

    match action:
        case Improve():
            return f"Build the {action.improvement} on {place(action.tile)} for {price(action)}"
        case Stage():
            return f"Pay {price(action)} for {action.event.replace('_', ' ')} on {place(action.tile)}"
        case Buy():
            return f"Buy {place(action.tile)} for {price(action)}"
        case Attack():
            return f"Attack {place(action.target)} from {action.source}"
        case Bid():
            return f"Bid {action.points} for {dollars(action.points * market.prices.bid_price)}"
        case EndTurn():
            return "End your turn"
        case Offer():
            given, taken = (
                goods(action.give_tiles, action.give_cash),
                goods(action.take_tiles, action.take_cash),
            )
            return f"Offer {given} for {taken}"
        case Accept():
            return "Accept the offer"
        case Decline():
            return "Decline the offer"
        case Ally():
            return "Make an alliance"
        case Unally():
            return "End the alliance or the talks"
    assert_never(action)
