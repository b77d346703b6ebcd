"""Keeps the store in one SQLite file, for one server."""

import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import filelock
import msgspec
import sqlalchemy as sql

from parley.store.revisions import bring_up_to_date, damaged, revision_of
from parley.store.schema import entries, tables
from parley.store.store import DISK_FULL, FAILED, NewEntry, Store, StoreError, now

BUSY_SECONDS = 2
MAX_BYTES_CHECKED_AT_START = 2 * 1024 * 1024
"""Larger files are checked whole only when they are backed up, so that starting never gets slower."""

_PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    "secure_delete = ON",
    "wal_autocheckpoint = 4000",  # Busy tables change the same pages again and again.
)

# One statement stores the whole batch, since each call into SQLite has to wait for the interpreter's lock.
_APPEND = """
INSERT OR IGNORE INTO entries (code, number, stored_at, body)
SELECT last.code, last.number + 1, ?, json_extract(value, '$[2]')
FROM json_each(?) CROSS JOIN entries AS last
WHERE last.code = json_extract(value, '$[0]') AND last.number = json_extract(value, '$[1]') - 1
"""


class SqliteStore(Store):
    is_shared = False

    def __init__(self, path: Path, resources: ExitStack) -> None:
        self._path = path
        self._driver = resources.enter_context(closing(_connect(path)))
        self._identity = _identity(path)
        super().__init__(_engine(self._driver), resources)

    def _require_same_file(self) -> None:
        """SQLite would go on writing to a deleted file, and every such move would be lost."""
        if _identity(self._path) != self._identity:
            raise StoreError(
                f"{self._path} has been moved, replaced or deleted. Put it back, or restart.",
                "The server's database has gone missing.",
            )

    def append(self, batch: Sequence[NewEntry]) -> list[bool]:
        self._require_same_file()
        try:
            stored = self._driver.execute(_APPEND, (now(), msgspec.json.encode(batch).decode())).rowcount
        except sqlite3.Error as error:
            raise StoreError(f"The database failed: {error}", self._cause(error)) from error
        if stored in (0, len(batch)):
            return [bool(stored)] * len(batch)
        return [self.read(code, number - 1) == [body] for code, number, body in batch]

    def _insert_table(self, connection: sql.Connection, code: str, summary: str, first_entry: str) -> bool:
        self._begin(connection, writes=True)
        table = tables.insert().values(code=code, created_at=now(), summary=summary, unattended=False)
        if not connection.execute(table.prefix_with("OR IGNORE")).rowcount:
            return False
        connection.execute(entries.insert().values(code=code, number=1, stored_at=now(), body=first_entry))
        connection.exec_driver_sql("COMMIT")
        return True

    def _begin(self, connection: sql.Connection, writes: bool) -> None:
        self._require_same_file()
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    def _cause(self, error: BaseException) -> str:
        return DISK_FULL if getattr(error, "sqlite_errorname", "") == "SQLITE_FULL" else FAILED

    def _after_deleting(self, connection: sql.Connection) -> None:
        # The freed pages are blanked, but copies linger in the write-ahead log until it is emptied.
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def check_integrity(self) -> None:
        with self._connection() as connection:
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if verdict != "ok":
            raise damaged(self._path, verdict.splitlines()[-1])


def _identity(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        found = path.stat()
        return found.st_dev, found.st_ino
    return None


def _connect(path: Path) -> sqlite3.Connection:
    # With no isolation level, sqlite3 leaves transactions to us, so a migration is all or nothing.
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _engine(driver: sqlite3.Connection) -> sql.Engine:
    return sql.create_engine(
        "sqlite://", creator=lambda: driver, poolclass=sql.StaticPool, hide_parameters=True
    )


def open_sqlite(path: Path, visiting: bool) -> SqliteStore:
    if path.is_dir():
        raise StoreError(f"{path} is a folder. Give --db a file, such as {path / 'parley.db'}.")
    if visiting and not path.exists():
        raise StoreError(f"There is no database at {path}.")
    resources = ExitStack()
    try:
        if not visiting:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            resources.enter_context(
                filelock.FileLock(f"{path}.lock", timeout=BUSY_SECONDS, thread_local=False)
            )
        store = SqliteStore(path, resources)
        _prepare(store, path, visiting)
    except (OSError, sqlite3.Error, sql.exc.DBAPIError, StoreError) as error:
        resources.close()
        raise _friendly_error(error, path) from None
    return store


def _prepare(store: SqliteStore, path: Path, visiting: bool) -> None:
    if visiting or path.stat().st_size <= MAX_BYTES_CHECKED_AT_START:
        store.check_integrity()
    with store.transaction(writes=not visiting) as connection:
        if not visiting:
            bring_up_to_date(connection, path)
            # This empty write finds a read-only file now, and not in the middle of a game.
            connection.exec_driver_sql("DELETE FROM tables WHERE 0")
        elif revision_of(connection, path) is None:
            raise StoreError(f"{path} is empty.")
    if not visiting:
        with store.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _friendly_error(error: Exception, path: Path) -> Exception:
    if isinstance(error, filelock.Timeout):
        return StoreError(f"Another Parley is using {path}. Stop it, or choose another file with --db.")
    cause = getattr(error, "orig", None) or getattr(error.__cause__, "orig", error)
    if isinstance(cause, OSError | sqlite3.OperationalError):
        reason = cause.strerror if isinstance(cause, OSError) else cause
        return StoreError(f"Cannot write {path} ({reason}). Choose another place with --db.")
    return damaged(path, str(cause)) if isinstance(cause, sqlite3.Error) else error
