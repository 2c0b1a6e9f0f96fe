"""One set of documents, with indexes that are kept level with the database."""

import asyncio
import contextvars
import hashlib
import shutil
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock

from ...core.storage.knowledge import Scope, Shelves
from .embedder import Embedder, Space
from .messages import Down

if TYPE_CHECKING:
    from .keywords import Keywords
    from .vectors import Vectors

Progress = Callable[[int, int], None]

_INDEX_VERSION = 1
"""Raise it when text would give other terms."""
_BATCH = 32
_ROWS_AT_ONCE = 2_000


class Shelf:
    """A knowledge base's keyword index is on disk. A thread's few documents are indexed in memory."""

    def __init__(self, scope: Scope, shelves: Shelves, cache: Path) -> None:
        self.scope, self._shelves = scope, shelves
        self._folder = cache / hashlib.sha256(scope.tenant.encode()).hexdigest()[:24]
        self.keywords: Keywords | None = None
        self.vectors: Vectors | None = None
        self.behind: Sequence[Any] = ()
        """The documents that lack the current model's vectors."""
        self._level: tuple[str, Space | None] | None = None
        self._refreshing, self._embedding = asyncio.Lock(), asyncio.Lock()
        self.task: asyncio.Task[Down | None] | None = None
        self.task_started = 0.0

    async def refresh(self, version: str, space: Space | None) -> None:
        """Takes in only the documents that changed."""
        async with self._refreshing:
            if self._level == (version, space):
                return
            self.keywords = await asyncio.to_thread(self._level_keywords, asyncio.get_running_loop())
            if space:
                await self._level_vectors(space)
            self._level = version, space

    def embed_behind(self, embedder: Embedder) -> "asyncio.Task[Down | None]":
        async def work() -> Down | None:
            try:
                await self.embed(embedder)
            except Down as down:
                return down
            return None

        if not self.task or self.task.done():
            self.task = asyncio.create_task(work(), name="tallyloom-embed", context=contextvars.Context())
            self.task_started = time.monotonic()
        return self.task

    async def embed(self, embedder: Embedder, progress: Progress = lambda done, total: None) -> None:
        """Each batch is saved as it comes, so that no passage is embedded twice."""
        async with self._embedding:
            model = (await embedder.space(patient=True)).model
            while behind := [row for row in await self._shelves.documents(self.scope) if row.model != model]:
                done, total = 0, sum(row.passages for row in behind)
                for keys, held in _groups(behind, 10 * _BATCH):
                    ids = await self._shelves.unembedded(keys, model)
                    done += held - len(ids)
                    for start in range(0, len(ids), _BATCH):
                        progress(done + start, total)
                        if rows := await self._shelves.texts(ids[start : start + _BATCH]):
                            vectors = await embedder.embed(
                                [f"{r.heading}\n{r.text}".strip() for r in rows], patient=True
                            )
                            await self._shelves.put_vectors(
                                model, {r.id: v for r, v in zip(rows, vectors, strict=True)}
                            )
                    done += len(ids)
                    await self._shelves.mark_embedded(self.scope, keys, model)
                progress(total, total)

    def erase(self) -> None:
        """Blocks. A deleted document's terms stay in tantivy's files, so the files go, and the next search rebuilds."""
        with self._lock():
            shutil.rmtree(self._folder, ignore_errors=True)

    def _lock(self) -> FileLock:
        self._folder.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self._folder.with_suffix(".lock"))

    def _level_keywords(self, loop: asyncio.AbstractEventLoop) -> "Keywords":
        from .keywords import Keywords, on_disk

        def fetch(query: Coroutine[Any, Any, Sequence[Any]]) -> Sequence[Any]:
            return asyncio.run_coroutine_threadsafe(query, loop).result()

        def levelled(index: Keywords) -> Keywords:
            documents, held = fetch(self._shelves.documents(self.scope)), index.documents()
            gone, new = held - {row.key for row in documents}, [row for row in documents if row.key not in held]
            if gone or new:
                rows = (row for keys, _ in _groups(new, _ROWS_AT_ONCE) for row in fetch(self._shelves.texts_of(keys)))
                index.update(gone, ((row.id, row.document, searched(row)) for row in rows))
            return index

        # tantivy maps its files into memory, and on a network folder another machine's merge would take them away.
        if self.scope.thread_id or self._shelves.shared:
            return levelled(self.keywords or Keywords())
        folder = self._folder / f"{'public' if self.scope.public else 'all'}-{_INDEX_VERSION}"
        # The database is read under the lock, so that what another process erases can't be written back.
        with self._lock():
            return on_disk(folder, levelled)

    async def _level_vectors(self, space: Space) -> None:
        def made() -> "Vectors":
            from .vectors import Vectors

            return Vectors(space.model, space.dimension)

        if not self.vectors or self.vectors.model != space.model:
            self.vectors = await asyncio.to_thread(made)
        documents = await self._shelves.documents(self.scope)
        ready = {row.key: row for row in documents if row.model == space.model}
        await asyncio.to_thread(self.vectors.drop, self.vectors.documents.keys() - ready.keys())
        for keys, _ in _groups([row for key, row in ready.items() if key not in self.vectors.documents], _ROWS_AT_ONCE):
            rows: Any = await self._shelves.vectors_of(keys, space.model)
            await asyncio.to_thread(self.vectors.add, rows)
        self.behind = [row for row in documents if row.key not in ready]


def searched(row: Any) -> str:
    """A passage is also found by its headings and its file's name."""
    return f"{row.name.rpartition('.')[0] or row.name}\n{row.heading}\n{row.text}"


def _groups(documents: Sequence[Any], passages: int) -> Iterator[tuple[list[str], int]]:
    """Documents' keys, with how many passages they hold, in groups of about this many."""
    keys, held = [], 0
    for row in documents:
        keys.append(row.key)
        held += row.passages
        if held >= passages:
            yield keys, held
            keys, held = [], 0
    if keys:
        yield keys, held
