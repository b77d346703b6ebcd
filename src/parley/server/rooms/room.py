"""A table or a class while it is in memory: its one queue, its stopwatch and the devices that follow it.

Several servers may each have a room for the same log. Each decides on its own copy and tries to append.
The database lets one have that entry's number; the others catch up and decide again.
"""

import asyncio
import contextlib
import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor, RoomState
from parley.server import metrics
from parley.server.bots.pool import BotPool
from parley.server.limits import MAX_ENTRIES
from parley.server.rooms.broadcaster import Broadcaster
from parley.server.rooms.clock import AwakeClock
from parley.server.rooms.journal import Journal, Unreadable, apply_stored
from parley.server.rooms.peers import Peers
from parley.server.rooms.presence import Presence, Report
from parley.server.rooms.summaries import Summary
from parley.tables.commands import BaseCommand
from parley.tables.decide import facts_of
from parley.tables.facts import Entry

log = logging.getLogger(__name__)

CHECKPOINT_MS = 5000
"""A running clock's reading is stored this often, so a crash gives back little time."""
LATE_NEWS_MS = 250
"""The most that a clock keeps of its lead over another server's entry."""
RETRY_SECONDS = 1
MOST_RACES = 2000

StateT = TypeVar("StateT", bound=RoomState[Any])


@dataclass(frozen=True)
class Facilities:
    journal: Journal
    clock: AwakeClock
    peers: Peers
    bots: BotPool
    broadcaster: Broadcaster


class Outpaced(Exception):
    """The log is not where this room thought."""


