"""A sheet's rows by field, with its money read the way the reader of tables reads it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ....core.words import Phrase
from ...tables.columns import Columns
from ...tables.currencies import settle_currencies
from ...tables.messages import examples
from ...tables.profile import Role
from ...tables.sheet import Field, Sheet
from ..messages import refusal
from .drafts import Row

ROWS = 1_000_000
_MONEY: dict[str, Role] = {"sale": "price", "price": "price", "list_price": "list_price", "cost": "cost"}


@dataclass
class Table:
    sheet: Sheet
    decimal: str = ""
    """The user's word on which mark it is: point or comma."""
    used: dict[str, str] = field(default_factory=dict)
    """Headers by field."""
    currencies: set[str] = field(default_factory=set)
    notes: list[Phrase] = field(default_factory=list)

    @property
    def headers(self) -> list[str]:
        return [each.name for each in self.sheet.fields]

    def field_of(self, header: str) -> Field:
        return next(each for each in self.sheet.fields if each.name == header)

    def mostly(self, header: str, values: re.Pattern[str]) -> bool:
        sample = self.sheet.sample(self.field_of(header))
        return sum(bool(values.fullmatch(text)) for text in sample) > len(sample) / 2

    def rows(self, headers: Mapping[str, str]) -> list[Row]:
        sheet, self.used = self.sheet, dict(headers)
        if sheet.count() > ROWS:
            raise refusal("too_many_rows", limit=f"{ROWS:,}")
        fields = {name: self.field_of(header) for name, header in headers.items()}
        money = {name: replace(fields[name], role=role) for name, role in _MONEY.items() if name in fields}
        money = {name: each for name, each in money.items() if sheet.sample(each, 1)}
        answers = {f"number:{each.name}": self.decimal for each in money.values() if self.decimal}
        readings = Columns(replace(sheet, fields=[*money.values()]), answers).settled()
        for each, reading in readings.items():
            if reading.ambiguity:
                doubtful = (text for text in sheet.counts(each.sql) if re.search(r"[.,]\d{3}(?!\d)", text))
                raise refusal("which_mark", column=each.name, example=examples(doubtful, 1))
            self.notes += reading.notes
        # A cost may be in the supplier's currency, which is not the shop's.
        prices = {each: reading for each, reading in readings.items() if each.role != "cost"}
        stated = [replace(fields["currency"], role="currency")] if "currency" in fields else []
        found = settle_currencies(replace(sheet, fields=[*prices, *stated], notes=[]), prices)
        self.currencies = set().union(*found.values())

        numbers = {name: readings[each] for name, each in money.items() if readings[each].kind == "money"}
        cells = ", ".join([*map(sheet.cell, fields.values()), *(reading.sql for reading in numbers.values())])
        joins = " ".join(reading.join for reading in numbers.values())
        rows = []
        for values in sheet.run(f"SELECT {cells} FROM {sheet.table} {joins} ORDER BY {sheet.table}.rowid"):
            if row := Row({name: text for name, text in zip(fields, values, strict=False) if text}):
                # The reader takes "sold out" for 0, which is right for a count but no price.
                amounts = zip(numbers, values[len(fields) :], strict=True)
                row.money = {name: v for name, v in amounts if v is not None and re.search(r"\d", row[name])}
                rows.append(row)
        return rows


def option_headers(headers: list[str], names: re.Pattern[str], values: re.Pattern[str]) -> dict[str, str]:
    """Pairs of columns such as Option1 Name and Option1 Value, as the fields name1 and value1."""
    found = {}
    for header in headers:
        for kind, spelling in (("name", names), ("value", values)):
            if match := spelling.fullmatch(header):
                found[f"{kind}{int(match[1])}"] = header
    return found


def option_numbers(headers: Mapping[str, str]) -> list[str]:
    return sorted((name[5:] for name in headers if name.startswith("value")), key=int)
