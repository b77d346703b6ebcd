"""Reads and appends to the logs. Calls block, and must come from one thread at a time."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import NamedTuple

import sqlalchemy as sql

from parley.engine.errors import ParleyError
from parley.store.schema import entries, tables


class StoreError(ParleyError):
    pass


class Listed(NamedTuple):
    summary: str
    last_active: int
    """Seconds since 1970."""


_APPEND = entries.insert()
_LAST_ACTIVE = (
    sql.select(entries.c.stored_at)
    .where(entries.c.code == tables.c.code)
    .order_by(entries.c.number.desc())
    .limit(1)
    .scalar_subquery()
    .label("last_active")
)


class Store:
    def __init__(self, engine: sql.Engine, resources: ExitStack) -> None:
        self._engine = engine
        self._resources = resources

    def close(self) -> None:
        self._resources.close()

    @contextmanager
    def _transaction(self) -> Iterator[sql.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except sql.exc.DBAPIError as error:
            raise StoreError(f"The server's database failed ({error.orig}).") from error

    def check(self) -> None:
        with self._transaction() as connection:
            connection.execute(sql.select(tables.c.code).limit(1))

    def create(self, code: str, summary: str, first_entry: str) -> bool:
        """False if the code is taken."""
        now = int(time.time())
        with self._transaction() as connection:
            if connection.scalar(sql.select(tables.c.code).where(tables.c.code == code)):
                return False
            connection.execute(
                tables.insert().values(code=code, created_at=now, summary=summary, unattended=False)
            )
            connection.execute(_APPEND, {"code": code, "number": 1, "stored_at": now, "body": first_entry})
        return True

    def append(self, code: str, number: int, body: str) -> None:
        """Returns once the entry is on disk. Fails if the log already has that number."""
        with self._transaction() as connection:
            connection.execute(
                _APPEND, {"code": code, "number": number, "stored_at": int(time.time()), "body": body}
            )

    def read(self, code: str, after: int = 0) -> list[str]:
        query = sql.select(entries.c.body).where(entries.c.code == code, entries.c.number > after)
        with self._transaction() as connection:
            return list(connection.scalars(query.order_by(entries.c.number)))

    def summarise(self, code: str, summary: str, unattended: bool) -> None:
        with self._transaction() as connection:
            connection.execute(
                tables.update().where(tables.c.code == code).values(summary=summary, unattended=unattended)
            )

    def delete(self, code: str) -> None:
        with self._transaction() as connection:
            connection.execute(tables.delete().where(tables.c.code == code))
        # The freed pages are blanked, but copies linger in the write-ahead log until it is emptied.
        with closing(self._engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def unattended(self) -> list[str]:
        with self._transaction() as connection:
            return list(connection.scalars(sql.select(tables.c.code).where(tables.c.unattended)))

    def listing(self, limit: int, offset: int = 0, codes: list[str] | None = None) -> list[Listed]:
        """The most lately active first."""
        query = sql.select(tables.c.summary, _LAST_ACTIVE).order_by(_LAST_ACTIVE.desc(), tables.c.code)
        if codes is not None:
            query = query.where(tables.c.code.in_(codes))
        with self._transaction() as connection:
            return [Listed(*row) for row in connection.execute(query.limit(limit).offset(offset))]
