"""What a search finds, whichever service found it."""

import datetime as dt
import html
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from urllib.parse import parse_qsl, urlsplit

MAX_CHARACTERS = 200_000
_TRACKING = re.compile(r"utm_\w+|spm|scm|ref_?|referrer|from|gclid|fbclid|msclkid|srsltid|share_\w+", re.IGNORECASE)


@dataclass(frozen=True)
class Hit:
    url: str
    title: str = ""
    snippet: str = ""
    date: str | None = None
    text: str = ""
    """The page's main text, once it is known."""
    goods: str = ""
    """All that a fetched page shows, with a form feed between its cards. Its main text often leaves those out."""

    @property
    def host(self) -> str:
        return (urlsplit(self.url).hostname or "").removeprefix("www.")


def make_hit(url: object, title: object, snippet: object, date: object, text: object = "") -> Hit | None:
    """From a service's fields, any of which may be null or of another type."""
    if not isinstance(url, str) or len(url) > 2_000 or not url.isprintable():
        return None
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and "@" not in parts.netloc and parts.port != 0:
            heading = " ".join(plain(title).split())[:200]
            return Hit(url.strip().replace(" ", "%20"), heading, plain(snippet), as_date(date), plain(text))
    return None


def plain(text: object) -> str:
    """Without the highlighting, links, pictures and struck-out prices that services leave in."""
    if not isinstance(text, str):
        return ""
    text = text[:MAX_CHARACTERS].encode(errors="ignore").decode()
    text = re.sub(r"</?(?:em|b|strong|mark)>|\*\*|~~[^~\n]{1,40}~~|!\[[^\[\]\n]{0,300}\]\([^()\n]{0,2000}\)", "", text)
    text = re.sub(r"\[([^\[\]\n]{0,300})\]\([^()\n]{0,2000}\)", r"\1", text)
    # Only whole entities: "R&copy" and "?a=1&reg=2" are text.
    text = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text).replace("\\$", "$")
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f\u200b\u202a-\u202e\ufeff]", "", text)
    return re.sub(r"[^\S\n]{2,}|[^\S\n ]", " ", text).strip()


def as_date(text: object) -> str | None:
    """The day as written. Its zone is ignored, since Bocha marks Beijing time as UTC."""
    if isinstance(text, str):
        with suppress(ValueError, OverflowError):
            if found := re.match(r"(\d{4})[-/年.](\d\d?)[-/月.](\d\d?)", text.strip()):
                return str(dt.date(int(found[1]), int(found[2]), int(found[3])))
            return str(parsedate_to_datetime(text).date())
    return None


def distinct(hits: Iterable[Hit]) -> list[Hit]:
    """One for each page, whatever its tracking codes, and one for each text that several sites carry."""
    kept: dict[object, Hit] = {}
    texts: set[str] = set()
    for hit in hits:
        words = "".join(re.findall(r"\w+", hit.text or hit.snippet)).casefold()
        if (page := _page(hit)) not in kept and words not in texts:
            kept[page] = hit
            texts |= {words} if len(words) > 30 else set()
    return list(kept.values())


def _page(hit: Hit) -> object:
    parts = urlsplit(hit.url)
    query = sorted(pair for pair in parse_qsl(parts.query, keep_blank_values=True) if not _TRACKING.fullmatch(pair[0]))
    route = parts.fragment if parts.fragment.startswith(("/", "!")) else ""
    return hit.host.removeprefix("m."), parts.port, parts.path.rstrip("/"), tuple(query), route
