import asyncio
import time

TICK_SECONDS = 0.25
LONGEST_GAP_SECONDS = 1.0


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
