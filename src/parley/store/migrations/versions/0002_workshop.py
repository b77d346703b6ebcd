"""The workshop's variants, their versions, and its runs."""

import sqlalchemy as sql
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "variants",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column("game", sql.Text, nullable=False),
        sql.Column("name", sql.Text, nullable=False),
        sql.Column("in_lobbies", sql.Boolean, nullable=False),
        sql.Column("changed_at", sql.BigInteger, nullable=False),
        sql.Column("version", sql.Integer, nullable=False),
        sql.Column("edits", sql.Integer, nullable=False),
        sql.Column("draft", sql.Text, nullable=False),
    )
    op.create_table(
        "versions",
        sql.Column(
            "variant", sql.String(32), sql.ForeignKey("variants.id", ondelete="CASCADE"), primary_key=True
        ),
        sql.Column("number", sql.Integer, primary_key=True),
        sql.Column("saved_at", sql.BigInteger, nullable=False),
        sql.Column("changes", sql.Text, nullable=False),
        sql.Column("options", sql.Text, nullable=False),
    )
    op.create_table(
        "runs",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column(
            "variant", sql.String(32), sql.ForeignKey("variants.id", ondelete="CASCADE"), nullable=False
        ),
        sql.Column("created_at", sql.BigInteger, nullable=False),
        sql.Column("changed_at", sql.BigInteger, nullable=False),
        sql.Column("state", sql.String(16), nullable=False),
        sql.Column("body", sql.Text, nullable=False),
    )
    op.create_table(
        "run_files",
        sql.Column("run", sql.String(32), sql.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
        sql.Column("name", sql.Text, primary_key=True),
        sql.Column("body", sql.Text, nullable=False),
    )
