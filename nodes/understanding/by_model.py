"""The model's reading of a request, held to what the request says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, JsonValue, create_model

from ...core.periods import find_periods
from ...core.prompts import fence
from ...retrieval.tables import Warehouse
from ..intents import DEFAULT, Intents, Slot
from ..result import Slots
from ..state import Goal, Scenario
from ..step import Step
from .amounts import as_number
from .followup import Guess, with_angles
from .names import has_content
from .phrases import any_of, tidy
from .slots import FILTERS, read_slots, words_in

_TYPES = {"words": list[str], "text": str, "number": float, "flag": bool, "filters": dict[str, list[str]]}
_MATCHED = ("regions", "brands", "where", "period", "against")
_FROM_REPORT = 'If the request only asks to explain, judge or shorten the last report, add "from_report": true.'


class _Slots(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


@dataclass(frozen=True)
class Setting:
    """A request, and all that it may lean on."""

    request: str
    last: Goal | None
    thread: str
    data: Warehouse
    documents: Sequence[str]
    has_report: bool


async def ask_goal(step: Step, guess: Guess, setting: Setting) -> Goal | None:
    intents, last, request, rules = step.services.intents, setting.last, tidy(setting.request), guess.goal
    # No slot leaves anything out, so "excluding France" must not become a filter for France.
    excluded = read_slots(request, intents[guess.goal.intent], intents, setting.data.tables).excluded
    own = any_of(excluded).sub(" ", request)
    said = " ".join([own, *words_in([last.slots, rules.slots] if last else None), setting.thread])

    def check(reply: Any) -> None:
        if faults := _faults(_slots(reply), said, intents):
            raise ValueError(" ".join(faults))

    reply: Any = await step.ask(
        __file__,
        "intent",
        _user(setting, rules),
        _schema(intents, setting.has_report),
        fixed=_menu(intents),
        fast=True,
        max_tokens=400,
        check=check,
    )
    if reply is None:
        return None
    slots, scenario = _slots(reply), _scenario(reply.scenario, rules, last)
    if getattr(reply, "from_report", False) and last and _asks_nothing_new(guess, last):
        return Goal(intent=DEFAULT, about="report")
    if scenario == "new_topic" and last:
        slots = _uninherited(slots, own, last, rules)
    # A reply that overrules clear keywords and also misses all that the rules found hasn't read the request.
    if guess.clear and reply.intent != rules.intent and rules.slots and not _shared(rules.slots, slots):
        return None
    intent = intents[reply.intent]
    if reply.intent == rules.intent and (last is None or rules.scenario == "new_topic"):
        slots = _completed(slots, rules.slots)
    # A model's 0 may stand for "not given", so only the rules can say that there are no fees.
    slots = {name: value for name, value in rules.slots.items() if value == 0} | slots
    wanted = {*intent.slots, *intent.required, *intent.own_slots}
    unused = [word for name in FILTERS if name not in wanted for word in words_in(slots.get(name))]
    goes_on = last and last.intent == intent.name and scenario != "new_topic"
    goal = Goal(
        intent=intent.name,
        scenario=scenario,
        angles=last.angles if last and goes_on else [],
        replaced=rules.replaced if goes_on else {},
        slots={name: value for name, value in slots.items() if name in wanted},
        unread=[*(word for word in excluded if word in rules.unread), *unused],
    )
    return with_angles(goal, request, intents)


def _scenario(said: Scenario, rules: Goal, last: Goal | None) -> Scenario:
    """ "New" is also what a reply that leaves it out says."""
    return "new" if not last else rules.scenario if said == "new" else said


def _asks_nothing_new(guess: Guess, last: Goal) -> bool:
    """The last report can't answer for other goods or places, nor stand in for another analysis."""
    named = {slot: value for slot, value in guess.goal.slots.items() if slot in FILTERS and slot != "period"}
    other = guess.clear and guess.goal.intent not in (DEFAULT, last.intent)
    return not other and all(last.slots.get(slot) == value for slot, value in named.items())


def _uninherited(slots: Slots, request: str, last: Goal, rules: Goal) -> Slots:
    """A new topic has only what its own words give."""

    def is_own(name: str, value: JsonValue) -> bool:
        found = rules.scenario == "new_topic" and rules.slots.get(name) == value
        inherited = name in FILTERS or last.slots.get(name) == value
        return found or not inherited or all(is_quoted(word, request) for word in words_in(value))

    return {name: value for name, value in slots.items() if is_own(name, value)}


def _shared(one: Slots, other: Slots) -> bool:
    theirs = " ".join(words_in(other)).lower()
    return any(word.lower() in theirs for word in words_in(one))


