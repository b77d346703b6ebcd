"""The store as the event loop sees it: typed entries, and one thread that does the waiting."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal, TypeVar, TypeVarTuple

import msgspec
from msgspec import Struct

from parley.classes.classroom import Classroom, Phase
from parley.store.store import Store, StoreError
from parley.tables.facts import Entry
from parley.tables.gathering import Gathering
from parley.tables.refusal import Refusal
from parley.tables.table import Status, Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


Kind = Literal["table", "class", "rehearsal"]


class Summary(Struct, frozen=True):
    code: str
    game: str
    status: Status
    names: list[str]
    records: list[str]
    kind: Kind = "table"


class ListedTable(Struct, frozen=True):
    table: Summary
    last_active: int


_CLASS_STATUS: dict[Phase, Status] = {
    "setup": "lobby",
    "deciding": "playing",
    "revealed": "playing",
    "debrief": "over",
}


def summary_of(state: Table | Classroom) -> Summary:
    if isinstance(state, Classroom):
        kind: Kind = "rehearsal" if state.rehearsal else "class"
        return Summary(state.code, state.game_id, _CLASS_STATUS[state.phase], [], [], kind)
    names = [person.name for person in state.people.values() if person.seat is not None]
    return Summary(state.code, state.game_id, state.status, names, [each.game for each in state.finished])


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

    async def create(self, table: Table | Classroom, opening: Entry[Any]) -> bool:
        return await self._call(self._store.create, table.code, _text(summary_of(table)), _text(opening))

    async def append(self, table: Gathering[Any], entry: Entry[Any]) -> None:
        await self._call(self._store.append, table.code, table.version + 1, _text(entry))

    async def summarise(self, summary: Summary, unattended: bool) -> None:
        await self._call(self._store.summarise, summary.code, _text(summary), unattended)

    async def unattended(self) -> list[str]:
        return await self._call(self._store.unattended)

    async def listing(self, limit: int, offset: int = 0, codes: list[str] | None = None) -> list[ListedTable]:
        rows = await self._call(self._store.listing, limit, offset, codes)
        return [ListedTable(msgspec.json.decode(row.summary, type=Summary), row.last_active) for row in rows]

    async def delete(self, code: str) -> None:
        await self._call(self._store.delete, code)

    async def load(self, code: str) -> Table | Classroom | None:
        bodies = await self._call(self._store.read, code, 0)
        if not bodies:
            return None
        state = Classroom(code) if '"facts":[{"type":"class_opened"' in bodies[0][:50] else Table(code)
        _apply_stored(state, bodies)
        return state

    async def catch_up(self, state: Gathering[Any]) -> None:
        """Applies whatever the log holds beyond the state's version."""
        _apply_stored(state, await self._call(self._store.read, state.code, state.version))


def _apply_stored(state: Gathering[Any], bodies: list[str]) -> None:
    for number, body in enumerate(bodies, state.version + 1):
        try:
            state.apply(msgspec.json.decode(body, type=state.entry_type))
        except Exception as error:
            log.error("Entry %d of table %s cannot be read: %r", number, state.code, error)
            raise Refusal(
                "storage_failed",
                f"Table {state.code} is damaged, or needs a newer Parley or a missing game. "
                "It was left as it is.",
            ) from None
