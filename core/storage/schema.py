"""The tables as they stand after the newest migration."""

import datetime as dt
from typing import Any

from sqlalchemy import JSON, Boolean, Column, DateTime, Float, Index, Integer, MetaData, String, Table, TypeDecorator
from sqlalchemy.schema import SchemaItem

REVISION = "0007"

metadata = MetaData()


def now() -> dt.datetime:
    return dt.datetime.now(dt.UTC)


class Instant(TypeDecorator[dt.datetime]):
    """SQLite keeps no zone, so times go in as UTC and come back saying so."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: dt.datetime | None, dialect: object) -> dt.datetime | None:
        return value and (value.astimezone(dt.UTC) if value.tzinfo else value.replace(tzinfo=dt.UTC))

    def process_result_value(self, value: dt.datetime | None, dialect: object) -> dt.datetime | None:
        return self.process_bind_param(value, dialect)


def owned(name: str, *columns: SchemaItem, **options: Any) -> Table:
    return Table(
        name,
        metadata,
        *(column for column in columns if not isinstance(column, Index)),
        Column("tenant", String, nullable=False),
        Column("owner", String, nullable=False),
        Column("created_at", Instant, nullable=False, default=now),
        *(index for index in columns if isinstance(index, Index)),
        **options,
    )


threads = owned(
    "threads",
    Column("id", String, primary_key=True),
    Column("title", String, nullable=False),
    Column("updated_at", Instant, nullable=False, default=now),
    Column("deleting", Boolean, nullable=False, default=False),
    Index("ix_threads_recent", "tenant", "owner", "updated_at"),
)

runs = owned(
    "runs",
    Column("id", String, primary_key=True),
    Column("thread_id", String, nullable=False, index=True),
    Column("status", String, nullable=False),
    Column("position", Integer, nullable=False),
    Column("updated_at", Instant, nullable=False, default=now),
    Column("request", JSON, nullable=False),
    Column("result", JSON, nullable=False),
    Index("ix_runs_status", "status", "tenant"),
)

jobs = owned(
    "jobs",
    Column("id", Integer, primary_key=True),
    Column("run_id", String, nullable=False, index=True),
    Column("thread_id", String, nullable=False),
    Column("holder", String),
    Column("lease_until", Float, nullable=False),
    Column("attended", Boolean, nullable=False),
    Column("started", Boolean, nullable=False, default=False),
    Column("stop", Boolean, nullable=False, default=False),
    Column("parked", Boolean, nullable=False, default=False),
    Column("crashes", Integer, nullable=False, default=0),
    Column("progress", Integer, nullable=False, default=0),
    Column("answers", JSON, nullable=False, default=dict),
    Column("unanswered", JSON, nullable=False, default=list),
    Column("claims", Integer, nullable=False, default=0),
    Column("queued_as", Integer),
    sqlite_autoincrement=True,
)

receipts = owned(
    "receipts",
    Column("id", String, primary_key=True),
    Column("fingerprint", String, nullable=False),
    Column("run_id", String, nullable=False, index=True),
    Column("thread_id", String, nullable=False),
    Column("after", Integer, nullable=False),
)

spending = owned(
    "spending",
    Column("id", Integer, primary_key=True),
    Column("run_id", String, index=True),
    Column("model", String, nullable=False),
    Column("input_tokens", Integer, nullable=False),
    Column("output_tokens", Integer, nullable=False),
    Index("ix_spending_day", "tenant", "created_at"),
)

holdings = owned(
    "holdings",
    Column("run_id", String, primary_key=True),
    Column("digest", String, primary_key=True),
)

events = owned(
    "events",
    Column("run_id", String, primary_key=True),
    Column("sequence", Integer, primary_key=True, autoincrement=False),
    Column("event_id", String, nullable=False, unique=True),
    Column("span_id", String),
    Column("node_type", String),
    Column("status", String),
    Column("body", JSON, nullable=False),
    Column("detail", JSON(none_as_null=True)),
)

documents = owned(
    "documents",
    Column("id", String, primary_key=True),
    Column("run_id", String, nullable=False, index=True),
    Column("body", JSON, nullable=False),
)

uploads = owned(
    "uploads",
    Column("id", Integer, primary_key=True),
    Column("thread_id", String, nullable=False, index=True),
    Column("run_id", String),
    Column("name", String, nullable=False),
    Column("digest", String, nullable=False),
)

readings = owned(
    "readings",
    Column("id", Integer, primary_key=True),
    Column("subject", String, nullable=False, index=True),
    Column("body", JSON, nullable=False),
)

actions = owned(
    "actions",
    Column("id", String, primary_key=True),
    Column("run_id", String, nullable=False, index=True),
    Column("outcome", JSON(none_as_null=True)),
)