def _completed(slots: Slots, rules: Slots) -> Slots:
    """Puts back the filters that the rules matched, since a lost one would widen the answer."""
    sure = {name: value for name, value in rules.items() if name in _MATCHED or not slots}
    # "By Amazon" names a value and no column, so it would filter nothing.
    values = {word.lower() for name in _MATCHED for word in words_in(rules.get(name))}
    by: list[JsonValue] = [word for word in words_in(slots.get("by")) if word.lower() not in values]
    slots = {name: value for name, value in (slots | {"by": by}).items() if value}
    return {name: value for name, value in sure.items() if not _shared({name: value}, slots)} | slots


def _schema(intents: Intents, has_report: bool) -> type[BaseModel]:
    # `by` may also name any column.
    slots = tuple((name, slot.kind, tuple(slot.menu if name != "by" else ())) for name, slot in intents.slots.items())
    return _reading(tuple(intents.by_name), slots, has_report)


@lru_cache(maxsize=16)
def _reading(
    intents: tuple[str, ...], slots: tuple[tuple[str, str, tuple[str, ...]], ...], has_report: bool
) -> type[BaseModel]:
    def typed(kind: str, menu: tuple[str, ...]) -> Any:
        choices = Literal[menu] if menu else None  # pyright: ignore
        return _TYPES[kind] if not choices else list[choices] if kind == "words" else choices

    fields: dict[str, Any] = {name: (typed(kind, menu), None) for name, kind, menu in slots}
    more: dict[str, Any] = {"from_report": (bool, False)} if has_report else {}
    return create_model(
        "Reading",
        intent=(Literal[intents], ...),  # pyright: ignore
        slots=(create_model("Slots", __base__=_Slots, **fields), None),
        scenario=(Scenario, "new"),
        **more,
    )


def _slots(reply: Any) -> Slots:
    given = reply.slots.model_dump() if reply.slots else {}
    whole = {name: int(v) if isinstance(v, float) and v.is_integer() else v for name, v in given.items()}
    return {name: value for name, value in whole.items() if value}


def _faults(slots: Slots, said: str, intents: Intents) -> list[str]:
    """A value that the user never gave would filter the data without their knowing."""
    keywords = [word for intent in intents.by_name.values() for word in intent.keywords]
    faults = []
    for name, value in slots.items():
        slot = intents.slots[name]
        if slot.kind == "number" and name not in ("top", "lead_days") and not _has_number(value, said):
            faults.append(f"{name}: the request doesn't give {value}. Leave it out.")
        if slot.menu or slot.kind in ("number", "flag"):
            continue
        for word in words_in(value):
            if not is_quoted(word, said):
                faults.append(
                    f'{name}: "{word}" is not what the request asks about. Use its own words, or leave it out.'
                )
            elif not slot.pattern and not (
                find_periods(word) if name in ("period", "against") else has_content(word, keywords)
            ):
                faults.append(f'{name}: "{word}" doesn\'t name {slot.hint or "one"}. Leave it out.')
    return faults


def is_quoted(value: str, said: str) -> bool:
    words = re.findall(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+", value.lower())
    return bool(words) and all(re.sub(r"(?<=\w{3})(?:ie|e)?s$|(?<=\w{3})y$", "", w) in said.lower() for w in words)


def _has_number(value: JsonValue, said: str) -> bool:
    given = [number for text in re.findall(r"\d[\d,.]*", said) if (number := as_number(text)) is not None]
    return isinstance(value, int | float) and any(abs(n / scale - value) < 1e-9 for n in given for scale in (1, 100))


def _menu(intents: Intents) -> str:
    def slot_line(name: str, slot: Slot) -> str:
        shape = {"words": " (list)", "number": " (number)"}.get(slot.kind, "")
        return f"- {name}{shape}: {'|'.join(slot.menu) or slot.hint or slot.label.en}"

    return "\n".join(
        [
            "Intents:",
            *(f"- {intent.name}: {intent.description}" for intent in intents.by_name.values()),
            "\nSlots:",
            *(slot_line(name, slot) for name, slot in intents.slots.items()),
        ]
    )


def _user(setting: Setting, guessed: Goal) -> str:
    data, last = setting.data, setting.last
    files = "\n".join(f"{table.name}: {', '.join(c.name for c in table.columns[:30])}" for table in data.tables)
    documents = ", ".join(setting.documents)
    parts = [
        files and f"Attached tables:\n{fence(files[:2000])}",
        data.databases and "A database is connected.",
        documents and f"Attached documents, which the intent question reads:\n{fence(documents[:600])}",
        setting.thread and f"The thread so far:\n{fence(setting.thread)}",
        last and f"Previous goal: {last.model_dump_json(include={'intent', 'slots'})}",
        setting.has_report and _FROM_REPORT,
        f"Request:\n{fence(setting.request)}",
        f"First reading: {guessed.model_dump_json(include={'intent', 'slots', 'scenario'})}",
    ]
    return "\n\n".join(part for part in parts if isinstance(part, str) and part)
