"""Period phrases in Chinese and English: finding them in a sentence, and turning them into dates.

find_periods("为什么4月比3月高")                      # 4月 and 3月, with their spans
resolve_period("last month", today)                  # Period(start, end)
resolve_period("4月", today, data=covered)           # the latest April that the data has
resolve_period("去年同期", today, base=april)        # counted back from another period
"""

import datetime as dt
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from .errors import BadInput
from .intervals import DAY, Interval, Period, step
from .words import Words, read_yaml

_say = Words(__file__, "periods.yaml")
_LONGEST_PHRASE = 200
_YEARS_SEARCHED = 8  # reaches a 29 February


@dataclass(frozen=True)
class _Atom:
    kind: str
    fields: dict[str, str]
    start: int
    end: int


@dataclass(frozen=True)
class PeriodPhrase:
    text: str
    start: int
    end: int
    atoms: tuple[_Atom, ...] = field(repr=False, compare=False)
    until_today: bool = False

    @property
    def comparison(self) -> bool:
        """It counts back from another period, as "the same period last year" and 环比 do."""
        return self.atoms[0].kind in ("year_before", "period_before")


def find_periods(text: str) -> list[PeriodPhrase]:
    """The period phrases as written, in order. A range ("March to May") is one phrase."""
    atoms, phrases = _atoms(text), []
    while atoms:
        first = atoms.pop(0)
        before = text[max(0, first.start - 12) : first.start]
        start, end, own, onwards = first.start, first.end, (first,), False
        gap = text[first.end : atoms[0].start] if atoms else ""
        between = _join("and").fullmatch(gap) and _join("between").search(before)
        if between or _is_range(first, gap, atoms):
            own = (first, atoms.pop(0))
            start, end = start - (len(between[0]) if between else 0), own[1].end
        elif since := _join("since").search(before):
            start, onwards = start - len(since[0]), True
        elif after := _join("onwards").match(text, end):
            end, onwards = after.end(), True
        phrases.append(PeriodPhrase(text[start:end], start, end, own, onwards))
    return phrases


def resolve_period(phrase: str, today: dt.date, data: Period | None = None, base: Period | None = None) -> Period:
    """The dates that a phrase means.

    Relative phrases count from `today`. A phrase with no year takes the latest year in which `data` has it,
    or the one nearest to `base`, the period that it is compared with.
    """
    found = find_periods(phrase) if len(phrase) <= _LONGEST_PHRASE else []
    unreadable = BadInput(_say("unreadable", phrase=phrase[:_LONGEST_PHRASE]), _say("examples"))
    if len(found) != 1 or not _only_filler(phrase[: found[0].start] + " " + phrase[found[0].end :]):
        raise unreadable
    if found[0].comparison:
        if base is None:
            raise BadInput(_say("needs_base", phrase=phrase), _say("examples"))
        return base.year_before() if found[0].atoms[0].kind == "year_before" else base.previous()
    try:
        period = _choose(_readings(found[0], today, data), today, data, base)
    except (ValueError, OverflowError):
        raise unreadable from None
    if period.end < period.start:
        raise BadInput(_say("backwards", phrase=phrase), _say("examples"))
    return period


def _is_range(first: _Atom, gap: str, rest: list[_Atom]) -> bool:
    ends = ("dated", "relative")
    return bool(rest and first.kind in ends and rest[0].kind in ends and _join("range").fullmatch(gap))


def _only_filler(rest: str) -> bool:
    """Words beside the phrase ("before March", 3月上旬) would change its meaning, so they must not be ignored."""
    return not _join("filler").sub("", rest)


def _readings(phrase: PeriodPhrase, today: dt.date, data: Period | None) -> list[Period]:
    """One period, or one for each year when the phrase names none."""
    first, last = phrase.atoms[0], phrase.atoms[-1]
    if all(_yearless(atom) for atom in phrase.atoms):
        newest = {today.year, data.end.year if data else today.year}
        years = sorted({year - back for year in newest for back in range(_YEARS_SEARCHED)})
    else:
        years = [_period(last if _yearless(first) else first, 0, today, data).start.year]
    readings = []
    for year in years:
        with suppress(ValueError):
            start, end = _period(first, year, today, data).start, _period(last, year, today, data).end
            if end < start and _yearless(last):
                end = _period(last, year + 1, today, data).end
            elif end < start and _yearless(first):
                start = _period(first, year - 1, today, data).start
            readings.append(Period(start, end))
    if phrase.until_today:
        start = _choose(readings, today, data, None).start
        return [Period(start, today)]
    return readings


