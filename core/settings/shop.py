"""The shopping assistant: its origins, limits and webhook."""

from .section import Section


class ShopSettings(Section):
    pass
