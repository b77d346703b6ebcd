"""What a region may do now. `legal_actions` decides, and `objection` only puts a refusal into words."""

from collections.abc import Sequence
from functools import cache

from parley.engine.wording import counted
from parley.games.frio.rules.actions import Spend
from parley.games.frio.rules.state import Island


def legal_actions(island: Island, seat: int) -> Sequence[Spend]:
    return () if island.over or seat in island.sealed else _affordable(island.points[seat])


@cache
def _affordable(points: int) -> tuple[Spend, ...]:
    return tuple(
        Spend(defense, road) for defense in range(points + 1) for road in range(points - defense + 1)
    )


def objection(island: Island, seat: int, spend: Spend) -> str | None:
    if spend in legal_actions(island, seat):
        return None
    if seat in island.sealed:
        return "Your spending for this turn is sealed."
    return f"You have only {counted(island.points[seat], 'point')} to spend."
