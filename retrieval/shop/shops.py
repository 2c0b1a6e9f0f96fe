"""Every shop's catalogue, orders and searches. A shop is named by its tenant."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from ...core.settings import Settings
from ...core.storage import Caller, Store
from ..knowledge import Knowledge
from .types import Filters, Found, Need, Order, Product, Shop, Variant


class Shops:
    def __init__(self, settings: Settings, store: Store, knowledge: Knowledge) -> None:
        self._settings, self._store, self._knowledge = settings, store, knowledge

    async def shop(self, shop: str) -> Shop | None:
        """None until a catalogue is imported."""
        return None

    async def products(self, shop: str, ids: Sequence[str]) -> list[Product]:
        """In the order asked, without those that are gone. A variant's id gives its product."""
        raise NotImplementedError

    async def search(
        self, shop: str, query: str, filters: Filters | None = None, top_k: int = 5, *, without: Collection[str] = ()
    ) -> Found:
        """An empty query lists what passes the filters. `without` leaves out products by id."""
        raise NotImplementedError

    async def fitting(self, product: Product, filters: Filters) -> list[Variant]:
        """Its variants that pass, cheapest first."""
        raise NotImplementedError

    async def read_need(self, shop: str, text: str) -> Need:
        """A shopper's words as a query and filters, by rules."""
        raise NotImplementedError

    async def orders(self, shop: str, customer: str, number: str = "", limit: int = 20) -> list[Order]:
        """A customer's own, newest first. `number` picks one, with or without its "#"."""
        raise NotImplementedError

    async def record_search(self, shopper: Caller, key: str, query: str, filters: Filters, found: Found) -> None:
        """Once for each `key`, so that a replayed step doesn't count twice."""
        raise NotImplementedError

    async def import_catalogue(self, shop: str, path: Path, *, url: str = "", currency: str = "") -> Any:
        raise NotImplementedError

    async def import_orders(self, shop: str, path: Path) -> Any:
        raise NotImplementedError
