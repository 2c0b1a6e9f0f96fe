"""Stage 3: make the plan, or add to it, and let the user review it."""

from typing import Any, Literal

from langgraph.types import Command

from ..core.errors import BadInput, TallyloomError
from ..core.words import Phrase, Words
from ..retrieval.tables import Warehouse
from .intents import Intent
from .memory.asking import reported_outputs, with_last_report
from .memory.recall import recalled_by
from .memory.reuse import announce, with_reused
from .pauses import edited_tasks
from .planning.by_model import Planner
from .planning.checks import checked, read_plan
from .planning.fidelity import still_true
from .planning.foresight import first_design
from .planning.plan import MAX_TASKS, Plan, PlanProgress, Task
from .planning.template import renamed
from .planning.usual import usual_plan
from .result import Pending
from .state import Goal, State, goal_of, work_of
from .step import Step
from .understanding.names import has_content
from .understanding.phrases import any_of, mentions

_say = Words(__file__)


async def decompose(state: State, step: Step) -> Command[Literal["decompose", "execute"]]:
    data, work = await step.services.data(state["uploads"]), state["work"]
    if step.decision:
        update = {"work": work_of(state)} | _decided(state, step, data)
        return Command(goto="execute", update=update | await with_reused(state, update["work"], step, data))
    if goal_of(state).about != "data":
        return Command(goto="execute", update=await _nothing_to_run(state, step))
    if work is None:
        work = await _first_plan(state, step, data)
    elif work.started:
        work = await _more_tasks(state, step, data)

    waiting = [Task(**task.model_dump(exclude={"status", "error"})) for task in work.tasks if task.status == "pending"]
    if not (step.run.options.review_plan and waiting):
        return Command(goto="execute", update=await with_reused(state, work, step, data))
    if not step.can_pause:
        raise BadInput(_say("cannot_review"), _say("needs_checkpointer"))
    pending = Pending(kind="plan", question=step.say(_say("review_plan")), plan=Plan(intent=work.intent, tasks=waiting))
    return Command(goto="decompose", update={"work": work, "pending": pending})


async def _nothing_to_run(state: State, step: Step) -> dict[str, Any]:
    """A question about the last report has that report's tasks, and one about earlier reports has none."""
    goal, reported = goal_of(state), state.get("reported")
    held = await reported_outputs(step, reported) if reported and goal.about == "report" else {}
    if not (reported and held):
        if goal.about == "report" or not (await recalled_by(state, step)).analyses:
            step.progress.told.append(step.say(_say("no_earlier_report")))
        return {"work": PlanProgress(intent=goal.intent, origin="template", tasks=[])}
    tasks = [task for task in reported.work.tasks if task.id in held]
    for task in tasks:
        announce(step, task.id, task.tool, reported.run_id)
    work = reported.work.model_copy(update={"tasks": tasks})
    return {"work": work, "outputs": {task: reported.outputs[task] for task in held}}


async def _first_plan(state: State, step: Step, data: Warehouse) -> PlanProgress:
    goal = goal_of(state)
    intent = step.services.intents[goal.intent]
    usual, lacking = usual_plan(goal, step, data)
    planner = Planner(step, goal, data, usual, (await recalled_by(state, step)).thread)
    designed = await first_design(planner, state.get("foreseen"))
    step.used("decompose", "model" if designed else "rules")
    if designed:
        step.progress.reply = "" if designed.tasks or step.run.options.background else designed.reply
        if step.progress.reply and data.tables:
            step.note(_say("nothing_read"))
    elif not usual:
        step.progress.reply = _reply_without_tasks(step, intent, lacking, data)
    if intent.complexity == "full":
        for lack in lacking:
            step.note(lack)
    tasks = designed.tasks if designed else checked(usual, step.services.tools, data)
    tasks = with_last_report(state, step, tasks)
    return PlanProgress(intent=intent.name, origin="model" if designed else "template", tasks=[]).extended(tasks)


def _reply_without_tasks(step: Step, intent: Intent, lacking: list[Phrase], data: Warehouse) -> str:
    """Small talk has its answer. Anything else is told what it needs, never given the answer to another question."""
    request = step.run.request
    for reply in intent.replies:
        if mentions(request, reply.to) and not has_content(any_of(reply.to).sub(" ", request), ()):
            return step.say(reply.text)
    if lacking and not intent.planner:
        raise TallyloomError(" ".join(map(step.say, lacking)))
    if lacking and data.faults and not data.tables:
        raise TallyloomError(" ".join(map(step.say, data.faults)))
    if lacking and not data.tables:
        raise TallyloomError(_say("no_data"), _say("no_data_remedy"))
    if lacking:
        raise TallyloomError(" ".join(map(step.say, lacking)), _say("other_data"))
    if step.services.gateway.configured:
        raise TallyloomError(_say("needs_model"), _say("needs_working_model"))
    raise TallyloomError(_say("needs_model"), _say("needs_model_remedy"))


async def _more_tasks(state: State, step: Step, data: Warehouse) -> PlanProgress:
    """Going back only adds tasks. If the model's own found nothing and it can't mend them, the template's run."""
    goal, work, versions = goal_of(state), work_of(state), state["versions"]
    step.progress.replans += 1
    if versions or step.progress.replans == 1:
        wanted = versions[-1].missing if versions else "No task gave a result. Mend them."
        if designed := await Planner(step, goal, data, work=work, wanted=wanted).design():
            return work.extended(designed.tasks)
    if versions:
        return work
    step.progress.replans = 2
    usual, _ = usual_plan(goal, step, data)
    taken = [task.id for task in work.tasks]
    more = renamed(usual, taken)
    if more:
        step.used("decompose", "rules")
        work = work.model_copy(update={"origin": "template"})
    return work.extended(checked(more[: MAX_TASKS - len(taken)], step.services.tools, data, taken))


def _decided(state: State, step: Step, data: Warehouse) -> dict[str, Any]:
    assert step.decision
    goal, work = goal_of(state), work_of(state)
    match step.decision.decision:
        case "edit":
            named = read_plan(step.decision.value).intent
            intent = named if named and named in step.services.intents.by_name else work.intent
            work = PlanProgress(intent=intent, origin="user", tasks=work.started).extended(
                edited_tasks(step.decision, work, step.services.tools, data)
            )
            return {"work": work, "goal": Goal(intent=intent, slots=still_true(goal.slots, work.tasks))}
        case "reject":
            if not work.started:
                step.progress.status = "cancelled"
            tasks = [t if t in work.started else t.model_copy(update={"status": "rejected"}) for t in work.tasks]
            return {"work": work.model_copy(update={"tasks": tasks})}
        case _:
            return {}
