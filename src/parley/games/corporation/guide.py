"""Previews of a seat's choices, exact to the dollar and the point, and the wording of hints."""

from collections import defaultdict
from collections.abc import Iterator
from typing import assert_never

from msgspec import Struct, structs

from parley.engine.parts import discard_event
from parley.engine.wording import dollars
from parley.games.corporation.content.grid import TOUCHING
from parley.games.corporation.rules import antitrust, conquest, legality, purchases, refusals, trades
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
    Purchase,
    Stage,
    TileAction,
    Unally,
    Withdraw,
    cell_of,
)
from parley.games.corporation.rules.events import goods
from parley.games.corporation.rules.state import STEP_OF, Market, Step
from parley.games.corporation.rules.tiles import income_from


class Run(Struct, frozen=True):
    """One action repeated on several tiles, in this order."""

    tiles: list[str]
    cost: int


class Prospect(Struct, frozen=True):
    """Income and points are those of whoever owns the tile afterwards."""

    action: TileAction
    step: Step
    objection: str | None
    cost: int
    income: int
    happiness: int
    points: int
    run: Run | None = None
    """The same action repeated on the owner's other tiles, as far as the cash and the rules allow."""


class IncomeLine(Struct, frozen=True):
    tile: str
    output: int
    upkeep: int
    earned: float


class BidOdds(Struct, frozen=True):
    """This seat's chance of ending up with the tile."""

    against_nothing: float
    against_the_most: float


class Lot(Struct, frozen=True):
    """What a tile brings to whoever owns it."""

    points: int
    income: int


class Partner(Struct, frozen=True):
    seat: int
    can_give: list[str]
    can_take: list[str]
    flaw_in_their_offer: str | None


class Guide(Struct, frozen=True):
    prospects: dict[str, list[Prospect]]
    """For each cell, the actions of the steps that are still open. It is empty on other seats' turns."""
    income: list[IncomeLine]
    fine: int
    """What antitrust would take from that income."""
    risks_fine: bool
    """Whether this seat would be fined if the round ended now."""
    odds: list[BidOdds]
    """There is one entry for each bid that the seat can make, from 0 up."""
    rivals_highest_bid: int
    partners: list[Partner]
    lots: dict[str, Lot]
    """There is one for each tile."""


def actions_on(market: Market, cell: str) -> Iterator[TileAction]:
    """What the active seat might want to do on that cell, whether it is legal or not."""
    tile, prices = market.tiles[cell], market.prices
    if tile.owner == market.active:
        names = (*prices.civil, *prices.industries[tile.industry].chain)
        yield from (Improve(cell, name) for name in names if name not in tile.improvements)
    yield from (Stage(cell, name) for name in prices.events)
    if tile.owner is None:
        yield Buy(cell)
    elif tile.owner != market.active:
        # A tile that is out of reach still gets one attack, so that the screen can say why it is refused.
        sources = [other for other in TOUCHING[cell] if market.tiles[other].owner == market.active]
        yield from (Attack(source, cell) for source in sources or TOUCHING[cell][:1])


def _prospect(market: Market, action: TileAction, is_legal: bool) -> Prospect:
    seat, prices, before = market.active, market.prices, market.tiles[cell_of(action)]
    if isinstance(action, Attack):
        cost, after = 0, before.owned_by(seat)
    else:
        cost, after = (
            purchases.cost(action, before, prices),
            purchases.tile_after(action, before, seat, prices),
        )
    income = points = 0
    if after.owner is not None:
        same_owner, earnings = before.owner == after.owner, market.index.estates[after.owner].earnings
        extra_earnings = after.earnings(prices) - same_owner * before.earnings(prices)
        income = income_from(earnings + extra_earnings, prices) - income_from(earnings, prices)
        points = after.points(prices) - same_owner * before.points(prices)
    objection = None if is_legal else refusals.explain(market, seat, action)
    happiness = after.happiness - before.happiness
    return Prospect(action, STEP_OF[type(action)], objection, cost, income, happiness, points)