class Room(ABC, Generic[StateT]):
    def __init__(self, state: StateT, facilities: Facilities) -> None:
        self.state = state
        self.presence = Presence()
        self.journal, self._clock, self._peers = facilities.journal, facilities.clock, facilities.peers
        self._bots, self.broadcaster = facilities.bots, facilities.broadcaster
        self.last_used = self._awake_at_last_entry = self._clock.now()
        self.is_gone = False
        self._queue = asyncio.Lock()
        self._changed = asyncio.Event()
        self._summarised: tuple[Summary, bool] | None = None
        self._may_lag_the_log = False
        self._heard_of = 0
        self._keeper = asyncio.create_task(self._keep_duties())

    @abstractmethod
    def _decide(self, actor: Actor, command: Any) -> Iterable[Any]: ...

    @abstractmethod
    def _summary(self) -> tuple[Summary, bool]:
        """For lists, and whether it must run with nobody there."""

    @abstractmethod
    def next_due(self) -> int | None:
        """The table time at which it next acts unasked."""

    @abstractmethod
    async def _discharge(self) -> None: ...

    def now(self) -> int:
        """Table time."""
        return self.state.time + (0 if self.state.paused else self._clock.now() - self._awake_at_last_entry)

    def is_idle(self, milliseconds: int) -> bool:
        busy = self.presence.followers or self._queue.locked()
        has_duties = self.next_due() is not None and self._peers.keeps(self.state.code)
        return not busy and not has_duties and self._clock.now() - self.last_used >= milliseconds

    def online_keys(self) -> set[str]:
        elsewhere = (
            self.state.people.get(each) for report in self.presence.reports for each in report.people
        )
        return self.presence.local_keys().union(person.key for person in elsewhere if person)

    def report(self) -> Report:
        here = self.state.people_behind(self.presence.local_keys())
        return Report(bool(self.presence.followers), tuple(person.id for person in here))

    def announce(self) -> None:
        self.wake()
        for follower in self.presence.followers:
            follower.nudge()

    def show_presence(self) -> None:
        self.presence.version += 1
        self.announce()

    def followers_changed(self) -> None:
        self.last_used = self._clock.now()
        self._peers.report([self.state.code])
        self.show_presence()

    def wake(self) -> None:
        if self.next_due() is not None:
            self._changed.set()

    async def command(
        self,
        identify: Callable[[], Actor],
        command: BaseCommand,
        command_id: str | None,
        meter: Callable[[], AbstractContextManager[None]] = contextlib.nullcontext,
    ) -> None:
        """Carries out a command once, however often it is sent, deciding within `meter`. Raises Refusal."""
        command_id = secrets.token_hex(8) if command_id is None else command_id

        async def in_turn() -> None:
            actor = identify()  # in the queue, so that a token revoked a moment ago counts as such
            receipt = actor.receipt(command_id)
            if receipt not in self.state.receipts:
                if self.state.version >= MAX_ENTRIES:
                    raise Refusal("too_large", "This table's log is full. Open a new table.")
                with meter():
                    facts = facts_of(actor, command, lambda: self._decide(actor, command))
                await self._commit(facts, receipt)
            if refused := self.state.receipts[receipt]:
                raise Refusal(refused.code, refused.message)

        await self._queued(in_turn)

    async def record(self, *facts: Any) -> None:
        await self._queued(lambda: self._commit(list(facts)))

    async def delete(self) -> None:
        async def in_turn() -> None:
            await self.journal.delete(self.state.code)
            self.vanish()

        await self._queued(in_turn)

    def vanish(self) -> None:
        """Its followers are hung up on, and find out why when they come back."""
        self.is_gone = True
        self._keeper.cancel()
        self.announce()

    async def close(self) -> None:
        """Finishes what is under way, and stores the reading of a running clock."""
        self._keeper.cancel()
        running = self.next_due() is not None and self._peers.keeps(self.state.code)
        with contextlib.suppress(Refusal):
            await (self.record() if running and not self.journal.trouble else self.follow(0))

    def require_present(self) -> None:
        if self.is_gone:
            raise Refusal("not_found", f"{self.state.code} has been deleted.")

    def hear_of(self, head: int) -> None:
        """Another server has written that far."""
        if head > self.state.version:
            self._heard_of = max(self._heard_of, head)
            self._changed.set()

    async def follow(self, head: int) -> None:
        async def in_turn() -> None:
            if self.state.version < head and not await self._catch_up():
                self.vanish()

        await self._queued(in_turn)

    async def _queued(self, work: Callable[[], Awaitable[None]]) -> None:
        async with self._queue:
            self.require_present()
            if self._may_lag_the_log or self._heard_of > self.state.version:
                await self._catch_up()
            for _ in range(MOST_RACES):
                try:
                    return await work()
                except Outpaced:
                    metrics.races.inc()
                    if not await self._catch_up():
                        self.vanish()
                        self.require_present()
                except Refusal as refusal:
                    may_be_stale = self.journal.is_shared and refusal.code != "storage_failed"
                    if not (may_be_stale and await self._catch_up()):
                        raise
            raise Refusal("too_fast", "Too much is happening at this table. Try again.")

    async def _catch_up(self) -> bool:
        """Whether the log held anything new."""
        heard_of, bodies = self._heard_of, await self.journal.read(self.state.code, self.state.version)
        self._may_lag_the_log = False
        if self._heard_of == heard_of:
            self._heard_of = 0
        if not bodies:
            return False
        reading = self.now()
        try:
            apply_stored(self.state, bodies)
        except Unreadable:
            self.vanish()  # half an entry may have been applied
            raise
        # The news took a moment to come, and hundreds of such moments would slow a class's clock.
        self._awake_at_last_entry = self._clock.now() - min(LATE_NEWS_MS, max(0, reading - self.state.time))
        self.announce()
        await self.refresh_summary()
        return True

    async def _commit(self, facts: list[Any], receipt: str | None = None) -> None:
        awake, entry = self._clock.now(), Entry(self.now(), facts, receipt)
        self._may_lag_the_log = True  # a write that reports failure may still have gone through
        if not await self.journal.append(self.state, entry):
            raise Outpaced
        self.state.apply(entry)
        self._may_lag_the_log = False
        self.last_used = self._awake_at_last_entry = awake
        self.announce()
        await self.refresh_summary()

    async def refresh_summary(self) -> None:
        current = self._summary()
        if current != self._summarised:
            with contextlib.suppress(Refusal):  # only a cache, and the next entry tries again
                if await self.journal.summarise(self.state.version, *current):
                    self._summarised = current

    def recover(self) -> None:
        """After the database has failed, finds out whether the last write went through."""
        self.hear_of(self.state.version + self._may_lag_the_log)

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
        if self._heard_of > self.state.version:
            return await self.follow(0)
        keeps = self.next_due() is not None and await self._peers.offer_to_keep(self.state.code)
        due, now = self.next_due(), self.now()
        checkpoint = self.state.time + CHECKPOINT_MS
        if due is None or not keeps:
            await self._changed.wait()
        elif due <= now:
            await self._discharge()
        elif checkpoint <= now:
            await self.record()
        else:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout((min(due, checkpoint) - now) / 1000):
                    await self._changed.wait()
        return None
