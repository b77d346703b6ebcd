"""The store as the event loop sees it: typed entries, written in batches by another thread."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

import msgspec
from msgspec import Struct

from parley.classroom.facts import ClassOpened
from parley.classroom.state import Classroom
from parley.engine.errors import ParleyError
from parley.engine.registry import find_game
from parley.rooms.log import Entry
from parley.rooms.refusal import Refusal
from parley.rooms.state import RoomState
from parley.server import metrics
from parley.server.rooms.summaries import ListedTable, Summary, summary_of
from parley.store.store import UNREACHABLE, Listed, NewEntry, Store, StoreError
from parley.tables.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PATIENCE_SECONDS = 8
LOADING_SECONDS = 0.002
"""A long log is applied for this long at a time, so that it does not hold up the other tables."""
LARGEST_BATCH = 64
"""With this limit, the disk works on one batch while the event loop answers the one before."""


class Unreadable(Refusal):
    """One table's log is at fault, and not the database."""


class _FactType(Struct):
    type: str


class _Opening(Struct):
    """As much of a log's first entry as says what kind of room it is."""

    facts: list[_FactType]


def _opens_a_class(first_entry: str) -> bool:
    try:
        facts = msgspec.json.decode(first_entry, type=_Opening).facts
    except msgspec.MsgspecError:
        return False  # Reading it in full then reports the damage.
    return any(fact.type == ClassOpened.__struct_config__.tag for fact in facts)


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _listed(rows: list[Listed]) -> list[ListedTable]:
    return [ListedTable(msgspec.json.decode(row.summary, type=Summary), row.last_active) for row in rows]


class Journal:
    def __init__(self, store: Store, on_trouble: Callable[[], None]) -> None:
        self.is_shared = store.is_shared
        self.trouble: str | None = None
        """Why nothing can be stored just now, in words for players."""
        self._store, self._on_trouble = store, on_trouble
        self._without_game: set[str] = set()
        self._writer = ThreadPoolExecutor(1, "store")
        self._readers = ThreadPoolExecutor(2, "store") if store.is_shared else self._writer
        self._waiting: list[tuple[NewEntry, asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None

    def close(self) -> None:
        for threads in (self._writer, self._readers):
            threads.shutdown(cancel_futures=True)

    async def call(self, threads: Executor, method: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, method, *arguments)
        except TimeoutError:
            failure = StoreError("The database does not answer.", UNREACHABLE)
        except StoreError as error:
            failure = error
        if failure.for_players != self.trouble:
            log.error("%s", failure, extra={"event": "storage_failed"})
            self._set_trouble(failure.for_players)
        raise Refusal("storage_failed", f"{failure.for_players} Nothing was lost. Try again.")

    async def _write(self, method: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        answer = await self.call(self._writer, method, *arguments)
        if self.trouble:
            log.warning("The database works again.", extra={"event": "storage_recovered"})
            self._set_trouble(None)
        return answer

    async def fetch(self, query: Callable[[Store, *Arguments], T], *arguments: *Arguments) -> T:
        """Calls a function that only reads the store, such as `store.variants.get_variant`."""
        return await self.call(self._readers, query, self._store, *arguments)

    async def change(self, write: Callable[[Store, *Arguments], T], *arguments: *Arguments) -> T:
        """Calls a function that writes to the store. Moves wait for it, so it must be quick."""
        return await self.call(self._writer, write, self._store, *arguments)

    def _set_trouble(self, trouble: str | None) -> None:
        self.trouble = trouble
        metrics.trouble.set(trouble is not None)
        self._on_trouble()

    async def check(self) -> None:
        await (
            self._write(self._store.check_writable)
            if self.trouble
            else self.call(self._readers, self._store.check)
        )

    async def create(self, table: Table | Classroom, opening: Entry[Any]) -> bool:
        return await self._write(self._store.create, table.code, _text(summary_of(table)), _text(opening))

    def append(self, table: RoomState[Any], entry: Entry[Any]) -> asyncio.Future[bool]:
        """Gives True once it is on disk, or False if the log has moved on. Waiting entries share a sync."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((NewEntry(table.code, table.version + 1, _text(entry)), stored))
        self._writing = self._writing or asyncio.create_task(self._write_waiting())
        return stored

    def is_writing(self) -> bool:
        return self._writing is not None

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            try:
                with metrics.commit_seconds.time():
                    verdicts = await self._write(self._store.append, [entry for entry, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)
                continue
            metrics.entries.inc(sum(verdicts))
            for (_, stored), verdict in zip(batch, verdicts, strict=True):
                if not stored.done():
                    stored.set_result(verdict)
        self._writing = None

    async def summarise(self, head: int, summary: Summary, unattended: bool) -> bool:
        return await self.call(
            self._writer, self._store.summarise, summary.code, head, _text(summary), unattended
        )

    async def heads(self, codes: Sequence[str]) -> dict[str, int]:
        return await self.call(self._readers, self._store.heads, codes)

    async def count(self) -> int:
        return await self.call(self._readers, self._store.count)

    async def unattended(self) -> list[str]:
        return await self.call(self._readers, self._store.unattended)

    async def listing(self, codes: Sequence[str]) -> list[ListedTable]:
        return _listed(await self.call(self._readers, self._store.listing, codes))

    async def listing_after(self, code: str, limit: int) -> list[ListedTable]:
        return _listed(await self.call(self._readers, self._store.listing_after, code, limit))

    async def delete(self, code: str) -> None:
        await self._write(self._store.delete, [code])

    async def read(self, code: str, after: int) -> list[str]:
        return await self.call(self._readers, self._store.read, code, after)

    async def load(self, code: str) -> Table | Classroom | None:
        if not (bodies := await self.read(code, 0)):
            return None
        state = Classroom(code) if _opens_a_class(bodies[0]) else Table(code)
        rested = time.perf_counter()
        for body in bodies:
            apply_stored(state, [body])
            if time.perf_counter() - rested > LOADING_SECONDS:
                await asyncio.sleep(0.001)  # This is long enough for the store's thread to have its turn.
                rested = time.perf_counter()
        try:
            find_game(state.game_id)
        except ParleyError as error:
            if code not in self._without_game:  # An open page asks again every few seconds.
                self._without_game.add(code)
                log.error("Table %s cannot be opened. %s", code, error)
            raise Unreadable(
                "rules_failed",
                f"{error.for_screen().rstrip('.')}. Table {code} is kept until {state.game_id} works again.",
            ) from None
        return state


def apply_stored(state: RoomState[Any], bodies: list[str]) -> None:
    for number, body in enumerate(bodies, state.version + 1):
        try:
            state.apply(msgspec.json.decode(body, type=state.entry_type))
        except Exception as error:
            log.error("Entry %d of table %s cannot be read: %r", number, state.code, error)
            raise Unreadable(
                "storage_failed",
                f"Table {state.code} is damaged, or needs a newer Parley. It was left as it is.",
            ) from None
