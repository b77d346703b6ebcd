"""Wakes a room when a bot is to move, a clock runs out, or another server has changed its log."""

import asyncio
import contextlib
import logging
from typing import Any, Protocol

from parley.rooms.refusal import Refusal
from parley.rooms.state import RoomState
from parley.server.rooms.peers import Peers
from parley.server.rooms.replica import Replica

logger = logging.getLogger(__name__)

CHECKPOINT_MS = 5000
"""A running clock's reading is stored this often, so a crash gives back little time."""
RETRY_SECONDS = 1


class Scheduled(Protocol):
    @property
    def state(self) -> RoomState[Any]: ...
    def now(self) -> int: ...
    def next_due(self) -> int | None: ...
    async def act_when_due(self) -> None: ...
    async def record(self) -> None: ...
    async def catch_up_to(self, version: int) -> None: ...


class Scheduler:
    def __init__(self, room: Scheduled, replica: Replica, peers: Peers) -> None:
        self._room, self._replica, self._peers = room, replica, peers
        self._changed = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    def wake(self) -> None:
        self._changed.set()

    def stop(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        while True:
            self._changed.clear()
            try:
                await self._act_or_wait()
            except Exception as error:
                if not isinstance(error, Refusal):  # The journal has logged those already.
                    logger.exception("%s could not make its own move.", self._room.state.code)
                await asyncio.sleep(RETRY_SECONDS)

    async def _act_or_wait(self) -> None:
        room = self._room
        if self._replica.is_behind:
            return await room.catch_up_to(0)
        is_ours = room.next_due() is not None and await self._peers.offer_to_run(room.state.code)
        due, now = room.next_due(), room.now()
        checkpoint = room.state.time + CHECKPOINT_MS
        if due is None or not is_ours:
            await self._changed.wait()
        elif due <= now:
            await room.act_when_due()
        elif checkpoint <= now:
            await room.record()
        else:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout((min(due, checkpoint) - now) / 1000):
                    await self._changed.wait()
        return None
