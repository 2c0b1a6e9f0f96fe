"""Runs and their event logs."""

import asyncio
import contextvars
from collections import defaultdict
from collections.abc import AsyncGenerator, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, select

from ..events import Event
from .database import Caller, Database
from .leases import LEASE
from .news import events_of, heard
from .records import ENDED, lock_thread, set_result, status_of
from .schema import events, runs
from .sql import announce
from .writing import Entry, Step, write

PAGE = 200
_RUNS_A_COMMIT = 16  # so that new requests, leases and other processes get the write lock in between
_POLL_SECONDS = 1.0  # only another process's events wait this long, and on PostgreSQL only if word of them is lost
_LINGER_SECONDS = 0.02

_OWN = (runs.c.id == bindparam("run"), runs.c.tenant == bindparam("tenant"), runs.c.owner == bindparam("owner"))
_RUN, _STATUS = select(runs.c.result, runs.c.request).where(*_OWN), select(runs.c.status).where(*_OWN)
_BODIES = select(events.c.body).where(events.c.run_id == bindparam("run")).order_by(events.c.sequence)
_PAGE = _BODIES.where(events.c.sequence > bindparam("after")).limit(bindparam("most"))
_DETAILED = _PAGE.add_columns(events.c.detail)
_TASKS = _BODIES.where(events.c.node_type == "task")
_DETAIL = select(events.c.detail).where(events.c.event_id == bindparam("event"))
_SPANS = _BODIES.with_only_columns(events.c.span_id, events.c.status).where(events.c.span_id.is_not(None))

_Waiting = list[tuple[Entry, asyncio.Future[Event | None]]]


