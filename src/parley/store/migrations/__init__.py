"""Brings an older database up to date. Alembic takes 10 MB, so this is imported only when needed."""

import sqlalchemy as sql
from alembic import command
from alembic.config import Config


def upgrade(connection: sql.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "parley.store:migrations")
    command.upgrade(config, "head")
