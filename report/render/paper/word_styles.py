"""A Word document's page, styles and footer, and the bits of its XML that python-docx has no words for."""

from datetime import UTC, datetime
from typing import Any

from docx import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from ....core.words import Language
from .palette import palette
from .parts import WIDTH, footer_title

MONO = "Consolas"
_SANS, _CHINESE = "Arial", "Microsoft YaHei"

# The name in Word, size, bold, colour, and the space before and after.
STYLES: dict[str, tuple[str, float, bool, str, float, float]] = {
    "body": ("Normal", 10, False, "ink", 0, 6),
    "title": ("Title", 20, True, "ink", 0, 14),
    "heading": ("Heading 1", 13.5, True, "ink", 18, 8),
    "subheading": ("Heading 2", 10.5, True, "ink", 12, 5),
    "label": ("Label", 10, True, "ink", 0, 3),
    "value": ("Value", 15, True, "ink", 0, 2),
    "small": ("Small", 8, False, "muted", 0, 2),
    "lead": ("Small Lead", 8, False, "muted", 0, 2),
    "caption": ("Caption", 8, False, "muted", 4, 10),
    "source": ("Source", 9, True, "ink", 10, 2),
    "code": ("Query", 7, False, "muted", 4, 4),
    "cell": ("Table Text", 8.5, False, "ink", 0, 0),
    "small_cell": ("Small Table Text", 7.5, False, "ink", 0, 0),
    "gap": ("Gap", 4, False, "ink", 0, 0),
    "footer": ("Footer", 7.5, False, "muted", 0, 0),
}
_KEPT_WITH_NEXT = ("title", "heading", "subheading", "label", "source", "lead")


def colour(name: str) -> RGBColor:
    return RGBColor.from_string(palette()[name][1:])


def element(tag: str, *children: Any, **attributes: object) -> Any:
    made = OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(value) for name, value in attributes.items()})
    made.extend(children)
    return made


def rule(side: str, name: str, points: float, space: int = 0) -> Any:
    return element(side, val="single", sz=int(points * 8), space=space, color=colour(name))


def wash() -> Any:
    return element("shd", val="clear", color="auto", fill=colour("wash"))


def blank(title: str, language: Language) -> Any:
    document: Any = Document()
    about = document.core_properties
    about.title, about.author, about.comments, about.last_modified_by = title[:255], "Tallyloom", "", ""
    about.created = about.modified = datetime.now(UTC)
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(20)
    for key in STYLES:
        _define(document, key, language)
    # Or Word opens it in compatibility mode.
    for setting in document.settings.element.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), "15")
    _footer(page.footer.paragraphs[0], title)
    return document


def _define(document: Any, key: str, language: Language) -> None:
    name, size, bold, ink, before, after = STYLES[key]
    style = (
        document.styles[name] if name in document.styles else document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    )
    # The template's own fonts and rules would win over these.
    for old in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:tabs | w:pPr/w:contextualSpacing"):
        old.getparent().remove(old)
    style.font.name, style.font.size, style.font.bold = MONO if key == "code" else _SANS, Pt(size), bold
    style.font.color.rgb = colour(ink)
    style.element.rPr.rFonts.set(qn("w:eastAsia"), _CHINESE)
    style.element.rPr.append(element("lang", val="en-US", eastAsia="zh-CN"))
    shape = style.paragraph_format
    shape.space_before, shape.space_after, shape.keep_with_next = Pt(before), Pt(after), key in _KEPT_WITH_NEXT
    shape.line_spacing, shape.widow_control = 1.2 if key == "body" and language == "en" else 1.0, True
    spacing = style.element.pPr.spacing
    if key in ("title", "heading"):
        line = rule("bottom", "accent", 1.5, 4) if key == "title" else rule("bottom", "rule", 0.5, 4)
        spacing.addprevious(element("pBdr", line))
    if key == "code":
        spacing.addprevious(wash())


def _footer(paragraph: Any, title: str) -> None:
    paragraph.paragraph_format.tab_stops.add_tab_stop(Pt(WIDTH), WD_TAB_ALIGNMENT.RIGHT)
    for text, field in ((f"{footer_title(title)}\t", "PAGE"), (" / ", "NUMPAGES")):
        paragraph.add_run(text)
        for piece in ("begin", field, "end"):
            mark = element("instrText") if piece == field else element("fldChar", fldCharType=piece)
            mark.text = field if piece == field else None
            paragraph.add_run().element.append(mark)
