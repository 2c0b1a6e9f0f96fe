"""The evidence tables, indexed by the words that name their rows and columns."""

import datetime as dt
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from ...core.evidence import Column, Table
from ...core.numbers import find_numbers
from ...core.places import place_key
from ...core.words import has_chinese
from .dates import Date, date_of, find_dates
from .sources import Place, is_number
from .vocabulary import Keys, Phrases, stems, vocabulary

_LONGEST_NAME = 200
_FEW_ROWS = 12
_ASIDE = re.compile(r"[(（]|\b(?:as|at|with|between|that|for|on|in|by|after|per)\b")
_OPEN_BAND = re.compile(r"^¥([\d,]+) ?及?(以[上下])$")
_SCALE = re.compile(r"(?:\bin |[(（$£€¥] ?)(thousand|million|billion|[万亿千])")


@dataclass(eq=False)
class Axis:
    """A column whose values name the rows."""

    sheet: "Sheet"
    position: int
    values: list[str]

    @cached_property
    def dates(self) -> list[Date | None]:
        """Empty unless most of the values are dates."""
        first = next((value for value in self.values if value), "")
        return [date_of(value) for value in self.values] if date_of(first) else []

    @cached_property
    def unique(self) -> bool:
        return len(set(self.values)) == len(self.values)

    @cached_property
    def places(self) -> dict[str, set[int]]:
        """Empty unless most of the values are countries or provinces."""
        if not any(map(_place, self.values[:5])):
            return {}
        rows = defaultdict(set)
        for row, value in enumerate(self.values):
            rows[_place(value)].add(row)
        unknown = rows.pop(None, set())
        return dict(rows) if len(unknown) * 2 <= len(self.values) and max(map(len, self.values)) > 1 else {}


@lru_cache(maxsize=1024)
def _place(value: str) -> str | None:
    return place_key(value) or place_key(value.rstrip("省市"))


class Sheet:
    def __init__(self, table: Table, phrases: Phrases[set[str]]) -> None:
        self.table = table
        self._numbers: dict[int, dict[int, float]] = {}
        self.numeric = [p for p, column in enumerate(table.columns) if column.numeric]
        self.axes = [
            Axis(self, p, ["" if row[p] is None else str(row[p]) for row in table.rows])
            for p, column in enumerate(table.columns)
            if not column.numeric and any(row[p] is not None and not isinstance(row[p], bool) for row in table.rows)
        ]
        self.own = {p: _keys(table.columns[p], phrases) for p in self.numeric}
        """Every key in a column's name, label and aliases."""
        self.main = {p: _main_measures(table.columns[p]) for p in self.numeric}
        self.inherited = {p: self._inherited(p) for p in self.numeric}
        self.keys = {p: self.own[p] | self.inherited[p] | self._implied(p) for p in self.numeric}
        self.column_dates = {p: dates for p in self.numeric if (dates := _dates(table.columns[p]))}

    def _inherited(self, position: int) -> Keys:
        """A column called only "Growth" or "Share" is of the table's measure."""
        known, own = vocabulary(), self.own[position]
        if known.measured(own) or (own and not own & known.qualifiers):
            return frozenset()
        measured = [p for p in self.numeric if self.main[p]]
        near = measured[:1] + [p for p in measured if p < position][-1:]
        measures = known.measured(known.concepts(self.table.title).union(*(self.main[p] for p in near)))
        return _fitting(measures, self.table.columns[position])

    def _implied(self, position: int) -> Keys:
        """Stock is counted in units, and a sum of money that is nothing else may be called a price."""
        unit, measures = self.table.columns[position].unit, self.main[position] | self.inherited[position]
        if unit == "count" and measures <= {":stock", ":refunds"}:
            return frozenset({":units"})
        return frozenset({":price"} if unit == "money" and not measures else ())

    @cached_property
    def caption(self) -> str:
        return f"{self.table.title}. {self.table.scope}"

    @cached_property
    def time(self) -> Axis | None:
        return next((axis for axis in self.axes if axis.dates), None)

    @cached_property
    def base(self) -> Axis | None:
        """In a table of comparisons, the earlier period that each row's is set against."""
        now = self.time.dates if self.time else []
        dated = (axis for axis in self.axes if axis.dates)
        return next((a for a in dated if all(x and y and x < y for x, y in zip(a.dates, now, strict=True))), None)

    @cached_property
    def current(self) -> int | None:
        """Where one period stands beside those that it is compared with, its row: a report is about that one."""
        dates = [date for date in self.time.dates if date] if self.time and self.time.unique else []
        return 0 if 1 < len(dates) == len(self.table.rows) <= 3 and dates[0] == max(dates) else None

    def scale(self, position: int) -> float:
        """What a cell is counted in, where the label says "in millions" or "万元"."""
        said = _SCALE.search(self.table.columns[position].heading) or _SCALE.search(self.table.title)
        return float(find_numbers(f"1 {said[1]}")[0].value) if said else 1

    def numbers(self, position: int) -> dict[int, float]:
        """The column's numbers, by row."""
        if position not in self._numbers:
            cells = (row[position] for row in self.table.rows)
            self._numbers[position] = {row: cell for row, cell in enumerate(cells) if is_number(cell)}
        return self._numbers[position]

    def place(self, row: int, position: int) -> Place:
        return Place(self.table, row, position)

    def earlier(self, row: int, *, a_year: bool = False) -> int | None:
        """The row for the period before, or for a year before, with all else the same."""
        if not self.time or not (now := self.time.dates[row]):
            return None
        others = [] if self.time.unique else [axis for axis in self.axes if not axis.dates][:1]
        before = [
            (date, r)
            for r, date in enumerate(self.time.dates)
            if date and (date == now._replace(year=now.year - 1) if a_year else date < now)
            if all(axis.values[r] == axis.values[row] for axis in others)
        ]
        return max(before)[1] if before else None


