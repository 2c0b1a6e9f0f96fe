"""One evidence table on a sheet. Its header is the first row, so that it can be sorted, filtered and pivoted."""

import re
from collections.abc import Iterable
from typing import Any

from ....core.display import show
from ....core.evidence import Table
from ...components import ChartSection
from ..paper.palette import palette
from ..paper.tables import measure
from ..plots import arrange
from ..provenance import details
from ..sheets import cut_note
from ..sources import Sources, name
from ..wording import one_line, say, without_folders
from .cells import Cells, as_date

_LONGEST_NAME, _NAME_END = 31, 11
_NARROWEST, _WIDEST = 10, 50
_UNSET, _NOTE_WIDTH = 9, 90
_CHART_ROWS = 18


def sheet_name(number: int, table: Table) -> str:
    """Its source's number comes first, so no two are alike and none is a name that Excel keeps for itself."""
    words = " ".join(re.sub(r"[\[\]:*?/\\']", " ", without_folders(name(table))).split())
    whole = f"{number} {words}".strip()
    units = whole.encode("utf-16-le")
    if len(units) <= 2 * _LONGEST_NAME:
        return whole
    # Cut in the middle, since titles often differ only at the end.
    ends = (units[: 2 * (_LONGEST_NAME - 1 - _NAME_END)], units[-2 * _NAME_END :])
    return "…".join(end.decode("utf-16-le", errors="ignore").strip() for end in ends)


def write_table(sheet: Any, table: Table, cells: Cells, sources: Sources) -> int:
    """Gives the number of columns that it takes up."""
    language, widths = sources.language, []
    for place, column in enumerate(table.columns):
        values = [row[place] for row in table.rows]
        widest = max((measure(show(value, column, language)[:_WIDEST]) for value in values), default=0)
        # A heading shares its cell with the filter's button.
        widths.append(min(max(widest + 5, measure(column.heading[:24]) + 5, _NARROWEST), _WIDEST))
        sheet.set_column(place, place, widths[-1])
        side = {"align": "right", "indent": 2} if column.numeric else {}
        cells.text(sheet, 0, place, column.heading, "header", text_wrap=True, **side)
        for row, value in enumerate(values, 1):
            wrap = widest > _WIDEST - 2 and len(str(value)) < 400
            cells.value(sheet, row, place, value, column, text_wrap=wrap, **side)
    if table.columns:
        sheet.autofilter(0, 0, len(table.rows), len(table.columns) - 1)
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)

    about = [name(table), *details(table, sources), cut_note(len(table.rows), table, table, language)]
    lines = [(without_folders(text), "small") for text in about if text]
    lines += [(say(language, "query"), "label"), (table.query, "code")] if table.query else []
    widths += [_UNSET] * max(int((_NOTE_WIDTH - sum(widths)) / _UNSET), 0)
    row = len(table.rows) + 2
    for text, style in lines:
        row += cells.paragraph(sheet, row, (0, len(widths) - 1), sum(widths), text, style)
    return len(widths)


def draw_charts(
    book: Any, sheet: Any, table: Table, sections: Iterable[ChartSection], sources: Sources, place: int
) -> None:
    """Excel's own charts, beside the cells that they read. A chart with a line for each group has no such range."""
    top, names = 1, [column.name for column in table.columns]
    for section in sections:
        data, plot = section.data, arrange(section.data, sources.language)
        if data.series or not data.rows or data.row_indexes != list(range(len(data.rows))):
            continue

        def cells_of(column: str, count: int = len(data.rows)) -> list[Any]:
            return [sheet.name, 1, names.index(column), count, names.index(column)]

        kind = "line" if section.type == "line_chart" else "column" if plot.sequence else "bar"
        for panel in plot.panels:
            chart = book.add_chart({"type": kind})
            for number, series in enumerate(panel):
                ink = {"color": palette()[f"c{number}"]}
                chart.add_series(
                    {
                        "name": [sheet.name, 0, names.index(series.column.name)],
                        "categories": cells_of(data.x),
                        "values": cells_of(series.column.name),
                        **({"line": ink | {"width": 2}} if kind == "line" else {"fill": ink, "gap": 60}),
                    }
                )
            grid: dict[str, Any] = {
                "major_gridlines": {"visible": True, "line": {"color": palette()["rule"]}},
                "line": {"none": True},
            }
            plain = "#,##0" if max(map(abs, panel[0].values), default=0) >= 100 else "General"
            grid["num_format"] = "0%" if panel[0].column.unit in ("percent", "points") else plain
            labels: dict[str, Any] = {"label_position": "low", "reverse": kind == "bar"}
            if date := plot.x.unit == "date" and as_date(plot.labels[0].text):
                labels["num_format"] = date[1]
            chart.set_x_axis(grid if kind == "bar" else labels)
            chart.set_y_axis(labels if kind == "bar" else grid)
            chart.set_legend({"position": "top"})
            chart.set_title({"none": True})
            chart.set_size({"width": 640, "height": 340})
            sheet.insert_chart(
                top, place, chart, {"description": one_line(data.title.text)[:250], "object_position": 3}
            )
            top += _CHART_ROWS
