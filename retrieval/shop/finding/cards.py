"""What the indexes keep of a product: its keywords, the things that it is, and its variants' facts."""

from typing import NamedTuple

from ....core.storage.shop import digest
from ..types import Product
from .concepts import entailed, heads, mark, mentions, plain, section_of
from .options import colour_of, size_of

_EMBEDDED_CHARACTERS = 800
_SAID = ("properties", "uses", "features", "fabric", "colour")


class Card(NamedTuple):
    fingerprint: str
    words: str
    """A hash of the texts that `keys` and the keywords come from."""
    kinds: list[str]
    """As it names them, without the broader ones."""
    keys: list[str]
    variants: list[tuple[float, bool, str, str]]
    """Price, whether it can be ordered, size and colour."""


def embedded_text(product: Product) -> str:
    """No price, stock or option is in it, so that a change to those embeds nothing."""
    facts = [f"{name}: {value}" for name, value in product.attributes.items()]
    parts = [product.title, product.category, product.description, ", ".join(product.tags), *facts]
    return "\n".join(filter(None, parts))[:_EMBEDDED_CHARACTERS]


def card_of(product: Product, fingerprint: str, before: Card | None) -> Card:
    variants = [(float(v.price), v.available, size_of(product, v), colour_of(product, v)) for v in product.variants]
    texts = _texts(product)
    if before and before.words == digest(texts):
        return before._replace(fingerprint=fingerprint, variants=variants)
    title, category, rest = texts
    in_title, in_category = mentions(title), mentions(category)
    named, shelved = heads(title, in_title), heads(category, in_category)
    # A path of categories ends with the finest. One such as "Hats & Scarves" doesn't say which this is.
    kinds = named if named and len(shelved) != 1 else list(dict.fromkeys([*named, *shelved[-2:]]))
    kinds = [key for key in kinds if not any(other != key and key in entailed(other) for other in kinds)]
    found = [*in_title, *in_category, *mentions(rest)]
    said = {key for each in found if each.section in _SAID and not each.denied for key in each.keys}
    # "A trail running shoe" in a description tells what it is for, though not what it is.
    said |= {
        key
        for each in found
        if each.section == "kinds" and not each.denied and any(kind in entailed(each.keys[0]) for kind in kinds)
        for key in entailed(each.keys[0])
        if section_of(key) != "kinds"
    }
    keys = frozenset().union(*map(entailed, {*kinds, *said}))
    denied = {key for each in found if each.denied and each.section == "properties" for key in each.keys}
    return Card(fingerprint, digest(texts), kinds, sorted(keys - (denied - said)), variants)


def keyword_text(product: Product, card: Card) -> str:
    """The title counts three times."""
    title, category, rest = _texts(product)
    return "\n".join([title, title, title, category, rest, *map(mark, (*card.keys, *card.kinds))])


def _texts(product: Product) -> list[str]:
    options = dict.fromkeys(value for variant in product.variants for value in variant.options.values())
    skus = dict.fromkeys(variant.sku for variant in product.variants[:20])
    # "Waterproof: no" is read as "no waterproof".
    facts = (
        f"{value} {name}" if value.isascii() else f"{value.replace('否', '不')}{name}"
        for name, value in product.attributes.items()
    )
    rest = [product.brand, *product.tags, *facts, *options, *skus, product.description]
    return [plain(product.title), plain(product.category), plain("; ".join(filter(None, rest)))]
