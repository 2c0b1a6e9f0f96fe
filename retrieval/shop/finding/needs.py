"""A shopper's sentence as a query and filters, by rules."""

import re
from decimal import Decimal
from functools import cache
from typing import Any

from ....core.numbers import find_numbers
from ...tables.numbers import parse_number
from ..types import Filters, Need
from .concepts import follows, mentions, pattern, plain, vocabulary

QUERY_CHARACTERS = 500
_OPPOSITE = {"min_price": "max_price", "max_price": "min_price", "below": "min_price"}


def read_need(text: str) -> Need:
    """The query keeps all that the filters didn't take."""
    rest, found = plain(text[:QUERY_CHARACTERS]), dict[str, Any]()
    for each in _patterns("sizes"):
        if "size" not in found and (match := each.search(rest)):
            found["size"], rest = match["size"].upper().replace(" OR ", " or "), _without(rest, *match.span())
    for each in _patterns("prices"):
        for match in each.finditer(rest):
            bounds, start = {name: _amount(said) for name, said in match.groupdict().items()}, match.start()
            if len(bounds) == 1 and (unwilling := pattern("unwilling").search(rest, 0, start)):
                bounds, start = {_OPPOSITE[name]: bound for name, bound in bounds.items()}, unwilling.start()
            is_price = len(bounds) == 1 or pattern("money").search(match[0])
            if is_price and None not in bounds.values() and not bounds.keys() & found.keys():
                found |= zip(bounds, sorted(bound for bound in bounds.values() if bound is not None), strict=True)
                rest = _without(rest, start, match.end())
    spans = [(m.start, m.end) for m in mentions(rest) if m.section == "colour"]
    spans = spans or [match.span() for match in re.finditer("[黑白灰红蓝绿黄紫粉棕](?=的)", rest)]
    if spans := [span for span in spans if not follows("denied", rest, span[0]) and not _is_owned(rest, span[0])]:
        found["colour"] = " or ".join(rest[start:end] for start, end in spans)
        for span in spans:
            rest = _without(rest, *span)
    return Need(query=" ".join(rest.split()), filters=Filters(**found))


def _is_owned(text: str, position: int) -> bool:
    """The blue of "shoes for my blue dress" is not the shoes'."""
    return bool(re.search(r"(?:\bmy |我的|配)$", text[:position]))


def _without(text: str, start: int, end: int) -> str:
    return text[:start] + " " * (end - start) + text[end:]


def _amount(text: str) -> Decimal | None:
    if digits := re.search(r"\d[\d.,]*[k千万]?", text):
        number = parse_number(digits[0])
        return number and max(number.readings.values()).normalize() + 0
    spelt = find_numbers(text if text.isascii() else f"{re.sub('[^一二两三四五六七八九十百千万零]', '', text)}元")
    return spelt[0].value if spelt else None


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    known = vocabulary()["patterns"]
    # As ASCII, so that a word's edge is also where it meets a Chinese character.
    return [
        re.compile(re.sub(r"(?<!P)<(amount|size)>", lambda part: f"(?:{known[part[1]]})", each), re.ASCII)
        for each in known[name]
    ]
