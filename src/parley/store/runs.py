"""Keeps the workshop's runs of the lab, each with its files. Every call blocks."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sql

from parley.store.schema import run_files, runs, variants
from parley.store.store import Store


class StoredRun(NamedTuple):
    id: str
    variant: str
    created_at: int
    """The time is in milliseconds since 1970."""
    changed_at: int
    state: str
    body: str
    """It is JSON."""


def _put_files(connection: sql.Connection, run_id: str, files: Mapping[str, str]) -> None:
    if files:
        connection.execute(run_files.delete().where(run_files.c.run == run_id, run_files.c.name.in_(files)))
        rows = [{"run": run_id, "name": name, "body": body} for name, body in files.items()]
        connection.execute(run_files.insert(), rows)


def add_run(store: Store, run: StoredRun, files: Mapping[str, str]) -> bool:
    """Returns False, storing nothing, if the id is taken or the variant is gone."""
    with store.transaction() as connection:
        # The lock makes servers that share a database add to one variant in turn.
        variant = sql.select(variants.c.id).where(variants.c.id == run.variant).with_for_update()
        if not connection.scalar(variant) or connection.scalar(runs.select().where(runs.c.id == run.id)):
            return False
        connection.execute(runs.insert().values(run._asdict()))
        _put_files(connection, run.id, files)
        return True


def change_run(
    store: Store, run_id: str, was: Collection[str], values: Mapping[str, object], files: Mapping[str, str]
) -> str | None:
    """Returns the run's new state. If it was in none of those, it returns `None` and stores nothing."""
    ours = runs.c.id == run_id
    with store.transaction() as connection:
        if not connection.execute(runs.update().where(ours, runs.c.state.in_(was)).values(values)).rowcount:
            return None
        _put_files(connection, run_id, files)
        return str(connection.scalar(sql.select(runs.c.state).where(ours)))


def _listed(store: Store, *conditions: sql.ColumnElement[bool]) -> list[StoredRun]:
    query = runs.select().where(*conditions).order_by(runs.c.created_at, runs.c.id)
    with store.transaction(writes=False) as connection:
        return [StoredRun(*row) for row in connection.execute(query)]


def get_run(store: Store, run_id: str) -> StoredRun | None:
    return next(iter(_listed(store, runs.c.id == run_id)), None)


def runs_of(store: Store, variant: str) -> list[StoredRun]:
    """Lists the oldest first."""
    return _listed(store, runs.c.variant == variant)


def runs_in(store: Store, states: Collection[str]) -> list[StoredRun]:
    """Lists the oldest first."""
    return _listed(store, runs.c.state.in_(states))


def get_file(store: Store, run_id: str, name: str) -> str | None:
    query = sql.select(run_files.c.body).where(run_files.c.run == run_id, run_files.c.name == name)
    with store.transaction(writes=False) as connection:
        body: str | None = connection.scalar(query)
        return body


def delete_run(store: Store, run_id: str) -> None:
    with store.transaction() as connection:
        connection.execute(runs.delete().where(runs.c.id == run_id))
