"""The whole position of a match. Only the bids are secret."""

import copy
from dataclasses import dataclass, field
from typing import Literal, get_args

from msgspec import Struct

from parley.games.corporation.content.grid import CELLS, PLACE, TOUCHING
from parley.games.corporation.content.options import CorporationOptions
from parley.games.corporation.content.prices import Prices
from parley.games.corporation.rules.dealings import Conquest, Deal, Outcome
from parley.games.corporation.rules.index import Catalog
from parley.games.corporation.rules.tiles import Tile

Step = Literal["improve", "events", "buy", "conquer"]
STEPS: tuple[Step, ...] = get_args(Step)
OPEN_STEPS = {step: STEPS[place:] for place, step in enumerate(STEPS)}


class Layout(Struct, frozen=True):
    prices: Prices
    options: CorporationOptions


class Estate(Struct, frozen=True):
    """One seat's tiles, summed up."""

    cells: frozenset[str] = frozenset()
    border: frozenset[str] = frozenset()
    """The other cells that touch them."""
    earnings: int = 0
    points: int = 0
    book_value: int = 0
    happiness: int = 0


class Stocktaking(Struct, frozen=True):
    cash: list[int]
    estates: list[Estate]


_ALL_CELLS = frozenset(CELLS)


@dataclass(slots=True)
class Market:
    layout: Layout
    catalog: Catalog
    tiles: dict[str, Tile]
    """Changed only by `put`, which keeps `estates`, `free` and `at_meters_end` in step."""
    estates: list[Estate]
    cash: list[int]
    active: int
    offers_received: list[int]
    free: frozenset[str] = _ALL_CELLS
    at_meters_end: frozenset[str] = frozenset()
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
    history: tuple[Stocktaking, ...] = ()
    """By round, from the start."""
    over: bool = False

    def clone(self) -> "Market":
        twin = copy.copy(self)
        twin.tiles, twin.estates, twin.cash = self.tiles.copy(), self.estates.copy(), self.cash.copy()
        twin.bids, twin.offers = self.bids.copy(), self.offers.copy()
        twin.offers_received = self.offers_received.copy()
        return twin

    def put(self, cell: str, tile: Tile) -> None:
        old, self.tiles[cell] = self.tiles[cell], tile
        if (abs(tile.happiness) == self.layout.prices.meter) != (cell in self.at_meters_end):
            self.at_meters_end ^= {cell}
        if (old.owner is None) != (tile.owner is None):
            self.free ^= {cell}
        changes_hands = old.owner != tile.owner
        if old.owner is not None:
            self._enter(old.owner, cell, old, -1, changes_hands)
        if tile.owner is not None:
            self._enter(tile.owner, cell, tile, 1, changes_hands)

    def _enter(self, seat: int, cell: str, tile: Tile, sign: int, changes_hands: bool) -> None:
        """Adds the tile to the seat's estate, or takes it off."""
        estate, appraisal = self.estates[seat], self.catalog.appraise(tile)
        cells, border = estate.cells, estate.border
        if changes_hands:
            cells ^= {cell}
            near = (cell, *TOUCHING[cell])
            if sign > 0:
                border = border.union(near) - cells
            else:
                border = border.union(near) - cells - {c for c in near if cells.isdisjoint(TOUCHING[c])}
        self.estates[seat] = Estate(
            cells,
            border,
            estate.earnings + sign * appraisal.earnings,
            estate.points + sign * appraisal.points,
            estate.book_value + sign * appraisal.book_value,
            estate.happiness + sign * tile.happiness,
        )

    @property
    def seats(self) -> int:
        return len(self.cash)

    @property
    def prices(self) -> Prices:
        return self.layout.prices

    def holdings(self, seat: int) -> dict[str, Tile]:
        return {cell: self.tiles[cell] for cell in sorted(self.estates[seat].cells, key=PLACE.__getitem__)}

    def are_allied(self, one: int, other: int) -> bool:
        return (one, other) in self.goodwill and (other, one) in self.goodwill


def open_market(layout: Layout, catalog: Catalog, tiles: dict[str, Tile], seats: int, active: int) -> Market:
    """The tiles must be as they come out of the box."""
    cash = [layout.prices.starting_cash] * seats
    return Market(layout, catalog, tiles, [Estate()] * seats, cash, active, offers_received=[0] * seats)
