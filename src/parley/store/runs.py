"""Keeps the workshop's runs of the lab. Every call blocks."""

from typing import NamedTuple

from parley.store.schema import runs
from parley.store.store import Store


class StoredRun(NamedTuple):
    id: str
    created_at: int
    """The time is in seconds since 1970."""
    game: str
    state: str
    body: str
    """It is JSON."""


def put_run(store: Store, run: StoredRun) -> None:
    """Adds the run, or replaces the one with its id."""
    with store.transaction() as connection:
        if not connection.execute(runs.update().where(runs.c.id == run.id).values(run._asdict())).rowcount:
            connection.execute(runs.insert().values(run._asdict()))


def get_run(store: Store, run_id: str) -> StoredRun | None:
    with store.transaction(writes=False) as connection:
        row = connection.execute(runs.select().where(runs.c.id == run_id)).first()
    return StoredRun(*row) if row else None


def list_runs(store: Store) -> list[StoredRun]:
    """Lists the newest first."""
    query = runs.select().order_by(runs.c.created_at.desc(), runs.c.id)
    with store.transaction(writes=False) as connection:
        return [StoredRun(*row) for row in connection.execute(query)]


def delete_run(store: Store, run_id: str) -> bool:
    with store.transaction() as connection:
        return bool(connection.execute(runs.delete().where(runs.c.id == run_id)).rowcount)
