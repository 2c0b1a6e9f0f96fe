"""What a shopper may be shown. No type here has a cost, so none can leak one."""

import datetime as dt
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from ...core.words import Language, Phrase
from ..knowledge.results import Tier

Platform = Literal["shopify", "woocommerce", "other"]


class Shop(BaseModel, frozen=True):
    name: str
    """Its tenant."""
    url: str = ""
    """The storefront, with no slash at the end. Empty if the import named none."""
    currency: str = ""
    """An ISO code, or empty if neither the file nor the import said."""
    language: Language = "en"
    """Of most of its titles."""
    products: int = 0
    categories: list[str] = []
    """The largest few, which tell a model what the shop sells."""


class Variant(BaseModel, frozen=True):
    id: str
    """The product's id, a hyphen and a suffix. It lasts across imports."""
    platform_id: str = ""
    """WooCommerce's variation or product id, or a plain table's own. Shopify's export has none."""
    sku: str = ""
    options: dict[str, str] = {}
    """Names and values as the shop spells them, in its order. Empty for a product with no options."""
    price: Decimal
    compare_at: Decimal | None = None
    """The higher price that it had, if it is on sale."""
    stock: int | None = None
    """None if the shop doesn't count it."""
    available: bool = True
    backorder: bool = False
    """It can be ordered though there is none."""
    image: str = ""


class Product(BaseModel, frozen=True):
    id: str
    """Twelve letters and digits. It lasts across imports."""
    platform_id: str = ""
    handle: str = ""
    title: str
    description: str = ""
    """Plain text."""
    brand: str = ""
    category: str = ""
    tags: list[str] = []
    attributes: dict[str, str] = {}
    """What holds for all its variants, such as the material."""
    url: str = ""
    """http(s), a path that starts with one slash if the shop's address isn't known, or empty. Pictures likewise."""
    image: str = ""
    external: bool = False
    """It is sold at its link, and can't go in this shop's cart."""
    variants: list[Variant]
    """At least one."""


class Filters(BaseModel, frozen=True):
    """All of them must hold on one and the same variant."""

    min_price: Decimal | None = None
    max_price: Decimal | None = None
    """Both bounds are included."""
    below: Decimal | None = None
    """Strictly cheaper than this."""
    size: str = ""
    colour: str = ""
    """Both in any spelling and either language."""
    in_stock: bool = True
    """Only what can be ordered now."""


class Need(BaseModel, frozen=True):
    query: str
    filters: Filters


class Hit(BaseModel, frozen=True):
    product: Product
    variants: list[Variant]
    """Those that pass the filters, cheapest first. A card shows the first one's price."""
    score: float


class Found(BaseModel, frozen=True):
    hits: list[Hit]
    """Empty when nothing fits."""
    filtered_out: bool = False
    """With no hits: the shop has such products, but none passes the filters."""
    tier: Tier = "keywords"
    notes: list[Phrase] = []
    """For the operator, and not for a shopper: they may name a service that is down."""


class OrderLine(BaseModel, frozen=True):
    title: str
    sku: str = ""
    variant: str = ""
    quantity: int = 1
    price: Decimal | None = None
    """Of one."""


class Order(BaseModel, frozen=True):
    id: str
    """As the shop shows it, such as "#1001"."""
    placed: dt.date | None = None
    status: str = ""
    """In the shop's own words."""
    total: Decimal | None = None
    currency: str = ""
    carrier: str = ""
    tracking: str = ""
    tracking_url: str = ""
    lines: list[OrderLine] = []


def order_number(text: str) -> str:
    """The same however it is typed."""
    return text.strip().lstrip("#＃").strip().casefold()


class Search(BaseModel, frozen=True):
    """For the operator, as are the rest."""

    query: str
    filters: Filters
    outcome: Literal["found", "filtered_out", "nothing"]
    shopper: str
    at: dt.datetime


class LeftOut(BaseModel):
    reason: str
    why: Phrase
    count: int
    examples: list[str]


class Imported(BaseModel):
    shop: str
    format: Literal["shopify", "woocommerce", "table", "orders"]
    counts: dict[str, int]
    """Of products and variants, or of orders and customers."""
    added: int
    changed: int
    removed: int
    unchanged: int
    embedded: int = 0
    currency: str = ""
    columns: dict[str, str]
    """The header that each field was read from."""
    unused: list[str] = []
    left_out: list[LeftOut]
    notes: list[Phrase]
