"""A tool is typed data: arguments in, evidence out."""

import datetime as dt
import io
import json
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, JsonValue

from ..core.evidence import Cell, Evidence
from ..core.storage import Caller
from ..core.words import Language, Phrase
from ..report.draft import Block, Insight
from ..retrieval.library import Library, Upload
from ..retrieval.tables.profile import Corrections, Role

if TYPE_CHECKING:
    from ..core.model import Model
    from ..retrieval.tables import Warehouse
    from .loop.agent import Agent, Desk


class Arguments(BaseModel, extra="forbid"):
    """A tool's arguments. A misspelt filter must fail, not be ignored."""


class Output(BaseModel):
    """What a tool found. All of its text is in the run's language."""

    evidence: list[Evidence] = []
    """The main table first: a later task's `${t1.product}` reads its first row."""
    findings: list[Insight] = []
    """What the evidence says, most important first, with references in place of numbers and names."""
    sections: list[Block] = []
    """How to show the evidence."""
    notes: list[str] = []
    """Caveats as plain text. They reach the report whoever writes it."""
    alerts: list[str] = []
    """What was not done. The report says it first."""
    tables: list[Upload] = []
    """Whole tables, from `keep_table`. The tasks that depend on this one query them like files."""
    said: str = ""
    """A model's own words about the evidence. They are checked like any draft before they are shown."""
    handed: dict[str, JsonValue] = {}
    """For the code that called the tool. No model or reader gets it."""


async def _unheard(done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class ToolContext:
    task_id: str
    language: Language
    today: dt.date
    data: "Warehouse"
    folder: Path
    """Where files made for the user go. It may not exist yet."""
    home: Path | None = None
    """Where a user's own prompts are looked for."""
    request: str = ""
    inputs: Mapping[str, Output] = field(default_factory=dict)
    """The outputs of the tasks that this one depends on."""
    model: "Model | None" = None
    progress: Callable[[int, int], Awaitable[None]] = _unheard
    caller: Caller = field(default_factory=Caller)
    thread_id: str = ""
    library: Library | None = None
    desk: "Desk | None" = None
    """Where a sub-agent's calls are approved, run and traced."""

    def evidence_id(self, name: str = "") -> str:
        return f"{self.task_id}_{name}" if name else self.task_id

    async def keep_table(
        self, name: str, records: Sequence[Mapping[str, Any]], roles: Mapping[str, Role | None] | None = None
    ) -> Upload:
        """Stores records as a file for `Output.tables`. Roles that are not given are read from the keys."""
        assert self.library, "a run always has one"
        lines = "\n".join(json.dumps(record, ensure_ascii=False, default=str) for record in records)
        upload = await self.library.add(f"{name}.jsonl", io.BytesIO(lines.encode(errors="replace")))
        return upload.model_copy(update={"corrections": Corrections(roles=dict(roles or {}))})


A = TypeVar("A", bound=BaseModel)


def _nothing(data: "Warehouse") -> Phrase | None:
    return None


def _unchecked(args: BaseModel, data: "Warehouse") -> None:
    pass


def _as_text(text: str, values: Mapping[str, Cell | list[Cell]]) -> str:
    said = {key: ", ".join(map(str, value)) if isinstance(value, list) else str(value) for key, value in values.items()}
    return re.sub("|".join(map(re.escape, said)), lambda match: said[match[0]], text)


@dataclass(frozen=True)
class Tool(Generic[A]):
    """`run` raises a `TallyloomError` when it can't do the job; the task then fails alone."""

    name: str
    description: str
    args: type[A]
    run: Callable[[A, ToolContext], Awaitable[Output]]
    changes: bool = False
    """Whether it changes anything outside Tallyloom. If so, it waits for approval."""
    audience: Literal["analyst", "shopper"] = "analyst"
    lacks: Callable[["Warehouse"], Phrase | None] = _nothing
    """Says what data is missing, and what it would add. A tool that lacks data is not offered."""
    check: Callable[[A, "Warehouse"], None] = _unchecked
    """Raises `BadInput` for arguments that are sure to fail, so that a plan is refused before it runs."""
    splice: Callable[[str, Mapping[str, Cell | list[Cell]]], str] = _as_text
    """Puts earlier tasks' values into a text argument, in place of the references that are the mapping's keys."""
    general: bool = False
    """Whether the planner is offered it for every intent, and not only for those that list it."""
    errand: bool = False
    """Whether the `task` intent's sub-agent may call it."""
    gives: Literal["listings", "table"] | None = None
    """What it puts in `Output.tables`, so that a task that depends on it doesn't lack data."""
    allowed: bool = False
    """The settings let it run without approval."""
    agent: "Agent | None" = None
    """Set when the tool is a sub-agent."""
    confirm: Callable[[A, Language], Phrase] | None = None
    """Its own question to a shopper, who can't edit or repeat it. An approval's value is its argument `outcome`."""

    @property
    def may_change(self) -> bool:
        return self.changes or bool(self.agent and any(tool.changes for tool in self.agent.tools))
