"""The right answers, from the shop's CSV files with the standard library and none of Tallyloom's code."""

import csv
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

Rows = list[dict[str, Any]]

_COLUMNS = {
    "orders": "order month customer region channel status sku product category quantity price refund",
    "catalogue": "id sku product brand category size colour price list_price cost stock",
    "listings": "seen id product brand category price",
}
_NUMBERS = {"quantity", "price", "refund", "cost", "stock"}
_CANCELLED = ("Cancelled", "已取消")


@dataclass(frozen=True)
class Name:
    right: str
    rivals: list[str]


def answer_to(question: dict[str, Any], shop: Path) -> Decimal | Name:
    if "is" in question:
        return Name(question["is"], question["among"]) if "among" in question else Decimal(question["is"])
    measure, where = question["of"], question.get("where", {})
    if measure == "change":
        year, month = map(int, where["month"].split("-"))
        before = f"{year - (month == 1)}-{(month - 2) % 12 + 1:02}"
        rows = [*_matching(shop, "orders", where), *map(_negated, _matching(shop, "orders", {"month": before}))]
        compute = _revenue
    else:
        table, compute = _MEASURES[measure]
        rows = _matching(shop, table, where)
    if not (by := question.get("most") or question.get("least")):
        return compute(rows)
    groups = defaultdict(list)
    for row in rows:
        groups[row[by]].append(row)
    return Name((max if "most" in question else min)(groups, key=lambda name: compute(groups[name])), list(groups))


@cache
def _table(shop: Path, name: str) -> Rows:
    with (shop / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [dict(zip(_COLUMNS[name].split(), row, strict=False)) for row in csv.reader(file)][1:]
    rows = [{column: Decimal(cell) if column in _NUMBERS else cell for column, cell in row.items()} for row in rows]
    if name == "listings":
        return list({row["id"]: row for row in sorted(rows, key=lambda row: row["seen"])}.values())
    if name == "catalogue":
        return rows
    costs = {row["sku"]: row["cost"] for row in _table(shop, "catalogue")}
    return [r | {"month": r["month"][:7], "cost": costs[r["sku"]]} for r in rows if r["status"] not in _CANCELLED]


def _matching(shop: Path, table: str, where: dict[str, Any]) -> Rows:
    """A value matches by its beginning, so that a year stands for its months."""
    wanted = {column: tuple(map(str, said if isinstance(said, list) else [said])) for column, said in where.items()}
    return [row for row in _table(shop, table) if all(row[column].startswith(wanted[column]) for column in wanted)]


def _negated(row: dict[str, Any]) -> dict[str, Any]:
    return row | {"quantity": -row["quantity"], "refund": -row["refund"]}


def _total(each: Callable[[dict[str, Any]], Any]) -> Callable[[Rows], Decimal]:
    return lambda rows: sum(map(each, rows), Decimal(0))


_gross, _refunds = _total(lambda row: row["quantity"] * row["price"]), _total(lambda row: row["refund"])
_cost_of_goods_kept = _total(lambda row: row["cost"] * (row["quantity"] - row["refund"] / row["price"]))


def _revenue(rows: Rows) -> Decimal:
    return _gross(rows) - _refunds(rows)


_MEASURES: dict[str, tuple[str, Callable[[Rows], Decimal]]] = {
    "revenue": ("orders", _revenue),
    "refunds": ("orders", _refunds),
    "refund_rate": ("orders", lambda rows: _refunds(rows) / _gross(rows)),
    "margin": ("orders", lambda rows: _revenue(rows) - _cost_of_goods_kept(rows)),
    "stock": ("catalogue", _total(lambda row: row["stock"])),
    "stock_value": ("catalogue", _total(lambda row: row["stock"] * row["cost"])),
    "sold_out": ("catalogue", _total(lambda row: row["stock"] <= 0)),
    "listings": ("listings", _total(lambda row: 1)),
    "average_price": ("listings", lambda rows: _total(lambda row: row["price"])(rows) / len(rows)),
}
