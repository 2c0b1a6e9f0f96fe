"""The sources, each with its scope, its query and the figures that were taken from it."""

from ....core.evidence import Table
from ...components import Report
from ..provenance import details, workings
from ..sources import Sources, name, web_address
from ..wording import printable, say, without_folders
from . import parts
from .parts import Part, Text, Words

_FIGURE_COLUMN = 0.2


def appendix(report: Report, sources: Sources) -> list[Part]:
    language, figures = sources.language, workings(report, sources)
    found: list[Part] = [Text([Words(say(language, "sources"))], "heading")] if sources.used else []
    for number, item in enumerate(sources.used.values(), 1):
        found.append(
            Text([Words(f"[{number}] ", colour="accent"), Words(without_folders(name(item)))], "source", number)
        )
        if said := " · ".join(details(item, sources)):
            found.append(Text([Words(said)], "small"))
        if address := web_address(item):
            found.append(Text([Words(address, link=address)], "small"))
        if pairs := figures.get(item.id):
            rows = [(say(language, "figure"), say(language, "taken_from")), *pairs]
            lines = [[[Words(text)] for text in row] for row in rows]
            found.append(parts.Table(lines, [False, False], [_FIGURE_COLUMN, 1 - _FIGURE_COLUMN], small=True))
        if isinstance(item, Table) and item.query.strip():
            found.append(Text([Words(printable(item.query).strip())], "code"))
    return found
