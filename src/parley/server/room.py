"""A table or a class while it is in memory: its one queue, its stopwatch and the devices that follow it."""

import asyncio
import contextlib
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Generic, Protocol, TypeVar

from parley.server.awake import AwakeClock
from parley.server.journal import Journal, Summary
from parley.tables.commands import BaseCommand
from parley.tables.decide import facts_of
from parley.tables.facts import Entry
from parley.tables.gathering import Actor, Gathering
from parley.tables.refusal import Refusal

log = logging.getLogger(__name__)

CHECKPOINT_MS = 5000
"""A running clock's reading is stored this often, so a crash gives back little time."""
RETRY_SECONDS = 1

GatheringT = TypeVar("GatheringT", bound=Gathering[Any])


class Follower(Protocol):
    keys: list[str]

    def nudge(self) -> None: ...


class Room(ABC, Generic[GatheringT]):
    def __init__(self, state: GatheringT, journal: Journal, clock: AwakeClock) -> None:
        self.state = state
        self.followers: set[Follower] = set()
        self.last_used = clock.now()
        self.is_deleted = False
        self._journal, self._clock = journal, clock
        self._queue = asyncio.Lock()
        self._changed = asyncio.Event()
        self._awake_at_last_entry = clock.now()
        self._summarised: tuple[Summary, bool] | None = None
        self._may_lag_the_log = False
        self._keeper = asyncio.create_task(self._keep_duties())

    @abstractmethod
    def _decide(self, actor: Actor, command: Any) -> Iterable[Any]: ...

    @abstractmethod
    def _summary(self) -> tuple[Summary, bool]:
        """For lists, and whether it must be woken when the server starts."""

    @abstractmethod
    def next_due(self) -> int | None:
        """The table time at which it next acts unasked."""

    @abstractmethod
    async def _discharge(self) -> None: ...

    def close(self) -> None:
        self._keeper.cancel()

    def now(self) -> int:
        """Table time."""
        return self.state.time + (0 if self.state.paused else self._clock.now() - self._awake_at_last_entry)

    def online_keys(self) -> set[str]:
        return {key for follower in self.followers for key in follower.keys}

    def announce(self) -> None:
        self.last_used = self._clock.now()
        self._changed.set()
        for follower in self.followers:
            follower.nudge()

    async def command(
        self, identify: Callable[[], Actor], command: BaseCommand, command_id: str | None
    ) -> None:
        """Carries out a command once, however often it is sent. Raises Refusal."""

        async def in_turn() -> None:
            actor = identify()  # in the queue, so that a token revoked a moment ago counts as such
            receipt = None if command_id is None else actor.receipt(command_id)
            if receipt not in self.state.receipts:
                await self._commit(facts_of(actor, command, lambda: self._decide(actor, command)), receipt)
            if receipt and (refused := self.state.receipts[receipt]):
                raise Refusal(refused.code, refused.message)

        await self._queued(in_turn)

    async def record(self, *facts: Any) -> None:
        await self._queued(lambda: self._commit(list(facts)))

    async def delete(self) -> None:
        async def in_turn() -> None:
            await self._journal.delete(self.state.code)
            self.is_deleted = True
            self.close()
            self.announce()

        await self._queued(in_turn)

    def require_not_deleted(self) -> None:
        if self.is_deleted:
            raise Refusal("not_found", f"{self.state.code} has been deleted.")

    async def _queued(self, work: Callable[[], Awaitable[None]]) -> None:
        async def in_turn() -> None:
            async with self._queue:
                self.require_not_deleted()
                await self._recover()
                await work()

        # A caller who hangs up must not interrupt between storing an entry and applying it.
        await asyncio.shield(in_turn())

    async def _recover(self) -> None:
        if self._may_lag_the_log:  # a write that reported failure may still have gone through
            await self._journal.catch_up(self.state)
            self._may_lag_the_log = False
            self.announce()

    async def _commit(self, facts: list[Any], receipt: str | None = None) -> None:
        awake, entry = self._clock.now(), Entry(self.now(), facts, receipt)
        self._may_lag_the_log = True
        await self._journal.append(self.state, entry)
        self.state.apply(entry)
        self._may_lag_the_log = False
        self._awake_at_last_entry = awake
        self.announce()
        await self.refresh_summary()

    async def refresh_summary(self) -> None:
        current = self._summary()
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
                    log.exception("%s could not make its own move.", self.state.code)
                await asyncio.sleep(RETRY_SECONDS)

    async def _next_duty(self) -> None:
        due, now = self.next_due(), self.now()
        checkpoint = self.state.time + CHECKPOINT_MS
        if due is None:
            await self._changed.wait()
        elif due <= now:
            await self._discharge()
        elif checkpoint <= now:
            await self.record()
        else:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout((min(due, checkpoint) - now) / 1000):
                    await self._changed.wait()
