"""A shop's catalogue and orders, and their search."""

from .shops import Shops
from .types import Filters, Found, Hit, Imported, Need, Order, OrderLine, Product, Search, Shop, Variant

__all__ = [
    "Filters",
    "Found",
    "Hit",
    "Imported",
    "Need",
    "Order",
    "OrderLine",
    "Product",
    "Search",
    "Shop",
    "Shops",
    "Variant",
]
