"""A shop's catalogue and orders, and their search."""

from ...core.settings import Settings
from ...core.storage import Store
from ..knowledge import Knowledge


class Shops:
    def __init__(self, settings: Settings, store: Store, knowledge: Knowledge) -> None:
        self._settings, self._store, self._knowledge = settings, store, knowledge
