"""Tiles, improvements, events and prices, read from their file and checked."""

from importlib import resources
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from parley.engine.errors import ParleyError
from parley.games.corporation.grid import CELLS

PRICES_FILE = resources.files(__package__) / "prices.toml"

Cost = Annotated[int, Meta(ge=1, le=100_000)]
Income = Annotated[int, Meta(ge=-100_000, le=100_000)]
Points = Annotated[int, Meta(ge=-1000, le=1000)]
Cheer = Annotated[int, Meta(ge=-18, le=18)]


class Improvement(Struct, frozen=True, forbid_unknown_fields=True):
    cost: Cost
    happiness: Cheer
    points: Points
    income: Income


class Stunt(Struct, frozen=True, forbid_unknown_fields=True):
    """What the rulebook calls an event."""

    cost: Cost
    happiness: Cheer
    points: Literal[0] = 0
    income: Literal[0] = 0


class Industry(Struct, frozen=True, forbid_unknown_fields=True):
    count: Annotated[int, Meta(ge=0, le=len(CELLS))]
    cost: Cost
    points: Points
    income: Income
    chain: tuple[str, ...]


class Prices(Struct, frozen=True, forbid_unknown_fields=True):
    starting_cash: Annotated[int, Meta(ge=0, le=1_000_000)]
    smallest_note: Cost
    meter: Annotated[int, Meta(ge=1, le=9)]
    bid_price: Cost
    highest_bid: Annotated[int, Meta(ge=0, le=50)]
    conquest_die: Annotated[int, Meta(ge=1, le=100)]
    tiers: tuple[Improvement, ...]
    industries: dict[str, Industry]
    civil: dict[str, Improvement]
    events: dict[str, Stunt]

    def on_meter(self, happiness: int) -> int:
        meter = self.meter
        return meter if happiness > meter else -meter if happiness < -meter else happiness

    def improvement(self, industry: str, name: str) -> Improvement:
        return self.civil.get(name) or self.tiers[self.industries[industry].chain.index(name)]


def read_prices(file: bytes) -> Prices:
    try:
        prices = msgspec.toml.decode(file, type=Prices)
    except msgspec.MsgspecError as error:
        raise ParleyError(f"The price list is malformed: {error}.") from None
    check_prices(prices)
    return prices


def check_prices(prices: Prices) -> None:
    if (tiles := sum(industry.count for industry in prices.industries.values())) != len(CELLS):
        raise ParleyError(f"The industries' counts must add up to {len(CELLS)}, not {tiles}.")
    if not any(each.count and each.cost <= prices.starting_cash for each in prices.industries.values()):
        raise ParleyError("The number starting_cash must be at least the cost of the cheapest tile.")
    tiers = len(prices.tiers)
    for name, industry in prices.industries.items():
        if not len(industry.chain) == len(set(industry.chain) - prices.civil.keys()) == tiers:
            raise ParleyError(f"The chain of {name} must name {tiers} different industrial improvements.")
