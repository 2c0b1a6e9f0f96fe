"""The sources, each with its scope, its query and the figures that were taken from it."""

from itertools import zip_longest
from statistics import median

from ....core.evidence import Table
from ...components import Report
from ..provenance import details, workings
from ..sources import Sources, name, web_address
from ..wording import printable, say, without_folders
from . import parts
from .parts import Part, Text, Words
from .tables import measure

_LONGEST_QUERY = 900  # a generated one can fill a page, and a report has a dozen
_SHORT_ORIGIN = 48


def appendix(report: Report, sources: Sources) -> list[Part]:
    language, figures, left_out = sources.language, workings(report, sources), False
    found: list[Part] = [Text([Words(say(language, "sources"))], "heading")] if sources.used else []
    for number, item in enumerate(sources.used.values(), 1):
        title = [Words(f"[{number}] ", colour="accent"), Words(without_folders(name(item)))]
        found.append(Text(title, "source", number))
        if said := " · ".join(details(item, sources)):
            found.append(Text([Words(said)], "lead" if item.id in figures else "small"))
        if address := web_address(item):
            found.append(Text([Words(address, link=address)], "small"))
        if pairs := figures.get(item.id):
            found.append(_figures(pairs, (say(language, "figure"), say(language, "taken_from"))))
        query = printable(item.query).strip() if isinstance(item, Table) else ""
        if len(query) > _LONGEST_QUERY:
            left_out = True
        elif query:
            found.append(Text([Words(query)], "code"))
    if left_out:
        found.insert(1, Text([Words(say(language, "long_queries"))], "lead"))
    return found


def _figures(pairs: list[tuple[str, str]], header: tuple[str, str]) -> parts.Table:
    """Two abreast where they are short."""
    rows, widths = [header, *pairs], [0.14, 0.86]
    if len(pairs) > 3 and median(measure(origin) for _, origin in pairs) <= _SHORT_ORIGIN:
        half = -(-len(pairs) // 2)
        abreast = zip_longest(pairs[:half], pairs[half:], fillvalue=("", ""))
        rows, widths = [header * 2, *(left + right for left, right in abreast)], [0.14, 0.36] * 2
    lines = [[[Words(text)] for text in row] for row in rows]
    return parts.Table(lines, [False] * len(widths), widths, small=True)
