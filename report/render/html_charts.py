"""A chart as inline SVG, drawn twice: shrinking the wide drawing to a phone would make its text unreadable."""

import re
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from markupsafe import Markup

from ..components import ChartSection
from . import axes, chart_columns, chart_rows, vega
from .html_links import Links
from .plots import MAX_NAMES, Plot, Series, arrange, dwarfing
from .wording import one_line, say

_WIDTHS = {"wide": 720, "narrow": 340}
_MOST_UPRIGHT = 12
_EXCESS_DIGITS = re.compile(r"(?<=\.\d\d)\d+")
_UNUSED = {"class", "font-family", "font-size", "pointer-events", "aria-hidden", "role", "aria-roledescription"}


@dataclass(frozen=True)
class Panel:
    legend: list[str]
    partial: bool
    drawings: list[Markup]


def draw(section: ChartSection, links: Links) -> tuple[list[Panel], list[str]]:
    """The chart's panels, and the notes that go under it."""
    chart, language, line = section.data, links.sources.language, section.type == "line_chart"
    plot = arrange(chart, language)
    named_bars = not line and not plot.sequence
    plot = plot.first(MAX_NAMES) if named_bars else plot
    notes = plot.notes(chart, links.sources.table(chart.evidence), language)
    panels = [panel for panel in plot.panels if any(series.values for series in panel)]
    drawings = [
        chart_rows.draw(plot, panel, width)
        if named_bars and _sideways(plot, panel, width)
        else chart_columns.draw(plot, panel, width, language, line=line)
        for panel in panels
        for width in _WIDTHS.values()
    ]
    drawn, shown = iter(_convert(drawings)), []
    for panel in panels:
        if named_bars and (place := dwarfing(panel)) is not None:
            notes.append(say(language, "broken_bar", name=plot.labels[place].text))
        legend = [series.name for series in panel]
        areas = [_area(plot, panel, place, chart.evidence, links) for place in range(len(plot.labels))]
        svgs = [_finish(next(drawn), size, one_line(chart.title.text) or ", ".join(legend), areas) for size in _WIDTHS]
        # A lone series that the title names needs no key.
        if len(panels) == len(legend) == 1 and legend[0].casefold() in chart.title.text.casefold():
            legend = []
        shown.append(Panel(legend, any(point and point.partial for s in panel for point in s.points), svgs))
    return shown, list(dict.fromkeys(notes))


def _sideways(plot: Plot, panel: list[Series], width: int) -> bool:
    count = len(plot.labels)
    crowded = (max(axes.text_width(label.text) for label in plot.labels) + 8) * count > width - 90
    return crowded or not 2 < count <= _MOST_UPRIGHT or dwarfing(panel) is not None


def _area(plot: Plot, panel: list[Series], place: int, evidence: str, links: Links) -> tuple[dict[str, str], str]:
    """What hovering over one label says, and where a click on it leads."""
    language = links.sources.language
    entries = [(series.name, point.entry) for series in panel if (point := series.points[place])]
    lines = [say(language, "labelled", label=name) + entry.text for name, entry in entries]
    target = links.to_cells(evidence, [entry.place for _, entry in entries if entry.place])
    return target, "\n".join([plot.labels[place].plain(language), *lines])


def _convert(drawings: list[vega.Drawing]) -> list[Element]:
    if not drawings:
        return []
    import vl_convert

    root = ElementTree.fromstring(vl_convert.vega_to_svg(vega.sheet_of(drawings), allowed_base_urls=[]))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    groups = [group for group in root.iter("g") if "role-drawing" in group.get("class", "")]
    svgs = [Element("svg", viewBox=f"0 0 {drawing.width} {drawing.height}", fill="none") for drawing in drawings]
    for svg, group in zip(svgs, groups, strict=True):
        svg.append(group)
    return svgs


def _finish(svg: Element, size: str, title: str, areas: list[tuple[dict[str, str], str]]) -> Markup:
    group = next(group for group in svg.iter("g") if "areas" in group.get("class", "").split())
    for element in svg.iter():
        element.attrib = {
            name: _EXCESS_DIGITS.sub("", value) if name in ("d", "transform") else value
            for name, value in element.attrib.items()
            if name not in _UNUSED
        }
    for place, (shape, (target, text)) in enumerate(zip(list(group), areas, strict=True)):
        # The keyboard reaches the same values through the caption's link, without a stop at every point.
        group[place] = link = Element("a", target, tabindex="-1")
        SubElement(link, "title").text = text
        SubElement(link, "path", d=shape.get("d", ""))
    svg.attrib |= {"class": size, "role": "img", "aria-label": title, "font-size": str(axes.FONT_SIZE)}
    return Markup(ElementTree.tostring(svg, encoding="unicode"))
