"""The graph's state. Stages see these types; checkpoints hold them as plain JSON."""

from typing import Any, Literal, NotRequired

from langgraph.graph import MessagesState
from pydantic import BaseModel, Field, TypeAdapter
from typing_extensions import TypedDict

from ..core.budget import Usage
from ..core.errors import Problem
from ..core.storage import Caller
from ..core.words import Language
from ..retrieval.library import Upload
from .planning.plan import PlanProgress
from .result import Attempt, Method, Pending, Result, Review, Slots, Status

MAX_REQUEST = 8_000
MAX_BACKGROUND = 20_000
MAX_DRAFTS = 3

Scenario = Literal["new", "deepen", "compare", "modify", "new_topic"]


class Options(BaseModel):
    """A run's options."""

    review_plan: bool = Field(default=False, description="Pause so that the plan can be approved, edited or rejected.")
    language: Language | None = Field(default=None, description="The report's language. By default, the question's.")
    instructions: str = Field(default="", max_length=MAX_REQUEST, description="Added to the system prompt.")
    background: str = Field(default="", max_length=MAX_BACKGROUND, description="Text to use as evidence.")


class Run(BaseModel):
    """Fixed when a turn starts, because LangGraph doesn't keep `context` across a resume."""

    id: str
    thread_id: str
    caller: Caller = Caller()
    request: str
    language: Language
    options: Options = Options()
    exports: list[str] = []
    """The formats of the files that the request asked for. Their words are no longer in `request`."""
    export_names: dict[str, str] = {}
    """What it called them, by format."""
    started: float = 0
    """In seconds since 1970."""


class Progress(BaseModel):
    status: Status = "running"
    usage: Usage = Usage()
    stages: dict[str, Method] = {}
    model_off: bool = False
    """The model is down or the budget is spent, so later stages don't try it."""
    alerts: list[str] = []
    notes: list[str] = []
    error: Problem | None = None
    reply: str = ""
    """An answer that needs no evidence, such as a greeting."""
    told: list[str] = []
    """The same, in code's own words."""
    reused: list[str] = []
    """The tasks whose output came from an earlier turn."""
    clarifications: int = 0
    replans: int = 0


class Goal(BaseModel):
    intent: str
    slots: Slots = {}
    scenario: Scenario = "new"
    unread: list[str] = []
    """Words of the request that the rules made nothing of."""
    angles: list[str] = []
    """Words such as "why" that chose steps of the template, and still hold when a follow-up doesn't repeat them."""
    replaced: Slots = {}
    """What the last edit took the place of, for "compare the two"."""
    preferred: Slots = {}
    """The values that came from a preference, and not from the thread."""
    about: Literal["data", "report", "memory"] = "data"
    """A question about the last report, or about earlier ones, needs no task."""

    @property
    def follows(self) -> bool:
        """Whether it goes on from the thread."""
        return self.scenario not in ("new", "new_topic")

    @property
    def own_slots(self) -> Slots:
        """Without preferences, which are looked up afresh at each turn."""
        own = dict(self.slots)
        for slot, added in self.preferred.items():
            value = own.pop(slot, None)
            if isinstance(value, list) and isinstance(added, list) and (rest := [v for v in value if v not in added]):
                own[slot] = rest
        return own


class Foreseen(BaseModel):
    """What the planner proposed for the rules' reading of the request, while the model confirmed it."""

    key: str
    slots: Slots
    proposal: dict[str, Any] | None
    """None if the model gave nothing usable."""


class Reported(BaseModel):
    """The thread's last report, for questions about it."""

    run_id: str
    request: str
    goal: Goal
    work: PlanProgress
    outputs: dict[str, str]


class Version(Attempt):
    """An attempt at the report, with the ids of its stored draft and its checked form."""

    draft: str
    report: str
    judged: bool = False
    missing: str = ""
    """Evidence that the reviewer wants fetched."""


class Turn(TypedDict):
    run: Run
    progress: Progress
    uploads: list[Upload]
    earlier: Goal | None
    """The thread's goal before this turn."""
    goal: Goal | None
    work: PlanProgress | None
    outputs: dict[str, str]
    """The id of each finished task's stored output."""
    versions: list[Version]
    pending: Pending | None
    reported: NotRequired[Reported | None]
    foreseen: NotRequired[Foreseen | None]
    recalled: NotRequired[str]
    """The id of what memory gave this turn, as stored."""


class Input(MessagesState):
    files: NotRequired[list[str]]
    plan: NotRequired[dict[str, Any] | None]


class Output(MessagesState):
    result: Result


class State(Input, Turn):
    result: NotRequired[Result]
    answer: NotRequired[str | None]
    """A new message that answers the pending question."""


TURN = TypeAdapter(Turn)


def goal_of(turn: Turn) -> Goal:
    assert turn["goal"], "the intent stage sets the goal"
    return turn["goal"]


def work_of(turn: Turn) -> PlanProgress:
    assert turn["work"], "the decompose stage sets the plan"
    return turn["work"]


def result_so_far(turn: Turn) -> Result:
    run, progress, goal, pending = turn["run"], turn["progress"], turn["goal"], turn["pending"]
    return Result(
        thread_id=run.thread_id,
        run_id=run.id,
        status=progress.status,
        intent=goal.intent if goal else None,
        language=run.language,
        goal=goal.slots if goal else {},
        plan=turn["work"],
        answer=spoken([pending], progress.alerts) if pending else "",
        review=Review(attempts=[Attempt(**version.model_dump()) for version in turn["versions"]]),
        stages=progress.stages,
        pending=[pending] if pending else [],
        usage=progress.usage,
        error=progress.error,
    )


def spoken(pending: list[Pending], alerts: list[str]) -> str:
    return "\n\n".join([*alerts, *(item.question for item in pending)])
