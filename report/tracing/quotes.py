"""Typed numbers that a passage gives for the same thing."""

import math
from dataclasses import dataclass
from functools import cached_property
from textwrap import wrap

from ...core.evidence import Column, Evidence, Passage, Table
from ...core.numbers import Number, find_numbers
from ...core.words import has_chinese
from ..components import Figure
from .layout import sentences_of
from .markup import Piece
from .matching import matcher
from .mentions import Mention
from .ranges import range_of, span_of
from .reading import Reading, Slot, read
from .sheets import Index, no_tables
from .subject import owners
from .vocabulary import Keys, stems, vocabulary

_LONGEST = 600
_ASKING = frozenset({":price", ":cost"})
"""On a shop's page, what a thing costs is its price."""


@dataclass(frozen=True)
class _Quote:
    reading: Reading
    slot: Slot
    before: str
    """The sentence before, which may hold the subject."""
    position: int


class Quotable:
    """A passage, an action's result, or a table's title and scope."""

    def __init__(self, evidence: Evidence, index: Index) -> None:
        self.evidence = evidence
        self._is_page = isinstance(evidence, Passage) and bool(evidence.url)
        # A table made from a page holds its very lines, whose numbers would then be read as parts of names.
        self._index = no_tables() if self._is_page else index
        self.text = f"{evidence.title}\n{evidence.scope}" if isinstance(evidence, Table) else evidence.text
        self._read: dict[int, Reading] = {}

    @cached_property
    def _sentences(self) -> list[tuple[str, list[Number]]]:
        lines = [sentence for line in self.text.splitlines() for sentence in sentences_of(line)]
        parts = [
            part
            for line in lines
            for part in (wrap(line, _LONGEST) if len(line) > _LONGEST else [line.rstrip()])
            if part
        ]
        return [(part, find_numbers(part)) for part in parts]

    def _quotes(self, number: Number, *, equal: bool) -> list[_Quote]:
        """The passage's numbers that are this one, or else those of its kind that are not."""
        quotes = []
        for position, (sentence, numbers) in enumerate(self._sentences):
            if any(_is_wanted(number, other, equal) for other in numbers):
                if position not in self._read:
                    self._read[position] = read([Piece("prose", sentence)], self._index)
                reading, before = self._read[position], self._sentences[position - 1][0] if position else ""
                quotes += [
                    _Quote(reading, slot, before, position)
                    for slot in reading.slots
                    if slot.number and _is_wanted(number, slot.number, equal)
                ]
        return quotes

    def find(self, reading: Reading, slot: Slot, *, cited: bool) -> Figure | None:
        assert slot.number
        for quote in self._quotes(slot.number, equal=True):
            if self._is_page and self._of_another_item(reading, slot, quote):
                continue
            sums_up = self._ends_list(reading, slot, quote) if self._is_page else None
            if sums_up is False:
                continue
            if self._agrees(reading, slot, quote, cited, bool(sums_up)) and (
                sums_up or not self._outdone(reading, slot, quote)
            ):
                text = reading.text[slot.start : slot.end]
                return Figure(text=text, status="traced", evidence=[self.evidence.id], quote=quote.reading.text.strip())
        return None

    def _agrees(self, reading: Reading, slot: Slot, quote: _Quote, cited: bool, sums_up: bool) -> bool:
        known = vocabulary()
        mine, theirs = _near(reading, slot), _near(quote.reading, quote.slot)
        around = known.content(f"{self.evidence.title} {quote.before} {quote.reading.text}")
        bare_range = quote.slot.unit == "money" and range_of(quote.reading, quote.slot) and not known.measured(theirs)
        if self._is_page and (sums_up or bare_range or around & _ASKING):
            around |= _ASKING
        if known.measured(mine) and known.measured(theirs) and not known.measured(mine & around):
            return False
        if _direction(reading, slot) * _direction(quote.reading, quote.slot) < 0:
            return False
        if len({_period(reading, slot), _period(quote.reading, quote.slot)} - {0}) > 1:
            return False
        if not all(self._same_subject(reading, slot, quote, dated) for dated in (False, True)):
            return False
        whole = known.content(reading.text)
        shared = whole & around
        if has_chinese(reading.text) != has_chinese(quote.reading.text):
            return cited or bool(shared)
        counted = stems(reading.text[slot.end :])[:1] == stems(quote.reading.text[quote.slot.end :])[:1] != ()
        enough = cited or counted or len(shared) >= min(2, len(whole)) or known.measured(mine & theirs)
        return bool((shared or not whole) and enough) or (cited and not mine)

    def _same_subject(self, reading: Reading, slot: Slot, quote: _Quote, dated: bool) -> bool:
        def subjects(of: Reading, at: Slot) -> list[Mention]:
            return owners(of, at, [m for m in of.mentions if m.sure and bool(m.date) == dated])

        mine, theirs = subjects(reading, slot), subjects(quote.reading, quote.slot)
        if not mine or any(_same(a, b) for a in mine for b in theirs):
            return True
        if dated or any(a.rows.keys() & b.rows.keys() or (a.place and b.place) for a in mine for b in theirs):
            return not theirs
        words = set(stems(f"{self.evidence.title} {self.text}"))
        translated = has_chinese(reading.text) != has_chinese(self.text)
        return translated or any(words.issuperset(stems(mention.text)) for mention in mine)

    @cached_property
    def _items(self) -> list[Keys]:
        """What each sentence is about. A line of a product card that is little but a number is about the name above."""
        items: list[Keys] = []
        for sentence, numbers in self._sentences:
            words = vocabulary().content(sentence)
            bare = numbers and len(sentence) - sum(number.end - number.start for number in numbers) <= 8
            items.append(words | items[-1] if bare and items else words)
        return items

    def _of_another_item(self, reading: Reading, slot: Slot, quote: _Quote) -> bool:
        """In a list of like goods: whether another line has all that this one shares with the sentence, and more."""
        assert slot.number
        earlier = [s for s in reading.slots if s.number and s.end <= slot.start and s.number.kind == slot.number.kind]
        start, end = span_of(reading, slot)
        said = _words(reading, slot, start if earlier else 0, end) - _ASKING
        shared = said & self._items[quote.position]
        return any(
            said & self._items[other.position] > shared and other.position != quote.position
            for other in self._quotes(slot.number, equal=False)
        )

    def _ends_list(self, reading: Reading, slot: Slot, quote: _Quote) -> bool | None:
        """For a range of prices read off a list: whether no like item lies beyond this end. Otherwise None."""
        assert slot.number and quote.slot.number
        ends, own = range_of(reading, slot), self._items[quote.position]
        if not ends or slot.number.kind != "money" or _direction(reading, slot) or range_of(quote.reading, quote.slot):
            return None
        shared = (vocabulary().content(reading.text) - _ASKING) & own
        prices = {
            position: amounts[0]
            for position, (_, numbers) in enumerate(self._sentences)
            if (amounts := [number for number in numbers if number.kind == "money"]) and amounts[0].scale == 1
            if shared <= self._items[position] and len(own & self._items[position] - _ASKING) > 1
        }
        if len(prices) < 2:
            return None
        return (min if slot is ends[0] else max)(price.value for price in prices.values()) == quote.slot.number.value

    def _outdone(self, reading: Reading, slot: Slot, quote: _Quote) -> bool:
        """Whether the passage gives another number for just what the sentence speaks of."""
        assert slot.number
        # A range that the passage gives itself is not outdone by a line that merely has the word "price".
        stated = range_of(reading, slot) and range_of(quote.reading, quote.slot)
        said = _near(reading, slot) - (_ASKING if stated else frozenset())
        shared = said & _near(quote.reading, quote.slot)
        return any(
            said & _near(other.reading, other.slot) > shared
            and _period(other.reading, other.slot) == _period(reading, slot)
            for other in self._quotes(slot.number, equal=False)
            if other.reading is not quote.reading
            or span_of(other.reading, other.slot) != span_of(quote.reading, quote.slot)
            if len(said & _near(other.reading, other.slot)) > 1 or not shared
        )


