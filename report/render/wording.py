"""The words that a report's frame adds, and other people's text made safe to show."""

import os
import re
from functools import lru_cache

from ...core.words import Language, Words
from ..components import Report

_words = Words(__file__)
_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Direction overrides go, because they can show the digits of a neighbouring figure in reverse.
_INVISIBLE = re.compile("[\u202a-\u202e\u2066-\u2069]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_PATH = re.compile(r"(?<![\w/.:-])(?P<top>/[\w.-]+/[\w.-]+|[A-Za-z]:\\[\w .-]+)(?:[/\\][\w.-]+)*[/\\](?=[\w.-])")
_CONTROL_PICTURES = 0x2400


@lru_cache(maxsize=256)
def say(language: Language, key: str, /, **values: str | int) -> str:
    return _words(key, **values).say(language)


def aside(language: Language, key: str) -> str:
    """A word in brackets, to follow a value."""
    return say(language, "aside", text=say(language, key))


def withheld_line(report: Report, language: Language) -> str:
    """Only the count: the sentences themselves hold numbers that nobody could verify."""
    count = len(report.withheld)
    return say(language, "withheld_one" if count == 1 else "withheld_many", count=count) if count else ""


def printable(text: str) -> str:
    """Control characters become visible signs, so that none reaches a terminal or breaks a page."""
    text = _INVISIBLE.sub("", _BREAKS.sub("\n", text)).replace("\t", " ")
    return _UNPRINTABLE.sub(lambda m: chr(_CONTROL_PICTURES + ord(m[0])) if m[0] < " " else "\ufffd", text)


def one_line(text: str) -> str:
    return re.sub(" *\n[ \n]*", " ", printable(text)).strip()


def without_folders(text: str) -> str:
    """A file that is handed on names no folder of this machine. A path on a shop's site stays as it is."""
    return _PATH.sub(lambda path: "" if os.path.isdir(path["top"]) else path[0], text)
