"""`ask` and `resume`: follow a run until it ends, or pauses with nobody there to answer."""

import asyncio
import sys
from collections.abc import AsyncIterator
from pathlib import Path

from ..core.errors import BadInput, Conflict
from ..core.events import Event
from ..core.words import Words, listed
from ..graph.runs import Runs, Started, open_runs
from ..nodes.pauses import Decision
from ..nodes.result import FINAL, Result
from ..nodes.state import Options
from .decisions import from_terminal, read_json
from .output import check_target, show, tell, write
from .progress import follow

_say = Words(__file__)


async def run_ask(
    question: str,
    files: list[str],
    databases: list[str],
    thread: str | None,
    plan: Path | None,
    review: bool,
    out: Path | None,
    as_json: bool,
) -> int:
    check_target(out, question)
    saved = read_json(plan) if plan else None
    async with open_runs(databases=databases) as runs:
        started = await runs.start(question, thread, files=files, plan=saved, options=Options(review_plan=review))
        return await _see_through(runs, started, out, as_json)


async def run_resume(
    thread: str, pause: str | None, decision: Decision | None, databases: list[str], out: Path | None, as_json: bool
) -> int:
    check_target(out)
    async with open_runs(databases=databases) as runs:
        last = await runs.latest(thread)
        open_ids = [item.id or "" for item in last.pending] if last else []
        if decision and not pause and len(open_ids) > 1:
            raise BadInput(_say("which_pause", ids=listed(open_ids)))
        if decision and not open_ids and last and last.status not in FINAL:
            raise Conflict(_say("nothing_asked"))
        if last and not decision and (last.pending or last.status in FINAL):
            return await _see_through(runs, last, out, as_json)
        answers = {pause or next(iter(open_ids), ""): decision} if decision else {}
        return await _see_through(runs, await runs.resume(thread, answers), out, as_json)


async def _events(runs: Runs, run: Started) -> AsyncIterator[Event]:
    """Says so if the run is queued behind another."""
    ahead = (await runs.services.store.threads.unfinished(run.thread_id))[:1] not in ([], [run.run_id])
    notice = asyncio.get_running_loop().call_later(2, lambda: ahead and tell(_say("busy").en))
    try:
        async for event in runs.events(run.run_id, run.after):
            notice.cancel()
            yield event
    finally:
        notice.cancel()


async def _see_through(runs: Runs, run: Started | Result, out: Path | None, as_json: bool) -> int:
    while True:
        if isinstance(run, Started):
            await follow(_events(runs, run), run.thread_id)
        result = await runs.finished(run) if isinstance(run, Started) else run
        answered = await _answered_here(runs, result) if result.pending and not as_json else None
        if not answered:
            break
        run = answered
    show(result, as_json)
    if out and result.status == "completed":
        write(result, out)
    if result.status == "waiting":
        return 3
    return 0 if result.status == "completed" else 2 if result.error and result.error.kind == "input" else 1


async def _answered_here(runs: Runs, result: Result) -> Started | None:
    decision = None
    while sys.stdin.isatty() and sys.stderr.isatty():
        try:
            decision = from_terminal(result.pending[0], result.language, decision)
            return decision and await runs.resume(result.thread_id, {result.pending[0].id or "": decision})
        except BadInput as error:
            tell(str(error.problem(result.language)))
    return None
