"""Keeps the workshop's variants. Every call blocks.

A variant has a draft, which changes with each edit and may have faults, and numbered versions, which never
change. Both are JSON: the draft holds the editor's text, and a version the game's options.
"""

from typing import NamedTuple

import sqlalchemy as sql

from parley.store.schema import variants, versions
from parley.store.store import Store, now


class StoredVariant(NamedTuple):
    id: str
    game: str
    name: str
    in_lobbies: bool
    changed_at: int
    version: int
    """The number of its latest version."""


class StoredDraft(NamedTuple):
    edits: int
    """How often it has been replaced."""
    draft: str


class ListedVersion(NamedTuple):
    number: int
    saved_at: int
    changes: str
    """A JSON list of sentences, which say how it differs from the version before."""


_VARIANTS = sql.select(*(variants.c[name] for name in StoredVariant._fields))


def create_variant(store: Store, variant: StoredVariant, options: str, changes: str, draft: str) -> bool:
    """Stores it with one version. Returns False if the id is taken."""
    with store.transaction() as connection:
        if connection.execute(_VARIANTS.where(variants.c.id == variant.id)).first():
            return False
        connection.execute(variants.insert().values(**variant._asdict(), edits=0, draft=draft))
        _insert_version(connection, variant.id, variant.version, options, changes)
        return True


def _insert_version(
    connection: sql.Connection, variant: str, number: int, options: str, changes: str
) -> None:
    row = {"variant": variant, "number": number, "saved_at": now(), "options": options, "changes": changes}
    connection.execute(versions.insert().values(row))


def get_variant(store: Store, variant: str) -> StoredVariant | None:
    with store.transaction(writes=False) as connection:
        row = connection.execute(_VARIANTS.where(variants.c.id == variant)).first()
    return StoredVariant(*row) if row else None


def list_variants(store: Store) -> list[StoredVariant]:
    """Lists the most recently changed first."""
    query = _VARIANTS.order_by(variants.c.changed_at.desc(), variants.c.name, variants.c.id)
    with store.transaction(writes=False) as connection:
        return [StoredVariant(*row) for row in connection.execute(query)]


def describe_variant(store: Store, variant: str, name: str, in_lobbies: bool) -> None:
    with store.transaction() as connection:
        connection.execute(
            variants.update().where(variants.c.id == variant).values(name=name, in_lobbies=in_lobbies)
        )


def delete_variant(store: Store, variant: str) -> None:
    with store.transaction() as connection:
        connection.execute(variants.delete().where(variants.c.id == variant))


def get_draft(store: Store, variant: str) -> StoredDraft | None:
    query = sql.select(variants.c.edits, variants.c.draft).where(variants.c.id == variant)
    with store.transaction(writes=False) as connection:
        row = connection.execute(query).first()
    return StoredDraft(*row) if row else None


def replace_draft(store: Store, variant: str, edits: int, draft: str) -> bool:
    """Returns False, storing nothing, unless the draft has had exactly that many edits."""
    change = variants.update().where(variants.c.id == variant, variants.c.edits == edits)
    with store.transaction() as connection:
        return bool(
            connection.execute(change.values(draft=draft, edits=edits + 1, changed_at=now())).rowcount
        )


def add_version(store: Store, variant: str, number: int, options: str, changes: str) -> bool:
    """Returns False, storing nothing, unless that number follows the latest."""
    change = variants.update().where(variants.c.id == variant, variants.c.version == number - 1)
    with store.transaction() as connection:
        if is_next := bool(connection.execute(change.values(version=number)).rowcount):
            _insert_version(connection, variant, number, options, changes)
        return is_next


def get_version(store: Store, variant: str, number: int) -> str | None:
    """Returns that version's options."""
    query = sql.select(versions.c.options).where(versions.c.variant == variant, versions.c.number == number)
    with store.transaction(writes=False) as connection:
        options: str | None = connection.scalar(query)
    return options


def list_versions(store: Store, variant: str) -> list[ListedVersion]:
    """Lists the latest first."""
    query = sql.select(*(versions.c[name] for name in ListedVersion._fields))
    query = query.where(versions.c.variant == variant).order_by(versions.c.number.desc())
    with store.transaction(writes=False) as connection:
        return [ListedVersion(*row) for row in connection.execute(query)]
