"""Counters that all processes share, and the reservations against them. Which installation this is."""

from alembic import op
from sqlalchemy import Column, DateTime, Float, Integer, String
from sqlalchemy.schema import SchemaItem

revision = "0006"
down_revision = "0005"


def _create(name: str, *columns: SchemaItem) -> None:
    op.create_table(
        name,
        Column("id", String, primary_key=True),
        *columns,
        Column("tenant", String, nullable=False),
        Column("owner", String, nullable=False),
        Column("created_at", DateTime(timezone=True), nullable=False),
    )


def _ends() -> SchemaItem:
    return Column("ends", Float, nullable=False, index=True)


def upgrade() -> None:
    _create("counters", Column("used", Integer, nullable=False), _ends())
    counter, amount = Column("counter", String, primary_key=True), Column("amount", Integer, nullable=False)
    _create("reservations", counter, amount, _ends())
    _create("installation")
