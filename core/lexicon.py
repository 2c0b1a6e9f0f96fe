"""Product types and attributes, read from Chinese and English titles.

`find_terms` says what a text spells out, `tags` what a title is about, and `matcher` whether a title fits a request.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from .words import Phrase, has_chinese, read_yaml

_TOKEN = re.compile(r"[A-Za-zÀ-ÖØ-öø-ɏＡ-Ｚａ-ｚ]+|\d+|[\u3400-\u9fff]")
_JOINERS = frozenset({"", " ", "  ", "-", "‐", "‑", "–", "_", "\u00a0", "'", "’"})
_TYPE_SECTIONS = ("groups", "categories", "subtypes")


@dataclass(frozen=True)
class Entry:
    key: str
    kind: str
    section: str
    label: Phrase
    spellings: tuple[str, ...]
    parent: str | None
    implies: tuple[str, ...]


class Term(NamedTuple):
    """A term where it stands in a text. Terms never overlap."""

    kind: str
    key: str
    label: Phrase
    start: int
    end: int
    weak: bool = False
    """A loose name, such as 上衣 or 长裙, that gives way to any other product type in the title."""


_Token = re.Match[str]


@dataclass
class _Node:
    """A node of the trie of spellings. One that ends a decoy has `ends` and no entry."""

    following: dict[str, "_Node"] = field(default_factory=dict)
    ends: bool = False
    entry: Entry | None = None
    mark: str = ""


def find_terms(text: str) -> list[Term]:
    """Terms in the order written: the longest that fits, in whole words where the script has them."""
    tokens, firsts = list(_TOKEN.finditer(text)), _trie().following
    terms: list[Term] = []
    last = -1
    for position in [n for n, token in enumerate(tokens) if _folded(token[0]) in firsts]:
        if position <= last or not (found := _longest(text, tokens, position)):
            continue
        node, last = found
        start, end = tokens[position].start(), tokens[last].end()
        if (term := node.entry) and not (term.kind == "type" and _after("holders").match(text, end)):
            terms.append(
                Term(term.kind, term.key, term.label, start, end, node.mark == "?" or term.section == "groups")
            )
    return terms


def product_type(title: str, *, exact: bool = False) -> Term | None:
    """What a title sells, as a category ("dress"), or with `exact` as finely as it says ("tea dress")."""
    term, _ = _read(title)
    if term is None or exact:
        return term
    category = next(entry(key) for key in lineage(term.key) if entry(key).section != "subtypes")
    return term._replace(key=category.key, label=category.label)


def tags(title: str) -> frozenset[str]:
    """The keys of all that a title is: its one product type and its attributes, with their parents and implications."""
    return _closure(_read(title)[1])


def matcher(phrase: str) -> Callable[[str], bool]:
    """Whether a title is all that the phrase says: its known terms in either language, its other words as written."""
    terms = find_terms(phrase)
    wanted = set(_read(phrase)[1])
    rest = phrase
    for term in terms:
        rest = rest[: term.start] + " " * (term.end - term.start) + rest[term.end :]
    words = [_literal(word) for word in re.findall(r"[\u3400-\u9fff]+|[^\W_\u3400-\u9fff]+", rest)]
    return lambda title: all(word.search(title) for word in words) and (not wanted or wanted <= tags(title))


def spellings(key: str) -> list[str]:
    """Every way to write a term or one that entails it ("jeans" for denim), in both languages, longest first."""
    written = (
        " ".join(form) if not has_chinese(spelling) else spelling.rstrip("?").lower()
        for other in _entries().values()
        if key in _entailed(other.key)
        for spelling in other.spellings
        for form in _forms(spelling)
    )
    return sorted(set(written), key=lambda spelling: (-len(spelling), spelling))


def entry(key: str) -> Entry:
    return _entries()[key]


def lineage(key: str) -> list[str]:
    """The key, its parent, and so on up."""
    parent = entry(key).parent
    return [key, *lineage(parent)] if parent else [key]


def kinds() -> dict[str, Phrase]:
    """Each kind of term, with its name."""
    return {kind: Phrase(**name) for kind, name in _data()["kinds"].items()}


@lru_cache(maxsize=131_072)
def _read(title: str) -> tuple[Term | None, tuple[str, ...]]:
    """A title's product type, and the keys of that and of its attributes."""
    terms = find_terms(title)
    head = _head(title, terms)
    return head, tuple(term.key for term in terms if term.kind != "type" or term is head)


@lru_cache(maxsize=16_384)
def _closure(written: tuple[str, ...]) -> frozenset[str]:
    keys = {key for each in written for key in _entailed(each)}
    for defined in _defined():
        if defined.parent in keys and keys.issuperset(defined.implies):
            keys.add(defined.key)
    return frozenset(keys)


