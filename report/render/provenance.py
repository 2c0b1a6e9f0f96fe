"""Where figures come from, in words, for the formats in which a figure can't be clicked."""

from collections.abc import Iterator
from pathlib import PurePath

from ...core.evidence import ActionResult, Evidence, Image, Passage, Table
from ...core.words import clipped
from ..components import Figure, Report
from .html_links import Links
from .sources import Sources
from .wording import one_line, say, without_folders

_LONGEST = 400
_MOST_OPERANDS = 8


def workings(report: Report, sources: Sources) -> dict[str, list[tuple[str, str]]]:
    """Each figure with its cell, formula or quote, under the id of the first source that it rests on."""
    links, found = Links(sources, ""), dict[str, dict[tuple[str, str], None]]()
    for figure in report.figures:
        ids = [id_ for id_ in (*(cell.evidence for cell in figure.cells), *figure.evidence) if id_ in sources.used]
        if ids and (said := "\n".join(map(one_line, _explained(figure, ids[0], links)))):
            found.setdefault(ids[0], {})[one_line(figure.text), said] = None
    return {id_: list(pairs) for id_, pairs in found.items()}


def _explained(figure: Figure, home: str, links: Links) -> Iterator[str]:
    sources = links.sources
    if figure.quote:
        yield f"“{_short(figure.quote)}”"
    if figure.formula:
        yield f"= {_short(links.worked(figure))}"
    for cell in figure.cells if len(figure.cells) <= _MOST_OPERANDS else []:
        name, value = links.operand(cell)
        if (table := sources.table(cell.evidence)) and len(table.rows) == 1:
            # A lone row has no name. A text cell in it, such as the top brand, is only another value.
            name = next((column.heading for column in table.columns if column.name == cell.column), name)
        name = _short(name) + ("" if cell.evidence == home else f" {sources.mark(cell.evidence)}")
        yield say(sources.language, "labelled", label=name) + value if figure.formula else name


def details(item: Evidence, sources: Sources) -> list[str]:
    """What is said of a source after its name, short of its query and its address."""
    match item:
        case Table():
            more = [item.scope]
        case Passage():
            more = []
        case ActionResult():
            more = [_short(item.text), PurePath(item.path or "").name]
        case Image():
            more = [_short(item.prompt), PurePath(item.path).name]
    return [without_folders(one_line(text)) for text in (sources.origin(item), *more) if text]


def _short(text: str) -> str:
    return clipped(text, _LONGEST)
