"""The quantities in a text, in digits or words, in English or Chinese."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from .words import read_yaml

Kind = Literal["plain", "money", "percent", "points", "multiple", "discount"]
Hedge = Literal["exact", "about", "nearly", "over", "under"]

_ONE = Decimal(1)
_LOOK_BACK = 24
_SHARES: dict[Kind, Decimal] = {"points": Decimal("0.01"), "percent": Decimal("0.01"), "multiple": _ONE}


@dataclass(frozen=True)
class Number:
    value: Decimal
    """As a cell holds it: 12.5% is 0.125, 1.2万 is 12000, and 八折 is 0.8."""
    start: int
    end: int
    kind: Kind = "plain"
    step: Decimal = _ONE
    """What the last digit shown is worth."""
    currencies: tuple[str, ...] = ()
    """What its sign or word may stand for, the likeliest first."""
    scale: Decimal = _ONE
    signed: bool = False
    spelled: bool = False
    hedge: Hedge = "exact"
    ends_range: bool = False
    """It is the second of a pair such as 10–15%."""

    @property
    def currency(self) -> str | None:
        return self.currencies[0] if self.currencies else None


def find_numbers(text: str) -> list[Number]:
    """In order. Years, dates, sizes, codes, ranks and list numbers are left out."""
    text = _blank_out_names(_narrow(text))
    found: list[Number] = []
    for match in _pattern("number").finditer(text):
        if found and match.start() < found[-1].end:
            continue
        if number := _read(match, text, found[-1].end if found else -1):
            found.append(_hedged(number, text))
    for position, (low, high) in enumerate(pairwise(found)):
        if _pattern("range").fullmatch(text, low.end, high.start):
            found[position : position + 2] = _share_unit(low, high, text), replace(high, ends_range=True)
    return [number for number in found if not _is_year(number, text)]


@cache
def _data() -> Any:
    return read_yaml(Path(__file__).with_suffix(".yaml"))


def _any_of(words: Iterable[str]) -> str:
    return "(?:" + "|".join(re.escape(word) for word in sorted(words, key=len, reverse=True)) + ")"


@cache
def _pattern(name: str) -> re.Pattern[str]:
    data = _data()
    small, parts = _any_of(data["english"]), _any_of(data["parts"])
    large = "(?:dozen|hundred|thousand|million|billion)"
    han = f"[{''.join(data['chinese'])}十百千万亿]"
    sources = data["patterns"] | {
        "not_figures": "|".join(p for group in data["not_figures"].values() for p in group)
        .replace("MONTH", data["month"].replace(" ", ""))
        .replace("SMALL", small + r"\b"),
        "counted": data["patterns"]["counted"].replace(" |", "|"),
        "number": (
            r"(?P<digits>\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.])\.\d+)"
            rf"|\b(?P<fraction>(?:(?:a|{small})[ -]){parts}s?(?= of\b|[.,;)]|$)|(?<!-)half(?! an? (?!million))(?!-))\b"
            rf"|\b(?P<english>(?:{small}|a(?= {large}))(?:[ -](?:{large}(?: and(?= {small}))?|{small})\b){{0,8}})\b"
            rf"|(?P<times>(?<![a-z]){_any_of(data['multiples'])}(?![a-z]| down))"
            rf"|(?P<whole>{han}{{1,3}})分之(?P<part>{han}{{1,6}}(?:点{han}+)?|\d+(?:\.\d+)?)|(?P<half>一半|半数)"
            rf"|(?P<chinese>{han}{{1,16}}(?:点{han}{{1,6}})?)"
        ),
        "scale": rf"[多余]?(?: ?(?=[a-z]{{2}}|[^a-z]))?({_any_of(data['scales'])})(?![a-z克米瓦分])",
        "sign_before": rf"(?<![a-z])({_any_of(data['currencies'])}) ?(-?)$",
        "sign_after": rf"[多余+]? ?({_any_of([*data['currencies'], *data['currency_words']])})(?![a-z素旦]| ?\d)",
    }
    return re.compile(sources[name], re.IGNORECASE | re.ASCII)


def _narrow(text: str) -> str:
    """Full-width digits and the true minus as ASCII, and decimal commas as points, with every position kept."""
    text = re.sub(r"[０-９．＋－−\u00a0]", lambda m: unicodedata.normalize("NFKC", m[0]).replace("−", "-"), text)
    return _pattern("decimal_comma").sub(lambda m: m[0].translate(str.maketrans(".,", ",.")), text)


def _blank_out_names(text: str) -> str:
    return _pattern("not_figures").sub(lambda match: "\0" * len(match[0]), text)


def _before(name: str, text: str, position: int) -> re.Match[str] | None:
    return _pattern(name).search(text, max(0, position - _LOOK_BACK), position)


def _read(match: re.Match[str], text: str, last_end: int) -> Number | None:
    start, end = match.span()
    if match["digits"]:
        return _read_digits(match, text, last_end)
    if match["times"]:
        value = Decimal(str(_data()["multiples"][match["times"].lower()]))
        return Number(value, start, end, "multiple", value / 5, spelled=True)
    if match["fraction"] or match["half"] or match["whole"]:
        return _read_fraction(match)
    value, step = _english(match["english"]) if match["english"] else _chinese(match["chinese"])
    number = _with_unit(Number(value, start, end, step=step, spelled=True), text)
    return number if match["english"] or _is_chinese_quantity(number, match["chinese"], text) else None


def _read_digits(match: re.Match[str], text: str, last_end: int) -> Number | None:
    digits, (start, end) = match["digits"].replace(",", ""), match.span()
    value = Decimal(digits)
    number = Number(value, start, end, step=_ONE.scaleb(-min(len(digits.partition(".")[2]), 30)))
    minus = False
    if (sign := _before("sign_before", text, start)) and sign.start() >= last_end:
        start, minus = sign.start(), bool(sign[2])
        number = replace(number, start=start, kind="money", currencies=tuple(_data()["currencies"][sign[1].lower()]))
    elif re.search(r"[A-Za-z_]$|[A-Z\d][A-Z]-$|[A-Za-z]\d+[-.]$", text[max(0, start - 6) : start]):
        return None
    if scale := _pattern("scale").match(text, end):
        number = _scaled(number, scale, text)
    number = _with_unit(number, text)
    in_code = re.match(r"[A-Za-z]", text[number.end : number.end + 1]) and not _pattern("counted").match(
        text, number.end
    )
    if len(digits) > 30 or (number.kind == "plain" and in_code):
        return None
    if start - 1 != last_end and re.search(r"(?<![A-Za-z\d\0-])[-+]$", text[max(0, start - 2) : start]):
        minus = minus or text[start - 1] == "-"
        number = replace(number, start=start - 1, signed=True)
    return replace(number, value=-number.value, signed=True) if minus else number


def _scaled(number: Number, scale: re.Match[str], text: str) -> Number:
    factor = Decimal(_data()["scales"][scale[1].lower()])
    hedge = "over" if scale[0][0] in "多余" else number.hedge
    value, step, end = number.value * factor, number.step * factor, scale.end()
    # 1亿2000万 and 3万5千 are one number each.
    if scale[1] in "万亿" and (rest := re.compile(r"(\d{1,4})([万千])").match(text, end)):
        step = Decimal(_data()["scales"][rest[2]])
        value, end = value + int(rest[1]) * step, rest.end()
    return replace(number, value=value, step=step, scale=factor, end=end, hedge=hedge)


def _with_unit(number: Number, text: str) -> Number:
    if number.kind == "plain":
        for kind, factor in _SHARES.items():
            if unit := _pattern(kind).match(text, number.end):
                return replace(
                    number, kind=kind, value=number.value * factor, step=number.step * factor, end=unit.end()
                )
        if unit := _pattern("tenths").match(text, number.end):
            return _tenths(number, unit.end(), text)
        if unit := _pattern("discount").match(text, number.end):
            whole = 100 if number.value >= 10 else 10
            return replace(number, kind="discount", value=number.value / whole, step=Decimal("0.01"), end=unit.end())
    if unit := _pattern("sign_after").match(text, number.end):
        known = _data()["currencies"] | _data()["currency_words"]
        currencies = number.currencies or tuple(known[unit[1].lower()])
        hedge = "over" if unit[0][0] in "多余+" else number.hedge
        return replace(number, kind="money", currencies=currencies, end=unit.end(), hedge=hedge)
    return number


def _tenths(number: Number, end: int, text: str) -> Number:
    value, step = number.value / 10, number.step / 10
    if extra := ({"半": 5} | _data()["chinese"]).get(text[end : end + 1]):
        value, step, end = value + Decimal(extra) / 100, step / 10, end + 1
    return replace(number, kind="percent", value=value, step=step, end=end)


def _read_fraction(match: re.Match[str]) -> Number | None:
    part, whole, step = _ONE, Decimal(2), Decimal("0.06")
    if match["whole"]:
        part, last = (Decimal(match["part"]), _ONE) if match["part"].isascii() else _chinese(match["part"])
        whole = _chinese(match["whole"])[0]
        step = min(last, _ONE) / whole if whole >= 100 else step
    elif match["fraction"]:
        *count, name = re.split("[ -]", match["fraction"].lower())
        part = Decimal(_data()["english"].get(count[0], 1) if count else 1)
        whole = Decimal(_data()["parts"][name.removesuffix("s")])
    return Number(part / whole, *match.span(), "percent", step, spelled=True) if whole else None


def _english(words: str) -> tuple[Decimal, Decimal]:
    total, group, step = 0, 0, 1
    for word in re.split("[ -]", words.lower()):
        if scale := _data()["scales"].get(word):
            group, step = (group or 1) * scale, scale if scale >= 100 else 1
            if scale >= 1000:
                total, group = total + group, 0
        elif word in _data()["english"]:
            group, step = group + _data()["english"][word], 1
    return Decimal(total + group), Decimal(step)


def _chinese(numeral: str) -> tuple[Decimal, Decimal]:
    digits, scales = _data()["chinese"], _data()["scales"]
    whole, _, decimals = numeral.partition("点")
    total, group, digit, step = 0, 0, 0, 1
    for before, character in pairwise(" " + whole):
        if character in digits:
            digit = digit * 10 + digits[character]
            # 一万二 is 12,000, while 一万零二 is 10,002.
            step = scales[before] // 10 if before in scales else 1
        elif (step := scales[character]) < 10000:
            group, digit = group + (digit or 1) * step, 0
        else:
            section = group + digit or int(not total)
            total, group, digit = (total + section) * step if total < step else total + section * step, 0, 0
    value = Decimal(total + group + digit * step)
    if places := "".join(str(digits[character]) for character in decimals if character in digits):
        scale = scales.get(decimals[-1], 1)
        return (value + Decimal("0." + places)) * scale, _ONE.scaleb(-len(places)) * scale
    return value, Decimal(step if step > 10 else 1)


def _is_chinese_quantity(number: Number, numeral: str, text: str) -> bool:
    """Numerals are part of many words (一些, 百搭, 七分袖), so one counts only with a unit, or in full."""
    if numeral == "一":
        return number.kind in ("percent", "points", "multiple", "discount")
    if numeral[0] in "百千万亿":
        return False
    in_full = len(numeral) > 1 and any(character in "百千万亿" for character in numeral)
    return in_full or number.kind != "plain" or bool(_pattern("counter").match(text, number.end))


def _hedged(number: Number, text: str) -> Number:
    hedges: tuple[Hedge, ...] = ("nearly", "under", "over", "about")
    for hedge in hedges:
        after = hedge != "nearly" and _pattern(f"{hedge}_after").match(text, number.end)
        if after or _before(hedge, text, number.start):
            return replace(number, hedge=hedge)
    return number


def _share_unit(low: Number, high: Number, text: str) -> Number:
    """The 10 of 10–15% is a percentage too, and the 1.2 of 1.2–1.5万 is 12,000."""
    if low.kind not in ("plain", "money") or low.scale != 1 or high.kind == "discount" or _is_year(low, text):
        return low
    factor = high.scale * (_SHARES.get(high.kind, _ONE) if "成" not in text[high.start : high.end] else Decimal("0.1"))
    if abs(low.value * factor) > abs(high.value) * 2 or (low.kind == "money" and high.kind not in ("plain", "money")):
        return low
    kind = high.kind if low.kind == "plain" else low.kind
    currencies = low.currencies or high.currencies
    return replace(low, value=low.value * factor, step=low.step * factor, kind=kind, currencies=currencies)


def _is_year(number: Number, text: str) -> bool:
    return (
        number.kind == "plain"
        and bool(re.fullmatch(r"19[5-9]\d|20[0-5]\d", text[number.start : number.end]))
        and not _pattern("counted").match(text, number.end)
        and not _before("counting", text, number.start)
    )
