"""A sub-agent is a declaration: a prompt, its tools, and a check of its result."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol

from pydantic import BaseModel, JsonValue

from ...core.errors import Problem
from ..tool import Output, Tool, ToolContext

if TYPE_CHECKING:
    from .transcript import Transcript, Turn


class Done(BaseModel):
    """How one tool call ended."""

    tool: str
    args: dict[str, JsonValue]
    """As it ran, after any edit."""
    output: str | None = None
    """The id of its stored output, if it succeeded."""
    error: Problem | None = None
    rejected: bool = False
    edited: bool = False


class Desk(Protocol):
    """What a run does for a sub-agent."""

    @property
    def agent(self) -> "Agent":
        """With its tools as the settings allow them."""
        ...

    @property
    def guidance(self) -> str:
        """The chosen skill's body and the run's instructions."""
        ...

    async def call(self, key: str, name: str, tool: Tool[Any], args: Mapping[str, JsonValue], *, again: bool) -> Done:
        """`key` is the same on a replay. `name` begins the ids of the call's evidence."""
        ...

    async def outputs(self, ids: Sequence[str]) -> list[Output]: ...

    def speak(self, key: str, text: str) -> None: ...


class Lead(Protocol):
    """Takes a sub-agent's steps its own way, with or without a model, and says what they come to."""

    async def turn(self, so_far: "Transcript") -> "Turn": ...

    async def output(self, so_far: "Transcript") -> Output: ...


Brief = Callable[[str, ToolContext], Awaitable[str]]
Review = Callable[[str, Sequence[tuple[Done, Output]], ToolContext], Awaitable[str | None]]


async def _no_brief(question: str, context: ToolContext) -> str:
    return ""


async def _found_anything(question: str, found: Sequence[tuple[Done, Output]], context: ToolContext) -> str | None:
    return None if any(output.evidence for _, output in found) else "No tool has given a result. Try another way."


@dataclass(frozen=True)
class Agent:
    name: str
    """Names its prompt, its model calls and its subgraph."""
    beside: str
    """A file in the folder of the prompt."""
    tools: Sequence[Tool[Any]]
    steps: int = 6
    """Model calls, at most."""
    brief: Brief = _no_brief
    """What the model should know for this question, such as a schema. It fences its own data."""
    check: Review = _found_anything
    """Gets the calls that succeeded. A fault that it returns goes back to the model, once."""
    direct: bool = False
    """It has one tool, the model writes that tool's arguments as JSON, and the first good result ends it."""
    speaks: bool = False
    """Its last words are the answer."""
    lead: Lead | None = None
    audience: Literal["analyst", "shopper"] = "analyst"
