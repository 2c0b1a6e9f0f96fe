"""The costs, prices, rates and counts in a request, in digits or words."""

import re
from functools import cache
from typing import Any

from ...core.numbers import find_numbers
from ...core.words import has_chinese
from .phrases import Sentence, vocabulary

_DIGITS = re.compile(r"\d[\d,]*(?:\.\d+)?")
_LONGEST = 20


def read_amounts(sentence: Sentence) -> dict[str, tuple[Any, str]]:
    """Each slot's value, and the words that gave it."""
    found: dict[str, tuple[Any, str]] = {}
    for slot, patterns in vocabulary()["numbers"].items():
        for each in patterns:
            match = None if slot in found else _expanded(each["is"]).search(sentence.rest)
            if match and (number := as_number(match["n"])) is not None:
                value = round(number * each.get("times", 1) * (10 if match["n"].endswith("成") else 1), 6)
                found[slot] = (int(value) if value == int(value) else value, match[0].strip())
                sentence.remove(*match.span())
    money = " ".join(found[slot][1] for slot in ("cost", "price") if slot in found).lower()
    codes = [code for code, signs in vocabulary()["currencies"].items() if any(sign in money for sign in signs)]
    return found | ({"currency": (codes[0], "")} if codes else {})


def read_waivers(sentence: Sentence) -> dict[str, int]:
    said = " ".join(match[0] for match in sentence.take(_expanded(vocabulary()["waiver"])))
    return {slot: 0 for slot, names in vocabulary()["waived"].items() if _expanded(names).search(said)}


def read_limits(sentence: Sentence) -> list[str]:
    """ "Under $60" is a condition that no slot holds, and must not pass for a price."""
    return [match[0].strip() for limit in vocabulary()["limits"] for match in sentence.take(_expanded(limit))]


def as_number(text: str) -> float | None:
    if digits := _DIGITS.search(text):
        # 14,50 has a decimal comma, and 1,450 a thousands separator.
        plain = re.sub(r",(?=\d{1,2}$)", ".", digits[0].rstrip(",")).replace(",", "")
        scale = vocabulary()["scales"].get(text[digits.end() :].lower(), 1)
        return float(plain) * scale if len(plain) <= _LONGEST else None
    # Chinese numerals are read as a quantity only before a unit.
    spelled = find_numbers(f"{text.rstrip('成')}元" if has_chinese(text) else text)
    return float(spelled[0].value) if spelled else None


@cache
def _expanded(source: str) -> re.Pattern[str]:
    for name, part in vocabulary()["parts"].items():
        source = source.replace(f"<{name}>", part)
    return re.compile(source, re.IGNORECASE | re.ASCII)
