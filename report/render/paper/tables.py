"""Tables fitted to the page."""

import math
from dataclasses import replace
from unicodedata import east_asian_width

from ....core.evidence import MAX_CELL_CHARACTERS
from ..fitting import GAP, fit
from .parts import Line, Table

CHARACTERS = 100
"""How many digits fit across the page in a table's type."""
SHORT_TABLE = 12
"""The most lines in a table that is kept on one page."""
_LONGEST_HEADING = 120  # a header is repeated, so it must leave room on the page
_LONGEST_WORD = 30
_ROW_NAMES = 26
_THIN = set(" .,:;'|!ijl()[]/-ftr")


def measure(text: str) -> int:
    """In digits' widths. An estimate, since the fonts differ from machine to machine."""
    return math.ceil(sum(map(_width, text)))


def _width(letter: str) -> float:
    if east_asian_width(letter) in "WF" or letter in "MWm%@…":
        return 1.8
    return 0.65 if letter in _THIN else 1.3 if letter.isupper() else 1.04


def tables(rows: list[list[Line]], numeric: list[bool]) -> list[Table]:
    """More than one if its columns don't fit across the page."""
    if not numeric:
        return []
    rows = [[_clipped(cell, MAX_CELL_CHARACTERS if n else _LONGEST_HEADING) for cell in r] for n, r in enumerate(rows)]
    plain = [[_breakable("".join(words.text for words in cell)) for cell in row] for row in rows]
    found = []
    for widths in fit(plain, numeric, CHARACTERS - GAP, measure, _ROW_NAMES):
        total = sum(widths.values()) + GAP * len(widths)
        shares = [(width + GAP) / total for width in widths.values()]
        found.append(Table([[row[p] for p in widths] for row in rows], [numeric[p] for p in widths], shares))
    return found


def _breakable(text: str) -> str:
    """An address or a key may be broken, so that it doesn't push the other columns off the page."""
    words = (word[at : at + _LONGEST_WORD] for word in text.split(" ") for at in range(0, len(word), _LONGEST_WORD))
    return " ".join(words)


def _clipped(line: Line, most: int) -> Line:
    return [replace(words, text=f"{words.text[:most]}…") if len(words.text) > most + 1 else words for words in line]
