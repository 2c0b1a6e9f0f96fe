"""This process's share of the queue: it starts its jobs in turn, keeps their leases, and takes over orphans."""

import asyncio
import contextlib
import contextvars
import logging
import time
import uuid
from collections.abc import Sequence

from ..core.errors import TallyloomError
from ..core.storage.errors import LeaseLost
from ..core.storage.leases import LEASE, Lease
from ..core.storage.queue import Holder, Job
from ..core.words import Words
from ..nodes.services import Services
from .driver import Driver
from .logs import RUN_ID
from .presence import Presence
from .stage import explained
from .turns import ready

_say = Words(__file__)
_log = logging.getLogger(__name__)

POLL_SECONDS = 0.25  # only what another process did waits this long
_RETRY_SECONDS = 2.0


class Worker:
    def __init__(self, driver: Driver, services: Services, *, serve: bool) -> None:
        self.holder = Holder(uuid.uuid4().hex, services.settings.lease_seconds, attended=not serve)
        self.stopped = False
        self.fault: TallyloomError | None = None
        """Why a command's worker gave up. A server's keeps trying."""
        self._driver, self._queue, self._settings = driver, services.store.queue, services.settings
        self._presence = Presence(services.settings.home, self.holder.id)
        self._running: dict[int, tuple[Job, asyncio.Task[None]]] = {}
        self._woken, self._changed = asyncio.Event(), asyncio.Event()
        self._deadline: float | None = None
        self._context = contextvars.copy_context()

    @property
    def draining(self) -> bool:
        return self._deadline is not None

    async def open(self) -> None:
        await asyncio.to_thread(self._presence.enter)
        self._main = asyncio.create_task(self._work())

    def is_at(self, run_id: str) -> bool:
        return any(job.run_id == run_id for job, _ in self._running.values())

    def wake(self) -> None:
        self._woken.set()

    def drain(self) -> None:
        if self._deadline is None:
            self._deadline = time.monotonic() + (0 if self.holder.attended else self._settings.drain_seconds)
            self.wake()

    async def aclose(self) -> None:
        self.drain()
        await asyncio.shield(self._main)

    async def settled(self, run_id: str) -> None:
        """Wait until no process has anything left to do for the run."""
        while True:
            changed = self._changed
            if not await self._queue.has(run_id) or (self.stopped and not self.fault):
                return
            if self.fault:
                raise self.fault
            await _for_a_moment(changed)

    async def _work(self) -> None:
        renewing = asyncio.create_task(self._renew())
        try:
            while self._deadline is None or (self._running and time.monotonic() < self._deadline):
                self._woken.clear()
                try:
                    await self._look()
                except Exception as error:  # noqa: BLE001 - the queue is as it was, so this can be tried again
                    await self._after(explained(error, "-"))
                await _for_a_moment(self._woken)
        finally:
            await self._let_go()
            renewing.cancel()
            self.stopped = True
            await asyncio.to_thread(self._presence.leave)

    async def _look(self) -> None:
        jobs = await self._queue.jobs()
        if not self.draining and await self._adopt(jobs):
            jobs = await self._queue.jobs()
        held = {job.id: job for job in jobs if job.holder == self.holder.id}
        for job, task in self._running.values():
            if (job.id not in held or held[job.id].stop != job.stop) and not task.cancelling():
                task.cancel()
        due = ready(jobs, self.holder.id, self._running, draining=self.draining)
        # This also drops one that ended while the queue was being read.
        begun = await self._queue.begin(self.holder, [job.id for job in due]) if due else ()
        for job in due:
            if job.id in begun:
                task = asyncio.create_task(self._run(job), context=self._context.copy())
                task.add_done_callback(lambda _, job=job: self._ended(job))
                self._running[job.id] = job, task

    async def _adopt(self, jobs: Sequence[Job]) -> bool:
        """A server takes every orphan. A command takes only those that stand before its own."""
        own = [job for job in jobs if job.holder == self.holder.id]
        threads, runs = {job.thread_id for job in own}, {job.run_id for job in own}
        others = [job for job in jobs if job.holder != self.holder.id]
        if not (others := [job for job in others if not self.holder.attended or job.thread_id in threads]):
            return False
        gone = await asyncio.to_thread(self._presence.gone, {job.holder for job in others if job.holder})
        if not (orphans := [j for j in others if not j.holder or j.holder in gone or j.lease_until < time.time()]):
            return False
        # Someone who asks again after their command was killed has given that question up.
        asks_again = self.holder.attended and not all(job.stop for job in own)
        given_up = {job.id for job in orphans if asks_again and job.attended and job.run_id not in runs}
        await self._queue.adopt(self.holder, orphans, given_up)
        _log.info("Taking over %d runs from a process that has stopped", len({job.run_id for job in orphans}))
        return True

    async def _run(self, job: Job) -> None:
        RUN_ID.set(job.run_id)
        LEASE.set(Lease(job.id, job.claims))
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
        self._changed.set()
        self._changed = asyncio.Event()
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
                if any(job.holder == self.holder.id for job in await self._queue.jobs()):
                    await self._queue.renew(self.holder)

    async def _let_go(self) -> None:
        """A server's runs are for the next server. A command's were stopped on purpose, and wait for `resume`."""
        tasks = [task for _, task in self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        # If the store refuses this too, the jobs are recovered as after a crash.
        with contextlib.suppress(TallyloomError):
            own = [job for job in await self._queue.jobs() if job.holder == self.holder.id]
            for job in {job.run_id: job for job in own if job.attended and self.holder.attended}.values():
                why = TallyloomError(_say("stopped"), _say("stopped_remedy", thread=job.thread_id))
                await self._driver.park(job, self.fault or why)
            if own:
                await self._queue.hand_back(self.holder)


async def _for_a_moment(event: asyncio.Event) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(POLL_SECONDS):
            await event.wait()
