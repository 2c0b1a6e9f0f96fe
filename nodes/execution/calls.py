"""One task's tool calls. Approval, the deadline, events and failure are handled here once, for every tool."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from langgraph.errors import GraphBubbleUp, is_invalid_resume
from pydantic import JsonValue, ValidationError

from ...core.errors import BadInput, TallyloomError, UnknownOutcome, describe
from ...core.words import Words
from ...retrieval.tables import Warehouse
from ...retrieval.tables.profile import Unanswered
from ...subagents.loop import Agent, Done
from ...subagents.loop.outcome import Stopped
from ...subagents.tool import Output, Tool, ToolContext
from ..planning.checks import fitted
from ..step import Step
from .actions import Args, approved_once
from .outcome import Outcome

_say = Words(__file__)

ACTION_SECONDS = 300


@dataclass(frozen=True)
class Calls:
    """Also the desk of the task's sub-agent, if it has one."""

    step: Step
    task: str
    tool: Tool[Any]
    data: Warehouse
    inputs: Mapping[str, Output]
    skill: str
    deadline: float

    async def run(self, args: Args) -> Outcome:
        return (await self._guarded("tool", self.task, self.tool, args))[0]

    @property
    def agent(self) -> Agent:
        assert self.tool.agent
        return self.tool.agent

    @property
    def guidance(self) -> str:
        return "\n\n".join(filter(None, [self.skill, self.step.run.options.instructions]))

    async def call(self, key: str, name: str, tool: Tool[Any], args: Mapping[str, JsonValue], *, again: bool) -> Done:
        outcome, ran = await self._guarded(key, name, tool, dict(args), again)
        if outcome.ambiguity and outcome.table:
            raise Unanswered(outcome.table, outcome.ambiguity)
        ending = {"output": outcome.output, "error": outcome.error, "rejected": outcome.status == "rejected"}
        return Done(tool=tool.name, args=ran, edited=ran != args, **ending)

    async def outputs(self, ids: Sequence[str]) -> list[Output]:
        return await self.step.stored(ids, Output)

    def speak(self, key: str, text: str) -> None:
        self._emit(f"token/{key}", "completed", event="token", name=self.task, output={"text": text})

    async def _guarded(
        self, key: str, name: str, tool: Tool[Any], args: Args, again: bool = False
    ) -> tuple[Outcome, Args]:
        try:
            # Nobody is asked to approve what can't run.
            _arguments(tool, args)
        except BadInput as error:
            return self._failed(error), args
        call = partial(self._call, key, name, tool)
        if not tool.changes:
            return await call(args), args
        return await approved_once(self.step, self.data, self.task, f"{self._key}/{key}", tool, args, call, again=again)

    async def _call(self, key: str, name: str, tool: Tool[Any], args: Args) -> Outcome:
        step, emit = self.step, partial(self._emit, key, name=tool.name)
        emit("running", input=args)
        # Stopping an action helps nobody, so the run's budget doesn't. A sub-agent's calls each have their own limit.
        limit = (
            asyncio.timeout(ACTION_SECONDS)
            if tool.changes
            else asyncio.timeout_at(None if tool.agent else self.deadline)
        )
        try:
            async with limit:
                output = await tool.run(_arguments(tool, args), self._context(key, name, tool))
        except (Exception, asyncio.CancelledError) as error:
            pauses = tool.agent and (isinstance(error, GraphBubbleUp) or is_invalid_resume(error))
            if pauses or ((current := asyncio.current_task()) and current.cancelling()):
                raise
            late = UnknownOutcome(_say("unknown_outcome", tool=tool.name)) if tool.changes else step.meter.out_of_time()
            outcome = self._failed(late if limit.expired() else _known(error, tool.name))
        else:
            stored = await step.store(output)
            emit("completed", output={"evidence": [item.id for item in output.evidence]})
            return Outcome(status="completed", output=stored)
        emit("failed", error=outcome.error)
        return outcome

    def _context(self, key: str, name: str, tool: Tool[Any]) -> ToolContext:
        step, settings = self.step, self.step.services.settings

        async def progress(done: int, total: int) -> None:
            self._emit(f"{key}/{done}", "progress", name=tool.name, output={"done": done, "total": total})

        return ToolContext(
            task_id=name,
            language=step.run.language,
            today=settings.today(),
            data=self.data,
            folder=settings.home / "made" / step.run.id,
            home=settings.home,
            request=step.run.request,
            inputs=self.inputs,
            model=step.model(self._key),
            progress=progress,
            caller=step.run.caller,
            thread_id=step.run.thread_id,
            library=step.services.library,
            desk=self if tool.agent else None,
        )

    def _failed(self, error: TallyloomError) -> Outcome:
        rejected = isinstance(error, Stopped) and error.rejected
        outcome = Outcome(status="rejected" if rejected else "failed", error=self.step.problem(error))
        if isinstance(error, Unanswered):
            outcome.ambiguity, outcome.table = error.ambiguity, error.table
        return outcome

    def _emit(self, key: str, status: str, event: Any = "tool", **fields: Any) -> None:
        log = self.step.log
        log.emit(f"{self._key}/{key}", event, "tool", status, parent_id=log.event_id(self._key), **fields)

    @property
    def _key(self) -> str:
        return f"{self.step.key}/{self.task}"


def _arguments(tool: Tool[Any], args: Args) -> Any:
    try:
        return tool.args.model_validate(fitted(args, tool))
    except ValidationError as error:
        raise BadInput(_say("bad_arguments", faults=describe(error))) from None


def _known(error: BaseException, tool: str) -> TallyloomError:
    if isinstance(error, TallyloomError):
        return error
    if isinstance(error, GraphBubbleUp):
        return TallyloomError(_say("tool_paused", tool=tool))
    return TallyloomError(f"{type(error).__name__}: {describe(error)[:300]}")
