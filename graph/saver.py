"""A SQLite saver that stores each message and each large value once in a thread, compressed, under its hash.

LangGraph's own writes the whole state at every step, so each report would be saved some ninety times. Each operation
is one transaction and one trip to the saver's thread, where its async twin makes a trip for every statement.
"""

import asyncio
import hashlib
import json
import sqlite3
import zlib
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import ChannelVersions, Checkpoint, CheckpointMetadata, CheckpointTuple
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from ..core.storage.backend import BUSY_SECONDS
from ..nodes.result import Result

T = TypeVar("T")
Values = Sequence[tuple[str, Any]]

ALLOWED = [(Result.__module__, Result.__name__)]
_PART = "__part__"
_SMALL = 400
_TABLE = (
    "CREATE TABLE IF NOT EXISTS parts (thread_id TEXT, digest TEXT, type TEXT, value BLOB, UNIQUE (thread_id, digest))"
)
_THESE = "FROM parts WHERE thread_id = ? AND digest IN (SELECT value FROM json_each(?))"


class _Compressing(JsonPlusSerializer):
    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        kind, data = super().dumps_typed(obj)
        return (f"{kind}+zlib", zlib.compress(data, 1)) if len(data) > _SMALL else (kind, data)

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        kind = data[0].removesuffix("+zlib")
        return super().loads_typed(data if kind == data[0] else (kind, zlib.decompress(data[1])))


@asynccontextmanager
async def open_saver(path: Path) -> AsyncIterator["CompactSaver"]:
    saver = await asyncio.to_thread(CompactSaver, path)
    try:
        yield saver
    finally:
        await asyncio.to_thread(saver.close)


class CompactSaver(SqliteSaver):
    """Making one blocks."""

    def __init__(self, path: Path) -> None:
        connection = sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False)
        super().__init__(connection, serde=_Compressing(allowed_msgpack_modules=ALLOWED))
        self._plain = JsonPlusSerializer(allowed_msgpack_modules=ALLOWED)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="tallyloom-checkpoints")
        # SQLite doesn't wait for a busy database while it turns WAL on.
        with FileLock(path.with_suffix(".lock")):
            self.setup()
            connection.execute(_TABLE)
        connection.execute("PRAGMA synchronous=NORMAL")

    def close(self) -> None:
        self._thread.shutdown()
        self.conn.close()

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        with self.conn:
            values = dict(self._packed(config, list(checkpoint["channel_values"].items())))
            return super().put(config, {**checkpoint, "channel_values": values}, metadata, new_versions)

    def put_writes(self, config: RunnableConfig, writes: Values, task_id: str, task_path: str = "") -> None:
        with self.conn:
            super().put_writes(config, self._packed(config, writes), task_id, task_path)

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        saved = super().get_tuple(config)
        return saved and self._whole(saved)

    def list(self, config: RunnableConfig | None, **which: Any) -> Iterator[CheckpointTuple]:
        # Read to the end first: the base class holds its lock for as long as its iterator is open.
        return filter(None, map(self._whole, [*super().list(config, **which)]))

    def delete_thread(self, thread_id: str) -> None:
        with self.conn:
            self.conn.execute("DELETE FROM parts WHERE thread_id = ?", (str(thread_id),))
            super().delete_thread(thread_id)

    async def aput(self, *args: Any, **named: Any) -> RunnableConfig:
        return await self._in_thread(self.put, *args, **named)

    async def aput_writes(self, *args: Any, **named: Any) -> None:
        await self._in_thread(self.put_writes, *args, **named)

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await self._in_thread(self.get_tuple, config)

    async def alist(self, config: RunnableConfig | None, **which: Any) -> AsyncIterator[CheckpointTuple]:
        found = await self._in_thread(self.list, config, **which)
        while saved := await self._in_thread(lambda: next(found, None)):
            yield saved

    async def adelete_thread(self, thread_id: str) -> None:
        await self._in_thread(self.delete_thread, thread_id)

    async def _in_thread(self, work: Callable[..., T], *args: Any, **named: Any) -> T:
        """Work that has begun runs to its commit even if its caller is cancelled, so no lock is left behind."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, partial(work, *args, **named))

    def _packed(self, config: RunnableConfig, values: Values) -> Values:
        """With a mark in place of each bulky value, once that value is stored."""
        parts: dict[str, tuple[str, bytes]] = {}

        def mark(value: Any) -> Any:
            if value is None or value == "":
                return value
            kind, data = self._plain.dumps_typed(value)
            if len(data) <= _SMALL and not _is_mark(value):
                return value
            digest = hashlib.sha256(data).hexdigest()[:32]
            parts[digest] = kind, data
            return {_PART: digest}

        packed, thread = _mapped(values, mark), _thread(config)
        if parts:
            held = {row[0] for row in self.conn.execute(f"SELECT digest {_THESE}", (thread, json.dumps([*parts])))}
            new = [(thread, key, kind, zlib.compress(data)) for key, (kind, data) in parts.items() if key not in held]
            if new:
                self.conn.executemany("INSERT OR IGNORE INTO parts VALUES (?, ?, ?, ?)", new)
        return packed

    def _whole(self, saved: CheckpointTuple) -> CheckpointTuple | None:
        """None if its thread has been deleted since it was read."""
        channels, writes = saved.checkpoint["channel_values"], saved.pending_writes or []
        values, wanted = [*channels.items(), *(write[1:] for write in writes)], set()
        _mapped(values, lambda value: _is_mark(value) and wanted.add(value[_PART]))
        rows = self.conn.execute(f"SELECT digest, type, value {_THESE}", (_thread(saved.config), json.dumps([*wanted])))
        parts = {digest: (kind, zlib.decompress(data)) for digest, kind, data in rows}
        if len(parts) < len(wanted):
            return None
        values = _mapped(values, lambda v: self._plain.loads_typed(parts[v[_PART]]) if _is_mark(v) else v)
        return saved._replace(
            checkpoint={**saved.checkpoint, "channel_values": dict(values[: len(channels)])},
            pending_writes=[(write[0], *value) for write, value in zip(writes, values[len(channels) :], strict=True)],
        )


def _mapped(values: Values, change: Callable[[Any], Any]) -> Values:
    """Messages go one by one, since their list is another at each turn."""
    return [
        (name, list(map(change, value)) if name == "messages" and isinstance(value, list) else change(value))
        for name, value in values
    ]


def _is_mark(value: Any) -> bool:
    return isinstance(value, dict) and _PART in value


def _thread(config: RunnableConfig) -> str:
    return str(config.get("configurable", {})["thread_id"])
