"""Wording in both languages, kept in YAML files beside the code that says it."""

import re
from functools import cache, cached_property
from pathlib import Path
from string import Template
from typing import Any, Literal

import yaml
from pydantic import BaseModel

Language = Literal["en", "zh"]

LANGUAGES: dict[Language, str] = {"en": "English", "zh": "Chinese (简体中文)"}
"""As a prompt names them."""

_HAN = re.compile(r"[\u3400-\u9fff]")


class Phrase(BaseModel, frozen=True):
    """One message in both languages, so that its maker needn't know who will read it."""

    en: str
    zh: str

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en

    @classmethod
    def same(cls, text: str) -> "Phrase":
        return cls(en=text, zh=text)


@cache
def read_yaml(path: Path) -> Any:
    """A data file of the package, read once. Callers must not change what they get."""
    return yaml.load(path.read_text(encoding="utf-8"), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


class Words:
    """A file of `key: {en: ..., zh: ...}` entries with `$name` placeholders, read on first use."""

    def __init__(self, beside: str, name: str = "words.yaml") -> None:
        self._path = Path(beside).with_name(name)
        self._fixed = cache(self._said)

    def __call__(self, key: str, /, **values: object) -> Phrase:
        if not values:
            return self._fixed(key)
        entry = self._entries[key]

        def fill(language: Language) -> str:
            said = {name: v.say(language) if isinstance(v, Phrase) else v for name, v in values.items()}
            return Template(entry[language]).substitute(said)

        return Phrase(en=fill("en"), zh=fill("zh"))

    @cached_property
    def _entries(self) -> Any:
        return read_yaml(self._path)

    def _said(self, key: str) -> Phrase:
        return Phrase(**{language: Template(self._entries[key][language]).substitute() for language in LANGUAGES})


def listed(items: "list[str] | list[Phrase] | list[str | Phrase]") -> Phrase:
    """Items joined with each language's own comma."""
    phrases = [item if isinstance(item, Phrase) else Phrase.same(item) for item in items]
    return Phrase(en=", ".join(p.en for p in phrases), zh="、".join(p.zh for p in phrases))


def has_chinese(text: str) -> bool:
    return bool(_HAN.search(text))


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"
