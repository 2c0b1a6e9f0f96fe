"""The three ways in from Python."""

import os
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from langchain_core.language_models import BaseChatModel
from langgraph.checkpoint.base import BaseCheckpointSaver
from pydantic import BaseModel

from ..core.words import Language
from ..nodes.result import Result
from ..nodes.turn import read_options
from ..subagents.registry import AnyTool
from .checkpoints import knowing_results, open_checkpoints
from .compiled import Graph, blocking
from .runs import open_runs
from .services import open_services, shared_services
from .wiring import build

PathLike = str | os.PathLike[str]

graph: Graph = build(shared_services)
"""With no checkpointer, for Studio and for use inside another graph."""


@asynccontextmanager
async def open_graph(
    *,
    checkpointer: BaseCheckpointSaver | None = None,
    model: BaseChatModel | None = None,
    tools: Iterable[AnyTool] = (),
    databases: str | Iterable[str] = (),
) -> AsyncIterator[Graph]:
    """A graph that owns its connections, with Tallyloom's own checkpointer unless given another."""
    async with AsyncExitStack() as stack:
        services = await stack.enter_async_context(open_services(model, tools, _urls(databases)))
        if checkpointer is None:
            checkpointer = await stack.enter_async_context(open_checkpoints(services))
        else:
            checkpointer = knowing_results(checkpointer)
        yield build(services.provide, checkpointer)


def ask(
    question: str,
    files: PathLike | Iterable[PathLike] = (),
    *,
    databases: str | Iterable[str] = (),
    tools: Iterable[AnyTool] = (),
    thread_id: str | None = None,
    plan: dict[str, Any] | BaseModel | None = None,
    review_plan: bool = False,
    language: Language | None = None,
    instructions: str = "",
    background: str = "",
) -> Result:
    """Ask, and wait for the result. If it asks something back, call again with the answer and its `thread_id`."""
    paths = [os.fspath(path) for path in ([files] if isinstance(files, str | os.PathLike) else files)]
    options = read_options(
        {"review_plan": review_plan, "language": language, "instructions": instructions, "background": background}
    )

    async def run() -> Result:
        async with open_runs(None, tools, _urls(databases)) as runs:
            return await runs.finished(await runs.start(question, thread_id, files=paths, plan=plan, options=options))

    return blocking(run())


def _urls(databases: str | Iterable[str]) -> list[str]:
    return [databases] if isinstance(databases, str) else list(databases)
