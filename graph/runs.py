"""The life of a run: once accepted it belongs to the home folder, and goes on whether or not anyone reads it."""

import asyncio
import hashlib
import json
import uuid
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from langchain_core.language_models import BaseChatModel
from langgraph.checkpoint.base import BaseCheckpointSaver

from ..core.errors import BadInput, Conflict, NotFound
from ..core.events import Event
from ..core.storage import LOCAL, Caller
from ..core.storage.errors import Unavailable
from ..core.storage.intake import Files, Started, Ticket
from ..core.storage.queue import Limits
from ..core.storage.records import no_thread
from ..core.words import Words
from ..nodes.pauses import Decision
from ..nodes.planning.checks import read_plan
from ..nodes.result import Pending, Result
from ..nodes.services import Services
from ..nodes.state import Options
from ..nodes.turn import check_request, is_answer
from ..nodes.understanding.language import language_of
from ..retrieval.library import MAX_FILES, told_apart
from ..subagents.registry import AnyTool
from .checkpoints import open_checkpoints
from .driver import Driver
from .history import History
from .request import Means, Request
from .services import open_services
from .threads import THREAD_ID, Threads
from .upkeep import Upkeep
from .wiring import build
from .worker import Worker, open_worker

__all__ = ["THREAD_ID", "Runs", "Started", "open_runs"]

_say = Words(__file__)

MAX_KEY = 255


