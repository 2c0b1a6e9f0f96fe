"""Sizes and colours, whatever their spelling and language, and the variants that pass a shopper's filters."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from ....core.lexicon import find_terms
from ...tables.layout.attributes import usual_size
from ...tables.vocabulary import folded, meanings
from ..types import Filters, Product, Variant
from .concepts import entailed, pattern, plain, vocabulary

_SYSTEMS = {"eur": "eu", "eu": "eu", "欧码": "eu", "欧": "eu", "us": "us", "美码": "us", "uk": "uk", "英码": "uk"}
_SYSTEM = "|".join(_SYSTEMS)
_NUMBER = re.compile(rf"(?:({_SYSTEM}) ?[mw]? ?)?(\d+(?:\.\d+)?)(?: ?(?:({_SYSTEM})|cm|([a-z]+)))?")
_OR = re.compile(r"\bor\b|或者?|还是")


def fitting(product: Product, filters: Filters) -> list[Variant]:
    """Cheapest first. Blue takes in navy, but not where the product also comes in plain blue."""
    kept = [
        variant
        for variant in product.variants
        if (variant.available or not filters.in_stock)
        and (filters.min_price is None or variant.price >= filters.min_price)
        and (filters.max_price is None or variant.price <= filters.max_price)
        and (filters.below is None or variant.price < filters.below)
        and (not filters.size or size_fits(filters.size, size_of(product, variant)))
        and (not filters.colour or colour_fits(filters.colour, colour_of(product, variant)))
    ]
    closer: list[Callable[[str], object]] = [folded, _colours]
    for same in closer if filters.colour and not _OR.search(filters.colour) else ():
        if exact := [v for v in kept if same(colour_of(product, v)) == same(filters.colour)]:
            kept = exact
            break
    return sorted(kept, key=lambda variant: variant.price)


def size_of(product: Product, variant: Variant) -> str:
    """Failing an option of that name, any but the colour may hold it."""
    others = (value for name, value in variant.options.items() if not _is("colour", name))
    return named_size(product, variant) or ", ".join(others)


def named_size(product: Product, variant: Variant) -> str:
    return _named("size", variant.options) or _named("size", product.attributes)


def colour_of(product: Product, variant: Variant) -> str:
    if named := _named("colour", variant.options) or _named("colour", product.attributes):
        return named
    return next((value for value in variant.options.values() if _colours(value)), "") or _in_title(product.title)


@lru_cache(maxsize=65_536)
def size_fits(wanted: str, size: str) -> bool:
    """A US 9 is a 9, but no UK 9. Systems are not converted, since makers differ."""
    return any(
        value == other and (system == others or not system or not others)
        for part in _OR.split(wanted)
        for system, value in _sizes(part)
        for others, other in _sizes(size)
    )


@lru_cache(maxsize=65_536)
def colour_fits(wanted: str, colour: str) -> bool:
    held = frozenset().union(*map(entailed, _colours(colour)))
    return any(
        _colours(part) <= held if _colours(part) else bool(folded(part)) and folded(part) in folded(colour)
        for part in _OR.split(wanted)
    )


def _named(role: str, options: Mapping[str, str]) -> str:
    return ", ".join(value for name, value in options.items() if _is(role, name))


@lru_cache(maxsize=1024)
def _is(role: str, name: str) -> bool:
    return bool(pattern(f"{role}_name").search(name.replace("_", " ")))


@lru_cache(maxsize=1024)
def _in_title(title: str) -> str:
    return ", ".join(title[term.start : term.end] for term in find_terms(title) if term.kind == "colour")


@lru_cache(maxsize=65_536)
def _sizes(text: str) -> frozenset[tuple[str, str]]:
    """Each size that it names, with its system: "S/M", "EU 42 (US 9)", "39-41", "XL(建议130斤)"."""
    text = re.sub(r"(?:建议|适合|推荐)[^)\],]*|^size\b|尺码|鞋码", " ", plain(text.replace("½", ".5")))
    text = re.sub(r"(?<=\d)(?:,5\b| 1/2)", ".5", text)
    found = {("", folded(text))}
    for part in filter(None, (part.strip(" :") for part in re.split(r"[/,;|、()\[\]【】]", text))):
        if span := re.fullmatch(rf"(?:({_SYSTEM}) ?)?(\d\d?) ?[-–~] ?(\d\d?)码?", part):
            found |= {(_SYSTEMS.get(span[1], ""), str(n)) for n in range(int(span[2]), int(span[3]) + 1)}
        elif letters := _lettered(part):
            found.add(("", letters))
        else:
            for before, number, after, unit in _NUMBER.findall(part):
                found.add((_SYSTEMS.get(before or after, ""), number.removesuffix(".0") + unit))
            words = re.findall(r"(?<![\w.'])[2-5]?[a-z]+|(?<=色)[2-5]?[a-z]+", re.sub(r"\d [a-z]+", " ", part))
            found |= {("", folded(part)), *(("", _lettered(word)) for word in words)}
    return frozenset(size for size in found if size[1])


def _lettered(text: str) -> str:
    return meanings("sizes").get(folded(usual_size(text)).replace("均码", "均"), "")


@lru_cache(maxsize=65_536)
def _colours(text: str) -> frozenset[str]:
    text = plain(text)
    terms = [term for term in find_terms(text) if term.kind == "colour"]
    for term in terms:
        text = text[: term.start] + " " * (term.end - term.start) + text[term.end :]
    words = re.findall(r"[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+", text)
    others = {_short_names()[word] for word in words if word in _short_names()}
    # The forest of "forest green" and the rose of "rose gold" only say which.
    return frozenset(term.key for term in terms) or frozenset(others)


@cache
def _short_names() -> dict[str, str]:
    return {word.strip(): key for key, words in vocabulary()["colours"].items() for word in words.split(",")}
