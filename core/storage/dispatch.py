"""Keeping Procrastinate's queue in step with the jobs. The caller has locked the thread. On SQLite nothing happens."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select, update

from .news import QUEUE, jobs_of
from .schema import jobs
from .sql import announce, is_postgres

SUSPECT = 2
"""After this many crashes a run goes beside no other that has as many, and after one more it goes alone.

So the crash that a run is failed for is always its own.
"""

RUNS, SUSPECTS, LONERS, STOPS = "runs", "suspects", "loners", "stops"
"""The queues that servers and workers share. A job that only one process can do is in that one's `own_queue`."""


def own_queue(holder: str) -> str:
    return f"process-{holder}"


def enqueue(connection: Connection, run_id: str) -> None:
    """Queue those of the run's jobs that are neither queued nor parked."""
    if not is_postgres(connection):
        return
    from procrastinate.jobs import Job

    from .procrastinating import at_once, manager

    columns = jobs.c["id", "thread_id", "holder", "started", "stop", "crashes", "queued_as"]
    live = connection.execute(select(*columns).where(jobs.c.run_id == run_id, ~jobs.c.parked)).all()
    for job in (job for job in live if job.queued_as is None):
        # A cancel doesn't queue. It waits only for whoever is working on that run to let go.
        lock = None if job.stop and not any(each.started for each in live) else job.thread_id
        # By age, so that a job which is queued again keeps its place.
        order = {"priority": 1 if job.stop else -job.id, "lock": lock, "queueing_lock": None}
        made = Job(queue=_queue_of(job), task_name="run", task_kwargs={"run_id": run_id}, **order)
        queued = at_once(manager(connection).defer_job_async(made))
        connection.execute(update(jobs).where(jobs.c.id == job.id), {"queued_as": queued.id})
    announce(connection, QUEUE)


def withdraw(connection: Connection, *which: ColumnElement[bool]) -> None:
    """Before these jobs end or change hands. It locks rows in the order that taking a job does."""
    if not is_postgres(connection):
        return
    from .procrastinating import drop

    found = connection.execute(select(*jobs.c["id", "run_id", "queued_as"]).where(*which)).all()
    for job in (job for job in found if job.queued_as is not None):
        drop(connection, job.queued_as)
        connection.execute(update(jobs).where(jobs.c.id == job.id), {"queued_as": None})
    announce(connection, QUEUE, *{jobs_of(job.run_id) for job in found})


def _queue_of(job: Row[*tuple[Any, ...]]) -> str:
    if job.holder:
        return own_queue(job.holder)
    if job.stop:
        return STOPS
    return RUNS if job.crashes < SUSPECT else SUSPECTS if job.crashes == SUSPECT else LONERS
