"""This process's share of the queue: it does the jobs that are its turn, and lets go of them when it stops."""

import asyncio
import contextlib
import contextvars
import logging
import time
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from typing import Protocol

from ..core.errors import TallyloomError
from ..core.storage.errors import LeaseLost, Unavailable
from ..core.storage.leases import LEASE, Lease
from ..core.storage.news import QUEUE, heard, jobs_of
from ..core.storage.queue import Holder, Job
from ..core.words import Words
from ..nodes.services import Services
from .driver import Driver
from .logs import RUN_ID
from .stage import explained
from .turns import open_local_turns

_say = Words(__file__)
_log = logging.getLogger(__name__)

_RETRY_SECONDS = 2.0


class Turns(Protocol):
    holder: Holder
    poll_seconds: float
    """How long a change that nobody announced may go unseen."""

    async def look(self, running: Collection[Job], *, draining: bool) -> tuple[list[Job], list[Job]]:
        """The jobs that this process holds, and those of them that it should start."""
        ...

    async def renew(self) -> None: ...


@asynccontextmanager
async def open_worker(driver: Driver, services: Services, *, serve: bool, own: bool) -> AsyncIterator["Worker"]:
    if services.store.database.is_postgres:
        from .shared_turns import open_shared_turns

        opening = open_shared_turns(services.store, services.settings, serve=serve, own=own)
    else:
        opening = open_local_turns(services.store.queue, services.settings, serve=serve)
    async with opening as turns:
        worker = Worker(driver, services, turns)
        working = asyncio.create_task(worker.work())
        try:
            yield worker
        finally:
            worker.drain()
            await asyncio.shield(working)


class Worker:
    def __init__(self, driver: Driver, services: Services, turns: Turns) -> None:
        self.holder, self.stopped = turns.holder, False
        self.fault: TallyloomError | None = None
        """Why a command's worker gave up. A server's keeps trying."""
        self._driver, self._turns, self._settings = driver, turns, services.settings
        self._queue, self._database = services.store.queue, services.store.database
        self._running: dict[int, tuple[Job, asyncio.Task[None]]] = {}
        self._deadline: float | None = None
        self._context = contextvars.copy_context()

    @property
    def draining(self) -> bool:
        return self._deadline is not None

    def is_at(self, run_id: str) -> bool:
        return any(job.run_id == run_id for job, _ in self._running.values())

    def wake(self) -> None:
        self._database.news.tell(QUEUE)

    def drain(self) -> None:
        if self._deadline is None:
            self._deadline = time.monotonic() + (0 if self.holder.attended else self._settings.drain_seconds)
            self.wake()

    async def settled(self, run_id: str) -> None:
        """Wait until no process has anything left to do for the run."""
        while True:
            changed = self._database.news.next(jobs_of(run_id))
            if not await self._queue.has(run_id) or (self.stopped and not self.fault):
                return
            if self.fault:
                raise self.fault
            await heard(changed, self._turns.poll_seconds)

    async def work(self) -> None:
        renewing = asyncio.create_task(self._renew())
        try:
            while self._deadline is None or (self._running and time.monotonic() < self._deadline):
                woken = self._database.news.next(QUEUE)
                try:
                    await self._look()
                except Exception as error:  # noqa: BLE001 - the queue is as it was, so this can be tried again
                    if not (self._database.is_postgres and isinstance(error, Unavailable)):  # that is waited out
                        await self._after(explained(error, "-"))
                await heard(woken, self._turns.poll_seconds)
        finally:
            self._database.closing = True
            await self._let_go()
            renewing.cancel()
            self.stopped = True
            self._database.news.tell_all()

    async def _look(self) -> None:
        held, due = await self._turns.look([job for job, _ in self._running.values()], draining=self.draining)
        wanted = {(job.id, job.claims, job.stop) for job in held}
        for job, task in self._running.values():
            if (job.id, job.claims, job.stop) not in wanted and not task.cancelling():
                task.cancel()
        for job in due:
            task = asyncio.create_task(self._run(job), context=self._context.copy())
            task.add_done_callback(lambda _, job=job: self._ended(job))
            self._running[job.id] = job, task

    async def _run(self, job: Job) -> None:
        RUN_ID.set(job.run_id)
        LEASE.set(Lease(job.id, job.claims, self._database.confirm))
        failure = None
        while not self.fault:
            try:
                return await (self._driver.end(job, "failed", failure) if failure else self._driver.drive(job))
            except LeaseLost:
                return _log.info("Another process has taken over or ended the run")
            except (Exception, asyncio.CancelledError) as error:  # noqa: BLE001
                # The edge of a run: unless it was told to stop, it must still end with `done`.
                if (task := asyncio.current_task()) and task.cancelling():
                    raise asyncio.CancelledError from None
                if failure:
                    await self._after(failure)
                failure = failure or explained(error, job.run_id)
        return None

    def _ended(self, job: Job) -> None:
        del self._running[job.id]
        self._database.news.tell(jobs_of(job.run_id))
        self.wake()

    async def _after(self, fault: TallyloomError) -> None:
        """The store takes nothing now."""
        if self.holder.attended:
            self.fault = fault
            return self.drain()
        _log.error("%s", fault)
        return await asyncio.sleep(_RETRY_SECONDS)

    async def _renew(self) -> None:
        while True:
            await asyncio.sleep(self.holder.lease_seconds / 5)
            with contextlib.suppress(TallyloomError):
                await self._turns.renew()

    async def _let_go(self) -> None:
        """A server's runs are for the next server. A command's were stopped on purpose, and wait for `resume`."""
        tasks = [task for _, task in self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        # If the store refuses this too, the jobs are recovered as after a crash.
        with contextlib.suppress(TallyloomError):
            own = await self._queue.jobs(self.holder)
            for job in {job.run_id: job for job in own if job.attended and self.holder.attended}.values():
                why = TallyloomError(_say("stopped"), _say("stopped_remedy", thread=job.thread_id))
                await self._driver.park(job, self.fault or why)
            if own:
                await self._queue.hand_back(self.holder)
