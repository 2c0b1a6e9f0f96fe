"""The model plans for the rules' reading of a request while it confirms that reading, which saves a call's wait."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from ...retrieval.tables import Warehouse
from ..precheck import missing_slot
from ..state import Foreseen, Goal
from ..step import Step
from ..understanding.slots import FILTERS
from .by_model import Design, Planner, Proposal
from .usual import usual_plan


async def foresee(
    step: Step, guessed: Goal | None, confirming: Awaitable[Goal | None], data: Warehouse, thread: str
) -> tuple[Goal | None, Foreseen | None]:
    """What `confirming` gives, and the plan that was made meanwhile, unless it was made for another goal."""

    def gets_a_plan(goal: Goal) -> bool:
        return step.has_model and goal.about == "data" and not missing_slot(goal, step.services.intents, data)

    if step.services.gateway.concurrency < 2 or not guessed or not gets_a_plan(guessed):
        return await confirming, None
    aside = step.aside()

    def planner_for(goal: Goal) -> Planner:
        return Planner(aside, goal, data, usual_plan(goal, step, data)[0], thread=thread if goal.follows else "")

    planner = planner_for(guessed)
    planning = asyncio.create_task(planner.propose())
    try:
        confirmed = await confirming
        goal = confirmed or guessed
        if not gets_a_plan(goal) or (goal != guessed and planner_for(goal).key != planner.key):
            return confirmed, None
        proposal = await planning
    finally:
        if planning.cancel():
            await asyncio.wait([planning])
            aside.drop_calls()
    step.take_over(aside)
    reply = proposal and proposal.model_dump(mode="json")
    return confirmed, Foreseen(key=planner.key, slots=guessed.slots, proposal=reply)


async def first_design(planner: Planner, foreseen: Foreseen | None) -> Design | None:
    """A plan that was foreseen goes through the same checks, against the goal as it now stands."""
    if foreseen and foreseen.key == planner.key:
        if foreseen.proposal is None:
            return None  # the model has had its tries
        proposal = Proposal.model_validate(foreseen.proposal)
        if not _echoes_a_wrong_guess(proposal, foreseen, planner.goal):
            with suppress(ValueError):
                return planner.read(proposal)
    return await planner.design()


def _echoes_a_wrong_guess(proposal: Proposal, foreseen: Foreseen, goal: Goal) -> bool:
    """Code hands the goal's slots to the tools, so a wrong one matters only where the planner has written it out."""
    wrong = {slot for slot, value in foreseen.slots.items() if goal.slots.get(slot) != value}
    return any(wrong & (task.args.keys() | ({*FILTERS} if "sql" in task.args else set())) for task in proposal.tasks)
