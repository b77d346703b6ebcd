"""The store as the event loop sees it: typed entries, and one thread that does the waiting."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

import msgspec
from msgspec import Struct

from parley.store.store import Store, StoreError
from parley.tables.facts import Entry
from parley.tables.refusal import Refusal
from parley.tables.table import Status, Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Summary(Struct, frozen=True):
    code: str
    game: str
    status: Status
    names: list[str]
    records: list[str]


class ListedTable(Struct, frozen=True):
    table: Summary
    last_active: int


def summary_of(table: Table) -> Summary:
    names = [person.name for person in table.people.values() if person.seat is not None]
    return Summary(table.code, table.game_id, table.status, names, [each.game for each in table.finished])


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Journal:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "store")

    def close(self) -> None:
        self._thread.shutdown()

    async def _call(self, method: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, method, *arguments)
        except StoreError as error:
            log.error("%s", error)
            raise Refusal("storage_failed", f"{error} Nothing was lost. Try again.") from None

    async def check(self) -> None:
        await self._call(self._store.check)

    async def create(self, table: Table, opening: Entry) -> bool:
        return await self._call(self._store.create, table.code, _text(summary_of(table)), _text(opening))

    async def append(self, table: Table, entry: Entry) -> None:
        await self._call(self._store.append, table.code, table.version + 1, _text(entry))

    async def summarise(self, summary: Summary, unattended: bool) -> None:
        await self._call(self._store.summarise, summary.code, _text(summary), unattended)

    async def unattended(self) -> list[str]:
        return await self._call(self._store.unattended)

    async def listing(self, limit: int, offset: int = 0, codes: list[str] | None = None) -> list[ListedTable]:
        rows = await self._call(self._store.listing, limit, offset, codes)
        return [ListedTable(msgspec.json.decode(row.summary, type=Summary), row.last_active) for row in rows]

    async def catch_up(self, table: Table) -> None:
        """Applies whatever the log holds beyond the table's version."""
        for body in await self._call(self._store.read, table.code, table.version):
            number = table.version + 1
            try:
                table.apply(msgspec.json.decode(body, type=Entry))
            except Exception as error:
                log.error("Entry %d of table %s cannot be read: %r", number, table.code, error)
                raise Refusal(
                    "storage_failed",
                    f"Table {table.code} is damaged, or needs a newer Parley or a missing game. "
                    "It was left as it is.",
                ) from None
