"""Countries and Chinese provinces, by their English or Chinese names.

find_places("德国和UK卖得怎么样")      # 德国 (DE) and UK (GB), with their spans
same_place("浙江", "浙江省 杭州市")    # whether a value in the data is the place asked for
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from .words import Phrase, has_chinese, read_yaml


@dataclass(frozen=True)
class Place:
    text: str
    start: int
    end: int
    key: str
    label: Phrase


def find_places(text: str) -> list[Place]:
    """The places that a sentence names, in order."""
    places = []
    for match in _pattern().finditer(text):
        key = _keys()[match[0].lower()]
        english, chinese, *_ = _data()["places"][key]
        before = text[: match.start()].lower().split()[-1:]
        if match[0].title() not in _data()["everyday"] or set(before) & set(_data()["prepositions"]):
            places.append(Place(match[0], *match.span(), key, Phrase(en=english, zh=chinese)))
    return places


def place_key(name: str) -> str | None:
    """The ISO code of the place that this is the whole name, or the code, of."""
    name = name.strip().lower().removeprefix("the ")
    return _keys().get(name) or (name.upper() if name.upper() in _data()["places"] else None)


def same_place(asked: str, value: str) -> bool:
    """Whether a value, which may be an address, lies in the place asked for."""
    asked = asked.strip().casefold()
    parts = [part.strip() for part in re.split(r"[,，/|]", value.casefold())]
    if asked == value.strip().casefold() or asked in parts:
        return True
    if key := place_key(asked):
        # A Chinese address starts with its province; a later name is a street's (南京市北京路).
        leading = _pattern().match(value.strip()) if has_chinese(value) else None
        # Within an address, two letters are more often a state than a country.
        names = [part for part in parts if len(parts) == 1 or len(part) > 2 or part in _keys()]
        return key in map(place_key, [*names, leading[0]] if leading else names)
    return (
        has_chinese(asked) and len(asked) > 1 and bool(re.search(f"{re.escape(asked)}(?![东西南北中]?[路街])", value))
    )


@cache
def _data() -> Any:
    return read_yaml(Path(__file__).with_name("places.yaml"))


@cache
def _keys() -> dict[str, str]:
    return {name.lower(): key for key, names in _data()["places"].items() for name in names}


@cache
def _pattern() -> re.Pattern[str]:
    def rest(name: str) -> str:
        if has_chinese(name):
            return re.escape(name[1:])
        # "US" is a country and "us" is not.
        return r"(?-i:(?<=U)S)\b" if name == "US" else rf"{re.escape(name[1:])}(?!\w)"

    # Sorted under their first letter, so that each position tries a few names and not all.
    by_first: dict[str, list[str]] = defaultdict(list)
    for name in sorted((name for names in _data()["places"].values() for name in names), key=len, reverse=True):
        by_first[name[0].lower()].append(rest(name))
    chinese, latin = (
        "|".join(f"{first}(?:{'|'.join(rests)})" for first, rests in by_first.items() if has_chinese(first) == script)
        for script in (True, False)
    )
    styles = "|".join(word if has_chinese(word) else rf"[ -]{word}s?\b" for word in _data()["not_before"])
    return re.compile(rf"(?:\b(?:{latin})|(?=[^\0-~])(?:{chinese}))(?!{styles})", re.IGNORECASE | re.ASCII)
