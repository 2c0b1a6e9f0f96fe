"""Stage 5: write a version of the report from the evidence."""

import asyncio
from typing import Literal

from langgraph.types import Command

from .state import MAX_DRAFTS, State, Version, goal_of, work_of
from .step import Step
from .writing.answer import best
from .writing.compose import compose
from .writing.material import gather
from .writing.writer import Written, write


async def report(state: State, step: Step) -> Command[Literal["reflect"]]:
    material, versions = await gather(state, step), state["versions"]
    intent, work = step.services.intents[goal_of(state).intent], work_of(state)
    if material.empty:
        return Command(goto="reflect")

    written = None
    if intent.writer and len(versions) < MAX_DRAFTS:
        drafts = await step.stored([version.draft for version in versions[-1:]], Written)
        written = await write(step, material, intent, work, (drafts[0], versions[-1].findings) if drafts else None)
    if written:
        draft, bound = await step.store(written[0]), written[1]
    elif material.outputs and best(versions) is None:
        draft, bound = "", await asyncio.to_thread(compose, material, intent, work)
    else:
        return Command(goto="reflect")

    stored = await step.store(bound)
    if written and not versions and intent.complexity != "simple":
        # Only ids, from which the console draws the first draft while it is reviewed.
        drafted = {"report": stored, "outputs": list(state["outputs"].values())}
        step.log.emit("draft", "report", "stage", "progress", span_id=step.log.event_id(step.key), detail=drafted)
    version = Version(writer="model" if written else "rules", draft=draft, report=stored)
    step.used("report", version.writer)
    return Command(goto="reflect", update={"versions": [*versions, version]})
