"""The lease that the current task works under. A process that has lost it stores nothing more of the run."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field

from sqlalchemy import Connection, bindparam, select

from .errors import LeaseLost
from .prepared import Prepared
from .schema import jobs


@dataclass(frozen=True)
class Lease:
    job: int
    claims: int
    """How often the job had changed hands. It may come back to a process that is still at its earlier try."""
    confirm: Callable[["Lease"], None] | None = field(default=None, compare=False)


LEASE: ContextVar[Lease | None] = ContextVar("tallyloom_lease", default=None)

CLAIMS = select(jobs.c.claims).where(jobs.c.id == bindparam("job"))
_SHARED = Prepared(CLAIMS.with_for_update(read=True))


def check_lease(connection: Connection, lease: Lease | None) -> None:
    """Nobody takes the job over between this and the commit."""
    if lease and _SHARED.rows(connection, job=lease.job) != [(lease.claims,)]:
        raise LeaseLost


def confirm_lease() -> None:
    """For a thread that is about to write a run's file. Blocks, and raises `LeaseLost`."""
    if (lease := LEASE.get()) and lease.confirm:
        lease.confirm(lease)
