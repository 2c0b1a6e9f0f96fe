"""One renderer for each output format. Markdown is made in every run, so only it is imported up front."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...core.evidence import Evidence
from ...core.words import Language
from ..components import Report
from .markdown import to_markdown
from .sources import Sources

if TYPE_CHECKING:
    from rich.console import RenderableType

__all__ = ["html_assets", "to_docx", "to_html", "to_html_fragment", "to_markdown", "to_pdf", "to_terminal", "to_xlsx"]


def to_terminal(report: Report, evidence: Sequence[Evidence], language: Language) -> "RenderableType":
    from .terminal import TerminalReport

    return TerminalReport(report, Sources(report, evidence, language))


def to_html(report: Report, evidence: Sequence[Evidence], language: Language) -> str:
    """A page that stands alone. Drawing charts blocks, so async code calls this in a thread."""
    from .html import page

    return page(report, Sources(report, evidence, language))


def to_html_fragment(report: Report, evidence: Sequence[Evidence], language: Language) -> str:
    """The report alone, for a page that includes `html_assets` once."""
    from .html import fragment

    return fragment(report, Sources(report, evidence, language))


def to_pdf(report: Report, evidence: Sequence[Evidence], language: Language) -> bytes:
    """Blocks, as the next two do. Raises `MissingFont` where it would have to draw boxes for Chinese."""
    from .paper.pdf import document

    return document(report, Sources(report, evidence, language))


def to_docx(report: Report, evidence: Sequence[Evidence], language: Language) -> bytes:
    from .paper.word import document

    return document(report, Sources(report, evidence, language))


def to_xlsx(report: Report, evidence: Sequence[Evidence], language: Language) -> bytes:
    from .workbook.book import workbook

    return workbook(report, Sources(report, evidence, language, every=True))


def html_assets() -> tuple[str, str]:
    """The style sheet and the script that fragments need. Both touch only what is inside a report."""
    from .html import asset

    return asset("report.css"), asset("report.js")
