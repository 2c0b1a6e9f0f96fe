"""Products as evidence: a table for their cards, and a passage of each one's own words."""

from collections.abc import Sequence
from decimal import Decimal

from ...core.display import show
from ...core.evidence import Cell, Column, Evidence, Passage, Table, to_cell
from ...core.model.tokens import clip
from ...core.words import Language
from ...retrieval.shop import Product, Shop, Variant
from ..tool import ToolContext
from .reply import Shown

Offer = tuple[Product, Sequence[Variant]]
"""A product and the variants that its card stands for."""

_SOURCE = "catalogue"
_MOST_VALUES = 16


def money(amount: Decimal | float, currency: str, language: Language) -> str:
    return show(float(amount), Column(name="price", unit="money", currency=currency or None), language)


def choices(variants: Sequence[Variant]) -> dict[str, list[str]]:
    values: dict[str, dict[str, None]] = {}
    for variant in variants:
        for name, value in variant.options.items():
            values.setdefault(name, {})[value] = None
    return {name: list(each) for name, each in values.items()}


def options_text(options: dict[str, list[str]]) -> str:
    return "; ".join(
        f"{name}: {', '.join(values[:_MOST_VALUES])}{'…' * (len(values) > _MOST_VALUES)}"
        for name, values in options.items()
    )


def shown(offers: Sequence[Offer]) -> list[Shown]:
    return [Shown(id=p.id, title=p.title, price=min(v.price for v in variants)) for p, variants in offers]


def evidence_of(offers: Sequence[Offer], shop: Shop, context: ToolContext, tokens: int = 120) -> list[Evidence]:
    """`tokens` is how much of each description a model gets to read."""
    prices = [
        Column(name=n, unit="money", currency=shop.currency or None) for n in ("price", "price_max", "compare_at")
    ]
    columns = [Column(name=name) for name in ("title", "id", "url", "image", "in_stock", "options")] + prices
    table = Table(id=context.evidence_id(), source=_SOURCE, columns=columns, rows=[_row(*offer) for offer in offers])
    passages = [
        Passage(id=context.evidence_id(f"p{n}"), source=_SOURCE, title=product.title, text=clip(about(product), tokens))
        for n, (product, _) in enumerate(offers, 1)
    ]
    return [table, *passages]


def about(product: Product) -> str:
    facts = [f"{name}: {value}" for name, value in product.attributes.items()]
    return " ".join(" ".join([product.description, "; ".join(facts)]).split())


def _row(product: Product, variants: Sequence[Variant]) -> list[Cell]:
    # In the shop's own order, so that sizes read from small to large.
    variants = [variant for variant in product.variants if variant in variants]
    cheapest, dearest = min(variants, key=lambda v: v.price), max(v.price for v in variants)
    picture, in_stock = cheapest.image or product.image, any(variant.available for variant in variants)
    texts = [product.title, product.id, product.url, picture, in_stock, options_text(choices(variants))]
    return [to_cell(value) for value in (*texts, cheapest.price, dearest, cheapest.compare_at)]
