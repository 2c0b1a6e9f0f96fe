"""Transactions, on SQLite or PostgreSQL."""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, Table

from .address import read_address
from .backend import Backend, Fault
from .errors import LeaseLost
from .leases import CLAIMS, LEASE, Lease, check_lease
from .news import News
from .sqlite import MAIN, Sqlite

T = TypeVar("T")

_log = logging.getLogger(__name__)

WAIT_SECONDS = 2.0
"""How long a request waits for a database that has gone away. A run waits until it is back."""
_RACES, _TELL_SECONDS = 8, 30

SHOPPER = "shopper:"
"""What a shopper's `owner` begins with, so that the role is stored with everything of theirs."""


class Caller(BaseModel, frozen=True):
    """Whom a stored thing belongs to."""

    tenant: str = "local"
    owner: str = "local"

    @property
    def is_shopper(self) -> bool:
        return self.owner.startswith(SHOPPER)

    def owns(self, table: Table) -> ColumnElement[bool]:
        return (table.c.tenant == self.tenant) & (table.c.owner == self.owner)


LOCAL = Caller()


class _Failed(Exception):
    def __init__(self, fault: Fault, *, may_be_done: bool = False) -> None:
        self.fault, self.may_be_done = fault, may_be_done


class Database:
    """Some threads write and others read, so neither blocks the event loop. Opening it blocks.

    On PostgreSQL writers overlap: `work` takes `sql.lock` before a read that its write depends on. It is called again
    if its transaction was rolled back, so it must change nothing but the database.
    """

    def __init__(self, home: Path, url: str | None = None, lease_seconds: float = 10) -> None:
        self.address = read_address(url) if url else None
        """PostgreSQL's. None on SQLite."""
        self.place = self.address.place if self.address else str(home / MAIN)
        self.closing = False
        """Set by a process that is stopping, so that its runs no longer wait for a server that is away."""
        self.news = News()
        self._told = float("-inf")
        if self.address:
            from .postgres import Postgres

            self._backend: Backend = Postgres(self.address, lease_seconds)
        else:
            self._backend = Sqlite(home)
        self._writers = ThreadPoolExecutor(self._backend.threads, thread_name_prefix="tallyloom-store")
        self._readers = ThreadPoolExecutor(self._backend.threads, thread_name_prefix="tallyloom-read")
        self._urgent = ThreadPoolExecutor(1, thread_name_prefix="tallyloom-pulse") if url else self._writers

    @property
    def is_postgres(self) -> bool:
        return self.address is not None

    async def run(
        self, work: Callable[[Connection], T], *, fenced: bool = True, repeatable: bool = False, patient: bool = False
    ) -> T:
        """One transaction. If `fenced`, it raises `LeaseLost` in a task whose lease is gone.

        Only `repeatable` work is tried again when the connection is lost during its commit, which may have happened.
        """
        lease = LEASE.get() if fenced else None

        def guarded(connection: Connection) -> T:
            done = work(connection)
            check_lease(connection, lease)  # last, because it locks the job's row and `work` takes its own locks first
            return done

        return await self._persist(guarded, self._writers, repeatable=repeatable, patient=patient)

    async def urgently(self, work: Callable[[Connection], T]) -> T:
        """For a heartbeat, which must not queue behind writers that wait for a frozen process's locks."""
        return await self._persist(work, self._urgent, repeatable=True, patient=False)

    async def read(self, work: Callable[[Connection], T], *, patient: bool = False) -> T:
        """Sees one moment of the database, and waits for no writer."""
        return await self._persist(work, self._readers, repeatable=True, patient=patient)

    def at_once(self, work: Callable[[Connection], T]) -> T:
        """One attempt, which blocks. For opening, before anything else uses the database."""
        try:
            return self._transaction(work, True)
        except _Failed as failed:
            raise failed.fault.error from None

    def confirm(self, lease: Lease) -> None:
        """Blocks, and raises `LeaseLost`. While the database is away nobody can take a job over, so it holds."""
        with suppress(_Failed):
            asking = self._readers.submit(self._transaction, lambda c: c.scalar(CLAIMS, {"job": lease.job}), False)
            if asking.result() != lease.claims:
                raise LeaseLost

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, which still holds what was deleted."""
        await asyncio.to_thread(self._backend.scrub)

    def close(self) -> None:
        for threads in (self._writers, self._readers, self._urgent):
            threads.shutdown()
        self._backend.close()

    def _transaction(self, work: Callable[[Connection], T], writes: bool) -> T:
        committing = False
        try:
            with self._backend.transaction(writes=writes) as connection:
                done = work(connection)
                committing = True
        except Exception as error:
            if fault := self._backend.fault(error):
                raise _Failed(fault, may_be_done=committing and fault.kind == "away") from None
            raise
        return done

    async def _persist(
        self, work: Callable[[Connection], T], threads: ThreadPoolExecutor, *, repeatable: bool, patient: bool
    ) -> T:
        """Tries again after a lost race, and while the server is away. A task with a lease is always `patient`."""
        loop, writes = asyncio.get_running_loop(), threads is not self._readers
        since, races, pause = time.monotonic(), 0, 0.01
        while True:
            try:
                return await loop.run_in_executor(threads, self._transaction, work, writes)
            except _Failed as failed:
                fault, unsafe = failed.fault, failed.may_be_done and not repeatable
            races += fault.kind == "raced"
            if unsafe or fault.kind == "final" or races > _RACES:
                raise fault.error
            if fault.kind == "away" and time.monotonic() > since + WAIT_SECONDS:
                if self.closing or not (patient or LEASE.get()):
                    raise fault.error
                self._tell(fault)
            await asyncio.sleep(random.uniform(pause / 2, pause))
            pause = min(2 * pause, 0.5)

    def _tell(self, fault: Fault) -> None:
        if time.monotonic() > self._told + _TELL_SECONDS:
            self._told = time.monotonic()
            _log.warning("%s Runs are waiting for it, at %s.", fault.error.cause.en, self.place)
