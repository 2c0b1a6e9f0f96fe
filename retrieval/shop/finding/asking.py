"""What a query asks for: its keywords, and the products that could be what it means."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ...knowledge.query import Concept, Query, read_query
from ...knowledge.terms import spelled
from .concepts import Mention, entailed, heads, loosely, mark, mentions, pattern, plain, section_of, vocabulary
from .sieve import Mask, Sieve

_STORY = 2


@dataclass(frozen=True)
class Ask:
    query: Query
    possible: Mask
    """Nothing else can be it, however alike its text."""
    certain: Mask
    """These are what it names, so they need no more proof."""
    names_goods: bool
    terse: bool
    """A few words name a thing, which a product must be. A sentence tells of a trouble, which it need only help."""
    exact: bool
    """It names goods and nothing that only ranks them, so one `certain` product is as good as another."""


def read_ask(text: str, sieve: Sieve, has: Callable[[str], bool], home: Path) -> Ask:
    """Blocks. `has` says whether any product has a keyword."""
    text = plain(text)
    found = mentions(text)
    wanted = [each for each in found if each.keys and not each.denied]
    (query, unknown), kinds = _query(text, found, has, home), heads(text, found)
    certain, possible = _of_kinds(kinds, sieve)
    if not kinds or (unknown >= _STORY and not certain.any()):  # the phone of "手机没到家就没电" is not for sale
        kinds, possible = [], sieve.everything.copy()
    helped = [each for each in wanted if each.section in ("needs", "uses", "properties", "features")]
    if not kinds and helped and (meant := sieve.having(_in_place_of_goods(text, wanted))).any():
        certain, possible = meant, meant.copy()
    possible &= ~_refused(found, sieve)

    for place, keys in enumerate(_musts(wanted, sieve, possible)):
        if (having := possible & sieve.having(keys)).any() or not place:
            possible = having
    for each in sorted(helped, key=lambda each: each.section != "needs"):
        firm = each.section == "needs" and all(section_of(key) == "properties" for key in each.keys)
        if firm or (each.section in ("needs", "uses") and (certain & possible).any()):
            if (having := possible & sieve.having(each.keys)).any():
                possible = having
            elif firm or (each.section == "uses" and kinds):
                certain = sieve.having([])
    terse = not helped and len(query.concepts) <= 2 and not pattern("story").search(text)
    exact = bool(kinds) and not unknown and all(each.section in ("kinds", "properties", "fabric") for each in wanted)
    return Ask(query, possible, certain & possible, bool(kinds), terse, exact)


def _in_place_of_goods(text: str, wanted: list[Mention]) -> list[str]:
    """The keys of a part of the body, or else of the feature in "something warm"."""
    parts = [each for each in wanted if each.section == "parts"]
    bare = [each for each in wanted if each.section == "features" and pattern("whatever").search(text[: each.start])]
    return [key for each in parts or bare for key in each.keys]


def _of_kinds(kinds: list[str], sieve: Sieve) -> tuple[Mask, Mask]:
    """A product that names no kind, or only a broader one, may still be it."""
    certain = sieve.having(kinds)
    for kind in kinds:
        alike = sieve.everything.copy()
        for key in loosely(kind):
            alike &= sieve.having([key])
        certain |= alike
    return certain, certain | sieve.naming(["", *(key for kind in kinds for key in entailed(kind))])


def _refused(found: list[Mention], sieve: Sieve) -> Mask:
    """What it says it doesn't want, and what is only for the other sex."""
    named = [each for each in found if each.section in ("kinds", "properties", "fabric")]
    refused = sieve.having(key for each in named if each.denied for key in each.keys)
    asked = {key for each in found if not each.denied for key in each.keys}
    for key, opposite in vocabulary()["opposites"].items():
        if key in asked and opposite not in asked:
            refused |= sieve.having([opposite]) & ~sieve.having([key])
    return refused


def _musts(wanted: list[Mention], sieve: Sieve, possible: Mask) -> list[tuple[str, ...]]:
    """Only the first is insisted on, since a model's query may pile up more than any product says."""
    musts = [each.keys for each in wanted if each.section == "properties"]
    fabrics = tuple(key for each in wanted if each.section == "fabric" for key in each.keys)
    return [*musts, fabrics] if fabrics and (possible & sieve.with_fabric).any() else musts


def _query(text: str, found: list[Mention], has: Callable[[str], bool], home: Path) -> tuple[Query, int]:
    """With how many of its words the vocabulary doesn't know."""
    rest, terms, concepts = text, list[str](), list[Concept]()
    for each in (each for each in found if each.section != "decoys"):
        word = text[each.start : each.end]
        rest = rest[: each.start] + " " * len(word) + rest[each.end :]
        if each.keys and not each.denied:
            marks = [mark(key) for own in each.keys for key in (own, *loosely(own))]
            # A word of the other language, which no product has, would only make every score faint.
            terms += [*filter(has, [*spelled(word), *marks])] or marks[:1]
            others = [frozenset(map(mark, keys)) for own in each.keys for keys in ([own], loosely(own))]
            concepts.append(Concept(word, spelled(word), tuple(dict.fromkeys(others)), framing=False))
    other = read_query(rest, home)
    terms += other.terms if other.concepts else []
    return Query(text, list(dict.fromkeys(terms)), [*concepts, *other.concepts]), sum(
        not c.framing for c in other.concepts
    )
