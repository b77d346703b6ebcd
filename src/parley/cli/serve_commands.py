"""Declares the flags of `serve`, and of the commands that look after its database."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

hosting = typer.Typer()


class LogFormat(StrEnum):
    text = "text"
    json = "json"


class LogLevel(StrEnum):
    info = "info"
    warning = "warning"
    error = "error"


def _setting(name: str, meaning: str, **details: Any) -> Any:
    return typer.Option(envvar=f"PARLEY_{name}", help=meaning, **details)


Db = Annotated[
    str | None,
    _setting("DB", "A SQLite file or a postgresql:// address.", show_default="in your data folder"),
]


@hosting.command()
def serve(
    host: Annotated[
        str, _setting("HOST", "Where to listen. 127.0.0.1 keeps it to this machine.")
    ] = "0.0.0.0",
    port: Annotated[int, _setting("PORT", "0 picks a free one.", min=0, max=65535)] = 8642,
    db: Db = None,
    workers: Annotated[int, _setting("WORKERS", "Server processes. SQLite allows one.", min=1, max=64)] = 1,
    public_url: Annotated[
        str | None, _setting("PUBLIC_URL", "The address to hand out, behind a proxy. It may have a path.")
    ] = None,
    trusted_proxies: Annotated[
        str, _setting("TRUSTED_PROXIES", "Addresses whose X-Forwarded-For is believed, with commas between.")
    ] = "127.0.0.1,::1",
    create_key: Annotated[
        str | None, _setting("CREATE_KEY", "A key needed to open a table or a class.")
    ] = None,
    owner_key: Annotated[
        str | None,
        _setting("OWNER_KEY", "The key to the owner's page.", show_default="made and kept in owner.key"),
    ] = None,
    max_tables: Annotated[
        int, _setting("MAX_TABLES", "The most tables and classes to store.", min=1, max=1_000_000)
    ] = 100_000,
    bot: Annotated[
        list[str] | None,
        _setting("BOT", "Offer a bot of your own in the lobby. Repeatable.", metavar="NAME=module:Class"),
    ] = None,
    log_format: Annotated[
        LogFormat, _setting("LOG_FORMAT", "The format of the log on standard error.")
    ] = LogFormat.text,
    log_level: Annotated[
        LogLevel, _setting("LOG_LEVEL", "The lowest level that is logged.")
    ] = LogLevel.warning,
    browser: Annotated[bool, _setting("BROWSER", "On a desktop, open the owner's page.")] = True,
    reload: Annotated[
        bool, _setting("RELOAD", "Restart whenever a game of your own is saved, and replace its stale games.")
    ] = False,
) -> None:
    """Host tables for the devices on your network."""
    # These are imported here, since the other commands need no web or database library.
    from parley.cli.database import data_folder, database_for
    from parley.cli.serve import start_serving
    from parley.server.addresses import read_public_url
    from parley.server.bots.offers import read_offers
    from parley.server.process.settings import Settings

    database = database_for(db)
    settings = Settings(
        host=host,
        port=port,
        database=database,
        data_folder=database.parent if isinstance(database, Path) else data_folder(),
        workers=workers,
        public_url=None if public_url is None else read_public_url(public_url),
        trusted_proxies=trusted_proxies,
        create_key=create_key,
        owner_key=owner_key,
        max_tables=max_tables,
        bots=read_offers(bot or ()),
        log_format=log_format.value,
        log_level=log_level.value,
        reload=reload,
    )
    start_serving(settings, browser)


@hosting.command()
def backup(file: Annotated[Path, typer.Argument(help="The backup to write.")], db: Db = None) -> None:
    """Copy every game into one file. The server may be running."""
    from parley.cli import database

    database.back_up(db, file)


@hosting.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")], db: Db = None) -> None:
    """Fill an empty database from a backup."""
    from parley.cli import database

    database.restore(file, db)


@hosting.command()
def migrate(
    to: Annotated[str, typer.Option(help="An empty database, such as postgresql://USER@HOST/DATABASE.")],
    db: Db = None,
) -> None:
    """Copy every game into another database. Stop the server first."""
    from parley.cli import database

    database.migrate(db, to)


@hosting.command()
def prune(
    days: Annotated[int, typer.Option(min=0, max=100_000, help="How long nothing must have happened there.")],
    yes: Annotated[
        bool, typer.Option("--yes", help="Delete them. Without it, they are only counted.")
    ] = False,
    db: Db = None,
) -> None:
    """Delete old tables and classes, with their records. The server may be running."""
    from parley.cli import database

    database.prune(db, days, yes)
