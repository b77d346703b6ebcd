"""Decides whether a database is ours to use, and brings it up to date."""

import sqlalchemy as sql

from parley.engine.wording import listing
from parley.store import schema
from parley.store.store import StoreError


def damaged(name: object, detail: str) -> StoreError:
    return StoreError(
        f"{name} is damaged or is not a database ({detail}). It was left as it is. "
        "Restore a backup, or move it away to start afresh."
    )


def revision_of(connection: sql.Connection, name: object) -> str | None:
    """Returns `None` for an empty database, and refuses one that this version must not touch."""
    present = set(sql.inspect(connection).get_table_names())
    if not present:
        return None
    revision: str | None = (
        connection.scalar(schema.version.select()) if schema.version.name in present else None
    )
    if revision is None or not revision.isdecimal():
        raise StoreError(f"{name} belongs to another program. Choose another with --db.")
    if revision > schema.REVISION:
        raise StoreError(f"{name} was written by a newer Parley. Upgrade Parley to open it.")
    if revision == schema.REVISION and (missing := schema.metadata.tables.keys() - present):
        raise damaged(name, f"it lacks {listing(sorted(missing))}")
    return revision


def bring_up_to_date(connection: sql.Connection, name: object) -> None:
    revision = revision_of(connection, name)
    if revision is None:
        schema.metadata.create_all(connection)
        connection.execute(schema.version.insert().values(version_num=schema.REVISION))
    elif revision < schema.REVISION:
        from parley.store.migrations import upgrade

        upgrade(connection)
