"""The work that has been accepted and is not done. A job takes a run to its next pause or its end."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import Connection, delete, func, select, update

from .database import Caller, Database
from .leases import LEASE, check_lease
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

    def lease(self) -> dict[str, Any]:
        return {"holder": self.id, "lease_until": time.time() + self.lease_seconds}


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
_FREE = {"holder": None, "started": False, "claims": jobs.c.claims + 1}


class Queue:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def jobs(self) -> list[Job]:
        """Oldest first, without those that are parked until someone resumes their run."""
        return await self._database.read(lambda connection: [Job(*row) for row in connection.execute(_LIVE)])

    async def has(self, run_id: str) -> bool:
        query = _LIVE.where(jobs.c.run_id == run_id)
        return await self._database.read(lambda connection: connection.execute(query).first() is not None)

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
            for job in orphans:
                same = (jobs.c.id == job.id, jobs.c.holder == job.holder, jobs.c.lease_until == job.lease_until)
                values = holder.lease() | {"started": False} | ({"stop": True} if job.id in stopping else {})
                values |= {"claims": job.claims + 1} | (_crashed(connection, job) if job.started else {})
                connection.execute(update(jobs).where(*same), values)

        await self._database.run(work)

    async def hand_back(self, holder: Holder) -> None:
        change = update(jobs).where(jobs.c.holder == holder.id)
        await self._database.run(lambda connection: connection.execute(change.values(_FREE)))

    async def finish(self, run_id: str) -> None:
        """The run has ended, so none of its jobs has anything left to do."""
        lease = LEASE.get()

        def work(connection: Connection) -> None:
            check_lease(connection, lease)
            connection.execute(delete(jobs).where(jobs.c.run_id == run_id))

        await self._database.run(work, fenced=False)


def pausing(job: Job) -> Step:
    """Ends the job. The run waits only if no answer or cancel for it is queued already."""

    def step(connection: Connection) -> bool:
        connection.execute(delete(jobs).where(jobs.c.id == job.id))
        return connection.scalar(select(jobs.c.id).where(jobs.c.run_id == job.run_id)) is None

    return step


def parking(job: Job) -> Step:
    """Sets the job aside with its answers. If the run has a job with another holder, that one gets them."""

    def step(connection: Connection) -> bool:
        own = jobs.c.run_id == job.run_id
        other = connection.execute(select(jobs).where(own, jobs.c.holder != job.holder)).first()
        heir = {"holder": other.holder, "lease_until": other.lease_until, "started": False} if other else None
        mine = own & ((jobs.c.holder == job.holder) | jobs.c.holder.is_(None))
        connection.execute(update(jobs).where(mine).values(_FREE | (heir or {"parked": True})))
        return other is None

    return step


def _crashed(connection: Connection, job: Job) -> dict[str, Any]:
    ended = (events.c.node_type.in_(("stage", "task")), events.c.status != "running")
    progress = connection.scalar(select(func.count()).where(events.c.run_id == job.run_id, *ended))
    before = connection.scalar(select(jobs.c.progress).where(jobs.c.id == job.id))
    return {"progress": progress, "crashes": job.crashes + 1 if progress == before else 1}
