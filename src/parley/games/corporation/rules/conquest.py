"""Taking a rival's tile by force: which tiles may be attacked, the sealed bids, and who wins."""

from functools import cache, lru_cache

from parley.games.corporation.content.prices import Prices
from parley.games.corporation.rules import alliances, events
from parley.games.corporation.rules.actions import ActionsByCell, Attack, Bid, Unally
from parley.games.corporation.rules.catalog import ATTACKS_ON
from parley.games.corporation.rules.events import Conquest, Outcome
from parley.games.corporation.rules.state import Market
from parley.kit import Announce, Chance


def has_attempt_left(market: Market) -> bool:
    return len(market.attacked) < market.layout.options.conquests_per_turn


def targets(market: Market) -> frozenset[str]:
    """A rival's tile that touches the seat's land may be attacked once a turn, unless it is sheltered."""
    rivals_cells = market.index.estates[market.active].border - market.index.unowned
    if rivals_cells and has_attempt_left(market):
        return rivals_cells.difference(market.attacked, market.sheltered_cells())
    return frozenset()


def legal_attacks(market: Market) -> ActionsByCell:
    """An attack may come from any of the seat's tiles that touches the target."""
    return _attacks(market.index.estates[market.active].cells, targets(market))


@lru_cache(16)
def _attacks(own: frozenset[str], cells: frozenset[str]) -> ActionsByCell:
    """The dict is shared, since it stays the same for most of a turn."""
    return {cell: tuple([attack for attack in ATTACKS_ON[cell] if attack.source in own]) for cell in cells}


def declare(market: Market, attack: Attack, announce: Announce) -> None:
    defender = market.tiles[attack.target].owner
    assert defender is not None
    market.step = "conquer"
    market.attacked += (attack.target,)
    market.conquest = Conquest(market.active, defender, attack.source, attack.target)
    announce(events.Attacked(market.conquest))
    if market.are_allied(market.active, defender):
        alliances.end(market, market.active, Unally(defender), announce)


def awaited_bidders(market: Market) -> list[int]:
    conquest = market.conquest
    return sorted({conquest.attacker, conquest.defender} - market.bids.keys()) if conquest else []


def highest_bid(cash: int, prices: Prices) -> int:
    return min(prices.highest_bid, cash // prices.bid_price)


def legal_bids(market: Market, seat: int) -> list[Bid]:
    if seat not in awaited_bidders(market):
        return []
    return market.index.catalog.bids[: highest_bid(market.cash[seat], market.prices) + 1]


def bid(market: Market, seat: int, points: int, chance: Chance, announce: Announce) -> None:
    market.bids[seat] = points
    announce(events.BidSealed(seat))
    if len(market.bids) == 2:
        fight(market, chance, announce)


def fight(market: Market, chance: Chance, announce: Announce) -> None:
    """Both sides pay their bids and add a die to them. The defender wins a tie."""
    conquest, prices = market.conquest, market.prices
    assert conquest
    seats = conquest.attacker, conquest.defender
    bids = market.bids.pop(conquest.attacker), market.bids.pop(conquest.defender)
    for seat, points in zip(seats, bids, strict=True):
        market.cash[seat] -= points * prices.bid_price
    rolls = chance.roll(prices.conquest_die), chance.roll(prices.conquest_die)
    # An unhappy attacking tile lowers the attacker's total, and a happy one lowers the defender's.
    morale = market.tiles[conquest.source].happiness
    attack = rolls[0] + bids[0] + min(morale, 0)
    defense = rolls[1] + bids[1] - max(morale, 0)
    won = attack > defense
    if won:
        market.put(conquest.target, market.tiles[conquest.target].owned_by(conquest.attacker))
    market.conquest = None
    market.last_conquest = Outcome(
        conquest.source, conquest.target, bids, rolls, won, seats, (attack, defense)
    )
    announce(events.Fought(market.last_conquest))


def odds(lead: int, prices: Prices) -> float:
    """The chance that the attacker wins, when bids and morale put her that far ahead before the dice."""
    return _odds(lead, prices.conquest_die)


@cache
def _odds(lead: int, die: int) -> float:
    return sum(max(0, min(die, face + lead)) for face in range(die)) / die**2
