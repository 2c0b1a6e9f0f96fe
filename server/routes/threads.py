"""The caller's threads."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, StringConstraints

from ...graph.views import RunSummary, Spent, ThreadSummary
from ..bodies import LARGEST, Deleted, ThreadInPath, blank_is
from ..errors import documented
from ..state import Calling, UsesRuns

router = APIRouter(tags=["Threads"], responses=documented(404))


class Renaming(BaseModel, extra="forbid"):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


@router.get("/api/threads")
async def threads(
    runs: UsesRuns,
    caller: Calling,
    limit: Annotated[int, Query(ge=1, le=1000), blank_is(50)] = 50,
    offset: Annotated[int, Query(ge=0, le=LARGEST), blank_is(0)] = 0,
    search: Annotated[str, Query(max_length=200, description="Words in its title, questions or answers.")] = "",
) -> list[ThreadSummary]:
    """Newest first."""
    return await runs.threads.page(limit, offset, search=search.replace("\0", " "), caller=caller)


@router.get("/api/threads/{thread_id}")
async def thread(thread_id: ThreadInPath, runs: UsesRuns, caller: Calling) -> ThreadSummary:
    return await runs.threads.get(thread_id, caller=caller)


@router.patch("/api/threads/{thread_id}")
async def rename_thread(thread_id: ThreadInPath, body: Renaming, runs: UsesRuns, caller: Calling) -> ThreadSummary:
    return await runs.threads.rename(thread_id, body.title, caller=caller)


@router.delete("/api/threads/{thread_id}", responses=documented(409))
async def delete_thread(thread_id: ThreadInPath, runs: UsesRuns, caller: Calling) -> Deleted:
    """Cancel what is unfinished, and delete its runs, checkpoints, events and files."""
    await runs.threads.delete(thread_id, caller=caller)
    return Deleted()


@router.get("/api/threads/{thread_id}/runs")
async def thread_runs(thread_id: ThreadInPath, runs: UsesRuns, caller: Calling) -> list[RunSummary]:
    """Oldest first."""
    return await runs.threads.runs(thread_id, caller=caller)


@router.get("/api/threads/{thread_id}/usage")
async def thread_usage(thread_id: ThreadInPath, runs: UsesRuns, caller: Calling) -> Spent:
    return await runs.usage(thread_id=thread_id, caller=caller)
