"""A file of orders, by customer. The reader of tables reads it, so the analyst's figures are those of the file."""

import datetime as dt
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from ....core.words import Phrase
from ...tables import Dataset, Warehouse, load
from ...tables.engine import quoted
from ...tables.messages import examples
from ...tables.numbers import parse_number
from ...tables.profile import Corrections, TableProfile
from ..messages import refusal, say
from ..types import Order, OrderLine
from .cells import as_name, find_headers, known, pattern, safe_url
from .drafts import Tally, as_id
from .rows import ROWS

Line = dict[str, Any]
"""Filled cells by field."""

_NOBODY = re.compile(r"0|guest|anonymous|none|null|-+|游客|访客|匿名|散客|\d([.,]\d+)?e\+\d+", re.IGNORECASE)
_LINES = 500


class Placed(NamedTuple):
    order: Order
    customer: str
    email: str
    private: list[dict[str, str]]
    """Its rows by role, for the analyst."""


@dataclass
class Orders:
    placed: dict[str, Placed] = field(default_factory=dict)
    columns: dict[str, str] = field(default_factory=dict)
    left_out: Tally = field(default_factory=Tally)
    notes: list[Phrase] = field(default_factory=list)


def read_orders(path: Path, decimal: str = "", dates: str = "") -> Orders:
    """Blocks."""
    read = Orders()
    with tempfile.TemporaryDirectory(prefix="tallyloom-") as folder:
        dataset = _settled(path, Path(folder), {"number": decimal, "date": dates})
        with closing(Warehouse([dataset])) as data:
            for table in data.tables:
                if not (headers := _headers(table)):
                    read.notes.append(say("sheet_skipped", sheet=table.name))
                    continue
                if table.rows > ROWS:
                    raise refusal("too_many_rows", limit=f"{ROWS:,}")
                with data.cursor() as db:
                    cells = db.sql(f"SELECT {', '.join(map(quoted, headers.values()))} FROM {quoted(table.name)}")
                    _take(read, table, [dict(zip(headers, row, strict=True)) for row in cells.fetchall()])
                derived = {column.name for column in table.columns if column.derived}
                own = {header: name for name, header in headers.items() if name != "buyer" and header not in derived}
                read.columns = {name: header for header, name in own.items()} | read.columns
                read.notes += table.notes
    if not read.columns:
        headers = (column.name for table in dataset.tables for column in table.columns)
        raise refusal("no_orders", file=path.name, headers=examples(headers, 12))
    return read


def _settled(path: Path, cache: Path, given: dict[str, str]) -> Dataset:
    dataset, answers = load(path, path.name, cache), {}
    for table in filter(_headers, dataset.tables):
        for doubt in (doubt for doubt in table.ambiguities if doubt.column in _headers(table).values()):
            kind = "number" if doubt.id.startswith("number") else "date"
            if not given[kind]:
                example = examples(next(c.values for c in table.columns if c.name == doubt.column), 1)
                raise refusal("which_mark" if kind == "number" else "which_order", column=doubt.column, example=example)
            answers[doubt.id] = given[kind]
    return load(path, path.name, cache, Corrections(answers=answers)) if answers else dataset


def _headers(table: TableProfile) -> dict[str, str]:
    """Empty without an order's number and a customer's id or e-mail. A person's name is nobody's id."""
    names = [column.name for column in table.columns if column.missing < table.rows]
    headers = {c.role: c.name for c in table.columns if c.role and c.role in known("analyst")}
    buyer = {"buyer": headers.pop("customer")} if "customer" in headers else {}
    own = find_headers("orders", names)
    wide = {f"item:{name}": name for name in names if pattern("wide_item").fullmatch(name)}
    return own | buyer | wide | headers if "order_id" in headers and own.keys() & {"customer", "email"} else {}


