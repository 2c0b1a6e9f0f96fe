"""What a run gives back: the same from Python, the command and HTTP."""

import os
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, JsonValue

from ..core.budget import Usage
from ..core.errors import Problem
from ..core.evidence import Evidence
from ..core.words import Language
from ..report.components import Report
from .planning.plan import Plan, PlanProgress

Status = Literal["running", "waiting", "completed", "failed", "cancelled"]
Method = Literal["model", "rules"]
Slots = dict[str, JsonValue]

FINAL = ("completed", "failed", "cancelled")
PASS_MARK = 7


class Choice(BaseModel):
    value: str
    label: str


class Pending(BaseModel):
    """Something that the run waits for a person to answer or approve."""

    id: str | None = None
    """LangGraph's id of the interrupt. In a checkpoint it is not known yet."""
    kind: Literal["clarify", "plan", "action"]
    question: str
    slot: str | None = None
    reading: str | None = None
    """The ambiguity in a file that the question settles."""
    options: list[Choice] = []
    plan: Plan | None = None
    task: str | None = None
    tool: str | None = None
    args: dict[str, JsonValue] | None = None


class Scores(BaseModel):
    data_consistency: int
    goal_alignment: int
    actionability: int

    @property
    def lowest(self) -> int:
        return min(self.data_consistency, self.goal_alignment, self.actionability)

    @property
    def total(self) -> int:
        return self.data_consistency + self.goal_alignment + self.actionability


class Attempt(BaseModel):
    writer: Method
    verdict: Literal["passed", "sent_back", "unusable", "not_reviewed", "checked"] = "checked"
    """`checked` means that only the code's checks applied; `not_reviewed` that no readable verdict came."""
    scores: Scores | None = None
    findings: list[str] = []


class Review(BaseModel):
    attempts: list[Attempt] = []
    kept: int | None = None
    """Index into `attempts`."""


class Result(BaseModel):
    thread_id: str
    run_id: str
    status: Status
    intent: str | None = None
    language: Language
    goal: Slots = {}
    plan: PlanProgress | None = None
    answer: str = ""
    report: Report | None = None
    evidence: list[Evidence] = []
    review: Review = Review()
    stages: dict[str, Method] = {}
    """For each stage that can use a model, whether it did."""
    pending: list[Pending] = []
    usage: Usage = Usage()
    error: Problem | None = None

    def export(self, format: str) -> bytes:
        """As `md`, `html`, `pdf`, `docx`, `xlsx` or `json`, or its `plan`. It blocks."""
        from .exports.formats import export, format_named

        return export(self, format_named(format))

    def save(self, path: str | os.PathLike[str]) -> None:
        """In the format that the file's name gives, as `--out` does."""
        from .exports.formats import save

        save(self, Path(path).expanduser())
