"""Keeps one server's copy of a room in step with the room's log in the database.

Several servers may each hold a copy. Each decides on its own copy and tries to append the next entry. The
database gives that entry's number to one of them, and the others catch up and decide again.
"""

from typing import Any, Protocol

from parley.rooms.log import Entry
from parley.rooms.refusal import Refusal
from parley.rooms.state import RoomState
from parley.server.rooms.clock import RoomClock
from parley.server.rooms.journal import Journal, Unreadable, apply_stored


class LostRace(Exception):
    """Another server wrote the next entry first, or the room has been deleted."""


class Owner(Protocol):
    async def after_change(self) -> None: ...
    def discard(self) -> None: ...


class Replica:
    def __init__(self, state: RoomState[Any], journal: Journal, clock: RoomClock, owner: Owner) -> None:
        self.is_shared = journal.is_shared
        self.is_discarded = False
        self.has_unsure_write = False
        """A write that reports a failure may still have gone through."""
        self._state, self._journal, self._clock, self._owner = state, journal, clock, owner
        self._announced_version = 0

    def require_present(self) -> None:
        if self.is_discarded:
            raise Refusal("not_found", f"{self._state.code} has been deleted.")

    @property
    def is_behind(self) -> bool:
        return self._announced_version > self._state.version

    def note_version(self, version: int) -> None:
        """Notes that the log is said to have reached this version."""
        self._announced_version = max(self._announced_version, version)

    async def append(self, facts: list[Any], receipt: str | None = None) -> None:
        """Stores the facts as the log's next entry, and only then applies them. Raises LostRace."""
        with self._clock.writing_entry() as time:
            entry, self.has_unsure_write = Entry(time, facts, receipt), True
            if not await self._journal.append(self._state, entry):
                raise LostRace
            self._state.apply(entry)
            self.has_unsure_write = False
        await self._owner.after_change()

    async def catch_up(self) -> bool:
        """Applies whatever is new in the log, and returns whether there was anything."""
        announced = self._announced_version
        bodies = await self._journal.read(self._state.code, self._state.version)
        self.has_unsure_write = False
        if self._announced_version == announced:
            self._announced_version = 0
        if not bodies:
            return False
        try:
            with self._clock.following_entries():
                apply_stored(self._state, bodies)
        except Unreadable:
            self._owner.discard()  # Half an entry may have been applied.
            raise
        await self._owner.after_change()
        return True

    async def catch_up_or_discard(self) -> None:
        """For when the log must have moved on. If it holds nothing new, the room has been deleted."""
        if not await self.catch_up():
            self._owner.discard()
