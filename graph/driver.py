"""Takes one job's run through the graph, from wherever its checkpoint stands, to its next pause or its end."""

import uuid
from collections.abc import Mapping
from typing import Any

from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.errors import is_invalid_resume
from langgraph.types import Command, StateSnapshot

from ..core.errors import Conflict, TallyloomError
from ..core.storage import Caller
from ..core.storage.queue import Job, parking, pausing
from ..core.words import Words
from ..nodes.log import Log
from ..nodes.pauses import Decision, check_decision
from ..nodes.result import FINAL, Pending, Result, Status
from ..nodes.services import Services
from ..nodes.state import TURN, Run
from .compiled import Graph, waiting
from .request import Means, Request

_say = Words(__file__)

MOST_CRASHES = 4


class Driver:
    def __init__(self, graph: Graph, services: Services, means: Means) -> None:
        self._graph, self._services, self._store, self.means = graph, services, services.store, means

    async def check(
        self, caller: Caller, run: Result, request: Request, answers: Mapping[str, Decision], pauses: list[Pending]
    ) -> None:
        """Raises if this process couldn't carry the run on with these answers."""
        if lack := self.means.lack(request.needs, run.thread_id):
            raise lack
        state = (await self._graph.aget_state({"configurable": {"thread_id": run.thread_id}})).values
        # Only a run that came through the queue has stored all that it takes to begin it.
        if (answers or "options" not in request.model_fields_set) and state.get("run", {}).get("id") != run.run_id:
            raise Conflict(_say("no_checkpoint"), _say("no_checkpoint_remedy"))
        if answers:
            turn, services = TURN.validate_python(state), await self._services.for_run(caller, run.thread_id)
            data = await services.data(turn["uploads"])
            for pause in pauses:
                if decision := answers.get(pause.id or ""):
                    check_decision(decision, pause, turn["work"], services.tools, data)

    async def drive(self, job: Job) -> None:
        if job.stop:
            return await self.end(job, "cancelled")
        if job.crashes >= MOST_CRASHES:
            return await self.end(
                job, "failed", TallyloomError(_say("deadly", times=job.crashes), _say("deadly_remedy"))
            )
        record = await self._store.journal.find(job.caller, job.run_id)
        snapshot = await self._graph.aget_state({"configurable": {"thread_id": job.thread_id}})
        begun = _run_of(snapshot) == job.run_id
        # After `done`, only the last stage's own tidying can be left.
        if not record or (record.result["status"] in FINAL and not (begun and snapshot.next == ("remember",))):
            return await self._store.queue.finish(job.thread_id, job.run_id)
        request = Request.model_validate(record.request)
        if record.result["status"] not in FINAL and (lack := self.means.lack(request.needs, job.thread_id)):
            return await self.park(job, lack)
        if begun:
            answers = await self._store.queue.answers(job)
            # Sending them again after a crash is harmless: each fits only the pause that has its id.
            output = await self._invoke(job, request, Command(resume=answers) if answers else None)
        else:
            await self._overtake(job)
            given = {"messages": [HumanMessage(request.message)], "files": request.paths, "plan": request.plan}
            output = await self._invoke(job, request, given)
        if interrupts := output.get("__interrupt__"):
            return await self._pause(job, output["result"], interrupts)
        # The graph has published the end, unless its checkpoints and the log are not from the same moment.
        return await self.end(job, "failed", TallyloomError(_say("no_end"), _say("try_again")))

    async def end(self, job: Job, status: Status, error: TallyloomError | None = None) -> None:
        result = await self._so_far(job) if error else None
        await self._log(job, job.run_id).end(status, error and result and error.problem(result.language))
        await self._store.queue.finish(job.thread_id, job.run_id)

    async def park(self, job: Job, why: TallyloomError) -> None:
        """Leave the run waiting, with the reason, until someone resumes it."""
        result, log = await self._so_far(job), self._log(job, job.run_id)
        if not result or result.status in FINAL or job.stop:
            return await self.end(job, "cancelled")
        problem = why.problem(result.language)
        parked = {"status": "waiting", "pending": [], "error": problem, "answer": str(problem)}
        log.pause((await log.with_statuses(result)).model_copy(update=parked), uuid.uuid4().hex, parking(job))
        return await log.flush()

    async def _invoke(self, job: Job, request: Request, given: Any) -> dict[str, Any]:
        own = {"tallyloom_run": job.run_id, "tallyloom_tenant": job.tenant, "tallyloom_owner": job.owner}
        config: RunnableConfig = {"configurable": {"thread_id": job.thread_id, **own}}
        try:
            return await self._graph.ainvoke(given, config, context=request.options, durability="sync")
        except Exception as error:
            if given is None or not is_invalid_resume(error):
                raise
        # The decision fitted when it was accepted and no longer does, so the pause opens again.
        return await self._invoke(job, request, None)

    async def _pause(self, job: Job, checkpointed: Result, interrupts: Any) -> None:
        """Only now, with the checkpoints saved, so that a pause which anyone has seen can be answered."""
        log, logged = self._log(job, job.run_id), await self._so_far(job)
        result = waiting(await log.with_statuses(checkpointed), interrupts)
        result.usage = logged.usage if logged else result.usage
        log.pause(result, f"pause/{job.id}", pausing(job))
        await log.flush()

    async def _overtake(self, job: Job) -> None:
        """Earlier runs of the thread that still wait will never go on."""
        for run_id in await self._store.threads.unfinished(job.thread_id):
            if run_id == job.run_id:
                break
            await self._log(job, run_id).end("cancelled")
            await self._store.queue.finish(job.thread_id, run_id)

    async def _so_far(self, job: Job) -> Result | None:
        record = await self._store.journal.find(job.caller, job.run_id)
        return record and Result.model_validate(record.result)

    def _log(self, job: Job, run_id: str) -> Log:
        return Log(
            self._services, Run(id=run_id, thread_id=job.thread_id, caller=job.caller, request="", language="en")
        )


def _run_of(snapshot: StateSnapshot) -> str | None:
    """A run that was cut off in its first stage has not yet replaced the result of the one before."""
    result: Result | None = snapshot.values.get("result")
    return (snapshot.metadata or {}).get("tallyloom_run") or (result and result.run_id)
