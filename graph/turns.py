"""Which jobs a process works on, on SQLite. It does those that it accepted, and those of processes that are gone."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager

from ..core.settings import Settings
from ..core.storage.dispatch import SUSPECT
from ..core.storage.queue import Holder, Job, Queue
from .orphans import adopt, within_reach
from .presence import Presence


@asynccontextmanager
async def open_local_turns(queue: Queue, settings: Settings, *, serve: bool) -> AsyncIterator["LocalTurns"]:
    holder = Holder(uuid.uuid4().hex, settings.lease_seconds, attended=not serve)
    presence = Presence(settings.home, holder.id)
    await asyncio.to_thread(presence.enter)
    try:
        yield LocalTurns(queue, holder, presence)
    finally:
        await asyncio.to_thread(presence.leave)


class LocalTurns:
    poll_seconds = 0.25

    def __init__(self, queue: Queue, holder: Holder, presence: Presence) -> None:
        self.holder, self._queue, self._presence = holder, queue, presence

    async def look(self, running: Collection[Job], *, draining: bool) -> tuple[list[Job], list[Job]]:
        jobs = await self._queue.jobs()
        if not draining and await self._recover(jobs):
            jobs = await self._queue.jobs()
        due = ready(jobs, self.holder.id, {job.id for job in running}, draining=draining)
        # This also drops one that ended while the queue was being read.
        begun = await self._queue.begin(self.holder, [job.id for job in due]) if due else ()
        return [job for job in jobs if job.holder == self.holder.id], [job for job in due if job.id in begun]

    async def renew(self) -> None:
        if await self._queue.jobs(self.holder):
            await self._queue.renew(self.holder)

    async def _recover(self, jobs: Sequence[Job]) -> bool:
        if not (others := within_reach(jobs, self.holder)):
            return False
        gone = await asyncio.to_thread(self._presence.gone, {job.holder for job in others if job.holder})
        orphans = [job for job in others if not job.holder or job.holder in gone or job.lease_until < time.time()]
        return await adopt(self._queue, self.holder, jobs, orphans)


def ready(jobs: Sequence[Job], holder: str, running: Collection[int], *, draining: bool) -> list[Job]:
    """`jobs` are all processes', oldest first."""
    going = [job for job in jobs if job.id in running]
    idle = [job for job in jobs if job.holder == holder and job.id not in running]
    # A cancel doesn't queue. It waits only for whoever is working on that run to let go.
    worked_on = {job.run_id for job in jobs if job.id in running or (job.started and job.holder != holder)}
    stops = list({job.run_id: job for job in idle if job.stop and job.run_id not in worked_on}.values())
    if draining or any(job.crashes > SUSPECT for job in going):
        return stops
    first = {job.thread_id: job.id for job in reversed(jobs)}
    due = [job for job in idle if not job.stop and first[job.thread_id] == job.id]
    fresh = [job for job in due if job.crashes < SUSPECT]
    suspect = min((job for job in due if job.crashes >= SUSPECT), key=lambda job: job.crashes, default=None)
    if not suspect or any(job.crashes >= SUSPECT for job in going):
        return stops + fresh
    if suspect.crashes == SUSPECT:
        return [*stops, *fresh, suspect]
    return stops if going else [*stops, suspect]
