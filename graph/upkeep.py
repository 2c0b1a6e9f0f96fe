"""Deleting threads, and the stored files and caches that nothing needs any more."""

import asyncio
import contextlib
import datetime as dt
import logging
import os
import shutil
import time
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from pathlib import Path

from filelock import Timeout
from langgraph.checkpoint.base import BaseCheckpointSaver

from ..core.storage import Caller
from ..core.storage.backup import upkeep_lock
from ..core.storage.errors import Unavailable
from ..core.storage.schema import now
from ..core.storage.sqlite import CHECKPOINTS, scrub
from ..core.words import Words
from ..nodes.services import Services
from .worker import Worker

_say = Words(__file__)
_log = logging.getLogger(__name__)

HOUR = 3600
"""How long a stored file may wait for something to refer to it, and how often a server prunes."""


@dataclass(frozen=True)
class Pruned:
    threads: list[str]
    files: int


class Upkeep:
    def __init__(self, services: Services, saver: BaseCheckpointSaver, worker: Worker) -> None:
        self._services, self._store, self._home = services, services.store, services.settings.home
        self._saver, self._worker = saver, worker

    async def prune(self, days: float | None, *, dry_run: bool = False) -> Pruned:
        """Delete every tenant's finished threads that are unused for so long, and files that nothing refers to."""
        before = None if days is None else now() - dt.timedelta(days=days)
        due, erased, files = await self._store.threads.expired(before), [], 0
        if dry_run:
            return Pruned([row.id for row in due], 0)
        for row in due:
            caller = Caller(tenant=row.tenant, owner=row.owner)
            if row.deleting or await self._store.threads.condemn(caller, row.id, before):
                files += await self.erase(caller, row.id)
                erased.append(row.id)
        async with self._locked():
            files += await self._sweep(await asyncio.to_thread(self._store.files.names), time.time() - HOUR)
        if erased:
            await self.scrub()
        return Pruned(erased, files)

    async def keep_pruning(self) -> None:
        while True:
            try:
                if (pruned := await self.prune(self._services.settings.retention_days)).threads:
                    _log.info("Deleted %d threads", len(pruned.threads))
            except Exception:  # noqa: BLE001 - tried again in an hour
                _log.exception("Pruning failed")
            await asyncio.sleep(HOUR)

    async def erase(self, caller: Caller, thread_id: str) -> int:
        """Delete a condemned thread. Its rows go last, so that `prune` finds and finishes one that was cut off."""
        knowledge, runs = self._services.knowledge, await self._stopped(caller, thread_id)
        async with self._locked():
            if not any(row.id == thread_id for row in await self._store.threads.expired(None)):
                return 0  # another deletion was first, and the id may be in use again
            documents = await knowledge.digests()
            await self._services.memory.forget_thread(caller, thread_id)
            await knowledge.forget_thread(caller, thread_id)
            await self._saver.adelete_thread(thread_id)
            for run_id in runs:
                await asyncio.to_thread(_remove, self._home / "made" / run_id)
            digests, used = await self._store.threads.erase(thread_id)
            digests |= documents - await knowledge.digests()
            return await self._sweep(digests, max(used.timestamp() if used else 0, time.time() - HOUR))

    async def scrub(self) -> None:
        await self._store.database.scrub()
        if not self._store.database.is_postgres:
            await asyncio.to_thread(scrub, self._home / CHECKPOINTS)

    async def _stopped(self, caller: Caller, thread_id: str) -> list[str]:
        """The thread's runs, once none is going."""
        busy = [job.run_id for job in await self._store.queue.jobs() if job.thread_id == thread_id]
        # The last first, so that none starts when the one before it stops.
        going = list(dict.fromkeys(reversed([*busy, *await self._store.threads.unfinished(thread_id)])))
        for run_id in going:
            await self._store.intake.stop(caller, self._worker.holder, thread_id, run_id, force=True)
        self._worker.wake()
        for run_id in going:
            await self._worker.settled(run_id)
        if self._worker.stopped:
            raise Unavailable(_say("draining"), _say("draining_remedy"))
        return [run.id for run in await self._store.threads.runs(thread_id)]

    async def _sweep(self, names: Collection[str], stored_before: float) -> int:
        """Delete those that nothing refers to. One that was stored again since then is about to be referred to."""
        if self._store.mismatch:
            return 0  # another database may need them
        needed = await self._store.uploads.held() | await self._services.knowledge.digests()

        def sweep(name: str) -> bool:
            path = self._store.files.path(name)
            with contextlib.suppress(FileNotFoundError):
                if path.stat().st_mtime > stored_before:
                    return False
                if name in needed:
                    # Whoever stored it last is accounted for, so an older thread's deletion may take it.
                    os.utime(path, (0, 0))
                    return False
                for found in (*(self._home / "cache").glob(f"{name[:32]}-*"), path):
                    _remove(found)
            return True

        gone = await asyncio.to_thread(lambda: [name for name in names if sweep(name)])
        await self._store.uploads.forget(gone)
        return len(gone)

    @contextlib.asynccontextmanager
    async def _locked(self) -> AsyncIterator[None]:
        lock = upkeep_lock(self._home)
        while not lock.is_locked:
            try:
                lock.acquire(blocking=False)
            except Timeout:
                await asyncio.sleep(0.05)
        try:
            yield
        finally:
            lock.release()


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
