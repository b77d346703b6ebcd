"""Sealed bids, then dice."""

from functools import cache

from parley.games.corporation.content.prices import Prices
from parley.games.corporation.rules import events, trades
from parley.games.corporation.rules.actions import Attack
from parley.games.corporation.rules.dealings import Conquest, Outcome
from parley.games.corporation.rules.state import Market
from parley.kit import Announce, Chance


def highest_bid(cash: int, prices: Prices) -> int:
    return min(prices.highest_bid, cash // prices.bid_price)


def odds(lead: int, prices: Prices) -> float:
    """The attacker's, when bids and happiness put her that far ahead before the dice."""
    return _odds(lead, prices.conquest_die)


@cache
def _odds(lead: int, die: int) -> float:
    return sum(max(0, min(die, face + lead)) for face in range(die)) / die**2


def declare(market: Market, attack: Attack, announce: Announce) -> None:
    defender = market.tiles[attack.target].owner
    assert defender is not None
    market.attacked += (attack.target,)
    market.conquest = Conquest(market.active, defender, attack.source, attack.target)
    announce(events.Attacked(market.conquest))
    if market.are_allied(market.active, defender):
        trades.part(market, market.active, defender, announce)


def bid(market: Market, seat: int, points: int, chance: Chance, announce: Announce) -> None:
    market.bids[seat] = points
    announce(events.BidSealed(seat))
    if len(market.bids) == 2:
        fight(market, chance, announce)


def fight(market: Market, chance: Chance, announce: Announce) -> None:
    conquest, prices = market.conquest, market.prices
    assert conquest
    seats = conquest.attacker, conquest.defender
    bids = market.bids.pop(conquest.attacker), market.bids.pop(conquest.defender)
    for seat, points in zip(seats, bids, strict=True):
        market.cash[seat] -= points * prices.bid_price
    rolls = chance.roll(prices.conquest_die), chance.roll(prices.conquest_die)
    morale = market.tiles[conquest.source].happiness
    totals = rolls[0] + bids[0] + min(morale, 0), rolls[1] + bids[1] - max(morale, 0)
    won = totals[0] > totals[1]
    if won:
        market.put(conquest.target, market.tiles[conquest.target].owned_by(conquest.attacker))
    market.conquest = None
    market.last_conquest = Outcome(conquest.source, conquest.target, bids, rolls, won, seats, totals)
    announce(events.Fought(market.last_conquest))
