"""All the rooms of one server. A table is loaded when wanted and dropped when idle."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Callable
from typing import Any

from parley.classes import setup
from parley.classes.classroom import Classroom
from parley.engine.validation import quoted
from parley.server.awake import AwakeClock
from parley.server.bot_pool import BotPool
from parley.server.class_room import ClassRoom
from parley.server.journal import Journal
from parley.server.table_room import TableRoom
from parley.store.store import Store
from parley.tables import lobby
from parley.tables.facts import Entry
from parley.tables.refusal import Refusal
from parley.tables.table import Table
from parley.tables.tokens import key_of, new_token

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words, and no I or O to misread
CODE_LENGTH = 5
IDLE_MS = 5 * 60 * 1000


class Hall:
    def __init__(self, store: Store) -> None:
        self.journal = Journal(store)
        self._bots = BotPool()
        self._clock = AwakeClock()
        self._rooms: dict[str, TableRoom | ClassRoom] = {}
        self._loading = asyncio.Lock()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [asyncio.create_task(chore) for chore in (self._clock.keep_ticking(), self._keep_house())]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            for room in self._rooms.values():
                room.close()
            await self._bots.close()
            self.journal.close()

    async def open_table(self, game: str, seats: int, options: dict[str, Any] | None) -> tuple[str, str]:
        """A new table's code and host token."""
        return await self._create(Table, lambda key: lobby.opening(game, seats, options, key))

    async def open_class(self, rehearsal: bool) -> tuple[str, str]:
        return await self._create(Classroom, lambda key: setup.opening(rehearsal, key))

    async def _create(
        self, kind: type[Table] | type[Classroom], opening: Callable[[str], Entry[Any]]
    ) -> tuple[str, str]:
        token = new_token()
        entry = opening(key_of(token))
        while True:
            state = kind("".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)))
            state.apply(entry)
            if await self.journal.create(state, entry):
                return state.code, token

    async def room(self, typed_code: str) -> TableRoom | ClassRoom:
        code = typed_code.strip().upper()
        room = self._rooms.get(code)
        if room is None and len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS):
            room = await self._load(code)
        if room is None:
            raise Refusal(
                "not_found", f"No table has the code {quoted(code)}. Check it against the host's screen."
            )
        room.last_used = self._clock.now()
        return room

    async def table(self, code: str) -> TableRoom:
        if not isinstance(room := await self.room(code), TableRoom):
            raise Refusal(
                "not_found", f"{room.state.code} is a class, not a table. Enter it on the home page."
            )
        return room

    async def classroom(self, code: str) -> ClassRoom:
        if not isinstance(room := await self.room(code), ClassRoom):
            raise Refusal(
                "not_found", f"{room.state.code} is a table, not a class. Enter it on the home page."
            )
        return room

    async def delete(self, room: TableRoom | ClassRoom) -> None:
        await room.delete()
        self._rooms.pop(room.state.code, None)

    async def _load(self, code: str) -> TableRoom | ClassRoom | None:
        async with self._loading:
            if code not in self._rooms and (state := await self.journal.load(code)):
                self._rooms[code] = room = (
                    TableRoom(state, self.journal, self._clock, self._bots)
                    if isinstance(state, Table)
                    else ClassRoom(state, self.journal, self._clock)
                )
                await room.refresh_summary()
            return self._rooms.get(code)

    def drop_idle_rooms(self, idle_ms: int = IDLE_MS) -> None:
        for code, room in list(self._rooms.items()):
            if (
                not room.followers
                and room.next_due() is None
                and self._clock.now() - room.last_used >= idle_ms
            ):
                self._rooms.pop(code).close()

    async def _keep_house(self) -> None:
        for code in await self.journal.unattended():
            with contextlib.suppress(Refusal):  # one damaged table must not stop the others
                await self.room(code)
        while True:
            await asyncio.sleep(60)
            self.drop_idle_rooms()
