"""CSV files for a spreadsheet or a shop's import."""

import csv
from collections.abc import Iterable
from pathlib import Path

from ....core.storage.leases import confirm_lease

_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def write_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    """With the byte-order mark that Excel needs for UTF-8. The file appears whole or not at all."""
    confirm_lease()
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    with unfinished.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        csv.writer(file).writerows(map(_as_text, row) for row in rows)
    unfinished.replace(path)


def _as_text(cell: object) -> object:
    risky = isinstance(cell, str) and (cell.startswith(_FORMULA) or cell.lstrip().startswith(_FORMULA))
    return f"'{cell}" if risky else cell
