"""What a region may do now. `legal_actions` decides what it may spend, and leaves pledges out."""

from collections.abc import Sequence
from functools import cache

from parley.engine.wording import counted
from parley.games.frio.rules.actions import FrioAction, Pledge, Spend
from parley.games.frio.rules.state import Island


def legal_actions(island: Island, seat: int) -> Sequence[Spend]:
    return () if island.over or seat in island.sealed else _affordable(island.points[seat])


@cache
def _affordable(points: int) -> tuple[Spend, ...]:
    return tuple(
        Spend(defense, road) for defense in range(points + 1) for road in range(points - defense + 1)
    )


def takes_pledges(island: Island) -> bool:
    return island.options.pledges and bool(island.reports) and not island.over


def objection(island: Island, seat: int, action: FrioAction) -> str | None:
    if seat in island.sealed:
        return "Your spending for this turn is sealed."
    if isinstance(action, Pledge):
        return _objection_to_pledge(island, action)
    if action in legal_actions(island, seat):
        return None
    return f"You have only {counted(island.points[seat], 'point')} to spend."


def _objection_to_pledge(island: Island, pledge: Pledge) -> str | None:
    """It does not depend on the region's points, or a pledge would give them away."""
    if not takes_pledges(island):
        return (
            "Pledges begin on turn 2." if island.options.pledges else "This game is played without pledges."
        )
    if max(pledge.defense, pledge.road) > island.options.cap:
        return f"Each part of a pledge can be at most {island.options.cap}."
    return None
