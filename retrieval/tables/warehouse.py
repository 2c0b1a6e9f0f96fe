"""Read-only queries over loaded files."""

import asyncio
import re
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ...core.errors import BadInput
from ...core.words import Phrase
from .dataset import Dataset
from .engine import Connection, connect, literal, quoted
from .links import Link, find_links
from .messages import refusal
from .names import unique
from .profile import TableProfile

ROW_LIMIT = 10_000
TIMEOUT_SECONDS = 30.0
MEMORY_LIMIT = "1GB"


@dataclass(frozen=True)
class Rows:
    """Values are Python's own: Decimal, date and so on. `core.evidence.to_cell` makes them fit for JSON."""

    columns: list[str]
    types: list[str]
    rows: list[tuple[Any, ...]]
    truncated: bool


class Warehouse:
    """The tables of some datasets under one roof. Nothing is opened until it is needed."""

    def __init__(self, datasets: Iterable[Dataset] = ()) -> None:
        found = {(d.path, index, t.name): t for d in datasets for index, t in enumerate(d.tables)}
        names = unique(table.name for table in found.values())
        self.tables = [t.model_copy(update={"name": name}) for t, name in zip(found.values(), names, strict=True)]
        self.uploaded = self.tables
        """The tables that `query` can read. `tables` may also hold views of connected databases."""
        self._stored = [(path, index) for path, index, _ in found]
        self.stamp = [path.name for path, _ in self._stored]
        """It differs when the tables' content does."""
        self.databases: Sequence[Any] = ()
        self.faults: Sequence[Phrase] = ()
        """Why a database that is connected has no view in `tables`."""
        self._lock = threading.Lock()
        self._db: Connection | None = None

    @cached_property
    def links(self) -> list[Link]:
        """With two tables or more, the first use compares their keys' values, which blocks briefly."""
        if len(self.uploaded) < 2:
            return []
        with self.cursor() as cursor:
            return find_links(cursor, self.uploaded)

    async def query(self, sql: str, *, limit: int = ROW_LIMIT, timeout: float = TIMEOUT_SECONDS) -> Rows:
        """Runs one SELECT. SQL from a user or a model must pass `check_select` first."""
        cursor = await asyncio.to_thread(self.cursor)
        work = asyncio.get_running_loop().run_in_executor(None, self._run, cursor, sql, limit)
        try:
            await asyncio.wait([work], timeout=timeout)
            if not work.done():
                raise refusal("query_timeout", seconds=f"{timeout:g}")
            return work.result()
        finally:
            await _stop(cursor, work)

    async def recount(self, table: TableProfile) -> None:
        """Brings a table's counts in `tables` up to date. A file's never change."""

    def statement(self, table: TableProfile, sql: str) -> str:
        """What really runs for a query on this table, which is written for DuckDB."""
        return sql

    async def query_on(self, table: TableProfile, sql: str, *, limit: int) -> Rows:
        """Runs a tool's own query wherever this table is."""
        return await self.query(sql, limit=limit)

    def close(self) -> None:
        with self._lock:
            if self._db is not None:
                self._db.close()
                self._db = None

    def cursor(self) -> Connection:
        with self._lock:
            if self._db is None:
                self._db = self._open()
            return self._db.cursor()

    def _open(self) -> Connection:
        import duckdb

        db = connect(MEMORY_LIMIT)
        aliases: dict[Path, str] = {}
        for table, (path, index) in zip(self.uploaded, self._stored, strict=True):
            try:
                # Not IF NOT EXISTS: with that, DuckDB can spin for ever on a file that another connection has open.
                if path not in aliases:
                    aliases[path] = f"_file{len(aliases)}"
                    db.execute(f"ATTACH {literal(path)} AS {aliases[path]} (READ_ONLY)")
                db.execute(f"CREATE VIEW {quoted(table.name)} AS FROM {aliases[path]}.t{index}")
            except duckdb.Error:
                db.close()
                raise refusal("cache_lost", file=table.file) from None
        db.execute("SET enable_external_access = false; SET lock_configuration = true")
        return db

    def _run(self, cursor: Connection, sql: str, limit: int) -> Rows:
        import duckdb

        try:
            if [statement.type for statement in cursor.extract_statements(sql)] != [duckdb.StatementType.SELECT]:
                raise refusal("not_select")
            relation = cursor.sql(_bare(sql))
            columns, types = relation.columns, [str(kind) for kind in relation.types]
            if any("WITH TIME ZONE" in kind for kind in types):
                # DuckDB needs pytz to hand these over, and every loaded time is wall-clock time anyway.
                types = [kind.replace(" WITH TIME ZONE", "") for kind in types]
                relation = relation.project(", ".join(f"#{n}::{kind}" for n, kind in enumerate(types, 1)))
            rows = relation.limit(limit + 1).fetchall()
        except duckdb.OutOfMemoryException:
            raise refusal("query_memory", limit=MEMORY_LIMIT) from None
        except duckdb.PermissionException:
            raise refusal("query_outside") from None
        except duckdb.Error as error:
            raise self._failure(str(error)) from None
        return Rows(columns, types, rows[:limit], truncated=len(rows) > limit)

    def _failure(self, message: str) -> BadInput:
        for path, _ in self._stored:
            message = message.replace(str(path), "…").replace(str(path.parent), "…")
        useful = re.split(r"\n+LINE \d+:|\n+Stack Trace", message)[0]
        return refusal("query_failed", reason=" ".join(useful.split())[:500])


def _bare(sql: str) -> str:
    """Without a closing semicolon and what follows it, so that it can be a subquery."""
    import duckdb

    code = sql.encode()
    for start, kind in reversed(duckdb.tokenize(sql)):
        if code[start : start + 1] != b";" and kind != duckdb.token_type.comment:
            break
        code = code[:start]
    return f"{code.decode()}\n"


async def _stop(cursor: Connection, work: "asyncio.Future[Rows]") -> None:
    # An interrupt that arrives before the query has started is lost, so it is repeated.
    while not work.done():
        cursor.interrupt()
        await asyncio.wait([work], timeout=0.02)
    work.exception()
    cursor.close()
