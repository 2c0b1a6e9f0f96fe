"""The evidence that a report leans on, numbered in the order in which the reader meets it."""

from collections.abc import Iterator, Sequence
from typing import TypeGuard

from pydantic import BaseModel

from ...core.evidence import ActionResult, Evidence, Image, Passage, Table
from ...core.words import Language, clipped
from ..addresses import safe_address
from ..components import BrandCardData, Figure, GridData, ImageData, ProductsData, Report, Span
from .prose import Run
from .wording import one_line, say

EXPORT = "export"
"""The source of a file that is a copy of the report, and so no source of it."""

_LONGEST = 400


class Sources:
    """Evidence that nothing refers to is left out, except for actions and images: what was done is always told.

    With `every`, the other tables follow.
    """

    def __init__(
        self, report: Report, evidence: Sequence[Evidence], language: Language, *, every: bool = False
    ) -> None:
        self.language: Language = language
        self._figures = dict(enumerate(report.figures))
        held = {item.id: item for item in evidence}
        done = [item.id for item in evidence if isinstance(item, ActionResult | Image) and not is_export(item)]
        ids = [
            *self._mentioned(report.sections),
            *done,
            *(item.id for item in evidence if every and isinstance(item, Table)),
        ]
        self.used = {id_: held[id_] for id_ in ids if id_ in held}
        self.numbers = {id_: number for number, id_ in enumerate(self.used, 1)}

    def table(self, id_: str) -> Table | None:
        item = self.used.get(id_)
        return item if isinstance(item, Table) else None

    def image(self, id_: str) -> Image | None:
        item = self.used.get(id_)
        return item if isinstance(item, Image) else None

    def figure(self, run: Run | Span) -> Figure | None:
        return None if run.figure is None else self._figures.get(run.figure)

    def proposed(self, run: Run) -> bool:
        figure = self.figure(run)
        return figure is not None and figure.status == "proposed"

    def mark(self, id_: str) -> str:
        """A citation in plain text."""
        return f"[{self.numbers[id_]}]" if id_ in self.numbers else ""

    def caption(self, id_: str) -> str:
        """The citation under a table or chart."""
        return f"{say(self.language, 'source')} {self.mark(id_)}" if id_ in self.used else ""

    def origin(self, item: Evidence) -> str:
        """Where it came from, to follow its `name`."""
        parts = [item.source if item.title not in ("", item.source) else ""]
        if isinstance(item, Passage):
            parts += [say(self.language, "page", number=item.page) if item.page is not None else "", item.date or ""]
        return " · ".join(one_line(part) for part in parts if part)

    def describe(self, item: Evidence) -> str:
        """All that a text format says after the `name`."""
        parts = [self.origin(item)]
        match item:
            case Table():
                parts.append(item.scope)
            case ActionResult():
                parts += [clipped(item.text, _LONGEST), item.path or ""]
            case Image():
                parts += [item.prompt, item.path]
            case Passage():
                pass
        return "".join(f" · {one_line(part)}" for part in parts if part)

    def _mentioned(self, part: object) -> Iterator[str]:
        if isinstance(part, Span):
            if part.kind == "cite":
                yield part.text
            elif figure := self.figure(part):
                yield from (*figure.evidence, *(cell.evidence for cell in figure.cells))
        elif isinstance(part, list):
            for item in part:
                yield from self._mentioned(item)
        elif isinstance(part, BaseModel):
            if isinstance(part, GridData | BrandCardData | ImageData | ProductsData):
                yield part.evidence
            yield from self._mentioned([value for field, value in part if field != "rows"])


def is_export(item: Evidence) -> TypeGuard[ActionResult]:
    # No task's id has a hyphen.
    return isinstance(item, ActionResult) and item.id.startswith(f"{EXPORT}-")


def name(item: Evidence) -> str:
    return one_line(item.title or item.source or item.id)


def web_address(item: Evidence) -> str:
    return safe_address(item.url) if isinstance(item, Passage) else ""
