"""Accepting a request. Every check and every write of one acceptance is one transaction."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, func, insert, select, update

from ..errors import Conflict
from ..words import Words, listed
from .database import Caller, Database
from .dispatch import enqueue
from .errors import OverLimit
from .queue import Holder, Limits
from .records import ENDED, add_run, last_sequence, lock_thread, open_thread, set_result, status_of
from .schema import jobs, now, receipts, runs
from .spending import midnight, tokens_today
from .sql import lock
from .uploads import add_uploads, bind_uploads

_say = Words(__file__)

_ADD_JOB = insert(jobs)

Files = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Started:
    thread_id: str
    run_id: str
    after: int
    """The sequence number of the run's last event before this."""


@dataclass(frozen=True)
class Ticket:
    """Who asks, and on what terms."""

    caller: Caller
    holder: Holder
    limits: Limits
    key: str | None
    """With one, a repeated request is accepted once."""
    fingerprint: str


class Intake:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def earlier(self, ticket: Ticket) -> Started | None:
        return await self._database.read(lambda connection: _earlier(connection, ticket)) if ticket.key else None

    async def start(self, ticket: Ticket, result: dict[str, Any], request: dict[str, Any], files: Files) -> Started:
        def work(connection: Connection) -> Started:
            started = Started(result["thread_id"], result["run_id"], 0)
            add_run(connection, ticket.caller, result, request)
            _give_files(connection, ticket.caller, started, files)
            _add_job(connection, ticket.caller, ticket.holder, started)
            return started

        return await self._accept(ticket, work)

    async def unanswered(self, thread_id: str, run_id: str, answers: Sequence[str]) -> list[dict[str, Any]]:
        """The run's open pauses. Raises if it can't take answers under these ids."""
        return await self._database.read(lambda connection: _open(connection, thread_id, run_id, answers)[1])

    async def resume(
        self, ticket: Ticket, thread_id: str, run_id: str, answers: dict[str, Any], files: Files | None
    ) -> Started:
        """With `files` None, uploads that wait in the thread go on waiting, for its next question."""

        def work(connection: Connection) -> Started:
            open_thread(connection, ticket.caller, thread_id)
            run, pauses = _open(connection, thread_id, run_id, list(answers))
            started = Started(thread_id, run_id, last_sequence(connection, run_id))
            if run.status == "waiting":
                set_result(connection, run.result | {"status": "running", "pending": [], "answer": "", "error": None})
            if files is not None:
                _give_files(connection, ticket.caller, started, files)
            unparked = {"parked": False, **ticket.holder.lease()}
            connection.execute(update(jobs).where(jobs.c.run_id == run_id, jobs.c.parked), unparked)
            left = [pause for pause in pauses if pause["id"] not in answers]
            _add_job(connection, ticket.caller, ticket.holder, started, answers=answers, unanswered=left)
            return started

        return await self._accept(ticket, work)

    async def stop(self, caller: Caller, holder: Holder, thread_id: str, run_id: str, *, force: bool = False) -> None:
        """Tell whoever works on the run to stop. The job added here ends it if nobody does.

        `force` also stops the tidying that follows a run's end.
        """

        def work(connection: Connection) -> None:
            lock_thread(connection, thread_id)
            if force or status_of(connection, run_id) not in (None, *ENDED):
                connection.execute(update(jobs).where(jobs.c.run_id == run_id), {"stop": True})
                _add_job(connection, caller, holder, Started(thread_id, run_id, 0), stop=True)

        await self._database.run(work, repeatable=True)

    async def _accept(self, ticket: Ticket, work: Callable[[Connection], Started]) -> Started:
        def transaction(connection: Connection) -> Started:
            if ticket.key:
                lock(connection, f"receipt:{ticket.key}")
            if earlier := _earlier(connection, ticket):
                return earlier
            started = work(connection)
            _check_limits(connection, ticket, started.run_id)
            if ticket.key:
                receipt = {"id": ticket.key, "fingerprint": ticket.fingerprint, **vars(started)}
                connection.execute(insert(receipts), receipt | ticket.caller.model_dump())
            return started

        return await self._database.run(transaction, repeatable=bool(ticket.key))


def _earlier(connection: Connection, ticket: Ticket) -> Started | None:
    row = connection.execute(select(receipts).where(receipts.c.id == ticket.key)).first() if ticket.key else None
    if row and row.fingerprint != ticket.fingerprint:
        raise Conflict(_say("key_reused"), _say("key_reused_remedy"))
    return Started(row.thread_id, row.run_id, row.after) if row else None


def _open(
    connection: Connection, thread_id: str, run_id: str, answers: Sequence[str]
) -> tuple[Row[*tuple[Any, ...]], list[dict[str, Any]]]:
    latest = select(runs).where(runs.c.thread_id == thread_id).order_by(runs.c.position.desc())
    # A later run overtakes this one, unless it was cancelled in the queue and so never began.
    run = connection.execute(latest.where((runs.c.id == run_id) | runs.c.status.not_in(ENDED)).limit(1)).first()
    job = connection.execute(select(jobs).where(jobs.c.run_id == run_id).order_by(jobs.c.id.desc()).limit(1)).first()
    if run and run.id != run_id and status_of(connection, run_id) not in ENDED:
        raise Conflict(_say("overtaken"), _say("not_waiting_remedy"))
    if not run or run.id != run_id or run.status in ENDED or (job and job.stop):
        raise Conflict(_say("not_waiting"), _say("not_waiting_remedy"))
    pauses = job.unanswered if job else run.result["pending"]
    if pauses and not answers and not job:
        raise Conflict(_say("still_waiting", ids=listed([pause["id"] or "" for pause in pauses])))
    # LangGraph ignores an unknown id silently.
    if unknown := [name[:64] for name in answers if name not in {pause["id"] for pause in pauses}]:
        raise Conflict(_say("unknown_pause", ids=listed(unknown[:5])), _say("unknown_pause_remedy"))
    return run, pauses


def _give_files(connection: Connection, caller: Caller, run: Started, files: Files) -> None:
    add_uploads(connection, caller, run.thread_id, files)
    bind_uploads(connection, caller, run.thread_id, run.run_id)


def _add_job(connection: Connection, caller: Caller, holder: Holder, run: Started, **more: Any) -> None:
    row = {"run_id": run.run_id, "thread_id": run.thread_id, "attended": holder.attended, **holder.lease()}
    connection.execute(_ADD_JOB, row | more | caller.model_dump())
    enqueue(connection, run.run_id)


def _check_limits(connection: Connection, ticket: Ticket, run_id: str) -> None:
    tenant, at_once, tokens = ticket.caller.tenant, ticket.limits.runs_at_once, ticket.limits.tokens_a_day
    if tokens is not None and tokens_today(connection, tenant) >= tokens:
        wait = int((midnight() + dt.timedelta(days=1) - now()).total_seconds()) + 1
        raise OverLimit(_say("too_many_tokens", limit=f"{tokens:,}"), _say("too_many_tokens_remedy"), wait)
    if at_once is not None:
        lock(connection, f"runs:{tenant}")
        # A job outlasts its run's `done` by a moment, and a caller who has seen that may ask again at once.
        going = jobs.join(runs, runs.c.id == jobs.c.run_id)
        others = select(func.count(jobs.c.run_id.distinct())).select_from(going).where(jobs.c.run_id != run_id)
        if (connection.scalar(others.where(jobs.c.tenant == tenant, runs.c.status == "running")) or 0) >= at_once:
            raise OverLimit(_say("too_many_runs", limit=at_once), _say("too_many_runs_remedy"), 5)
