"""A shop's catalogue and orders as the analyst's tables. They are caches, made from the database on first use."""

import asyncio
import csv
import shutil
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from ...core.storage import shop as stored
from ..tables import Dataset, load
from ..tables.dataset import cached
from ..tables.profile import Corrections, TableProfile
from .finding.options import colour_of, named_size
from .messages import say
from .reading.cells import known
from .types import Product

Kind = Literal["catalogue", "orders"]

_BESIDE_THE_CATALOGUE = ("orders", "order_lines", "listings", "snapshots")
_MAY_BE_EMPTY = ("description", "image")
_KEPT_SECONDS = 3600
"""How long an older version stays after a newer is made, for the runs that are reading it."""


def wanted(attached: Sequence[TableProfile]) -> list[Kind]:
    """A file is attached to be asked about, so no table of the shop's is there that could be taken for it."""
    if not attached:
        return ["catalogue", "orders"]
    return ["catalogue"] if all(table.grain in _BESIDE_THE_CATALOGUE for table in attached) else []


async def dataset(store: stored.ShopStore, shop: Any, kind: Kind, folder: Path) -> Dataset:
    version, name = stored.digest(shop.products, kind == "orders" and shop.orders), f"shop_{kind}.csv"
    home, corrections = folder / f"{kind}-{version}", _decimal_points()
    found = await asyncio.to_thread(cached, name, home, corrections, version)
    if not found:
        rows = await store.private_rows(stored.products if kind == "catalogue" else stored.orders, shop.tenant)
        records = (_variants if kind == "catalogue" else _lines)(rows, shop.body.get("currency", ""))
        found = await asyncio.to_thread(_built, records, name, home, corrections, version)
    note = say(f"from_{kind}")
    return replace(found, tables=[table.model_copy(update={"notes": [note, *table.notes]}) for table in found.tables])


def _decimal_points() -> Corrections:
    return Corrections(answers={f"number:{header}": "point" for header in known("analyst").values()})


def _variants(rows: Sequence[Any], currency: str) -> Iterator[Mapping[str, object]]:
    for row in sorted(rows, key=lambda row: (row.body["title"], row.id)):
        product = Product.model_validate(row.body)
        for variant in product.variants:
            private = row.private[variant.id]
            count = 0 if variant.stock is None and not variant.available else variant.stock
            yield {
                "product": product.title,
                "product_id": product.handle or product.platform_id or product.id,
                "sku": variant.sku,
                "brand": product.brand,
                "category": product.category,
                "size": named_size(product, variant),
                "colour": colour_of(product, variant),
                "price": variant.price,
                "list_price": variant.compare_at,
                "cost": private["cost"],
                "stock": None if private["pooled"] and count else count,
                "currency": currency,
                "description": product.description[:300],
                "image": variant.image or product.image,
                "url": product.url,
            }


def _lines(rows: Sequence[Any], currency: str) -> Iterator[Mapping[str, object]]:
    for row in sorted(rows, key=lambda row: (row.body["placed"] or "", row.body["id"])):
        yield from ({"currency": currency} | line for line in row.private)


def _built(
    records: Iterator[Mapping[str, object]], name: str, home: Path, corrections: Corrections, version: str
) -> Dataset:
    rows = list(records)
    # An empty column of descriptions or pictures is a finding. Of any other, it would only hide that there is none.
    held = {role for row in rows for role, value in row.items() if value not in (None, "") or role in _MAY_BE_EMPTY}
    roles = [role for role in known("analyst") if role in held]
    with tempfile.TemporaryDirectory(prefix="tallyloom-") as scratch:
        with (path := Path(scratch, name)).open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, quoting=csv.QUOTE_ALL)
            writer.writerow(known("analyst")[role] for role in roles)
            writer.writerows([row.get(role) for role in roles] for row in rows)
        built = load(path, name, home, corrections, digest=version)
    versions = sorted(home.parent.glob(f"{home.name.partition('-')[0]}-*"), key=lambda each: each.stat().st_mtime)
    for older, newer in pairwise(versions):
        if older != home and newer.stat().st_mtime < time.time() - _KEPT_SECONDS:
            shutil.rmtree(older, ignore_errors=True)
    return built
