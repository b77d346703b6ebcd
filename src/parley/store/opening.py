"""Opens a database file: checks it, claims it and brings it up to date."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import filelock
import sqlalchemy as sql

from parley.engine.errors import ParleyError
from parley.engine.wording import listing
from parley.store import schema
from parley.store.store import Store, StoreError

BUSY_SECONDS = 2


def database_path(location: str) -> Path:
    """The file that a `--db` value names."""
    if "://" in location and not location.startswith("sqlite:///"):
        raise ParleyError("--db allows the path of a SQLite file. This version has no other database.")
    return Path(location.removeprefix("sqlite:///")).expanduser().absolute()


def open_store(path: Path) -> Store:
    with ExitStack() as cleanup:
        try:
            if path.is_dir():
                raise StoreError(f"{path} is a folder. Give --db a file, such as {path / 'parley.db'}.")
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            cleanup.enter_context(filelock.FileLock(f"{path}.lock", timeout=BUSY_SECONDS, thread_local=False))
            _require_sound(path)
            engine = _engine(path)
            cleanup.callback(engine.dispose)
            with engine.begin() as connection:
                _migrate(connection, path)
            _start_writing(engine)
        except filelock.Timeout:
            raise StoreError(
                f"Another Parley is using {path}. Stop it, or choose another file with --db."
            ) from None
        except (OSError, sqlite3.OperationalError, sql.exc.OperationalError) as error:
            reason = error.strerror if isinstance(error, OSError) else getattr(error, "orig", error)
            raise StoreError(f"Cannot write {path} ({reason}). Choose another place with --db.") from None
        return Store(engine, cleanup.pop_all())


def _require_sound(path: Path) -> None:
    if not path.exists():
        return
    try:
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise _damaged(path, verdict.splitlines()[-1])


def _damaged(path: Path, detail: str) -> StoreError:
    return StoreError(
        f"{path} is damaged or is not a database ({detail}). It was left as it is. "
        "Restore a backup, or move it away to start afresh."
    )


def _engine(path: Path) -> sql.Engine:
    def connect() -> sqlite3.Connection:
        # With no isolation level, sqlite3 leaves transactions to us, so a migration is all or nothing.
        connection = sqlite3.connect(
            path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    engine = sql.create_engine("sqlite://", creator=connect, poolclass=sql.StaticPool, hide_parameters=True)
    sql.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def _migrate(connection: sql.Connection, path: Path) -> None:
    present = set(sql.inspect(connection).get_table_names())
    if not present:
        schema.metadata.create_all(connection)
        connection.execute(schema.version.insert().values(version_num=schema.REVISION))
        return
    revision = connection.scalar(schema.version.select()) if schema.version.name in present else None
    if revision is None:
        raise StoreError(f"{path} belongs to another program. Choose another file with --db.")
    if revision > schema.REVISION:
        raise StoreError(f"{path} was written by a newer Parley. Upgrade Parley to open it.")
    if revision < schema.REVISION:
        from parley.store.migrations import upgrade

        upgrade(connection)
    elif missing := schema.metadata.tables.keys() - present:
        raise _damaged(path, f"it lacks {listing(sorted(missing))}")


def _start_writing(engine: sql.Engine) -> None:
    with closing(engine.raw_connection()) as raw:
        for statement in (
            "PRAGMA journal_mode = WAL",
            "BEGIN IMMEDIATE",
            "DELETE FROM tables WHERE 0",
            "COMMIT",
        ):
            raw.cursor().execute(statement)  # the empty write finds a read-only file now, not mid-game
