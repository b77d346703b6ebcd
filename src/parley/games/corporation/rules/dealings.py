"""What passes between two seats: conquests and deals."""

from msgspec import Struct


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
