"""Products as evidence: a table for their cards, and a passage of each one's own words."""

from collections.abc import Sequence
from decimal import Decimal

from ...core.display import show
from ...core.evidence import Cell, Column, Evidence, Passage, Table, to_cell
from ...core.model.tokens import clip
from ...core.words import Language, Phrase, listed
from ...retrieval.shop import Filters, Product, Shop, Variant
from ..tool import ToolContext
from .reply import Shown, say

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
        if values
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


def cut(text: str, characters: int) -> str:
    # A cut inside a number would leave another, wrong number.
    return text.strip() if len(text) <= characters else f"{text[:characters].rstrip('0123456789.,')}…"


def terms(filters: Filters, shop: Shop, context: ToolContext) -> Phrase | str:
    """The filters that were applied, so that a misreading shows."""
    bounds = {name: getattr(filters, name) for name in ("min_price", "max_price", "below")}
    parts = [say(n, price=money(v, shop.currency, context.language)) for n, v in bounds.items() if v is not None]
    parts += [say(name, value=value) for name in ("size", "colour") if (value := getattr(filters, name))]
    return say("terms", terms=listed(parts)) if parts else ""


def lacks(product: Product, wanted: Sequence[Variant], asked: Phrase | str) -> Phrase:
    """What there is instead. Of a variant that is sold out, those that differ from it in one option."""
    in_stock = [variant for variant in product.variants if variant.available]
    near = [v for v in in_stock if len(wanted) == 1 and len(v.options.items() - wanted[0].options.items()) == 1]
    options = ", ".join(" / ".join(v.options.values()) for v in near[:_MOST_VALUES]) or options_text(choices(in_stock))
    key = "option_sold_out" if wanted else "lacks" if options else "lacks_plain"
    return say(key, title=product.title, terms=asked, options=options)


def _row(product: Product, variants: Sequence[Variant]) -> list[Cell]:
    # In the shop's own order, so that sizes read from small to large.
    held = choices(variants)
    options = {
        name: [v for v in values if v in held.get(name, ())] for name, values in choices(product.variants).items()
    }
    cheapest, dearest = min(variants, key=lambda v: v.price), max(v.price for v in variants)
    picture, in_stock = cheapest.image or product.image, any(variant.available for variant in variants)
    texts = [product.title, product.id, product.url, picture, in_stock, options_text(options)]
    return [to_cell(value) for value in (*texts, cheapest.price, dearest, cheapest.compare_at)]
