"""Typst, given only fixed templates that import nothing. A report's text reaches it as JSON, never as source."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, cast

import typst

from .fonts import Fonts
from .parts import Picture

_PICTURE = b'#set page(width: auto, height: auto, margin: 0pt)\n#image("chart.svg", width: 482pt)'
_DOTS_AN_INCH = 220


def pdf(data: dict[str, Any], files: dict[str, bytes], fonts: Fonts) -> bytes:
    template = Path(__file__).with_name("report.typ").read_bytes()
    return _compile({"main.typ": template, "report.json": json.dumps(data).encode(), **files}, fonts, "pdf")


def png(chart: Picture, fonts: Fonts, stand_ins: dict[int, str]) -> bytes:
    return _compile({"main.typ": _PICTURE, "chart.svg": lettered(chart, fonts, stand_ins)}, fonts, "png")


def lettered(chart: Picture, fonts: Fonts, stand_ins: dict[int, str]) -> bytes:
    """The chart's SVG in the page's fonts."""
    families = fonts.families()
    names = ", ".join(f"'{name}'" for name in (*families["sans"], *families["chinese"]))
    return chart.content.decode().translate(stand_ins).replace("<svg ", f'<svg font-family="{names}" ', 1).encode()


def _compile(files: dict[str, bytes], fonts: Fonts, form: Literal["pdf", "png"]) -> bytes:
    """Typst reads nothing outside its root, which holds only these files."""
    with TemporaryDirectory() as root:
        for name, content in files.items():
            Path(root, name).write_bytes(content)
        main = str(Path(root, "main.typ"))
        return cast(bytes, typst.compile(main, root=root, font_paths=fonts.found, format=form, ppi=_DOTS_AN_INCH))
