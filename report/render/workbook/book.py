"""The workbook, and its first sheet: the report's words, with links to the sheets that hold its rows."""

import io
from dataclasses import dataclass
from typing import Any

import xlsxwriter

from ....core.display import show
from ....core.evidence import Table
from ... import components as c
from .. import phrasing, prose
from ..pairs import without_tabulated_charts
from ..paper.layout import title_of
from ..provenance import details, workings
from ..sources import Sources, name, web_address
from ..wording import aside, one_line, say, withheld_line, without_folders
from .cells import Cells
from .tables import draw_charts, sheet_name, write_table

_WIDTHS = (32, 20, 52)
_A4 = 9


def workbook(report: c.Report, sources: Sources) -> bytes:
    book, language = xlsxwriter.Workbook(saved := io.BytesIO(), {"in_memory": True}), sources.language
    book.set_properties({"title": title_of(report, language)[:255], "author": "Tallyloom"})
    cells, first = Cells(book, language), book.add_worksheet(say(language, "untitled"))
    tables = {id_: item for id_, item in sources.used.items() if isinstance(item, Table)}
    names = {id_: sheet_name(sources.numbers[id_], table) for id_, table in tables.items()}
    _Summary(first, cells, sources, names).write(report)
    for id_, table in tables.items():
        sheet = book.add_worksheet(names[id_])
        sheet.set_landscape()
        taken = write_table(sheet, table, cells, sources)
        charts = [s for s in report.sections if isinstance(s, c.ChartSection) and s.data.evidence == id_]
        draw_charts(book, sheet, table, charts, sources, taken + 1)
    for sheet in book.worksheets():
        sheet.set_paper(_A4)
        sheet.fit_to_pages(1, 0)
        sheet.set_footer("&L&A&R&P / &N")
    book.close()
    return saved.getvalue()


@dataclass
class _Summary:
    sheet: Any
    cells: Cells
    sources: Sources
    names: dict[str, str]
    """Each table's sheet."""
    row: int = 0

    def write(self, report: c.Report) -> None:
        language = self.sources.language
        self.sheet.hide_gridlines(2)
        for place, width in enumerate(_WIDTHS):
            self.sheet.set_column(place, place, width)
        self.say(title_of(report, language), "title")
        for alert in report.alerts:
            self.say(self.plain(phrasing.alert(without_folders(alert), language)), "alert")
        for section in without_tabulated_charts(report.sections):
            self.section(section)
        self.say(say(language, "notes") if report.notes else "", "heading")
        for note in report.notes:
            self.say(f"• {without_folders(note)}")
        self.say(without_folders(report.method), "small")
        self.say(withheld_line(report, language), "small")
        self.say(say(language, "sources") if self.sources.used else "", "heading")
        figures = workings(report, self.sources)
        for id_, item in self.sources.used.items():
            self.link(f"{self.sources.mark(id_)} {without_folders(name(item))}", id_)
            self.say(" · ".join(filter(None, [*details(item, self.sources), web_address(item)])), "small")
            for figure, origin in figures.get(id_, []):
                self.cells.text(self.sheet, self.row, 0, figure, "small", indent=1)
                self.say(origin, "small", start=1)

    def section(self, section: c.Section) -> None:
        language = self.sources.language
        match section:
            case c.TitleSection():
                self.say(self.line(section.data), "heading")
            case c.TextSection():
                self.blocks(prose.blocks(section.data))
            case c.InsightSection():
                self.blocks(phrasing.insight(section.data, language))
            case c.MetricsSection():
                self.metrics(section.data.items)
            case c.ChartSection() | c.TableSection() | c.CompareSection():
                data = section.data
                title = self.line(data.title) or say(language, "table")
                self.link(f"{title} {self.sources.mark(data.evidence)}", data.evidence)
            case c.BrandCardSection():
                self.say(f"{section.data.name} {self.sources.mark(section.data.evidence)}", "label")
                self.metrics(section.data.items)
                self.blocks(prose.blocks(section.data.body))
            case c.SwotSection():
                self.say(self.line(section.data.title), "label")
                self.blocks(phrasing.swot(section.data, language))
            case c.ImageSection():
                label = say(language, "labelled", label=say(language, "image"))
                self.say(f"{label}{section.data.title} {self.sources.mark(section.data.evidence)}")
            case c.ProductsSection():
                self.say(self.line(section.data.title), "label")
                for item in section.data.items:
                    self.say(
                        " · ".join(filter(None, [item.title, self.plain(phrasing.offer(item, language)), item.url]))
                    )

    def say(self, text: str, style: str = "body", start: int = 0) -> None:
        if text.strip():
            span = start, len(_WIDTHS) - 1
            self.row += self.cells.paragraph(self.sheet, self.row, span, sum(_WIDTHS[start:]), text, style)

    def link(self, text: str, evidence: str) -> None:
        if evidence in self.names:
            self.sheet.write_url(self.row, 0, f"internal:'{self.names[evidence]}'!A1")
        self.say(text, "link" if evidence in self.names else "label")

    def line(self, rich: c.Rich) -> str:
        return self.plain(prose.line(rich))

    def plain(self, runs: list[prose.Run]) -> str:
        suggested = aside(self.sources.language, "suggested")
        return "".join(
            self.sources.mark(run.text) if run.kind == "cite" else run.text + suggested * self.sources.proposed(run)
            for run in runs
        )

    def blocks(self, blocks: list[prose.Block], lead: str = "") -> None:
        for block in blocks:
            match block:
                case prose.Paragraph():
                    self.say(lead + self.plain(block.runs), "label" if all(r.bold for r in block.runs) else "body")
                case prose.Quote():
                    self.blocks(block.blocks, lead)
                case prose.Items():
                    for marker, item in block.marked("• "):
                        self.blocks(item, lead + marker)
                case prose.Matrix():
                    for place, row in enumerate(block.rows):
                        self.say(lead + " | ".join(map(self.plain, row)), "body" if place else "label")
            lead = " " * len(lead)

    def metrics(self, items: list[c.MetricData]) -> None:
        for item in items:
            self.cells.text(self.sheet, self.row, 0, self.line(item.label), text_wrap=True)
            self.metric(item.value)
            self.cells.text(
                self.sheet, self.row, 2, self.line(item.note), "small", text_wrap=True, indent=1, align="left"
            )
            self.row += 1

    def metric(self, value: c.Rich) -> None:
        """A number where it is exactly one cell, and else as the report words it."""
        figure = next(filter(None, map(self.sources.figure, value.spans)), None)
        if figure and len(figure.cells) == 1 and (table := self.sources.table(figure.cells[0].evidence)):
            cell = figure.cells[0]
            column = table.columns[table.index(cell.column)]
            if column.unit != "points" and show(cell.value, column, self.sources.language) == value.text:
                return self.cells.value(self.sheet, self.row, 1, cell.value, column, "label")
        return self.cells.text(
            self.sheet, self.row, 1, one_line(self.line(value)), "label", align="right", text_wrap=True
        )
