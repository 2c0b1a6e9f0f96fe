"""Cells written by their type, so that text is never taken for a formula, a number or a link."""

import datetime as dt
import math
import re
from typing import Any

from ....core.display import show
from ....core.evidence import Cell, Column
from ....core.words import Language
from ..paper.palette import palette
from ..paper.tables import measure
from ..wording import printable

_LONGEST = 32_767  # UTF-16 units in a cell
_TALLEST_ROW = 120  # Excel scrolls by whole rows
_EXACT = 10**15  # Excel keeps 15 digits
_DATES = {
    "yyyy-mm": r"\d{4}-\d\d",
    "yyyy-mm-dd": r"\d{4}-\d\d-\d\d",
    "yyyy-mm-dd hh:mm:ss": r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?",
}
_STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True, "font_size": 18},
    "heading": {"bold": True, "font_size": 13, "bottom": 1, "border_color": "rule", "valign": "bottom"},
    "label": {"bold": True},
    "body": {},
    "alert": {"font_color": "bad"},
    "small": {"font_size": 9, "font_color": "muted"},
    "link": {"font_color": "accent", "underline": 1},
    "code": {"font_size": 9, "font_name": "Consolas", "font_color": "muted"},
    "header": {"bold": True, "bg_color": "wash", "bottom": 1, "border_color": "muted", "valign": "bottom"},
}


class Cells:
    def __init__(self, book: Any, language: Language) -> None:
        self._book = book
        self._language: Language = language
        self._formats: dict[str, Any] = {}

    def style(self, name: str = "body", **more: Any) -> Any:
        if (key := f"{name}{more}") not in self._formats:
            given = {"valign": "top", **_STYLES[name], **more}
            self._formats[key] = self._book.add_format(
                {k: palette()[v] if "color" in k else v for k, v in given.items()}
            )
        return self._formats[key]

    def text(self, sheet: Any, row: int, column: int, text: str, style: str = "body", **more: Any) -> None:
        text = printable(text)
        if len(wide := text.encode("utf-16-le")) > 2 * _LONGEST:
            text = wide[: 2 * _LONGEST - 2].decode("utf-16-le", errors="ignore") + "…"
        # With this prefix it stays text even after someone edits the cell.
        form = self.style(style, **more, quote_prefix=text.lstrip().startswith(("=", "+", "-", "@")))
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take this for XML of its own, and write it unescaped.
            sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:], form)
        else:
            sheet.write_string(row, column, text, form)

    def paragraph(self, sheet: Any, row: int, span: tuple[int, int], width: float, text: str, style: str) -> int:
        """Across columns that are `width` digits wide. Gives the rows that it takes: Excel fits no merged cell."""
        size = _STYLES[style].get("font_size", 11)
        lines = sum(1 + int(measure(line) * size / 11 / width) for line in text[:_LONGEST].split("\n"))
        height = lines * size * 1.45 + (16 if style == "heading" else 4)
        rows = math.ceil(height / _TALLEST_ROW)
        sheet.merge_range(row, span[0], row + rows - 1, span[1], "", self.style(style, text_wrap=True))
        self.text(sheet, row, span[0], text, style, text_wrap=True)
        for each in range(row, row + rows):
            sheet.set_row(each, height / rows)
        return rows

    def value(
        self, sheet: Any, row: int, place: int, value: Cell, column: Column, style: str = "body", **more: Any
    ) -> None:
        if isinstance(value, bool):
            sheet.write_boolean(row, place, value, self.style(style, **more | {"align": "left"}))
        elif isinstance(value, str):
            if date := column.unit == "date" and as_date(value):
                sheet.write_datetime(row, place, date[0], self.style(style, num_format=date[1], align="left"))
            else:
                self.text(sheet, row, place, value, style, **more)
        elif isinstance(value, int) and abs(value) >= _EXACT:
            self.text(sheet, row, place, str(value), style, **more)
        elif value is not None and math.isfinite(value):
            shape = {"num_format": self.number_format(value, column), **({} if column.numeric else {"align": "left"})}
            sheet.write_number(row, place, value, self.style(style, **more | shape))

    def number_format(self, value: float, column: Column) -> str:
        """It reads as in the report. A difference in points is the fraction that it is, shown as a percentage."""
        if not column.numeric:
            return "0" if value == int(value) else "General"
        shown = column.model_copy(update={"unit": "percent"}) if column.unit == "points" else column
        sample = show(abs(value), shown, self._language, signed=False)
        found = re.search(r"([^\d\s]*|[A-Z]+ )([\d,]+)(\.\d+)?(%?)$", sample)
        assert found
        lead, unit = sample[: found.start()], found[1]
        digits = _quoted(unit) + "#,##0" + re.sub(r"\d", "0", found[3] or "") + found[4]
        signs = ("+", "-", "") if column.change else ("", "-") if lead or unit else ("",)
        return ";".join(_quoted(lead) + sign + digits for sign in signs)


def _quoted(text: str) -> str:
    plain = printable(text).replace('"', "")[:40]
    return f'"{plain}"' if plain else ""


def as_date(text: str) -> tuple[dt.datetime, str] | None:
    """With its format. A year, a quarter, a time with a zone and a day before Excel's first stay text."""
    for form, pattern in _DATES.items():
        if re.fullmatch(pattern, text):
            try:
                date = dt.datetime.fromisoformat(f"{text}-01" if form == "yyyy-mm" else text)
            except ValueError:
                return None
            return (date, form) if date >= dt.datetime(1900, 3, 1) else None
    return None
