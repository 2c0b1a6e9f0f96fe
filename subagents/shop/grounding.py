"""A wish becomes a call. What the shopper said outweighs what a model made of it."""

import re
from decimal import Decimal
from typing import Any

from pydantic import BaseModel

from ...core.lexicon import find_terms, product_type
from ...core.numbers import find_numbers
from ...retrieval.shop import Filters
from ...retrieval.shop.finding.concepts import entailed, goods_in
from .browsing import CARDS, Named, Search
from .cart import Choice
from .cues import captured, has, topics, without
from .message import Message, changed
from .orders import Change, Which
from .policies import MOST_QUERIES, Queries
from .reply import Action, Memory, Shown
from .wish import Wish, is_about_goods

_LONGEST = 300
_CENT = Decimal("0.01")


def call_for(wish: Wish, message: Message, memory: Memory, *, by_model: bool) -> Action:
    def call(tool: str, args: BaseModel) -> Action:
        return Action(tool=tool, args=args.model_dump(mode="json", exclude_defaults=True))

    stated = _vouched(wish, message) | message.stated
    options = {name: value for name, value in stated.items() if name in ("size", "colour")}
    match wish.tool:
        case "again" if memory.unfinished:
            which = (
                {"order_id": wish.order}
                if wish.order
                else {"order_id": "", "latest": True}
                if message.has("latest")
                else {}
            )
            return Action(tool=memory.unfinished.tool, args=memory.unfinished.args | which)
        case "add_to_cart" | "cancel_order" | "return_order" if has("forbids", message.untitled):
            return Action(tool="rejected")
        case "search_products":
            return call(wish.tool, _search(wish, message, memory, stated, by_model))
        case "product_details":
            return call(wish.tool, _details(wish, message, memory, options))
        case "add_to_cart":
            return call(wish.tool, _choice(wish, message, memory, options))
        case "shop_policies":
            words = dict.fromkeys(filter(None, [message.text, (wish.query or "").strip(), *topics(message.text)]))
            return call(wish.tool, Queries(queries=[word[:_LONGEST] for word in words][:MOST_QUERIES]))
        case "my_orders":
            return call(wish.tool, Which(order_id=_order(wish, message), latest=message.has("latest")))
        case "cancel_order" | "return_order":
            action = "cancel" if wish.tool == "cancel_order" else "return"
            moves_on = message.has("latest") or message.has("another_order")
            order = _order(wish, message) or ("" if moves_on else memory.order)
            change = Change(action=action, order_id=order, latest=message.has("latest"), reason=message.text[:_LONGEST])
            return call("change_order", change)
        case _:
            return Action(tool=wish.tool)


def _vouched(wish: Wish, message: Message) -> dict[str, Any]:
    """The model's filters that the message bears out."""
    text = message.text.casefold()
    numbers = {number.value for number in find_numbers(text)} | set(map(Decimal, re.findall(r"\d+(?:\.\d+)?", text)))
    bounds = {"min_price": wish.min_price, "max_price": wish.max_price}
    given: dict[str, Any] = {n: Decimal(str(v)) for n, v in bounds.items() if v and Decimal(str(v)) in numbers}
    # The rules have read this number already, perhaps as the other bound or as a size.
    given = {
        name: value
        for name, value in given.items()
        if not {value, f"{value.normalize():f}"} & {*message.stated.values()}
    }
    if wish.size and re.search(rf"(?<![a-z\d']){re.escape(wish.size.casefold())}(?![a-z\d'])", text):
        given["size"] = wish.size[:40]
    if wish.colour and wish.colour.casefold() in text:
        given["colour"] = wish.colour[:40]
    return given


def _search(wish: Wish, message: Message, memory: Memory, stated: dict[str, Any], by_model: bool) -> Search:
    query = (wish.query or message.query).strip()[:_LONGEST]
    refines = not goods_in(query) and (message.has("ones") or find_terms(query)) and not message.has("shopping")
    if memory.query and not by_model and query and refines:
        query = f"{memory.query} {query}"[-_LONGEST:]
    moves = message.has("cheaper") or message.has("dearer") or message.has("others")
    follows = bool(memory.query) and (not query or _same_goods(query, memory.query, otherwise=moves))
    filters = changed(memory.filters if follows else Filters(), stated)
    against = (message.meant or ([memory.focus] if memory.focus else memory.shown)) if follows else []
    search = Search(
        query=query or memory.query, filters=filters, unsure=not (by_model or follows or is_about_goods(message))
    )
    if by_model:
        kind = product_type(query)
        wider = ["" if follows else message.query[:_LONGEST], kind.label.en if kind else ""]
        search.wider = [words for words in wider if words and words != query]
    if message.has("by_price"):
        search.by_price, search.filters = True, changed(filters, {"min_price": None, "below": None} | stated)
    elif against and message.has("cheaper") and "max_price" not in stated:
        cheapest = min(against, key=lambda product: product.price)
        search.filters = changed(filters, {"min_price": stated.get("min_price"), "below": cheapest.price})
        search.cheapest = cheapest.id if any(product.price > cheapest.price for product in against) else ""
    elif against and message.has("dearer") and "min_price" not in stated:
        search.filters = changed(filters, {"min_price": against[0].price + _CENT})
    elif against and message.has("others"):
        search.without = [product.id for product in message.meant or memory.shown]
    return search


