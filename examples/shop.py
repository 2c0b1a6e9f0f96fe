"""Writes the example shop's files."""

import csv
import datetime as dt
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from ..core.words import Language
from .catalogue import catalogue_rows
from .listings import listing_rows
from .orders import order_rows
from .spec import Row, spec


@dataclass(frozen=True)
class Shop:
    orders: Path
    catalogue: Path
    listings: Path
    policies: list[Path]


def write_shop(folder: Path | str, language: Language = "en", *, seed: int = 7, end: dt.date | None = None) -> Shop:
    """The same seed and end give the same bytes. The orders run up to `end`, which is yesterday unless given."""
    folder, end = Path(folder), end or dt.date.today() - dt.timedelta(days=1)
    policies = copy_policies(folder, language)
    (folder / "README.md").write_text(spec()["readme"][language], encoding="utf-8")
    return Shop(
        orders=_write(folder, "orders", language, order_rows(language, Random(seed), end)),
        catalogue=_write(folder, "catalogue", language, catalogue_rows(language, Random(seed))),
        listings=_write(folder, "listings", language, listing_rows(language, Random(seed), end)),
        policies=policies,
    )


def copy_policies(folder: Path, language: Language) -> list[Path]:
    (folder / "policies").mkdir(parents=True, exist_ok=True)
    policies = sorted((Path(__file__).parent / "policies" / language).glob("*.md"))
    return [shutil.copyfile(policy, folder / "policies" / policy.name) for policy in policies]


def _write(folder: Path, table: str, language: Language, rows: Iterable[Row]) -> Path:
    return write_csv(folder / f"{table}.csv", language, spec()["headers"][table][language], rows)


def write_csv(path: Path, language: Language, headers: list[str], rows: Iterable[Row]) -> Path:
    # Excel needs the byte-order mark to open Chinese text as UTF-8.
    with path.open("w", encoding="utf-8-sig" if language == "zh" else "utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(headers)
        writer.writerows(rows)
    return path
