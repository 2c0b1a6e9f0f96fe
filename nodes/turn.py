"""The start of a turn: a new run from the last message, or the answer to what the last run asked."""

import contextlib
import time
import uuid
from collections.abc import Mapping
from typing import Any

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage
from pydantic import ValidationError

from ..core.errors import BadInput, describe
from ..core.storage import Caller
from ..core.words import Words
from .intents import Intents
from .result import Pending
from .state import MAX_REQUEST, TURN, Goal, Options, Progress, Reported, Run, Turn
from .understanding.followup import guess_goal
from .understanding.language import language_of

_say = Words(__file__)

NAME = "tallyloom"
"""The name on Tallyloom's own messages."""


def last_message(messages: list[AnyMessage]) -> HumanMessage:
    """The newest of the user's that has no reply yet. A supervisor's hand-off may stand after it."""
    for message in reversed(messages):
        if isinstance(message, HumanMessage):
            return message
        if isinstance(message, AIMessage) and message.name == NAME:
            break
    return HumanMessage("")


def reply_id(run_id: str) -> str:
    return f"reply-{run_id}"


def reply_message(answer: str, run_id: str, turn: Turn | None) -> AIMessage:
    """Where no checkpoint of this graph outlives the turn, the reply carries the turn to the next."""
    carried = {"turn": TURN.dump_python(turn, mode="json")} if turn else {}
    return AIMessage(answer, id=reply_id(run_id), name=NAME, response_metadata=carried)


def carried_turn(messages: list[AnyMessage]) -> Turn | None:
    reply = next((m for m in reversed(messages) if isinstance(m, AIMessage) and m.name == NAME), None)
    with contextlib.suppress(ValidationError):
        return TURN.validate_python(reply and reply.response_metadata.get("turn"))
    return None


def is_answer(pending: Pending | None, intent: str | None, text: str, intents: Intents) -> bool:
    """Whether a new message answers the question that waits, and is not plainly another request."""
    if not pending or pending.kind != "clarify" or not text.strip():
        return False
    guess = guess_goal(text[:MAX_REQUEST], None, intents, [])
    return not guess.clear or (pending.slot is not None and guess.goal.intent == intent)


def caller_of(settings: Mapping[str, Any]) -> Caller:
    given = {field: settings.get(f"tallyloom_{field}") for field in Caller.model_fields}
    return Caller(**{field: str(value) for field, value in given.items() if value})


def new_turn(before: Turn | None, request: str, options: Options, settings: Mapping[str, Any]) -> Turn:
    """`settings` is LangGraph's `configurable`. The thread keeps its files, its goal and its last report."""
    if before and before["run"].caller != caller_of(settings):
        before = None
    run = Run(
        id=settings.get("tallyloom_run") or uuid.uuid4().hex,
        thread_id=str(settings.get("thread_id") or (before["run"].thread_id if before else uuid.uuid4().hex)),
        caller=caller_of(settings),
        request=request[: MAX_REQUEST + 1],
        language=options.language or language_of(request[:MAX_REQUEST], before["run"].language if before else "en"),
        options=options,
        started=time.time(),
    )
    earlier, reported = _carried(before) if before else (None, None)
    return Turn(
        run=run,
        progress=Progress(),
        uploads=before["uploads"] if before else [],
        earlier=earlier,
        goal=None,
        work=None,
        outputs={},
        versions=[],
        pending=None,
        reported=reported,
        foreseen=None,
        recalled="",
    )


def _carried(turn: Turn) -> tuple[Goal | None, Reported | None]:
    goal, work, run = turn["goal"], turn["work"], turn["run"]
    # A turn that planned nothing, such as "thanks", leaves the subject as it was.
    if not (goal and work and work.tasks) or goal.about != "data":
        return turn["earlier"], turn.get("reported")
    reported = Reported(run_id=run.id, request=run.request[:300], goal=goal, work=work, outputs=turn["outputs"])
    return goal.model_copy(update={"slots": goal.own_slots, "preferred": {}}), reported if turn["versions"] else None


def read_options(context: object, *, foreign: bool = False) -> Options:
    """A `foreign` context is another graph's: only the fields that mean the same here count."""
    fields = context if isinstance(context, Mapping) else {n: getattr(context, n, None) for n in Options.model_fields}
    given = {name: value for name, value in fields.items() if value is not None}
    try:
        return Options.model_validate(given)
    except ValidationError as error:
        if not foreign:
            raise BadInput(_say("bad_options", faults=describe(error))) from None
        unfit = {fault["loc"][0] for fault in error.errors()}
        return Options.model_validate({name: value for name, value in given.items() if name not in unfit})


def check_request(request: str) -> None:
    if not request.strip():
        raise BadInput(_say("empty_request"), _say("empty_request_remedy"))
    if len(request) > MAX_REQUEST:
        raise BadInput(_say("long_request", limit=f"{MAX_REQUEST:,}"), _say("long_request_remedy"))
