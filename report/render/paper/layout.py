"""A report's components as the parts of a page."""

from dataclasses import dataclass

from ....core.words import Language
from ... import components as c
from ...addresses import safe_address
from .. import phrasing, prose
from ..pairs import titled_once, without_tabulated_charts
from ..plots import arrange
from ..sheets import Sheet, cut_note, sideways, upright
from ..sources import Sources
from ..wording import aside, one_line, printable, say, withheld_line, without_folders
from . import drawings
from .appendix import appendix
from .parts import Box, Items, Line, Part, Style, Text, Tiles, Words
from .tables import measure, tables

_TONES = {"finding": "accent", "advice": "good", "warning": "care"}
_DEEPEST = 5  # lists and quotes inside each other; deeper ones would leave no room for text
_SHORT_VALUE, _LONGEST_VALUE = 11, 16
_QUARTERS = {"strengths": "good", "weaknesses": "bad", "opportunities": "accent", "threats": "care"}


def lay_out(report: c.Report, sources: Sources, *, charts: bool = True) -> list[Part]:
    """Without `charts`, each is set as a table."""
    writer, language = _Writer(sources, charts), sources.language
    sections = titled_once(report.sections) if charts else without_tabulated_charts(report.sections)
    alerts = [Box("bad", [Text(writer.line(phrasing.alert(without_folders(a), language)))]) for a in report.alerts]
    notes = [("•", writer.plain(without_folders(note), "body")) for note in report.notes]
    return [
        Text([Words(title_of(report, language))], "title"),
        *alerts,
        *(part for section in sections for part in writer.section(section)),
        *([Text([Words(say(language, "notes"))], "heading"), Items(notes)] if notes else []),
        *writer.plain(without_folders(report.method), "small"),
        *writer.plain(withheld_line(report, language), "small"),
        *appendix(report, sources),
    ]


def title_of(report: c.Report, language: Language) -> str:
    return one_line(report.title) or say(language, "untitled")


