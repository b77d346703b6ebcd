"""Describes the database as the newest migration leaves it."""

import sqlalchemy as sql

REVISION = "0001"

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
