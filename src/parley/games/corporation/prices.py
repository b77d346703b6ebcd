"""Tiles, improvements, events and prices, read from their file and checked."""

from importlib import resources
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from parley.engine.errors import ParleyError
from parley.games.corporation.grid import CELLS

PRICES_FILE = resources.files(__package__) / "prices.toml"

Positive = Annotated[int, Meta(ge=1)]


class Purchase(Struct, frozen=True, forbid_unknown_fields=True):
    """An improvement or an event."""

    cost: Positive
    happiness: int
    points: int = 0
    income: int = 0


class Industry(Struct, frozen=True, forbid_unknown_fields=True):
    count: Annotated[int, Meta(ge=0)]
    cost: Positive
    points: int
    income: int
    chain: tuple[str, ...]


class Prices(Struct, frozen=True, forbid_unknown_fields=True):
    starting_cash: Positive
    smallest_note: Positive
    meter: Positive
    bid_price: Positive
    highest_bid: Positive
    conquest_die: Positive
    tiers: tuple[Purchase, ...]
    industries: dict[str, Industry]
    civil: dict[str, Purchase]
    events: dict[str, Purchase]

    def improvement(self, industry: str, name: str) -> Purchase:
        return self.civil.get(name) or self.tiers[self.industries[industry].chain.index(name)]


def read_prices(file: bytes) -> Prices:
    try:
        prices = msgspec.toml.decode(file, type=Prices)
    except msgspec.MsgspecError as error:
        raise ParleyError(f"The price list is malformed: {error}.") from None
    if sum(industry.count for industry in prices.industries.values()) != len(CELLS):
        raise ParleyError(f"The industries' counts must add up to {len(CELLS)}.")
    for name, industry in prices.industries.items():
        if len(set(industry.chain) - prices.civil.keys()) != len(prices.tiers) or len(industry.chain) != len(
            prices.tiers
        ):
            raise ParleyError(
                f"The chain of {name} must name {len(prices.tiers)} different industrial improvements."
            )
    return prices
