"""The connection, its transactions and its migrations."""

import asyncio
import json
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock
from pydantic import BaseModel
from sqlalchemy import URL, ColumnElement, Connection, Engine, Table, create_engine, event, inspect, text
from sqlalchemy.exc import OperationalError

from ..errors import BadInput
from .errors import storage_fault
from .schema import REVISION

T = TypeVar("T")

BUSY_SECONDS = 30


SHOPPER = "shopper:"
"""What a shopper's `owner` begins with, so that the role is stored with everything of theirs."""


class Caller(BaseModel, frozen=True):
    """Whom a stored thing belongs to."""

    tenant: str = "local"
    owner: str = "local"

    @property
    def is_shopper(self) -> bool:
        return self.owner.startswith(SHOPPER)

    def owns(self, table: Table) -> ColumnElement[bool]:
        return (table.c.tenant == self.tenant) & (table.c.owner == self.owner)


LOCAL = Caller()


class Database:
    """One thread writes, so transactions keep their order, and another reads. Neither blocks the event loop."""

    def __init__(self, path: Path) -> None:
        # Taking the write lock up front makes read-then-write atomic across processes.
        self._engine, self._reading = _engine(path, "BEGIN IMMEDIATE"), _engine(path, "BEGIN")
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="tallyloom-store")
        self._reader = ThreadPoolExecutor(1, thread_name_prefix="tallyloom-read")
        # SQLite doesn't wait for a busy database while it turns WAL on.
        with FileLock(path.with_suffix(".lock")), self._engine.begin() as connection:
            _migrate(connection, path)

    async def run(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, _transaction, self._engine, work)

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Sees one moment of the database, and waits for no writer."""
        return await asyncio.get_running_loop().run_in_executor(self._reader, _transaction, self._reading, work)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds what was deleted."""
        await asyncio.to_thread(scrub, Path(self._engine.url.database or ""))

    def close(self) -> None:
        for thread, engine in ((self._writer, self._engine), (self._reader, self._reading)):
            thread.shutdown()
            engine.dispose()


def scrub(path: Path) -> None:
    """Gives up quickly if the database is in use, because writers wait while it tries."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=0.5)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _transaction(engine: Engine, work: Callable[[Connection], T]) -> T:
    try:
        with engine.begin() as connection:
            return work(connection)
    except OperationalError as error:
        raise storage_fault(error) or error from None


def _engine(path: Path, begin: str) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
        json_serializer=_json,
        hide_parameters=True,
    )
    event.listen(engine, "connect", _tune)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine


def _json(value: object) -> str:
    """Half a surrogate pair, which a model or a tool may send, is not text that a database takes."""
    return json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()


def _tune(connection: Any, record: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=NORMAL")
    connection.execute("PRAGMA secure_delete=ON")


def _migrate(connection: Connection, path: Path) -> None:
    if inspect(connection).has_table("alembic_version"):
        found = connection.scalar(text("select version_num from alembic_version"))
        if found == REVISION:
            return
        if found > REVISION:
            raise BadInput(f"{path} was written by a newer Tallyloom.", "Upgrade, or set TALLYLOOM_HOME elsewhere.")
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
