from typing import Annotated

from msgspec import Meta

from parley.games.frio.rules.events import RoadInspected
from parley.kit import Action

Amount = Annotated[int, Meta(ge=0)]


class Spend(Action, frozen=True):
    defense: Amount
    road: Amount

    sealed_until = RoadInspected


class Pledge(Action, frozen=True):
    """Says what the region means to give. It binds nobody."""

    defense: Amount
    road: Amount

    final = True


class End(Action, frozen=True):
    """The host ends the game early."""


FrioAction = Spend | Pledge

NOTHING = Spend(0, 0)
