"""Wakes a room when a bot is to move, a clock runs out, or another server has changed its log."""

import asyncio
import contextlib
import logging
import math
from typing import Any, Protocol

from parley.rooms.refusal import Refusal
from parley.rooms.state import RoomState
from parley.server.rooms.peers import Peers
from parley.server.rooms.presence import Presence
from parley.server.rooms.replica import Replica

logger = logging.getLogger(__name__)

CHECKPOINT_MS = 5000
"""While anyone is watching, a running clock's reading is stored this often, so a crash gives back little."""
RETRY_SECONDS = 1


class Scheduled(Protocol):
    @property
    def state(self) -> RoomState[Any]: ...
    @property
    def presence(self) -> Presence: ...
    def now(self) -> int: ...
    def next_due(self) -> int | None: ...
    async def act_when_due(self) -> None: ...
    async def record(self) -> None: ...
    async def catch_up_to(self, version: int) -> None: ...


class Scheduler:
    def __init__(self, room: Scheduled, replica: Replica, peers: Peers) -> None:
        self._room, self._replica, self._peers = room, replica, peers
        self._changed = asyncio.Event()
        self._last_checkpoint_due = 0
        """This is the room's time up to which checkpoints are stored, so one follows the last watcher."""
        self._failed_at: int | None = None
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
                # The journal has logged any refusal, and a fault that repeats is logged once.
                if not isinstance(error, Refusal) and self._failed_at != self._room.state.version:
                    self._failed_at = self._room.state.version
                    logger.exception("%s could not make its own move.", self._room.state.code)
                await asyncio.sleep(RETRY_SECONDS)

    def _next_checkpoint(self) -> float:
        checkpoint = self._room.state.time + CHECKPOINT_MS
        if self._room.presence.is_watched:
            self._last_checkpoint_due = checkpoint
        return checkpoint if checkpoint <= self._last_checkpoint_due else math.inf

    async def _act_or_wait(self) -> None:
        room = self._room
        if self._replica.is_behind:
            return await room.catch_up_to(0)
        is_ours = room.next_due() is not None and await self._peers.offer_to_run(room.state.code)
        due, now = room.next_due(), room.now()
        checkpoint = self._next_checkpoint()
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
