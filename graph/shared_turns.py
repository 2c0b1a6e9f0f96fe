"""Which jobs a process works on, when Procrastinate deals them out."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from ..core.errors import TallyloomError
from ..core.settings import Settings
from ..core.storage import Store
from ..core.storage.dispatch import LONERS, RUNS, STOPS, SUSPECT, SUSPECTS, own_queue
from ..core.storage.listening import listen
from ..core.storage.news import QUEUE
from ..core.storage.queue import Holder, Job
from ..core.storage.shared_queue import SharedQueue
from .orphans import adopt, within_reach


@asynccontextmanager
async def open_shared_turns(
    store: Store, settings: Settings, *, serve: bool, own: bool
) -> AsyncIterator["SharedTurns"]:
    """With `own`, the process has sources or tools that others lack, and so keeps the runs that it accepts."""
    shared, database = SharedQueue(store.database), store.database
    assert database.address
    name, uptime = await shared.join()
    holder = Holder(name, settings.lease_seconds, attended=not serve, keeps=own or not serve)
    listening = asyncio.create_task(listen(database.address, database.news))
    try:
        yield SharedTurns(store, holder, settings.worker_runs, uptime)
    finally:
        listening.cancel()
        with contextlib.suppress(TallyloomError):
            await shared.leave(name)
        await asyncio.wait([listening])


class SharedTurns:
    poll_seconds = 1.0

    def __init__(self, store: Store, holder: Holder, slots: int, uptime: float) -> None:
        self.holder, self._slots = holder, slots
        self._queue, self._shared, self._news = store.queue, SharedQueue(store.database), store.database.news
        self._beat = time.monotonic()
        # After an outage every heartbeat is old, so the others get a lease's time to show that they are alive.
        self._next_search = self._beat + holder.lease_seconds - uptime
        self._makes_room = False

    async def look(self, running: Collection[Job], *, draining: bool) -> tuple[list[Job], list[Job]]:
        if not draining and self._next_search < time.monotonic() < self._beat + self.holder.lease_seconds / 2:
            await self._recover()
        if await self._shared.take(self.holder.id, self._queues(running, draining)):
            self._news.tell(QUEUE)  # one at a time, so that a burst spreads over the workers
        held = [job for job in await self._queue.jobs(self.holder) if job.started]
        return held, [job for job in held if job.id not in {each.id for each in running}]

    async def renew(self) -> None:
        await self._shared.beat(self.holder.id)
        before, self._beat = self._beat, time.monotonic()
        if self._beat - before > self.holder.lease_seconds / 2:
            self._next_search = self._beat + self.holder.lease_seconds

    def _queues(self, running: Collection[Job], draining: bool) -> list[str]:
        always = [own_queue(self.holder.id), *([] if self.holder.attended else [STOPS])]
        worst = max((job.crashes for job in running), default=0)
        if draining or self.holder.attended or len(running) >= self._slots or worst > SUSPECT:
            return always[1:] if draining else always
        if not running:
            return [*always, RUNS, SUSPECTS, LONERS]
        return always if self._makes_room else [*always, RUNS, *([] if worst == SUSPECT else [SUSPECTS])]

    async def _recover(self) -> None:
        self._next_search = time.monotonic() + min(self.holder.lease_seconds / 5, self.poll_seconds)
        jobs = await self._queue.jobs()
        self._makes_room = any(job.crashes > SUSPECT and not job.holder for job in jobs)
        # A server leaves what is in the shared queues where it is. A command can't count on there being a worker.
        if others := [job for job in within_reach(jobs, self.holder) if job.holder or self.holder.attended]:
            alive = await self._shared.alive(self.holder.lease_seconds)
            await adopt(self._queue, self.holder, jobs, [job for job in others if job.holder not in alive])
