"""Pausing for a person, and the typed decision that comes back."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any, Literal, cast

from langgraph.types import interrupt
from pydantic import AfterValidator, BaseModel, JsonValue, ValidationError, model_validator

from ..core.errors import BadInput, describe
from ..core.words import Language, Words, listed
from ..retrieval.tables import Warehouse
from ..subagents.tool import Tool
from .planning.checks import check_action, checked, read_plan
from .planning.plan import PlanProgress, Task
from .result import Pending
from .state import MAX_REQUEST

_say = Words(__file__)

_NO_VALUE = (None, "", {})
_ALLOWED = {
    "clarify": ["answer", "reject"],
    "plan": ["approve", "edit", "reject"],
    "action": ["approve", "edit", "reject"],
}


class Decision(BaseModel, extra="forbid"):
    decision: Literal["approve", "edit", "reject", "answer"]
    value: JsonValue = None

    @model_validator(mode="before")
    @classmethod
    def _bare_text(cls, given: object) -> object:
        if given in ("approve", "reject"):
            return {"decision": given}
        return {"decision": "answer", "value": given} if isinstance(given, str) else given


def check_decision(
    decision: Decision, pending: Pending, work: PlanProgress | None, tools: Mapping[str, Tool[Any]], data: Warehouse
) -> None:
    """Raises `BadInput` for a decision that can't be carried out."""
    tool = tools.get(pending.tool or "")
    allowed = ["approve", "reject"] if tool and tool.confirm else _ALLOWED[pending.kind]
    if decision.decision not in allowed:
        raise BadInput(_say("wrong_decision", given=decision.decision, allowed=listed(allowed)))
    if tool and tool.confirm and decision.decision == "approve":
        try:
            tool.args.model_validate(decided(decision, pending.args or {}))
        except ValidationError as error:
            raise BadInput(describe(error)) from None
    elif decision.decision in ("approve", "reject") and decision.value not in _NO_VALUE:
        raise BadInput(_say("stray_value", given=decision.decision))
    if decision.decision == "answer":
        text = decision.value
        if not isinstance(text, str) or not text.strip() or len(text) > MAX_REQUEST:
            raise BadInput(_say("bad_answer", limit=f"{MAX_REQUEST:,}"))
    elif decision.decision == "edit" and pending.kind == "plan":
        edited_tasks(decision, work, tools, data)
    elif decision.decision == "edit":
        inner = {tool.name: tool for outer in tools.values() if outer.agent for tool in outer.agent.tools}
        check_action(decision.value, pending.task or "", pending.tool or "", {**inner, **tools}, data)


def decided(decision: Decision, args: dict[str, JsonValue]) -> JsonValue:
    """The arguments that an action runs with."""
    if decision.decision == "edit":
        return decision.value
    return args if decision.value in _NO_VALUE else args | {"outcome": decision.value}


def edited_tasks(
    decision: Decision, work: PlanProgress | None, tools: Mapping[str, Tool[Any]], data: Warehouse
) -> list[Task]:
    return checked(read_plan(decision.value).tasks, tools, data, [task.id for task in work.started] if work else [])


def wait_for(pending: Pending, check: Callable[[Decision, Pending], None], language: Language) -> Decision:
    """Interrupts the graph. A decision that fails its check is refused, and the pause stays open."""
    schema = Annotated[Decision, AfterValidator(partial(_validated, pending, check, language))]
    asked = pending.model_dump(mode="json", exclude_defaults=True)
    return interrupt(asked, response_schema=cast("type[Decision]", schema))


def _validated(
    pending: Pending, check: Callable[[Decision, Pending], None], language: Language, decision: Decision
) -> Decision:
    try:
        check(decision, pending)
    except BadInput as error:
        raise ValueError(str(error.problem(language))) from None
    return decision
