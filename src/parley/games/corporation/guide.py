"""What a seat's choices would lead to, to the dollar and the point."""

from collections import defaultdict

from msgspec import Struct, structs

from parley.games.corporation.rules import conquest, flow, trades, ventures
from parley.games.corporation.rules.actions import Attack, Buy, Improve, Stage, Venture
from parley.games.corporation.rules.state import Market, Step
from parley.games.corporation.rules.tiles import in_notes


class Run(Struct, frozen=True):
    """One venture repeated on several tiles, in this order."""

    tiles: list[str]
    cost: int


class Prospect(Struct, frozen=True):
    """Income and points are those of whoever owns the tile afterwards."""

    action: Venture
    step: Step
    objection: str | None
    cost: int
    income: int
    happiness: int
    points: int
    run: Run | None = None
    """The same on other tiles of the same owner as well, as far as the cash and the rules allow."""


class IncomeLine(Struct, frozen=True):
    tile: str
    output: int
    upkeep: int
    earned: float


class BidOdds(Struct, frozen=True):
    """This seat's chance of ending up with the tile."""

    against_nothing: float
    against_the_most: float


class Partner(Struct, frozen=True):
    seat: int
    can_give: list[str]
    can_take: list[str]
    flaw_in_their_offer: str | None


class Guide(Struct, frozen=True):
    prospects: dict[str, list[Prospect]]
    """By cell, for the steps still open. Empty unless it is this seat's turn."""
    income: list[IncomeLine]
    odds: list[BidOdds]
    """By bid."""
    rivals_highest_bid: int
    partners: list[Partner]


def _prospects(market: Market) -> dict[str, list[Prospect]]:
    prices = market.prices
    totals = [estate.earnings for estate in market.estates]

    def prospect(venture: Venture) -> Prospect:
        before = market.tiles[ventures.cell_of(venture)]
        after = ventures.result(venture, before, market.active, prices)
        income = points = 0
        if after.owner is not None:
            kept, total = before.owner == after.owner, totals[after.owner]
            income = in_notes(
                total + after.earnings(prices) - kept * before.earnings(prices), prices
            ) - in_notes(total, prices)
            points = after.points(prices) - kept * before.points(prices)
        step, why = ventures.STEP_OF[type(venture)], ventures.objection(market, venture)
        return Prospect(
            venture,
            step,
            why,
            ventures.cost(venture, before, prices),
            income,
            after.happiness - before.happiness,
            points,
        )

    prospects = {
        cell: [
            prospect(venture)
            for venture in ventures.conceivable(market, cell)
            if not ventures.is_closed(market, ventures.STEP_OF[type(venture)])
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
    venture = prospect.action
    if prospect.objection or isinstance(venture, Attack):
        return None
    owner = market.tiles[venture.tile].owner
    match venture:
        case Improve():
            return Improve, venture.improvement
        case Stage():
            return None if owner is None else (Stage, venture.event, owner)
    return Buy


def _with_run(market: Market, prospect: Prospect, costs: dict[str, int]) -> Prospect:
    """`costs` has the tiles that would each allow the venture now. The prospect's own comes first."""
    if len(costs) < 2:
        return prospect
    cells = dict.fromkeys([ventures.cell_of(prospect.action), *costs])
    cash, tiles = market.cash[market.active], []
    # A first purchase changes which tiles are for sale, so purchases are tried out on a copy.
    trial = market.clone() if isinstance(prospect.action, Buy) else None
    for cell in cells:
        if costs[cell] <= cash and (trial is None or cell in ventures.for_sale(trial)):
            cash -= costs[cell]
            tiles.append(cell)
            if trial:
                flow.spend(trial, Buy(cell))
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
    return Guide(
        _prospects(market) if on_turn else {},
        [
            IncomeLine(cell, tile.output(prices), tile.upkeep(prices), tile.earnings(prices) / prices.meter)
            for cell, tile in market.holdings(seat).items()
        ],
        *_odds(market, seat),
        [_partner(market, seat, other) for other in range(market.seats) if other != seat],
    )
