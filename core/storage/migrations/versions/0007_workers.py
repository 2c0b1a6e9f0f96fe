"""How often a job has changed hands, and its id in Procrastinate."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("jobs", Column("claims", Integer, nullable=False, server_default="0"))
    op.add_column("jobs", Column("queued_as", Integer))
