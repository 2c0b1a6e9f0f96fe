"""Finding words in a sentence that may be English, Chinese or both."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from ...core.words import read_yaml

GAP = "\0"
WEAK, APART = "~", "…"

_EDGE = "(?!(?<=[a-z0-9])[a-z0-9])"


@cache
def vocabulary() -> Any:
    return read_yaml(Path(__file__).with_name("vocabulary.yaml"))


@cache
def pattern(name: str) -> re.Pattern[str]:
    """One of the vocabulary's regular expressions. A list gives alternatives."""
    source = vocabulary()["patterns"][name]
    # ASCII, so that an English word ends where a Chinese one begins.
    return re.compile(source if isinstance(source, str) else "|".join(source), re.IGNORECASE | re.ASCII)


@cache
def choices() -> dict[str, tuple[str, Any]]:
    """Each word that chooses a slot's value, with the slot and the value."""
    slots = vocabulary()["choices"].items()
    return {word: (slot, value) for slot, values in slots for value, words in values.items() for word in words}


def plain_words() -> re.Pattern[str]:
    return any_of([*vocabulary()["fillers"], *choices()])


def any_of(words: Iterable[str]) -> re.Pattern[str]:
    """Matches the longest of the words, whole where the script has spaces, singular or plural."""
    return _compiled(tuple(words))


def mentions(text: str, words: Iterable[str]) -> bool:
    """A phrase with a gap in it needs all its parts, in order."""
    words = tuple(words)
    whole = any_of(word for word in words if APART not in word).search(text)
    return bool(whole) or any(_in_order(text, word.split(APART)) for word in words if APART in word)


def _in_order(text: str, parts: Iterable[str]) -> bool:
    start = 0
    for part in parts:
        if not (found := any_of([part]).search(text, start)):
            return False
        start = found.end()
    return True


def entry_for(said: str, words: Iterable[str]) -> str | None:
    """Which of the words `any_of` matched."""
    spelt, plain = _by_spelling(tuple(words)), _plain(said)
    return next((spelt[form] for form in (plain, plain[:-1], plain[:-2]) if form in spelt), None)


def _plain(word: str) -> str:
    return re.sub(r"[\s-]+", " ", word.strip().rstrip(WEAK).lower())


@lru_cache(maxsize=128)
def _by_spelling(words: tuple[str, ...]) -> dict[str, str]:
    return {_plain(word): word for word in words}


@lru_cache(maxsize=512)
def _compiled(words: tuple[str, ...]) -> re.Pattern[str]:
    def branch(first: str, group: Iterable[str]) -> str:
        rests = (r"[\s-]+".join(map(re.escape, word[1:].split(" "))) for word in group)
        return f"{re.escape(first)}(?:{'|'.join(rests)})"

    parts = {_plain(part).strip() for word in words for part in word.split(APART)} - {""}
    # Grouped by their first letter, a thousand words cost little more than thirty.
    groups = groupby(sorted(parts, key=lambda word: (word[0], -len(word), word)), key=lambda word: word[0])
    branches = "|".join(branch(*group) for group in groups) or "(?!)"
    return re.compile(f"{_EDGE}(?:{branches})(?:(?<=[a-z]{{3}})e?s)?{_EDGE}", re.IGNORECASE)


def tidy(text: str) -> str:
    """Curly apostrophes, full-width letters and digits, and runs of spaces as the vocabulary has them."""
    text = re.sub(r"[０-９Ａ-Ｚａ-ｚ．％]", lambda wide: chr(ord(wide[0]) - 0xFEE0), text.replace("’", "'"))
    return re.sub(r"[^\S\n]+|[\0-\2]", " ", text).strip()


class Sentence:
    """A request from which each reader takes the words that it understands, so none is read twice."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.rest = text
        self.taken: list[tuple[int, int]] = []

    def take(self, words: re.Pattern[str] | str) -> list[re.Match[str]]:
        matches = list(re.compile(words, 0 if isinstance(words, re.Pattern) else re.I).finditer(self.rest))
        for match in matches:
            self.remove(*match.span())
        return matches

    def remove(self, start: int, end: int) -> None:
        self.taken.append((start, end))
        self.rest = self.rest[:start] + GAP * (end - start) + self.rest[end:]

    def skip(self, words: re.Pattern[str]) -> None:
        """Passes over words that give no slot."""
        self.rest = words.sub(lambda match: GAP * len(match[0]), self.rest)
