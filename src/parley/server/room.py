"""A table while it is in memory: its one queue, its stopwatch and the devices that follow it."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from typing import Protocol

from parley.server.awake import AwakeClock
from parley.server.bot_pool import BotPool
from parley.server.journal import Journal, Summary, summary_of
from parley.tables import duties
from parley.tables.commands import Command
from parley.tables.decide import decide, receipt_for
from parley.tables.duties import Duty
from parley.tables.facts import Entry, Fact
from parley.tables.refusal import Refusal
from parley.tables.table import Actor, Table

log = logging.getLogger(__name__)

CHECKPOINT_MS = 5000
"""A running clock's reading is stored this often, so a crash gives back little time."""
RETRY_SECONDS = 1


class Follower(Protocol):
    keys: list[str]

    def nudge(self) -> None: ...


class Room:
    def __init__(self, table: Table, journal: Journal, bots: BotPool, clock: AwakeClock) -> None:
        self.table = table
        self.followers: set[Follower] = set()
        self.last_used = clock.now()
        self._journal, self._bots, self._clock = journal, bots, clock
        self._queue = asyncio.Lock()
        self._changed = asyncio.Event()
        self._awake_at_last_entry = clock.now()
        self._summarised: tuple[Summary, bool] | None = None
        self._may_lag_the_log = False
        self._keeper = asyncio.create_task(self._keep_duties())

    def close(self) -> None:
        self._keeper.cancel()

    def now(self) -> int:
        """Table time."""
        return self.table.time + (0 if self.table.paused else self._clock.now() - self._awake_at_last_entry)

    def online_keys(self) -> set[str]:
        return {key for follower in self.followers for key in follower.keys}

    def pending(self) -> list[Duty]:
        return duties.pending(self.table, watched=bool(self.followers))

    def announce(self) -> None:
        self.last_used = self._clock.now()
        self._changed.set()
        for follower in self.followers:
            follower.nudge()

    async def command(
        self, identify: Callable[[Table], Actor], command: Command, command_id: str | None
    ) -> None:
        """Carries out a command once, however often it is sent. Raises Refusal."""

        async def in_turn() -> None:
            actor = identify(self.table)  # in the queue, so that a token revoked a moment ago counts as such
            receipt = None if command_id is None else receipt_for(actor, command_id)
            if receipt not in self.table.receipts:
                await self._commit(decide(self.table, actor, command), receipt)
            if receipt and (refused := self.table.receipts[receipt]):
                raise Refusal(refused.code, refused.message)

        await self._queued(in_turn)

    async def record(self, *facts: Fact) -> None:
        await self._queued(lambda: self._commit(list(facts)))

    async def _queued(self, work: Callable[[], Awaitable[None]]) -> None:
        async def in_turn() -> None:
            async with self._queue:
                await self._recover()
                await work()

        # A caller who hangs up must not interrupt between storing an entry and applying it.
        await asyncio.shield(in_turn())

    async def _recover(self) -> None:
        if self._may_lag_the_log:  # a write that reported failure may still have gone through
            await self._journal.catch_up(self.table)
            self._may_lag_the_log = False
            self.announce()

    async def _commit(self, facts: list[Fact], receipt: str | None = None) -> None:
        awake, entry = self._clock.now(), Entry(self.now(), facts, receipt)
        self._may_lag_the_log = True
        await self._journal.append(self.table, entry)
        self.table.apply(entry)
        self._may_lag_the_log = False
        self._awake_at_last_entry = awake
        self.announce()
        await self.refresh_summary()

    async def refresh_summary(self) -> None:
        current = summary_of(self.table), duties.runs_unattended(self.table)
        if current != self._summarised:
            with contextlib.suppress(Refusal):  # only a cache, and the next entry tries again
                await self._journal.summarise(*current)
                self._summarised = current

    async def _keep_duties(self) -> None:
        while True:
            self._changed.clear()
            try:
                await self._next_duty()
            except Exception as error:
                if not isinstance(error, Refusal):  # those have been logged
                    log.exception("Table %s could not make its own move.", self.table.code)
                await asyncio.sleep(RETRY_SECONDS)

    async def _next_duty(self) -> None:
        pending, now = self.pending(), self.now()
        checkpoint = self.table.time + CHECKPOINT_MS
        if not pending:
            await self._changed.wait()
        elif pending[0].due <= now:
            await self._discharge(pending[0])
        elif checkpoint <= now:
            await self.record()
        else:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout((min(pending[0].due, checkpoint) - now) / 1000):
                    await self._changed.wait()

    async def _discharge(self, duty: Duty) -> None:
        assert self.table.play
        action = await self._bots.choose(
            duty.bot, self.table.game_id, self.table.play.match.observe(duty.seat)
        )

        async def in_turn() -> None:
            if duty in self.pending():  # else someone moved, paused or took the seat meanwhile
                await self._commit(duties.discharge(self.table, duty, action))

        await self._queued(in_turn)
