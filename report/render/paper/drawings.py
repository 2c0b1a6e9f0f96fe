"""Charts and images as pictures that fit a page."""

import io
import math
import re
from copy import deepcopy
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from ....core.evidence import Image
from ...components import ChartSection
from .. import axes, html_charts, vega
from ..html_links import Links
from ..pictures import content_of
from ..sources import Sources
from ..wording import one_line, say
from .palette import palette
from .parts import WIDTH, Picture

_TALLEST_CHART = 860  # in its own pixels
_LEGEND_LINE = 20
_MARGIN = 6
_TALLEST_IMAGE = 360
_MOST_PIXELS = 1600


def chart(section: ChartSection, sources: Sources) -> tuple[list[Picture], list[str]]:
    """The HTML page's own drawing, with its legend drawn in, and the notes that go under it."""
    panels, notes = html_charts.draw(section, Links(sources, "paper"))
    pictures = []
    for panel in panels:
        keys = [(name, vega.colour(number), 1.0) for number, name in enumerate(panel.legend)]
        keys = keys if len(keys) > 1 or len(panels) > 1 or not section.data.title.text else []
        keys += [(say(sources.language, "partial_legend"), vega.colour(0), vega.FAINT)] if panel.partial else []
        description = one_line(section.data.title.text) or ", ".join(panel.legend)
        pictures += _pages(ElementTree.fromstring(str(panel.drawings[0])), keys, description)
    return pictures, notes


def _pages(svg: Element, keys: list[tuple[str, str, float]], description: str) -> list[Picture]:
    """A long list of bars goes on over the page, on the same scale."""
    width, height = map(float, svg.attrib["viewBox"].split()[2:])
    rows = _remove(svg, [*svg.iter("a")])
    count = math.ceil(height / _TALLEST_CHART)
    step = height / rows * math.ceil(rows / count) if count > 1 else height
    pictures = []
    for top in (step * n for n in range(math.ceil(round(height / step, 6)))):
        tall, part = min(step, height - top), deepcopy(svg)
        if count > 1:
            _remove(part, [text for text in part.iter("text") if not top <= _level(text) < top + tall])
        page = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-size": str(axes.FONT_SIZE)})
        above, wide = _legend(page, keys, width), width + _MARGIN
        place = {"y": above, "width": wide, "height": tall, "viewBox": f"0 {top} {wide} {tall}", "fill": "none"}
        SubElement(page, "svg", {name: str(value) for name, value in place.items()}).extend(part)
        page.set("viewBox", f"0 0 {wide} {above + tall}")
        content = ElementTree.tostring(_coloured(page), encoding="unicode").encode()
        pictures.append(Picture(content, "svg", WIDTH, WIDTH * (above + tall) / wide, description))
    return pictures


def _coloured(svg: Element) -> Element:
    colours = {f"var(--tl-{name})": colour for name, colour in palette().items()}
    for element in svg.iter():
        element.attrib = {name: colours.get(value, value) for name, value in element.attrib.items()}
    return svg


def _remove(root: Element, gone: list[Element]) -> int:
    unwanted = set(gone)
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child not in unwanted]
    return len(gone)


def _level(text: Element) -> float:
    found = re.search(r"translate\([^,]+,([^)]+)\)", text.get("transform", ""))
    return float(found[1]) if found else 0


def _legend(page: Element, keys: list[tuple[str, str, float]], width: float) -> int:
    """Gives its height."""
    x = y = 0
    for name, colour, opacity in keys:
        name = axes.fitted(name, width / 2)
        if x + (room := int(axes.text_width(name)) + 34) > width:
            x, y = 0, y + _LEGEND_LINE
        swatch = {"x": x, "y": y + 3, "width": 10, "height": 10, "rx": 2, "fill": colour, "opacity": opacity}
        SubElement(page, "rect", {key: str(value) for key, value in swatch.items()})
        SubElement(page, "text", x=str(x + 15), y=str(y + 12), fill=vega.MUTED).text = name
        x += room
    return y + _LEGEND_LINE if keys else 0


def image(item: Image | None, description: str) -> Picture | None:
    """Decoded and saved afresh, since Word takes no WebP and one damaged file would stop a whole PDF."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    try:
        with Pillow.open(io.BytesIO(content_of(item))) as opened:
            opened.thumbnail((_MOST_PIXELS, _MOST_PIXELS))
            form = "jpeg" if opened.format == "JPEG" else "png"
            picture = ImageOps.exif_transpose(opened).convert("RGB" if form == "jpeg" else "RGBA")
        picture.save(saved := io.BytesIO(), form, quality=90)
    except (OSError, ValueError, SyntaxError, Pillow.DecompressionBombError):
        return None
    scale = min(0.75, WIDTH / picture.width, _TALLEST_IMAGE / picture.height)
    return Picture(saved.getvalue(), form, picture.width * scale, picture.height * scale, description)
