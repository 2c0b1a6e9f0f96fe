"""The model designs the plan. Code checks it, and sends its faults back once."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from types import GenericAlias
from typing import Any

from pydantic import BaseModel, Field, JsonValue, create_model

from ...core.prompts import fence
from ...core.words import LANGUAGES
from ...retrieval.tables import Warehouse
from ...subagents.analytics.scope import Scope
from ...subagents.tool import Tool
from ..intents import Intent
from ..memory.keys import digest
from ..state import Goal
from ..step import Step
from ..understanding.language import language_of
from ..understanding.slots import FILTERS
from .briefing import data_briefing, tool_list
from .checks import BadPlan, checked, fitted
from .fidelity import invented, strayings
from .plan import PlanProgress, Task
from .supply import how_to_feed, usable
from .template import inherited

_ANY = "*"


class _Proposed(BaseModel, coerce_numbers_to_str=True):
    id: str
    tool: str
    args: dict[str, JsonValue] = {}
    deps: list[str] = []


class Proposal(BaseModel):
    tasks: list[_Proposed]
    reply: str = ""


@dataclass(frozen=True)
class Design:
    tasks: list[Task]
    reply: str
    """What to say when there is nothing to look up."""


def offered(intent: Intent, tools: Mapping[str, Tool[Any]], data: Warehouse) -> dict[str, Tool[Any]]:
    """The intent's tools and the general ones, as far as they are usable now. A plain skill may use any."""
    general = [name for name, tool in tools.items() if tool.general or intent.plain]
    names = [*intent.tools, *(step.tool for step in intent.plan), *general]
    return usable({name: tools[name] for name in names if name in tools and tools[name].audience == "analyst"}, data)


