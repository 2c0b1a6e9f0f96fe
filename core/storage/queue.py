"""The work that has been accepted and is not done. A job takes a run to its next pause or its end."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select, update

from .database import Caller, Database
from .dispatch import enqueue, withdraw
from .leases import LEASE, check_lease
from .records import lock_thread
from .schema import events, jobs
from .writing import Step


@dataclass(frozen=True)
class Limits:
    """A tenant's. A paused run doesn't count as running."""

    runs_at_once: int | None = None
    tokens_a_day: int | None = None


@dataclass(frozen=True)
class Holder:
    """A process that works on jobs."""

    id: str
    lease_seconds: float
    attended: bool
    """It is a command or a script, not a server."""
    keeps: bool = True
    """What it accepts is its own to do, and not for any worker."""

    def lease(self) -> dict[str, Any]:
        return {"holder": self.id if self.keeps else None, "lease_until": time.time() + self.lease_seconds}


@dataclass(frozen=True)
class Job:
    id: int
    run_id: str
    thread_id: str
    tenant: str
    owner: str
    holder: str | None
    lease_until: float
    attended: bool
    started: bool
    stop: bool
    crashes: int
    """How often its process has died since the run last finished a stage or a task."""
    claims: int = 0
    """How often it has changed hands."""

    @property
    def caller(self) -> Caller:
        return Caller(tenant=self.tenant, owner=self.owner)


_LIVE = select(*(jobs.c[field.name] for field in fields(Job))).where(~jobs.c.parked).order_by(jobs.c.id)
_HELD, _ANY_OF_RUN = _LIVE.where(jobs.c.holder == bindparam("holder")), _LIVE.where(jobs.c.run_id == bindparam("run"))
_FREE = {"holder": None, "started": False, "claims": jobs.c.claims + 1}


class Queue:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def jobs(self, holder: Holder | None = None) -> list[Job]:
        """Oldest first, without those that are parked until someone resumes their run."""
        query, values = (_HELD, {"holder": holder.id}) if holder else (_LIVE, {})
        return await self._database.read(lambda connection: [Job(*row) for row in connection.execute(query, values)])

    async def has(self, run_id: str) -> bool:
        return await self._database.read(lambda c: bool(c.execute(_ANY_OF_RUN, {"run": run_id}).first()), patient=True)

    async def answers(self, job: Job) -> dict[str, Any]:
        query = select(jobs.c.answers).where(jobs.c.id == job.id)
        return await self._database.read(lambda connection: connection.scalar(query) or {})

    async def begin(self, holder: Holder, ids: Collection[int]) -> set[int]:
        """Marks them as started, and gives those that are still this holder's."""
        change = update(jobs).where(jobs.c.id.in_(ids), jobs.c.holder == holder.id).returning(jobs.c.id)
        return await self._database.run(lambda c: set(c.scalars(change.values(started=True, **holder.lease()))))

    async def renew(self, holder: Holder) -> None:
        change = update(jobs).where(jobs.c.holder == holder.id)
        await self._database.run(lambda connection: connection.execute(change, holder.lease()))

    async def adopt(self, holder: Holder, orphans: Sequence[Job], stopping: Collection[int]) -> None:
        """Take over jobs, unless someone has renewed or taken them since they were read."""

        def work(connection: Connection) -> None:
            lock_thread(connection, *(job.thread_id for job in orphans))
            for job in orphans:
                same = (jobs.c.id == job.id, jobs.c.claims == job.claims, jobs.c.lease_until == job.lease_until)
                values = holder.lease() | ({"stop": True} if job.id in stopping else {})
                values |= _crashed(connection, job) if job.started else {}
                _hand_over(connection, values, *same, jobs.c.holder == job.holder)

        await self._database.run(work, repeatable=True)

    async def hand_back(self, holder: Holder) -> None:
        def work(connection: Connection) -> None:
            lock_thread(connection, *connection.scalars(select(jobs.c.thread_id).where(jobs.c.holder == holder.id)))
            _hand_over(connection, {}, jobs.c.holder == holder.id)

        await self._database.run(work, repeatable=True)

    async def finish(self, thread_id: str, run_id: str) -> None:
        """The run has ended, so none of its jobs has anything left to do."""
        lease = LEASE.get()

        def work(connection: Connection) -> None:
            lock_thread(connection, thread_id)
            check_lease(connection, lease)
            _end(connection, jobs.c.run_id == run_id)

        await self._database.run(work, fenced=False, repeatable=True)


def pausing(job: Job) -> Step:
    """Ends the job. The run waits only if no answer or cancel for it is queued already."""

    def step(connection: Connection) -> bool:
        _end(connection, jobs.c.id == job.id)
        return connection.scalar(select(jobs.c.id).where(jobs.c.run_id == job.run_id)) is None

    return step


def parking(job: Job) -> Step:
    """Sets the job aside with its answers. If the run has a job with another holder, that one gets them."""

    def step(connection: Connection) -> bool:
        own = jobs.c.run_id == job.run_id
        other = connection.execute(select(jobs).where(own, jobs.c.holder != job.holder)).first()
        heir = {"holder": other.holder, "lease_until": other.lease_until} if other else {"parked": True}
        _hand_over(connection, heir, own, (jobs.c.holder == job.holder) | jobs.c.holder.is_(None))
        return other is None

    return step


def carry_over(connection: Connection) -> None:
    """Queue the jobs that were copied from SQLite, for any worker."""
    _hand_over(connection, {}, ~jobs.c.parked)


def _hand_over(connection: Connection, values: dict[str, Any], *which: ColumnElement[bool]) -> None:
    """Whoever was at these jobs has lost the lease."""
    chosen = jobs.c.id.in_(connection.scalars(select(jobs.c.id).where(*which)).all())
    withdraw(connection, chosen)
    for run_id in set(connection.scalars(update(jobs).where(chosen).values(_FREE | values).returning(jobs.c.run_id))):
        enqueue(connection, run_id)


def _end(connection: Connection, which: ColumnElement[bool]) -> None:
    withdraw(connection, which)
    connection.execute(delete(jobs).where(which))


def _crashed(connection: Connection, job: Job) -> dict[str, Any]:
    ended = (events.c.node_type.in_(("stage", "task")), events.c.status != "running")
    progress = connection.scalar(select(func.count()).where(events.c.run_id == job.run_id, *ended))
    before = connection.scalar(select(jobs.c.progress).where(jobs.c.id == job.id))
    return {"progress": progress, "crashes": job.crashes + 1 if progress == before else 1}
