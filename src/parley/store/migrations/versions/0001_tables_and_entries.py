"""Tables and their logs."""

import sqlalchemy as sql
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sql.Column("code", sql.String(16), primary_key=True),
        sql.Column("created_at", sql.BigInteger, nullable=False),
        sql.Column("summary", sql.Text, nullable=False),
        sql.Column("unattended", sql.Boolean, nullable=False, index=True),
    )
    op.create_table(
        "entries",
        sql.Column(
            "code", sql.String(16), sql.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True
        ),
        sql.Column("number", sql.Integer, primary_key=True),
        sql.Column("stored_at", sql.BigInteger, nullable=False),
        sql.Column("body", sql.Text, nullable=False),
    )
