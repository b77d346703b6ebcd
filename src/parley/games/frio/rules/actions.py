from functools import cache
from typing import Annotated

from msgspec import Meta

from parley.games.frio.rules.events import RoadInspected
from parley.kit import Action

Amount = Annotated[int, Meta(ge=0)]


class Spend(Action, frozen=True):
    defense: Amount
    road: Amount

    sealed_until = RoadInspected


class End(Action, frozen=True):
    """The host's."""


NOTHING = Spend(0, 0)


@cache
def affordable(points: int) -> tuple[Spend, ...]:
    return tuple(
        Spend(defense, road) for defense in range(points + 1) for road in range(points - defense + 1)
    )
