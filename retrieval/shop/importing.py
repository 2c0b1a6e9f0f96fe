"""Loading a shop's files into the database, and the account that is given of it."""

import asyncio
import datetime as dt
import re
from collections import Counter
from pathlib import Path

from ...core.storage.shop import ShopStore, digest
from ...core.words import Phrase, has_chinese
from ..tables.vocabulary import meanings
from .finding.cards import embedded_text
from .messages import refusal, say
from .reading.catalogue import Catalogue, read_catalogue
from .reading.cells import known, safe_url
from .reading.drafts import Tally
from .reading.orders import read_orders
from .types import Imported, LeftOut, Shop, order_number

_CATEGORIES = 12


async def import_catalogue(
    store: ShopStore, before: Shop, path: Path, today: dt.date, *, url: str, currency: str, decimal: str
) -> Imported:
    """What isn't given stays as it was `before`."""
    base, given = _storefront(url) if url else before.url, _currency_code(currency) if currency else ""
    read = await asyncio.to_thread(read_catalogue, path, base, today, decimal)
    left_out = _accounted(read.left_out)
    if not read.entries:
        why = [say("left_out_line", count=each.count, why=each.why) for each in left_out]
        raise refusal(
            "nothing_to_sell",
            file=path.name,
            why=Phrase(en="; ".join(p.en for p in why), zh="；".join(p.zh for p in why)),
        )
    shop, rows = await asyncio.to_thread(_stored, read, before.name, base, _currency(read, given, before.currency))
    changes = await store.put_products(shop.name, shop.model_dump(mode="json"), rows)
    notes = [*read.notes, *([] if shop.currency else [say("no_currency")])]
    if not base and any(entry.product.url.startswith("/") for entry in read.entries):
        notes.append(say("no_url"))
    return Imported(
        shop=shop.name,
        format=read.platform if read.platform != "other" else "table",
        counts={"products": len(rows), "variants": sum(len(entry.product.variants) for entry in read.entries)},
        currency=shop.currency,
        columns=read.columns,
        unused=read.unused,
        left_out=left_out,
        notes=notes,
        **changes._asdict(),
    )


async def import_orders(store: ShopStore, shop: str, path: Path, *, decimal: str, dates: str) -> Imported:
    read = await asyncio.to_thread(read_orders, path, decimal, dates)

    def stored() -> list[dict[str, object]]:
        rows = []
        for placed in read.placed.values():
            whose = {
                "customer": placed.customer and digest(placed.customer),
                "email": placed.email and digest(placed.email),
            }
            row = whose | {"body": placed.order.model_dump(mode="json"), "private": placed.private}
            rows.append(row | {"id": digest(order_number(placed.order.id)), "fingerprint": digest(row)})
        return list({row["id"]: row for row in rows}.values())

    changes = await store.put_orders(shop, await asyncio.to_thread(stored))
    customers = Counter(placed.customer or placed.email for placed in read.placed.values())
    notes = [*read.notes, *([say("no_customer", count=f"{customers['']:,}")] if customers[""] else [])]
    if "customer" not in read.columns:
        notes.append(say("by_email"))
    return Imported(
        shop=shop,
        format="orders",
        counts={"orders": sum(changes), "customers": len(customers.keys() - {""})},
        columns=read.columns,
        left_out=_accounted(read.left_out),
        notes=notes,
        **changes._asdict(),
    )


def _stored(read: Catalogue, name: str, url: str, currency: str) -> tuple[Shop, list[dict[str, object]]]:
    rows, products = [], [entry.product for entry in read.entries]
    for product, private in read.entries:
        row = {"body": product.model_dump(mode="json", exclude_defaults=True), "private": private}
        rows.append(row | {"id": product.id, "fingerprint": digest(row), "text": digest(embedded_text(product))})
    categories = Counter(product.category[-60:] for product in products if product.category)
    shop = Shop(
        name=name,
        url=url,
        currency=currency,
        language="zh" if sum(has_chinese(product.title) for product in products) > len(products) / 2 else "en",
        products=len(products),
        categories=sorted(categories, key=lambda each: (-categories[each], each))[:_CATEGORIES],
    )
    return shop, rows


def _storefront(url: str) -> str:
    address = safe_url(url if ":" in re.sub(r":\d+(/|$)", "", url) or url.startswith("/") else f"https://{url}")
    if not address.startswith("http") or re.search("[?#]|%20", address):
        raise refusal("bad_url")
    return address.rstrip("/")


def _currency_code(text: str) -> str:
    code = meanings("currencies").get(text.strip().lower(), text.strip().upper())
    if not re.fullmatch("[A-Z]{3}", code):
        raise refusal("bad_currency", currency=text[:20])
    return code


def _currency(read: Catalogue, given: str, before: str) -> str:
    """A file's $ or ¥ may be another country's, if the shop has said so."""
    stated = next(iter(read.currencies), "")
    alike = [stated, *(known("shared_signs").get(stated, []) if "currency" not in read.columns else [])]
    if given and stated and given not in alike:
        raise refusal("other_currency", given=given, stated=stated)
    return given or (before if not stated or before in alike else stated)


def _accounted(tally: Tally) -> list[LeftOut]:
    return [
        LeftOut(reason=reason, why=say(f"left_{reason}"), count=len(names), examples=list(dict.fromkeys(names))[:5])
        for reason, names in tally.items()
    ]
