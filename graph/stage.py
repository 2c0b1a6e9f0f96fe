"""What every stage gets from the graph, once: typed state, events, pauses, and an edge for its errors."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphBubbleUp, GraphInterrupt, is_invalid_resume
from langgraph.runtime import Runtime
from langgraph.types import Command
from pydantic_core import to_jsonable_python

from ..core.errors import TallyloomError, describe
from ..core.events import EventName
from ..core.storage.errors import LeaseLost, storage_fault
from ..core.words import Words
from ..nodes import shop
from ..nodes.attachments import taken_in
from ..nodes.log import Log
from ..nodes.pauses import Decision, check_decision, wait_for
from ..nodes.scratch import KEY as SCRATCH
from ..nodes.scratch import Scratch
from ..nodes.services import Services
from ..nodes.state import TURN, Options, State, Turn
from ..nodes.step import Step
from .compiled import waiting
from .logs import RUN_ID
from .opening import caught_up, is_nested, is_queued, open_turn, own_inputs

Stage = Callable[[State, Step], Awaitable[Command[Any]]]
Provider = Callable[[], Awaitable[Services]]

_say = Words(__file__)
_log = logging.getLogger(__name__)


def as_node(stage: Stage, provider: Provider) -> Callable[..., Awaitable[Command[Any]]]:
    async def node(state: State, config: RunnableConfig, runtime: Runtime[Options]) -> Command[Any]:
        services, settings, name = await provider(), config.get("configurable", {}), stage.__name__
        scratch: Scratch = settings.get(SCRATCH) or Scratch()
        key, nested = settings["checkpoint_ns"], is_nested(settings)
        state = own_inputs(state) if nested else state
        update: dict[str, Any] = taken_in(state) if name == "intent" or state.get("answer") else {}
        if name == "intent":
            turn = await open_turn(state, runtime.context, settings, services)
            if isinstance(turn, Command):
                return turn
            update |= turn
        else:
            turn = TURN.validate_python(state)
            # Only an invocation's first stage can be behind the log.
            update |= {} if name == "remember" or scratch.services else await caught_up(turn, key, services)
            turn = cast(Turn, {field: update.get(field, value) for field, value in turn.items()})

        RUN_ID.set(turn["run"].id)
        caller, thread_id = turn["run"].caller, turn["run"].thread_id
        services = scratch.services or await services.for_run(caller, thread_id, rescan=name == "intent")
        log = Log(services, turn["run"], runtime.stream_writer)
        can_pause = settings.get("__pregel_checkpointer") is not None
        step = Step(services, turn, log, key, scratch, can_pause=can_pause, lasts=can_pause and not nested)
        typed = cast(State, {**state, **turn})
        work = shop.STAGES.get(name, stage) if step.run.caller.is_shopper else stage
        try:
            command = await (
                work(typed, step) if name == "remember" else _pass(name, work, typed, step, is_queued(settings))
            )
        finally:
            await log.flush()
        scratch.services = step.services
        update |= step.kept | (command.update or {})
        if (name == "intent" or step.decision) and (digests := [file.digest for file in update.get("uploads", ())]):
            await services.store.uploads.hold(caller, step.run.id, digests)
        return _stored(update, command.goto, step)

    return node


async def _pass(name: str, stage: Stage, state: State, step: Step, queued: bool) -> Command[Any]:
    emit = partial(step.log.emit, step.key, cast(EventName, name), "stage")
    try:
        step.decision = await _decision(state, step)
        emit("running", step.so_far(pending=None))
        if step.decision and step.decision.decision == "reject" and name != "decompose":
            step.progress.status = "cancelled"
            command = Command(goto="remember")
        else:
            command = await stage(state, step)
    except GraphInterrupt as pause:
        await _announce(pause, step, queued)
        raise
    except Exception as error:
        if isinstance(error, GraphBubbleUp | LeaseLost) or is_invalid_resume(error):
            raise
        step.progress.error = step.problem(explained(error, step.run.id))
        emit("failed", error=step.progress.error)
        return Command(goto="remember", update={"pending": None})

    update = {"pending": None, **(command.update or {})}
    if update["pending"]:
        step.progress.status = "waiting"
    emit("waiting" if update["pending"] else "completed", output=_shown(update))
    ends = step.progress.status == "cancelled" or (update["pending"] and not step.can_pause)
    return Command(goto="remember" if ends else command.goto, update=update)


async def _decision(state: State, step: Step) -> Decision | None:
    """A stage that needs a person returns to itself, so that the state says `waiting` before this pauses it."""
    if not (pending := state["pending"]):
        return None
    if answer := state.get("answer"):
        decision = Decision(decision="answer", value=answer)
    else:
        data = await step.services.data(state["uploads"])
        check = partial(check_decision, work=state["work"], tools=step.services.tools, data=data)
        decision = wait_for(pending, check, step.run.language)
    step.progress.status = "running"
    return decision


async def _announce(pause: GraphInterrupt, step: Step, queued: bool) -> None:
    if queued:
        # The driver tells of the pause, once its checkpoint is saved. Only what this pass has spent is kept here.
        await step.log.flush()
        so_far = step.so_far(pending=None).model_copy(update={"status": "running"})
        return await step.services.store.journal.save(so_far.model_dump(mode="json"))
    result = waiting(await step.log.with_statuses(step.so_far()), pause.args[0])
    key = "/".join(sorted(pending.id or "" for pending in result.pending))
    return step.log.pause(result, key)


def explained(error: BaseException, run_id: str) -> TallyloomError:
    if isinstance(error, TallyloomError):
        return error
    if fault := storage_fault(error):
        return fault
    _log.error("Run %s failed", run_id, exc_info=error)
    return TallyloomError(_say("crashed", error=f"{type(error).__name__}: {describe(error)[:300]}"), _say("try_again"))


def _shown(update: dict[str, Any]) -> Any:
    shown = {"goal": update.get("goal"), "plan": update.get("work")}
    return to_jsonable_python({name: value for name, value in shown.items() if value}) or None


def _stored(update: dict[str, Any], goto: Any, step: Step) -> Command[Any]:
    """Checkpoints hold plain JSON, so that they open under any serializer and after any class has moved."""
    so_far = step.so_far(**update)
    update = {**update, "progress": step.progress}
    result = update.pop("result", so_far)
    plain = {name: value if name == "messages" else to_jsonable_python(value) for name, value in update.items()}
    return Command(goto=goto, update={**plain, "result": result})
