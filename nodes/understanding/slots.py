"""Reads a request's slots by rules, matching names against the values in the user's data."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...core.errors import BadInput
from ...core.lexicon import find_terms
from ...core.periods import find_periods, resolve_period
from ...core.places import find_places
from ...retrieval.tables.profile import ColumnProfile, TableProfile
from ..intents import Intent, Intents
from ..result import Slots
from .amounts import as_number, read_amounts, read_limits, read_waivers
from .exclusions import excluded_spans
from .names import is_ordinary, read_names, request_words
from .phrases import GAP, Sentence, any_of, choices, entry_for, pattern, tidy, vocabulary

FILTERS = ("subject", "attributes", "brands", "regions", "where", "period", "against", "season")

_NAMED = {"product": ("subject", 6), "sku": ("subject", 4), "brand": ("brands", 2), "region": ("regions", 2)}
_FEW_VALUES = 30
_MOST_UNREAD = 15


@dataclass(frozen=True)
class Reading:
    slots: Slots
    strange: list[str]
    """Words that mean nothing to the rules."""
    unapplied: list[str]
    """Conditions that no slot of the intent holds."""
    excluded: list[str] = field(default_factory=list)
    """Phrases that leave something out."""

    @property
    def unread(self) -> list[str]:
        words = [word[:80] for word in dict.fromkeys([*self.excluded, *self.unapplied, *self.strange])]
        return words if len(words) <= _MOST_UNREAD else [*words[:_MOST_UNREAD], "…"]


def read_slots(request: str, intent: Intent, intents: Intents, tables: Sequence[TableProfile]) -> Reading:
    text = tidy(request)
    sentence = Sentence(text)
    reading = _read(sentence, intent, intents, tables)
    if not (spans := excluded_spans(sentence)):
        return reading
    kept = Sentence(text)
    for span in spans:
        kept.remove(*span)
    return replace(_read(kept, intent, intents, tables), excluded=[text[start:end].strip() for start, end in spans])


def _read(sentence: Sentence, intent: Intent, intents: Intents, tables: Sequence[TableProfile]) -> Reading:
    keywords = request_words(intents)
    wanted = {*intent.slots, *intent.required, *intent.own_slots}
    # Each reader takes its words away from those that follow, so the most specific come first.
    found: dict[str, Any] = _own(sentence, intent)
    found |= named_values(sentence, tables, keywords)
    if "brands" in intent.required:
        found["brands"] += [match[0] for match in sentence.take(pattern("lettered"))]
    sentence.skip(pattern("language"))  # "in Chinese" names no place
    unapplied = read_limits(sentence)
    for slot, (value, said) in read_amounts(sentence).items():
        found[slot] = value
        unapplied += [said] if said and slot not in wanted else []
    if "fee_rate" in wanted:  # of sales, "without returns" leaves rows out
        found = read_waivers(sentence) | found
    found |= _times(sentence, unapplied)
    found["regions"] += _places(sentence, keywords if "regions" in wanted and not intent.required else None)
    found["where"] = _conditions(sentence, tables, wanted, keywords, unapplied)
    unfiltered = sentence.rest
    found |= _choices(sentence, tables)
    goods = [column for table in tables for role in ("product", "category") if (column := table.column(role))]
    names = read_names(sentence, unfiltered, intent, keywords, [value for column in goods for value in column.values])
    for slot, values in (("subject", names.subject), ("brands", names.brands), ("attributes", names.attributes)):
        found[slot] = [*found.get(slot, []), *values]
    found = {slot: _once(value) for slot, value in found.items() if value not in (None, [], {})}
    unapplied += [word for slot in FILTERS if slot not in wanted for word in words_in(found.get(slot))]
    return Reading({slot: value for slot, value in found.items() if slot in wanted}, names.unread, unapplied)


def words_in(value: object) -> list[str]:
    match value:
        case dict():
            return words_in(list(value.values()))
        case list():
            return [word for item in value for word in words_in(item)]
        case _:
            return [] if value is None else [str(value)]


def _once(value: Any) -> Any:
    return list(dict.fromkeys(value)) if isinstance(value, list) else value


def _own(sentence: Sentence, intent: Intent) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, slot in intent.own_slots.items():
        matches = sentence.take(slot.pattern or any_of(slot.choices))
        if values := [match[1] if slot.pattern else match[0] for match in matches]:
            found[name] = (
                values if slot.kind == "words" else as_number(values[0]) if slot.kind == "number" else values[0]
            )
    return found


def named_values(sentence: Sentence, tables: Sequence[TableProfile], keywords: Sequence[str]) -> dict[str, Any]:
    """Takes the data's products, brands and regions, and titles that are quoted or pasted in capitals."""
    found: dict[str, Any] = {"subject": [], "brands": [], "regions": []}
    for role, (slot, shortest) in _NAMED.items():
        columns = [column for table in tables for column in table.columns if column.role == role]
        found[slot] += _take_values(sentence, columns, keywords, shortest)
    for title in pattern("title").finditer(sentence.rest) if not sentence.text.isupper() else []:
        name = title[0].strip('"“”「」《》')
        if GAP not in name and not (is_ordinary(name, keywords) or find_places(name) or find_periods(name)):
            found["subject"].append(name)
            sentence.remove(*title.span())
    return found


