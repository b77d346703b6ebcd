"""The time that counts against players, which leaves out pauses, sleep and outages."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from parley.rooms.state import RoomState

TICK_SECONDS = 0.25
LONGEST_GAP_SECONDS = 1.0
LONGEST_LEAD_MS = 250
"""The most that a room's clock keeps of its lead over another server's entry."""


class AwakeClock:
    """Milliseconds for which this process has really run.

    Systems disagree on whether monotonic time passes while a laptop sleeps, so a long gap
    between two readings is taken for sleep and dropped.
    """

    def __init__(self) -> None:
        self.is_held = False
        self._seconds = 0.0
        self._last_reading = time.monotonic()

    def now(self) -> int:
        reading = time.monotonic()
        self._seconds += 0 if self.is_held else min(reading - self._last_reading, LONGEST_GAP_SECONDS)
        self._last_reading = reading
        return round(self._seconds * 1000)

    async def keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self.now()


class RoomClock:
    """A room's own time, which its entries carry. It stands still while the room is paused."""

    def __init__(self, state: RoomState[Any], awake: AwakeClock) -> None:
        self._state, self._awake = state, awake
        self._awake_at_last_entry = awake.now()

    def now(self) -> int:
        return self._state.time + (0 if self._state.paused else self._awake.now() - self._awake_at_last_entry)

    @contextmanager
    def writing_entry(self) -> Iterator[int]:
        """Yields the time for a new entry. If the block ends without an error, time runs on from that."""
        awake = self._awake.now()
        yield self.now()
        self._awake_at_last_entry = awake

    @contextmanager
    def following_entries(self) -> Iterator[None]:
        """Keeps time while the block applies entries that another server wrote."""
        reading = self.now()
        yield
        # The entries took a moment to come, and losing hundreds of such moments would slow a class's clock.
        lead = min(LONGEST_LEAD_MS, max(0, reading - self._state.time))
        self._awake_at_last_entry = self._awake.now() - lead
