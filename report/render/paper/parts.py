"""The few shapes that a page is made of. All their text is literal."""

from dataclasses import dataclass, field
from typing import Literal

from ....core.words import clipped

WIDTH = 482
"""Of the text on an A4 page, in points."""
_LONGEST_FOOTER = 56


@dataclass(frozen=True)
class Words:
    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    colour: str = ""
    """The name of one of the page's colours."""
    link: str = ""
    source: int = 0
    """The number of the source that it cites."""


Line = list[Words]
Style = Literal[
    "body", "title", "heading", "subheading", "label", "value", "small", "caption", "source", "lead", "code"
]


@dataclass(frozen=True)
class Text:
    line: Line
    style: Style = "body"
    anchor: int = 0
    """The number of the source that it heads."""


@dataclass(frozen=True)
class Items:
    items: "list[tuple[str, list[Part]]]"
    """Each with its bullet or number."""


@dataclass(frozen=True)
class Box:
    """Set apart by a rule of that colour."""

    colour: str
    parts: "list[Part]"


@dataclass(frozen=True)
class Tiles:
    """Side by side, in rows."""

    columns: int
    tiles: "list[list[Part]]"


@dataclass(frozen=True)
class Table:
    rows: list[list[Line]]
    """The first is the header."""
    numeric: list[bool]
    widths: list[float]
    """As shares of the whole width."""
    small: bool = False


@dataclass(frozen=True)
class Picture:
    content: bytes = field(repr=False)
    format: Literal["svg", "png", "jpeg"]
    width: float
    height: float
    """In points."""
    description: str


Part = Text | Items | Box | Tiles | Table | Picture


def footer_title(title: str) -> str:
    return clipped(title, _LONGEST_FOOTER)
