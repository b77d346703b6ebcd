"""How a server is set up."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from parley.engine.errors import ParleyError
from parley.server.bots.offers import OfferedBot
from parley.server.limits import MAX_TABLES
from parley.server.process.logs import LogFormat, LogLevel
from parley.store.opening import Database


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str
    port: int
    database: Database = field(repr=False)
    data_folder: Path
    """Where the owner's key is kept."""
    workers: int = 1
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    create_key: str | None = field(default=None, repr=False)
    owner_key: str | None = field(default=None, repr=False)
    max_tables: int = MAX_TABLES
    bots: tuple[OfferedBot, ...] = ()
    log_format: LogFormat = "text"
    log_level: LogLevel = "warning"
    reload: bool = False

    def __post_init__(self) -> None:
        if self.workers > 1 and self.reload:
            raise ParleyError("--workers allows only 1 with --reload.")
        if self.workers > 1 and isinstance(self.database, Path):
            raise ParleyError(
                "--workers allows only 1 with SQLite. For more, give --db a PostgreSQL address."
            )
        for flag, key, shortest in (
            ("--create-key", self.create_key, 8),
            ("--owner-key", self.owner_key, 22),
        ):
            if key is not None and not re.fullmatch(rf"[\w.~-]{{{shortest},100}}", key, re.ASCII):
                raise ParleyError(f"{flag} allows {shortest} to 100 letters, digits, dots and dashes.")
