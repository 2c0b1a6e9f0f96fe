"""Copying a SQLite installation's tables into PostgreSQL. Blocks."""

import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Table, func, insert, select, table, text

from ..errors import BadInput, TallyloomError
from ..words import Words
from .errors import storage_fault
from .pairing import INCIDENTAL, installation
from .schema import metadata
from .sql import upsert
from .sqlite import CHECKPOINTS, MAIN

_say = Words(__file__)

_ROWS_AT_ONCE = 500


@contextmanager
def borrowed(home: Path) -> Iterator[Path]:
    """A scratch home with copies of the databases, free to be upgraded. Meanwhile nobody can open the real ones."""
    if not (home / MAIN).is_file():
        raise BadInput(_say("no_source", home=home), _say("no_home_remedy"))
    with ExitStack() as stack:
        try:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(".partial", "move.", home)))
            for path in filter(Path.exists, (home / MAIN, home / CHECKPOINTS)):
                source = stack.enter_context(closing(sqlite3.connect(path, timeout=1, isolation_level=None)))
                # In this mode the lock is refused while any other connection is open, even an idle one.
                source.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
                with closing(sqlite3.connect(scratch / path.name)) as copy:
                    source.backup(copy)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
                raise BadInput(_say("source_in_use", home=home), _say("source_in_use_remedy")) from None
            damaged = BadInput(_say("source_damaged", home=home, reason=error), _say("source_damaged_remedy"))
            raise storage_fault(error) or damaged from None
        yield scratch


def take_empty(target: Connection, place: str, others: Iterable[str]) -> None:
    """Keeps other writers out until the transaction ends."""
    names = [*metadata.tables, *others]
    target.execute(text(f"lock table {', '.join(names)} in exclusive mode"))
    if used := next((name for name in names if name not in INCIDENTAL and count(target, name)), None):
        raise BadInput(_say("target_not_empty", place=place, table=used), _say("target_not_empty_remedy"))


def copy_tables(source: Connection, target: Connection) -> dict[str, int]:
    """Gives each table's number of rows."""
    counts = {}
    for each in metadata.sorted_tables:
        if each is installation:
            continue
        for rows in source.execute(select(each)).mappings().partitions(_ROWS_AT_ONCE):
            if each.name in INCIDENTAL:
                upsert(target, each, [dict(row) for row in rows])
            else:
                target.execute(insert(each), [dict(row) for row in rows])
        if each.name not in INCIDENTAL:
            counts[each.name] = verified(target, each.name, count(source, each.name))
        _continue_numbering(source, target, each)
    return counts


def count(connection: Connection, name: str) -> int:
    return connection.execute(select(func.count()).select_from(table(name))).scalar_one()


def verified(target: Connection, name: str, wanted: int) -> int:
    if (found := count(target, name)) != wanted:
        raise TallyloomError(_say("miscount", table=name, found=found, wanted=wanted), _say("miscount_remedy"))
    return found


def _continue_numbering(source: Connection, target: Connection, each: Table) -> None:
    """After the highest id that was ever given, since a cache may still hold one whose row is gone."""
    if (column := each.autoincrement_column) is not None:
        given = source.scalar(text("select seq from sqlite_sequence where name = :name"), {"name": each.name})
        if last := max(given or 0, source.scalar(select(func.max(column))) or 0):
            target.execute(select(func.setval(func.pg_get_serial_sequence(each.name, column.name), last)))
