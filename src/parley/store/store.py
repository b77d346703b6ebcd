"""Reads and appends to the logs, in any database. Every call blocks."""

import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import ClassVar, NamedTuple

import sqlalchemy as sql

from parley.engine.errors import ParleyError
from parley.store.schema import entries, tables

DISK_FULL = "The server's disk is full."
UNREACHABLE = "The server cannot reach its database."
FAILED = "The server's database has failed."


class StoreError(ParleyError):
    """Its message is for whoever runs the server. `for_players` names no path or host."""

    def __init__(self, message: str, for_players: str = FAILED) -> None:
        super().__init__(message)
        self.for_players = for_players


class NewEntry(NamedTuple):
    code: str
    number: int
    body: str


class Listed(NamedTuple):
    summary: str
    last_active: int
    """The time is in seconds since 1970."""


def _of_last_entry(column: sql.Column[int]) -> sql.ScalarSelect[int]:
    ours = sql.select(column).where(entries.c.code == tables.c.code)
    return ours.order_by(entries.c.number.desc()).limit(1).scalar_subquery()


LAST_ACTIVE = _of_last_entry(entries.c.stored_at).label("last_active")
_LISTED = sql.select(tables.c.summary, LAST_ACTIVE)
_HEAD = _of_last_entry(entries.c.number)
_HEADS = sql.select(tables.c.code, _HEAD).where(tables.c.code.in_(sql.bindparam("codes", expanding=True)))
_READ = (
    sql.select(entries.c.body)
    .where(entries.c.code == sql.bindparam("code"), entries.c.number > sql.bindparam("after"))
    .order_by(entries.c.number)
)


class Store(ABC):
    """A write to a log is one statement, so that a frozen process holds no lock that another needs."""

    is_shared: ClassVar[bool]
    """This tells whether other servers may write too. If not, calls must come from one thread at a time."""

    def __init__(self, engine: sql.Engine, resources: ExitStack) -> None:
        self.engine = engine
        self._resources = resources

    @abstractmethod
    def append(self, batch: Sequence[NewEntry]) -> list[bool]:
        """Returns once they are on disk, with False for each that did not follow its log's last entry."""

    @abstractmethod
    def _insert_table(
        self, connection: sql.Connection, code: str, summary: str, first_entry: str
    ) -> bool: ...

    @abstractmethod
    def _cause(self, error: BaseException) -> str:
        """Turns a driver's error into a sentence for players."""

    @abstractmethod
    def _after_deleting(self, connection: sql.Connection) -> None: ...

    @abstractmethod
    def _begin(self, connection: sql.Connection, writes: bool) -> None: ...

    def close(self) -> None:
        self._resources.close()

    @contextmanager
    def _connection(self) -> Iterator[sql.Connection]:
        """Yields a connection on which each statement commits itself."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except sql.exc.DBAPIError as error:
            cause = error.orig or error
            raise StoreError(f"The database failed: {cause}", self._cause(cause)) from error

    @contextmanager
    def transaction(self, writes: bool = True) -> Iterator[sql.Connection]:
        """A transaction that only reads sees one snapshot of the database, and blocks nobody."""
        with self._connection() as connection:
            self._begin(connection, writes)
            yield connection
            connection.exec_driver_sql("COMMIT")  # The pool would otherwise roll it back.

    def check(self) -> None:
        with self._connection() as connection:
            connection.execute(sql.select(tables.c.code).limit(1))

    def check_writable(self) -> None:
        """Writes an entry and deletes it again, which fails whenever storing a move would."""
        with self.transaction() as connection:
            scratch = f"-{secrets.token_hex(6)}"
            connection.execute(
                tables.insert().values(code=scratch, created_at=0, summary="", unattended=False)
            )
            connection.execute(
                entries.insert().values(code=scratch, number=1, stored_at=0, body=scratch * 100)
            )
            connection.execute(tables.delete().where(tables.c.code == scratch))

    def create(self, code: str, summary: str, first_entry: str) -> bool:
        """Returns False if the code is taken."""
        with self._connection() as connection:
            return self._insert_table(connection, code, summary, first_entry)

    def read(self, code: str, after: int = 0) -> list[str]:
        with self._connection() as connection:
            return list(connection.scalars(_READ, {"code": code, "after": after}))

    def heads(self, codes: Sequence[str]) -> dict[str, int]:
        """Returns the number of each log's last entry. A table that is gone is left out."""
        with self._connection() as connection:
            return {row[0]: row[1] for row in connection.execute(_HEADS, {"codes": codes})}

    def summarise(self, code: str, head: int, summary: str, unattended: bool) -> bool:
        """Stores a summary. Returns False, storing nothing, if the log has grown past entry `head`."""
        change = tables.update().where(tables.c.code == code, sql.literal(head) == _HEAD)
        with self._connection() as connection:
            return bool(connection.execute(change.values(summary=summary, unattended=unattended)).rowcount)

    def delete(self, codes: Sequence[str], idle_since: float | None = None) -> int:
        """Deletes tables, except those used after `idle_since`. Returns how many were deleted."""
        idle = () if idle_since is None else [idle_since > LAST_ACTIVE]
        with self._connection() as connection:
            gone = connection.execute(tables.delete().where(tables.c.code.in_(codes), *idle)).rowcount
            self._after_deleting(connection)
            return gone

    def idle(self, since: float) -> list[tuple[str, str]]:
        """Returns the code and summary of each table where nothing has happened since then."""
        with self._connection() as connection:
            query = sql.select(tables.c.code, tables.c.summary).where(since > LAST_ACTIVE)
            return [(row.code, row.summary) for row in connection.execute(query)]

    def count(self) -> int:
        with self._connection() as connection:
            return connection.execute(sql.select(sql.func.count()).select_from(tables)).scalar_one()

    def unattended(self) -> list[str]:
        with self._connection() as connection:
            return list(
                connection.scalars(sql.select(tables.c.code).where(tables.c.unattended == sql.true()))
            )

    def listing(self, codes: Sequence[str]) -> list[Listed]:
        """Lists those tables, with the most recently active first."""
        query = _LISTED.where(tables.c.code.in_(codes)).order_by(LAST_ACTIVE.desc(), tables.c.code)
        with self._connection() as connection:
            return [Listed(*row) for row in connection.execute(query)]

    def listing_after(self, code: str, limit: int) -> list[Listed]:
        """Lists the next tables in the order of their codes."""
        query = _LISTED.where(tables.c.code > code).order_by(tables.c.code).limit(limit)
        with self._connection() as connection:
            return [Listed(*row) for row in connection.execute(query)]


def now() -> int:
    return int(time.time())
