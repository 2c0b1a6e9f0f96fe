"""A report as a PDF. Its parts become plain data, which report.typ sets."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from ....core.words import Words as Wording
from ...components import Report
from ..fitting import GAP, UNBROKEN
from ..sources import Sources
from ..wording import say
from . import typesetting
from .fonts import Fonts
from .layout import lay_out, title_of
from .palette import palette
from .parts import Box, Items, Line, Part, Picture, Table, Text, Tiles, Words, footer_title
from .tables import CHARACTERS, SHORT_TABLE, measure

_say = Wording(__file__)

_SCALE = {"title": 2.6, "heading": 1.8, "subheading": 1.4, "label": 1.3, "body": 1.2, "code": 1.2, "value": 1.9}
_SHORT = 700  # characters, in what is kept on one page


def document(report: Report, sources: Sources) -> bytes:
    language, fonts, parts = sources.language, Fonts(), lay_out(report, sources)
    writer, title = _Writer(), title_of(report, language)
    body = writer.parts(parts, CHARACTERS)
    stand_ins = fonts.stand_ins([json.dumps(body, ensure_ascii=False), *writer.chart_texts])
    if example := next(filter(None, stand_ins.values()), None):
        body += writer.parts([Text([Words(_say("stand_ins", example=example).say(language))], "small")], CHARACTERS)
    footer = footer_title(title)
    shown = json.loads(json.dumps({"parts": body, "footer": footer}, ensure_ascii=False).translate(stand_ins))
    files = {
        name: typesetting.lettered(picture, fonts, stand_ins) if picture.format == "svg" else picture.content
        for name, picture in writer.pictures.items()
    }
    frame = {"title": title, "language": say(language, "tag")[:2], "colours": palette(), "fonts": fonts.families()}
    return typesetting.pdf(frame | shown, files, fonts)


@dataclass
class _Writer:
    pictures: dict[str, Picture] = field(default_factory=dict)

    @property
    def chart_texts(self) -> list[str]:
        return [picture.content.decode() for picture in self.pictures.values() if picture.format == "svg"]

    def parts(self, parts: list[Part], room: float) -> list[dict[str, Any]]:
        """`room` is the width, in the digits of a table."""
        written = [self.part(part, room) for part in parts]
        for before, part in zip(written, parts[1:], strict=False):
            before["captioned"] = isinstance(part, Text) and part.style == "caption"
        return written

    def part(self, part: Part, room: float) -> dict[str, Any]:
        match part:
            case Text():
                line = _line(part.line, room / _SCALE.get(part.style, 1))
                return {"kind": "text", "line": line, "style": part.style, "anchor": part.anchor}
            case Items():
                return {"kind": "items", "items": [[mark, self.parts(item, room - 5)] for mark, item in part.items]}
            case Box():
                inner = self.parts(part.parts, room - 5)
                return {"kind": "box", "colour": part.colour, "parts": inner, "short": _length(part.parts) < _SHORT}
            case Tiles():
                tiles = [self.parts(tile, room / part.columns - 4) for tile in part.tiles]
                short = all(_length(tile) < _SHORT for tile in part.tiles)
                whole = {"whole": short and len(tiles) <= 2 * part.columns}
                return {"kind": "tiles", "columns": part.columns, "tiles": tiles, "short": short} | whole
            case Table():
                return _table(part, room)
            case Picture():
                name = f"{len(self.pictures)}.{part.format}"
                self.pictures[name] = part
                return {"kind": "picture", "file": name, "width": part.width, "description": part.description}


def _table(table: Table, room: float) -> dict[str, Any]:
    rooms = [share * room - GAP + 1 for share in table.widths]
    rows = [[_line(cell, width) for cell, width in zip(row, rooms, strict=True)] for row in table.rows]
    lines = [
        max(_length([Text(cell)]) / max(width, 1) for cell, width in zip(row, rooms, strict=True)) for row in table.rows
    ]
    shape = {"widths": table.widths, "numeric": table.numeric, "small": table.small}
    most = 4 if table.small else SHORT_TABLE
    # A row stays on one page unless it is tall enough to need two.
    heights = {"tall": [count > 8 for count in lines], "short": sum(max(n, 1) for n in lines) <= most}
    return {"kind": "table", "rows": rows, **shape, **heights}


def _length(parts: list[Part]) -> int:
    total = 0
    for part in parts:
        if isinstance(part, Text):
            total += sum(measure(words.text) + 40 * words.text.count("\n") for words in part.line)
        elif isinstance(part, Items):
            total += sum(30 + _length(item) for _, item in part.items)
        else:
            total += _SHORT
    return total


def _line(line: Line, room: float) -> list[dict[str, Any]]:
    return [{k: v for k, v in vars(words).items() if v} | {"text": _pieces(words.text, room)} for words in line]


def _pieces(text: str, room: float) -> list[str]:
    """Typst breaks no word, so one that is wider than its room is given in pieces."""
    pieces = [""]
    for word in UNBROKEN.findall(text):
        too_wide = any(measure(part) > room for part in word.split())
        first, *more = re.findall(r"(?s).{1,4}", word) if too_wide else [word]
        pieces[-1] += first
        pieces += more
    return pieces
