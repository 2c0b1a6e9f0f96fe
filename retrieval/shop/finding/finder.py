"""A search of one shop: the embedder, the indexes, the database's own rows, and last the reranker."""

import asyncio
import contextvars
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ....core.storage.shop import ShopStore
from ....core.words import Phrase
from ...knowledge import Knowledge
from ...knowledge.embedder import Space
from ...knowledge.messages import Down
from ...knowledge.messages import say as say_of_knowledge
from ..messages import say
from ..types import Filters, Found, Hit, Product
from .asking import Ask, read_ask
from .cards import embedded_text
from .index import Index, Snapshot
from .options import fitting
from .ranking import Candidate, Meaning, candidates, relevant

Progress = Callable[[int, int], None]

_REORDERED = 20
_BATCH = 64


class Finder:
    def __init__(self, tenant: str, store: ShopStore, knowledge: Knowledge, home: Path, index: Index) -> None:
        self._tenant, self._store, self._home, self.index = tenant, store, home, index
        self._embedder, self._reranker = knowledge.embedder, knowledge.reranker
        self.task: asyncio.Task[None] | None = None

    async def search(
        self, shop: Any, text: str, filters: Filters, top_k: int, without: Collection[str], *, by_price: bool
    ) -> Found:
        space, vector, notes = await self._embedded(text)
        now = await self.index.level(shop.products, shop.vectors, space)
        vectors = self.index.vectors
        meaning = Meaning(space, vector, vectors) if space and vectors and vectors.documents else None
        if space and self.index.unembedded:
            notes.append(say("not_embedded", count=f"{self.index.unembedded:,}"))
            self._embed_behind()

        def work(filters: Filters, out: set[str]) -> tuple[Ask, list[Candidate]]:
            ask = read_ask(text, now.sieve, now.keywords.has, self._home)
            return ask, candidates(now, ask, meaning, filters, out, by_price=by_price)

        async def hits(filters: Filters, out: set[str], limit: int) -> list[Hit]:
            return await self._hits(now, *await asyncio.to_thread(work, filters, out), filters, limit)

        reranks = bool(text) and not self._reranker.off and not by_price
        found = await hits(filters, set(without), max(top_k, _REORDERED) if reranks or by_price else top_k)
        if by_price:
            found.sort(key=lambda hit: hit.variants[0].price)
        try:
            if reranks and len(found) > 1:
                order = await self._reranker.order(text, [embedded_text(hit.product) for hit in found])
                found = [found[n].model_copy(update={"score": hit.score}) for n, hit in zip(order, found, strict=True)]
        except Down as down:
            notes.append(say_of_knowledge("reranker_down", reason=down.reason))
        filtered_out = not found and bool(await hits(Filters(in_stock=False), set(), 1))
        tier = "semantic" if meaning else "keywords"
        return Found(hits=found[:top_k], filtered_out=filtered_out, tier=tier, notes=notes)

    async def embed(self, progress: Progress = lambda done, total: None) -> int:
        """How many texts it embedded. Each batch is saved as it comes, so none is embedded twice. Raises `Down`."""
        model = (await self._embedder.space(patient=True)).model
        ready = await self._store.embedded(self._tenant, model)
        ids = list(
            {row.text: row.id for row in await self._store.listing(self._tenant) if row.text not in ready}.values()
        )
        for start in range(0, len(ids), _BATCH):
            progress(start, len(ids))
            if rows := await self._store.products(self._tenant, ids[start : start + _BATCH]):
                texts = [embedded_text(Product.model_validate(row.body)) for row in rows]
                vectors = await self._embedder.embed(texts, patient=True)
                await self._store.put_vectors(
                    self._tenant, model, {r.text: v for r, v in zip(rows, vectors, strict=True)}
                )
        return len(ids)

    async def embed_alone(self, progress: Progress = lambda done, total: None) -> int:
        """Leaves the work to another process that is at it."""
        lock = FileLock(self.index.folder.with_suffix(".embedding"), thread_local=False)
        try:
            await asyncio.to_thread(lock.acquire, blocking=False)
        except Timeout:
            return 0
        try:
            return await self.embed(progress)
        finally:
            lock.release()

    async def _hits(self, now: Snapshot, ask: Ask, order: list[Candidate], filters: Filters, limit: int) -> list[Hit]:
        """Prices and stock come from the database, which may be newer than the indexes."""
        # Spares are needed only where some may turn out to be unrelated.
        order = order[: limit if all(each.certain for each in order[:limit]) else 2 * limit + 5]
        rows = await self._store.products(self._tenant, [each.id for each in order]) if order else []
        products = {row.id: Product.model_validate(row.body) for row in rows}
        found = [(each, products[each.id]) for each in order if each.id in products]
        if not all(each.certain for each in order):
            found = await asyncio.to_thread(relevant, now, ask, found)
        fitted = ((each, product, fitting(product, filters)) for each, product in found[:limit])
        return [
            Hit(product=p, variants=variants, score=round(each.score, 4)) for each, p, variants in fitted if variants
        ]

    async def _embedded(self, text: str) -> tuple[Space | None, bytes, list[Phrase]]:
        if self._embedder.off or not text:
            return None, b"", []
        try:
            [vector] = await self._embedder.embed([text], query=True)
            return await self._embedder.space(), vector, []
        except Down as down:
            return None, b"", [say_of_knowledge("embedder_down", reason=down.reason)]

    def _embed_behind(self) -> None:
        """For a catalogue that was imported with another model, or with none."""

        async def work() -> None:
            try:
                await self.embed_alone()
            except Down:
                return  # the next search tries again

        if not self.task or self.task.done():
            self.task = asyncio.create_task(work(), name="tallyloom-embed", context=contextvars.Context())
