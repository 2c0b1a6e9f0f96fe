"""LangGraph's PostgreSQL saver, run in the store's transactions, and so pooled, fenced and retried as they are."""

from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any, TypeVar

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from sqlalchemy import Connection

from ..core.storage.database import Database
from ..core.storage.postgres import PATIENT
from ..core.storage.sql import lock
from .saver import ALLOWED

T = TypeVar("T")


class _InTransaction(PostgresSaver):
    # An index that is built concurrently waits for every other process that is starting, while they wait for it.
    MIGRATIONS = [step.replace(" CONCURRENTLY", "") for step in PostgresSaver.MIGRATIONS]  # noqa: RUF012


class SharedSaver(BaseCheckpointSaver[str]):
    get_next_version = PostgresSaver.get_next_version  # pyright: ignore[reportAssignmentType]

    def __init__(self, database: Database) -> None:
        super().__init__(serde=JsonPlusSerializer(allowed_msgpack_modules=ALLOWED))
        self._database = database

    def on(self, connection: Connection) -> PostgresSaver:
        driver: Any = connection.connection.driver_connection
        return _InTransaction(driver, serde=self.serde)

    async def setup(self) -> None:
        def work(connection: Connection) -> None:
            connection.exec_driver_sql(PATIENT)
            lock(connection, "migrations")
            self.on(connection).setup()

        await self._database.run(work, repeatable=True)

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        return await self._write(lambda saver: saver.put(config, checkpoint, metadata, new_versions))

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        await self._write(lambda saver: saver.put_writes(config, writes, task_id, task_path))

    async def adelete_thread(self, thread_id: str) -> None:
        await self._write(lambda saver: saver.delete_thread(thread_id))

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await self._database.read(lambda connection: self.on(connection).get_tuple(config))

    async def alist(self, config: RunnableConfig | None, **which: Any) -> AsyncIterator[CheckpointTuple]:
        for saved in await self._database.read(lambda connection: list(self.on(connection).list(config, **which))):
            yield saved

    async def _write(self, work: Callable[[PostgresSaver], T]) -> T:
        return await self._database.run(lambda connection: work(self.on(connection)), repeatable=True, patient=True)
