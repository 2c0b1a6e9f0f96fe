"""What a shopper's message says for certain. It holds whether the rules or a model choose the tool."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from ...retrieval.shop import Filters, Shops
from .cues import captured, counted, has, without
from .reply import Memory, Shown

_FOLLOWING = ("cheapest", "by_price", "cheaper", "dearer", "others", "first_few", "position", "it")
_LIFTS: dict[str, dict[str, Any]] = {
    "any_size": {"size": ""},
    "any_colour": {"colour": ""},
    "any_price": {"min_price": None, "max_price": None},
}


@dataclass(frozen=True)
class Message:
    text: str
    untitled: str
    """Without the products' titles."""
    quoted: list[str]
    """Titles that it puts in quotes, as the widget's buttons do, and that are not in the last list."""
    stated: dict[str, Any]
    """The filters that it gives."""
    query: str
    """Its other words, or nothing if they only follow on."""
    points: bool
    """It names a product by its place or its title, even one that was never shown."""
    meant: list[Shown]
    quantity: int | None
    order: str

    def has(self, name: str) -> bool:
        return has(name, self.text)

    @property
    def options(self) -> dict[str, Any]:
        return {name: value for name, value in self.stated.items() if name in ("size", "colour")}


async def read_message(shops: Shops, shop: str, text: str, memory: Memory) -> Message:
    text = " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split())
    # A title may hold a colour or a number, which is then no filter.
    rest, titled = text, list[Shown]()
    for product in sorted([*memory.shown, *filter(None, [memory.focus])], key=lambda p: -len(p.title)):
        title = re.escape(" ".join(unicodedata.normalize("NFKC", product.title).replace("’", "'").split()))
        # Inside longer quotes, it is part of another product's title.
        rest, found = re.subn(rf"“{title}”|(?<![a-z]){title}(?![a-z]|[^“]*”)", " ", rest, flags=re.IGNORECASE)
        titled += [product] * bool(found)
    quoted = [title for title in captured("quoted", rest) if title.strip()] if has("add", text) else []
    untitled = rest = without(rest, "quoted") if has("add", text) else rest
    places = [n for few in counted("first_few", rest) for n in range(1, few + 1)] or counted("position", rest)
    meant = [memory.shown[n - (n > 0)] for n in places if memory.shown and n <= len(memory.shown)] + titled
    if memory.shown and has("cheapest", rest):
        meant.append(min(memory.shown, key=lambda product: product.price))
    quantities = counted("quantity", without(rest, "first_few", "position"))
    lifted = {name: value for lift, values in _LIFTS.items() if has(lift, rest) for name, value in values.items()}
    rest = without(rest, *_LIFTS, *_FOLLOWING, "quantity")
    if has("add", text):
        rest = without(rest, "add", "cart_words")
    need = await shops.read_need(shop, rest) if rest else None
    stated = lifted | (need.filters.model_dump(exclude_defaults=True) if need else {})
    query = need.query if need and re.search(r"\w", without(need.query, "filler")) else ""
    if (memory.query or memory.focus) and not memory.unfinished and (size := captured("bare_size", text)):
        stated, query = {"size": size[0].upper()}, ""
    order = captured("order_number", text)
    return Message(
        text,
        untitled,
        quoted,
        stated,
        query,
        bool(places or meant or quoted),
        meant,
        next(iter(quantities), None),
        next(iter(order), ""),
    )


def changed(filters: Filters, changes: dict[str, Any]) -> Filters:
    """A new bound takes the place of the old ones that it would contradict or be hidden by."""
    kept = filters.model_dump()
    low, high = changes.get("min_price"), changes.get("max_price", changes.get("below"))
    if changes.keys() & {"min_price", "max_price"}:
        kept["below"] = None
    if high is not None and filters.min_price is not None and filters.min_price >= high:
        kept["min_price"] = None
    if low is not None and filters.max_price is not None and filters.max_price <= low:
        kept["max_price"] = None
    return Filters(**kept | changes)
