"""A report as a Word document, with real headings, lists and tables, so that it can be edited."""

import io
from dataclasses import dataclass
from typing import Any

from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.shared import Pt

from ....core.words import Words as Wording
from ...components import Report
from ..sources import Sources
from . import typesetting
from .fonts import Fonts, MissingFont
from .layout import lay_out, title_of
from .parts import WIDTH, Box, Items, Line, Part, Picture, Table, Text, Tiles
from .tables import SHORT_TABLE
from .word_styles import MONO, STYLES, blank, colour, element, rule, wash

_say = Wording(__file__)

_INDENT = 15


def document(report: Report, sources: Sources) -> bytes:
    parts, fonts = lay_out(report, sources), Fonts()
    try:
        stand_ins = fonts.stand_ins(p.content.decode() for p in parts if isinstance(p, Picture) and p.format == "svg")
    except MissingFont:
        # Word draws the text with the reader's fonts. Only a chart is drawn here.
        noted = report.model_copy(update={"notes": [*report.notes, _say("charts_as_tables").say(sources.language)]})
        parts, stand_ins = lay_out(noted, sources, charts=False), {}
    made = blank(title_of(report, sources.language), sources.language)
    styles = {key: made.styles[name].style_id for key, (name, *_) in STYLES.items()}
    _Writer(made, styles, fonts, stand_ins).parts(parts, made, WIDTH)
    made.save(saved := io.BytesIO())
    return saved.getvalue()


