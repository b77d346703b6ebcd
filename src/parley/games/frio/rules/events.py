"""What can happen in a match, and the sentence for each."""

from collections.abc import Sequence
from typing import assert_never

from parley.engine.wording import counted, listing
from parley.games.frio.content import REGIONS
from parley.games.frio.rules.state import Account, Promise, Report
from parley.kit import Event


class Sealed(Event, frozen=True):
    seat: int


class Pledged(Event, frozen=True):
    seat: int
    promise: Promise


class RoadInspected(Event, frozen=True):
    turn: int
    stood: bool
    stands: bool

    shows_secret = True
    dwell = 2


class Raided(Event, frozen=True):
    report: Report


class Accounted(Event, frozen=True):
    seat: int
    account: Account


class Ended(Event, frozen=True):
    early: bool
    points: tuple[int, ...]
    winners: tuple[int, ...]


FrioEvent = Pledged | Sealed | RoadInspected | Raided | Accounted | Ended

_ROAD_NEWS = {
    (False, False): "there is no road, and so no trade",
    (False, True): "the road is built, and trade begins",
    (True, True): "the road is kept up, and trade goes on",
    (True, False): "the road falls into ruin, and trade stops",
}


def tell(event: FrioEvent, names: Sequence[str]) -> str:
    def region(seat: int) -> str:
        return f"{REGIONS[seat]} ({names[seat]})"

    match event:
        case Pledged(promise=promise):
            return (
                f"{region(event.seat)} pledges {promise.defense} for defense and {promise.road} for the road."
            )
        case Sealed():
            return f"{region(event.seat)} seals its spending."
        case RoadInspected():
            return f"Turn {event.turn}: {_ROAD_NEWS[event.stood, event.stands]}."
        case Raided(report=report):
            outcome = "beats off the raid" if report.repelled else "is not enough"
            return (
                f"Pirates attack {REGIONS[report.target]} with {counted(report.parties, 'ship')}. "
                f"The island's defense of {report.defense} {outcome}."
            )
        case Accounted(account=account):
            return (
                f"In secret, {REGIONS[event.seat]} spent {account.defense} on defense "
                f"and {account.road} on the road, "
                f"gained {account.traded} by trade, lost {account.plundered} to pirates, "
                f"and has {counted(account.points, 'point')}."
            )
        case Ended():
            ending = "The host ends the game" if event.early else "That was the last turn"
            best = counted(max(event.points), "point")
            return f"{ending}. The richest, with {best}: {listing(map(region, event.winners))}."
    assert_never(event)
