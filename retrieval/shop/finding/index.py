"""One shop's indexes, kept level with the database. Only the products that changed are taken in."""

import asyncio
import json
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock

from ....core import lexicon
from ....core.storage.shop import ShopStore, digest
from ...knowledge.embedder import Space
from ...knowledge.keywords import Keywords, on_disk
from ...knowledge.vectors import Vectors
from ..types import Product
from .cards import Card, card_of, keyword_text
from .sieve import Sieve

_VERSION = 1
"""Raise it when a product would give another card or other keywords."""
_AT_ONCE = 2_000


@dataclass(frozen=True)
class Snapshot:
    """One version of a catalogue. A product keeps its place for as long as the process lives."""

    version: str
    ids: list[str]
    """By place."""
    places: dict[int, int]
    """By the number that a product has among the keywords."""
    cards: dict[str, Card]
    texts: dict[str, str]
    """The hash of each product's embedded text."""
    keywords: Keywords
    sieve: Sieve


class Index:
    def __init__(self, tenant: str, store: ShopStore, folder: Path, *, shared: bool) -> None:
        """In a folder that machines have `shared`, keywords stay in memory: tantivy maps its files."""
        self._tenant, self._store, self.folder, self._shared = tenant, store, folder, shared
        self._now: Snapshot | None = None
        self._places: dict[str, int] = {}
        self._levelling = asyncio.Lock()
        self._embedded: tuple[str, str, str] | None = None
        self.vectors: Vectors | None = None
        self.unembedded = 0

    async def level(self, products: str, vectors: str, space: Space | None) -> Snapshot:
        """Takes the versions that the database now has."""
        async with self._levelling:
            if not self._now or self._now.version != products:
                self._now = await asyncio.to_thread(self._snapshot, products, asyncio.get_running_loop())
            if space and self._embedded != (products, vectors, space.model):
                await self._level_vectors(self._now, space)
                self._embedded = products, vectors, space.model
            return self._now

    def _snapshot(self, version: str, loop: asyncio.AbstractEventLoop) -> Snapshot:
        def wait(work: Any) -> Any:
            return asyncio.run_coroutine_threadsafe(work, loop).result()

        def fetch(ids: Sequence[str]) -> Iterator[tuple[Product, str]]:
            for start in range(0, len(ids), _AT_ONCE):
                rows = wait(self._store.products(self._tenant, ids[start : start + _AT_ONCE]))
                yield from ((Product.model_validate(row.body), row.fingerprint) for row in rows)

        folder = self.folder / f"index-{_edition()}"
        folder.mkdir(parents=True, exist_ok=True)
        if self._shared:
            listing = wait(self._store.listing(self._tenant))
            cards = self._cards(folder, listing, fetch)
            keywords = _levelled(self._now.keywords if self._now else Keywords(), cards, fetch)
        else:
            # The database is read under the lock, so that an older catalogue is never written over a newer.
            with FileLock(self.folder.with_suffix(".lock")):
                listing = wait(self._store.listing(self._tenant))
                cards = self._cards(folder, listing, fetch)
                keywords = on_disk(folder / "keywords", lambda index: _levelled(index, cards, fetch))
        by_place = {self._places.setdefault(key, len(self._places)): card for key, card in cards.items()}
        places = {int(key, 16): self._places[key] for key in cards}
        texts = {row.id: row.text for row in listing if row.id in cards}
        return Snapshot(version, list(self._places), places, cards, texts, keywords, Sieve(by_place, len(self._places)))

    def _cards(self, folder: Path, listing: Sequence[Any], fetch: "_Fetch") -> dict[str, Card]:
        path, held = folder / "cards.json", self._now.cards if self._now else {}

        def stale() -> list[str]:
            return [row.id for row in listing if row.id not in held or held[row.id].fingerprint != row.fingerprint]

        if stale():
            with suppress(OSError, ValueError, TypeError, AttributeError):  # missing or damaged
                held = held | {key: Card(*card) for key, card in json.loads(path.read_bytes()).items()}
        made = {product.id: card_of(product, mark, held.get(product.id)) for product, mark in fetch(stale())}
        cards = {row.id: card for row in listing if (card := made.get(row.id) or held.get(row.id))}
        if made:
            partial = folder / f"{uuid.uuid4().hex}.partial"
            partial.write_text(json.dumps(cards, ensure_ascii=False), encoding="utf-8")
            partial.replace(path)
        return cards

    async def _level_vectors(self, now: Snapshot, space: Space) -> None:
        if not self.vectors or self.vectors.model != space.model:
            self.vectors = Vectors(space.model, space.dimension)
        vectors, ready = self.vectors, await self._store.embedded(self._tenant, space.model)
        wanted = {f"{key}:{text}": key for key, text in now.texts.items() if text in ready}
        await asyncio.to_thread(vectors.drop, vectors.documents.keys() - wanted.keys())
        new = [(name, key) for name, key in wanted.items() if name not in vectors.documents]
        for batch in (new[start : start + _AT_ONCE] for start in range(0, len(new), _AT_ONCE)):
            found = await self._store.vectors(self._tenant, [now.texts[key] for _, key in batch], space.model)
            rows = [(self._places[key], name, found[now.texts[key]]) for name, key in batch if now.texts[key] in found]
            await asyncio.to_thread(vectors.add, rows)
        self.unembedded = len(now.texts) - len(wanted)


_Fetch = Callable[[Sequence[str]], Iterator[tuple[Product, str]]]


def document(key: str, card: Card) -> str:
    """A product's name in the keyword index."""
    return f"{key}:{card.words}"


def _levelled(index: Keywords, cards: dict[str, Card], fetch: _Fetch) -> Keywords:
    wanted, held = {document(key, card): key for key, card in cards.items()}, index.documents()
    gone, new = held - wanted.keys(), [key for name, key in wanted.items() if name not in held]
    if gone or new:
        products = ((product, cards[product.id]) for product, _ in fetch(new))
        index.update(gone, ((int(p.id, 16), document(p.id, card), keyword_text(p, card)) for p, card in products))
    return index


@cache
def _edition() -> str:
    files = (Path(__file__).with_name("vocabulary.yaml"), Path(lexicon.__file__).with_suffix(".yaml"))
    return digest(_VERSION, *(file.read_text(encoding="utf-8") for file in files))[:12]
