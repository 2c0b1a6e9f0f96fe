"""A report as HTML: a fragment for a page that already has the style and script, or a page that stands alone."""

import base64
import hashlib
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby, pairwise
from pathlib import Path, PurePath
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...core.display import show
from ...core.evidence import ActionResult, Evidence, Image, Passage, Table
from .. import components as c
from ..addresses import safe_address
from . import html_charts, phrasing, prose
from .html_links import Links
from .pairs import tabulates, titled_once
from .pictures import data_address
from .sheets import cut_note, sideways, upright
from .sources import Sources, name, web_address
from .wording import printable, say, withheld_line

_ASSETS = Path(__file__).with_name("assets")
_MOST_OPEN_ROWS = 12


@cache
def asset(file: str) -> str:
    return (_ASSETS / file).read_text(encoding="utf-8")


def page(report: c.Report, sources: Sources) -> str:
    style, script = asset("report.css") + asset("page.css"), asset("report.js")
    policy = (
        f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    return (
        _environment()
        .get_template("page.html")
        .render(
            say=partial(say, sources.language),
            title=report.title,
            policy=policy,
            style=Markup(style),
            script=Markup(script),
            body=Markup(fragment(report, sources)),
        )
    )


def fragment(report: c.Report, sources: Sources) -> str:
    # Ids differ from report to report, so that several can share a page.
    links = Links(sources, "r" + hashlib.sha256(ascii(report).encode()).hexdigest()[:6])
    shared = {"say": partial(say, sources.language), "links": links, "sources": sources, "prose": prose}
    writer = _Writer(links, _environment().get_template("parts.html").make_module(shared))
    charted = [tabulates(before, section) for before, section in pairwise([None, *report.sections])]
    groups = [
        (kind, [writer.section(*pair) for pair in pairs])
        for kind, pairs in groupby(zip(titled_once(report.sections), charted, strict=True), lambda pair: pair[0].type)
    ]
    return (
        _environment()
        .get_template("report.html")
        .render(
            shared,
            parts=writer.parts,
            report=report,
            groups=groups,
            withheld=withheld_line(report, sources.language),
            appendix=[writer.source(item) for item in sources.used.values()],
        )
    )


@dataclass(frozen=True)
class _Writer:
    links: Links
    parts: Any
    """The macros of parts.html."""

    def section(self, section: c.Section, charted: bool) -> Markup:
        """A long table that the chart above it has just drawn is folded."""
        parts, sources = self.parts, self.links.sources
        match section:
            case c.TitleSection():
                return parts.title(section.data)
            case c.TextSection():
                return self.text(section.data)
            case c.InsightSection():
                return parts.insight(section.data, self.text(section.data.body))
            case c.MetricsSection():
                return parts.metrics(section.data.items)
            case c.ChartSection():
                return parts.chart(section.data, *html_charts.draw(section, self.links))
            case c.TableSection() | c.CompareSection():
                grid, turn = section.data, upright if section.type == "table" else sideways
                note = cut_note(len(grid.rows), grid, sources.table(grid.evidence), sources.language)
                drawn = parts.grid(grid, turn(grid, sources.language), note)
                return parts.fold(len(grid.rows), drawn) if charted and len(grid.rows) > _MOST_OPEN_ROWS else drawn
            case c.BrandCardSection():
                return parts.card(section.data, self.text(section.data.body))
            case c.SwotSection():
                quarters = phrasing.quarters(section.data).items()
                return parts.swot(section.data.title, {key: [*map(self.text, points)] for key, points in quarters})
            case c.ImageSection():
                return parts.image(section.data, data_address(sources.image(section.data.evidence)))
            case c.ProductsSection():
                return parts.products(section.data, safe_address)

    def text(self, rich: c.Rich) -> Markup:
        return self.blocks(prose.blocks(rich))

    def blocks(self, blocks: list[prose.Block]) -> Markup:
        return Markup().join(self.block(block) for block in blocks)

    def block(self, block: prose.Block) -> Markup:
        match block:
            case prose.Paragraph() if all(run.code for run in block.runs if run.kind == "text") and any(
                run.code for run in block.runs
            ):
                return self.parts.code(block)
            case prose.Paragraph():
                return self.parts.paragraph(block)
            case prose.Quote():
                return self.parts.quote(self.blocks(block.blocks))
            case prose.Items():
                return self.parts.list(block.start, [self.blocks(item) for item in block.items])
            case prose.Matrix():
                return self.parts.matrix(block)

    def source(self, item: Evidence) -> Markup:
        language = self.links.sources.language
        match item:
            case Table():
                note = cut_note(len(item.rows), item, item, language)
                body = self.parts.rows(item, partial(show, language=language), note)
            case Passage():
                body = self.parts.passage(self.links.passage(item), web_address(item))
            case ActionResult():
                # The page is sent to others, who have no use for this machine's folders.
                body = self.parts.action(item.text, PurePath(item.path or "").name)
            case Image():
                body = self.parts.action(item.prompt, PurePath(item.path).name)
        return self.parts.source(item, name(item), body)


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )


def _digest(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
