"""The few things that SQLite and PostgreSQL say differently, as parts of a transaction."""

import hashlib
import time
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Insert, Table, text

from .prepared import Prepared

CHANNEL = "tallyloom"

_LOCK = Prepared(text("select pg_advisory_xact_lock(key) from unnest(cast(:keys as bigint[])) as key"))
_NOTIFY = Prepared(text(f"select pg_notify('{CHANNEL}', topic) from unnest(cast(:topics as text[])) as topic"))
_CLOCK = text("select cast(extract(epoch from clock_timestamp()) as float)")


def is_postgres(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql"


def lock(connection: Connection, *keys: str) -> None:
    """Wait for every other transaction that took one of these keys. Take it before the read that a write depends on.

    SQLite has one writer at a time, and so needs nothing.
    """
    if keys and is_postgres(connection):
        _LOCK.rows(connection, keys=sorted(set(map(_number, keys))))


def announce(connection: Connection, *topics: str) -> None:
    """At the commit, wake whoever waits for `News` of these in any process. On SQLite other processes poll."""
    if topics and is_postgres(connection):
        _NOTIFY.rows(connection, topics=list(topics))


def _number(key: str) -> int:
    return int.from_bytes(hashlib.blake2b(key.encode(errors="replace"), digest_size=8).digest(), signed=True)


def clock(connection: Connection) -> float:
    """Seconds since 1970 by the database's clock, which every machine agrees on."""
    return connection.execute(_CLOCK).scalar_one() if is_postgres(connection) else time.time()


def upsert(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]], *, replace: bool = True) -> None:
    """Where a row's primary key is taken, its given columns replace the old ones, or without `replace` nothing does."""
    if rows:
        connection.execute(_upsert(is_postgres(connection), table, tuple(rows[0]) if replace else ()), rows)


@cache
def _upsert(postgres: bool, table: Table, replaced: tuple[str, ...]) -> Insert:
    if postgres:
        from sqlalchemy.dialects.postgresql import insert
    else:
        from sqlalchemy.dialects.sqlite import insert
    add, key = insert(table), table.primary_key.columns.keys()
    if changed := {name: add.excluded[name] for name in replaced if name not in key}:
        return add.on_conflict_do_update(index_elements=key, set_=changed)
    return add.on_conflict_do_nothing(index_elements=key)
