"""A table or a class while it is in memory. It carries out commands, and tells its followers of changes."""

import contextlib
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from parley.rooms.commands import BaseCommand
from parley.rooms.decisions import facts_of
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor, RoomState
from parley.server.bots.pool import BotPool
from parley.server.limits import MAX_ENTRIES
from parley.server.rooms.broadcaster import Broadcaster
from parley.server.rooms.clock import AwakeClock, RoomClock
from parley.server.rooms.journal import Journal
from parley.server.rooms.peers import Peers
from parley.server.rooms.presence import Presence, Report
from parley.server.rooms.queue import WorkQueue
from parley.server.rooms.replica import Replica
from parley.server.rooms.scheduler import Scheduler
from parley.server.rooms.summaries import Summary

StateT = TypeVar("StateT", bound=RoomState[Any])


@dataclass(frozen=True)
class RoomServices:
    """What all the rooms of one server share."""

    journal: Journal
    clock: AwakeClock
    peers: Peers
    bots: BotPool
    broadcaster: Broadcaster
    is_for_authors: bool = False
    """With `--reload`, errors are shown in full, and a stopped game is tried again or replaced on loading."""


class Room(ABC, Generic[StateT]):
    def __init__(self, state: StateT, services: RoomServices) -> None:
        self.state = state
        self.presence = Presence()
        self.journal, self.broadcaster = services.journal, services.broadcaster
        self._awake, self._peers, self._bots = services.clock, services.peers, services.bots
        self.last_used = self._awake.now()
        self._stored_summary: tuple[Summary, bool] | None = None
        self._clock = RoomClock(state, self._awake)
        self._replica = Replica(state, self.journal, self._clock, self)
        self._queue = WorkQueue(self._replica)
        self._scheduler = Scheduler(self, self._replica, self._peers)

    @abstractmethod
    def _decide(self, actor: Actor, command: Any) -> Iterable[Any]: ...

    @abstractmethod
    def _summary(self) -> tuple[Summary, bool]:
        """Returns what lists show of the room, and whether it must run with nobody there."""

    @abstractmethod
    def next_due(self) -> int | None:
        """Returns the room's time at which it next acts unasked."""

    @abstractmethod
    async def act_when_due(self) -> None: ...

    def now(self) -> int:
        return self._clock.now()

    @property
    def is_discarded(self) -> bool:
        return self._replica.is_discarded

    def is_idle(self, milliseconds: int) -> bool:
        is_busy = self.presence.followers or self._queue.is_busy or self._has_work_scheduled()
        return not is_busy and self._awake.now() - self.last_used >= milliseconds

    def _has_work_scheduled(self) -> bool:
        return self.next_due() is not None and self._peers.runs(self.state.code)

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
            actor = identify()  # This is done in the queue, so that a token revoked a moment ago is refused.
            receipt = actor.receipt(command_id)
            if receipt not in self.state.receipts:
                if self.state.version >= MAX_ENTRIES:
                    raise Refusal("too_large", "This table's log is full. Open a new table.")
                with meter():
                    facts = facts_of(actor, command, lambda: self._decide(actor, command))
                await self._replica.append(facts, receipt)
            if refused := self.state.receipts[receipt]:
                raise Refusal(refused.code, refused.message)

        await self._queue.run(in_turn)

    async def record(self, *facts: Any) -> None:
        """Stores facts that no command led to. With none, it stores only the clock's reading."""
        await self._queue.run(lambda: self._replica.append(list(facts)))

    async def delete(self) -> None:
        async def in_turn() -> None:
            await self.journal.delete(self.state.code)
            self.discard()

        await self._queue.run(in_turn)

    def discard(self) -> None:
        """Gives up this copy of the room. Its followers are hung up on, and learn why when they come back."""
        self._replica.is_discarded = True
        self._scheduler.stop()
        self.tell_followers()

    async def close(self) -> None:
        """Finishes what is under way, and stores the reading of a running clock."""
        self._scheduler.stop()
        stores_clock = self._has_work_scheduled() and not self.journal.trouble
        with contextlib.suppress(Refusal):
            await (self.record() if stores_clock else self.catch_up_to(0))

    def note_version(self, version: int) -> None:
        """Notes that another server has written that far."""
        if version > self.state.version:
            self._replica.note_version(version)
            self._scheduler.wake()

    def recover(self) -> None:
        """After the database has failed, finds out whether the last write went through."""
        self.note_version(self.state.version + self._replica.has_unsure_write)

    async def catch_up_to(self, version: int) -> None:
        async def in_turn() -> None:
            if self.state.version < version:
                await self._replica.catch_up_or_discard()

        await self._queue.run(in_turn)

    async def after_change(self) -> None:
        self.last_used = self._awake.now()
        self.tell_followers()
        await self.refresh_summary()

    async def refresh_summary(self) -> None:
        current = self._summary()
        if current != self._stored_summary:
            with contextlib.suppress(Refusal):  # It is only a cache, and the next entry tries again.
                if await self.journal.summarise(self.state.version, *current):
                    self._stored_summary = current

    def wake(self) -> None:
        if self.next_due() is not None:
            self._scheduler.wake()

    def tell_followers(self) -> None:
        self.wake()
        for follower in self.presence.followers:
            follower.mark_outdated()

    def online_keys(self) -> set[str]:
        elsewhere = (
            self.state.people.get(each) for report in self.presence.reports for each in report.people
        )
        return self.presence.local_keys().union(person.key for person in elsewhere if person)

    def report(self) -> Report:
        here = self.state.people_behind(self.presence.local_keys())
        return Report(bool(self.presence.followers), tuple(person.id for person in here))

    def show_presence(self) -> None:
        self.presence.version += 1
        self.tell_followers()

    def followers_changed(self) -> None:
        self.last_used = self._awake.now()
        self._peers.report([self.state.code])
        self.show_presence()
