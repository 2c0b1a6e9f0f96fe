"""What only the console needs. These routes change with its pages, so they are not in the OpenAPI document."""

import asyncio
import datetime as dt
import io
import tempfile
from functools import lru_cache

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from ...core.words import Language
from ...examples import write_shop
from ...graph.views import RunSummary
from ...nodes.log import Log
from ...nodes.state import Run
from ...report.components import Report
from ...report.render import to_html_fragment
from ...subagents.tool import Output
from ..bodies import ThreadInPath
from ..errors import language_of
from ..state import Calling, UsesRuns, UsesServer
from .uploads import Uploaded, attach

router = APIRouter(prefix="/api/console", include_in_schema=False)


class Drawn(BaseModel):
    html: str | None = None


class Markdown(BaseModel):
    text: str = Field(max_length=200_000)


class Conversation(BaseModel):
    title: str
    runs: list[RunSummary]
    files: dict[str, list[str]]
    """Names, by the run that took them."""
    staged: list[str]
    """Names of the files that wait for the next run."""


@router.get("/threads/{thread_id}")
async def conversation(thread_id: ThreadInPath, runs: UsesRuns, caller: Calling) -> Conversation:
    title, files = (await runs.threads.get(thread_id, caller=caller)).title, dict[str, list[str]]()
    for run_id, name in dict.fromkeys(await runs.services.store.uploads.by_run(caller, thread_id)):
        files.setdefault(run_id or "", []).append(name)
    staged = files.pop("", [])
    return Conversation(title=title, runs=await runs.threads.runs(thread_id, caller=caller), files=files, staged=staged)


@router.post("/threads/{thread_id}/example")
async def attach_example(thread_id: ThreadInPath, request: Request, server: UsesServer, caller: Calling) -> Uploaded:
    """The policies join the thread too, and not the knowledge base, where they would pass for the user's own."""
    language = language_of(request)
    files = await asyncio.to_thread(_example, language, server.settings.today())
    return await attach(server, caller, thread_id, [(name, io.BytesIO(body)) for name, body in files], language)


@router.get("/runs/{run_id}/report")
async def drawn_report(run_id: str, runs: UsesRuns, caller: Calling) -> Drawn:
    """The report, or while the run goes on, its first draft."""
    result = await runs.result(run_id, caller=caller)
    report, evidence = result.report, result.evidence
    if not report and result.status == "running":
        run = Run(id=run_id, thread_id=result.thread_id, caller=caller, request="", language=result.language)
        match await Log(runs.services, run).recall("draft", "progress"):
            case {"report": str(draft), "outputs": list(outputs)}:
                documents = runs.services.store.documents
                [report] = await documents.get(caller, [draft], Report)
                outputs = await documents.get(caller, [*map(str, outputs)], Output)
                evidence = [item for output in outputs for item in output.evidence]
            case _:
                pass
    return Drawn(html=report and await asyncio.to_thread(to_html_fragment, report, evidence, result.language))


@router.post("/markdown")
async def drawn_markdown(body: Markdown) -> Drawn:
    return Drawn(html=await asyncio.to_thread(_from_markdown, body.text))


def _from_markdown(text: str) -> str:
    from ...report.render.html_markdown import from_markdown

    return from_markdown(text)


@lru_cache(maxsize=2)
def _example(language: Language, today: dt.date) -> list[tuple[str, bytes]]:
    with tempfile.TemporaryDirectory() as folder:
        shop = write_shop(folder, language, end=today - dt.timedelta(days=1))
        return [(path.name, path.read_bytes()) for path in (shop.orders, shop.catalogue, shop.listings, *shop.policies)]
