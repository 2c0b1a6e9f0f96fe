"""A shopper's short way through the graph."""

from collections.abc import Awaitable, Callable
from typing import Any

from langgraph.types import Command

from ..state import State
from ..step import Step

STAGES: dict[str, Callable[[State, Step], Awaitable[Command[Any]]]] = {}
"""What runs in place of the analyst's stage of that name."""
