"""The HTML page's light colours, so that every format looks like the same report."""

import re
from functools import cache

from ..html import asset


@cache
def palette() -> dict[str, str]:
    colours: dict[str, str] = {}
    for name, digits in re.findall(r"--tl-(\w+):\s*#([0-9a-fA-F]{3,6})\b", asset("report.css")):
        colours.setdefault(name, "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)))
    return colours
