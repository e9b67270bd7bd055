"""Editions, tables, their history, and who is at them."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, LargeBinary, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "editions",
        Column("id", String(64), primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "tables",
        Column("code", String(16), primary_key=True),
        Column("edition", String(64), ForeignKey("editions.id"), nullable=False),
        Column("version", Integer, nullable=False),
        Column("game", Integer, nullable=False),
        Column("phase", String(16), nullable=False),
        Column("changed_at", Double, nullable=False),
        Column("state", LargeBinary, nullable=False),
    )
    op.create_table(
        "entries",
        Column("code", String(16), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("game", Integer, nullable=False),
        Column("entry", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "servers",
        Column("id", String(16), primary_key=True),
        Column("seen_at", Double, nullable=False),
    )
    op.create_table(
        "attendance",
        Column(
            "server", String(16), ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("code", String(16), primary_key=True),
        Column("seats", String, nullable=False),
    )
