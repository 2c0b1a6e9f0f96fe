"""Moving a SQLite installation to PostgreSQL, in one transaction."""

import asyncio
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import AsyncExitStack, closing
from pathlib import Path
from typing import Any

from langgraph.checkpoint.base import WRITES_IDX_MAP, BaseCheckpointSaver, CheckpointTuple
from sqlalchemy import Connection

from ..core.errors import BadInput
from ..core.settings import Settings
from ..core.storage import queue
from ..core.storage.database import Database
from ..core.storage.moving import borrowed, copy_tables, take_empty, verified
from ..core.storage.pairing import pair
from ..core.storage.sqlite import CHECKPOINTS, Sqlite
from ..core.words import Words
from .saver import open_saver

_say = Words(queue.__file__)

_TABLES = ("checkpoints", "checkpoint_writes", "checkpoint_blobs")


async def move(settings: Settings) -> tuple[str, dict[str, int]]:
    """Gives where it went, and how many rows each table got. It blocks the loop at times, so it is for a command."""
    home = settings.home
    if not settings.own_url:
        raise BadInput(_say("no_target"), _say("no_target_remedy"))
    async with AsyncExitStack() as stack:
        scratch = stack.enter_context(borrowed(home))
        database = Database(home, settings.own_url)
        stack.push_async_callback(asyncio.to_thread, database.close)
        # These need the extra, which opening the database has checked for.
        from ..core.storage.postgres import PATIENT
        from .postgres_saver import SharedSaver

        saver, source = SharedSaver(database), Sqlite(scratch)
        stack.callback(source.close)
        await saver.setup()
        old = await stack.enter_async_context(open_saver(scratch / CHECKPOINTS))

        def work(target: Connection) -> dict[str, int]:
            target.exec_driver_sql(PATIENT)
            take_empty(target, database.place, _TABLES)
            with source.transaction(writes=False) as connection:
                counts = copy_tables(connection, target)
            threads, copied = _threads(scratch), Counter[str]()
            for thread in threads:
                copied += _copy_thread(old.list({"configurable": {"thread_id": thread}}), saver.on(target))
            counts["checkpoints"] = verified(target, "checkpoints", sum(threads.values()))
            counts["checkpoint_writes"] = verified(target, "checkpoint_writes", copied["writes"])
            queue.carry_over(target)
            pair(target, home)
            return counts

        return database.place, await database.run(work)


def _threads(home: Path) -> dict[str, int]:
    """Each with its number of checkpoints."""
    with closing(sqlite3.connect(home / CHECKPOINTS)) as connection:
        return dict(connection.execute("select thread_id, count(*) from checkpoints group by thread_id"))


def _copy_thread(checkpoints: Iterable[CheckpointTuple], target: BaseCheckpointSaver) -> Counter[str]:
    stored, copied = set[tuple[str, str, object]](), Counter[str]()
    for saved in checkpoints:
        place = saved.config.get("configurable", {})
        parent = (saved.parent_config or {}).get("configurable", {}).get("checkpoint_id")
        versions = {(place["checkpoint_ns"], *each) for each in saved.checkpoint["channel_versions"].items()}
        new: Any = {channel: version for _, channel, version in versions - stored}
        stored |= versions
        target.put({"configurable": place | {"checkpoint_id": parent}}, saved.checkpoint, saved.metadata, new)
        for task, writes in _by_task(saved):
            target.put_writes(saved.config, writes, task)
            copied["writes"] += len(writes)
    return copied


def _by_task(saved: CheckpointTuple) -> Iterator[tuple[str, list[tuple[str, Any]]]]:
    """Interrupts, answers and errors go apart, as LangGraph wrote them, so that the others keep their numbers."""
    groups = defaultdict(list)
    for task, channel, value in saved.pending_writes or ():
        groups[task, channel in WRITES_IDX_MAP].append((channel, value))
    return ((task, writes) for (task, _), writes in groups.items())