def _prospects(market: Market) -> dict[str, list[Prospect]]:
    legal = set(legality.legal_actions(market, market.active))
    prospects = {
        cell: [
            _prospect(market, action, action in legal)
            for action in actions_on(market, cell)
            if market.is_open(STEP_OF[type(action)])
        ]
        for cell in market.tiles
    }
    alike = defaultdict[object, dict[str, int]](dict)
    for cell, on_tile in prospects.items():
        for each in on_tile:
            if kind := _kind_of_run(market, each):
                alike[kind][cell] = each.cost
    return {
        cell: [_with_run(market, each, alike[_kind_of_run(market, each)]) for each in on_tile]
        for cell, on_tile in prospects.items()
    }


def _kind_of_run(market: Market, prospect: Prospect) -> object:
    """What the prospects that can be in one run have in common, or `None` if this one can be in none."""
    action = prospect.action
    if prospect.objection or isinstance(action, Attack):
        return None
    owner = market.tiles[action.tile].owner
    match action:
        case Improve():
            return Improve, action.improvement
        case Stage():
            return None if owner is None else (Stage, action.event, owner)
    return Buy


def _with_run(market: Market, prospect: Prospect, costs: dict[str, int]) -> Prospect:
    """`costs` has the tiles that would each allow the action now. The prospect's own comes first."""
    if len(costs) < 2:
        return prospect
    cells = dict.fromkeys([cell_of(prospect.action), *costs])
    cash, tiles = market.cash[market.active], []
    # A first purchase changes which tiles are for sale, so purchases are tried out on a copy.
    trial = market.clone() if isinstance(prospect.action, Buy) else None
    for cell in cells:
        if costs[cell] <= cash and (trial is None or cell in purchases.for_sale(trial)):
            cash -= costs[cell]
            tiles.append(cell)
            if trial:
                purchases.apply(trial, Buy(cell), discard_event)
    if len(tiles) < 2:
        return prospect
    return structs.replace(prospect, run=Run(tiles, market.cash[market.active] - cash))


def _odds(market: Market, seat: int) -> tuple[list[BidOdds], int]:
    fight, prices = market.conquest, market.prices
    if fight is None or seat not in (fight.attacker, fight.defender):
        return [], 0
    attacks, morale = seat == fight.attacker, market.tiles[fight.source].happiness
    most = conquest.highest_bid(market.cash[fight.defender if attacks else fight.attacker], prices)

    def chance(own: int, theirs: int) -> float:
        return (
            conquest.odds(morale + own - theirs, prices)
            if attacks
            else 1 - conquest.odds(morale + theirs - own, prices)
        )

    bids = range(conquest.highest_bid(market.cash[seat], prices) + 1)
    return [BidOdds(chance(bid, 0), chance(bid, most)) for bid in bids], most


def _partner(market: Market, seat: int, other: int) -> Partner:
    offer = trades.open_offer(market, other, seat)
    flaw = trades.flaw(market, offer) if offer else None
    return Partner(other, trades.tradable(market, seat, other), trades.tradable(market, other, seat), flaw)


def guide(market: Market, seat: int) -> Guide:
    prices = market.prices
    on_turn = seat == market.active and not market.conquest and not market.over
    partners = [_partner(market, seat, other) for other in range(market.seats) if other != seat]
    return Guide(
        _prospects(market) if on_turn else {},
        [
            IncomeLine(cell, tile.output(prices), tile.upkeep(prices), tile.earnings(prices) / prices.meter)
            for cell, tile in market.holdings(seat).items()
        ],
        antitrust.fine(income_from(market.index.estates[seat].earnings, prices), market.layout),
        antitrust.offender(market) == seat,
        *_odds(market, seat),
        partners,
        {
            cell: Lot(tile.points(prices), round(tile.earnings(prices) / prices.meter))
            for cell, tile in market.tiles.items()
        },
    )


def word_action(market: Market, action: CorporationAction) -> str:
    """The action in the words of a hint."""

    def place(cell: str) -> str:
        return f"the {market.tiles[cell].industry} at {cell}"

    def price(purchase: Purchase) -> str:
        return dollars(purchases.cost(purchase, market.tiles[purchase.tile], market.prices))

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
        case Withdraw():
            return "Withdraw your offer"
        case Ally():
            return "Make an alliance"
        case Unally():
            return "End the alliance or the talks"
    assert_never(action)
