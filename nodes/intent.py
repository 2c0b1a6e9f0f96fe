"""Stage 1: take in the turn's files and preferences, and read the request into a goal."""

import asyncio
from typing import Literal

from langchain_core.messages import RemoveMessage
from langgraph.types import Command

from ..core.errors import BadInput
from ..core.words import Words, listed
from ..retrieval.memory.records import ThreadMemory
from ..retrieval.tables import Warehouse
from .attachments import attach, reread, taken_in
from .exports.asked import take_file_request
from .intents import DEFAULT
from .memory.asking import about_report, goal_from_memory, spelt_out, told_preferences
from .memory.preferences import take_in
from .memory.recall import thread_memory, thread_so_far
from .memory.statements import Statements, read_statements
from .planning.checks import checked, read_plan
from .planning.foresight import foresee
from .planning.plan import PlanProgress
from .state import Goal, Reported, State
from .step import Step
from .turn import check_request, last_message
from .understanding.by_model import Setting, ask_goal
from .understanding.followup import Guess, guess_goal
from .understanding.headers import map_headers
from .understanding.phrases import pattern
from .understanding.sources import is_for_documents

_say = Words(__file__)


async def intent(state: State, step: Step) -> Command[Literal["precheck", "remember"]]:
    services = step.services
    check_request(step.run.request)
    said = read_statements(take_file_request(state, step))
    thread = await thread_memory(step)
    told = await take_in(step, said)
    last, reported = _still_held(state, step, thread, said)
    uploads, _ = await asyncio.gather(attach(step, state), services.gateway.warm())
    step.kept["uploads"] = uploads
    if uploads != state["uploads"]:  # the last report is no longer about the thread's data
        reported = step.kept["reported"] = None
    services = step.services
    _mention_faulty_setup(step)

    saved = state.get("plan")
    step.progress.told = [*told, *await told_preferences(step, said.rest)]
    if saved is None and (not said.rest or step.progress.told != told):
        step.used("intent", "rules")
        return Command(goto="remember", update={"goal": Goal(intent=DEFAULT)})
    if await map_headers(step, uploads):
        uploads = await reread(step, uploads)
    data = await services.data(uploads)

    update = {"uploads": uploads}
    if saved is not None:
        work = _users_plan(saved, step, data)
        return Command(goto="precheck", update=update | {"goal": Goal(intent=work.intent), "work": work})
    goal = await _goal(step, said.rest, last, reported, thread, data)
    return Command(goto="precheck", update=update | {"goal": goal})


def _still_held(
    state: State, step: Step, thread: ThreadMemory, said: Statements
) -> tuple[Goal | None, Reported | None]:
    """The thread's goal and last report, less what the user has since deleted or restated."""
    last, reported = (None, None) if "working" in thread.forgotten else (state["earlier"], state.get("reported"))
    if last and (restated := {each.slot for each in said.stated}):
        last = last.model_copy(update={"slots": {s: v for s, v in last.slots.items() if s not in restated}})
    step.kept |= {"earlier": last, "reported": reported}
    if "short_term" in thread.forgotten and step.lasts:
        new = last_message(state["messages"])
        old = [RemoveMessage(id=message.id) for message in state["messages"] if message.id and message is not new]
        step.kept["messages"] = [*old, *taken_in(state)["messages"]]
    return last, reported


async def _goal(
    step: Step, request: str, last: Goal | None, reported: Reported | None, thread: ThreadMemory, data: Warehouse
) -> Goal:
    services, run = step.services, step.run
    step.used("intent", "rules")
    topics, today = [Goal(**topic.goal) for topic in thread.topics.topics], services.settings.today()
    guess = guess_goal(request, last, services.intents, data.tables, topics, today)
    if goal := await goal_from_memory(step, request, guess, reported):
        return goal
    if (named := await spelt_out(step, request, reported)) != request:
        request, guess = named, guess_goal(named, last, services.intents, data.tables, topics, today)
    documents = [document.name for document in await services.knowledge.attached(run.caller, run.thread_id)]
    if await is_for_documents(step, guess.goal, data, documents):
        if guess.clear and not (data.tables or documents or step.has_model):
            step.progress.told.append(step.say(_say("only_documents")))
        guess = Guess(Goal(intent=DEFAULT, scenario="new_topic" if last else "new"), clear=False)
    if guess.only_slots:
        return guess.goal
    setting = Setting(request, last, thread_so_far(thread), data, documents, has_report=bool(reported))
    # "Is that any good?" will most likely need no plan.
    likely = None if reported and not guess.clear and pattern("refers").search(request) else guess.goal
    goal, step.kept["foreseen"] = await foresee(step, likely, ask_goal(step, guess, setting), data, setting.thread)
    if not goal:
        return guess.goal
    step.used("intent", "model")
    return about_report(reported) if reported and goal.about == "report" else goal


def _users_plan(saved: object, step: Step, data: Warehouse) -> PlanProgress:
    plan, intents = read_plan(saved), step.services.intents
    name = plan.intent or DEFAULT
    if name not in intents.by_name:
        raise BadInput(_say("unknown_intent", name=name, known=listed(list(intents.by_name))))
    return PlanProgress(intent=name, origin="user", tasks=[]).extended(checked(plan.tasks, step.services.tools, data))


def _mention_faulty_setup(step: Step) -> None:
    if incomplete := step.services.gateway.incomplete:
        step.alert(incomplete)
    for note in step.services.unusable:
        step.note(note)
    for reason in step.services.intents.skipped:
        step.note(_say("intent_skipped", reason=reason))
