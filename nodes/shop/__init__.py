"""A shopper's short way through the graph: intent → execute → remember, with no call to understand, plan or score."""

from collections.abc import Awaitable, Callable
from typing import Any

from langgraph.types import Command

from ..state import State
from ..step import Step
from .answering import remember
from .serving import execute, intent

STAGES: dict[str, Callable[[State, Step], Awaitable[Command[Any]]]] = {
    "intent": intent,
    "execute": execute,
    "remember": remember,
}
"""What runs in place of the analyst's stage of that name. None of them leads to any other."""
