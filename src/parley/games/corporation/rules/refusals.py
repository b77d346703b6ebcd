"""Tells a player why an action is missing from the legal ones. Nothing here decides what is legal."""

from parley.engine.wording import counted, dollars
from parley.games.corporation.content.grid import TOUCHING
from parley.games.corporation.rules import conquest, purchases
from parley.games.corporation.rules.actions import (
    Attack,
    Bid,
    Buy,
    EndTurn,
    Improve,
    Purchase,
    Stage,
    TileAction,
    cell_of,
)
from parley.games.corporation.rules.state import STEP_OF, Market

_SHELTERED = "A corporation's only tile is sheltered."


def explain(market: Market, seat: int, action: TileAction | Bid | EndTurn) -> str:
    if isinstance(action, Bid):
        bids = conquest.legal_bids(market, seat)
        return f"You can bid 0 to {bids[-1].points}." if bids else "No bid is awaited from you."
    if seat != market.active or isinstance(action, EndTurn):
        return "It is not your turn."
    if not market.is_open(step := STEP_OF[type(action)]):
        return f"The {step} step is closed, since you have moved on."
    if cell_of(action) not in market.tiles:
        return "There is no such tile."
    match action:
        case Improve():
            return _explain_improvement(market, action)
        case Stage():
            return _explain_event(market, action)
        case Buy():
            return _explain_buy(market, action)
        case Attack():
            return _explain_attack(market, action)


def _explain_improvement(market: Market, action: Improve) -> str:
    tile, name = market.tiles[action.tile], action.improvement
    if tile.owner != market.active:
        return "You can improve only your own tiles."
    if name in tile.improvements:
        return "That is built already."
    if name in (buildable := tile.buildable(market.prices)):
        return _explain_cost(market, action)
    if name in market.prices.industries[tile.industry].chain:
        return f"Build the {buildable[-1]} first."
    return f"That cannot be built on {tile.industry}."


def _explain_event(market: Market, action: Stage) -> str:
    if action.event not in market.prices.events:
        return "There is no such event."
    if not market.prices.would_change_happiness(action.event, market.tiles[action.tile].happiness):
        return "It would not move the meter."
    return _SHELTERED if action.tile in market.sheltered_cells() else _explain_cost(market, action)


def _explain_buy(market: Market, action: Buy) -> str:
    if action.tile in purchases.for_sale(market):
        return _explain_cost(market, action)
    if market.tiles[action.tile].owner is not None:
        return "That tile is not for sale."
    if not purchases.plots_left(market):
        return f"You can buy only {counted(market.bought, 'tile')} a turn."
    if market.index.estates[market.active].cells:
        return "It does not touch your territory."
    if purchases.must_start_in_corner(market):
        return "Your first tile must be a corner."
    return "Your first tile must be on the edge."


def _explain_cost(market: Market, purchase: Purchase) -> str:
    cost = purchases.cost(purchase, market.tiles[purchase.tile], market.prices)
    return f"You are {dollars(cost - market.cash[market.active])} short."


def _explain_attack(market: Market, attack: Attack) -> str:
    if market.tiles[attack.target].owner in (None, market.active):
        return "You can attack only a rival's tile."
    if attack.source not in TOUCHING[attack.target] or market.tiles[attack.source].owner != market.active:
        return "You must attack from a tile of yours that touches it."
    if not conquest.has_attempt_left(market):
        return "You have no conquest left this turn."
    return "You have attacked that tile this turn." if attack.target in market.attacked else _SHELTERED
