"""What each viewer may know."""

from msgspec import Struct

from parley.games.frio.content import REGIONS, FrioOptions
from parley.games.frio.rules.actions import Spend
from parley.games.frio.rules.state import INLAND_NEIGHBOUR, Account, Island, Pledges, Report
from parley.kit import Observation


class Region(Struct, frozen=True):
    name: str
    trade: int
    inland_neighbour: int | None
    """It is `None` for a region that is itself inland."""


class Layout(Struct, frozen=True):
    regions: list[Region]
    start: int
    cap: int
    road_cost: int
    upkeep: int
    smallest_raid: int
    largest_raid: int
    public_scores: bool
    pledges: bool


class View(Struct, frozen=True):
    turn: int
    turns: int | None
    points: list[int | None]
    road: bool
    history: tuple[Report, ...]
    accounts: list[Account]
    """The viewer's own account of each finished turn."""
    own_spending: Spend | None
    """What the viewer has sealed this turn."""
    pledges: Pledges
    past_pledges: tuple[Pledges, ...]


FrioObservation = Observation[View, Layout]


def layout(options: FrioOptions) -> Layout:
    regions = [
        Region(name, options.trade[seat], INLAND_NEIGHBOUR.get(seat)) for seat, name in enumerate(REGIONS)
    ]
    return Layout(
        regions,
        options.start,
        options.cap,
        options.road_cost,
        options.upkeep,
        options.smallest_raid,
        options.largest_raid,
        options.public_scores,
        options.pledges,
    )


def view(island: Island, seat: int | None, *, final_points: bool = True) -> View:
    """A class turns `final_points` off, since they can expose a free rider."""
    options = island.options
    shows_all_points = options.public_scores or (island.over and final_points)
    return View(
        turn=len(island.reports) + (not island.over),
        turns=options.turns if options.announce_end or island.over else None,
        points=[
            points if shows_all_points or each == seat else None for each, points in enumerate(island.points)
        ],
        road=island.road,
        history=island.reports,
        accounts=[] if seat is None else [turn[seat] for turn in island.accounts],
        own_spending=Spend(*island.sealed[seat]) if seat is not None and seat in island.sealed else None,
        pledges=island.pledges,
        past_pledges=island.past_pledges,
    )
