"""Finding products, showing particular ones, and quoting the shop's public documents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import Field

from ...core.errors import TallyloomError
from ...core.words import Phrase
from ...retrieval.shop import Filters, Product, Shop, Shops
from ..tool import Arguments, Output, ToolContext
from .cards import Offer, about, cut, evidence_of, lacks, money, shown, terms
from .checking import sayable
from .cues import without
from .policies import Policies, Queries
from .reply import Reply, Searched, say, told

CARDS = 4
_ANY = Filters(in_stock=False)


class Search(Arguments):
    query: str
    filters: Filters = Filters()
    without: list[str] = Field(default=[])
    unsure: bool = False
    """Nothing says that the message is about a product, so finding none is no gap in the catalogue."""
    cheapest: str = ""
    """The product to show if none is cheaper."""
    by_price: bool = False
    wider: list[str] = Field(default=[], max_length=2)
    """Tried in turn if a model's query finds nothing. The filters still hold."""


class Named(Arguments):
    ids: list[str] = Field(default=[], max_length=CARDS)
    names: list[str] = Field(default=[], max_length=CARDS)
    filters: Filters = Filters()


@dataclass(frozen=True)
class Browsing:
    shops: Shops
    policies: Policies

    async def shop(self, context: ToolContext) -> Shop:
        if shop := await self.shops.shop(context.caller.tenant):
            return shop
        raise TallyloomError(say("off"))

    async def search(self, args: Search, context: ToolContext) -> Output:
        shop = await self.shop(context)
        find = partial(self.shops.search, shop.name, top_k=CARDS, without=args.without, by_price=args.by_price)
        found = await find(args.query, args.filters)
        exact, query_used = bool(found.hits) or found.filtered_out, args.query
        for query in [] if exact else args.wider:
            if not found.hits:
                found, query_used = await find(query, args.filters), query
        searched = Searched(query=args.query, filters=args.filters, found=found)
        if offers := [(hit.product, hit.variants) for hit in found.hits]:
            keep = {"query": query_used, "filters": args.filters}
            plain = say("found" if exact else "near", terms=terms(args.filters, shop, context)).say(context.language)
            reply = Reply(plain=plain, cards=shown(offers), lists=True, explains=True, keep=keep, searched=searched)
            return reply.output(*evidence_of(offers, shop, context))
        if args.unsure and not found.filtered_out:
            return await self.policies.quote(Queries(queries=[context.request[:500]], unsure=True), context)
        if args.filters.below is not None and found.filtered_out:
            return await self._none_cheaper(args, shop, context, searched)
        if args.without:
            return told(context, say("none_else"))
        missed = say("none_pass" if found.filtered_out else "none", terms=terms(args.filters, shop, context))
        # "And under 100?" still needs to know what was looked for.
        keep = {"query": args.query, "filters": args.filters, "focus": None} if found.filtered_out else {}
        return told(context, missed, keep=keep, searched=searched)

    async def details(self, args: Named, context: ToolContext) -> Output:
        shop, offers, lines = await self.shop(context), list[Offer](), list[Phrase]()
        products, unknown = await self.named(shop, args)
        for product in products:
            wanted = await self.shops.fitting(product, args.filters.model_copy(update={"in_stock": False}))
            if left := [variant for variant in wanted if variant.available]:
                offers.append((product, left))
                price = money(left[0].price, shop.currency, context.language)
                key = "has_at" if left[0].price == left[-1].price else "has_from"
                lines.append(say(key, title=product.title, terms=terms(args.filters, shop, context), price=price))
            elif any(variant.available for variant in product.variants):
                lines.append(lacks(product, wanted, terms(args.filters, shop, context)))
            else:
                offers.append((product, product.variants))
                lines.append(say("sold_out", title=product.title))
        lines += [say("no_such", name=name) for name in unknown] or ([] if products else [say("gone")])
        evidence = evidence_of(offers, shop, context, 500 // len(offers) + 60) if offers else []
        described = [(product.title, sayable(cut(about(product), 300), evidence)) for product, _ in offers]
        focus = shown(offers or [(products[0], products[0].variants)])[0] if len(products) == 1 else None
        return Reply(
            text="\n".join(line.say(context.language) for line in lines),
            plain="\n\n".join(f"{title}: {text}" if len(offers) > 1 else text for title, text in described if text),
            cards=shown(offers),
            lists=len(offers) > 1 and bool(args.names),
            explains=bool(offers),
            keep={"focus": focus, "chosen": args.filters if offers else Filters()},
        ).output(*evidence)

    async def named(self, shop: Shop, args: Named) -> tuple[list[Product], list[str]]:
        """The products, and the names that fit none."""
        products, unknown = await self.shops.products(shop.name, args.ids) if args.ids else [], []
        for name in args.names:
            near = [hit.product for hit in (await self.shops.search(shop.name, name, _ANY)).hits]
            products += called(name, near)[:1] or near[:1]
            unknown += [] if near else [name]
        return list({product.id: product for product in products}.values())[:CARDS], unknown

    async def _none_cheaper(self, args: Search, shop: Shop, context: ToolContext, searched: Searched) -> Output:
        others = args.filters.model_copy(update={"below": None})
        for product in await self.shops.products(shop.name, [args.cheapest]) if args.cheapest else []:
            if fitting := await self.shops.fitting(product, others):
                offers, said = [(product, fitting)], say("cheapest", terms=terms(others, shop, context))
                return told(context, said, *evidence_of(offers, shop, context), cards=shown(offers), lists=True)
        return told(context, say("none_cheaper", terms=terms(args.filters, shop, context)), searched=searched)


def called(name: str, products: Sequence[Product]) -> list[Product]:
    """The one whose whole title is in the name, or else those whose title has all of the name's words."""
    name = name.casefold()
    whole = sorted((p for p in products if p.title.casefold() in name), key=lambda p: -len(p.title))
    words = re.findall(r"[a-z\d]+|\w", without(name, "filler"))
    return whole[:1] or [product for product in products if all(word in product.title.casefold() for word in words)]
