"""The patterns of cues.yaml."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from ...core.numbers import find_numbers
from ...core.words import read_yaml


def _data() -> Any:
    return read_yaml(Path(__file__).with_suffix(".yaml"))


@cache
def cue(name: str) -> re.Pattern[str]:
    """A Chinese character is no part of a word, so `\\b` holds beside one."""
    pattern = "|".join(_data()[name]).replace("<count>", _data()["count"])
    return re.compile(pattern.replace(r"\W", r"[^\w\u3400-\u9fff]"), re.IGNORECASE | re.ASCII)


def has(name: str, text: str) -> bool:
    return bool(cue(name).search(text))


def without(text: str, *names: str) -> str:
    for name in names:
        text = cue(name).sub(" ", text)
    return " ".join(text.split())


def captured(name: str, text: str) -> list[str]:
    return [next(group for group in found.groups() if group) for found in cue(name).finditer(text)]


def counted(name: str, text: str) -> list[int]:
    return [count for word in captured(name, text) for count in _count(word.lower())]


def _count(word: str) -> list[int]:
    if word.isdecimal() or word in _data()["numbers"]:
        return [int(_data()["numbers"].get(word, word))]
    # The reader of numbers takes spelt ones only before what they count.
    return [int(number.value) for number in find_numbers(f"{word} pieces" if word.isascii() else f"{word}件")[:1]]


def topics(text: str) -> list[str]:
    found = [
        words for pattern, words in _data()["topics"].items() if re.search(pattern, text, re.IGNORECASE | re.ASCII)
    ]
    return [word for words in found for word in words.split()]
