"""The whole position of a match. Only the bids are secret."""

from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from msgspec import Struct

from parley.games.corporation.grid import TOUCHING
from parley.games.corporation.options import CorporationOptions
from parley.games.corporation.prices import Prices
from parley.games.corporation.tiles import Tile

Step = Literal["improve", "events", "buy", "conquer"]
STEPS: tuple[Step, ...] = get_args(Step)


class Layout(Struct, frozen=True):
    prices: Prices
    options: CorporationOptions


class Conquest(Struct, frozen=True):
    attacker: int
    defender: int
    source: str
    target: str


class Outcome(Struct, frozen=True):
    """Pairs have the attacker's first."""

    source: str
    target: str
    bids: tuple[int, int]
    rolls: tuple[int, int]
    won: bool
    seats: tuple[int, int]
    totals: tuple[int, int]


class Deal(Struct, frozen=True):
    offerer: int
    receiver: int
    give_tiles: tuple[str, ...]
    give_cash: int
    take_tiles: tuple[str, ...]
    take_cash: int
    number: int = 0
    """Among the offers that its receiver has had."""


class Standing(Struct, frozen=True):
    wealth: int
    """Cash, and what its tiles and improvements cost."""
    happiness: float
    """The mean of its tiles."""


@dataclass(slots=True)
class Market:
    layout: Layout
    tiles: dict[str, Tile]
    cash: list[int]
    active: int
    offers_received: list[int]
    turn: int = 1
    step: Step = "improve"
    attacked: tuple[str, ...] = ()
    conquest: Conquest | None = None
    bids: dict[int, int] = field(default_factory=dict)
    offers: dict[int, Deal] = field(default_factory=dict)
    """By offerer."""
    goodwill: frozenset[tuple[int, int]] = frozenset()
    """Who has asked whom. Both ways round is an alliance."""
    last_disease: str = ""
    last_conquest: Outcome | None = None
    history: tuple[tuple[Standing, ...], ...] = ()
    """By round, from the start, then by seat."""
    over: bool = False

    def clone(self) -> "Market":
        return replace(
            self,
            tiles=self.tiles.copy(),
            cash=self.cash.copy(),
            offers_received=self.offers_received.copy(),
            bids=self.bids.copy(),
            offers=self.offers.copy(),
        )

    @property
    def seats(self) -> int:
        return len(self.cash)

    @property
    def prices(self) -> Prices:
        return self.layout.prices

    def holdings(self, seat: int) -> dict[str, Tile]:
        return {cell: tile for cell, tile in self.tiles.items() if tile.owner == seat}

    def borders(self, cell: str, seat: int) -> bool:
        return any(self.tiles[other].owner == seat for other in TOUCHING[cell])

    def are_allied(self, one: int, other: int) -> bool:
        return (one, other) in self.goodwill and (other, one) in self.goodwill
