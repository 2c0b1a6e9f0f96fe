"""The one tool loop that every sub-agent runs."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pydantic import Field

from ...core.words import Phrase
from ..tool import Arguments, Output, Tool, ToolContext
from .agent import Agent, Done
from .graph import run_agent

if TYPE_CHECKING:
    from ...retrieval.tables import Warehouse

__all__ = ["Agent", "Done", "sub_agent"]


class Question(Arguments):
    question: str = Field(min_length=1, max_length=8_000)


def sub_agent(
    agent: Agent, description: str, lacks: Callable[["Warehouse"], Phrase | None] = lambda data: None
) -> Tool[Question]:
    """To a plan, a sub-agent is a tool that takes a question."""
    return Tool(
        agent.name, description, Question, _run, audience=agent.audience, lacks=lacks, general=True, agent=agent
    )


async def _run(args: Question, context: ToolContext) -> Output:
    assert context.desk, "only a run can call a sub-agent"
    return await run_agent(context.desk.agent, args.question, context, context.desk)