@dataclass(frozen=True)
class _Writer:
    document: Any
    styles: dict[str, str]
    fonts: Fonts
    stand_ins: dict[int, str]

    def parts(self, parts: list[Part], into: Any, width: float, depth: int = 0) -> None:
        """`into` is the document or a table's cell."""
        for part, after in zip(parts, [*parts[1:], None], strict=False):
            captioned = isinstance(after, Text) and after.style == "caption"
            match part:
                case Text():
                    paragraph = self.paragraph(into, part.style, part.line)
                    paragraph.paragraph_format.left_indent = Pt(_INDENT * depth) if depth else None
                case Items():
                    self.items(part, into, width, depth)
                case Box():
                    self.box(part, into, width, depth)
                case Tiles():
                    self.tiles(part, into, width)
                case Table():
                    self.table(part, into, width, captioned)
                case Picture():
                    self.picture(part, into, captioned)
            # Or Word joins two tables, or two rules.
            if isinstance(part, Box | Tiles | Table) and not captioned:
                self.paragraph(into, "gap", []).paragraph_format.space_after = Pt(2 if isinstance(part, Box) else 5)

    def paragraph(self, into: Any, style: str, line: Line, *, bold: bool = False) -> Any:
        paragraph = into.add_paragraph()
        paragraph._p.style = self.styles[style]  # by id, since a look-up by name costs more than all the rest
        for words in line:
            run = paragraph.add_run(words.text)
            if words.bold or words.italic or bold:
                run.bold, run.italic = words.bold or bold or None, words.italic or None
            if words.code:
                run.font.name = MONO
            if words.source:
                run.bold, run.font.superscript, run.font.size = False, True, Pt(10)
            if ink := "accent" if words.link or words.source else words.colour:
                run.font.color.rgb = colour(ink)
            if words.link:
                link = element("hyperlink", run.element)
                link.set(
                    qn("r:id"), paragraph.part.relate_to(words.link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
                )
                paragraph._p.append(link)
        return paragraph

    def box(self, box: Box, into: Any, width: float, depth: int) -> None:
        """Plain paragraphs with a rule beside them."""
        known = len(into.paragraphs)
        self.parts(box.parts, into, width, depth + 1)
        for paragraph in into.paragraphs[known:]:
            paragraph.paragraph_format.keep_together = True
            if not (shape := paragraph._p.pPr).xpath("w:pBdr"):
                border = element("pBdr", rule("left", box.colour, 2, space=_INDENT - 3))
                shape.insert_element_before(border, "w:spacing", "w:ind", "w:jc")

    def items(self, items: Items, into: Any, width: float, depth: int) -> None:
        number = self.numbering(items.items[0][0], depth) if items.items else 0
        for _, parts in items.items:
            opening = parts[0] if parts and isinstance(parts[0], Text) else None
            paragraph = self.paragraph(into, "body", opening.line if opening else [])
            paragraph.paragraph_format.space_after = Pt(3)
            listed = paragraph._p.pPr.get_or_add_numPr()
            listed.get_or_add_ilvl().val, listed.get_or_add_numId().val = 0, number
            self.parts(parts[1:] if opening else parts, into, width, depth + 1)

    def numbering(self, first: str, depth: int) -> int:
        """Each list has its own, so that it starts where it says."""
        known, counted = self.document.part.numbering_part.element, first != "•"
        level = element(
            "lvl",
            element("start", val=first.rstrip(".") if counted else 1),
            element("numFmt", val="decimal" if counted else "bullet"),
            element("lvlText", val="%1." if counted else first),
            element("pPr", element("ind", left=20 * _INDENT * (depth + 1), hanging=20 * _INDENT)),
            ilvl=0,
        )
        known.insert(0, element("abstractNum", level, abstractNumId=(id_ := 100 + len(known))))
        return known.add_num(id_).numId

    def grid(self, into: Any, rows: int, widths: list[float], rules: list[Any], inset: tuple[float, float]) -> Any:
        """The cells of a new table, by row."""
        table = self.document.add_table(rows, len(widths))
        if into is not self.document:
            into._tc.append(table._tbl)
        table.autofit = False
        across, down = (int(20 * points) for points in inset)
        sides = {"top": down, "left": across, "bottom": down, "right": across}
        layout = table._tbl.tblPr.find(qn("w:tblLayout"))
        layout.addprevious(element("tblBorders", *rules))
        layout.addnext(element("tblCellMar", *(element(side, w=w, type="dxa") for side, w in sides.items())))
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Pt(width)
        cells = [row.cells for row in table.rows]
        for row in cells:
            # Word still breaks a row that is taller than a page.
            row[0]._tc.getparent().get_or_add_trPr().append(element("cantSplit"))
            for cell, width in zip(row, widths, strict=True):
                cell.width = Pt(width)
                cell._tc.clear_content()
        return cells

    def fill(self, cell: Any, parts: list[Part], width: float) -> None:
        self.parts(parts or [Text([])], cell, width)
        cell.paragraphs[-1].paragraph_format.space_after = Pt(0)

    def tiles(self, tiles: Tiles, into: Any, width: float) -> None:
        count, gaps = tiles.columns, [rule(side, "paper", 6) for side in ("insideH", "insideV")]
        rows = self.grid(into, -(-len(tiles.tiles) // count), [width / count] * count, gaps, (9, 7))
        for place, cell in enumerate(cell for row in rows for cell in row):
            if place < len(tiles.tiles):
                cell._tc.tcPr.append(wash())
            self.fill(cell, tiles.tiles[place] if place < len(tiles.tiles) else [], width / count - 18)
        if len(rows) == 2:
            for paragraph in (paragraph for cell in rows[0] for paragraph in cell.paragraphs):
                paragraph.paragraph_format.keep_with_next = True

    def table(self, table: Table, into: Any, width: float, captioned: bool) -> None:
        rules, count = [rule(side, "rule", 0.5) for side in ("bottom", "insideH")], len(table.rows)
        rows = self.grid(into, count, [share * width for share in table.widths], rules, (4.5, 2 if table.small else 3))
        rows[0][0]._tc.getparent().trPr.append(element("tblHeader"))
        for place, (cells, lines) in enumerate(zip(rows, table.rows, strict=True)):
            stays = captioned if place == count - 1 else not place or count <= SHORT_TABLE
            for cell, line, numeric in zip(cells, lines, table.numeric, strict=True):
                shape = self.paragraph(
                    cell, "small_cell" if table.small else "cell", line, bold=not place
                ).paragraph_format
                shape.alignment, shape.keep_with_next = WD_ALIGN_PARAGRAPH.RIGHT if numeric else None, stays or None
                if not place:
                    cell._tc.tcPr.extend([*([] if table.small else [wash()]), element("vAlign", val="bottom")])

    def picture(self, picture: Picture, into: Any, captioned: bool) -> None:
        content = typesetting.png(picture, self.fonts, self.stand_ins) if picture.format == "svg" else picture.content
        paragraph = self.paragraph(into, "cell", [])
        paragraph.paragraph_format.keep_with_next = captioned
        shape = paragraph.add_run().add_picture(io.BytesIO(content), Pt(picture.width), Pt(picture.height))
        shape._inline.attrib.update(dict.fromkeys(("distL", "distR"), "0"))
        shape._inline.docPr.set("descr", picture.description)