def _same_goods(query: str, before: str, *, otherwise: bool) -> bool:
    now, then = goods_in(query), goods_in(before)
    if now and then:
        return any(new in entailed(old) or old in entailed(new) for new in now for old in then)
    words, earlier = (set(re.findall(r"[a-z]{3,}|[\u3400-\u9fff]{2}", text.lower())) for text in (query, before))
    return not now and (otherwise or bool(words & earlier))


def _products(wish: Wish, message: Message, memory: Memory) -> tuple[list[Shown], list[str]]:
    """Those already shown, and the names of others."""
    known, names = list(message.meant), []
    if message.quoted:
        return known[:CARDS], message.quoted[:CARDS]
    for name in (name.strip()[:_LONGEST] for name in wish.products or []):
        if name.isdecimal() and len(name) < 3:
            known += [] if message.points else memory.shown[int(name) - 1 : int(name)]
        elif same := [product for product in memory.shown if product.title.casefold() == name.casefold()]:
            known += [] if message.points else same[:1]
        elif name:
            names.append(name)
    return known[:CARDS], names[:CARDS]


def _earlier(product: Shown | None, memory: Memory) -> Filters:
    """The size and colour that were asked for before, where they are about this product."""
    listed = product and product.id in {each.id for each in memory.shown}
    filters = Filters(size=memory.filters.size, colour=memory.filters.colour) if listed else Filters()
    is_focus = product and memory.focus and product.id == memory.focus.id
    return changed(filters, memory.chosen.model_dump(exclude_defaults=True)) if is_focus else filters


def _details(wish: Wish, message: Message, memory: Memory, options: dict[str, Any]) -> Named:
    known, names = _products(wish, message, memory)
    if not known and not names and not message.points:
        known = [memory.focus] if memory.focus and not message.has("compare") else memory.shown
        names = [wish.query[:_LONGEST]] if wish.query and not known else []
    earlier = _earlier(known[0], memory) if len(known) == 1 and not names else Filters()
    return Named(ids=[product.id for product in known], names=names, filters=changed(earlier, options))


def _choice(wish: Wish, message: Message, memory: Memory, options: dict[str, Any]) -> Choice:
    known, names = _products(wish, message, memory)
    name = next(iter(names), "") or ("" if message.has("it") else wish.query or "")
    if len(known) > 1:
        # One confirmation is for one product, and adding only the first would pass for adding all.
        known, name = [], ""
    elif not known and not name and not message.points:
        known = [memory.focus] if memory.focus else memory.shown if len(memory.shown) == 1 else []
    product = next(iter(known), None)
    before = _begun(product, name, memory)
    said = without(message.untitled, "first_few", "position")
    text = without(said, "quantity")
    guessed = (
        wish.quantity
        if wish.quantity
        and re.search(rf"(?<!\d){wish.quantity}(?!\d)", text)
        and str(wish.quantity) not in options.values()
        else None
    )
    return Choice(
        id=product.id if product else "",
        name="" if product else name[:_LONGEST],
        filters=Filters(**options),
        earlier=changed(
            _earlier(product, memory),
            {**before.earlier.model_dump(exclude_defaults=True), **before.filters.model_dump(exclude_defaults=True)},
        ),
        words=[said, *before.words[:3]],
        quantity=max(1, message.quantity or guessed or before.quantity),
    )


def _begun(product: Shown | None, name: str, memory: Memory) -> Choice:
    """The add that waits, unless it was of another product."""
    if not (waits := memory.unfinished) or waits.tool != "add_to_cart":
        return Choice()
    before, focus = Choice.model_validate(waits.args), memory.focus
    if not (before.id or before.name) or not focus:  # the shopper was asked which product
        return before
    same = product.id == focus.id if product else bool(name) and name.casefold() in focus.title.casefold()
    return before if same else Choice()


def _order(wish: Wish, message: Message) -> str:
    named = (wish.order or "").strip().lstrip("#")
    vouched = named if named.casefold() in message.text.casefold() and re.search(r"\d", named) else ""
    bare = captured("bare_number", message.text) if wish.tool != "my_orders" else []
    return (message.order or vouched or next(iter(bare), ""))[:64]