def _take(read: Orders, table: TableProfile, rows: Sequence[Line]) -> None:
    by_id: dict[str, list[Line]] = {}
    for row in rows:
        line = {name: value for name, value in row.items() if value is not None}
        if number := as_name(str(line.get("order_id", ""))):
            by_id.setdefault(number, []).append(line)
        else:
            read.left_out.add("no_number", str(line.get("product", "")))
    once = {column.role for column in table.columns if column.role and column.per_order}
    currency = next((column.currency for column in table.columns if column.currency and column.role != "cost"), "")
    for number, lines in by_id.items():
        customers = {name for name in map(as_id, _all(lines, "customer")) if not _NOBODY.fullmatch(name)}
        emails = {email.lower() for email in _all(lines, "email") if "@" in email}
        if len(customers) > 1 or len(emails) > 1:
            read.left_out.add("two_customers", number)
        elif number in read.placed:
            read.left_out.add("repeated", number)
        else:
            for line in lines[1:]:  # so that it can't be added up twice
                for role in once & line.keys() & lines[0].keys():
                    del line[role]
            order = _order(number, lines, currency)
            private = [_private(line, order.currency) for line in lines]
            read.placed[number] = Placed(order, "".join(customers), "".join(emails), private)


def _all(lines: Sequence[Line], *names: str) -> list[str]:
    return list(dict.fromkeys(as_name(str(line[name])) for name in names for line in lines if name in line))


def _order(number: str, lines: Sequence[Line], currency: str) -> Order:
    day = next((line["date"] for line in lines if isinstance(line.get("date"), dt.date)), None)
    statuses = [word.removeprefix("wc-") for word in _all(lines, "state", "status", "fulfilment")]
    if _all(lines, "cancelled"):
        statuses = ["cancelled", *(word for word in _all(lines, "status") if word.lower() != "cancelled")]
    goods = [_line(line) for line in lines if line.keys() & {"product", "sku"}] or list(_written_lines(lines[0]))
    return Order(
        id=number,
        placed=day.date() if isinstance(day, dt.datetime) else day,
        status=", ".join(statuses),
        total=_total(lines),
        currency=next(iter(_all(lines, "currency")), currency),
        carrier=", ".join(_all(lines, "carrier")),
        tracking=", ".join(_all(lines, "tracking")),
        tracking_url=next((safe_url(url) for url in _all(lines, "tracking_url") if not url.startswith("/")), ""),
        lines=goods[:_LINES],
    )


def _total(lines: Sequence[Line]) -> Decimal | None:
    for role in ("order_total", "paid", "amount"):
        if amounts := [line[role] for line in lines if role in line]:
            return sum(amounts, Decimal(0))
    if all("price" in line for line in lines):
        return sum((line["price"] * line.get("quantity", 1) for line in lines), Decimal(0))
    return None


def _line(line: Line) -> OrderLine:
    return OrderLine(
        title=_all([line], "product", "sku")[0],
        sku="".join(_all([line], "sku")),
        variant=" / ".join(_all([line], "variant") or _all([line], "colour", "size")),
        quantity=round(line.get("quantity", 1)),
        price=line.get("price"),
    )


def _written_lines(line: Line) -> Iterator[OrderLine]:
    """From columns such as "Item 1 Name", cells such as "name:Cap|quantity:2", or one cell that lists the goods."""
    items: dict[str, dict[str, str]] = {}
    for name, value in line.items():
        if found := name.startswith("item:") and pattern("wide_item").fullmatch(name[5:]):
            parts = {found[2].lower(): str(value)} if found[2] else dict(re.findall(r"(\w+):([^|]*)", str(value)))
            items.setdefault(found[1] or found[3], {}).update(parts or {"name": str(value)})
    for item in (item for item in items.values() if "name" in item):
        count = parse_number(item.get("quantity", item.get("qty", "")))
        quantity = round(count.value(".")) if count else 1
        yield OrderLine(title=as_name(item["name"]), sku=as_name(item.get("sku", "")), quantity=quantity)
    if not items and isinstance(line.get("items"), str):
        yield OrderLine(title=as_name(line["items"]))


def _private(line: Line, currency: str) -> dict[str, str]:
    cells = {name: value for name, value in line.items() if name in known("analyst") and name != "customer"}
    cells |= {"customer": line.get("buyer", line.get("customer")), "currency": line.get("currency", currency)}
    return {
        role: f"{value:f}" if isinstance(value, Decimal) else str(value)
        for role, value in cells.items()
        if value not in (None, "")
    }
