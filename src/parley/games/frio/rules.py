"""A turn: spend, road, trade, raid."""

from parley.engine.chance import Chance
from parley.engine.parts import Announce, Result
from parley.games.frio import events
from parley.games.frio.actions import Spend
from parley.games.frio.state import COAST, INLAND_NEIGHBOUR, REGIONS, Account, Island, Report

SEATS = range(len(REGIONS))


def seal(island: Island, seat: int, spend: Spend, chance: Chance, announce: Announce) -> None:
    island.sealed[seat] = spend.defense, spend.road
    announce(events.Sealed(seat))
    if len(island.sealed) == len(REGIONS):
        resolve(island, chance, announce)


def resolve(island: Island, chance: Chance, announce: Announce) -> None:
    spending = [island.sealed.pop(seat) for seat in SEATS]
    for seat in SEATS:
        island.points[seat] -= sum(spending[seat])
    stood = island.road
    work_on_road(island, sum(road for _, road in spending))
    traded = trade(island)
    before_raid = island.points.copy()
    report = raid(island, chance, sum(defense for defense, _ in spending))

    accounts = tuple(
        Account(*spending[seat], traded[seat], before_raid[seat] - points, points)
        for seat, points in enumerate(island.points)
    )
    island.reports += (report,)
    island.accounts += (accounts,)
    announce(events.RoadInspected(report.turn, stood, island.road))
    announce(events.Raided(report))
    for seat in SEATS:
        announce(events.Accounted(seat, accounts[seat], audience=(seat,)))
    if report.turn == island.options.turns:
        end(island, announce)


def work_on_road(island: Island, points: int) -> None:
    if island.road:
        island.road = points >= island.options.upkeep
        return
    island.fund += points
    if island.fund >= island.options.road_cost:
        island.road, island.fund = True, 0


def trade(island: Island) -> list[int]:
    gains = [0] * len(REGIONS)
    if island.road:
        for seat, offered in enumerate(island.options.trade):
            gains[seat] = min(offered, island.options.cap - island.points[seat])
            island.points[seat] += gains[seat]
    return gains


def raid(island: Island, chance: Chance, defense: int) -> Report:
    target = chance.pick(COAST)
    parties = chance.roll(island.options.largest_raid)
    repelled = defense >= parties
    if not repelled:
        unpaid = island.plunder(target, parties)
        island.plunder(INLAND_NEIGHBOUR[target], unpaid)
    return Report(len(island.reports) + 1, defense, island.road, target, parties, repelled)


def end(island: Island, announce: Announce) -> None:
    island.over = True
    island.sealed.clear()  # a turn that was never finished costs nothing
    winners = Result.highest_wins(island.points).winners
    announce(events.Ended(len(island.reports) < island.options.turns, tuple(island.points), tuple(winners)))
