"""How a table's columns share a width, counted in characters."""

import re
from collections.abc import Callable, Sequence

_WIDE = "\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffdf\U00020000-\U0003ffff"
_OPENERS, _CLOSERS = "（“‘《「【", "，。、；：！？）”’》」】"
# What stays on one line: a word or a Chinese character, with the punctuation and citations that cling to it.
UNBROKEN = re.compile(f"[{_OPENERS}]*(?:[^ {_WIDE}]+[万亿]*|[^ ])(?:[{_CLOSERS}]|\\[\\d+\\])* *| +")
GAP = 2
_NARROWEST_TEXT = 14

Measure = Callable[[str], int]


def fit(
    rows: list[list[str]], numeric: list[bool], width: int, measure: Measure, names: int = 0
) -> list[dict[int, int]]:
    """Each column's width by its place. Those that don't fit go on in another table, under the same row names.

    The first row is the header. If the table has to go on anyway, its row names get up to `names`.
    """
    columns = list(zip(*rows, strict=True))
    wanted = [max(2, *(measure(line) for cell in cells for line in cell.split("\n"))) for cells in columns]
    least = [min(wanted[p], width, _least(cells, numeric[p], measure)) for p, cells in enumerate(columns)]
    if len(_pages(least, width)) > 1:
        least[0] = max(least[0], min(wanted[0], names))
    return [
        dict(zip(places, _widen([least[p] for p in places], [wanted[p] for p in places], width), strict=True))
        for places in _pages(least, width)
    ]


def _least(cells: Sequence[str], numeric: bool, measure: Measure) -> int:
    words = {word.rstrip() for cell in cells for word in UNBROKEN.findall(cell.replace("\n", " "))}
    longest = max((measure(w) if re.search(r"\d", w) else min(measure(w), _NARROWEST_TEXT) for w in words), default=2)
    body = max(map(measure, cells[1:]), default=0)
    return max(longest, min(measure(cells[0]), 6), body if numeric else min(body, _NARROWEST_TEXT))


def _pages(least: list[int], width: int) -> list[list[int]]:
    pages = [[0]]
    for place in range(1, len(least)):
        if sum(least[p] + GAP for p in pages[-1]) + least[place] <= width:
            pages[-1].append(place)
        else:
            pages.append([0, place] if least[0] + GAP + least[place] <= width else [place])
    return pages


def _widen(widths: list[int], wanted: list[int], width: int) -> list[int]:
    for _ in range(width - sum(widths) - GAP * (len(widths) - 1)):
        if short := [place for place, want in enumerate(wanted) if widths[place] < want]:
            widths[min(short, key=widths.__getitem__)] += 1
    return widths
