"""Tiles, improvements, events and prices, read from their file and checked."""

from collections.abc import Iterator
from importlib import resources
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from parley.engine.content.custom import Flaw, refuse
from parley.engine.errors import ParleyError
from parley.engine.wording import counted
from parley.games.corporation.content.grid import CELLS

PRICES_FILE = resources.files(__package__) / "prices.toml"

MOST_BUILDINGS = 6
"""No more buildings than this can be drawn on a tile."""
MOST_DOLLARS, MOST_POINTS = 100_000, 1000

Name = Annotated[
    str,
    Meta(
        pattern=r"^[^\W_][\w '&-]*$", max_length=16, extra={"allows": "a name of up to 16 letters or digits"}
    ),
]
Cost = Annotated[int, Meta(ge=1, le=MOST_DOLLARS)]
Income = Annotated[int, Meta(ge=-MOST_DOLLARS, le=MOST_DOLLARS)]
Points = Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]
HappinessChange = Annotated[int, Meta(ge=-18, le=18)]


class Improvement(Struct, frozen=True, forbid_unknown_fields=True):
    cost: Cost
    happiness: HappinessChange
    points: Points
    income: Income


class Stunt(Struct, frozen=True, forbid_unknown_fields=True):
    """What the rulebook calls an event."""

    cost: Cost
    happiness: HappinessChange
    points: Literal[0] = 0
    income: Literal[0] = 0


class Industry(Struct, frozen=True, forbid_unknown_fields=True):
    count: Annotated[int, Meta(ge=0, le=len(CELLS))]
    cost: Cost
    points: Points
    income: Income
    chain: Annotated[tuple[Name, ...], Meta(max_length=MOST_BUILDINGS - 1)]


class Prices(Struct, frozen=True, forbid_unknown_fields=True):
    starting_cash: Annotated[int, Meta(ge=0, le=1_000_000)]
    smallest_note: Cost
    meter: Annotated[int, Meta(ge=1, le=9)]
    bid_price: Cost
    highest_bid: Annotated[int, Meta(ge=0, le=50)]
    conquest_die: Annotated[int, Meta(ge=1, le=100)]
    tiers: Annotated[tuple[Improvement, ...], Meta(min_length=1, max_length=MOST_BUILDINGS - 1)]
    industries: Annotated[dict[Name, Industry], Meta(min_length=1, max_length=8)]
    civil: Annotated[dict[Name, Improvement], Meta(min_length=1, max_length=MOST_BUILDINGS - 1)]
    events: Annotated[dict[Name, Stunt], Meta(min_length=1, max_length=12)]

    def clamp_happiness(self, happiness: int) -> int:
        meter = self.meter
        return meter if happiness > meter else -meter if happiness < -meter else happiness

    def would_change_happiness(self, event: str, happiness: int) -> bool:
        return self.clamp_happiness(happiness + self.events[event].happiness) != happiness

    def revised(self) -> "Prices":
        """Our optional prices, at which every kind of building and event is worth its cost."""
        return replace(
            self,
            tiers=tuple(replace(each, income=_scaled(each.income, 1.5, MOST_DOLLARS)) for each in self.tiers),
            civil={
                name: replace(each, points=_scaled(each.points, 2, MOST_POINTS))
                for name, each in self.civil.items()
            },
            events={name: replace(each, cost=self._revised_cost(each)) for name, each in self.events.items()},
        )

    def _revised_cost(self, event: Stunt) -> int:
        if event.happiness < 0:
            return _scaled(event.cost, 2, MOST_DOLLARS)
        return event.cost * 2 // (3 * self.smallest_note) * self.smallest_note or event.cost

    def improvement(self, industry: str, name: str) -> Improvement:
        return self.civil.get(name) or self.tiers[self.industries[industry].chain.index(name)]


def _scaled(amount: int, factor: float, limit: int) -> int:
    return max(-limit, min(int(amount * factor), limit))


def read_prices(file: bytes) -> Prices:
    try:
        prices = msgspec.toml.decode(file, type=Prices)
    except msgspec.MsgspecError as error:
        raise ParleyError(f"The price list is malformed: {error}.") from None
    check_prices(prices)
    return prices


def check_prices(prices: Prices) -> None:
    refuse(price_flaws(prices))


def price_flaws(prices: Prices) -> Iterator[Flaw]:
    if (tiles := sum(industry.count for industry in prices.industries.values())) != len(CELLS):
        cause = f"must add up to {len(CELLS)}, not {tiles}."
        yield Flaw(("industries",), f"The industries' counts {cause}", f"The industries' tiles {cause}")
    if not any(each.count and each.cost <= prices.starting_cash for each in prices.industries.values()):
        cause = "The number starting_cash must be at least the cost of the cheapest tile."
        yield Flaw(("starting_cash",), cause, "The starting cash must be enough for the cheapest tile.")
    tiers, buildings = len(prices.tiers), set(prices.civil)
    if (room := MOST_BUILDINGS - tiers) < len(prices.civil):
        cause = f"Beside {counted(tiers, 'tier')}, a tile has room for {counted(room, 'civil improvement')}."
        yield Flaw(("civil", list(prices.civil)[room]), cause)
    for name, industry in prices.industries.items():
        buildings.update(industry.chain)
        if not len(industry.chain) == len(set(industry.chain) - prices.civil.keys()) == tiers:
            cause = f"The chain of {name} must name {tiers} different industrial improvements."
            yield Flaw(("industries", name, "chain"), cause)
    for name in prices.events:
        if name in buildings:
            yield Flaw(("events", name, "name"), f"An improvement is called {name} too.")
