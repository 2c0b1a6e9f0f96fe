"""A thread's files: tables and documents."""

import uuid
from contextlib import suppress
from typing import Annotated, BinaryIO, Literal

from fastapi import APIRouter, Form, Request, UploadFile
from pydantic import BaseModel, Field

from ...core.errors import Conflict, NotFound
from ...core.storage import Caller
from ...core.words import Language
from ...graph.runs import THREAD_ID
from ...retrieval.library import MAX_FILES, Upload, told_apart
from ...retrieval.summary import FileSummary, summarise
from ...retrieval.tables.profile import Role
from ..bodies import Deleted, ThreadInPath
from ..errors import Refusal, documented, language_of
from ..state import Calling, Server, UsesRuns, UsesServer
from ..words import say

router = APIRouter(tags=["Uploads"], responses=documented(404))


class Uploaded(BaseModel):
    status: Literal["uploaded"] = "uploaded"
    thread_id: str
    files: list[FileSummary]


class Correction(BaseModel, extra="forbid"):
    roles: dict[str, Role | None] = Field(min_length=1, description="By column. Null takes a column's role away.")


@router.post("/api/upload", responses=documented(400))
async def upload(
    files: list[UploadFile],
    request: Request,
    server: UsesServer,
    caller: Calling,
    thread_id: Annotated[str | None, Form(pattern=THREAD_ID)] = None,
    session_id: Annotated[str | None, Form(pattern=THREAD_ID, description="Another name for `thread_id`.")] = None,
) -> Uploaded:
    """Attach tables and documents to the thread's next question. If one can't be read, none is attached."""
    named = [(file.filename or "", file.file) for file in files]
    return await attach(server, caller, thread_id or session_id or uuid.uuid4().hex, named, language_of(request))


async def attach(
    server: Server, caller: Caller, thread_id: str, files: list[tuple[str, BinaryIO]], language: Language
) -> Uploaded:
    _check_count(len(files))
    library, threads = server.services.library, server.runs.threads
    await threads.check(thread_id, caller=caller)
    added = told_apart([await library.add(name, source) for name, source in files])
    with suppress(NotFound):
        held = dict(await threads.files(thread_id, caller=caller))
        _check_count(len(set((held | {file.name: file.digest for file in added}).values())))
    async with server.readers:
        summaries = [await summarise(library, caller, file, language=language) for file in added]
    await threads.stage(thread_id, [(file.name, file.digest) for file in added], caller=caller)
    return Uploaded(thread_id=thread_id, files=summaries)


@router.get("/api/threads/{thread_id}/files")
async def thread_files(thread_id: ThreadInPath, request: Request, runs: UsesRuns, caller: Calling) -> list[FileSummary]:
    """The thread's uploads, and how each is read."""
    files = [Upload(name=name, digest=digest) for name, digest in await runs.threads.files(thread_id, caller=caller)]
    return [await summarise(runs.services.library, caller, file, language=language_of(request)) for file in files]


@router.delete("/api/threads/{thread_id}/files/{name}", responses=documented(409))
async def take_back_file(thread_id: ThreadInPath, name: str, runs: UsesRuns, caller: Calling) -> Deleted:
    """Take back an upload that no question has used yet."""
    if name not in dict(await runs.threads.files(thread_id, caller=caller)):
        raise NotFound(say("no_file"))
    if not await runs.services.store.uploads.unstage(caller, thread_id, name):
        raise Conflict(say("file_in_use"), say("file_in_use_remedy"))
    return Deleted()


@router.patch("/api/threads/{thread_id}/files/{name}")
async def correct_roles(
    thread_id: ThreadInPath, name: str, body: Correction, request: Request, runs: UsesRuns, caller: Calling
) -> FileSummary:
    """Correct columns' roles, for this file and for the tenant's later ones with the same headers."""
    library, digests = runs.services.library, dict(await runs.threads.files(thread_id, caller=caller))
    if name not in digests:
        raise NotFound(say("no_file"))
    file = Upload(name=name, digest=digests[name])
    await library.correct(caller, file, body.roles)
    return await summarise(library, caller, file, language=language_of(request))


def _check_count(count: int) -> None:
    if count > MAX_FILES:
        raise Refusal(413, say("too_many_files", limit=MAX_FILES), say("too_many_files_remedy"))
