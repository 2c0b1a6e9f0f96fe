"""Text as words, and the words that speak of a column as keys that are the same in both languages."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from ...core.words import has_chinese, read_yaml

Keys = frozenset[str]
T = TypeVar("T")

_TOKEN = re.compile(r"[\u3400-\u9fff]|\d+(?:[.,]\d+)*|[^\W\d_\u3400-\u9fff]+")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|e)$")


class Token(NamedTuple):
    stem: str
    start: int
    end: int


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    word = word.casefold()
    if len(word) < 4 or word.endswith(("ss", "us")) or word == "sales":
        return word
    return re.sub(r"(?<=[^aeiou])ies$", "y", word) if word.endswith("ies") else re.sub(r"(?<=ss|ch|sh)es$|s$", "", word)


def tokens(text: str) -> list[Token]:
    """Words, numbers and single Chinese characters."""
    return [Token(_stem(match[0]), *match.span()) for match in _TOKEN.finditer(text)]


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(_stem, _TOKEN.findall(text)))


class Phrases(Generic[T]):
    """Finds known runs of words, the longest first."""

    def __init__(self) -> None:
        self.entries: dict[tuple[str, ...], T] = {}
        self._longest: dict[str, int] = {}

    def add(self, phrase: tuple[str, ...], value: T) -> T:
        """The value that the phrase now has: an earlier one stays."""
        if phrase and len(phrase) > self._longest.get(phrase[0], 0):
            self._longest[phrase[0]] = len(phrase)
        return self.entries.setdefault(phrase, value)

    def scan(self, words: Sequence[Token]) -> Iterator[tuple[int, int, T]]:
        at, said = 0, tuple(word.stem for word in words)
        while at < len(said):
            length = min(self._longest.get(said[at], 0), len(said) - at)
            while length and said[at : at + length] not in self.entries:
                length -= 1
            if length:
                yield words[at].start, words[at + length - 1].end, self.entries[said[at : at + length]]
            at += length or 1


@dataclass
class Vocabulary:
    measures: dict[str, list[str]]
    """Each measure's key, with the units that it can come in."""
    qualifiers: Keys
    marked: Keys
    fillers: Keys
    ratios: dict[str, list[str]]
    phrases: Phrases[set[str]] = field(default_factory=Phrases)

    def measured(self, keys: Keys) -> Keys:
        return frozenset(keys & self.measures.keys())

    def concepts(self, text: str) -> Keys:
        return frozenset(key for _, _, keys in self.phrases.scan(tokens(text)) for key in keys)

    def leftovers(self, text: str) -> list[tuple[str, ...]]:
        """The words, and the runs of Chinese characters, that are neither known phrases nor fillers."""
        return self._unknown(text, self.phrases.scan(tokens(text)))

    def _unknown(self, text: str, known: Iterable[tuple[int, int, object]]) -> list[tuple[str, ...]]:
        for start, end, _ in known:
            text = text[:start] + " " * (end - start) + text[end:]
        text = re.sub(r"[\u3400-\u9fff]", lambda match: " " if match[0] in self.fillers else match[0], text)
        words = re.findall(r"[\u3400-\u9fff]+|[^\W\d_\u3400-\u9fff]{2,}", text)
        return [stems(word) for word in words if _stem(word) not in self.fillers]

    def content(self, text: str) -> Keys:
        """What a text is about, for comparing it with another."""
        known = list(self.phrases.scan(tokens(text)))
        found = {key for _, _, keys in known for key in keys}
        for word in self._unknown(text, known):
            if has_chinese(word[0]):
                found |= {"".join(word[i : i + 2]) for i in range(max(len(word) - 1, 1))}
            else:
                found.add(_ENDING.sub("", word[0]))
        return frozenset(found)


@cache
def vocabulary() -> Vocabulary:
    """A concept's key starts with a colon, so that it can't be taken for a word."""
    data = read_yaml(Path(__file__).with_name("vocabulary.yaml"))
    known = Vocabulary(
        measures={f":{name}": entry["units"] for name, entry in data["measures"].items()},
        qualifiers=frozenset(f":{name}" for name in data["qualifiers"]),
        marked=frozenset(f":{name}" for name in data["marked"]),
        fillers=frozenset(stems(data["fillers"])),
        ratios={f":{name}": [f":{part}" for part in parts] for name, parts in data["ratios"].items()},
    )
    for name, words in ({n: entry["words"] for n, entry in data["measures"].items()} | data["qualifiers"]).items():
        for word in words:
            known.phrases.add(stems(word), set()).add(f":{name}")
    for decoy in data["decoys"]:
        known.phrases.add(stems(decoy), set())
    return known
