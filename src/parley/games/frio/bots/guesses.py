"""What a region can work out about the others, from the public reports and its own accounts."""

from msgspec import Struct

from parley.engine.parts import discard_event
from parley.games.frio.content import FrioOptions
from parley.games.frio.rules import flow
from parley.games.frio.rules.state import COAST, Island
from parley.games.frio.rules.what_if import take_from_richest
from parley.games.frio.views import FrioObservation
from parley.kit import ScriptedChance

TURNS_REMEMBERED = 3
"""This many past turns of defense are taken as a guide to the next."""


class Habits(Struct, frozen=True):
    """What the other five do between them in a turn."""

    defense: float
    building: float
    """The points that they pay toward a road that does not stand."""
    upkeep: float
    """The chance that they keep up a road that stands."""
    turns_without_road: int
    """The turns for which they have now left it unbuilt."""


def guess_habits(observation: FrioObservation) -> Habits:
    view, layout = observation.view, observation.layout
    past = list(zip(view.history, view.accounts, strict=True))
    defenses = [report.defense - own.defense for report, own in past[-TURNS_REMEMBERED:]]
    defense = sum(defenses) / len(defenses) if defenses else layout.largest_raid / 2
    stood, turns_without_road = False, 0
    # It begins by trusting them, since a region that pays never learns whether it had to.
    kept, built = [True], [True]
    for report, own in past:
        if stood and own.road < layout.upkeep:
            kept.append(report.road)
        elif not stood and own.road < layout.road_cost:
            built.append(report.road)
        stood, turns_without_road = report.road, 0 if report.road else turns_without_road + (not stood)
    building = layout.road_cost * sum(built) / len(built) / (1 + turns_without_road)
    return Habits(defense, building, sum(kept) / len(kept), turns_without_road)


def trust(observation: FrioObservation) -> float:
    """The part of the defense that the others lately pledged which the totals bore out, from 0 to 1."""
    view = observation.view
    pledged = kept = 1.0  # It begins by believing them.
    for report, own, pledges in list(zip(view.history, view.accounts, view.past_pledges, strict=False))[
        -TURNS_REMEMBERED:
    ]:
        promised = sum(each.defense for seat, each in enumerate(pledges) if each and seat != observation.seat)
        pledged += promised
        kept += min(promised, report.defense - own.defense)
    return kept / pledged


def known_options(observation: FrioObservation) -> FrioOptions:
    view, layout = observation.view, observation.layout
    return FrioOptions(
        turns=view.turns or view.turn,
        announce_end=view.turns is not None,
        public_scores=layout.public_scores,
        pledges=layout.pledges,
        start=layout.start,
        cap=layout.cap,
        trade=tuple(region.trade for region in layout.regions),
        road_cost=layout.road_cost,
        upkeep=layout.upkeep,
        smallest_raid=layout.smallest_raid,
        largest_raid=layout.largest_raid,
    )


def guess_island(observation: FrioObservation) -> Island:
    """Replays the past as if the others had paid the least that explains it, the richest first."""
    view, seat, options = observation.view, observation.seat, known_options(observation)
    island = Island.at_start(options)
    for report, own in zip(view.history, view.accounts, strict=True):
        left = island.points.copy()
        left[seat] = 0
        needed = options.upkeep if island.road else options.road_cost - island.fund
        for_road = take_from_richest(left, needed - own.road if report.road else 0)
        for_defense = take_from_richest(left, report.defense - own.defense)
        for_defense[seat], for_road[seat] = own.defense, own.road
        island.sealed = dict(enumerate(zip(for_defense, for_road, strict=True)))
        flow.resolve(island, ScriptedChance([COAST.index(report.target), report.parties]), discard_event)
        # Where the guess has gone astray, what is known puts it right.
        island.points[seat] = own.points
        if island.road != report.road:
            island.road, island.fund = report.road, 0
    island.reports, island.pledges, island.past_pledges = view.history, view.pledges, view.past_pledges
    island.accounts = tuple(
        (*guessed[:seat], own, *guessed[seat + 1 :])
        for guessed, own in zip(island.accounts, view.accounts, strict=True)
    )
    island.points = [
        guessed if known is None else known for guessed, known in zip(island.points, view.points, strict=True)
    ]
    return island