class Runs(History):
    """Every method answers for one caller, to whom another's thread or run doesn't exist."""

    def __init__(self, services: Services, saver: BaseCheckpointSaver, driver: Driver, worker: Worker) -> None:
        super().__init__(services)
        self._driver, self._worker, self._intake = driver, worker, services.store.intake
        self.upkeep = Upkeep(services, saver, self._worker)
        self.threads = Threads(services, self.upkeep)

    async def start(
        self,
        message: str,
        thread_id: str | None = None,
        *,
        files: Sequence[str] = (),
        plan: Any = None,
        options: Options | None = None,
        key: str | None = None,
        limits: Limits | None = None,
        caller: Caller = LOCAL,
    ) -> Started:
        """Returns once it is stored. A message on a thread that waits for a clarification answers it instead."""
        check_request(message)
        plan, options = None if plan is None else read_plan(plan).model_dump(mode="json"), options or Options()
        ticket = self._ticket(caller, key, limits, [message, thread_id, list(files), plan, options.model_dump()])
        if earlier := await self._intake.earlier(ticket):
            return earlier
        last = await self.latest(thread_id, caller=caller) if thread_id else None
        stored, refused = await self._stored(files)
        asked = last.pending[0] if last and last.pending and plan is None else None
        if last and asked and asked.id and is_answer(asked, last.intent, message, self.services.intents):
            if refused:
                raise next(iter(refused.values()))
            # If another message has answered first, this one is a question of its own.
            with suppress(Conflict):
                return await self._resume(ticket, last, {asked.id: Decision(decision="answer", value=message)}, stored)
        request = Request(message=message, paths=list(refused), plan=plan, options=options, needs=self._driver.means)
        language = options.language or language_of(message, last.language if last else "en")
        begun = Result(
            thread_id=thread_id or uuid.uuid4().hex, run_id=uuid.uuid4().hex, status="running", language=language
        )
        started = await self._intake.start(ticket, begun.model_dump(mode="json"), request.model_dump(), stored)
        self._worker.wake()
        return started

    async def resume(
        self,
        thread_id: str,
        answers: Mapping[str, Decision],
        run_id: str | None = None,
        *,
        key: str | None = None,
        limits: Limits | None = None,
        caller: Caller = LOCAL,
    ) -> Started:
        """Answer some of a run's pauses. With no answers, carry on a run that was stopped or cut off."""
        ticket = self._ticket(caller, key, limits, [thread_id, run_id, {n: a.model_dump() for n, a in answers.items()}])
        if earlier := await self._intake.earlier(ticket):
            return earlier
        run = await (self.result(run_id, caller=caller) if run_id else self.latest(thread_id, caller=caller))
        if run is None or run.thread_id != thread_id:
            raise no_thread(thread_id)
        return await self._resume(ticket, run, answers, ())

    async def clarify(
        self, thread_id: str, text: str, *, key: str | None = None, limits: Limits | None = None, caller: Caller = LOCAL
    ) -> Started:
        """Answer the question that the thread has asked."""
        ticket, last = self._ticket(caller, key, limits, [thread_id, text]), await self.latest(thread_id, caller=caller)
        if earlier := await self._intake.earlier(ticket):
            return earlier
        if not last or not (asked := next((item.id for item in last.pending if item.kind == "clarify"), None)):
            raise Conflict(_say("no_question"), _say("no_question_remedy"))
        return await self._resume(ticket, last, {asked: Decision(decision="answer", value=text)}, ())

    async def cancel(self, run_id: str, *, caller: Caller = LOCAL) -> Result:
        """Waits until the run has stopped, in whichever process it was."""
        thread_id = (await self.result(run_id, caller=caller)).thread_id
        await self._intake.stop(caller, self._worker.holder, thread_id, run_id)
        self._worker.wake()
        result = await self.finished(Started(thread_id, run_id, 0), caller=caller)
        if result.status in ("completed", "failed"):
            raise Conflict(_say("already_ended"))
        if result.status != "cancelled":
            raise Unavailable(_say("draining"), _say("draining_remedy"))
        return result

    async def latest(self, thread_id: str, *, caller: Caller = LOCAL) -> Result | None:
        await self.threads.check(thread_id, caller=caller)
        run_id = await self.services.store.threads.latest(thread_id)
        with suppress(NotFound):
            return await self.result(run_id, caller=caller) if run_id else None
        return None

    def events(self, run_id: str, after: int = 0, *, caller: Caller = LOCAL) -> AsyncGenerator[Event, None]:
        """Stored and then live, until the run pauses or ends, or this process has drained."""
        journal, worker = self.services.store.journal, self._worker
        return journal.follow(caller, run_id, after, lambda: worker.stopped, lambda: worker.is_at(run_id))

    async def finished(self, started: Started, *, caller: Caller = LOCAL) -> Result:
        """The result, once the run has ended or paused and its checkpoint is saved."""
        await self._worker.settled(started.run_id)
        return await self.result(started.run_id, caller=caller)

    @property
    def draining(self) -> bool:
        return self._worker.draining

    def drain(self) -> None:
        """Accept and start nothing more. What hasn't finished within the drain time is left for the next server."""
        self._worker.drain()

    async def _resume(self, ticket: Ticket, run: Result, answers: Mapping[str, Decision], files: Files) -> Started:
        request = Request.model_validate((await self._record(ticket.caller, run.run_id)).request)
        try:
            opened = await self._intake.unanswered(run.thread_id, run.run_id, list(answers))
        except Conflict:
            # The same request may have been accepted in the meantime.
            if earlier := await self._intake.earlier(ticket):
                return earlier
            raise
        await self._driver.check(ticket.caller, run, request, answers, list(map(Pending.model_validate, opened)))
        # Only a stage that is given an answer looks for new files.
        reads = any(decision.decision == "answer" for decision in answers.values())
        given = {name: decision.model_dump() for name, decision in answers.items()}
        started = await self._intake.resume(ticket, run.thread_id, run.run_id, given, files if reads else None)
        self._worker.wake()
        return started

    def _ticket(self, caller: Caller, key: str | None, limits: Limits | None, body: object) -> Ticket:
        if self.draining:
            raise self._worker.fault or Unavailable(_say("draining"), _say("draining_remedy"))
        if key is not None and not 0 < len(key) <= MAX_KEY:
            raise BadInput(_say("bad_key", limit=MAX_KEY))
        own_key = key and _digest([caller.tenant, caller.owner, key])
        return Ticket(caller, self._worker.holder, limits or Limits(), own_key, _digest(body))

    async def _stored(self, paths: Sequence[str]) -> tuple[Files, dict[str, BadInput]]:
        """Files are copied before the run is accepted, so that any process can finish it with what they held."""
        if len(paths) > MAX_FILES:
            raise BadInput(_say("too_many_files", limit=MAX_FILES), _say("too_many_files_remedy"))
        stored, refused = [], {}
        for path in paths:
            try:
                stored.append(await self.services.library.add_path(path))
            except BadInput as error:
                refused[path] = error
        return [(upload.name, upload.digest) for upload in told_apart(stored)], refused


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


@asynccontextmanager
async def open_runs(
    model: BaseChatModel | None = None,
    tools: Iterable[AnyTool] = (),
    databases: Iterable[str] = (),
    *,
    serve: bool = False,
) -> AsyncIterator[Runs]:
    """With `serve` it also finishes the runs of processes that died, applies retention, and drains when it closes."""
    tools, databases = list(tools), list(databases)
    async with AsyncExitStack() as stack:
        services = await stack.enter_async_context(open_services(model, tools, databases))
        saver = await stack.enter_async_context(open_checkpoints(services))
        driver = Driver(build(services.provide, saver), services, await asyncio.to_thread(Means.of, databases, tools))
        own = bool(model or tools or databases)
        worker = await stack.enter_async_context(open_worker(driver, services, serve=serve, own=own))
        runs = Runs(services, saver, driver, worker)
        if serve:
            stack.callback(asyncio.create_task(runs.upkeep.keep_pruning()).cancel)
        yield runs
