"""What a shopper wants, as a model or the rules read it. The rules are here."""

import re
from typing import Any

from pydantic import BaseModel, Field, model_validator

from ...core.lexicon import find_terms, product_type
from ...core.words import has_chinese
from .cues import captured, cue, without
from .message import Message
from .reply import Memory

TOOLS = (
    *("search_products", "product_details", "shop_policies", "add_to_cart", "view_cart"),
    *("my_orders", "cancel_order", "return_order", "greet", "decline"),
)


class Wish(BaseModel, coerce_numbers_to_str=True):
    tool: str = Field(json_schema_extra={"enum": list(TOOLS)})
    query: str | None = None
    products: list[str] | None = None
    max_price: float | None = None
    min_price: float | None = None
    size: str | None = None
    colour: str | None = None
    quantity: int | None = None
    order: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, given: Any) -> Any:
        """Models nest the arguments, and send blanks or a lone product. None of it is worth another call."""
        if not isinstance(given, dict):
            return given
        flat = {**given, **(given["args"] if isinstance(given.get("args"), dict) else {})}
        flat = {name: value for name, value in flat.items() if value != ""}
        return flat | ({"products": [flat["products"]]} if isinstance(flat.get("products"), str | int) else {})


def certain(message: Message, memory: Memory) -> Wish | None:
    """A message that the rules have read to its last word, so that no model need be asked."""
    waits = memory.unfinished.tool if memory.unfinished else ""
    if waits and (message.has("again") or message.has("drop")):
        return Wish(tool="again" if message.has("again") else "rejected")
    if not re.search(r"\w", message.text):
        return Wish(tool="greet")
    if small_talk := next((name for name in ("greet", "thank") if message.has(name)), None):
        return Wish(tool=small_talk)
    if waits == "change_order" and (wish := _which_order(message)):
        return wish
    if message.has("add") and message.has("cart") and "“" in message.text and message.points:
        return Wish(tool="add_to_cart")
    if message.query or message.order:
        return None
    if message.has("add"):
        return None if message.has("looks") else Wish(tool="add_to_cart")
    if _searches_on(message) and memory.query:
        return Wish(tool="search_products")
    if waits == "add_to_cart" and (message.options or message.points or message.quantity):
        return Wish(tool="add_to_cart")
    is_one = memory.focus or (len(memory.shown) == 1 and message.has("it"))
    if message.points or (is_one and message.options and message.options == message.stated):
        return Wish(tool="product_details")
    return Wish(tool="search_products") if message.stated and memory.query else None


def _which_order(message: Message) -> Wish | None:
    """Only an order's number, or "the latest"."""
    number = message.order or next(iter(captured("bare_number", message.text)), "")
    rest = without(message.text.replace(number, " ") if number else message.text, "latest", "order_words", "filler")
    is_all = (number or message.has("latest")) and not re.search(r"\w", rest)
    return Wish(tool="again", order=number) if is_all else None


def by_rules(message: Message, memory: Memory) -> Wish:
    has = message.has
    if has("off_topic"):
        return Wish(tool="decline")
    particular = message.order or has("orders") or has("wants")
    if (has("cancel") or has("return")) and particular and (message.order or not has("general")):
        return Wish(tool="cancel_order" if has("cancel") else "return_order")
    if (len(message.order) > 1 or has("orders")) and not (has("general") and has("policy") and not message.order):
        return Wish(tool="my_orders")
    if has("add") and has("adds") and not (has("cart") and has("looks")):
        return Wish(tool="add_to_cart", query=message.query)
    if has("cart"):
        return Wish(tool="view_cart")
    return Wish(tool="shop_policies") if has("policy") else _of_products(message, memory)


def _of_products(message: Message, memory: Memory) -> Wish:
    has, waits = message.has, memory.unfinished.tool if memory.unfinished else ""
    if waits == "add_to_cart" and is_short(message.text) and not product_type(message.text):
        return Wish(tool="add_to_cart")
    if _searches_on(message):
        return Wish(tool="search_products", query=message.query)
    if message.points and not has("compare"):
        return Wish(tool="product_details")
    if has("compare") or has("about"):
        parts = (without(part, "compare", "about") for part in cue("between").split(message.query or "-"))
        names = [part for part in parts if re.search(r"\w", without(part, "filler"))]
        if has("about") or message.points or len(names) > 1 or (memory.shown and not product_type(message.text)):
            is_named = has("about") or len(names) + len(message.meant) > 1
            return Wish(tool="product_details", products=names if is_named and len(message.meant) < 2 else [])
    if has("it") and (memory.focus or memory.shown) and not product_type(message.text):
        return Wish(tool="product_details")
    return Wish(tool="search_products", query=message.query)


def is_about_goods(message: Message) -> bool:
    return bool(message.stated or message.has("shopping") or find_terms(message.text) or is_short(message.text))


def is_short(text: str) -> bool:
    return len(text) <= 6 if has_chinese(text) else len(text.split()) <= 3


def _searches_on(message: Message) -> bool:
    asks = message.has("cheaper") or message.has("dearer") or message.has("others")
    return asks and not message.has("compare") and not message.has("cheapest")
