"""One sentence, filled in and checked against the evidence."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

from ...core.words import Language
from ..components import Figure
from ..draft import Block
from .advice import is_target, may_propose
from .cells import check_reference, find_cell, is_advised_otherwise, untraced
from .derived import find_derivation, is_streak
from .direction import check_amount, false_directions, moved_by
from .echoes import Echoes
from .faults import Fault
from .markup import Filler, Piece, traced, write
from .matching import is_telling
from .measure import Measure, measure_of
from .mentions import Mention
from .quantity import Quantity
from .quotes import Quotable
from .ranking import false_rankings
from .reading import Reading, Slot, read
from .rhetoric import is_rhetorical
from .sheets import Index, Sheet, no_tables
from .sources import Sources, is_from_user

MAX_SENTENCE = 1500
MAX_NUMBERS = 40


@dataclass
class Verdict:
    pieces: list[Piece] = field(default_factory=list)
    """With each typed number that was traced or proposed as a piece of its own."""
    faults: list[Fault] = field(default_factory=list)
    refused: list[tuple[int, int]] = field(default_factory=list)
    """Where the numbers and words at fault stand in the filled-in sentence."""
    grounded: bool = False
    """It rests on some evidence."""


class Indexed(Sources):
    """Evidence with what the checks have read of it, which drafts on the same evidence can share."""

    @cached_property
    def index(self) -> Index:
        return Index(self.tables) if self.tables else no_tables()

    @cached_property
    def quotable(self) -> list[Quotable]:
        return [Quotable(item, self.index) for item in self.all]


class Checker:
    """Remembers what the last sentence was about, so sentences must be given in order."""

    def __init__(self, sources: Indexed, language: Language, trusted: Collection[Block] = ()) -> None:
        self._sources = sources
        self._language: Language = language
        self._filler = Filler(sources, language)
        self._echoes = Echoes(trusted, self._filler)
        self._heading = self._card = ""
        self._carried: list[Mention] | None = None

    def new_topic(self, heading: str | None = None, *, card: str = "") -> None:
        """Forgets the last subject. A heading's holds until the next heading, and a card's for its own text."""
        self._heading = self._heading if heading is None else heading
        self._card, self._carried = card, None

    def is_label(self, cell: str) -> bool:
        """Whether a cell of a Markdown table names its row, and holds no figure."""
        try:
            return len(cell) <= MAX_SENTENCE and not read(self._filler.fill(cell), self._sources.index).slots
        except Fault:
            return False

    def check(self, text: str, *, about: str = "", advice: bool = False, trusted: bool = False) -> Verdict:
        """`about` is the label that the text stands under, and `advice` says that it is part of a recommendation."""
        try:
            if len(text) > MAX_SENTENCE and not trusted:
                raise Fault("too_long", length=MAX_SENTENCE, numbers=MAX_NUMBERS)
            pieces = self._filler.fill(text, trusted=trusted)
            if trusted or not pieces:
                return Verdict(pieces)
            reading = read(pieces, self._sources.index, self._plain(about))
            if len(reading.slots) > MAX_NUMBERS:
                raise Fault("too_long", length=MAX_SENTENCE, numbers=MAX_NUMBERS)
        except Fault as fault:
            return Verdict(faults=[fault])
        self._carry(reading)
        echo = self._echoes.find(pieces, leans_back=bool(reading.says("refers_back")))
        if echo and not about and not self._card:
            return Verdict(echo, grounded=True)
        return self._judge(reading, pieces, advice)

    def _plain(self, text: str) -> str:
        with suppress(Fault):
            return "".join(
                piece.text for piece in self._filler.fill(text[:MAX_SENTENCE]) if piece.kind != "cite"
            ).strip()
        return ""

    def _carry(self, reading: Reading) -> None:
        if self._carried is None:
            topic = self._plain(self._card or self._heading)
            self._carried = read([Piece("prose", topic)], self._sources.index).mentions if topic else []
        reading.carried = self._carried
        reading.bound = bool(self._card or reading.says("pronoun")) and len(self._carried) == 1
        named = [m for m in reading.mentions if m.rows and not m.baseline and (m.sure or reading.slots)]
        axes = {axis for mention in named for axis in mention.rows}
        if named and not self._card:
            self._carried = named + [m for m in self._carried if not axes & m.rows.keys() and m.sure][:2]

    def _judge(self, reading: Reading, pieces: list[Piece], advice: bool) -> Verdict:
        verdict = Verdict()
        cited = {piece.text for piece in pieces if piece.kind == "cite"}
        used = {p.table.id for slot in reading.slots if slot.quantity for p in slot.quantity.places}
        sheets = [s for s in self._sources.index.sheets.values() if not cited or s.table.id in cited | used]
        typed: dict[Slot, Figure] = {}
        faults: list[tuple[Slot, Fault]] = []
        # "Twice" and "half" speak of the sentence's other numbers, so those are traced first.
        for slot in sorted(reading.slots, key=_is_relative):
            measure = measure_of(reading, slot, self._sources.index)
            try:
                if not slot.number:
                    self._filled(reading, slot, measure, advice)
                elif figure := self._typed(reading, slot, measure, sheets, cited, advice):
                    typed[slot] = figure
            except Fault as fault:
                faults.append((slot, fault))
        faults += false_directions(reading, self._sources.index, sheets, self._language)
        faults += false_rankings(reading, self._sources.index, sheets)
        verdict.faults = [fault for _, fault in faults]
        verdict.refused = [(slot.start - reading.start, slot.end - reading.start) for slot, _ in faults]
        verdict.pieces = _cut(pieces, reading, {slot: typed[slot] for slot in reading.slots if slot in typed})
        verdict.grounded = any(p.kind in ("cite", "data") or (p.figure and p.figure.evidence) for p in verdict.pieces)
        return verdict

    def _filled(self, reading: Reading, slot: Slot, measure: Measure, advice: bool) -> None:
        assert slot.piece
        if slot.piece.kind == "target":
            if not may_propose(reading, slot, advice):
                raise Fault("not_a_target", reference=slot.piece.written)
            return
        check_reference(reading, slot, measure, self._sources.index)
        if check_amount(reading, slot, self._language):
            write(slot.piece, self._language, unsigned=True)

    def _typed(
        self, reading: Reading, slot: Slot, measure: Measure, sheets: list[Sheet], cited: set[str], advice: bool
    ) -> Figure | None:
        """None for a number that is no figure, as in "three reasons"."""
        text = reading.text[slot.start : slot.end]
        if is_rhetorical(reading, slot, measure):
            return None
        wrong_way = None
        for quantity in self._candidates(reading, slot, measure, sheets):
            slot.quantity = quantity
            try:
                check_amount(reading, slot, self._language)
                return traced(text, quantity)
            except Fault as fault:
                slot.quantity, wrong_way = None, wrong_way or fault
        for source in self._sources.quotable if not wrong_way else ():
            open_to_it = not cited or source.evidence.id in cited or is_from_user(source.evidence)
            if open_to_it and (figure := source.find(reading, slot, cited=source.evidence.id in cited)):
                return figure
        if is_target(reading, slot, advice) and not is_advised_otherwise(reading, slot, measure, sheets):
            return Figure(text=text, status="proposed")
        raise wrong_way or untraced(reading, slot, measure, sheets, self._language)

    def _candidates(self, reading: Reading, slot: Slot, measure: Measure, sheets: list[Sheet]) -> Iterator[Quantity]:
        moved = moved_by(reading, slot)
        assert slot.number
        loose = [replace(measure, keys=frozenset())] if measure.borrowed and is_telling(slot.number) else []
        for words, sheet in product([measure, *loose], sheets if not is_streak(reading, slot) else ()):
            place = find_cell(reading, slot, words, sheet)
            # "Rose 12%" is a change, which a share of 12% doesn't bear out.
            if place and not (moved and sheet.own[place.position] & {":share"} and not place.column.change):
                yield Quantity.of(place)
        for sheet in sheets:
            # Cells that don't go together, such as two currencies, derive nothing.
            with suppress(Fault):
                if quantity := find_derivation(
                    reading, slot, measure, sheet, list(self._sources.index.sheets.values())
                ):
                    yield quantity


def _is_relative(slot: Slot) -> bool:
    return bool(slot.number and (slot.number.kind == "multiple" or (slot.number.spelled and slot.unit == "percent")))


def _cut(pieces: list[Piece], reading: Reading, typed: dict[Slot, Figure]) -> list[Piece]:
    """Sets each typed figure apart from the prose around it."""
    result = []
    for piece, start in zip(pieces, reading.offsets, strict=True):
        at = 0
        for slot, figure in typed.items() if piece.kind == "prose" else ():
            if start <= slot.start < start + len(piece.text):
                said = piece.text[slot.start - start : slot.end - start]
                result += [Piece("prose", piece.text[at : slot.start - start])]
                result += [Piece("figure", said.replace("*", ""), figure), Piece("prose", "*" * said.count("*"))]
                at = slot.end - start
        result.append(Piece("prose", piece.text[at:]) if at else piece)
    return [piece for piece in result if piece.text]
