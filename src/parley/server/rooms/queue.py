"""A room's one queue, in which people, bots and clocks take turns to change it."""

import asyncio
from collections.abc import Awaitable, Callable

from parley.rooms.refusal import Refusal
from parley.server import metrics
from parley.server.rooms.replica import LostRace, Replica

MOST_RACES = 2000


class WorkQueue:
    def __init__(self, replica: Replica) -> None:
        self._replica, self._turn = replica, asyncio.Lock()

    @property
    def is_busy(self) -> bool:
        return self._turn.locked()

    async def run(self, work: Callable[[], Awaitable[None]]) -> None:
        """Runs the work in its turn, and again whenever it proves to have decided on an outdated state."""
        replica = self._replica
        async with self._turn:
            replica.require_present()
            if replica.has_unsure_write or replica.is_behind:
                await replica.catch_up()
            for _ in range(MOST_RACES):
                try:
                    return await work()
                except LostRace:
                    metrics.races.inc()
                    await replica.catch_up_or_discard()
                    replica.require_present()
                except Refusal as refusal:
                    may_be_outdated = replica.is_shared and refusal.code != "storage_failed"
                    if not (may_be_outdated and await replica.catch_up()):
                        raise
            raise Refusal("too_fast", "Too much is happening at this table. Try again.")
