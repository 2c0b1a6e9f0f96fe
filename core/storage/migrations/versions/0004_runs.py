"""Threads, the queue, idempotency keys, spending, and which stored files are in use."""

from pathlib import Path
from typing import Any

from alembic import op
from sqlalchemy import JSON, Boolean, Column, DateTime, Float, Integer, String, text
from sqlalchemy.schema import SchemaItem

revision = "0004"
down_revision = "0003"


def _needed(kind: Any, *names: str, index: bool = False) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False, index=index) for name in names]


def _create(name: str, *columns: SchemaItem, **options: Any) -> None:
    owned = [*_needed(String, "tenant", "owner"), *_needed(DateTime(timezone=True), "created_at")]
    op.create_table(name, *columns, *owned, **options)


def upgrade() -> None:
    _create(
        "threads",
        Column("id", String, primary_key=True),
        *_needed(String, "title"),
        *_needed(DateTime(timezone=True), "updated_at"),
        *_needed(Boolean, "deleting"),
    )
    _create(
        "jobs",
        Column("id", Integer, primary_key=True),
        *_needed(String, "run_id", index=True),
        *_needed(String, "thread_id"),
        Column("holder", String),
        *_needed(Float, "lease_until"),
        *_needed(Boolean, "attended", "started", "stop", "parked"),
        *_needed(Integer, "crashes", "progress"),
        *_needed(JSON, "answers", "unanswered"),
        sqlite_autoincrement=True,
    )
    _create(
        "receipts",
        Column("id", String, primary_key=True),
        *_needed(String, "run_id", index=True),
        *_needed(String, "fingerprint", "thread_id"),
        *_needed(Integer, "after"),
    )
    _create(
        "spending",
        Column("id", Integer, primary_key=True),
        Column("run_id", String, index=True),
        *_needed(String, "model"),
        *_needed(Integer, "input_tokens", "output_tokens"),
    )
    _create("holdings", Column("run_id", String, primary_key=True), Column("digest", String, primary_key=True))
    for name, kind in (("span_id", String), ("node_type", String), ("status", String), ("detail", JSON)):
        op.add_column("events", Column(name, kind))
    op.add_column("runs", Column("position", Integer, nullable=False, server_default="0"))
    op.add_column("runs", Column("request", JSON, nullable=False, server_default="{}"))
    op.add_column("runs", Column("updated_at", DateTime(timezone=True), nullable=False, server_default="1970-01-01"))
    op.create_index("ix_runs_status", "runs", ["status", "tenant"])
    op.create_index("ix_threads_recent", "threads", ["tenant", "owner", "updated_at"])
    op.create_index("ix_spending_day", "spending", ["tenant", "created_at"])
    _carry_over()


def _carry_over() -> None:
    op.execute(
        "update runs set updated_at = created_at, position = (select count(*) from runs earlier"
        " where earlier.thread_id = runs.thread_id and earlier.created_at <= runs.created_at)"
    )
    op.execute(
        "insert into threads (id, title, deleting, tenant, owner, created_at, updated_at)"
        " select thread_id, '', false, min(tenant), min(owner), min(created_at), max(created_at) from"
        " (select thread_id, tenant, owner, created_at from runs"
        " union all select thread_id, tenant, owner, created_at from uploads) used group by thread_id"
    )
    # Only checkpoints say which threads need the files that are there already, so no thread's deletion takes them.
    connection = op.get_bind()
    if connection.dialect.name != "sqlite":
        return
    keep = "insert into holdings values ('', :digest, 'local', 'local', current_timestamp)"
    for file in Path(connection.engine.url.database or "").parent.glob("files/*"):
        connection.execute(text(keep), {"digest": file.name})
