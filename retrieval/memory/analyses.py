"""Earlier reports, found by their subject or searched like the knowledge base."""

import base64
from itertools import islice
from typing import NamedTuple

from ...core.storage import Caller
from ...core.storage.memory import Memories, Row, memory_id
from ..knowledge import Knowledge
from ..knowledge.results import Tier, Vector
from .records import Analysis

SEARCHED = 200
"""Only the newest are."""
_EMBEDDED_AT_ONCE = 32
_MOST_HELD = 1_000


class Related(NamedTuple):
    analyses: list[Analysis]
    """Best first."""
    tier: Tier | None
    """None if nothing was searched."""


class _Held(NamedTuple):
    id: str
    analysis: Analysis
    gist: str
    vector: Vector | None


class Analyses:
    def __init__(self, rows: Memories, knowledge: Knowledge) -> None:
        self._rows, self._knowledge = rows, knowledge
        self._held: dict[str, _Held] = {}
        """Rows as last read, oldest first. They only gain a vector, and which of them exist is asked each time."""

    async def add(self, caller: Caller, analysis: Analysis) -> None:
        key, body = memory_id(caller, "analysis", analysis.run_id), analysis.model_dump()
        await self._rows.add(
            caller, Row(id=key, layer="analysis", thread_id=analysis.thread_id, text=analysis.text, body=body)
        )

    async def search(self, caller: Caller, query: str, subject: str = "", top_k: int = 3) -> Related:
        """The newest report on `subject` leads. With no query, the rest are the newest too."""
        held = await self._newest(caller)
        same = [each for each in held if each.analysis.subject == subject][:1]
        found, tier = held[:top_k], None
        if query.strip() and held:
            order, tier = await self._knowledge.rank(query, [h.gist for h in held], [h.vector for h in held], top_k)
            found = [held[position] for position, _ in order]
        best = [*same, *(each for each in found if each not in same)]
        return Related([each.analysis for each in best[:top_k]], tier)

    async def embed(self, caller: Caller) -> None:
        """Stores vectors for the reports that lack one. It loads no model: without one, words find them."""
        if not (probe := await self._knowledge.embed(["report"])):
            return
        held = [h for h in await self._newest(caller) if not h.vector or h.vector.model != probe[0].model]
        held = held[:_EMBEDDED_AT_ONCE]
        vectors = dict(
            zip([h.id for h in held], await self._knowledge.embed([h.gist for h in held]) or [], strict=False)
        )

        def with_vectors(found: dict[str, Row]) -> list[Row]:
            for key, row in found.items():
                row.body |= {"model": vectors[key].model, "vector": base64.b64encode(vectors[key].data).decode()}
            return list(found.values())

        await self._rows.change(caller, list(vectors), with_vectors)
        for key in vectors:
            self._held.pop(key, None)

    async def _newest(self, caller: Caller) -> list[_Held]:
        """One for each subject."""
        ids = await self._rows.newest_ids(caller, "analysis", SEARCHED)
        held = {key: self._held[key] for key in ids if key in self._held}
        read = {row.id: _read(row) for row in await self._rows.get(caller, [key for key in ids if key not in held])}
        self._held |= read
        for key in list(islice(self._held, max(len(self._held) - _MOST_HELD, 0))):
            del self._held[key]
        newest: dict[str, _Held] = {}
        for each in filter(None, map((held | read).get, ids)):
            newest.setdefault(each.analysis.subject, each)
        return list(newest.values())


def _read(row: Row) -> _Held:
    analysis = Analysis(**row.body)
    vector = Vector(row.body["model"], base64.b64decode(row.body["vector"])) if "vector" in row.body else None
    return _Held(row.id, analysis, f"{analysis.title}\n{analysis.request}\n{analysis.findings}", vector)
