"""Headers and single cells: names, flags, counts, text and links."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from ....core.words import read_yaml
from ...knowledge.formats.blocks import Unreadable, tidy
from ...knowledge.formats.markup import read_html
from ...tables.numbers import parse_number
from ...tables.vocabulary import folded, is_placeholder, meanings

NAME_CHARACTERS = 300
DESCRIPTION_CHARACTERS = 4_000
_HTML_CHARACTERS = 100_000
_URL_CHARACTERS = 2_000
_TAG = re.compile(r"<[a-zA-Z/!][^<>]*>")


class Stock(NamedTuple):
    units: int | None = None
    available: bool = True
    backorder: bool = False


@cache
def known(section: str) -> Any:
    return read_yaml(Path(__file__).with_name("headers.yaml"))[section]


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(known("patterns")[name], re.IGNORECASE)


@cache
def spellings(listed: str) -> list[str]:
    return [folded(word) for word in listed.split(",")]


def find_headers(section: str, headers: Iterable[str]) -> dict[str, str]:
    """The header of each of the section's fields that has one."""
    by_name: dict[str, str] = {}
    for spelt in (folded, bare):
        for header in headers:
            by_name.setdefault(spelt(header), header)
    found = {
        field: next((by_name[name] for name in spellings(listed) if name in by_name), "")
        for field, listed in known(section).items()
    }
    return {field: header for field, header in found.items() if header}


def bare(header: str) -> str:
    return folded(re.sub(r"[(\[【][^)\]】]*[)\]】]", "", unicodedata.normalize("NFKC", header)))


@lru_cache(maxsize=4096)
def says(text: str, meaning: str) -> bool:
    return folded(text) in spellings(known("values")[meaning])


def flag(text: str) -> bool | None:
    return meanings("booleans").get(text.lower(), {"√": True, "✓": True, "×": False}.get(text))


@lru_cache(maxsize=4096)
def read_stock(count: str, state: str = "", backorder: str = "") -> Stock | None:
    """From a count or a word for one, a flag or word for being in stock, and one for backorders. None if unreadable."""
    units = None
    if re.search(r"\d", count):
        number = parse_number(count)
        whole = [value for value in number.readings.values() if not value % 1] if number else []
        if not whole or abs(whole[0]) >= 10**12:
            return None
        units = int(whole[0])
    elif count and (says(count, "sold_out") or not is_placeholder(count)):
        state = count
    waits = bool(flag(backorder)) or says(backorder, "backorder") or says(state, "backorder")
    out = says(state, "sold_out") or flag(state) is False
    if not (waits or out or not state or flag(state) or says(state, "in_stock") or is_placeholder(state)):
        return None
    none_left = out or (units is not None and units <= 0) or (units is None and says(state, "backorder"))
    if out and (units is None or units > 0):
        return Stock(0, available=False)
    return Stock(units and max(units, 0), available=not none_left or waits, backorder=none_left and waits)


def as_text(markup: str, most: int = DESCRIPTION_CHARACTERS) -> str:
    """What a browser would show of a cell. Markup that an export escaped is read too."""
    text = markup[:_HTML_CHARACTERS]
    if not _TAG.search(text):
        text = html.unescape(text) if ";" in text else text
    if _TAG.search(text):
        try:
            text = "\n".join(block.text or "\n".join(block.rows) for block in read_html(text).blocks)
        except Unreadable:
            text = _TAG.sub(" ", text)
    text = tidy(text)
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


@lru_cache(maxsize=4096)
def as_name(markup: str) -> str:
    return " ".join(as_text(markup, NAME_CHARACTERS).split()) if markup else ""


def split(text: str, separators: str = ",，、;；|") -> list[str]:
    """A backslash keeps a separator in its item, as WooCommerce writes it."""
    parts = re.split(rf"(?<!\\)[{separators}]", text)
    return list(dict.fromkeys(filter(None, (as_name(part.replace("\\,", ",")) for part in parts))))


def first_link(text: str) -> str:
    """Of a list of pictures. A comma may also be part of an address."""
    return re.split(r"\s*[,，;；|\s]\s*(?=https?://|//)|[,;]\s+|\s*[|\n]", text.strip())[0]


def safe_url(text: str, base: str = "") -> str:
    """An http(s) address with no password, or a path on the shop's site. Anything else is empty."""
    if not text or len(text) > _URL_CHARACTERS or re.search(r"[\x00-\x1f\x7f\\]", text):
        return ""
    url = f"https:{text}" if text.startswith("//") else f"https://{text}" if text.startswith("www.") else text
    url = quote(url, safe="%/:?#[]@!$&()*+,;=~")
    if url.startswith("/"):
        return base + url
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and "@" not in parts.netloc and parts.port != 0
    except ValueError:
        return ""
    return parts.geturl() if sound else ""
