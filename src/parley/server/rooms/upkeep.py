"""Stores what a live table does for its people unasked. Any server may do so, since the log takes it once."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from parley.rooms.refusal import Refusal
from parley.server.rooms.clock import AwakeClock
from parley.server.rooms.queue import WorkQueue
from parley.server.rooms.replica import Replica
from parley.tables.decide import upkeep
from parley.tables.facts import Fact
from parley.tables.hosting import HostWatch
from parley.tables.snapshots import HostInfo
from parley.tables.table import Table

LOOK_AGAIN_SECONDS = 0.25


class Upkeep:
    def __init__(
        self,
        table: Table,
        is_host_online: Callable[[], bool],
        clock: AwakeClock,
        queue: WorkQueue,
        replica: Replica,
    ) -> None:
        self._table, self._is_host_online, self._clock = table, is_host_online, clock
        self._queue, self._replica = queue, replica
        self._watch = HostWatch(away_since=clock.now())
        self._task: asyncio.Task[None] | None = None

    def host(self) -> HostInfo:
        return HostInfo(self._watch.away_since is None, self._watch.wait_left(self._table, self._clock.now()))

    def review(self) -> None:
        """Is called whenever the people have changed, or any of them has come or gone."""
        self._watch.observe(self._table, self._is_host_online(), self._clock.now())
        if (self._task is None or self._task.done()) and self._has_work():
            self._task = asyncio.create_task(self._work())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _due(self) -> list[Fact]:
        return upkeep(self._table, self._watch, self._clock.now())

    def _has_work(self) -> bool:
        return not self._replica.is_discarded and bool(self._table.with_controls("asked") or self._due())

    async def _work(self) -> None:
        while self._has_work():
            version = self._table.version
            with suppress(Refusal):  # The database has failed, and may be back at the next look.
                await self._queue.run(self._store_due)
            if self._table.version == version:
                await asyncio.sleep(LOOK_AGAIN_SECONDS)

    async def _store_due(self) -> None:
        if facts := self._due():
            await self._replica.append(facts)
