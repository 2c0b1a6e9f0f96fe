"""The table of memory, and its transactions."""

import datetime as dt
import hashlib
import json
from collections.abc import Callable, Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import JSON, Boolean, Column, ColumnElement, Connection, Float, Index, String, bindparam, delete, select

from .database import Caller, Database
from .schema import owned
from .sql import lock, upsert

Layer = Literal["working", "short_term", "topic", "analysis", "long_term"]

memories = owned(
    "memories",
    Column("id", String, primary_key=True),
    Column("layer", String, nullable=False),
    Column("thread_id", String, index=True),
    Column("text", String, nullable=False),
    Column("body", JSON, nullable=False),
    Column("written", Float, nullable=False),
    Column("forgotten", Boolean, nullable=False),
)
Index("ix_memories_owner", memories.c.tenant, memories.c.owner, memories.c.layer, memories.c.written)

_OWN = select(memories).where(memories.c.tenant == bindparam("tenant"), memories.c.owner == bindparam("owner"))
_THESE = _OWN.where(memories.c.id.in_(bindparam("ids", expanding=True)))
_OWN = _OWN.order_by(memories.c.written.desc())
_LAYER = _OWN.where(memories.c.layer == bindparam("layer"))
_NEWEST = _LAYER.with_only_columns(memories.c.id).limit(bindparam("most"))

_IN_STATE = ("working", "short_term")
"""A thread's checkpoint holds these too. Deleting one leaves an empty mark, which tells the next turn to drop it."""


class Row(BaseModel):
    id: str
    layer: Layer
    thread_id: str | None = None
    text: str = ""
    body: dict[str, Any] = {}
    written: float = Field(default_factory=lambda: dt.datetime.now(dt.UTC).timestamp())
    forgotten: bool = False


def memory_id(caller: Caller, layer: Layer, *key: str) -> str:
    """The same for the same thing, so that writing it again replaces it."""
    return hashlib.sha256(json.dumps([caller.tenant, caller.owner, layer, *key]).encode()).hexdigest()[:16]


class Memories:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, caller: Caller, *conditions: ColumnElement[bool], limit: int | None = None) -> list[Row]:
        """Newest first."""
        return await self._read(_OWN.where(*conditions).limit(limit), caller)

    async def get(self, caller: Caller, ids: Sequence[str]) -> list[Row]:
        return await self._read(_THESE, caller, ids=ids) if ids else []

    async def of_layer(self, caller: Caller, layer: Layer) -> list[Row]:
        """Newest first."""
        return await self._read(_LAYER, caller, layer=layer)

    async def newest_ids(self, caller: Caller, layer: Layer, most: int) -> Sequence[str]:
        which = {"layer": layer, "most": most, **caller.model_dump()}
        return await self._database.read(lambda connection: connection.scalars(_NEWEST, which).all())

    async def change(
        self, caller: Caller, ids: Sequence[str], changed: Callable[[dict[str, Row]], Sequence[Row]]
    ) -> None:
        """In one transaction, reads the rows that exist and writes those that `changed` makes of them."""

        def work(connection: Connection) -> None:
            _lock(connection, caller)
            found = _rows(connection, _THESE, ids=ids, **caller.model_dump())
            _write(connection, caller, changed({row.id: row for row in found}))

        await self._database.run(work)

    async def add(self, caller: Caller, row: Row) -> None:
        """Unless it is there."""
        await self._database.run(lambda connection: _write(connection, caller, [row], replace=False), repeatable=True)

    async def forget(self, caller: Caller, *conditions: ColumnElement[bool]) -> int:
        where = (caller.owns(memories), ~memories.c.forgotten, *conditions)

        def work(connection: Connection) -> int:
            _lock(connection, caller)
            held = _rows(connection, select(memories).where(*where, memories.c.layer.in_(_IN_STATE)))
            count = connection.execute(delete(memories).where(*where)).rowcount
            marks = [Row(id=row.id, layer=row.layer, thread_id=row.thread_id, forgotten=True) for row in held]
            _write(connection, caller, marks)
            return count

        return await self._database.run(work)

    async def erase(self, caller: Caller, *conditions: ColumnElement[bool]) -> None:
        """Leaves no mark."""
        gone = delete(memories).where(caller.owns(memories), *conditions)

        def work(connection: Connection) -> None:
            _lock(connection, caller)
            connection.execute(gone)

        await self._database.run(work, repeatable=True)

    async def _read(self, query: Any, caller: Caller, **values: object) -> list[Row]:
        return await self._database.read(lambda connection: _rows(connection, query, **values, **caller.model_dump()))


def _lock(connection: Connection, caller: Caller) -> None:
    lock(connection, f"memory:{caller.tenant}/{caller.owner}")


def _rows(connection: Connection, query: Any, **values: object) -> list[Row]:
    return [Row.model_validate(row._asdict()) for row in connection.execute(query, values)]


def _write(connection: Connection, caller: Caller, rows: Sequence[Row], *, replace: bool = True) -> None:
    upsert(connection, memories, [row.model_dump() | caller.model_dump() for row in rows], replace=replace)