def _head(title: str, terms: list[Term]) -> Term | None:
    """Both languages put the noun last, so the last type before any aside wins, or a finer name for it."""
    types = [term for term in terms if term.kind == "type"]
    if len(types) < 2:
        return types[0] if types else None
    aside = _aside().search(title, types[0].end)
    types = [term for term in types if aside is None or term.start < aside.start()]
    last = ([term for term in types if not term.weak] or types)[-1]
    if last.weak:
        last = next((term for term in reversed(types) if entry(term.key).section != "groups"), last)
    return max((term for term in types if last.key in lineage(term.key)), key=lambda term: len(lineage(term.key)))


def _longest(text: str, tokens: list[_Token], first: int) -> tuple[_Node, int] | None:
    node, best = _trie(), None
    for index in range(first, len(tokens)):
        token = tokens[index]
        if (word := _folded(token[0])) not in node.following:
            break
        if index > first and not _joined(text, tokens[index - 1], token):
            break
        node = node.following[word]
        if node.ends and (node.mark != "$" or _closes(text, tokens, index)):
            best = node, index
    return best


def _joined(text: str, left: _Token, right: _Token) -> bool:
    if left.end() == right.start():
        return True
    return text[left.end() : right.start()] in _JOINERS and not has_chinese(left[0])


def _closes(text: str, tokens: list[_Token], index: int) -> bool:
    if index + 1 == len(tokens) or not _joined(text, tokens[index], tokens[index + 1]):
        return True
    return bool(_after("asides").match(text, tokens[index].end()))


@lru_cache(maxsize=65_536)
def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower()


def _plural(word: str) -> str:
    if re.search(r"(ss|x|ch|sh)$", word):
        return word + "es"
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word if word.endswith("s") else word + "s"


def _forms(spelling: str) -> Iterator[list[str]]:
    """A spelling's tokens, and in English also its plural and its run-together form ("tshirt")."""
    words = list(map(_folded, _TOKEN.findall(spelling)))
    yield words
    if has_chinese(spelling) or spelling.endswith("$"):
        return
    yield [*words[:-1], _plural(words[-1])]
    if len(words) == 2:
        yield ["".join(words)]
        yield [_plural("".join(words))]


def _literal(word: str) -> re.Pattern[str]:
    if has_chinese(word):
        return re.compile(re.escape(word))
    word = word.lower()
    singulars = [stem for stem in (word[:-1], word[:-2], word[:-3] + "y") if len(stem) > 2 and _plural(stem) == word]
    forms = "|".join(re.escape(form) for form in (word, _plural(word), *singulars))
    return re.compile(rf"(?<![a-z0-9])(?:{forms})(?![a-z0-9])", re.IGNORECASE)


@cache
def _data() -> Any:
    return read_yaml(Path(__file__).with_suffix(".yaml"))


@cache
def _entries() -> dict[str, Entry]:
    return {
        key: Entry(
            key=key,
            kind="type" if section in _TYPE_SECTIONS else section,
            section=section,
            label=Phrase(en=item["en"][0].rstrip("$?"), zh=item["zh"][0].rstrip("$?")),
            spellings=(*item["en"], *item["zh"]),
            parent=item.get("parent"),
            implies=tuple(item.get("implies", ())),
        )
        for section, items in _data()["terms"].items()
        for key, item in items.items()
    }


@cache
def _entailed(key: str) -> frozenset[str]:
    own = entry(key)
    return frozenset({key}).union(*(_entailed(other) for other in (own.parent, *own.implies) if other))


@cache
def _defined() -> list[Entry]:
    """Types that are their parent plus some attributes, parents first."""
    return [item for item in _entries().values() if item.kind == "type" and item.implies]


@cache
def _trie() -> _Node:
    root = _Node()
    spelt = [(spelling, item) for item in _entries().values() for spelling in item.spellings]
    for spelling, item in [*spelt, *((decoy, None) for decoy in _data()["decoys"])]:
        for derived, form in enumerate(_forms(spelling)):
            node = root
            for word in form:
                node = node.following.setdefault(word, _Node())
            if derived and node.ends:
                continue  # "knits" is listed in its own right, so it is not the plural of "knit"
            node.ends, node.entry, node.mark = True, item, spelling[-1] if spelling[-1] in "$?" else ""
    return root


def _any_of(name: str) -> str:
    return "|".join(word if has_chinese(word) else rf"\b{word}(?:e?s)?\b" for word in _data()[name])


@cache
def _after(name: str) -> re.Pattern[str]:
    return re.compile(rf" ?(?:{_any_of(name)})", re.IGNORECASE)


@cache
def _aside() -> re.Pattern[str]:
    return re.compile(rf"{_any_of('asides')}|[,|(（+]| [-–—] ", re.IGNORECASE)