Rows = dict[Axis, set[int]]


class Index:
    def __init__(self, tables: list[Table]) -> None:
        self.columns: Phrases[set[str]] = Phrases()
        for phrase, keys in vocabulary().phrases.entries.items():
            self.columns.add(phrase, set(keys))
        self.sheets = {id(table): Sheet(table, self.columns) for table in tables if table.rows}
        self.axes = [axis for sheet in self.sheets.values() for axis in sheet.axes]
        self.names: Phrases[Rows] = Phrases()
        self.words: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        """The names that hold each word."""
        for axis in self.axes:
            for row, value in enumerate(axis.values):
                if len(value) <= _LONGEST_NAME and not (axis.dates and axis.dates[row]):
                    for spelling in {value, _OPEN_BAND.sub(r"\1元\2", value)}:
                        self.names.add(stems(spelling), {}).setdefault(axis, set()).add(row)
        for name in self.names.entries:
            for word in set(name) if len(name) > 1 else ():
                self.words[word].append(name)

    def sheet(self, table: Table) -> Sheet:
        return self.sheets[id(table)]

    @cached_property
    def measure_rows(self) -> list[tuple[Keys, Axis, int]]:
        """Rows that are called after a measure, such as "Volume", which a sentence may call "units sold"."""
        known = vocabulary()
        return [
            (keys, axis, row)
            for axis in self.axes
            if len(axis.values) <= _FEW_ROWS and not axis.dates
            for row, value in enumerate(axis.values)
            if len(value) <= 24 and (keys := known.measured(_parts(value)[0])) and not _parts(value)[1]
        ]

    @cached_property
    def years(self) -> set[int]:
        """Those that a report on these tables may well name."""
        sheets = self.sheets.values()
        dates = [dated.date for sheet in sheets for dated in find_dates(sheet.caption)]
        dates += [date for sheet in sheets for found in sheet.column_dates.values() for date in found]
        years = {date.year for date in [*dates, *(date for axis in self.axes for date in axis.dates)] if date}
        return {year + step for year in years | {dt.date.today().year} for step in (-1, 0, 1)}

    @cached_property
    def units(self) -> dict[str, set[str]]:
        """The units that each key can stand for."""
        units = defaultdict(set, {key: {*kinds, "percent"} for key, kinds in vocabulary().measures.items()})
        for sheet in self.sheets.values():
            for position, keys in sheet.own.items():
                for key in keys - vocabulary().measures.keys():
                    units[key].add(sheet.table.columns[position].unit)
        return dict(units)

    @cached_property
    def numbered_labels(self) -> re.Pattern[str] | None:
        """Matches the parts of labels that hold a number, such as "30-day", which are names and not figures."""
        columns = [column for sheet in self.sheets.values() for column in sheet.table.columns]
        parts = {
            re.escape(label[number.start : number.end + len(rest[0])])
            for label in {label for column in columns for label in (column.label, *column.aliases)}
            for number in (find_numbers(label) if re.search(r"\d|-", label) else ())
            if (rest := re.match(r"-[a-z]+| ?[\u3400-\u9fff]{2}| [a-z]+ [a-z]+", label[number.end :]))
        }
        return re.compile(rf"(?<![\d.,])(?:{'|'.join(parts)})", re.IGNORECASE) if parts else None


def _keys(column: Column, phrases: Phrases[set[str]]) -> Keys:
    """The column's own words are added to `phrases`, so that sentences are searched for them too."""
    known, keys = vocabulary(), set()
    for text in (_spaced(column.name), column.label, *column.aliases):
        concepts, words = _parts(text)
        keys |= _fitting(concepts, column)
        if text in column.aliases and len(whole := stems(text)) > 1 and words:
            phrases.add(whole, set(concepts))
            words = [whole]
        for word in words:
            if len(word) > 1 or not has_chinese("".join(word)) or len(text) == 1:
                # A sentence says 6个品牌 for the column 品牌数.
                short = word[:-1] if len(word) > 2 and word[-1] in "数分" else word
                for spelling in (word, short):
                    phrases.add(spelling, set()).add(" ".join(short))
                keys.add(" ".join(short))
    if column.change or not any(":previous" in known.concepts(t) for t in (_spaced(column.name), _lead(column.label))):
        keys.discard(":previous")
    return frozenset(keys | ({":growth"} if column.change else set()))


@lru_cache(maxsize=2048)
def _parts(text: str) -> tuple[Keys, list[tuple[str, ...]]]:
    return vocabulary().concepts(text), vocabulary().leftovers(_without_dates(text))


def _main_measures(column: Column) -> Keys:
    """What it measures: stock, for "Stock at selling price"."""
    texts = (column.label or _spaced(column.name), *column.aliases)
    return vocabulary().measured(frozenset().union(*(_fitting(_parts(_lead(text))[0], column) for text in texts)))


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name)


def _lead(label: str) -> str:
    return _ASIDE.split(label, maxsplit=1)[0]


def _fitting(keys: Keys, column: Column) -> Keys:
    """Without the measures that can't come in its unit: sales in money are revenue, and not units."""
    measures = vocabulary().measures
    if column.unit not in ("money", "count"):
        return keys
    return frozenset(key for key in keys if column.unit in measures.get(key, [column.unit]))


def _dates(column: Column) -> list[Date]:
    return [dated.date for text in (column.heading, *column.aliases) for dated in find_dates(text.replace("_", " "))]


def _without_dates(text: str) -> str:
    for dated in reversed(find_dates(text)):
        text = f"{text[: dated.start]} {text[dated.end :]}"
    return text


@cache
def no_tables() -> Index:
    return Index([])
