"""The loop as a subgraph. Each model call and each tool call is a node, so a resume repeats neither."""

import operator
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, Literal

from langgraph.config import get_config
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command, Send
from typing_extensions import TypedDict

from ...core.errors import BudgetSpent, Problem, TallyloomError
from ...core.model import ModelError
from ...core.words import Words, listed
from ..tool import Output, ToolContext
from .agent import Agent, Desk, Done
from .conversation import MOST_CALLS, next_turn
from .direct import write_arguments
from .outcome import output_of
from .transcript import Call, Transcript, Turn

_say = Words(__file__)


class State(TypedDict):
    turns: list[dict[str, Any]]
    done: Annotated[dict[str, dict[str, Any]], operator.or_]
    stopped: dict[str, Any] | None
    """Why it ended before the model did."""


class Order(TypedDict):
    key: str
    call: dict[str, Any]
    again: bool
    """An earlier call of this tool may have taken effect."""


@dataclass(frozen=True)
class Job:
    agent: Agent
    question: str
    context: ToolContext
    desk: Desk

    async def transcript(self, state: State) -> Transcript:
        done = {key: Done.model_validate(value) for key, value in state["done"].items()}
        ids = [each.output for each in done.values() if each.output]
        outputs = dict(zip(ids, await self.desk.outputs(ids), strict=True))
        turns = [Turn.model_validate(turn) for turn in state["turns"]]
        return Transcript(self.agent, self.question, self.context, self.desk, turns, done, outputs)


async def run_agent(agent: Agent, question: str, context: ToolContext, desk: Desk) -> Output:
    job = Job(replace(agent, tools=[t for t in agent.tools if not t.lacks(context.data)]), question, context, desk)
    saves = get_config().get("configurable", {}).get("__pregel_checkpointer") is not None
    state = await _loop(agent.name).ainvoke(
        State(turns=[], done={}, stopped=None),
        {"recursion_limit": 2 * (agent.steps + 1) * (MOST_CALLS + 2)},
        context=job,
        durability="sync" if saves else None,
    )
    so_far = await job.transcript(state)
    if agent.lead:
        return await agent.lead.output(so_far)
    return output_of(so_far, state["stopped"] and Problem(**state["stopped"]))


@cache
def _loop(name: str) -> Any:
    builder = StateGraph(State, context_schema=Job).add_node(think).add_node(act, input_schema=Order)
    return builder.add_edge(START, "think").add_edge("act", "think").compile(name=name)


async def think(state: State, runtime: Runtime[Job]) -> Command[Literal["think", "act", "__end__"]]:
    job = runtime.context
    agent, context = job.agent, job.context
    if orders := _orders(state, agent):
        return Command(goto=[Send("act", order) for order in orders])
    so_far = await job.transcript(state)
    if _finished(so_far) and not await _sent_back(so_far):
        return Command(goto="__end__")
    try:
        if len(so_far.turns) >= agent.steps:
            raise TallyloomError(_say("out_of_steps", agent=agent.name, steps=agent.steps))
        if agent.lead:
            turn = await agent.lead.turn(so_far)
        elif context.model:
            turn = await (write_arguments if agent.direct else next_turn)(context.model, so_far)
        else:
            raise TallyloomError(_say("needs_model"), _say("needs_model_remedy"))
    except TallyloomError as error:
        if not so_far.turns and isinstance(error, ModelError | BudgetSpent):
            raise
        return Command(goto="__end__", update={"stopped": error.problem(context.language).model_dump()})
    return Command(goto="think", update={"turns": [each.model_dump(mode="json") for each in (*so_far.turns, turn)]})


async def act(state: Order, runtime: Runtime[Job]) -> dict[str, Any]:
    job, key, call = runtime.context, state["key"], Call.model_validate(state["call"])
    tools, task = {tool.name: tool for tool in job.agent.tools}, job.context.task_id
    if tool := tools.get(call.tool):
        done = await job.desk.call(
            key, task if job.agent.direct else f"{task}_{key}", tool, call.args, again=state["again"]
        )
    else:
        cause = _say("unknown_tool", tool=call.tool[:80], tools=listed(list(tools))).say(job.context.language)
        done = Done(tool=call.tool[:80], args={}, error=Problem(cause=cause, kind="input"))
    return {"done": {key: done.model_dump(mode="json")}}


def _orders(state: State, agent: Agent) -> list[Order]:
    """The last reply's next calls: reads together, and each change alone, in the order that the model gave."""
    changing, last = {tool.name for tool in agent.tools if tool.changes}, len(state["turns"]) - 1
    unsure = {d["tool"] for d in state["done"].values() if d["error"] and d["error"]["kind"] == "unknown_outcome"}
    orders: list[Order] = []
    for number, call in enumerate(state["turns"][last]["calls"] if state["turns"] else []):
        if (key := Transcript.key(last, number)) in state["done"]:
            continue
        if call["tool"] in changing:
            return orders or [Order(key=key, call=call, again=call["tool"] in unsure)]
        orders.append(Order(key=key, call=call, again=False))
    return orders


def _finished(so_far: Transcript) -> bool:
    if not so_far.turns:
        return False
    return bool(so_far.calls[-1].output) if so_far.agent.direct else not so_far.turns[-1].calls


async def _sent_back(so_far: Transcript) -> bool:
    """Checks the result, once. After a rejection it doesn't press the model to find another way."""
    turns, agent = so_far.turns, so_far.agent
    if len(turns) >= agent.steps or any(turn.fault for turn in turns) or any(done.rejected for done in so_far.calls):
        return False
    turns[-1].fault = await agent.check(so_far.question, so_far.found, so_far.context) or ""
    return bool(turns[-1].fault)
