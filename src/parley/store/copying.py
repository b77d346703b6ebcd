"""Backs up, restores and migrates. Each of these copies a database into an empty one."""

import secrets
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import sqlalchemy as sql

from parley.store import schema
from parley.store.opening import Database, name_of, open_store
from parley.store.store import Store, StoreError

ROWS_AT_ONCE = 2000
LARGE_ROWS_AT_ONCE = 20
"""The workshop's rows hold whole decks and reports."""


def _copy_database(source: Database, target: Database) -> int:
    """Copies one snapshot of the source, wholly or not at all. Returns the number of tables and classes."""
    with closing(open_store(source, visiting=True)) as origin, closing(open_store(target)) as destination:
        return _copy_rows(origin, destination, name_of(target))


def migrate(source: Database, target: Database) -> int:
    open_store(source, visiting=True).close()  # This refuses a mistyped name, and does not create it.
    # This is refused while a server has the file, because that server's next moves would stay behind.
    with closing(open_store(source)):
        return _copy_database(source, target)


def restore(file: Path, target: Database) -> int:
    """Works on a scratch copy, so that an older backup can be upgraded without being changed."""
    if not file.is_file():
        raise StoreError(f"There is no backup at {file}.")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder) / "backup.db"
        try:
            _duplicate(file, scratch)
            return migrate(scratch, target)
        except StoreError as error:
            raise StoreError(str(error).replace(str(scratch), str(file))) from None


def _duplicate(file: Path, scratch: Path) -> None:
    """Older backups are in WAL mode, in which SQLite writes beside a file even to read it."""
    if Path(f"{file}-wal").exists():  # It was a server's database, and its latest moves are in there.
        open_store(file, visiting=True).close()
        with closing(sqlite3.connect(file)) as original, closing(sqlite3.connect(scratch)) as duplicate:
            original.backup(duplicate)
        return
    try:
        shutil.copyfile(file, scratch)
    except OSError as error:
        raise StoreError(f"Cannot copy {file} to {scratch.parent} ({error.strerror}).") from None


def back_up(source: Database, file: Path) -> int:
    """Writes a SQLite file from either kind of source. Only a complete backup replaces an older one."""
    if file.exists():
        if isinstance(source, Path) and source.exists() and file.samefile(source):
            raise StoreError(f"{file} is the database itself. Name another file.")
        if Path(f"{file}.lock").exists() or Path(f"{file}-wal").exists():
            raise StoreError(f"{file} is a server's database, not a backup. Name another file.")
        open_store(file, visiting=True).close()  # This refuses to replace anything but a backup.
    partial = file.with_name(f"{file.name}.{secrets.token_hex(4)}.partial")
    try:
        partial.touch(mode=0o600)
        count = _copy_database(source, partial)
        # Out of WAL mode, it is one file that any program can read from a read-only folder.
        with closing(sqlite3.connect(partial)) as finished:
            finished.execute("PRAGMA journal_mode = DELETE")
        partial.replace(file)
    except sqlite3.Error as error:
        raise StoreError(f"Cannot write {file} ({error}).") from None
    except OSError as error:
        raise StoreError(f"Cannot write {file} ({error.strerror}).") from None
    finally:
        for suffix in ("", ".lock", "-wal", "-shm", "-journal"):
            Path(f"{partial}{suffix}").unlink(missing_ok=True)
    return count


def _copy_rows(origin: Store, destination: Store, name: str) -> int:
    with origin.transaction(writes=False) as reading, destination.transaction() as writing:
        logs, workshop = (
            (schema.tables, schema.entries),
            (schema.variants, schema.versions, schema.runs, schema.run_files),
        )
        if any(writing.execute(sql.select(*each.primary_key).limit(1)).first() for each in logs + workshop):
            raise StoreError(
                f"There are games in {name} already. Nothing was changed. Name an empty database."
            )
        # An older database lacks the tables that came later, and is otherwise the same.
        present = sql.inspect(reading).get_table_names()
        for table in (each for each in logs + workshop if each.name in present):
            key, last = sql.tuple_(*table.primary_key), None
            at_once = ROWS_AT_ONCE if table in logs else LARGE_ROWS_AT_ONCE
            page = table.select().order_by(*table.primary_key).limit(at_once)
            while rows := reading.execute(page if last is None else page.where(key > last)).mappings().all():
                writing.execute(table.insert(), list(map(dict, rows)))
                last = sql.tuple_(*(sql.literal(rows[-1][column.name]) for column in table.primary_key))
        return writing.execute(sql.select(sql.func.count()).select_from(schema.tables)).scalar_one()
