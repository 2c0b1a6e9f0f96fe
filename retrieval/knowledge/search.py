"""A search of shelves, or of a few texts: by meaning and keywords, or with no embedder by synonyms and keywords."""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...core.storage.knowledge import Shelves
from ...core.words import Phrase
from .embedder import Embedder, Space
from .few import FewTexts
from .messages import Down, say
from .query import Query, read_query
from .results import Found, Hit, Ranked, Tier, Vector
from .scoring import Match, fused, matcher
from .shelf import Shelf, searched
from .terms import terms

EMBEDDING_SECONDS = 15
"""For how long after it began the embedding of new documents is waited for. It then goes on behind the searches."""
_CANDIDATES = 100


class Search:
    def __init__(self, shelves: Shelves, embedder: Embedder, home: Path) -> None:
        self._shelves, self._embedder, self._home = shelves, embedder, home

    async def find(self, shelves: Sequence[Shelf], text: str, limit: int) -> Found:
        versions = [(shelf, await self._shelves.version(shelf.scope)) for shelf in shelves]
        held = [(shelf, version) for shelf, version in versions if version]
        if not held:
            return Found(hits=[], tier="keywords")
        space, vector, notes = await self._embedded(text)
        for shelf, version in held:
            await shelf.refresh(version, space)
            notes += await self._caught_up(shelf, space) if space and shelf.behind else []
        filled = [shelf for shelf, _ in held]
        query, order, likeness = await asyncio.to_thread(self._candidates, filled, text, space, vector)
        # More than are wanted, since copies and unrelated passages will be dropped.
        order = order[: 2 * limit + 5]
        rows = {row.id: row for row in await self._shelves.texts([number for number, _ in order])}
        kept = [(rows[number], score, likeness.get(number)) for number, score in order if number in rows]
        hits, matches = await asyncio.to_thread(_hits, query, filled, kept, limit)
        return Found(hits=hits, tier=_tier(bool(likeness), matches), notes=list(dict.fromkeys(notes)))

    async def rank(
        self, text: str, texts: Sequence[str], vectors: Sequence[Vector | None], limit: int, *, semantic: bool
    ) -> Ranked:
        likeness = await self._likeness(text, texts, vectors) if semantic else {}

        def work() -> Ranked:
            query, index = read_query(text, self._home), FewTexts(texts)
            match, order = matcher(query, index.rarity), fused(index.search(query), likeness)
            judged = [(n, score, match(index.terms[n], likeness.get(n))) for n, score in order[: 2 * limit + 5]]
            kept = [entry for entry in judged if entry[2].related][:limit]
            return Ranked([(n, score) for n, score, _ in kept], _tier(bool(likeness), [entry[2] for entry in kept]))

        return await asyncio.to_thread(work)

    async def _likeness(self, text: str, texts: Sequence[str], vectors: Sequence[Vector | None]) -> dict[int, float]:
        import numpy as np

        space, asked, _ = await self._embedded(text)
        if not space:
            return {}
        known = {n: vector.data for n, vector in enumerate(vectors) if vector and vector.model == space.model}
        try:
            if rest := [n for n, own in enumerate(texts) if n not in known and own.strip()]:
                known |= zip(rest, await self._embedder.embed([texts[n] for n in rest]), strict=True)
        except Down:
            return {}
        query = np.frombuffer(asked, np.float32)
        return space.likeness(text, {n: float(np.frombuffer(data, np.float32) @ query) for n, data in known.items()})

    async def _embedded(self, text: str) -> tuple[Space | None, bytes, list[Phrase]]:
        if self._embedder.off:
            return None, b"", []
        try:
            [vector] = await self._embedder.embed([text], query=True)
            return await self._embedder.space(), vector, []
        except Down as down:
            return None, b"", [say("embedder_down", reason=down.reason)]

    async def _caught_up(self, shelf: Shelf, space: Space) -> list[Phrase]:
        notes = [say("model_changed", old=old, new=space.model) for old in {row.model for row in shelf.behind} if old]
        task = shelf.embed_behind(self._embedder)
        await asyncio.wait([task], timeout=max(shelf.task_started + EMBEDDING_SECONDS - time.monotonic(), 0))
        await shelf.refresh(await self._shelves.version(shelf.scope) or "", space)
        if task.done() and (down := task.result()):
            return [*notes, say("embedder_down", reason=down.reason)]
        return [*notes, say("not_embedded", count=len(shelf.behind))] if shelf.behind else notes

    def _candidates(
        self, shelves: Sequence[Shelf], text: str, space: Space | None, vector: bytes
    ) -> tuple[Query, list[tuple[int, float]], dict[int, float]]:
        query = read_query(text, self._home)
        keywords: dict[int, float] = {}
        likeness: dict[int, float] = {}
        for shelf in shelves:
            found = shelf.keywords.search(query, _CANDIDATES) if shelf.keywords else {}
            keywords |= found
            if space and shelf.vectors and shelf.vectors.model == space.model:
                likeness |= space.likeness(text, shelf.vectors.search(vector, _CANDIDATES, found))
        return query, fused(keywords, likeness), likeness


def _hits(
    query: Query, shelves: Sequence[Shelf], best: Sequence[tuple[Any, float, float | None]], limit: int
) -> tuple[list[Hit], list[Match]]:
    indexes = [shelf.keywords for shelf in shelves if shelf.keywords]
    match = matcher(query, lambda term: sum(index.rarity(term) for index in indexes) / len(indexes))
    hits: dict[tuple[str, str], Hit] = {}
    matches = []
    for row, score, likeness in best:
        if len(hits) < limit and (row.heading, row.text) not in hits:
            found = match(set(terms(searched(row))), likeness)
            if found.related:
                place = {"source": row.name, "page": row.page, "heading": row.heading, "missing": [*found.missing]}
                heading = match(set(terms(row.heading)), None)
                place |= {"close": found.close, "named": heading.close and not heading.missing}
                hits[row.heading, row.text] = Hit(text=row.text, score=round(score, 4), **place)
                matches.append(found)
    return list(hits.values()), matches


def _tier(semantic: bool, matches: Sequence[Match]) -> Tier:
    return "semantic" if semantic else "synonyms" if matches and matches[0].by_synonym else "keywords"
