"""A report for the terminal. It is built from `Text` alone, so nothing in it is ever read as markup."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions
from rich.style import Style
from rich.text import Text

from ...core.evidence import Evidence
from ...core.words import Language
from .. import components as c
from ..addresses import safe_address
from . import phrasing, prose
from .pairs import titled_once
from .plots import MAX_NAMES, arrange
from .sheets import cut_note, sideways, upright
from .sources import Sources, name, web_address
from .terminal_charts import MAX_BARS, bars, sparklines
from .terminal_layout import indent, sheet_table, stack, table, wrap
from .wording import aside, one_line, printable, say, withheld_line

_READING_WIDTH = 110
_TONES = {"finding": "cyan", "advice": "green", "warning": "yellow"}


@dataclass(frozen=True)
class TerminalReport:
    report: c.Report
    sources: Sources

    @property
    def language(self) -> Language:
        return self.sources.language

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        report, width = self.report, min(options.max_width, _READING_WIDTH)
        alerts = [wrap(self.text(phrasing.alert(alert, self.language)), width - 2) for alert in report.alerts]
        notes = [_item("• ", Text(printable(note)), width) for note in report.notes]
        closing = (report.method, withheld_line(report, self.language))
        parts = [
            *(_ruled(alert, "red") for alert in alerts),
            _heading(Text(printable(report.title)), "═", width),
            *(self.section(section, width) for section in titled_once(report.sections)),
            self.appendix("notes", notes, width),
            *(wrap(Text(printable(line), "dim"), width) for line in closing if line),
            self.appendix("sources", [self.source(item, width) for item in self.sources.used.values()], width),
        ]
        yield from stack(parts)

    def section(self, section: c.Section, width: int) -> list[Text]:
        match section:
            case c.TitleSection():
                return _heading(self.text(prose.line(section.data)), "─", width)
            case c.TextSection():
                return self.blocks(prose.blocks(section.data), width)
            case c.InsightSection():
                lines = self.blocks(phrasing.insight(section.data, self.language), width - 2)
                return _ruled(lines, _TONES[section.data.tone])
            case c.MetricsSection():
                return self.metrics(section.data.items, width)
            case c.ChartSection():
                return self.chart(section, width)
            case c.TableSection() | c.CompareSection():
                grid, turn = section.data, upright if section.type == "table" else sideways
                note = cut_note(len(grid.rows), grid, self.sources.table(grid.evidence), self.language)
                lines = sheet_table(turn(grid, self.language), width, self.language) if grid.rows else []
                return self.captioned(grid, lines, [note], width)
            case c.BrandCardSection():
                card = section.data
                title = Text.assemble((printable(card.name), "bold"), " ", (self.sources.mark(card.evidence), "dim"))
                body = self.metrics(card.items, width - 2) + self.blocks(prose.blocks(card.body), width - 2)
                return _ruled(wrap(title, width - 2) + body, "dim")
            case c.SwotSection():
                quarters = [self.block(block, width) for block in phrasing.swot(section.data, self.language)]
                return self.title(section.data.title, width) + [line for lines in quarters for line in lines]
            case c.ImageSection():
                picture = section.data
                image, title = self.sources.image(picture.evidence), picture.title or say(self.language, "image")
                label = Text(printable(say(self.language, "labelled", label=title)), "bold")
                where = printable(image.path) if image else say(self.language, "image_gone")
                return wrap(Text.assemble(label, where, " ", (self.sources.mark(picture.evidence), "dim")), width)
            case c.ProductsSection():
                goods = section.data
                lines = [line for n, item in enumerate(goods.items, 1) for line in self.product(n, item, width)]
                return self.captioned(goods, lines, [], width)

    def product(self, number: int, item: c.ProductData, width: int) -> list[Text]:
        address = safe_address(item.url, on_site=True)
        parts = [Text(one_line(item.title)), self.text(phrasing.offer(item, self.language)), Text(address, "dim")]
        return _item(f"{number}. ", Text("\n").join(part for part in parts if part), width)

    def text(self, runs: list[prose.Run]) -> Text:
        text = Text()
        for run in runs:
            if run.kind == "cite":
                text.append(self.sources.mark(run.text), "dim")
                continue
            text.append(run.text, Style(bold=run.bold or None, italic=run.italic or None))
            if self.sources.proposed(run):
                text.append(aside(self.language, "suggested"), "yellow")
        return text

    def title(self, rich: c.Rich, width: int) -> list[Text]:
        return wrap(Text.assemble(self.text(prose.line(rich)), style="bold"), width) if rich.text else []

    def blocks(self, blocks: list[prose.Block], width: int) -> list[Text]:
        return stack([self.block(block, width) for block in blocks])

    def block(self, block: prose.Block, width: int) -> list[Text]:
        match block:
            case prose.Paragraph():
                return wrap(self.text(block.runs), width)
            case prose.Quote():
                return _ruled(self.blocks(block.blocks, width - 2), "dim")
            case prose.Items():
                lines = []
                for marker, item in block.marked("• "):
                    inner = [line for part in item for line in self.block(part, width - len(marker))]
                    lines += indent(inner, Text(marker))
                return lines
            case prose.Matrix():
                return table([[self.text(cell) for cell in row] for row in block.rows], block.numeric, width)

    def metrics(self, items: list[c.MetricData], width: int) -> list[Text]:
        return [line for item in items for line in _item("• ", self.text(phrasing.metric(item, self.language)), width)]

    def chart(self, section: c.ChartSection, width: int) -> list[Text]:
        chart = section.data
        plot = arrange(chart, self.language)
        crowded = len(plot.labels) * sum(map(len, plot.panels)) > MAX_BARS
        if crowded and (plot.sequence or section.type == "line_chart"):
            draw = sparklines
        else:
            plot, draw = plot.first(MAX_NAMES), bars
        notes = plot.notes(chart, self.sources.table(chart.evidence), self.language)
        return self.captioned(chart, [] if plot.empty else draw(plot, width, self.language), notes, width)

    def captioned(
        self, grid: c.GridData | c.ProductsData, lines: list[Text], notes: list[str], width: int
    ) -> list[Text]:
        caption = Text(" ".join([*notes, self.sources.caption(grid.evidence)]).strip(), "dim")
        return [*self.title(grid.title, width), *lines, *wrap(caption, width)]

    def appendix(self, key: str, items: list[list[Text]], width: int) -> list[Text]:
        lines = [line for item in items for line in item]
        return lines and _heading(Text(say(self.language, key)), "─", width) + lines

    def source(self, item: Evidence, width: int) -> list[Text]:
        text = Text.assemble(name(item), (self.sources.describe(item), "dim"))
        if address := web_address(item):
            text.append("\n").append(address, Style(link=address, dim=True))
        return _item(f"{self.sources.mark(item.id)} ", text, width)


def _heading(text: Text, rule: str, width: int) -> list[Text]:
    lines = wrap(Text.assemble(text, style="bold"), width)
    return [*lines, Text(rule * max(line.cell_len for line in lines), "dim")] if text else []


def _item(marker: str, text: Text, width: int) -> list[Text]:
    return indent(wrap(text, width - len(marker)), Text(marker))


def _ruled(lines: list[Text], style: str) -> list[Text]:
    rule = Text("│ ", style)
    return indent(lines, rule, rule)
