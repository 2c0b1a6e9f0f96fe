"""A plan is public: a user can read it, edit it, save it and run it again."""

from typing import Any, Literal

from pydantic import BaseModel, Field, JsonValue, model_validator

from ...core.errors import Problem

MAX_TASKS = 24

Origin = Literal["model", "template", "user"]
TaskStatus = Literal["pending", "running", "waiting", "completed", "failed", "rejected", "skipped"]


class Task(BaseModel, extra="forbid"):
    id: str = Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*$", max_length=32)
    tool: str
    args: dict[str, JsonValue] = {}
    deps: list[str] = []


class Plan(BaseModel, extra="forbid"):
    intent: str | None = None
    tasks: list[Task]

    @model_validator(mode="before")
    @classmethod
    def _from_a_result(cls, value: Any) -> Any:
        """A whole result, or its `plan`, can be run as it stands."""
        if isinstance(value, BaseModel):
            value = value.model_dump(mode="json")
        if isinstance(value, list):
            value = {"tasks": value}
        if isinstance(value, dict) and "run_id" in value and not value.get("plan"):
            value = {"tasks": []}
        if isinstance(value, dict) and isinstance(value.get("plan"), dict):
            value = value["plan"]
        if not isinstance(value, dict) or not isinstance(value.get("tasks"), list):
            return value
        tasks = [_without(task, "status", "error") if isinstance(task, dict) else task for task in value["tasks"]]
        return {**_without(value, "origin"), "tasks": tasks}


class TaskProgress(Task):
    status: TaskStatus = "pending"
    error: Problem | None = None


class PlanProgress(BaseModel):
    intent: str
    origin: Origin
    tasks: list[TaskProgress]
    """In an order in which every task follows those that it depends on."""

    def extended(self, tasks: list[Task]) -> "PlanProgress":
        added = [TaskProgress(**task.model_dump()) for task in tasks]
        return self.model_copy(update={"tasks": [*self.tasks, *added]})

    @property
    def started(self) -> list[TaskProgress]:
        return [task for task in self.tasks if task.status != "pending"]


def _without(entry: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if key not in keys}
