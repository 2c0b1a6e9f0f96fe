"""Products as a file gives them, and what is left out on the way to a catalogue."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import product as combinations
from math import prod
from typing import Any, NamedTuple

from ....core.storage.shop import digest
from ...tables.vocabulary import folded
from ..types import Product, Variant
from .cells import Stock, as_name, as_text, first_link, safe_url

VARIANTS = 2_048
_TAGS = 50


class Row(dict[str, str]):
    """Cells by field, empty where there is none, with those that are money also as numbers."""

    money: dict[str, Decimal]

    def __missing__(self, key: str) -> str:
        return ""


@dataclass
class Offer:
    price: Decimal | None
    stock: Stock | None
    options: dict[str, str] = field(default_factory=dict)
    compare_at: Decimal | None = None
    cost: Decimal | None = None
    sku: str = ""
    platform_id: str = ""
    image: str = ""
    pool: str = ""
    """Offers of a product that have the same one share their stock."""

    def spread(self, choices: Mapping[str, list[str]], pool: str) -> Iterator["Offer"]:
        """One for each combination of these options' values."""
        if prod(map(len, choices.values())) > VARIANTS:
            choices = {name: [", ".join(values)] for name, values in choices.items()}
        for values in combinations(*choices.values()):
            yield replace(self, options=dict(zip(choices, values, strict=True)), pool=self.pool or pool)


@dataclass
class Draft:
    key: str
    title: str
    offers: list[Offer] = field(default_factory=list)
    platform_id: str = ""
    handle: str = ""
    descriptions: list[str] = field(default_factory=list)
    brand: str = ""
    category: str = ""
    tags: list[str] = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)
    url: str = ""
    image: str = ""
    external: bool = False


class Tally(dict[str, list[str]]):
    """What was left out, by reason."""

    def add(self, reason: str, *names: str) -> None:
        self.setdefault(reason, []).append(" / ".join(filter(None, names)) or "?")


class Entry(NamedTuple):
    product: Product
    private: dict[str, Any]
    """By variant id: its cost, and whether its stock is counted with another's."""


def finish(draft: Draft, base: str, left_out: Tally) -> Entry | None:
    """None if nothing of it can be sold."""
    if not (title := as_name(draft.title)):
        return left_out.add("no_title", draft.key)

    def link(text: str) -> str:
        if not (url := safe_url(text, base)) and text:
            left_out.add("unsafe_link", title)
        return url

    own_id, image = digest(draft.key)[:12], link(first_link(draft.image))
    variants: dict[str, Variant] = {}
    private: dict[str, Any] = {}
    pools = set()
    for offer in draft.offers:
        options = {as_name(name): as_name(value) for name, value in offer.options.items() if value}
        key = f"{own_id}-{digest(sorted((folded(n), v.casefold()) for n, v in options.items()))[:8]}"
        if offer.price is None or offer.price < 0 or offer.stock is None:
            left_out.add("no_price" if offer.stock else "odd_stock", title, *options.values())
        elif key in variants or len(variants) == VARIANTS:
            left_out.add("repeated" if key in variants else "too_many_variants", title, *options.values())
        else:
            variants[key] = Variant(
                id=key,
                platform_id=as_id(offer.platform_id),
                sku=as_name(offer.sku),
                options=options,
                price=_money(offer.price),
                compare_at=_money(offer.compare_at) if offer.compare_at and offer.compare_at > offer.price else None,
                stock=offer.stock.units,
                available=offer.stock.available,
                backorder=offer.stock.backorder,
                image=link(first_link(offer.image)) if offer.image != draft.image else "",
            )
            cost = None if offer.cost is None else str(_money(offer.cost))
            private[key] = {"cost": cost, "pooled": bool(offer.pool) and offer.pool in pools}
            pools.add(offer.pool)
    if not variants:
        return None if draft.offers else left_out.add("no_variants", title)
    texts = dict.fromkeys(filter(None, map(as_text, draft.descriptions)))
    product = Product(
        id=own_id,
        platform_id=as_id(draft.platform_id),
        handle=as_name(draft.handle),
        title=title,
        description=as_text("\n".join(texts)) if len(texts) > 1 else "".join(texts),
        brand=as_name(draft.brand),
        category=as_name(draft.category),
        tags=draft.tags[:_TAGS],
        attributes={as_name(name): as_name(value) for name, value in draft.attributes.items() if value},
        url=link(draft.url),
        image=image or next((variant.image for variant in variants.values() if variant.image), ""),
        external=draft.external,
        variants=list(variants.values()),
    )
    return Entry(product, private)


def as_id(text: str) -> str:
    """A spreadsheet makes 17 into 17.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", as_name(text))


def _money(amount: Decimal) -> Decimal:
    """With two places where they are enough, so that the same price is always stored alike."""
    cents = Decimal(f"{amount:.2f}")
    return cents if cents == amount else amount.normalize()
