"""A shop's catalogue and orders, and their search."""

from .shops import Shops
from .types import Filters, Found, Hit, Need, Order, OrderLine, Product, Shop, Variant

__all__ = ["Filters", "Found", "Hit", "Need", "Order", "OrderLine", "Product", "Shop", "Shops", "Variant"]
