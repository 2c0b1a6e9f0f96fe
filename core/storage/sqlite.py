"""The default database: a file in the home folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, NullPool, create_engine

from .backend import BUSY_SECONDS, Fault, to_json
from .errors import storage_fault
from .migrate import migrate

MAIN, CHECKPOINTS = "tallyloom.sqlite", "checkpoints.sqlite"


class Sqlite:
    threads = 1

    def __init__(self, home: Path) -> None:
        self._path = home / MAIN
        engine = create_engine(
            URL.create("sqlite", database=str(self._path)),
            connect_args={"timeout": BUSY_SECONDS, "isolation_level": None, "check_same_thread": False},
            poolclass=NullPool,
            json_serializer=to_json,
            hide_parameters=True,
        )
        # SQLite doesn't wait for a busy database while it turns WAL on.
        with FileLock(self._path.with_suffix(".lock")), ExitStack() as stack:
            self._writing, self._reading = (_tuned(stack.enter_context(engine.connect())) for _ in range(2))
            with self.transaction(writes=True) as connection:
                migrate(connection, str(self._path))
            self._open = stack.pop_all()

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[Connection]:
        connection = self._writing if writes else self._reading
        # Taking the write lock up front makes read-then-write atomic across processes.
        _driver(connection).execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        try:
            with connection.begin():
                yield connection
        except BaseException:
            _driver(connection).rollback()  # a commit that fails may leave the transaction open
            raise

    def close(self) -> None:
        self._open.close()

    def fault(self, error: Exception) -> Fault | None:
        known = storage_fault(error)
        return Fault(known) if known else None

    def scrub(self) -> None:
        scrub(self._path)


def scrub(path: Path) -> None:
    """Gives up quickly if the database is in use, because writers wait while it tries."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=0.5)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _driver(connection: Connection) -> Any:
    return connection.connection.driver_connection


def _tuned(connection: Connection) -> Connection:
    _driver(connection).executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON")
    return connection
