"""What the `shop` commands do."""

import json
from pathlib import Path

from ..core.errors import BadInput, NotFound
from ..graph.services import open_services
from ..retrieval.shop import Imported
from .output import printable, tell

_FORMATS = {
    "shopify": "a Shopify export",
    "woocommerce": "a WooCommerce export",
    "table": "a table",
    "orders": "orders",
}


async def run_import(file: Path, shop: str, url: str, currency: str, decimal: str, as_json: bool) -> None:
    async with open_services() as services:
        how = {"url": url, "currency": currency, "decimal": decimal}
        done = await services.shops.import_catalogue(_name(shop), file, progress=_progress, **how)
    _show(done, file, as_json)


async def run_orders(file: Path, shop: str, decimal: str, dates: str, as_json: bool) -> None:
    async with open_services() as services:
        _show(await services.shops.import_orders(_name(shop), file, decimal=decimal, dates=dates), file, as_json)


async def run_search(text: str, name: str, as_json: bool) -> int:
    async with open_services() as services:
        if not (shop := await services.shops.shop(name)):
            raise _no_shop(name)
        need = await services.shops.read_need(name, text)
        found = await services.shops.search(name, need.query, need.filters)
    filters = need.filters.model_dump(mode="json", exclude_defaults=True)
    for note in found.notes:
        tell(note.en)
    if as_json:
        _print_json({"query": need.query, "filters": filters, **found.model_dump(mode="json", exclude={"notes"})})
        return 0
    tell(", ".join([f"Searched ({found.tier}) for “{need.query}”", *(f"{k} {v}" for k, v in filters.items())]))
    for hit in found.hits:
        print(printable(f"{hit.product.title}  {hit.variants[0].price} {shop.currency}  {hit.product.url}".rstrip()))
    if not found.hits:
        print("Nothing fits the price, size, colour or stock." if found.filtered_out else "Nothing fits.")
    return 0


async def run_remove(shop: str) -> None:
    async with open_services() as services:
        if not await services.shops.remove(shop):
            raise _no_shop(shop)
        await services.store.database.scrub()
    print(printable(f"Removed the shop {shop}."))


def _progress(done: int, total: int) -> None:
    if done % 1024 == 0:
        tell(f"Embedding: {done:,} of {total:,} products")


def _print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


def _name(shop: str) -> str:
    if not 0 < len(shop) <= 100 or shop != shop.strip() or not shop.isprintable():
        raise BadInput("A shop's name has 1 to 100 printable characters.", "Give the tenant's name with --shop.")
    return shop


def _no_shop(shop: str) -> NotFound:
    return NotFound(f"The shop {shop} has no catalogue.", "Load one with `tallyloom shop import FILE`.")


def _show(done: Imported, file: Path, as_json: bool) -> None:
    if as_json:
        left_out = [each.model_dump(exclude={"why"}) for each in done.left_out]
        worded = {"left_out": left_out, "notes": [note.en for note in done.notes]}
        return _print_json(done.counts | done.model_dump(exclude={"counts"}) | worded)
    counts = ", ".join(f"{count:,} {name[:-1] if count == 1 else name}" for name, count in done.counts.items())
    changes = (
        ("added", "changed", "unchanged") if done.format == "orders" else ("added", "changed", "removed", "unchanged")
    )
    lines = [
        f"Read {file.name} as {_FORMATS[done.format]}: {counts}{f', in {done.currency}' * bool(done.currency)}.",
        "Columns: " + ", ".join(f"{h} → {f}" for f, h in done.columns.items() if f.replace("_", "").isalpha()),
        *([f"Not used: {', '.join(done.unused)}"] if done.unused else []),
        *(f"Left out, {each.why.en}: {each.count:,} ({'; '.join(each.examples)})" for each in done.left_out),
        *(note.en for note in done.notes),
        f"Shop {done.shop}: "
        + ", ".join(f"{getattr(done, name):,} {name}" for name in changes)
        + f"; {done.embedded:,} embedded" * bool(done.embedded)
        + ".",
    ]
    return print(printable("\n".join(lines)))
