"""The goods, features and needs that a text names, under keys that are the same in both languages."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ....core import lexicon
from ....core.words import read_yaml

Section = Literal["kinds", "properties", "uses", "features", "needs", "parts", "filler", "decoys", "fabric", "colour"]

_TOKEN = re.compile(r"[a-zà-ɏ]+(?:['’]s\b)?|\d+|[^\s\-‐‑–_]")
_LINE = re.compile(r"([^<>+]+)(?:< (\w+) ?)?(?:\+ ([\w ]+))?(?:> ([\w ]+))?")
_LONGEST = 7
_LOOK_BACK = 30


class Mention(NamedTuple):
    section: Section
    keys: tuple[str, ...]
    """One, or all that a need points to."""
    start: int
    end: int
    denied: bool = False


@dataclass
class _Words:
    phrases: dict[tuple[str, ...], tuple[Section, tuple[str, ...]]] = field(default_factory=dict)
    starts: set[str] = field(default_factory=set)
    sections: dict[str, Section] = field(default_factory=dict)
    parents: dict[str, str] = field(default_factory=dict)
    implied: dict[str, list[str]] = field(default_factory=dict)


@cache
def vocabulary() -> Any:
    return read_yaml(Path(__file__).with_name("vocabulary.yaml"))


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(vocabulary()["patterns"][name], re.IGNORECASE)


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def mentions(text: str) -> list[Mention]:
    """In order, and never overlapping: the longest wins, and then the shop's word. The text must be `plain`."""
    known = [Mention(section_of(term.key), (term.key,), term.start, term.end) for term in lexicon.find_terms(text)]
    taken, kept = bytearray(len(text)), []
    for each in sorted([*_own(text), *known], key=lambda each: each.start - each.end):
        if 1 not in taken[each.start : each.end]:
            taken[each.start : each.end] = b"\1" * (each.end - each.start)
            kept.append(each._replace(denied=follows("denied", text, each.start)))
    return sorted(kept, key=lambda each: each.start)


def follows(name: str, text: str, position: int) -> bool:
    return bool(pattern(name).search(text, max(position - _LOOK_BACK, 0), position))


def heads(text: str, found: list[Mention]) -> list[str]:
    """The goods that it is about: not the laptop of "laptop bag" or of "a bag for my laptop"."""
    kinds = [m for m in found if m.section == "kinds" and not m.denied and not follows("aside", text, m.start)]
    kept: list[str] = []
    for each, later in zip(kinds, [*kinds[1:], None], strict=False):
        key = each.keys[0]
        apart = not later or pattern("either").fullmatch(text, each.end, later.start)
        if apart or (later and later.keys[0] in entailed(key)) or (later and later.start - each.end > 12):
            kept.append(key)
    return [key for key in kept if not any(other != key and key in entailed(other) for other in kept)]


def goods_in(text: str) -> list[str]:
    return heads(text := plain(text), mentions(text))


@cache
def section_of(key: str) -> Section:
    if own := _words().sections.get(key):
        return own
    kind = lexicon.entry(key).kind
    return "kinds" if kind == "type" else kind if kind in ("fabric", "colour") else "features"


@cache
def entailed(key: str) -> frozenset[str]:
    """Itself, all that is broader, and all that comes with those."""
    words, entry = _words(), _in_lexicon(key)
    others = [words.parents.get(key), *words.implied.get(key, ()), *((entry.parent, *entry.implies) if entry else ())]
    return frozenset({key}).union(*(entailed(other) for other in others if other))


def loosely(key: str) -> list[str]:
    """What else is as good as it, if a product is all of them. A denim jacket is a jacket of denim."""
    entry = _in_lexicon(key)
    defined = [entry.parent, *entry.implies] if entry and entry.parent and entry.implies else []
    return vocabulary()["loosely"].get(key) or defined or [key]


def mark(key: str) -> str:
    """A key as one keyword that no text has, and that stemming leaves alone."""
    return f"0{key.replace('_', '')}0"


def _in_lexicon(key: str) -> lexicon.Entry | None:
    try:
        return lexicon.entry(key)
    except KeyError:
        return None


def _own(text: str) -> Iterator[Mention]:
    words, spans = _words(), list(_TOKEN.finditer(text))
    tokens = [_bare(span[0]) for span in spans]
    for first in (n for n, token in enumerate(tokens) if token in words.starts):
        for last in range(first, min(first + _LONGEST, len(tokens))):
            if found := words.phrases.get(tuple(tokens[first : last + 1])):
                yield Mention(*found, spans[first].start(), spans[last].end())


def _bare(token: str) -> str:
    return token[:-2] if token[-2:] in ("'s", "’s") else token


def _forms(spelling: str) -> Iterator[tuple[str, ...]]:
    *first, last = map(_bare, _TOKEN.findall(spelling))
    yield (*first, last)
    if last.isascii():
        plural = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(ss|x|ch|sh)$", r"\1e", last)) + "s"
        yield (*first, plural)
        if len(first) == 1:
            yield from [(first[0] + last,), (first[0] + plural,)]


@cache
def _words() -> _Words:
    words, data = _Words(), vocabulary()
    for section in ("filler", "decoys", "needs", "parts", "features", "uses", "properties", "kinds"):
        for line in [data[section]] if isinstance(data[section], str) else data[section]:
            parts = _LINE.fullmatch(line)
            assert parts, line
            spellings, keys = [spelling.strip() for spelling in parts[1].split(",")], tuple((parts[4] or "").split())
            if section not in ("filler", "decoys", "needs", "parts"):
                keys = (key := spellings[0].replace(" ", "_"),)
                words.parents |= {key: parts[2]} if parts[2] else {}
                words.implied[key] = (parts[3] or "").split()
                if section == "features" and _in_lexicon(key):
                    spellings = spellings[1:]  # the lexicon knows better where its own word counts
                else:
                    words.sections[key] = section
            fabric = keys and (entry := _in_lexicon(keys[0])) and entry.kind == "fabric"
            for form in (form for spelling in spellings for form in _forms(spelling)):
                words.phrases[form] = ("fabric" if fabric else section, keys)
                words.starts.add(form[0])
    return words
