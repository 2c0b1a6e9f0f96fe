"""Messages that memory answers: about the last report, about earlier ones, or about what is remembered."""

from ...core.errors import TallyloomError
from ...core.prompts import fence
from ...core.words import Words, listed
from ...subagents.tool import Output
from ..intents import DEFAULT
from ..planning.plan import Task
from ..state import MAX_REQUEST, Goal, Reported, State
from ..step import Step
from ..turn import reply_id
from ..understanding.followup import Guess
from ..understanding.phrases import pattern, tidy
from ..understanding.slots import FILTERS
from .cues import cue
from .lookup import look_up, may_be_about_report, with_row_named
from .preferences import described

_say = Words(__file__)

_FENCE = 100


async def told_preferences(step: Step, request: str) -> list[str]:
    if not cue("preferences").match(tidy(request)):
        return []
    held = [described(p, step.services.intents) for p, _ in await step.services.memory.preferences.all(step.run.caller)]
    return [step.say(_say("held", what=listed(held)) if held else _say("none_held"))]


async def goal_from_memory(step: Step, request: str, guess: Guess, reported: Reported | None) -> Goal | None:
    if cue("past").search(tidy(request)):
        return Goal(intent=DEFAULT, scenario="deepen" if reported else "new", about="memory")
    if not reported or not may_be_about_report(request):
        return None
    # "What was revenue in May?" is a whole question. It doesn't mean the last report's country.
    whole = (
        guess.goal.scenario == "new_topic" and guess.goal.intent != DEFAULT and not pattern("refers").search(request)
    )
    if whole and all(goal.slots.keys() & set(FILTERS) for goal in (guess.goal, reported.goal)):
        return None
    outputs = await reported_outputs(step, reported)
    return about_report(reported) if look_up(request, reported, outputs, step.services.settings.today(), "en") else None


async def spelt_out(step: Step, request: str, reported: Reported | None) -> str:
    if not (reported and cue("picks").search(request)):
        return request
    return with_row_named(request, reported, await reported_outputs(step, reported))


def with_last_report(state: State, step: Step, tasks: list[Task]) -> list[Task]:
    """A sub-agent sees only its question, so "save that report" must bring the report along."""
    reported = state.get("reported")
    if not (reported and cue("that_report").search(step.run.request)):
        return tasks
    text = next((message.text for message in state["messages"] if message.id == reply_id(reported.run_id)), "")

    def briefed(task: Task) -> Task:
        if not (text and task.tool == "errand"):
            return task
        question = f"{task.args['question']}\n\nThe last report:\n"
        room = max(0, MAX_REQUEST - len(question) - _FENCE)
        if len(text) > room:
            step.alert(_say("report_cut", kept=f"{room:,}", length=f"{len(text):,}"))
        # A report is text, even where it looks like a reference to a task.
        shown = fence(text.replace("${", "$ {")[:room])
        return task.model_copy(update={"args": task.args | {"question": question + shown}})

    return list(map(briefed, tasks))


def about_report(reported: Reported) -> Goal:
    goal = reported.goal
    return Goal(intent=DEFAULT, slots=goal.slots, scenario="deepen", unread=goal.unread, about="report")


async def reported_outputs(step: Step, reported: Reported) -> dict[str, Output]:
    """Empty if they have been pruned. What an action gave is no evidence for a later question."""
    tools = step.services.tools
    tasks = [t.id for t in reported.work.tasks if t.id in reported.outputs and t.tool in tools]
    tasks = [t.id for t in reported.work.tasks if t.id in tasks and not tools[t.tool].may_change]
    try:
        outputs = await step.stored([reported.outputs[t] for t in tasks], Output)
    except TallyloomError:
        return {}
    return dict(zip(tasks, outputs, strict=True))
