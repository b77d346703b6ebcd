"""Keeps the store in PostgreSQL, which any number of servers may share."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

import psycopg
import sqlalchemy as sql
from psycopg.conninfo import conninfo_to_dict

from parley.store.revisions import bring_up_to_date, revision_of
from parley.store.store import DISK_FULL, FAILED, UNREACHABLE, NewEntry, Store, StoreError, now

LOG_CHANNEL = "parley_log"
"""Its messages are a code and the number of that log's new last entry."""
LOCK_SPACE = 0x5041524C
"""This is the first half of each advisory lock's key. The second is a table's code, or 0 for the schema."""
OLDEST_SERVER = 14
CONNECTIONS = 3

_TIMEOUTS = {"connect_timeout": 3, "tcp_user_timeout": 8000, "keepalives_idle": 5, "keepalives_interval": 1}
_SESSION_SETTINGS = """
SELECT set_config('lock_timeout', '5s', false),
       set_config('idle_in_transaction_session_timeout', '60s', false),
       set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false)
"""

# The primary key settles a race between servers. Rows go in by code, so that two batches cannot deadlock.
_APPEND = f"""
WITH stored AS (
    INSERT INTO entries (code, number, stored_at, body)
    SELECT new.code, new.number, %s, new.body
    FROM unnest(%s::text[], %s::int[], %s::text[]) AS new (code, number, body)
    JOIN tables ON tables.code = new.code
    WHERE EXISTS (SELECT FROM entries AS last WHERE last.code = new.code AND last.number = new.number - 1)
    ORDER BY new.code
    FOR KEY SHARE OF tables
    ON CONFLICT DO NOTHING
    RETURNING code, number
)
SELECT code, pg_notify('{LOG_CHANNEL}', code || ' ' || number) FROM stored
"""
_CREATE = """
WITH created AS (
    INSERT INTO tables (code, created_at, summary, unattended) VALUES (%(code)s, %(now)s, %(summary)s, false)
    ON CONFLICT DO NOTHING RETURNING code
)
INSERT INTO entries (code, number, stored_at, body) SELECT code, 1, %(now)s, %(body)s FROM created
"""


def connect(url: str) -> psycopg.Connection[Any]:
    settings: dict[str, Any] = {"application_name": "parley", **_TIMEOUTS, **conninfo_to_dict(url)}
    settings["client_encoding"] = "utf8"
    connection = psycopg.connect(autocommit=True, **settings)
    connection.execute(_SESSION_SETTINGS)
    return connection


def cause_of(error: BaseException) -> str:
    if isinstance(error, psycopg.errors.DiskFull):
        return DISK_FULL
    return UNREACHABLE if isinstance(error, psycopg.OperationalError) else FAILED


class PostgresStore(Store):
    is_shared = True

    def __init__(self, url: str) -> None:
        self.url = url
        engine = sql.create_engine(
            "postgresql+psycopg://",
            creator=lambda: connect(url),
            pool_size=CONNECTIONS,
            max_overflow=1,
            hide_parameters=True,
            use_native_hstore=False,
        )
        resources = ExitStack()
        resources.callback(engine.dispose)
        super().__init__(engine, resources)

    def append(self, batch: Sequence[NewEntry]) -> list[bool]:
        with self._connection() as connection:
            columns = map(list, zip(*batch, strict=True))
            stored = set(connection.exec_driver_sql(_APPEND, (now(), *columns)).scalars())
        return [entry.code in stored for entry in batch]

    def _insert_table(self, connection: sql.Connection, code: str, summary: str, first_entry: str) -> bool:
        values = {"code": code, "now": now(), "summary": summary, "body": first_entry}
        return bool(connection.exec_driver_sql(_CREATE, values).rowcount)

    def _begin(self, connection: sql.Connection, writes: bool) -> None:
        connection.exec_driver_sql("BEGIN" if writes else "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY")

    def _cause(self, error: BaseException) -> str:
        return cause_of(error)

    def _after_deleting(self, connection: sql.Connection) -> None:
        """Does nothing, since other servers notice a deletion when they next poll."""


def name_of(url: str) -> str:
    """Describes the database without giving its password."""
    try:
        parts = conninfo_to_dict(url)
    except psycopg.Error:  # The driver's message may quote the password.
        raise StoreError("--db allows a PostgreSQL address like postgresql://USER@HOST/DATABASE.") from None
    return f"the PostgreSQL database {parts.get('dbname', '')} on {parts.get('host', 'this machine')}"


def open_postgres(url: str, visiting: bool) -> PostgresStore:
    name, store = name_of(url), PostgresStore(url)
    subject = name[0].upper() + name[1:]
    try:
        with store.transaction(writes=not visiting) as connection:
            _require_suitable(connection, subject)
            if not visiting:
                # Servers may start together, and only one at a time may upgrade the schema.
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({LOCK_SPACE}, 0)")
                bring_up_to_date(connection, subject)
            elif revision_of(connection, subject) is None:
                raise StoreError(f"{subject} is empty.")
    except StoreError as error:
        store.close()
        if cause := getattr(error.__cause__, "orig", None):
            raise StoreError(f"Cannot use {name}: {str(cause).splitlines()[0]}") from None
        raise
    return store


def _require_suitable(connection: sql.Connection, subject: str) -> None:
    query = "SELECT current_setting('server_version_num')::int / 10000, current_setting('server_encoding')"
    major, encoding = connection.exec_driver_sql(query).one()
    if major < OLDEST_SERVER:
        raise StoreError(f"Parley needs PostgreSQL {OLDEST_SERVER} or newer, and this is {major}.")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StoreError(f"{subject} is in {encoding}, which cannot hold every name. Create one in UTF8.")
