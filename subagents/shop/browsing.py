"""Finding products, showing particular ones, and quoting the shop's public documents."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Field

from ...core.errors import TallyloomError
from ...core.words import Language, Phrase, listed
from ...retrieval.knowledge import Knowledge
from ...retrieval.shop import Filters, Product, Shop, Shops
from ..knowledge.searching import passage
from ..tool import Arguments, Output, ToolContext
from .cards import Offer, about, choices, evidence_of, money, options_text, shown
from .reply import Reply, Searched, say, told

CARDS = 4
_PASSAGES = 3
_QUOTED = 700
_ANY = Filters(in_stock=False)


class Search(Arguments):
    query: str
    filters: Filters = Filters()
    without: list[str] = Field(default=[])
    unsure: bool = False
    """Nothing says that the message is about a product, so finding none is no gap in the catalogue."""
    cheapest: str = ""
    """The product to show if none is cheaper."""


class Named(Arguments):
    ids: list[str] = Field(default=[], max_length=CARDS)
    names: list[str] = Field(default=[], max_length=CARDS)
    filters: Filters = Filters()


class Query(Arguments):
    query: str
    unsure: bool = False


@dataclass(frozen=True)
class Browsing:
    shops: Shops
    knowledge: Knowledge

    async def shop(self, context: ToolContext) -> Shop:
        if shop := await self.shops.shop(context.caller.tenant):
            return shop
        raise TallyloomError(say("off"))

    async def search(self, args: Search, context: ToolContext) -> Output:
        shop = await self.shop(context)
        found = await self.shops.search(shop.name, args.query, args.filters, CARDS, without=args.without)
        searched = Searched(query=args.query, filters=args.filters, found=found)
        if offers := [(hit.product, hit.variants) for hit in found.hits]:
            keep = {"query": args.query, "filters": args.filters}
            plain = say("found", terms=terms(args.filters, shop, context.language)).say(context.language)
            reply = Reply(plain=plain, cards=shown(offers), lists=True, explains=True, keep=keep, searched=searched)
            return reply.output(*evidence_of(offers, shop, context))
        if args.unsure and not found.filtered_out:
            return await self.policies(Query(query=context.request, unsure=True), context)
        if args.filters.below is not None:
            return await self._none_cheaper(args, shop, context, searched)
        missed = say("none_pass" if found.filtered_out else "none", terms=terms(args.filters, shop, context.language))
        # "And under 100?" still needs to know what was looked for.
        keep = {"query": args.query, "filters": args.filters, "focus": None} if found.filtered_out else {}
        return told(context, missed, keep=keep, searched=searched)

    async def details(self, args: Named, context: ToolContext) -> Output:
        shop, offers, lines = await self.shop(context), list[Offer](), list[Phrase]()
        products, unknown = await self.named(shop, args)
        for product in products:
            in_stock = await self.shops.fitting(product, Filters())
            if fitting := await self.shops.fitting(product, args.filters):
                offers.append((product, fitting))
                lines += [say("has", title=product.title, terms=wanted(args.filters))] * (args.filters != Filters())
            elif in_stock:
                lines.append(lacks(product, args.filters, options_text(choices(in_stock))))
            else:
                offers.append((product, product.variants))
                lines.append(say("sold_out", title=product.title))
        lines += [say("no_such", name=name) for name in unknown] or ([] if products else [say("gone")])
        lone = shown([(products[0], products[0].variants)])[0] if len(products) == 1 else None
        reply = Reply(
            text="\n".join(line.say(context.language) for line in lines),
            plain="\n\n".join(f"{p.title}: {_cut(about(p), 300)}" for p, _ in offers if about(p)),
            cards=shown(offers),
            lists=len(offers) > 1 and bool(args.names),
            explains=bool(offers),
            keep={
                "focus": shown(offers)[0] if lone and offers else lone,
                "chosen": args.filters if offers else Filters(),
            },
        )
        return reply.output(*(evidence_of(offers, shop, context, 500 // len(offers) + 60) if offers else ()))

    async def policies(self, args: Query, context: ToolContext) -> Output:
        found = await self.knowledge.search(context.caller, args.query, _PASSAGES, public=True)
        # A hit in the other language, or in other words, is seldom close.
        hits = [hit for hit in found.hits if hit.close] or ([] if args.unsure else found.hits)
        if not hits:
            return told(context, say("decline" if args.unsure else "no_policy"))
        best = hits[0]
        quote = say("quote" if best.close else "nearest", text=_cut(best.text, _QUOTED))
        return told(context, quote, *(passage(hit, f"p{n}", context) for n, hit in enumerate(hits, 1)), explains=True)

    async def named(self, shop: Shop, args: Named) -> tuple[list[Product], list[str]]:
        """The products, and the names that fit none."""
        products, unknown = await self.shops.products(shop.name, args.ids) if args.ids else [], []
        for name in args.names:
            near = [hit.product for hit in (await self.shops.search(shop.name, name, _ANY)).hits]
            products += called(name, near)[:1] or near[:1]
            unknown += [] if near else [name]
        return list({product.id: product for product in products}.values())[:CARDS], unknown

    async def _none_cheaper(self, args: Search, shop: Shop, context: ToolContext, searched: Searched) -> Output:
        for product in await self.shops.products(shop.name, [args.cheapest]) if args.cheapest else []:
            if fitting := await self.shops.fitting(product, args.filters.model_copy(update={"below": None})):
                offers = [(product, fitting)]
                evidence = evidence_of(offers, shop, context)
                return told(context, say("cheapest"), *evidence, cards=shown(offers), lists=True)
        return told(context, say("none_cheaper"), searched=searched)


def called(name: str, products: Sequence[Product]) -> list[Product]:
    """Those whose whole title is in the name, the longest first, or else those whose title has the name in it."""
    name = name.casefold()
    whole = sorted((p for p in products if p.title.casefold() in name), key=lambda p: -len(p.title))
    return whole[:1] or [product for product in products if name in product.title.casefold()]


def lacks(product: Product, filters: Filters, options: str) -> Phrase:
    return say("lacks" if options else "lacks_plain", title=product.title, terms=wanted(filters), options=options)


def wanted(filters: Filters) -> Phrase:
    return listed(_options(filters))


def terms(filters: Filters, shop: Shop, language: Language) -> Phrase | str:
    """The filters that were applied, so that a misreading shows."""
    bounds = {name: getattr(filters, name) for name in ("min_price", "max_price", "below")}
    parts = [say(n, price=money(value, shop.currency, language)) for n, value in bounds.items() if value is not None]
    return say("terms", terms=listed(parts + _options(filters))) if parts or _options(filters) else ""


def _options(filters: Filters) -> list[Phrase]:
    return [say(name, value=value) for name in ("size", "colour") if (value := getattr(filters, name))]


def _cut(text: str, characters: int) -> str:
    # A cut inside a number would leave another, wrong number.
    return text.strip() if len(text) <= characters else f"{text[:characters].rstrip('0123456789.,')}…"
