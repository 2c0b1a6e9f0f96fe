"""Every shop's catalogue, orders and searches. A shop is named by its tenant."""

import asyncio
import datetime as dt
import shutil
import time
from collections import OrderedDict
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...core.settings import Settings
from ...core.storage import Caller, Store
from ...core.storage.schema import now
from ...core.storage.shop import ShopStore, digest
from ..knowledge import Knowledge
from ..knowledge.formats.blocks import visible
from ..knowledge.messages import Down
from ..tables import Dataset
from ..tables.profile import TableProfile
from .finding.needs import QUERY_CHARACTERS, read_need
from .finding.options import fitting
from .messages import say
from .types import Filters, Found, Imported, Need, Order, Product, Search, Shop, Variant, order_number

if TYPE_CHECKING:
    from .finding.finder import Finder

HITS = 20
SEARCHES = 200_000
_SEARCH_DAYS = 400
_OPEN_SHOPS = 32
_FRESH_SECONDS = 1.0
"""How long the analyst's stages go by the versions that they last read."""


class Shops:
    def __init__(self, settings: Settings, store: Store, knowledge: Knowledge) -> None:
        self._settings, self._knowledge = settings, knowledge
        self._store, self._shared = ShopStore(store.database), store.database.is_postgres
        self._finders: OrderedDict[str, Finder] = OrderedDict()
        self._seen: dict[str, tuple[float, Any]] = {}
        self._datasets: dict[tuple[str, str], tuple[tuple[str, str], Dataset]] = {}

    async def shop(self, shop: str) -> Shop | None:
        """None until a catalogue is imported."""
        row = await self._store.shop(shop)
        return Shop.model_validate(row.body) if row and row.products else None

    async def products(self, shop: str, ids: Sequence[str]) -> list[Product]:
        """In the order asked, without those that are gone. A variant's id gives its product."""
        keys = list(dict.fromkeys(key for each in ids if (key := each.partition("-")[0]).isalnum()))
        found = {row.id: row.body for row in await self._store.products(shop, keys)}
        return [Product.model_validate(found[key]) for key in keys if key in found]

    async def search(
        self,
        shop: str,
        query: str,
        filters: Filters | None = None,
        top_k: int = 5,
        *,
        without: Collection[str] = (),
        by_price: bool = False,
    ) -> Found:
        """An empty query lists the cheapest that pass the filters. `without` leaves out products by id.

        `by_price` gives the cheapest of the goods that the query names, or if it says more, of its best matches.
        """
        if not (row := await self._store.shop(shop)) or not row.products:
            return Found(hits=[])
        finder, top_k = await self._finder(shop), min(max(top_k, 1), HITS)
        return await finder.search(row, _tidy(query), filters or Filters(), top_k, without, by_price=by_price)

    async def fitting(self, product: Product, filters: Filters) -> list[Variant]:
        """Its variants that pass, cheapest first."""
        return await asyncio.to_thread(fitting, product, filters)

    async def read_need(self, shop: str, text: str) -> Need:
        """A shopper's words as a query and filters, by rules."""
        return await asyncio.to_thread(read_need, _tidy(text))

    async def orders(self, shop: str, customer: str, number: str = "", limit: int = 20) -> list[Order]:
        """A customer's own, newest first. `number` picks one, with or without its "#"."""
        bodies = await self._store.orders_of(shop, digest(customer), digest(customer.lower()))
        orders = [
            Order.model_validate(b) for b in bodies if not number or order_number(b["id"]) == order_number(number)
        ]
        return sorted(orders, key=lambda o: (o.placed or dt.date.min, len(o.id), o.id), reverse=True)[:limit]

    async def record_search(self, shopper: Caller, key: str, query: str, filters: Filters, found: Found) -> None:
        """Once for each `key`, so that a replayed step doesn't count twice."""
        search = {
            "query": _tidy(query)[:200],
            "filters": filters.model_dump(mode="json", exclude_defaults=True),
            "outcome": "found" if found.hits else "filtered_out" if found.filtered_out else "nothing",
            "hits": len(found.hits),
        }
        kept = dt.timedelta(days=self._settings.retention_days or _SEARCH_DAYS)
        await self._store.put_search(shopper, key, search, now() - kept)

    async def searches(self, shop: str, first: dt.date, last: dt.date) -> list[Search]:
        """The newest of these days, by the shop's clock."""
        zone = self._settings.timezone
        start, end = (dt.datetime.combine(day, dt.time(), zone).astimezone() for day in (first, last + dt.timedelta(1)))
        rows = await self._store.searches(shop, start, end, SEARCHES)

        def typed(row: Any) -> Search:
            at = row.created_at.astimezone(zone)
            return Search(query=row.query, filters=row.filters, outcome=row.outcome, shopper=row.owner, at=at)

        return await asyncio.to_thread(lambda: list(map(typed, rows)))

    async def tables(self, caller: Caller, attached: Sequence[TableProfile]) -> list[Dataset]:
        """What an analyst's run gets beside these. With no shop it costs one read a second at most."""
        if caller.is_shopper:
            return []
        until, row = self._seen.get(caller.tenant, (0.0, None))
        if time.monotonic() >= until:
            row = await self._store.shop(caller.tenant)
            self._seen[caller.tenant] = time.monotonic() + _FRESH_SECONDS, row
        if not row:
            return []
        from . import tables

        found, version = [], (row.products, row.orders)
        for kind in tables.wanted(attached):
            if not (row.products if kind == "catalogue" else row.orders):
                continue
            held = self._datasets.get((caller.tenant, kind))
            if not held or held[0] != version:
                held = version, await tables.dataset(self._store, row, kind, self._folder(caller.tenant))
                self._datasets[caller.tenant, kind] = held
            found.append(held[1])
        return found

    async def import_catalogue(
        self,
        shop: str,
        path: Path,
        *,
        url: str = "",
        currency: str = "",
        decimal: str = "",
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> Imported:
        """The file becomes the whole catalogue, all at once. Its vectors follow. Raises `BadInput`."""
        from .importing import import_catalogue

        before, today = await self.shop(shop) or Shop(name=shop), self._settings.today()
        done = await import_catalogue(self._store, before, path, today, url=url, currency=currency, decimal=decimal)
        self._seen.pop(shop, None)
        finder = await self._finder(shop)
        if row := await self._store.shop(shop):
            await finder.index.level(row.products, row.vectors, None)  # so that the first shopper needn't wait
        try:
            done.embedded = 0 if self._knowledge.embedder.off else await finder.embed_alone(progress)
        except Down as down:
            done.notes.append(say("embedder_down", reason=down.reason))
        return done

    async def import_orders(self, shop: str, path: Path, *, decimal: str = "", dates: str = "") -> Imported:
        """Adds orders, and replaces those of the same numbers. Raises `BadInput`."""
        from .importing import import_orders

        done = await import_orders(self._store, shop, path, decimal=decimal, dates=dates)
        self._seen.pop(shop, None)
        return done

    async def remove(self, shop: str) -> bool:
        """Its catalogue, orders and searches. False if there were none."""
        removed = await self._store.remove(shop)
        self._seen.pop(shop, None)
        await asyncio.to_thread(shutil.rmtree, self._folder(shop), ignore_errors=True)
        return removed

    async def aclose(self) -> None:
        tasks = [finder.task for finder in self._finders.values() if finder.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _finder(self, shop: str) -> "Finder":
        def made() -> "Finder":
            from .finding.finder import Finder
            from .finding.index import Index

            index = Index(shop, self._store, self._folder(shop), shared=self._shared)
            return Finder(shop, self._store, self._knowledge, self._settings.home, index)

        finder = self._finders.get(shop) or self._finders.setdefault(shop, await asyncio.to_thread(made))
        self._finders.move_to_end(shop)
        if len(self._finders) > _OPEN_SHOPS and (task := self._finders.popitem(last=False)[1].task):
            task.cancel()
        return finder

    def _folder(self, shop: str) -> Path:
        return self._settings.home / "cache" / "shop" / digest(shop)


def _tidy(text: str) -> str:
    return " ".join(visible(text[:QUERY_CHARACTERS].encode(errors="replace").decode()).split())