@dataclass(frozen=True)
class RunRecord:
    result: dict[str, Any]
    request: dict[str, Any]


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: _Waiting = []
        self._writing: _Waiting = []
        self._writer: asyncio.Task[None] | None = None
        self._due = False
        self._lingering: asyncio.TimerHandle | None = None

    def append(
        self,
        caller: Caller,
        event: Event,
        result: dict[str, Any] | None = None,
        message: str = "",
        only_if: Step | None = None,
    ) -> asyncio.Future[Event | None]:
        """Store an event, and with it the run's result. Gives None if it was there already or the run has ended.

        A run's events that are appended with no `await` between them are stored together or not at all.
        The start of something waits a moment, to share a commit with its end. After a crash it is told again anyway.
        """
        loop = asyncio.get_running_loop()
        stored: asyncio.Future[Event | None] = loop.create_future()
        self._waiting.append((Entry(caller, event, result, message, LEASE.get(), only_if), stored))
        if event.status != "running":
            self._hurry()
        elif not self._lingering:
            self._lingering = loop.call_later(_LINGER_SECONDS, self._hurry)
        return stored

    async def flush(self) -> None:
        """Wait for all that has been appended, in any run."""
        if unstored := [stored for _, stored in (*self._writing, *self._waiting)]:
            self._hurry()
            await asyncio.wait(unstored)

    async def save(self, result: dict[str, Any]) -> None:
        """Keep a run's result so far."""

        def work(connection: Connection) -> None:
            lock_thread(connection, result["thread_id"])
            if status_of(connection, result["run_id"]) not in ENDED:
                set_result(connection, result)

        await self._database.run(work, repeatable=True)

    async def find(self, caller: Caller, run_id: str) -> RunRecord | None:
        row = await self._database.read(lambda c: c.execute(_RUN, {"run": run_id, **caller.model_dump()}).first())
        return RunRecord(row.result, row.request) if row else None

    async def tasks(self, run_id: str) -> list[Event]:
        return await self._database.read(lambda c: list(map(Event.model_validate, c.scalars(_TASKS, {"run": run_id}))))

    async def detail(self, event_id: str) -> Any:
        return await self._database.read(lambda connection: connection.scalar(_DETAIL, {"event": event_id}))

    async def unclosed(self, run_id: str) -> list[Event]:
        """The start of each stage, task and call that has no end, latest first."""

        def work(connection: Connection) -> list[Event]:
            last = {
                row.span_id: row.status
                for row in connection.execute(_SPANS, {"run": run_id})
                if row.status != "progress"
            }
            if not (spans := [span for span, status in last.items() if status == "running"]):
                return []
            bodies = connection.scalars(_BODIES.where(events.c.event_id.in_(spans)), {"run": run_id})
            return [Event.model_validate(body) for body in bodies][::-1]

        return await self._database.read(work)

    async def page(
        self, caller: Caller, run_id: str, after: int, most: int = PAGE, *, detail: bool = False, patient: bool = False
    ) -> tuple[str | None, list[Event]]:
        """The run's status, or None if it isn't the caller's, and its next events as they were at that moment."""

        def work(connection: Connection) -> tuple[str | None, list[Event]]:
            if not (status := connection.scalar(_STATUS, {"run": run_id, **caller.model_dump()})):
                return None, []
            rows = connection.execute(_DETAILED if detail else _PAGE, {"run": run_id, "after": after, "most": most})
            return status, [Event(**row.body, detail=row.detail if detail else None) for row in rows]

        return await self._database.read(work, patient=patient)

    async def follow(
        self,
        caller: Caller,
        run_id: str,
        after: int = 0,
        until: Callable[[], bool] = bool,
        is_here: Callable[[], bool] = bool,
    ) -> AsyncGenerator[Event, None]:
        """The events after a sequence number, stored and then live, until the run pauses or ends.

        While the run `is_here`, in this process, each of its events is announced and the database isn't polled.
        """
        while True:
            changed, over = self._database.news.next(events_of(run_id)), until()
            status, newer = await self.page(caller, run_id, after, patient=True)
            for event in newer:
                after = event.sequence
                yield event
            if len(newer) == PAGE:
                continue
            if status != "running" or over:
                return
            while not await heard(changed, _POLL_SECONDS) and is_here():
                pass

    def _hurry(self) -> None:
        self._due = True
        if self._writer is None or self._writer.done():
            # It writes for every run, each under its own lease.
            self._writer = asyncio.create_task(self._write_all(), context=contextvars.Context())

    async def _write_all(self) -> None:
        """What arrives during one transaction shares the next, so that many runs cost few commits."""
        while self._due:
            if self._lingering:
                self._lingering.cancel()
            self._writing, self._waiting, self._due, self._lingering = self._waiting, [], False, None
            groups: dict[object, _Waiting] = defaultdict(list)
            for entry, stored in self._writing:
                groups[entry.event.run_id, entry.lease].append((entry, stored))
            whole = list(groups.values())
            for first in range(0, len(whole), _RUNS_A_COMMIT):
                await self._write(whole[first : first + _RUNS_A_COMMIT])
            self._writing = []

    async def _write(self, groups: Sequence[_Waiting]) -> None:
        firsts = [group[0][0].event for group in groups]

        def work(connection: Connection) -> list[list[Event | None]]:
            lock_thread(connection, *(event.thread_id for event in firsts))
            announce(connection, *(events_of(event.run_id) for event in firsts))
            return [write(connection, [entry for entry, _ in group]) for group in groups]

        try:
            written = await self._database.run(work, repeatable=True, patient=True)
        except Exception as error:  # noqa: BLE001 - raised in the run that it belongs to, and in no other
            if len(groups) > 1:
                for group in groups:
                    await self._write([group])
                return
            for _, stored in groups[0]:
                if not stored.done():
                    stored.set_exception(error)
            return
        for group, numbered in zip(groups, written, strict=True):
            self._tell(group, numbered)

    def _tell(self, group: _Waiting, numbered: Sequence[Event | None]) -> None:
        for (_, stored), event in zip(group, numbered, strict=True):
            if not stored.done():
                stored.set_result(event)
        self._database.news.tell(events_of(group[0][0].event.run_id))