def _choose(readings: list[Period], today: dt.date, data: Period | None, base: Period | None) -> Period:
    held = [period for period in readings if data and period.overlap(data)]
    if base:
        return min(held or readings, key=lambda period: (period == base, abs(period.start - base.start)))
    begun = [period for period in readings if period.start <= today]
    return max(held or begun or readings, key=lambda period: period.start)


def _yearless(atom: _Atom) -> bool:
    return atom.kind == "dated" and not {"year", "past"} & atom.fields.keys()


def _period(atom: _Atom, year: int, today: dt.date, data: Period | None) -> Period:
    fields = atom.fields
    if atom.kind == "dated":
        return _dated(fields, year, today)
    unit: Interval = _data()["units"][fields["unit"]]
    match atom.kind:
        case "relative":
            return Period.around(step(today, unit, _data()["shifts"][fields["shift"]]), unit)
        case "rolling":
            count = fields.get("count", "1")
            if count == _data()["half"]:
                unit, count = ("month", "6") if unit == "year" else ("day", "15" if unit == "month" else "0")
            return Period(step(today, unit, -_number(count)), today - DAY)
        case "to_date":
            return Period(Period.around(today, unit).start, today)
        case _:
            return Period.around(data.end if data else today, unit)


def _dated(fields: dict[str, str], year: int, today: dt.date) -> Period:
    if written := fields.get("year"):
        century = 2000 if len(written) == 2 else 0
        year = century + int(written) if written.isdigit() else today.year + _data()["years"][written]
    numbers = {name: _number(text) for name, text in fields.items() if name not in ("year", "past")}
    if "past" in fields:
        year = today.year - (numbers["month"] >= today.month)
    if "day" in numbers:
        start = dt.date(year, numbers["month"], numbers["day"])
        return Period(start, start.replace(day=numbers.get("to_day", start.day)))
    if "month" in numbers:
        start = dt.date(year, numbers["month"], 1)
        months = (start.replace(month=numbers.get("to_month", start.month)).month - start.month) % 12 + 1
    else:
        months = 3 if "quarter" in numbers else 6 if "half" in numbers else 12
        start = dt.date(year, (numbers.get("quarter", numbers.get("half", 1)) - 1) * months + 1, 1)
    return Period(start, step(start, "month", months) - DAY)


def _number(text: str) -> int:
    data = _data()
    if text.isdigit():
        return int(text)
    if text in data["numbers"]:
        return data["numbers"][text]
    if text[:3] in data["months"]:
        return data["months"].index(text[:3]) + 1
    tens, ten, ones = text.rpartition(data["ten"])
    if len(tens) > 1 or len(ones) > 1:
        raise ValueError(text)
    digits = data["digits"]
    return (10 * (digits.index(tens) + 1) if ten else 0) + (digits.index(ones) + 1 if ones else 0)


def _atoms(text: str) -> list[_Atom]:
    """Where matches overlap, the one that starts first wins, and then the longest."""
    matches = [_Atom(kind, m.groupdict(), *m.span()) for kind, pattern in _patterns() for m in pattern.finditer(text)]
    atoms: list[_Atom] = []
    for atom in sorted(matches, key=lambda atom: (atom.start, -atom.end)):
        if not atoms or atom.start >= atoms[-1].end:
            fields = {name: " ".join(value.lower().split()) for name, value in atom.fields.items() if value}
            atoms.append(replace(atom, fields=fields))
    return atoms


@cache
def _data() -> Any:
    return read_yaml(Path(__file__).with_name("periods.yaml"))


def _compile(pattern: str) -> re.Pattern[str]:
    part = re.compile(r"(?<!\?P)<(\w+)>")
    while part.search(pattern):
        pattern = part.sub(lambda match: _data()["parts"][match[1]], pattern)
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [(kind, _compile(pattern)) for kind, patterns in _data()["patterns"].items() for pattern in patterns]


@cache
def _join(name: str) -> re.Pattern[str]:
    return _compile(_data()["joins"][name])
