"""What the lab is asked to play."""

import hashlib
from typing import Any

from msgspec import Struct


class Variant(Struct, frozen=True):
    label: str
    seats: int
    options: dict[str, Any]
    bots: tuple[str, ...] = ()
    """If these are given, they play in place of the job's."""


class Job(Struct, frozen=True, kw_only=True):
    game: str
    variants: tuple[Variant, ...]
    """Each variant plays every game, with the same seeds. The others are measured against the first."""
    bots: tuple[str, ...]
    """The name of one bot for all seats, or of one for each seat."""
    games: int
    seed: int = 0
    first: int = 0
    """The number of the first game, for a job that carries on from another."""
    series: str = ""
    """Jobs of different series share no games, whatever their seeds."""
    studied: bool = True
    """Whether to watch each game closely, which costs speed."""
    with_rows: bool = False
    on_screen: bool = False
    """Whether it is reported in the browser, which counts seats from 1 and knows no flags."""

    def seed_of(self, number: int) -> int:
        """Returns a game's seed, which is a hash so that jobs with neighbouring seeds share no games.

        It is short enough for a spreadsheet to keep all its digits.
        """
        name = f"{self.series}{self.seed}/{number}"
        return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=6).digest())

    def seat_number(self, seat: int) -> int:
        return seat + 1 if self.on_screen else seat

    def line_up(self, number: int, variant: Variant) -> list[str]:
        """Returns the bot for each seat. Every bot moves up one seat from one game to the next."""
        bots = variant.bots or self.bots
        return [bots[(seat - number) % len(bots)] for seat in range(variant.seats)]
