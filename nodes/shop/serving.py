"""A shopper's turn: one pass of the sub-agent, and a second for the action that it proposes, if any."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from langchain_core.messages import HumanMessage
from langgraph.types import Command

from ...core.errors import TallyloomError
from ...subagents.shop.clerk import Clerk
from ...subagents.shop.reply import Memory, Reply, say
from ...subagents.tool import Output
from ..execution.calls import Calls
from ..execution.outcome import Outcome
from ..intents.registry import shop_intent
from ..planning.plan import PlanProgress, Task, TaskProgress
from ..state import Goal, State, goal_of, work_of
from ..step import Step
from ..turn import check_request
from .spending import Purse
from .visitors import root_of, shopper

_HISTORY = 4


async def intent(state: State, step: Step) -> Command[Literal["execute"]]:
    check_request(step.run.request)
    shop = await asyncio.to_thread(shop_intent)
    slots = state["earlier"].slots if state["earlier"] else await _before_signing_in(step)
    tasks = [TaskProgress(id=task.id, tool=task.tool) for task in shop.plan]
    work = PlanProgress(intent=shop.name, origin="template", tasks=tasks)
    return Command(goto="execute", update={"goal": Goal(intent=shop.name, slots=slots), "work": work, "uploads": []})


async def execute(state: State, step: Step) -> Command[Literal["execute", "remember"]]:
    work, memory = work_of(state).model_copy(deep=True), Memory.model_validate(goal_of(state).slots)
    task, outputs = work.tasks[-1], state["outputs"]
    outcome = await _run(task, memory, state, step)
    task.status, task.error = outcome.status, outcome.error
    keep: dict[str, Any] = {"unfinished": None, "sign_in": False}
    if outcome.output:
        (output,) = await step.stored([outcome.output], Output)
        reply, outputs = Reply.model_validate(output.handed), outputs | {task.id: outcome.output}
        keep |= reply.keep
        if reply.action:
            work = work.extended([Task(id="t2", tool=reply.action.tool, args=reply.action.args, deps=[task.id])])
    slots = Memory.model_validate(memory.model_dump() | keep).model_dump(mode="json", exclude_defaults=True)
    update = {"goal": goal_of(state).model_copy(update={"slots": slots}), "work": work, "outputs": outputs}
    return Command(goto="execute" if work.tasks[-1].status == "pending" else "remember", update=update)


async def _run(task: TaskProgress, memory: Memory, state: State, step: Step) -> Outcome:
    services, args, log = step.services, dict(task.args), step.log
    if not (tool := services.tools.get(task.tool)) or not (shop := await services.shops.shop(step.run.caller.tenant)):
        raise TallyloomError(say("off"))
    if tool.agent:
        said = [("Shopper" if isinstance(m, HumanMessage) else "You", m.text) for m in state["messages"][:-1]]
        clerk = Clerk(services.shops, shop, memory, said[-_HISTORY:], Purse(step))
        tool, args["question"] = replace(tool, agent=replace(tool.agent, lead=clerk)), step.run.request
    # No file and no database: a shopper's tools read only the catalogue, the orders and the public documents.
    data, deadline = await services.library.warehouse([]), asyncio.get_running_loop().time() + step.budget.seconds
    emit = partial(log.emit, f"{step.key}/{task.id}", "task", "task", name=task.id, parent_id=log.event_id(step.key))
    emit("running", input={"tool": task.tool})
    outcome = await Calls(step, task.id, tool, data, {}, shop_intent().guidance, deadline).run(args)
    emit(outcome.status, error=outcome.error)
    return outcome


async def _before_signing_in(step: Step) -> dict[str, Any]:
    run, store = step.run, step.services.store
    if not (root := root_of(run.thread_id)) or root == run.thread_id or not (last := await store.threads.latest(root)):
        return {}
    record = await store.journal.find(shopper(run.caller.tenant), last)
    return record.result["goal"] if record else {}
