"""The only addresses that a report links to."""

import re
from urllib.parse import quote

_REST = r"[^\x00-\x1f\x7f\ud800-\udfff]*"
_WEB = re.compile(rf"https?://[^\s/\\?#]{_REST}", re.IGNORECASE)
# A browser reads "//host" and "/\host" as another site.
_ON_SITE = re.compile(rf"/(?![/\\]){_REST}")


def safe_address(url: str | None, *, on_site: bool = False) -> str:
    """Percent-encoded, and empty unless it is http(s) or, with `on_site`, a path from the site's root."""
    if url and (_WEB.fullmatch(url) or (on_site and _ON_SITE.fullmatch(url))):
        return quote(url, safe="%/:?#@!$&*+,;=~")
    return ""
