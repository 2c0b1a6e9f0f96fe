"""Numbers that measure nothing, as in "three reasons" or "one of them"."""

from collections import Counter
from decimal import Decimal

from .cues import cue
from .derived import is_streak
from .measure import Measure
from .reading import Reading, Slot

_LARGEST = 12


def is_rhetorical(reading: Reading, slot: Slot, measure: Measure) -> bool:
    number = slot.number
    assert number
    if number.spelled and number.value == Decimal("0.5") and number.kind == "percent":
        # "Half sell at £20 or less" only says what a median is, and "half between £10 and £30" what quartiles are.
        places = [p for other in reading.slots if other.quantity for p in other.quantity.places]
        quartiles = sum(bool(cue("quartile").search(f"{p.column.heading} {p.table.rows[p.row][0]}")) for p in places)
        return quartiles == 2 or bool(reading.says("or_beyond", (slot.end, reading.clause(slot.start)[1])))
    if number.kind != "plain" or not 0 <= number.value <= _LARGEST or is_streak(reading, slot):
        return False
    if reading.after("rhetorical_after", slot.end):
        return True
    if not number.spelled:
        return False
    if reading.before("rhetorical_before", slot.start):
        return True
    if number.value == 1 and reading.before("joins_clause", slot.start) and reading.after("subject_of", slot.end):
        return True
    if number.value <= 1:
        return reading.clause(slot.start)[0] == slot.start or not (
            measure.tight and reading.after("counts", slot.end) and " of" not in reading.text[slot.end : slot.end + 3]
        )
    # "Two markets, Germany and France" counts what it goes on to name.
    names = [mention for mention in reading.mentions if mention.sure]
    alike = Counter(axis for name in names for axis, rows in name.rows.items() if rows)
    return number.value in (len(names), *alike.values()) and not measure.tight
