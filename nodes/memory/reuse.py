"""A task that an earlier turn ran on the same data is not run again."""

import datetime as dt
import time
from typing import Any

from ...core.errors import TallyloomError
from ...core.words import Words, listed
from ...retrieval.memory.records import Finished
from ...retrieval.tables import Warehouse
from ...subagents.registry import BUILT_IN
from ...subagents.tool import Output
from ..planning.plan import PlanProgress
from ..state import Goal, Turn, goal_of
from ..step import Step
from ..understanding.phrases import pattern
from .keys import digest, task_keys
from .recall import thread_memory
from .renaming import renamed_output

_say = Words(__file__)

LIVE_SECONDS = 300
"""How long a follow-up may go on using what came from a database, the web or an outside tool."""

_READ_THE_REQUEST = ("compare_brands", "attribute_trends", "launch_window", "marketplace_listings", "describe_data")
"""Their output depends on the request's words as well as on their arguments."""


async def reuse_keys(turn: Turn, work: PlanProgress, step: Step, data: Warehouse) -> dict[str, tuple[str, bool]]:
    """For each task that may be reused, its key and whether its source is live."""
    services, run = step.services, step.run
    tools, today = services.tools, services.settings.today()
    if not services.intents[work.intent].writer:  # copy and pictures are asked for again in order to get others
        return {}
    documents = [document.id for document in await services.knowledge.attached(run.caller, run.thread_id)]
    files = digest([upload.model_dump() for upload in turn["uploads"]], data.stamp, run.language, today)
    sources = digest(files, documents, [(database.name, database.place) for database in data.databases])
    # After an action, nothing outside is known to be as it was.
    acts = any(task.tool not in tools or tools[task.tool].may_change for task in work.tasks)
    keys, found = task_keys(work.tasks, tools, today), {}
    for task in work.tasks:
        tool = tools.get(task.tool)
        if not tool or tool.may_change or tool.agent or not all(dep in found for dep in task.deps):
            continue
        live = task.tool not in BUILT_IN or bool(data.databases) or any(found[dep][1] for dep in task.deps)
        if not (live and acts):
            asked = run.request if task.tool in _READ_THE_REQUEST else ""
            found[task.id] = digest(keys[task.id], sources if live else files, asked), live
    return found


async def with_reused(turn: Turn, work: PlanProgress, step: Step, data: Warehouse) -> dict[str, Any]:
    """The update that marks such tasks as completed, each with a copy of its output."""
    run, goal = step.run, goal_of(turn)
    held = (await thread_memory(step)).working.finished
    if not held:
        return {"work": work}
    keys, finished = await reuse_keys(turn, work, step, data), {each.key: each for each in held}
    reused: dict[str, Finished] = {}
    outputs = dict(turn["outputs"])
    for task in work.tasks:
        key, live = keys.get(task.id, ("", False))
        old = finished.get(key)
        if task.status != "pending" or not old or not all(dep in reused for dep in task.deps):
            continue
        if (not live or _is_fresh(old, goal, run.request)) and (output := await _stored(step, old)):
            outputs[task.id] = await step.store(renamed_output(output, old.task, task.id))
            reused[task.id] = old
            announce(step, task.id, task.tool, old.run_id, old.at)
    _mention(step, reused)
    tasks = [t.model_copy(update={"status": "completed"}) if t.id in reused else t for t in work.tasks]
    return {"work": work.model_copy(update={"tasks": tasks}), "outputs": outputs}


def announce(step: Step, task: str, tool: str, run_id: str, at: float | None = None) -> None:
    step.progress.reused = list(dict.fromkeys([*step.progress.reused, task]))
    origin = {"run_id": run_id} | ({"age_seconds": round(time.time() - at)} if at else {})
    how = {"name": task, "parent_id": step.log.event_id(step.key), "input": {"tool": tool}}
    step.log.emit(f"{step.key}/{task}", "task", "task", "completed", output={"reused": origin}, **how)


async def newly_finished(turn: Turn, work: PlanProgress, step: Step) -> list[Finished]:
    """This turn's tasks, for later turns. Those that it reused keep their age."""
    run, settings = step.run, step.services.settings
    if dt.datetime.fromtimestamp(run.started, settings.timezone).date() != settings.today():
        return []  # "yesterday" has moved since the run began
    keys = await reuse_keys(turn, work, step, await step.services.data(turn["uploads"]))
    return [
        Finished(key=keys[task][0], task=task, output=output, run_id=run.id, at=run.started, live=keys[task][1])
        for task, output in turn["outputs"].items()
        if task in keys and task not in turn["progress"].reused
    ]


def _is_fresh(old: Finished, goal: Goal, request: str) -> bool:
    """Whoever asks a whole question again, or says "refresh", wants to know what has changed."""
    follows = goal.follows and not pattern("again").search(request)
    return follows and 0 <= time.time() - old.at <= LIVE_SECONDS


async def _stored(step: Step, old: Finished) -> Output | None:
    try:
        [output] = await step.stored([old.output], Output)
    except TallyloomError:
        return None  # its run has been pruned
    # A file that a tool made lies in its own run's folder, and an output with an alert is incomplete.
    plain = all(item.kind in ("table", "passage") for item in output.evidence)
    return output if plain and not output.alerts else None


def _mention(step: Step, reused: dict[str, Finished]) -> None:
    if live := [task for task, old in reused.items() if old.live]:
        age = time.time() - min(reused[task].at for task in live)
        step.note(_say("reused_live", tasks=listed(live), seconds=round(age)))
