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
    """Each plays every game, on the same seeds. The others are measured against the first."""
    bots: tuple[str, ...]
    """One for all seats, or one for each."""
    games: int
    seed: int = 0
    studied: bool = True
    """Whether to watch each game closely, which costs speed."""
    with_rows: bool = False

    def seed_of(self, number: int) -> int:
        """Hashed, so that runs with neighbouring seeds share no games. A spreadsheet keeps all its digits."""
        return int.from_bytes(hashlib.blake2b(f"{self.seed}/{number}".encode(), digest_size=6).digest())

    def line_up(self, number: int, seats: int) -> list[str]:
        """Each bot moves up one seat from game to game."""
        return [self.bots[(seat - number) % len(self.bots)] for seat in range(seats)]
