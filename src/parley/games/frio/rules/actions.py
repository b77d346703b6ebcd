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
    """The host ends the game early."""


NOTHING = Spend(0, 0)
