"""Finds and opens the database that a `--db` value names."""

from pathlib import Path

from parley.store.sqlite import open_sqlite
from parley.store.store import Store, StoreError

Database = Path | str
"""A database is the path of a SQLite file, or the address of a PostgreSQL database."""

_POSTGRES_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")


def database_at(location: str) -> Database:
    scheme, is_address, rest = location.partition("://")
    if is_address and scheme in _POSTGRES_SCHEMES:
        try:
            import psycopg  # noqa: F401
        except ImportError:
            raise StoreError("PostgreSQL needs its driver. Install Parley with its postgres extra.") from None
        return f"postgresql://{rest}"
    if is_address and not location.startswith("sqlite:///"):
        raise StoreError("--db allows the path of a SQLite file, or an address that begins postgresql://.")
    return Path(location.removeprefix("sqlite:///")).expanduser().absolute()


def name_of(database: Database) -> str:
    if isinstance(database, Path):
        return str(database)
    from parley.store import postgres

    return postgres.name_of(database)


def open_store(database: Database, visiting: bool = False) -> Store:
    """With `visiting`, the database must exist, is not upgraded, and may be in use by a running server."""
    if isinstance(database, Path):
        return open_sqlite(database, visiting)
    from parley.store import postgres  # A server on SQLite is spared the driver's memory.

    return postgres.open_postgres(database, visiting)
