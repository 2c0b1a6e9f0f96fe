"""Stage 6: check the newest version, and send it back if it falls short."""

import asyncio
from typing import Literal

from langgraph.types import Command

from ..report.components import Report
from .result import PASS_MARK, Attempt, Scores
from .state import MAX_DRAFTS, State, Version, goal_of, work_of
from .step import Step
from .writing.answer import best
from .writing.material import gather
from .writing.reviewer import score, untraced, unusable
from .writing.writer import Written

Next = Literal["report", "decompose", "remember"]


async def reflect(state: State, step: Step) -> Command[Next]:
    versions = state["versions"]
    if not versions:
        return Command(goto="decompose" if _plan_can_be_mended(state, step) else "remember")
    if versions[-1].judged:
        return Command(goto="remember")

    version = await _judged(versions[-1], state, step)
    versions = [*versions[:-1], version]
    step.log.emit(
        f"{step.key}/review",
        "quality_review",
        "stage",
        "completed",
        parent_id=step.log.event_id(step.key),
        # The findings quote unchecked figures, so they wait for the result.
        output=Attempt(**version.model_dump()).model_dump(mode="json", exclude={"findings"}),
    )
    return Command(goto=_next(versions, state, step), update={"versions": versions})


async def _judged(version: Version, state: State, step: Step) -> Version:
    version = version.model_copy(update={"judged": True})
    step.progress.stages.setdefault("reflect", "rules")
    if version.writer == "rules":
        return version
    material = await gather(state, step)
    [report] = await step.stored([version.report], Report)
    [written] = await step.stored([version.draft], Written)
    version.findings = untraced(report)
    if faults := await asyncio.to_thread(unusable, written, material):
        return version.model_copy(update={"verdict": "unusable", "findings": faults + version.findings})
    if step.services.intents[goal_of(state).intent].complexity == "simple":
        return version.model_copy(update={"verdict": "sent_back" if version.findings else "checked"})

    verdict = await score(step, report, material)
    if verdict is None:
        return version.model_copy(update={"verdict": "not_reviewed"})
    step.used("reflect", "model")
    version.scores = Scores(**verdict.model_dump())
    if version.scores.lowest < PASS_MARK:
        version.findings += verdict.findings or [f"{name}: {n}/10" for name, n in version.scores if n < PASS_MARK]
        version.missing = verdict.missing
    return version.model_copy(update={"verdict": "sent_back" if version.findings else "passed"})


def _next(versions: list[Version], state: State, step: Step) -> Next:
    last = versions[-1]
    if last.findings and step.has_model and len(versions) < MAX_DRAFTS:
        return "decompose" if last.missing and work_of(state).origin != "user" else "report"
    # With no draft fit to show, the report stage composes one.
    return "report" if best(versions) is None else "remember"


def _plan_can_be_mended(state: State, step: Step) -> bool:
    """The model's plan gave nothing, through faults of its own. Finding no rows is not one."""
    work = work_of(state)
    problems = [task.error for task in work.tasks if task.status == "failed" and task.error]
    changed = any(step.services.tools[t.tool].may_change for t in work.tasks if t.tool in step.services.tools)
    mendable = problems and all(problem.kind in ("input", "failure") for problem in problems)
    return work.origin == "model" and bool(mendable) and not changed and step.progress.replans < 2
