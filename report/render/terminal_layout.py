"""Lines of styled text fitted to a width. Rich's own wrapping would break a number that has Chinese on both sides."""

from itertools import zip_longest

from rich.cells import cell_len, chop_cells
from rich.text import Text

from ...core.words import Language
from .fitting import GAP, UNBROKEN, fit
from .sheets import Sheet


def wrap(text: Text, width: int) -> list[Text]:
    width = max(width, 2)
    lines: list[Text] = []
    for paragraph in text.split("\n", allow_blank=True):
        breaks, used, offset = [], 0, 0
        for word in UNBROKEN.findall(paragraph.plain):
            for piece in chop_cells(word, width) if cell_len(word.rstrip()) > width else [word]:
                if used and piece.strip() and used + cell_len(piece.rstrip()) > width:
                    breaks.append(offset)
                    used = 0
                used, offset = used + cell_len(piece), offset + len(piece)
        lines += paragraph.divide(breaks)
    for line in lines:
        line.rstrip()
    return lines


def indent(lines: list[Text], first: Text, rest: Text | None = None) -> list[Text]:
    rest = Text(" " * first.cell_len) if rest is None else rest
    return [Text.assemble(rest if place else first, line) for place, line in enumerate(lines)]


def stack(parts: list[list[Text]]) -> list[Text]:
    """With an empty line between the parts."""
    return [line for part in parts if part for line in (Text(), *part)][1:]


def side_by_side(cells: list[Text], widths: list[int], right: list[bool]) -> list[Text]:
    lines = []
    for parts in zip_longest(*map(wrap, cells, widths), fillvalue=Text()):
        line = Text()
        for part, width, to_right in zip(parts, widths, right, strict=True):
            space = " " * (width - part.cell_len)
            line.append_text(Text.assemble(*((space, part) if to_right else (part, space)), " " * GAP))
        line.rstrip()
        lines.append(line)
    return lines


def table(rows: list[list[Text]], numeric: list[bool], width: int) -> list[Text]:
    """The first row is the header."""
    parts = []
    for places in fit([[cell.plain for cell in row] for row in rows], numeric, width, cell_len):
        widths, right = list(places.values()), [numeric[p] for p in places]
        header, *body = ([row[p] for p in places] for row in rows)
        lines = side_by_side([Text.assemble(cell, style="bold") for cell in header], widths, right)
        lines.append(Text((" " * GAP).join("─" * w for w in widths), "dim"))
        parts.append(lines + [line for row in body for line in side_by_side(row, widths, right)])
    return stack(parts)


def sheet_table(sheet: Sheet, width: int, language: Language) -> list[Text]:
    rows = [[Text(entry.plain(language)) for entry in row] for row in (sheet.header, *sheet.rows)]
    return table(rows, sheet.numeric, width)
