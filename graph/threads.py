"""A caller's threads. Ids are one namespace: the first to use one owns it, and for others it doesn't exist."""

import re
from collections.abc import Sequence
from typing import Any

from ..core.errors import BadInput
from ..core.storage import LOCAL, Caller
from ..core.storage.records import no_thread
from ..core.words import Words
from ..nodes.services import Services
from .upkeep import Upkeep
from .views import RunSummary, Spent, ThreadSummary

_say = Words(__file__)

THREAD_ID = r"^[\w.:@-]{1,128}$"
MAX_TITLE = 200


class Threads:
    def __init__(self, services: Services, upkeep: Upkeep) -> None:
        self._store, self._settings, self._upkeep = services.store, services.settings, upkeep

    async def check(self, thread_id: str, *, caller: Caller = LOCAL) -> None:
        """Passes for the caller's own thread, and for an id that nobody has used."""
        if not re.fullmatch(THREAD_ID, thread_id):
            raise BadInput(_say("bad_thread"))
        await self._store.threads.is_used(caller, thread_id)

    async def stage(self, thread_id: str, files: Sequence[tuple[str, str]], *, caller: Caller = LOCAL) -> None:
        """Leave stored files, as (name, digest), for the next run that the thread accepts."""
        await self.check(thread_id, caller=caller)
        await self._store.uploads.stage(caller, thread_id, files)

    async def files(self, thread_id: str, *, caller: Caller = LOCAL) -> list[tuple[str, str]]:
        await self.get(thread_id, caller=caller)
        return await self._store.uploads.of_thread(thread_id)

    async def page(
        self, limit: int = 50, offset: int = 0, *, search: str = "", caller: Caller = LOCAL
    ) -> list[ThreadSummary]:
        """The most recently used first."""
        return [_summary(row) for row in await self._store.threads.page(caller, limit, offset, search=search)]

    async def get(self, thread_id: str, *, caller: Caller = LOCAL) -> ThreadSummary:
        if not thread_id or not (rows := await self._store.threads.page(caller, 1, 0, thread_id)):
            raise no_thread(thread_id)
        return _summary(rows[0])

    async def rename(self, thread_id: str, title: str, *, caller: Caller = LOCAL) -> ThreadSummary:
        await self.get(thread_id, caller=caller)
        title = " ".join(title.encode(errors="replace").decode().replace("\0", "").split())
        if not 0 < len(title) <= MAX_TITLE:
            raise BadInput(_say("bad_title", limit=MAX_TITLE))
        await self._store.threads.rename(caller, thread_id, title)
        return await self.get(thread_id, caller=caller)

    async def runs(self, thread_id: str, *, caller: Caller = LOCAL) -> list[RunSummary]:
        """Oldest first."""
        await self.get(thread_id, caller=caller)
        spending = await self._store.spending.by_run(thread_id)
        return [
            RunSummary(
                run_id=run.id,
                thread_id=thread_id,
                status=run.status,
                request=run.request.get("message", ""),
                created_at=run.created_at,
                updated_at=run.updated_at,
                usage=Spent.of((row for row in spending if row.run_id == run.id), self._settings),
            )
            for run in await self._store.threads.runs(thread_id)
        ]

    async def delete(self, thread_id: str, *, caller: Caller = LOCAL) -> None:
        """With all that belongs to it. Its unfinished runs are cancelled first."""
        if not await self._store.threads.condemn(caller, thread_id):
            raise no_thread(thread_id)
        await self._upkeep.erase(caller, thread_id)
        await self._upkeep.scrub()


def _summary(row: Any) -> ThreadSummary:
    times = {"created_at": row.created_at, "updated_at": row.updated_at}
    return ThreadSummary(thread_id=row.id, title=row.title, status=row.status, **times)
