"""The intent's template, filled in for this turn."""

from ...core.words import Phrase
from ...retrieval.tables import Warehouse
from ..state import Goal
from ..step import Step
from ..understanding.phrases import mentions, pattern
from .plan import Task
from .template import template_plan


def usual_plan(goal: Goal, step: Step, data: Warehouse) -> tuple[list[Task], list[Phrase]]:
    """Its tasks, and what the steps that were left out lack."""
    # The "and" of "And France?" joins it to the thread, and doesn't ask for a comparison.
    request = pattern("opening").sub("", step.run.request)
    asked = " ".join([request, *(word for word in goal.angles if not mentions(request, [word]))])
    return template_plan(step.services.intents[goal.intent], goal.slots, asked, step.services.tools, data)