def _is_wanted(typed: Number, given: Number, equal: bool) -> bool:
    if not equal:
        return typed.kind == given.kind and typed.value != given.value
    kinds = {typed.kind, given.kind}
    if typed.currencies and given.currencies and not set(typed.currencies) & set(given.currencies):
        return False
    if len(kinds) > 1 and kinds != {"plain", "money"}:
        return False
    unit = {"plain": "number", "multiple": "number", "discount": "percent"}.get(typed.kind, typed.kind)
    value = math.copysign(given.value, given.value if given.signed else typed.value)
    return matcher(typed, Column.model_validate({"name": "", "unit": unit}))(value)


def _near(reading: Reading, slot: Slot) -> Keys:
    return _words(reading, slot, *span_of(reading, slot))


def _words(reading: Reading, slot: Slot, start: int, end: int) -> Keys:
    """Those on either side of the number, or of its range."""
    low, high = range_of(reading, slot) or (slot, slot)
    return vocabulary().content(f"{reading.text[start : low.start]} {reading.text[high.end : end]}")


def _direction(reading: Reading, slot: Slot) -> int:
    span = reading.stretch(slot)
    rose, fell = (any(reading.says(name, span) for name in (way, f"{way}_named")) for way in ("rise", "fall"))
    return rose - fell


def _period(reading: Reading, slot: Slot) -> int:
    """Which unit of time follows the number, if any: 30 days are not 30 weeks."""
    unit = reading.after("time_unit", slot.end)
    return unit.lastindex or 0 if unit else 0


def _same(one: Mention, other: Mention) -> bool:
    if one.date and other.date:
        return one.date.overlaps(other.date)
    return bool(one.place and one.place == other.place) or stems(one.text) == stems(other.text)
