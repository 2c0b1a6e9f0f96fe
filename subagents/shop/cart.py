"""The cart is in the shopper's browser. These choose what goes in it, and put into words what the browser reports."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field

from ...core.evidence import ActionResult
from ...core.words import Language, Phrase
from ...retrieval.shop import Filters, Product, Shop, Variant
from ..tool import Arguments, Output, Tool, ToolContext
from .browsing import CARDS, Browsing, called
from .cards import choices, evidence_of, lacks, money, options_text, shown, terms
from .cues import counted, has, without
from .reply import Action, Reply, say, told

MOST = 99

Brief = Annotated[str, BeforeValidator(lambda given: " ".join(str(given or "").split())[:200])]
Amount = Annotated[float, Field(ge=0, lt=1e12)] | None


class Choice(Arguments):
    id: str = ""
    name: str = ""
    filters: Filters = Filters()
    earlier: Filters = Filters()
    """From before this message. They count only where the product has such an option."""
    words: list[str] = Field(default=[])
    """The shopper's messages about it, newest first, which may name any option's value."""
    quantity: int = Field(default=1, ge=1)


@dataclass(frozen=True)
class Cart:
    browsing: Browsing

    async def choose(self, args: Choice, context: ToolContext) -> Output:
        shop, shops = await self.browsing.shop(context), self.browsing.shops
        if args.id:
            products = await shops.products(shop.name, [args.id])
        elif args.name:
            near = [hit.product for hit in (await shops.search(shop.name, args.name, Filters(in_stock=False))).hits]
            products = called(args.name, near) or near
        else:
            return told(context, say("which_product"), unfinished=True)
        if not products:
            return told(context, say("no_such", name=args.name) if args.name else say("gone"))
        if len(products) > 1:
            offers = [(p, await shops.fitting(p, Filters()) or p.variants) for p in products[:CARDS]]
            evidence = evidence_of(offers, shop, context)
            return told(context, say("which_product"), *evidence, cards=shown(offers), lists=True, unfinished=True)
        return await self._variant(products[0], args, shop, context)

    async def _variant(self, product: Product, args: Choice, shop: Shop, context: ToolContext) -> Output:
        shops, whole = self.browsing.shops, [(product, product.variants)]
        keep = {"focus": shown(whole)[0], "chosen": Filters()}
        if product.external:
            return told(context, say("external"), *evidence_of(whole, shop, context), cards=shown(whole), keep=keep)
        if not (in_stock := [variant for variant in product.variants if variant.available]):
            return told(context, say("sold_out", title=product.title), keep=keep)
        args = _without_packs(args, product)
        # Stock comes last, so that a size which is sold out is never exchanged for one that isn't.
        fitting = await shops.fitting(product, args.filters.model_copy(update={"in_stock": False}))
        fitting = _named(fitting, args.words)
        for name in ("size", "colour"):
            if value := getattr(args.earlier, name):
                same = await shops.fitting(product, Filters(in_stock=False, **{name: value}))
                fitting = [variant for variant in fitting if variant in same] or fitting
        if not (left := [variant for variant in in_stock if variant in fitting]):
            why = lacks(product, fitting, terms(args.filters, shop, context))
            return told(context, why, keep=keep, unfinished=True)
        if open_options := {name: values for name, values in choices(left).items() if len(values) > 1}:
            question = say("which_option", title=product.title, options=options_text(open_options))
            return told(context, question, keep=keep, unfinished=True)
        variant = left[0]
        most = MOST if variant.stock is None or variant.backorder or variant.stock < 1 else min(MOST, variant.stock)
        # "Just 2" answers the line below.
        fewer = counted("bare_count", args.words[0]) if args.quantity > most and args.words else []
        if (quantity := max(1, next(iter(fewer), args.quantity))) > most:
            return told(context, say("too_many", title=product.title, most=most), keep=keep, unfinished=True)
        line = Line(
            **product.model_dump(include={"title", "handle", "url"}),
            **variant.model_dump(include={"options", "sku", "price"}),
            product_id=product.platform_id or None,
            variant_id=variant.platform_id or None,
            quantity=quantity,
            currency=shop.currency,
            image=variant.image or product.image,
        )
        action = Action(tool=ADD.name, args=line.model_dump(mode="json", exclude={"outcome"}))
        return Reply(action=action, keep=keep).output(*evidence_of([(product, [variant])], shop, context))


async def view(args: Arguments, context: ToolContext) -> Output:
    return Reply(action=Action(tool=READ.name)).output()


def _without_packs(args: Choice, product: Product) -> Choice:
    """An option such as "3 pairs" or "12 x 18" reads like a quantity, and what is left of it like a size."""
    values = [value for each in choices(product.variants).values() for value in each if has("quantity", value)]
    words = args.words
    for value in sorted(values, key=len, reverse=True):
        words = [_spelling(value).sub(" ", message) for message in words]
    if words == args.words:
        return args
    quantity = next((count for message in words for count in counted("quantity", message)), 1)
    filters = args.filters if words[0] == args.words[0] else args.filters.model_copy(update={"size": ""})
    return args.model_copy(update={"quantity": quantity, "filters": filters})


def _named(variants: Sequence[Variant], messages: Sequence[str]) -> list[Variant]:
    """For each option, the newest message that spells one of its values decides."""
    kept = list(variants)
    for name, values in choices(variants).items():
        for message in messages:
            bare = without(message, "quantity")
            if said := [value for value in values if _spelt(value, message if has("quantity", value) else bare)]:
                said = [value for value in said if not any(value != other and _spelt(value, other) for other in said)]
                kept = [variant for variant in kept if variant.options.get(name) in said]
                break
    return kept


def _spelt(value: str, text: str) -> bool:
    return bool(_spelling(value).search(text))


def _spelling(value: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z\d'’.]){re.escape(value)}(?![a-z\d'’]|\.\d)", re.IGNORECASE)


class Added(BaseModel):
    status: Literal["added", "failed", "unknown"] = "unknown"
    quantity: int | None = Field(default=None, ge=0, le=1_000_000)
    message: Brief = ""


class Line(Arguments):
    title: str
    handle: str
    options: dict[str, str]
    sku: str
    product_id: str | None = None
    variant_id: str | None = None
    quantity: int
    price: float
    currency: str
    url: str
    image: str
    outcome: Added = Added()

    @property
    def name(self) -> str:
        return _with_options(self.title, self.options)


class Item(BaseModel):
    title: Brief
    options: dict[str, Brief] | Brief = ""
    quantity: float = Field(default=1, ge=0, lt=1e9)
    price: Amount = None


class Contents(BaseModel):
    items: list[Item] = Field(max_length=250)
    total: Amount = None
    currency: Brief = ""


class Look(Arguments):
    outcome: Contents | None = None


def _with_options(title: str, options: dict[str, str] | str) -> str:
    said = options if isinstance(options, str) else " / ".join(options.values())
    return f"{title} ({said})" if said else title


def _ask_to_add(line: Line, language: Language) -> Phrase:
    return say("ask_add", quantity=line.quantity, name=line.name, price=money(line.price, line.currency, language))


async def _added(line: Line, context: ToolContext) -> Output:
    outcome = line.outcome
    really = outcome.quantity if outcome.quantity is not None else line.quantity * (outcome.status == "added")
    key = "add_unknown" if outcome.status == "unknown" else "add_failed" if not really else "added"
    key = "added_other" if key == "added" and really != line.quantity else key
    said = [say(key, name=line.name, quantity=really, asked=line.quantity)]
    said += [say("shop_says", message=outcome.message)] if outcome.message and key != "added" else []
    return _reported(" ".join(phrase.say(context.language) for phrase in said), context)


async def _read(look: Look, context: ToolContext) -> Output:
    cart, language = look.outcome, context.language
    if cart is None or not cart.items:
        return _reported(say("cart_unknown" if cart is None else "cart_empty").say(language), context)
    lines = [say("cart").say(language)]
    for item in cart.items:
        price = "" if item.price is None else f", {money(item.price, cart.currency, language)}"
        lines.append(f"{item.quantity:g} × {_with_options(item.title, item.options)}{price}")
    lines += (
        [] if cart.total is None else [say("total", total=money(cart.total, cart.currency, language)).say(language)]
    )
    return _reported("\n".join(lines), context)


def _reported(text: str, context: ToolContext) -> Output:
    return Reply(text=text).output(ActionResult(id=context.evidence_id(), source="browser", text=text))


ADD: Tool[Any] = Tool("cart_add", "Adds to the cart.", Line, _added, True, "shopper", confirm=_ask_to_add)
READ: Tool[Any] = Tool("cart_read", "Reads the cart.", Look, _read, True, "shopper", confirm=lambda *_: say("ask_read"))
