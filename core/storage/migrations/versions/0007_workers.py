"""How often a job has changed hands, its id in Procrastinate, and Procrastinate's own tables."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("jobs", Column("claims", Integer, nullable=False, server_default="0"))
    op.add_column("jobs", Column("queued_as", Integer))
    if (connection := op.get_bind()).dialect.name == "postgresql":
        from procrastinate.schema import SchemaManager

        # The extra pins Procrastinate's minor version. A newer one needs a migration here.
        connection.connection.cursor().execute(SchemaManager.get_schema())
