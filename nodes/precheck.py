"""Stage 2: ask for a required slot that neither the request, the thread nor the data supplies. Then recall."""

import re
from typing import Literal

from langgraph.types import Command

from ..core.errors import BadInput
from ..core.words import Words
from ..retrieval.tables import Warehouse
from .attachments import attach
from .intents import Intents
from .memory.recall import recall
from .result import Pending, Slots
from .state import Goal, State, goal_of
from .step import Step
from .understanding.amounts import as_number
from .understanding.names import has_content
from .understanding.slots import read_slots

_say = Words(__file__)

MAX_ROUNDS = 2


async def precheck(state: State, step: Step) -> Command[Literal["precheck", "decompose"]]:
    goal, intents = goal_of(state), step.services.intents
    # An answer may bring the file that was missing.
    uploads = await attach(step, state) if step.decision else state["uploads"]
    data = await step.services.data(uploads)
    if (asked := state["pending"]) and asked.slot and step.decision:
        answer = _answered(asked.slot, str(step.decision.value), goal, intents, data)
        goal = goal.model_copy(update={"slots": goal.slots | answer})

    missing = None if state["work"] else missing_slot(goal, intents, data)
    if not missing:
        goal, recalled = await recall(step, goal, data, planned=state["work"] is not None)
        return Command(goto="decompose", update={"goal": goal, "uploads": uploads, "recalled": recalled})
    slot = intents.slots[missing]
    question = slot.ask or _say("ask_slot", slot=slot.label)
    if step.progress.clarifications == MAX_ROUNDS:
        raise BadInput(_say("still_missing", slot=slot.label), question)
    step.progress.clarifications += 1
    pending = Pending(kind="clarify", question=step.say(question), slot=missing)
    return Command(goto="precheck", update={"goal": goal, "uploads": uploads, "pending": pending})


def missing_slot(goal: Goal, intents: Intents, data: Warehouse) -> str | None:
    def in_data(name: str) -> bool:
        return any(table.column(role) for table in data.tables for role in intents.slots[name].roles)

    return next((name for name in intents[goal.intent].required if name not in goal.slots and not in_data(name)), None)


def _answered(name: str, answer: str, goal: Goal, intents: Intents, data: Warehouse) -> Slots:
    """The slots in an answer. If the rules don't find the one that was asked for, the answer itself is it."""
    if not has_content(answer, ()):
        return {}
    slots = read_slots(answer, intents[goal.intent], intents, data.tables).slots
    if name in slots or (slots and name in ("subject", "brands")):
        return slots
    match intents.slots[name].kind:
        case "words":
            return {**slots, name: [part.strip() for part in re.split(r"[,，、;；]", answer) if part.strip()]}
        case "number":
            return slots if (number := as_number(answer)) is None else slots | {name: number}
        case _:
            return slots | {name: answer.strip()}
