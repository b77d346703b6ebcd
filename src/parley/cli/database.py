"""Carries out `backup`, `restore`, `migrate` and `prune`."""

import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import msgspec
import platformdirs

from parley.engine.wording import counted, listing
from parley.server.rooms.summaries import Summary
from parley.store import copying
from parley.store.folders import warning_about
from parley.store.opening import Database, database_at, name_of, open_store

DELETED_AT_ONCE = 20
"""The batches are small, so that a running server never waits long for its turn to write."""

_STATES = {"over": "finished", "playing": "unfinished", "lobby": "never started"}


def data_folder() -> Path:
    return platformdirs.user_data_path("parley", appauthor=False)


def database_for(flag: str | None) -> Database:
    return database_at(flag) if flag else data_folder() / "parley.db"


def back_up(db: str | None, file: Path) -> None:
    print(f"Backed up {counted(copying.back_up(database_for(db), file.absolute()), 'table')} to {file}.")


def restore(file: Path, db: str | None) -> None:
    target = database_for(db)
    print(f"Restored {counted(copying.restore(file.absolute(), target), 'table')} to {name_of(target)}.")
    _warn_about(target)


def migrate(db: str | None, to: str) -> None:
    source, target = database_for(db), database_at(to)
    count = copying.migrate(source, target)
    print(
        f"Copied {counted(count, 'table')} to {name_of(target)}. Nothing was removed from {name_of(source)}."
    )
    _warn_about(target)


def _warn_about(database: Database) -> None:
    if warning := warning_about(database):
        print(f"parley: {warning}", file=sys.stderr)


def prune(db: str | None, days: int, yes: bool) -> None:
    since = time.time() - days * 24 * 3600
    with closing(open_store(database_for(db), visiting=True)) as store:
        idle = store.idle(since)
        states: Counter[str] = Counter(
            msgspec.json.decode(summary, type=Summary).status for _, summary in idle
        )
        kinds = listing(f"{states[state]} {words}" for state, words in _STATES.items() if states[state])
        print(f"Idle for {counted(days, 'day')}: {counted(len(idle), 'table')}{kinds and f' ({kinds})'}.")
        if not yes:
            print("Nothing was deleted. Add --yes to delete them.")
            return
        codes = [code for code, _ in idle]
        starts = range(0, len(codes), DELETED_AT_ONCE)
        print(f"Deleted {sum(store.delete(codes[at : at + DELETED_AT_ONCE], since) for at in starts)}.")
