"""The whole state of a match. Only the bids are secret."""

import copy
from dataclasses import dataclass, field
from typing import Literal, get_args

from msgspec import Struct

from parley.engine.options import dealt_from
from parley.games.corporation.content.grid import PLACE
from parley.games.corporation.content.options import CorporationOptions
from parley.games.corporation.content.prices import Prices
from parley.games.corporation.rules.actions import Attack, Buy, Improve, Stage
from parley.games.corporation.rules.catalog import Catalog
from parley.games.corporation.rules.events import Conquest, Courted, Deal, Dealt, Outcome, parties
from parley.games.corporation.rules.index import Estate, Index
from parley.games.corporation.rules.tiles import Tile
from parley.kit import Announce

Step = Literal["improve", "events", "buy", "conquer"]
STEPS: tuple[Step, ...] = get_args(Step)
STEP_OF: dict[type, Step] = {Improve: "improve", Stage: "events", Buy: "buy", Attack: "conquer"}
OPEN_STEPS = {step: STEPS[place:] for place, step in enumerate(STEPS)}
"""Acting in one step of a turn closes the steps before it."""


class Layout(Struct, frozen=True):
    prices: Prices
    options: CorporationOptions


class Snapshot(Struct, frozen=True):
    """How the seats stood between two rounds, for the chart at the end."""

    cash: list[int]
    estates: list[Estate]


class Talk(Struct, frozen=True):
    turn: int
    event: Dealt | Courted


@dataclass(slots=True)
class Market:
    layout: Layout
    tiles: dict[str, Tile]
    """Change a tile only through `put`, which keeps the index up to date."""
    index: Index
    cash: list[int]
    active: int
    order: tuple[int, ...]
    """The seats, as they play in this round."""
    last_order: tuple[int, ...]
    """The same for the round before. It is kept only for screens."""
    offers_received: list[int]
    turn: int = 1
    step: Step = "improve"
    attacked: tuple[str, ...] = ()
    """The cells that have been attacked this turn."""
    bought: int = 0
    """The number of tiles that have been bought this turn."""
    fined: int | None = None
    """With the antitrust option, the seat that led after the last round."""
    fine_paid: int = 0
    """What the active seat was fined at the start of this turn. It is kept only for screens."""
    conquest: Conquest | None = None
    bids: dict[int, int] = field(default_factory=dict)
    offers: dict[int, Deal] = field(default_factory=dict)
    """The open offers, keyed by the seat that made each."""
    alliance_requests: frozenset[tuple[int, int]] = frozenset()
    """Each pair is a seat and the seat that it has asked. Seats that have asked each other are allied."""
    talks: dict[tuple[int, int], Talk] = field(default_factory=dict)
    """The latest word between each pair of seats, the newest last. It is kept only for screens to show."""
    last_disease: str = ""
    last_conquest: Outcome | None = None
    history: tuple[Snapshot, ...] = ()
    """A snapshot is taken at the start, and after each round."""
    over: bool = False

    @classmethod
    def at_start(
        cls, layout: Layout, catalog: Catalog, tiles: dict[str, Tile], seats: int, active: int
    ) -> "Market":
        index = Index.of(catalog, tiles, seats)
        extras = dealt_from(active, seats, layout.options.extra_cash)
        cash = [layout.prices.starting_cash + extra for extra in extras]
        order = (*range(active, seats), *range(active))
        return cls(layout, tiles, index, cash, active, order, order, offers_received=[0] * seats)

    def clone(self) -> "Market":
        twin = copy.copy(self)
        twin.tiles, twin.index, twin.cash = self.tiles.copy(), self.index.clone(), self.cash.copy()
        twin.bids, twin.offers = self.bids.copy(), self.offers.copy()
        twin.offers_received = self.offers_received.copy()
        twin.talks = self.talks.copy()
        return twin

    def put(self, cell: str, tile: Tile) -> None:
        tile = self.index.catalog.shared(tile)
        self.index.replace_tile(cell, self.tiles[cell], tile)
        self.tiles[cell] = tile

    def say(self, event: Dealt | Courted, announce: Announce) -> None:
        self.talks.pop(parties(event), None)
        self.talks[parties(event)] = Talk(self.turn, event)
        announce(event)

    @property
    def seats(self) -> int:
        return len(self.cash)

    @property
    def prices(self) -> Prices:
        return self.layout.prices

    def holdings(self, seat: int) -> dict[str, Tile]:
        cells = self.index.estates[seat].cells
        return {cell: self.tiles[cell] for cell in sorted(cells, key=PLACE.__getitem__)}

    def turns_until(self, seat: int) -> int:
        """It is 0 for the active seat. The next round is taken to keep this one's order."""
        return (self.order.index(seat) + 1 - self.turn) % len(self.order)

    def is_open(self, step: Step) -> bool:
        return step in OPEN_STEPS[self.step]

    def sheltered_cells(self) -> list[str]:
        """With the shelter option, a rival's only tile is safe from attacks and events."""
        cells: list[str] = []
        for seat, estate in enumerate(self.index.estates) if self.layout.options.shelter else ():
            if len(estate.cells) == 1 and seat != self.active:
                cells += estate.cells
        return cells

    def are_allied(self, one: int, other: int) -> bool:
        return (one, other) in self.alliance_requests and (other, one) in self.alliance_requests