@dataclass(frozen=True)
class Planner:
    step: Step
    goal: Goal
    data: Warehouse
    usual: Sequence[Task] = ()
    thread: str = ""
    work: PlanProgress | None = None
    """With it, only the tasks to add in order to get what is `wanted`."""
    wanted: str = ""

    @cached_property
    def key(self) -> str:
        """The same for two planners whose prompts differ only in the goal's slots."""
        return digest(self.goal.intent, list(self._tools), self._usual_text, self.thread)

    async def design(self) -> Design | None:
        proposal = await self.propose()
        return proposal and self.read(proposal)

    async def propose(self) -> Proposal | None:
        intent, tools = self._intent, self._tools
        if not intent.planner or (not tools and not self._may_be_empty):
            return None
        fixed = tool_list(tools.values()) + (f"\n\nFollow this skill:\n{intent.guidance}" if intent.plain else "")
        how = {"fixed": fixed, "max_tokens": 1200, "check": self.read}
        return await self.step.ask(__file__, "plan", self._user, _schema(tuple(tools)), **how)

    def read(self, proposal: Proposal) -> Design:
        """Raises ValueError with its faults, in words for the model."""
        run, work, tools, reply = self.step.run, self.work, self._tools, proposal.reply
        tasks = _normalised(proposal.tasks, self.goal, tools)
        if not tasks and not (self._may_be_empty and (reply or run.options.background)):
            raise ValueError("The plan has no tasks.")
        if not tasks and reply and language_of(reply) != run.language:
            raise ValueError(f"The reply must be in {LANGUAGES[run.language]}.")
        try:
            tasks = checked(tasks, tools, self.data, [task.id for task in work.tasks] if work else [])
        except BadPlan as error:
            raise ValueError(error.cause.en) from None
        faults = _repeats(tasks, work) if work else []
        if not (work and any(task.status == "completed" for task in work.tasks)):
            faults += strayings(tasks, self.usual, self.goal.slots, run.request, tools)
        if faults := faults + invented(tasks, run.request):
            raise ValueError(" ".join(faults))
        return Design(tasks, reply)

    @property
    def _intent(self) -> Intent:
        return self.step.services.intents[self.goal.intent]

    @property
    def _may_be_empty(self) -> bool:
        return (self._intent.complexity == "simple" or self._intent.plain) and not self.work

    @cached_property
    def _tools(self) -> dict[str, Tool[Any]]:
        tools = offered(self._intent, self.step.services.tools, self.data)
        # Going back fetches what is missing. It never does an action, so it can't repeat one.
        return {name: tool for name, tool in tools.items() if not (self.work and tool.may_change)}

    @cached_property
    def _usual_text(self) -> str:
        return _as_json(self.usual, self.goal, self.step.services.tools)

    def _user(self, tokens: int) -> str:
        """What changes least comes first, so that a provider's cache holds as much of it as can be."""
        run, goal, background = self.step.run, self.goal, self.step.run.options.background[:600]
        summary = data_briefing(self.data, run.request, min(tokens // 2, 3000))
        enough = 'The writer also gets this text. If it is enough, reply {"tasks": []}.'
        parts = [
            f"Tables:\n{fence(summary)}" if summary else "No table is attached.",
            how_to_feed(self._tools, self.data),
            f"Today: {self.step.services.settings.today()}. The operator reads {LANGUAGES[run.language]}.",
            self.thread and f"The thread so far. Plan only for the request:\n{fence(self.thread)}",
            background and f"{enough}\n{fence(background)}",
            f"Request:\n{fence(run.request)}",
            f"Goal: {goal.intent} {json.dumps(goal.slots, ensure_ascii=False)}",
        ]
        if self.work:
            ran = "\n".join(
                f"{task.id} {task.tool} {json.dumps(task.args, ensure_ascii=False)}: {task.status} {task.error or ''}"
                for task in self.work.tasks
            )
            parts += [f"These tasks already ran:\n{fence(ran)}", f"Still needed:\n{fence(self.wanted)}"]
            parts.append("Give only the tasks to add, with new ids.")
        elif self.usual:
            parts.append(f"The usual plan, to keep, cut or extend:\n{self._usual_text}")
        return "\n\n".join(filter(None, parts))


@lru_cache(maxsize=64)
def _schema(tools: tuple[str, ...]) -> type[Proposal]:
    # Offered as a list for a grammar's sake, and checked later, where the fault can be said in plain words.
    names = Field(json_schema_extra={"enum": list(tools)} if tools else None)
    task: Any = create_model("Task", __base__=_Proposed, tool=(str, names))
    tasks: Any = GenericAlias(list, task)
    return create_model("Plan", __base__=Proposal, tasks=(tasks, ...))


def _normalised(proposed: Sequence[_Proposed], goal: Goal, tools: Mapping[str, Tool[Any]]) -> list[Task]:
    """Ids such as "1" and "top-products" are mended, which costs less than asking again."""

    def mended(name: str) -> str:
        name = re.sub(r"\W", "", name, flags=re.ASCII)[:30]
        return name if name[:1].isalpha() else f"t{name}"

    def arguments(task: _Proposed) -> dict[str, JsonValue]:
        text = json.dumps(task.args, ensure_ascii=False)
        args = json.loads(re.sub(r"(?<=\$\{)[\w-]+(?=[.\[])", lambda match: mended(match[0]), text))
        return _with_goal(args, goal, tools[task.tool]) if task.tool in tools else args

    return [Task(id=mended(t.id), tool=t.tool, args=arguments(t), deps=list(map(mended, t.deps))) for t in proposed]


def _with_goal(args: dict[str, JsonValue], goal: Goal, tool: Tool[Any]) -> dict[str, JsonValue]:
    """The goal's slots apply unless the model lifts them in so many words. Forgetting one, or null, doesn't."""
    if tool.errand:  # an outside tool's `subject` or `price` is not the goal's, and its "*" is a glob
        return args
    # Small models echo the goal's `interval` or `by` to every tool. Unlike a filter, that is safe to leave out.
    echoed = goal.slots.keys() - tool.args.model_fields.keys() - set(FILTERS)
    given = {name: value for name, value in args.items() if name not in echoed and value not in (None, "", [], {})}
    merged = inherited(goal.slots, tool) | given
    return fitted({name: value for name, value in merged.items() if value not in (_ANY, [_ANY])}, tool)


def _repeats(tasks: Sequence[Task], work: PlanProgress) -> list[str]:
    done = [(task.tool, task.args) for task in work.tasks]
    return [f"Task {task.id} repeats one that already ran." for task in tasks if (task.tool, task.args) in done]


def _as_json(tasks: Sequence[Task], goal: Goal, tools: Mapping[str, Tool[Any]]) -> str:
    """As the model would write them: without the arguments that come from the goal."""
    written = []
    for task in tasks:
        given = {} if tools[task.tool].errand else inherited(goal.slots, tools[task.tool])
        args = {n: v for n, v in task.args.items() if n not in Scope.model_fields or given.get(n) != v}
        args |= {name: _ANY for name in given if name not in task.args}
        written.append(task.model_copy(update={"args": args}).model_dump(exclude_defaults=True))
    return json.dumps({"tasks": written}, ensure_ascii=False) if written else ""
