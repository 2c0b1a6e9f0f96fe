"""Reads a file into a new DuckDB file: its format, then each table's layout, roles, types, grain and totals."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import duckdb

from ...core.words import Phrase, listed
from .columns import Columns
from .currencies import settle_currencies
from .engine import connect, literal
from .formats.sniff import read_sheets
from .grain import find_grain
from .layout import derive_category, straighten
from .messages import Unreadable, say
from .profile import ColumnProfile, Corrections, Grain, TableProfile
from .repeats import settle_repeats
from .roles import assign_roles
from .sheet import Sheet, Stage
from .totals import add_totals
from .typed import write_typed

MEMORY_LIMIT = "1200MB"
_OF_EVERY_SALE = {"quantity", "price", "amount", "order_total"}


def build(source: Path, target: Path, corrections: Corrections) -> list[TableProfile]:
    """Uses the target's folder for scratch files."""
    with connect(MEMORY_LIMIT, str(target.parent / "spill")) as db:
        db.execute(f"ATTACH {literal(target)} AS stored")
        try:
            sheets = read_sheets(Stage(db, target.parent), source)
            for sheet in sheets:
                straighten(sheet, corrections)
            sheets = [sheet for sheet in sheets if sheet.count()]
            if not sheets:
                raise Unreadable("no_rows")
            tables = [_finish(sheet, f"stored.t{n}", corrections) for n, sheet in enumerate(sheets)]
        except duckdb.OutOfMemoryException:
            raise Unreadable("load_memory", limit=MEMORY_LIMIT) from None
        _check_corrections(tables, corrections)
        db.execute("DETACH stored")
    return tables


def _finish(sheet: Sheet, target: str, corrections: Corrections) -> TableProfile:
    columns = Columns(sheet, corrections.answers)
    assign_roles(sheet, columns, corrections)
    if (product := sheet.find("product")) and product.guessed:
        derive_category(sheet)
    readings = columns.settled()
    currencies = settle_currencies(sheet, readings)
    blanks = {f.name: sheet.count(f"{f.sql} IS NULL") for f in sheet.fields if f.role and not f.monthly}
    table = write_typed(sheet, readings, target, corrections.roles)
    grain = find_grain(table)
    settle_repeats(table, grain)
    unsummable = {field.name for field, reading in readings.items() if reading.percent or field.repeated}
    add_totals(table, grain, unsummable | {name for name, codes in currencies.items() if len(codes) > 1})
    for column in table.columns:
        if len(codes := currencies.get(column.name, set())) == 1:
            (column.currency,) = codes
        table.notes += _caveats(column, grain, blanks.get(column.name, 0))
    return TableProfile(
        name=sheet.name,
        file="",
        rows=table.rows,
        grain=grain,
        columns=table.columns,
        notes=table.notes,
        ambiguities=[reading.ambiguity for reading in readings.values() if reading.ambiguity],
    )


def _caveats(column: ColumnProfile, grain: Grain, blanks: int) -> Iterator[Phrase]:
    if column.role and column.guessed and not column.derived:
        yield say("guessed_role", column=column.name, role=say(f"role_{column.role}"))
    if blanks and grain in ("orders", "order_lines") and column.role in _OF_EVERY_SALE and not column.per_order:
        yield say("blank_cells", column=column.name, count=f"{blanks:,}")
    if column.role and column.estimate:
        yield say("estimate", column=column.name)


def _check_corrections(tables: list[TableProfile], corrections: Corrections) -> None:
    names = list(dict.fromkeys(column.name for table in tables for column in table.columns))
    if unknown := [name for name in corrections.roles if name not in names]:
        raise Unreadable("unknown_column", column=unknown[0], columns=listed(names[:60]))
    for table in tables:
        for role, count in Counter(column.role for column in table.columns if column.role).items():
            if count > 1:
                raise Unreadable(
                    "role_twice", role=role, columns=listed([c.name for c in table.columns if c.role == role])
                )
