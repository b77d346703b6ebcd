"""All the rooms of one server. A table is loaded when wanted and dropped when idle."""

import asyncio
import contextlib
import logging
import re
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any

from parley.classroom import setup
from parley.classroom.state import Classroom
from parley.engine.match import Match
from parley.rooms.log import Entry
from parley.rooms.refusal import Refusal
from parley.rooms.tokens import key_of, new_token
from parley.server import metrics
from parley.server.bots.offers import OfferedBot
from parley.server.bots.pool import BotPool
from parley.server.limits import MAX_TABLES
from parley.server.reviews.reviewer import Reviewer
from parley.server.rooms.broadcaster import Broadcaster
from parley.server.rooms.class_room import ClassRoom
from parley.server.rooms.clock import AwakeClock
from parley.server.rooms.journal import Journal, Unreadable
from parley.server.rooms.peers import Peers, peers_on
from parley.server.rooms.room import RoomServices
from parley.server.rooms.table_room import TableRoom
from parley.store.store import Store
from parley.tables import lobby
from parley.tables.afterwards import playing_on
from parley.tables.facts import VariantMark
from parley.tables.table import Table

log = logging.getLogger(__name__)

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # Without vowels a code spells no word, and has no I or O to misread.
CODE_LENGTH = 5
CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")

SWEEP_SECONDS = 2
IDLE_MS = 5 * 60 * 1000
CROWD = 500
"""With more rooms than this in memory, they count as idle much sooner."""
CROWDED_IDLE_MS = 5 * 1000

AnyRoom = TableRoom | ClassRoom