@dataclass(frozen=True)
class _Writer:
    sources: Sources
    charts: bool

    @property
    def language(self) -> Language:
        return self.sources.language

    def section(self, section: c.Section) -> list[Part]:
        match section:
            case c.TitleSection():
                return self.styled(section.data, "heading")
            case c.TextSection():
                return self.text(section.data)
            case c.InsightSection():
                return [self.insight(section.data)]
            case c.MetricsSection():
                return self.metrics(section.data.items)
            case c.ChartSection():
                return self.chart(section)
            case c.TableSection() | c.CompareSection():
                grid, turn = section.data, upright if section.type == "table" else sideways
                note = cut_note(len(grid.rows), grid, self.sources.table(grid.evidence), self.language)
                return self.exhibit(grid, self.sheet(turn(grid, self.language)) if grid.rows else [], [note])
            case c.BrandCardSection():
                card = section.data
                title = Text([Words(one_line(card.name)), *self.cite(card.evidence)], "subheading")
                return [title, *self.metrics(card.items, cited=card.evidence), *self.text(card.body)]
            case c.SwotSection():
                quarters = [self.quarter(key, points) for key, points in phrasing.quarters(section.data).items()]
                return [*self.styled(section.data.title, "subheading"), Tiles(2, quarters)]
            case c.ImageSection():
                return self.image(section.data)
            case c.ProductsSection():
                cards = [self.product(item, section.data.evidence) for item in section.data.items]
                return self.exhibit(section.data, [Tiles(2, cards)] if cards else [], [])

    def cite(self, evidence: str) -> Line:
        number = self.sources.numbers.get(evidence)
        return [Words(f"[{number}]", source=number)] if number else []

    def line(self, runs: list[prose.Run], cited: str = "") -> Line:
        """Paper can't be clicked, so a figure whose source isn't cited gets that citation at the end."""
        line: Line = []
        marks, owed = {cited}, []
        for run in runs:
            if run.kind == "cite":
                line += [mark for mark in self.cite(run.text) if mark not in line[-1:]]
                marks.add(run.text)
                continue
            line.append(Words(run.text, run.bold, run.italic, run.code))
            if self.sources.proposed(run):
                line.append(Words(aside(self.language, "suggested"), colour="care"))
            elif figure := self.sources.figure(run):
                owed += [*figure.evidence, *(cell.evidence for cell in figure.cells)]
        return line + [mark for id_ in dict.fromkeys(owed) if id_ not in marks for mark in self.cite(id_)]

    def styled(self, rich: c.Rich, style: Style, cited: str = "") -> list[Part]:
        return [Text(self.line(prose.line(rich), cited), style)] if rich.text else []

    def plain(self, text: str, style: Style) -> list[Part]:
        return [Text([Words(printable(text))], style)] if text else []

    def text(self, rich: c.Rich) -> list[Part]:
        return self.blocks(prose.blocks(rich))

    def blocks(self, blocks: list[prose.Block], depth: int = 0) -> list[Part]:
        return [part for block in blocks for part in self.block(block, depth)]

    def block(self, block: prose.Block, depth: int) -> list[Part]:
        match block:
            case prose.Paragraph():
                return [Text(self.line(block.runs))]
            case prose.Quote():
                inner = self.blocks(block.blocks, depth + 1)
                return [Box("rule", inner)] if depth < _DEEPEST else inner
            case prose.Items():
                items = [(mark.strip(), self.blocks(item, depth + 1)) for mark, item in block.marked("•")]
                return [Items(items)] if depth < _DEEPEST else [part for _, parts in items for part in parts]
            case prose.Matrix():
                return [*tables([[self.line(cell) for cell in row] for row in block.rows], block.numeric)]

    def insight(self, data: c.InsightData) -> Box:
        colour, title = _TONES[data.tone], self.line(prose.line(data.title))
        if data.tone != "finding":
            tone = say(self.language, data.tone)
            title.insert(0, Words(say(self.language, "labelled", label=tone) if title else tone, colour=colour))
        return Box(colour, [*([Text(title, "label")] if title else []), *self.text(data.body)])

    def metrics(self, items: list[c.MetricData], cited: str = "") -> list[Part]:
        tiles = []
        for item in items:
            # A value that is a sentence would be too loud in large type.
            style = "value" if measure(item.value.text) <= _LONGEST_VALUE else "body"
            figure = next(filter(None, map(self.sources.figure, item.value.spans)), None)
            shown = figure.evidence[0] if figure and figure.evidence else cited
            label, note = self.styled(item.label, "small", shown), self.styled(item.note, "small", shown)
            tiles.append([*label, *self.styled(item.value, style, cited), *note])
        narrow = all(measure(item.value.text) <= _SHORT_VALUE for item in items)
        count = len(tiles)
        columns = 4 if narrow and count not in (5, 6, 9) else 2 if count == 4 else 3
        return [Tiles(max(min(columns, count), 2), tiles)] if tiles else []

    def quarter(self, key: str, points: list[c.Rich]) -> list[Part]:
        head = Text([Words(say(self.language, key), colour=_QUARTERS[key])], "label")
        return [head, Items([("•", self.text(point)) for point in points]) if points else Text([Words("–")])]

    def product(self, item: c.ProductData, evidence: str) -> list[Part]:
        """Its picture is on the shop's site, and a report fetches nothing."""
        link = safe_address(item.url)
        offer = self.line(phrasing.offer(item, self.language), evidence)
        title = Text([Words(one_line(item.title), link=link)], "label")
        return [title, *([Text(offer)] if offer else []), *self.plain(item.url or "", "small")]

    def chart(self, section: c.ChartSection) -> list[Part]:
        data = section.data
        if self.charts:
            pictures, notes = drawings.chart(section, self.sources)
            return self.exhibit(data, [*pictures], notes)
        plot = arrange(data, self.language)
        notes = plot.notes(data, self.sources.table(data.evidence), self.language)
        return self.exhibit(data, self.sheet(plot.sheet()), notes)

    def sheet(self, sheet: Sheet) -> list[Part]:
        rows = [[[Words(entry.plain(self.language))] for entry in row] for row in (sheet.header, *sheet.rows)]
        return [*tables(rows, sheet.numeric)]

    def image(self, data: c.ImageData) -> list[Part]:
        title = one_line(data.title) or say(self.language, "image")
        picture = drawings.image(self.sources.image(data.evidence), title)
        gone = [] if picture else [say(self.language, "image_gone")]
        return [Text([Words(title)], "subheading"), *([picture] if picture else []), *self.caption(data.evidence, gone)]

    def exhibit(self, data: c.GridData | c.ProductsData, body: list[Part], notes: list[str]) -> list[Part]:
        return [*self.styled(data.title, "subheading"), *body, *self.caption(data.evidence, notes)]

    def caption(self, evidence: str, notes: list[str]) -> list[Part]:
        line = [Words(f"{note} ") for note in notes if note]
        if caption := self.sources.caption(evidence):
            line.append(Words(caption))
        return [Text(line, "caption")] if line else []
