"""Runs one task of a plan: gathers its inputs, fills in its arguments, and tells of its start and end."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...core.errors import Problem, TallyloomError
from ...core.words import Phrase, Words, listed
from ...retrieval.library import Upload
from ...subagents.tool import Output
from ..planning.checks import fitted
from ..planning.holding import is_listings, may_hold
from ..planning.plan import Task
from ..planning.references import fill, referenced
from ..step import Step
from .calls import Calls
from .outcome import Outcome

_say = Words(__file__)


@dataclass(frozen=True)
class Runner:
    step: Step
    files: Sequence[Upload]
    skill: str
    deadline: float
    """On the event loop's clock."""
    suppliers: Collection[str]
    """The tasks that fetch listings. Those after them can do without, if there is other data."""

    async def run(self, task: Task, before: Mapping[str, Outcome]) -> Outcome:
        step, services = self.step, self.step.services
        # The log hears of a task's end a moment before the checkpoint does.
        if isinstance(done := await step.log.recall(f"{step.key}/{task.id}", "completed"), dict):
            return Outcome(status="completed", output=str(done["output"]))
        tool, finished = services.tools.get(task.tool), [d for d in task.deps if before[d].status == "completed"]
        # An action was planned on all of its inputs.
        optional = (
            []
            if not tool or tool.may_change
            else [d for d in task.deps if d in self.suppliers and d not in referenced(task.args)]
        )
        if gaps := [dep for dep in task.deps if dep not in (*finished, *optional)]:
            return self._skipped(task, _say("skipped", deps=listed(gaps)))
        self._emit(task, "running", input={"tool": task.tool, "args": task.args, "deps": task.deps})
        keys = [before[dep].output or "" for dep in finished]
        outputs = await step.stored(keys, Output)
        inputs = dict(zip(finished, outputs, strict=True))
        try:
            if tool is None:
                raise TallyloomError(_say("tool_gone", tool=task.tool))
            fetched = any(inputs[dep].tables for dep in finished if dep in self.suppliers)
            files = await self._without_other_goods(task) if fetched else self.files
            data = await services.data(files, [table for output in outputs for table in output.tables])
            # The settings, or the tables that earlier tasks gave, may not be what the plan was checked against.
            if lack := tool.lacks(data):
                if optional:
                    return self._skipped(task, _say("no_listings", deps=listed(optional)))
                raise TallyloomError(lack)
            args = fitted(fill(task.args, inputs, tool), tool)
        except TallyloomError as error:
            return self._ended(task, Outcome(status="failed", error=step.problem(error)))
        return self._ended(task, await Calls(step, task.id, tool, data, inputs, self.skill, self.deadline).run(args))

    async def _without_other_goods(self, task: Task) -> list[Upload]:
        """An analysis reads the largest table of listings, so one about other goods would hide those fetched."""
        data = await self.step.services.library.warehouse(self.files)

        def useful() -> set[str]:
            return {t.file for t in data.tables if not is_listings(t) or may_hold(data, t, task.args)}

        other = {table.file for table in data.tables} - await asyncio.to_thread(useful)
        return [file for file in self.files if file.name not in other]

    def _skipped(self, task: Task, why: Phrase) -> Outcome:
        return self._ended(task, Outcome(status="skipped", error=Problem(cause=self.step.say(why))))

    def _ended(self, task: Task, outcome: Outcome) -> Outcome:
        self._emit(task, outcome.status, error=outcome.error, detail=outcome.output and {"output": outcome.output})
        return outcome

    def _emit(self, task: Task, status: str, **fields: Any) -> None:
        log, stage = self.step.log, self.step.key
        log.emit(f"{stage}/{task.id}", "task", "task", status, name=task.id, parent_id=log.event_id(stage), **fields)