def _take_values(
    sentence: Sentence, columns: Sequence[ColumnProfile], keywords: Sequence[str], shortest: int = 2
) -> list[str]:
    said = sentence.rest.lower()
    present = [v for c in columns for v in c.values if v.lower() in said and len(v) >= shortest and not v.isdigit()]
    # A brand called Gap or Next counts only where it is written as a name.
    named = [v for v in present if v != v.lower() and v in sentence.rest[1:]]
    named += [v for v in present if any(c.role == "channel" for c in columns) and _means_channel(v, said)]
    present = [v for v in present if v in named or not is_ordinary(v, keywords)]
    spelt = {value.lower(): value for value in present}
    return [spelt.get(match[0].lower(), match[0]) for match in sentence.take(any_of(present))]


def _means_channel(name: str, said: str) -> bool:
    return " " in name or bool(re.search(pattern("channel").pattern.replace("<name>", re.escape(name.lower())), said))


def _conditions(
    sentence: Sentence, tables: Sequence[TableProfile], wanted: set[str], keywords: Sequence[str], unapplied: list[str]
) -> dict[str, list[str]]:
    """Filters on other columns: a channel, a size, a customer, or a value of a column that has no role."""
    columns = [column for table in tables for column in table.columns]
    where = {role: [m["is"] for m in sentence.take(source)] for role, source in vocabulary()["where"].items()}
    if "platform" not in wanted:
        channels = [column for column in columns if column.role == "channel"]
        where["channel"] = _take_values(sentence, channels, keywords)
        for spellings in map(any_of, [*vocabulary()["choices"]["platform"].values(), *zip(vocabulary()["channels"])]):
            for match in sentence.take(spellings):
                same = [value for column in channels for value in column.values if spellings.search(value)]
                (where["channel"] if channels else unapplied).extend(same or [match[0]])
    for column in columns:
        if not column.role and len(column.values) <= _FEW_VALUES:
            own = column.model_copy(update={"values": [value for value in column.values if not find_terms(value)]})
            where.setdefault(column.name, []).extend(_take_values(sentence, [own], keywords))
    return {name: _once(values) for name, values in where.items() if values}


def _times(sentence: Sentence, unapplied: list[str]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if seasons := [match[0].strip() for match in sentence.take(pattern("season"))]:
        found["season"] = seasons[0]
        unapplied += [season for season in seasons if season != seasons[0]]
    unapplied += [match[0] for match in sentence.take(pattern("occasion"))]
    phrases = find_periods(sentence.rest)
    for phrase in phrases:
        sentence.remove(phrase.start, phrase.end)
    # "Before March" is not March.
    edges = {p.start: edge for p in phrases if (edge := _with_edge(sentence.text, p.start, p.end))}
    plain = list({p.text: p for p in phrases if not p.comparison and p.start not in edges}.values())
    relative = [phrase for phrase in phrases if phrase.comparison]
    if len(plain) > 2:  # any two of them would be another question
        unapplied += [phrase.text for phrase in plain]
        plain = []
    # "March against April" asks about March; "March and April" about the later one.
    if len(plain) == 2 and not pattern("than").search(sentence.text, plain[0].end, plain[1].start):
        plain = plain[::-1] if _is_earlier(plain[0].text, plain[1].text) else plain
    is_base = len(plain) == 1 and pattern("base").search(sentence.text[: plain[0].start])
    slots = ("against",) if is_base or not plain else ("period", "against")
    texts = [phrase.text for phrase in (*plain, *relative)]
    unapplied += [*edges.values(), *texts[len(slots) :]]
    return found | dict(zip(slots, texts, strict=False))


def _with_edge(text: str, start: int, end: int) -> str | None:
    before, after = (
        pattern("edge_before").search(text[max(0, start - 30) : start]),
        pattern("edge_after").match(text, end),
    )
    return f"{before[0] if before else ''}{text[start:end]}{after[0] if after else ''}" if before or after else None


def _is_earlier(first: str, second: str) -> bool:
    try:
        base = resolve_period(first, dt.date.today())
        return base.start < resolve_period(second, dt.date.today(), base=base).start
    except BadInput:
        return False  # the tool will say what is wrong with it


def _places(sentence: Sentence, keywords: Sequence[str] | None) -> list[str]:
    """With `keywords`, also guesses at places that aren't on the list: "in Leeds"."""
    spans = [(place.start, place.end) for place in find_places(sentence.rest)]
    for span in spans:
        sentence.remove(*span)
    for match in pattern("place").finditer(sentence.rest):
        is_guess = match[0].istitle() and (keywords is None or is_ordinary(match[0], keywords))
        if not (is_guess or find_terms(match[0])):
            spans.append(match.span())
            sentence.remove(*match.span())
    return [sentence.text[start:end] for start, end in spans]


def _choices(sentence: Sentence, tables: Sequence[TableProfile]) -> dict[str, Any]:
    headers = [
        column.name for table in tables for column in table.columns if not column.role or column.role == "status"
    ]
    meanings = {f"{cue}{name}": ("by", name) for name in headers for cue in vocabulary()["per"]} | choices()
    found: dict[str, Any] = {}
    for match in sentence.take(any_of(meanings)):
        slot, value = meanings.get(entry_for(match[0], meanings) or "", ("", None))
        if slot == "by":
            found.setdefault(slot, []).append(value)
        else:
            found.setdefault(slot, value)
    return found
