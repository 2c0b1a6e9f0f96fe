"""Threads: finding, listing and deleting them."""

import datetime as dt
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Executable, delete, exists, func, or_, select, union, update

from .database import Caller, Database
from .records import ENDED, is_used, lock_thread
from .schema import actions, documents, events, holdings, jobs, receipts, runs, spending, threads, uploads

_OWN_RUNS = runs.c.thread_id == threads.c.id
_NEWEST = (runs.c.status.in_(ENDED), runs.c.position.desc())
_SHOWN = select(threads, select(runs.c.status).where(_OWN_RUNS).order_by(*_NEWEST).limit(1).label("status"))
_FINISHED = ~exists().where(_OWN_RUNS, runs.c.status.not_in(ENDED)) & ~exists().where(jobs.c.thread_id == threads.c.id)


class ThreadStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def is_used(self, caller: Caller, thread_id: str) -> bool:
        return await self._database.read(lambda connection: is_used(connection, caller, thread_id))

    async def page(
        self, caller: Caller, limit: int, offset: int, only: str | None = None, search: str = ""
    ) -> Sequence[Any]:
        """With `search`, those that have each of its words in their title, a question or an answer."""
        query = _SHOWN.where(caller.owns(threads), ~threads.c.deleting, *([threads.c.id == only] if only else []))
        said = [runs.c.request["message"].as_string(), runs.c.result["answer"].as_string()]
        for word in search.split():
            in_runs = exists().where(_OWN_RUNS, or_(*(text.icontains(word, autoescape=True) for text in said)))
            query = query.where(threads.c.title.icontains(word, autoescape=True) | in_runs)
        return await self._rows(query.order_by(threads.c.updated_at.desc(), threads.c.id).limit(limit).offset(offset))

    async def rename(self, caller: Caller, thread_id: str, title: str) -> None:
        change = update(threads).where(threads.c.id == thread_id, caller.owns(threads))
        await self._database.run(lambda connection: connection.execute(change, {"title": title}))

    async def runs(self, thread_id: str) -> Sequence[Any]:
        """Oldest first, without their results."""
        query = select(runs.c.id, runs.c.status, runs.c.request, runs.c.created_at, runs.c.updated_at)
        return await self._rows(query.where(runs.c.thread_id == thread_id).order_by(runs.c.position))

    async def unfinished(self, thread_id: str) -> list[str]:
        query = select(runs.c.id).where(runs.c.thread_id == thread_id, runs.c.status.not_in(ENDED))
        return [row.id for row in await self._rows(query.order_by(runs.c.position))]

    async def latest(self, thread_id: str) -> str | None:
        """The last run that is unfinished, or else the last."""
        rows = await self._rows(select(runs.c.id).where(runs.c.thread_id == thread_id).order_by(*_NEWEST).limit(1))
        return rows[0].id if rows else None

    async def statuses(self, tenant: str | None) -> dict[str, int]:
        query = select(runs.c.status, func.count()).group_by(runs.c.status)
        return {
            row[0]: row[1]
            for row in await self._rows(query if tenant is None else query.where(runs.c.tenant == tenant))
        }

    async def expired(self, before: dt.datetime | None) -> Sequence[Any]:
        """Finished threads that were last used before then, and those whose deletion was cut off."""
        due = threads.c.deleting | (_FINISHED & (threads.c.updated_at < before)) if before else threads.c.deleting
        return await self._rows(select(threads).where(due))

    async def condemn(self, caller: Caller, thread_id: str, before: dt.datetime | None = None) -> bool:
        """From now on the thread is hidden and takes nothing new. With `before`, only if it is still expired."""
        change = update(threads).where(threads.c.id == thread_id, caller.owns(threads))
        change = change.where(_FINISHED, threads.c.updated_at < before) if before else change

        def work(connection: Connection) -> bool:
            lock_thread(connection, thread_id)
            return connection.execute(change, {"deleting": True}).rowcount > 0

        return await self._database.run(work)

    async def erase(self, thread_id: str) -> tuple[set[str], dt.datetime | None]:
        """Delete a condemned thread's rows. Gives the stored files that it used, and when it was last used."""
        own = select(runs.c.id).where(runs.c.thread_id == thread_id)
        staged = select(uploads.c.digest).where(uploads.c.thread_id == thread_id)

        def work(connection: Connection) -> tuple[set[str], dt.datetime | None]:
            lock_thread(connection, thread_id)
            used = connection.scalar(select(threads.c.updated_at).where(threads.c.id == thread_id, threads.c.deleting))
            if used is None:
                return set(), None
            digests = set(
                connection.scalars(union(staged, select(holdings.c.digest).where(holdings.c.run_id.in_(own))))
            )
            connection.execute(update(spending).where(spending.c.run_id.in_(own)).values(run_id=None))
            for table in (events, documents, actions, holdings, receipts, jobs):
                connection.execute(delete(table).where(table.c.run_id.in_(own)))
            for table in (uploads, runs):
                connection.execute(delete(table).where(table.c.thread_id == thread_id))
            connection.execute(delete(threads).where(threads.c.id == thread_id))
            return digests, used

        return await self._database.run(work)

    async def _rows(self, query: Executable) -> Sequence[Any]:
        return await self._database.read(lambda connection: connection.execute(query).all())
