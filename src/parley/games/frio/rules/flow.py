"""A turn: spend, road, trade, raid."""

from parley.games.frio.rules import events
from parley.games.frio.rules.actions import Pledge, Spend
from parley.games.frio.rules.state import (
    COAST,
    INLAND_NEIGHBOUR,
    NO_PLEDGES,
    SEATS,
    Account,
    Island,
    Promise,
    Report,
)
from parley.kit import Announce, Chance, Result

# These are built once, because simulations need them at every step.
_SEALED_EVENTS = [events.Sealed(seat) for seat in SEATS]
_PRIVATE_AUDIENCE = [(seat,) for seat in SEATS]


def pledge(island: Island, seat: int, action: Pledge, announce: Announce) -> None:
    promise = Promise(action.defense, action.road)
    island.pledges = (*island.pledges[:seat], promise, *island.pledges[seat + 1 :])
    announce(events.Pledged(seat, promise))


def seal(island: Island, seat: int, spend: Spend, chance: Chance, announce: Announce) -> None:
    island.sealed[seat] = spend.defense, spend.road
    island.unsealed.remove(seat)
    announce(_SEALED_EVENTS[seat])
    if not island.unsealed:
        resolve(island, chance, announce)


def resolve(island: Island, chance: Chance, announce: Announce) -> None:
    points, spending, stood = island.points, island.sealed, island.road
    island.sealed, island.unsealed = {}, list(SEATS)
    for_defense = for_road = 0
    for seat, (defense, road) in spending.items():
        points[seat] -= defense + road
        for_defense += defense
        for_road += road
    work_on_road(island, for_road)
    before_trade = points.copy()
    trade(island)
    before_raid = points.copy()
    report = raid(island, chance, for_defense)

    island.reports += (report,)
    if island.options.pledges:
        island.past_pledges += (island.pledges,)
        island.pledges = NO_PLEDGES
    announce(events.RoadInspected(report.turn, stood, island.road))
    announce(events.Raided(report))
    accounts = []
    for seat in SEATS:
        defense, road = spending[seat]
        traded, plundered = before_raid[seat] - before_trade[seat], before_raid[seat] - points[seat]
        accounts.append(account := Account(defense, road, traded, plundered, points[seat]))
        announce(events.Accounted(seat, account, audience=_PRIVATE_AUDIENCE[seat]))
    island.accounts += (tuple(accounts),)
    if report.turn == island.options.turns:
        end(island, announce)


def work_on_road(island: Island, points: int) -> None:
    if island.road:
        island.road = points >= island.options.upkeep
        return
    island.fund += points
    if island.fund >= island.options.road_cost:
        island.road, island.fund = True, 0


def trade(island: Island) -> None:
    if island.road:
        points, cap = island.points, island.options.cap
        for seat, gain in enumerate(island.options.trade):
            points[seat] += gain
            if points[seat] > cap:
                points[seat] = cap


def raid(island: Island, chance: Chance, defense: int) -> Report:
    target = chance.pick(COAST)
    parties = chance.between(island.options.smallest_raid, island.options.largest_raid)
    repelled = defense >= parties
    if not repelled:
        unpaid = island.plunder(target, parties)
        island.plunder(INLAND_NEIGHBOUR[target], unpaid)
    return Report(len(island.reports) + 1, defense, island.road, target, parties, repelled)


def end(island: Island, announce: Announce) -> None:
    island.over = True
    island.sealed.clear()  # A turn that was never finished costs nothing.
    island.unsealed.clear()
    island.pledges = NO_PLEDGES
    winners = Result.highest_wins(island.points).winners
    announce(events.Ended(len(island.reports) < island.options.turns, tuple(island.points), tuple(winners)))
