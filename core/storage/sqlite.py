"""The default database: a file in the home folder."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Engine, create_engine, event

from .backend import BUSY_SECONDS, Fault, to_json
from .errors import storage_fault
from .migrate import migrate

MAIN, CHECKPOINTS = "tallyloom.sqlite", "checkpoints.sqlite"


class Sqlite:
    threads = 1

    def __init__(self, home: Path) -> None:
        self._path = path = home / MAIN
        # Taking the write lock up front makes read-then-write atomic across processes.
        self.writing, self.reading = _engine(path, "BEGIN IMMEDIATE"), _engine(path, "BEGIN")
        # SQLite doesn't wait for a busy database while it turns WAL on.
        with FileLock(path.with_suffix(".lock")), self.writing.begin() as connection:
            migrate(connection, str(path))

    def fault(self, error: Exception) -> Fault | None:
        known = storage_fault(error)
        return Fault(known) if known else None

    def scrub(self) -> None:
        scrub(self._path)


def scrub(path: Path) -> None:
    """Gives up quickly if the database is in use, because writers wait while it tries."""
    if path.exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=0.5)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _engine(path: Path, begin: str) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
        json_serializer=to_json,
        hide_parameters=True,
    )
    event.listen(engine, "connect", _tune)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine


def _tune(connection: Any, record: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=NORMAL")
    connection.execute("PRAGMA secure_delete=ON")
