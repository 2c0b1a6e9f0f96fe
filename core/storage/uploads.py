"""Which files a thread was given, and how their users want them read."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Executable, bindparam, delete, insert, select, union, update

from .database import Caller, Database
from .records import ENDED, lock_thread, open_thread
from .schema import holdings, jobs, readings, runs, uploads
from .sql import upsert


class Uploads:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def stage(self, caller: Caller, thread_id: str, files: Sequence[tuple[str, str]]) -> None:
        """Leave files, as (name, digest), for the thread's next run."""

        def work(connection: Connection) -> None:
            open_thread(connection, caller, thread_id)
            add_uploads(connection, caller, thread_id, files)

        await self._database.run(work)

    async def claim(self, caller: Caller, thread_id: str, run_id: str) -> list[tuple[str, str]]:
        """The files left for this run. Asking again gives the same."""
        claimed = select(uploads).where(caller.owns(uploads), uploads.c.thread_id == thread_id)
        claimed = claimed.where(uploads.c.run_id == run_id).order_by(uploads.c.id)

        def work(connection: Connection) -> list[tuple[str, str]]:
            lock_thread(connection, thread_id)
            # A run from the queue got its files when it was accepted. Later ones are for the next.
            if connection.scalar(select(jobs.c.id).where(jobs.c.run_id == run_id)) is None:
                bind_uploads(connection, caller, thread_id, run_id)
            return [(row.name, row.digest) for row in connection.execute(claimed)]

        return await self._database.run(work, repeatable=True)

    async def of_thread(self, thread_id: str) -> list[tuple[str, str]]:
        """The newest of each name, whether or not a run has taken it."""
        query = select(uploads.c.name, uploads.c.digest).where(uploads.c.thread_id == thread_id).order_by(uploads.c.id)
        return await self._database.read(lambda c: list({row.name: row.digest for row in c.execute(query)}.items()))

    async def by_run(self, caller: Caller, thread_id: str) -> list[tuple[str | None, str]]:
        """Each file's name, after the run that took it, or None while it waits for the next."""
        query = select(uploads).where(caller.owns(uploads), uploads.c.thread_id == thread_id).order_by(uploads.c.id)
        return await self._database.read(lambda c: [(row.run_id, row.name) for row in c.execute(query)])

    async def unstage(self, caller: Caller, thread_id: str, name: str) -> bool:
        """Take back a file that no run has taken."""
        change = delete(uploads).where(caller.owns(uploads), uploads.c.thread_id == thread_id, uploads.c.name == name)
        return await self._change(thread_id, change.where(uploads.c.run_id.is_(None))) > 0

    async def release(self, thread_id: str, run_id: str) -> None:
        """Leave a run's files for the next, since it never got to read them."""
        position = select(runs.c.position).where(runs.c.id == run_id).scalar_subquery()
        later = select(runs.c.id).where(runs.c.thread_id == thread_id, runs.c.position > position)
        following = later.where(runs.c.status.not_in(ENDED)).order_by(runs.c.position).limit(1).scalar_subquery()
        change = update(uploads).where(uploads.c.thread_id == thread_id, uploads.c.run_id == run_id)
        await self._change(thread_id, change.values(run_id=following))

    async def hold(self, caller: Caller, run_id: str, digests: Iterable[str]) -> None:
        """Keep these stored files for as long as the run's thread exists."""
        wanted = set(digests)
        await self._database.run(lambda connection: add_holdings(connection, caller, run_id, wanted), repeatable=True)

    async def held(self) -> set[str]:
        """The stored files that any thread needs."""
        query = union(select(uploads.c.digest), select(holdings.c.digest))
        return await self._database.read(lambda connection: set(connection.scalars(query)))

    async def forget(self, digests: Iterable[str]) -> None:
        """Drop what users said about files that are gone."""
        if subjects := [{"subject": f"answers:{digest}"} for digest in digests]:
            change = delete(readings).where(readings.c.subject == bindparam("subject"))
            await self._database.run(lambda connection: connection.execute(change, subjects))

    async def remember(self, caller: Caller, subject: str, choices: dict[str, Any]) -> None:
        row = {"subject": subject, "body": choices, **caller.model_dump()}
        await self._database.run(lambda connection: connection.execute(insert(readings), row), repeatable=True)

    async def recall(self, caller: Caller, subject: str) -> list[dict[str, Any]]:
        """The tenant's choices about a subject, oldest first."""
        query = select(readings.c.body).where(readings.c.subject == subject, readings.c.tenant == caller.tenant)
        return await self._database.read(lambda connection: list(connection.scalars(query.order_by(readings.c.id))))

    async def _change(self, thread_id: str, change: Executable) -> int:
        def work(connection: Connection) -> int:
            lock_thread(connection, thread_id)
            return connection.execute(change).rowcount

        return await self._database.run(work, repeatable=True)


def add_uploads(connection: Connection, caller: Caller, thread_id: str, files: Sequence[tuple[str, str]]) -> None:
    if rows := [{"thread_id": thread_id, "name": n, "digest": d, **caller.model_dump()} for n, d in files]:
        connection.execute(insert(uploads), rows)


def bind_uploads(connection: Connection, caller: Caller, thread_id: str, run_id: str) -> None:
    """A file that comes with an answer replaces the one of its name that the run already had."""
    here = caller.owns(uploads) & (uploads.c.thread_id == thread_id)
    unbound = here & uploads.c.run_id.is_(None)
    if names := set(connection.scalars(select(uploads.c.name).where(unbound))):
        connection.execute(delete(uploads).where(here, uploads.c.run_id == run_id, uploads.c.name.in_(names)))
        connection.execute(update(uploads).where(unbound), {"run_id": run_id})


def add_holdings(connection: Connection, caller: Caller, run_id: str, digests: Iterable[str]) -> None:
    rows = [{"run_id": run_id, "digest": digest, **caller.model_dump()} for digest in sorted(set(digests))]
    upsert(connection, holdings, rows, replace=False)
