"""A chart that is followed by its own table is one exhibit, and says nothing twice."""

from itertools import pairwise, zip_longest

from ..components import ChartSection, Rich, Section, TableSection


def titled_once(sections: list[Section]) -> list[Section]:
    kept = sections[:1]
    for before, section in pairwise(sections):
        if tabulates(before, section) and isinstance(section, TableSection):
            section = TableSection(data=section.data.model_copy(update={"title": Rich()}))
        kept.append(section)
    return kept


def without_tabulated_charts(sections: list[Section]) -> list[Section]:
    """For a format that would draw the chart as a second table."""
    return [section for section, after in zip_longest(sections, sections[1:]) if not tabulates(section, after)]


def tabulates(chart: Section | None, table: Section | None) -> bool:
    if not (isinstance(chart, ChartSection) and isinstance(table, TableSection)):
        return False
    drawn, listed = chart.data, table.data
    columns = {drawn.x, *drawn.y, drawn.series, drawn.partial} - {None}
    return (
        (drawn.evidence, drawn.title) == (listed.evidence, listed.title)
        and set(drawn.row_indexes) <= set(listed.row_indexes)
        and columns <= {column.name for column in listed.columns}
    )
