"""Uploaded tables, and beside them the views of connected databases."""

import asyncio
from collections.abc import Sequence
from functools import cached_property

from ...core.words import Phrase
from ..databases import Database
from ..tables import Link, Rows, Warehouse
from ..tables.engine import quoted
from ..tables.profile import TableProfile
from ..tables.warehouse import ROW_LIMIT, TIMEOUT_SECONDS
from .profiles import measured
from .values import DUCKDB_TYPES, converter
from .view import View


class Connected(Warehouse):
    """Made anew for each stage of a run, so nothing that is remembered with it outlives the run."""

    def __init__(
        self, files: Warehouse, databases: Sequence[Database], views: Sequence[View], faults: Sequence[Phrase]
    ) -> None:
        super().__init__()
        self.uploaded, self.databases, self.faults = files.uploaded, databases, faults
        self.stamp = files.stamp
        self.tables = [*files.uploaded, *(view.profile for view in views)]
        self._files, self._views = files, {view.profile.name: view for view in views}
        self._uncounted, self._counting = set(self._views), asyncio.Lock()

    @cached_property
    def links(self) -> list[Link]:
        return self._files.links

    async def query(self, sql: str, *, limit: int = ROW_LIMIT, timeout: float = TIMEOUT_SECONDS) -> Rows:
        return await self._files.query(sql, limit=limit, timeout=timeout)

    async def recount(self, table: TableProfile) -> None:
        async with self._counting:
            if table.name in self._uncounted:
                counted = await measured(self._views[table.name])
                self.tables = [counted if each.name == table.name else each for each in self.tables]
                self._uncounted.remove(table.name)

    def statement(self, table: TableProfile, sql: str) -> str:
        if not table.database:
            return sql
        from .translate import translate

        return translate(sql, self._views[table.name])

    async def query_on(self, table: TableProfile, sql: str, *, limit: int) -> Rows:
        if not table.database:
            return await self.query(sql, limit=limit)
        statement = await asyncio.to_thread(self.statement, table, sql)
        found = await self._views[table.name].database.query(statement, limit=limit)
        return await asyncio.to_thread(self._as_from_a_file, table, sql, found)

    def _as_from_a_file(self, table: TableProfile, sql: str, found: Rows) -> Rows:
        """DuckDB says what types the query would have on an empty table of the same columns."""
        columns = ", ".join(f"{quoted(column.name)} {DUCKDB_TYPES[column.type]}" for column in table.columns)
        with self._files.cursor() as db:
            db.execute(f"CREATE TEMPORARY TABLE {quoted(table.name)} ({columns})")
            described = db.sql(sql)
            names, types = described.columns, [str(kind) for kind in described.types]
        converters = list(map(converter, types))
        rows = [tuple(convert(value) for convert, value in zip(converters, row, strict=True)) for row in found.rows]
        return Rows(names, types, rows, found.truncated)
