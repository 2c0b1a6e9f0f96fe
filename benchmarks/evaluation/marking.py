"""Whether a report gives the right answer in its own words or headline figures.

A row in a table doesn't count, and nor does a percentage, since no question asks for one.
"""

import calendar
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from .truth import Name

_NUMBER = re.compile(r"(\d[\d,]*(?:\.\d+)?) ?(k\b|K\b|M\b|million|万|亿|%)?")
_SCALES = {"k": 3, "K": 3, "M": 6, "million": 6, "万": 4, "亿": 8, "": 0}


def is_right(report: dict[str, Any] | None, truth: Decimal | Name) -> bool:
    text = "\n".join(_said(report)) if report else ""
    if isinstance(truth, Name):
        return _first_named(text, truth.rivals) == truth.right
    return any(_rounds_to(truth, *written) for written in _NUMBER.findall(text) if written[1] != "%")


def _said(report: dict[str, Any]) -> Iterator[str]:
    for section in report["sections"]:
        data = section["data"]
        match section["type"]:
            case "text":
                yield data["text"]
            case "insight":
                yield f"{data['title']['text']} {data['body']['text']}"
            case "metrics":
                yield from (f"{item['label']['text']} {item['value']['text']}" for item in data["items"])


def _rounds_to(truth: Decimal, digits: str, scale: str) -> bool:
    """To three significant digits at least."""
    written = Decimal(digits.replace(",", "")).scaleb(_SCALES[scale])
    _, shown, place = written.as_tuple()
    return written == truth or (len(shown) >= 3 and abs(written - truth) <= Decimal(5).scaleb(int(place) - 1))


def _first_named(text: str, names: list[str]) -> str | None:
    found = [(hit.start(), -len(name), name) for name in names if (hit := re.search(_spelt(name), text, re.I))]
    return min(found)[2] if found else None


def _spelt(name: str) -> str:
    if not re.fullmatch(r"\d{4}-\d\d", name):
        return re.escape(name)
    month = int(name[5:])
    return rf"{name}(?!-)|\b(?-i:{calendar.month_abbr[month]})|(?<!\d){month} ?月"
