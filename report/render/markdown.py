"""A report as Markdown that any CommonMark or GitHub renderer shows the same way, and that reads well unrendered."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...core.evidence import Evidence
from ...core.words import Language
from .. import components as c
from ..addresses import safe_address
from . import phrasing, prose
from .markdown_text import destination, inline, literal, table
from .pairs import without_tabulated_charts
from .plots import arrange
from .sheets import Entry, Sheet, cut_note, sideways, upright
from .sources import Sources, name, web_address
from .wording import say, withheld_line

_CHART_ROWS = 36
_HEAD, _TAIL = 6, 18


def to_markdown(
    report: c.Report, evidence: Sequence[Evidence], language: Language, *, list_sources: bool = True
) -> str:
    writer = _Writer(Sources(report, evidence, language), language)
    notes = "\n".join(f"- {literal(note)}" for note in report.notes)
    sources = "\n".join(f"{n}. {writer.source(item)}" for n, item in enumerate(writer.sources.used.values(), 1))
    return _join(
        [
            *(f"> {inline(phrasing.alert(alert, language), writer.sources)}" for alert in report.alerts),
            _heading(1, literal(report.title)),
            *(writer.section(section) for section in without_tabulated_charts(report.sections)),
            notes and f"## {say(language, 'notes')}\n\n{notes}",
            literal(report.method),
            withheld_line(report, language),
            f"## {say(language, 'sources')}\n\n{sources}" if sources and list_sources else "",
        ]
    )


@dataclass(frozen=True)
class _Writer:
    sources: Sources
    language: Language

    def section(self, section: c.Section) -> str:
        match section:
            case c.TitleSection():
                return _heading(2, self.line(section.data))
            case c.TextSection():
                return self.blocks(prose.blocks(section.data))
            case c.InsightSection():
                return self.blocks(phrasing.insight(section.data, self.language))
            case c.MetricsSection():
                return self.metrics(section.data.items)
            case c.ChartSection():
                return self.chart(section.data)
            case c.TableSection() | c.CompareSection():
                grid, turn = section.data, upright if section.type == "table" else sideways
                note = cut_note(len(grid.rows), grid, self.sources.table(grid.evidence), self.language)
                return self.sheet(grid, turn(grid, self.language), [note])
            case c.BrandCardSection():
                card = section.data
                title = _heading(3, f"{literal(card.name)} {self.sources.mark(card.evidence)}")
                return _join([title, self.metrics(card.items), self.blocks(prose.blocks(card.body))])
            case c.SwotSection():
                return _join(
                    [
                        _heading(3, self.line(section.data.title)),
                        self.blocks(phrasing.swot(section.data, self.language)),
                    ]
                )
            case c.ImageSection():
                return self.image(section.data)
            case c.ProductsSection():
                goods = section.data
                lines = "\n".join(f"{number}. {self.product(item)}" for number, item in enumerate(goods.items, 1))
                return _join([_heading(3, self.line(goods.title)), lines, self.sources.caption(goods.evidence)])

    def product(self, item: c.ProductData) -> str:
        address = safe_address(item.url, on_site=True)
        title = f"[{literal(item.title)}]({address})" if address else literal(item.title)
        return " · ".join(filter(None, [title, inline(phrasing.offer(item, self.language), self.sources)]))

    def image(self, picture: c.ImageData) -> str:
        image, title = self.sources.image(picture.evidence), literal(picture.title or say(self.language, "image"))
        address = image and destination(image.path)
        return _join([f"![{title}]({address})" if address else title, self.sources.caption(picture.evidence)])

    def line(self, rich: c.Rich) -> str:
        return inline(prose.line(rich), self.sources)

    def blocks(self, blocks: list[prose.Block]) -> str:
        return _join(self.block(block) for block in blocks)

    def block(self, block: prose.Block) -> str:
        match block:
            case prose.Paragraph():
                return inline(block.runs, self.sources)
            case prose.Quote():
                return "\n".join(f"> {line}" for line in self.blocks(block.blocks).split("\n"))
            case prose.Items():
                return "\n".join(
                    marker + self.blocks(item).replace("\n", "\n" + " " * len(marker))
                    for marker, item in block.marked("- ")
                )
            case prose.Matrix():
                rows = [[inline(cell, self.sources) for cell in row] for row in block.rows]
                return table(rows, block.numeric)

    def metrics(self, items: list[c.MetricData]) -> str:
        return "\n".join(f"- {inline(phrasing.metric(item, self.language), self.sources)}" for item in items)

    def chart(self, chart: c.ChartData) -> str:
        plot = arrange(chart, self.language)
        count = len(plot.labels)
        gap = count > _CHART_ROWS and plot.sequence
        plot = plot.only([*range(_HEAD), *range(count - _TAIL, count)]) if gap else plot.first(_CHART_ROWS)
        sheet = plot.sheet()
        if gap:
            sheet.rows.insert(_HEAD, [Entry("…") for _ in sheet.header])
        return self.sheet(chart, sheet, plot.notes(chart, self.sources.table(chart.evidence), self.language))

    def sheet(self, grid: c.GridData, sheet: Sheet, notes: list[str]) -> str:
        rows = [
            [literal(entry.plain(self.language), cell=True) for entry in row] for row in (sheet.header, *sheet.rows)
        ]
        caption = f"{literal(' '.join(notes))} {self.sources.caption(grid.evidence)}".strip()
        return _join([_heading(3, self.line(grid.title)), table(rows, sheet.numeric) if grid.rows else "", caption])

    def source(self, item: Evidence) -> str:
        if address := web_address(item):
            return f"[{literal(name(item))}]({address}) {literal(self.sources.describe(item))}".strip()
        return literal(name(item) + self.sources.describe(item))


def _heading(level: int, text: str) -> str:
    # A last "#" would be taken for the heading's closing mark.
    return "#" * level + " " + re.sub(r"(?<= )#+$", r"\\\g<0>", text.strip()) if text.strip() else ""


def _join(parts: Iterable[str]) -> str:
    return "\n\n".join(part for part in parts if part)
