from typing import Annotated

from msgspec import Meta

from parley.games.corporation.rules.events import Fought
from parley.games.corporation.rules.reasons import Reason
from parley.kit import Action

Cells = Annotated[tuple[str, ...], Meta(max_length=64)]
Amount = Annotated[int, Meta(ge=0)]


class Improve(Action, frozen=True):
    tile: str
    improvement: str

    routine = True


class Stage(Action, frozen=True, tag="event"):
    """Pays for what the rulebook calls an event."""

    tile: str
    event: str

    routine = True


class Buy(Action, frozen=True):
    tile: str

    routine = True


class Attack(Action, frozen=True):
    source: str
    target: str

    final = True


class Bid(Action, frozen=True):
    points: Amount

    sealed_until = Fought


class EndTurn(Action, frozen=True):
    pass


class Offer(Action, frozen=True, omit_defaults=True):
    seat: int
    give_tiles: Cells
    give_cash: Amount
    take_tiles: Cells
    take_cash: Amount
    counters: bool = False
    """Whether it also turns down any offer that is open from that seat."""
    reason: Reason | None = None


class Accept(Action, frozen=True, omit_defaults=True):
    seat: int
    reason: Reason | None = None

    final = True


class Decline(Action, frozen=True, omit_defaults=True):
    seat: int
    reason: Reason | None = None


class Withdraw(Action, frozen=True):
    pass


class Ally(Action, frozen=True, omit_defaults=True):
    seat: int
    reason: Reason | None = None


class Unally(Action, frozen=True, omit_defaults=True):
    seat: int
    reason: Reason | None = None


Purchase = Improve | Stage | Buy
TileAction = Purchase | Attack
TradeAction = Offer | Accept | Decline
DealAction = TradeAction | Withdraw | Ally | Unally
CorporationAction = TileAction | Bid | EndTurn | DealAction

ActionsByCell = dict[str, tuple[TileAction, ...]]

END_TURN = EndTurn()


def cell_of(action: TileAction) -> str:
    return action.target if isinstance(action, Attack) else action.tile
