"""A tool that changes something runs only with approval, and only once."""

import hashlib
import itertools
import json
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from langgraph.config import get_config
from langgraph.func import task as checkpointed
from pydantic import JsonValue

from ...core.errors import Problem, UnknownOutcome
from ...core.words import Words
from ...retrieval.tables import Warehouse
from ...subagents.tool import Tool
from ..pauses import check_decision, decided, wait_for
from ..result import Pending
from ..step import Step
from .outcome import Outcome

_say = Words(__file__)

Args = dict[str, JsonValue]


async def approved_once(
    step: Step,
    data: Warehouse,
    task: str,
    place: str,
    tool: Tool[Any],
    args: Args,
    call: Callable[[Args], Awaitable[Outcome]],
    *,
    again: bool,
) -> tuple[Outcome, Args]:
    """Gives the outcome, and the arguments that were approved. `place` is the same on a replay.

    `again` means that an earlier call may have done the same.
    """
    ledger, run = step.services.store.actions, step.run
    check = partial(check_decision, work=None, tools={tool.name: tool}, data=data)
    # With the arguments in the key, a model that says something else on a replay finds no approval waiting.
    asked = hashlib.sha256(json.dumps([tool.name, args], sort_keys=True).encode()).hexdigest()[:16]

    # A task of its own, so that the decision is saved, with the arguments that it was for, before anything starts.
    @checkpointed
    async def approval(key: str, question: str, args: Args) -> dict[str, Any]:
        # A checkpoint is written a moment later, so the ledger has the decision too.
        record = f"{key}/decision"
        if await ledger.has(record) and isinstance(saved := await ledger.begin(run.caller, run.id, record), dict):
            return saved
        _refuse_answers_without_id()
        pending = Pending(kind="action", question=question, task=task, tool=tool.name, args=args)
        decision = wait_for(pending, check, run.language)
        saved = {"go": decision.decision != "reject", "args": decided(decision, args)}
        await ledger.begin(run.caller, run.id, record)
        await ledger.finish(record, saved)
        return saved

    def refused(why: str) -> tuple[Outcome, Args]:
        return Outcome(status="rejected", error=Problem(cause=step.say(_say(why, tool=tool.name)))), args

    for attempt in itertools.count(int(again)):
        key = f"{run.id}/{place}/{asked}/{attempt}"
        if attempt and tool.confirm:
            cut_off = UnknownOutcome(_say("not_repeated", tool=tool.name))
            return Outcome(status="failed", error=step.problem(cut_off)), args
        # A setting allows a tool to run, not to run twice.
        if attempt or not tool.allowed:
            if not step.can_pause:
                return refused("cannot_approve")
            own = tool.confirm and tool.confirm(tool.args.model_validate(args), run.language)
            question = step.say(own or _say("approve_again" if attempt else "approve", tool=tool.name))
            approved = await approval(key, question, args)
            if not approved["go"]:
                return refused("not_repeated" if attempt else "rejected")
            args = approved["args"]
        match await ledger.begin(run.caller, run.id, key):
            case "new":
                outcome = await call(args)
                await ledger.finish(key, outcome.model_dump(mode="json"))
                return outcome, args
            case "unknown":
                continue
            case finished:
                return Outcome.model_validate(finished), args
    raise AssertionError


def _refuse_answers_without_id() -> None:
    """LangGraph keeps such an answer with the checkpoint, and on a replay hands it to whichever interrupt is next."""
    get_config().get("configurable", {})["__pregel_scratchpad"].get_null_resume(True)
