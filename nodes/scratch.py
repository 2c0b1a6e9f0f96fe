"""What one invocation of the graph has already read or worked out, so that its later stages needn't again."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from .services import Services

T = TypeVar("T")

KEY = "__tallyloom_scratch"
"""In LangGraph's `configurable`, which stores no key that begins like this."""


@dataclass
class Scratch:
    """It is gone after a pause or a crash, so it may hold only what can be had again."""

    services: Services | None = None
    """As the last stage left them. None before the first."""
    _held: dict[Hashable, Any] = field(default_factory=dict)

    async def once(self, key: Hashable, fetch: Callable[[], Awaitable[T]]) -> T:
        if key not in self._held:
            self._held[key] = await fetch()
        return self._held[key]

    def hold(self, key: Hashable, value: object) -> None:
        self._held[key] = value

    def held(self, key: Hashable) -> Any:
        return self._held.get(key)
