"""Describes the database as the newest migration leaves it."""

import sqlalchemy as sql

REVISION = "0002"

metadata = sql.MetaData()

version = sql.Table("alembic_version", metadata, sql.Column("version_num", sql.String(32), primary_key=True))

# Everything here but the code and the date is a cache of the log, for listing and waking tables.
tables = sql.Table(
    "tables",
    metadata,
    sql.Column("code", sql.String(16), primary_key=True),
    sql.Column("created_at", sql.BigInteger, nullable=False),
    sql.Column("summary", sql.Text, nullable=False),
    sql.Column("unattended", sql.Boolean, nullable=False, index=True),
)

entries = sql.Table(
    "entries",
    metadata,
    sql.Column("code", sql.String(16), sql.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("stored_at", sql.BigInteger, nullable=False),
    sql.Column("body", sql.Text, nullable=False),
)

variants = sql.Table(
    "variants",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("game", sql.Text, nullable=False),
    sql.Column("name", sql.Text, nullable=False),
    sql.Column("in_lobbies", sql.Boolean, nullable=False),
    sql.Column("changed_at", sql.BigInteger, nullable=False),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("edits", sql.Integer, nullable=False),
    sql.Column("draft", sql.Text, nullable=False),
)

versions = sql.Table(
    "versions",
    metadata,
    sql.Column(
        "variant", sql.String(32), sql.ForeignKey("variants.id", ondelete="CASCADE"), primary_key=True
    ),
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("saved_at", sql.BigInteger, nullable=False),
    sql.Column("changes", sql.Text, nullable=False),
    sql.Column("options", sql.Text, nullable=False),
)

runs = sql.Table(
    "runs",
    metadata,
    sql.Column("id", sql.String(32), primary_key=True),
    sql.Column("variant", sql.String(32), sql.ForeignKey("variants.id", ondelete="CASCADE"), nullable=False),
    sql.Column("created_at", sql.BigInteger, nullable=False),
    sql.Column("changed_at", sql.BigInteger, nullable=False),
    sql.Column("state", sql.String(16), nullable=False),
    sql.Column("body", sql.Text, nullable=False),
)

run_files = sql.Table(
    "run_files",
    metadata,
    sql.Column("run", sql.String(32), sql.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    sql.Column("name", sql.Text, primary_key=True),
    sql.Column("body", sql.Text, nullable=False),
)