class RoomRegistry:
    def __init__(
        self,
        store: Store,
        max_tables: int = MAX_TABLES,
        offers: Sequence[OfferedBot] = (),
        is_for_authors: bool = False,
    ) -> None:
        self.journal = Journal(store, self._on_trouble)
        self._rooms: dict[str, AnyRoom] = {}
        self._loading: dict[str, asyncio.Task[AnyRoom | None]] = {}
        self._peers: Peers = peers_on(store, self.journal, self._rooms.get)
        self.bots, self._clock, self._broadcaster = BotPool(offers=offers), AwakeClock(), Broadcaster()
        self.reviewer = Reviewer()
        self._max_tables, self._is_for_authors = max_tables, is_for_authors
        self._stored: int | None = None
        """How many tables there are, if that has been counted since the last sweep."""
        self._unreadable: set[str] = set()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._peers.running():
            tasks = [
                asyncio.create_task(task) for task in (self._clock.keep_ticking(), self._sweep_for_ever())
            ]
            try:
                yield
            finally:
                for task in tasks:
                    task.cancel()
                self.reviewer.close()
                with contextlib.closing(self.journal), contextlib.closing(self.bots):
                    await asyncio.gather(*(room.close() for room in self._rooms.values()))

    async def check(self) -> None:
        """Raises Refusal unless moves can be stored and bots can think."""
        await self.journal.check()
        await self.bots.check()

    async def open_table(
        self, game: str, seats: int, options: dict[str, Any] | None, variant: VariantMark | None = None
    ) -> tuple[str, str]:
        """A new table's code and host token."""
        return await self._create(Table, lambda key: lobby.opening(game, seats, options, key, variant))

    async def open_table_at(self, match: Match) -> tuple[str, str]:
        return await self._create(Table, lambda key: playing_on.opening(match, key))

    async def open_class(self, rehearsal: bool, plan: setup.Plan | None) -> tuple[str, str]:
        return await self._create(Classroom, lambda key: setup.opening(rehearsal, key, plan))

    async def _create(
        self, kind: type[Table] | type[Classroom], opening: Callable[[str], Entry[Any]]
    ) -> tuple[str, str]:
        token = new_token()
        entry = opening(key_of(token))
        counted = await self.journal.count() if self._stored is None else self._stored
        self._stored = counted if self._stored is None else self._stored
        if self._stored >= self._max_tables:
            raise Refusal(
                "table_full", f"This server holds its limit of {self._max_tables:,} tables. Tell its owner."
            )
        self._stored += 1
        while True:
            state = kind("".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)))
            state.apply(entry)
            if await self.journal.create(state, entry):
                metrics.opened.inc()
                details = {"event": "opened", "code": state.code, "game": state.game_id}
                log.info("%s was opened for %s.", state.code, state.game_id, extra=details)
                return state.code, token

    async def find(self, code: str) -> AnyRoom | None:
        """As it stands now, whichever server last wrote to it."""
        if (room := self._rooms.get(code)) and self.journal.is_shared:
            await self._check_against_log([room])
        if room is None or room.is_discarded:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self._loading[code])
        if room:
            room.last_used = self._clock.now()
        return room

    async def delete(self, code: str) -> None:
        """Also deletes a room that cannot be loaded. Deleting one that is gone already does nothing."""
        try:
            if CODE.fullmatch(code) and (room := await self.find(code)):
                await room.delete()
        except Unreadable:
            await self.journal.delete(code)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise

    async def _load(self, code: str) -> AnyRoom | None:
        try:
            if (state := await self.journal.load(code)) is None:
                return None
            services = RoomServices(
                self.journal, self._clock, self._peers, self.bots, self._broadcaster, self._is_for_authors
            )
            room = TableRoom(state, services) if isinstance(state, Table) else ClassRoom(state, services)
            self._rooms[code] = room
            if self.journal.is_shared:  # Any notification that came while it was loading was lost.
                await self._check_against_log([room])
            await room.refresh_summary()
            return room
        finally:
            del self._loading[code]

    async def _check_against_log(self, rooms: list[AnyRoom]) -> None:
        versions = [room.state.version for room in rooms]
        heads = await self.journal.heads([room.state.code for room in rooms])
        behind = []
        for room, version in zip(rooms, versions, strict=True):
            # It has been deleted, or put back from a backup.
            if (head := heads.get(room.state.code, 0)) < version:
                room.discard()
            elif head > room.state.version and not room.is_discarded:
                behind.append(room.catch_up_to(head))
        for outcome in await asyncio.gather(*behind, return_exceptions=True):
            if isinstance(outcome, Exception) and not isinstance(outcome, Unreadable):
                raise outcome

    def drop_idle_rooms(self, idle_ms: int) -> None:
        for code, room in list(self._rooms.items()):
            if room.is_discarded or room.is_idle(idle_ms):
                self._rooms.pop(code).discard()
        metrics.rooms.set(len(self._rooms))

    def _on_trouble(self) -> None:
        self._clock.is_held = self.journal.trouble is not None  # While nobody can move, nobody's time runs.
        for room in self._rooms.values():
            if not self.journal.trouble:
                room.recover()
            room.tell_followers()

    async def _sweep_for_ever(self) -> None:
        is_starting = True
        while True:
            try:
                await self._sweep(is_starting)
                is_starting = False
            except Exception as error:
                if not isinstance(error, Refusal):  # The journal has logged those already.
                    log.exception("Housekeeping failed.")
            await asyncio.sleep(SWEEP_SECONDS)

    async def _sweep(self, is_starting: bool) -> None:
        """Makes up for whatever was missed: a notification, a dead server's duties, the database's return."""
        self._stored = None
        self.drop_idle_rooms(CROWDED_IDLE_MS if len(self._rooms) > CROWD else IDLE_MS)
        for room in self._rooms.values():
            for follower in room.presence.followers:
                follower.drop_if_stuck()
            if room.presence.forget_the_silent():
                room.show_presence()
        if self.journal.trouble:
            await self.journal.check()
        if is_starting or self.journal.is_shared:
            await self._share_out_duties()
        if self.journal.is_shared:
            self._peers.report(code for code, room in self._rooms.items() if room.presence.followers)
            await self._check_against_log(list(self._rooms.values()))

    async def _share_out_duties(self) -> None:
        wanted = set(await self.journal.unattended()) - self._unreadable
        wanted.update(code for code, room in self._rooms.items() if room.next_due() is not None)
        await self._peers.share_out(wanted, self._rooms)
        for code in filter(self._peers.runs, wanted):
            try:
                if room := self._rooms.get(code) or await self.find(code):
                    room.wake()
            except Unreadable:  # One damaged table must not stop the others.
                self._unreadable.add(code)
