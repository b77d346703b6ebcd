"""What the lab is asked to play."""

import hashlib
from typing import Any

from msgspec import Struct


class Variant(Struct, frozen=True):
    label: str
    seats: int
    options: dict[str, Any]


class Job(Struct, frozen=True, kw_only=True):
    game: str
    variants: tuple[Variant, ...]
    """Each variant plays every game, with the same seeds. The others are measured against the first."""
    bots: tuple[str, ...]
    """The name of one bot for all seats, or of one for each seat."""
    games: int
    seed: int = 0
    studied: bool = True
    """Whether to watch each game closely, which costs speed."""
    with_rows: bool = False

    def seed_of(self, number: int) -> int:
        """Returns a game's seed, which is a hash so that jobs with neighbouring seeds share no games.

        It is short enough for a spreadsheet to keep all its digits.
        """
        return int.from_bytes(hashlib.blake2b(f"{self.seed}/{number}".encode(), digest_size=6).digest())

    def line_up(self, number: int, seats: int) -> list[str]:
        """Returns the bot for each seat. Every bot moves up one seat from one game to the next."""
        return [self.bots[(seat - number) % len(self.bots)] for seat in range(seats)]
