"""The checkpointer: a file in the home folder, or tables beside the store's in PostgreSQL."""

import copy
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.base import SerializerProtocol

from ..core.storage.sqlite import CHECKPOINTS
from ..nodes.result import Result
from ..nodes.services import Services

_MARK = "__tallyloom_result__"


@asynccontextmanager
async def open_checkpoints(services: Services) -> AsyncIterator[BaseCheckpointSaver]:
    if services.store.database.is_postgres:
        from .postgres_saver import SharedSaver

        shared = SharedSaver(services.store.database)
        await shared.setup()
        yield shared
    else:
        from .saver import open_saver

        async with open_saver(services.settings.home / CHECKPOINTS) as saver:
            yield saver


def knowing_results(saver: BaseCheckpointSaver) -> BaseCheckpointSaver:
    """A user's checkpointer, on the same storage, that needs no `Result` in its allow-list and doesn't warn of one."""
    twin = copy.copy(saver)
    twin.serde = _PlainResults(saver.serde)
    return twin


class _PlainResults:
    def __init__(self, inner: SerializerProtocol) -> None:
        self._inner = inner

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        return self._inner.dumps_typed(_converted(obj, _plain))

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        return _converted(self._inner.loads_typed(data), _typed)


def _converted(value: Any, convert: Any) -> Any:
    """Savers serialize either a whole checkpoint or each of its values."""
    if isinstance(value, dict) and isinstance(channels := value.get("channel_values"), dict):
        return {**value, "channel_values": {name: convert(each) for name, each in channels.items()}}
    return convert(value)


def _plain(value: Any) -> Any:
    return {_MARK: value.model_dump(mode="json")} if isinstance(value, Result) else value


def _typed(value: Any) -> Any:
    return Result.model_validate(value[_MARK]) if isinstance(value, dict) and _MARK in value else value
