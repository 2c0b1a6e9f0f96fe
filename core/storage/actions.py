"""The ledger that keeps an action from running twice."""

import asyncio
from typing import Any, Literal

from sqlalchemy import Connection, insert, select, update

from .database import Caller, Database
from .journal import Journal
from .schema import actions
from .sql import lock


class Actions:
    def __init__(self, database: Database, journal: Journal) -> None:
        self._database, self._journal = database, journal
        self._finishing: set[asyncio.Task[Any]] = set()

    async def has(self, key: str) -> bool:
        query = select(actions.c.id).where(actions.c.id == key)
        return await self._database.read(lambda connection: connection.scalar(query) is not None)

    async def begin(self, caller: Caller, run_id: str, key: str) -> Literal["new", "unknown"] | dict[str, Any]:
        """Record that an action is about to start. If it started before, gives its outcome or "unknown"."""

        def work(connection: Connection) -> Literal["new", "unknown"] | dict[str, Any]:
            lock(connection, f"action:{key}")
            if row := connection.execute(select(actions.c.outcome).where(actions.c.id == key)).first():
                return row.outcome or "unknown"
            connection.execute(insert(actions), {"id": key, "run_id": run_id, **caller.model_dump()})
            return "new"

        await self._journal.flush()  # so that the log has the start of the task that acts
        # Repeated after a commit that did happen, it gives "unknown", and the user is asked.
        return await self._database.run(work, repeatable=True)

    async def finish(self, key: str, outcome: dict[str, Any]) -> None:
        change = update(actions).where(actions.c.id == key)
        # It has happened, so a cancel must not keep it out of the ledger.
        task = asyncio.create_task(
            self._database.run(lambda c: c.execute(change, {"outcome": outcome}), repeatable=True)
        )
        self._finishing.add(task)
        task.add_done_callback(self._finishing.discard)
        await asyncio.shield(task)

    async def of_run(self, run_id: str) -> dict[str, dict[str, Any] | None]:
        """The outcome of each action that began, by its key. None where it is unknown."""
        query = select(actions.c.id, actions.c.outcome).where(actions.c.run_id == run_id)
        await asyncio.gather(*map(asyncio.shield, self._finishing), return_exceptions=True)
        return await self._database.read(lambda connection: {row.id: row.outcome for row in connection.execute(query)})
