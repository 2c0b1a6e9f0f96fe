"""LangGraph's compiled graph, with a result that tells of its pauses and an `invoke` that works."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from contextvars import copy_context
from dataclasses import replace
from typing import Any, TypeVar, cast

from langchain_core.runnables import RunnableConfig, patch_config
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command, GraphOutput, Interrupt, StateSnapshot

from ..nodes import scratch
from ..nodes.result import Pending, Result
from ..nodes.state import Input, Options, Output, State, spoken

T = TypeVar("T")

_ASYNC_ONLY = "This graph is async: use `await graph.ainvoke(...)`, or the blocking `tallyloom.graph.ask(...)`."


def waiting(result: Result, interrupts: Sequence[Interrupt]) -> Result:
    """An interrupt's id doesn't exist until it is raised, by which time no node can write it to the state."""
    pending = _pending(interrupts)
    plan, paused = result.plan and result.plan.model_copy(deep=True), {item.task for item in pending}
    for task in plan.tasks if plan else []:
        task.status = "waiting" if task.id in paused else task.status
    answer = result.answer or spoken(pending, [])
    return result.model_copy(update={"status": "waiting", "pending": pending, "plan": plan, "answer": answer})


def _pending(interrupts: Sequence[Interrupt | dict[str, Any]]) -> list[Pending]:
    """`langgraph dev` gives interrupts back as dicts, and inside another graph one can show up several times."""
    asked = dict((p["id"], p["value"]) if isinstance(p, dict) else (p.id, p.value) for p in interrupts)
    return [Pending(id=name, **value) for name, value in asked.items()]


def blocking(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine to its end, on another thread if this one's loop is running, as a notebook's is."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(copy_context().run, asyncio.run, work).result()
    return asyncio.run(work)


class Graph(CompiledStateGraph[State, Options, Input, Output]):
    @classmethod
    def of(cls, compiled: CompiledStateGraph[State, Options, Input, Output]) -> "Graph":
        return cls(**{name: value for name, value in vars(compiled).items() if name != "__orig_class__"})

    async def ainvoke(self, input: Any, config: RunnableConfig | None = None, **options: Any) -> Any:
        output: Any = await super().ainvoke(input, config, **options)
        if isinstance(output, GraphOutput):
            _mark(output.value, output.interrupts)
        elif isinstance(output, dict):
            _mark(output, output.get("__interrupt__", ()))
        return output

    async def astream(self, input: Any, config: RunnableConfig | None = None, **options: Any) -> AsyncIterator[Any]:
        if isinstance(input, Command) and input.resume is not None and config:
            input = await self._addressed(input, config)
        config = patch_config(config, configurable={scratch.KEY: scratch.Scratch()})
        async with aclosing(cast(AsyncGenerator[Any, None], super().astream(input, config, **options))) as stream:
            async for chunk in stream:
                yield chunk

    async def _addressed(self, command: Command[Any], config: RunnableConfig) -> Command[Any]:
        """An action takes only an answer that has its id, so a lone pause's answer is given that id."""
        if isinstance(command.resume, dict) and "decision" not in command.resume:
            return command
        ids = [item.id for item in _pending((await super().aget_state(config)).interrupts) if item.kind == "action"]
        return replace(command, resume={ids[0]: command.resume}) if len(ids) == 1 else command

    async def aget_state(self, config: RunnableConfig, **options: Any) -> StateSnapshot:
        snapshot = await super().aget_state(config, **options)
        _mark(snapshot.values, snapshot.interrupts)
        return snapshot

    def invoke(self, input: Any, config: RunnableConfig | None = None, **options: Any) -> Any:
        if self.checkpointer:
            # Its connections belong to the loop that opened it.
            raise RuntimeError(_ASYNC_ONLY)
        return blocking(self.ainvoke(input, config, **options))

    def stream(self, *args: Any, **options: Any) -> Any:
        raise RuntimeError(_ASYNC_ONLY)


def _mark(values: Any, interrupts: Sequence[Interrupt]) -> None:
    if isinstance(values, dict) and (result := values.get("result")):
        result = Result.model_validate(result)
        values["result"] = waiting(result, interrupts) if interrupts else result
