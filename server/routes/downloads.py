"""What a run gives as files. Each is an attachment, so that a browser never runs one as this site's page."""

import asyncio
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Query, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel

from ...core.errors import NotFound
from ...nodes.exports.formats import EXPORTED, MEDIA_TYPES, Format, export, file_name, format_named
from ...nodes.result import Result
from ..errors import documented
from ..state import Calling, UsesRuns
from ..words import say

router = APIRouter(tags=["Downloads"], responses=documented(404))

# None of these can hold script that a browser would run.
_SAFE_TYPES = {
    **{f".{form}": MEDIA_TYPES[form] for form in ("pdf", "docx", "xlsx")},
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".gif": "image/gif",
}
_BYTES = "application/octet-stream"
_INERT = {"Content-Security-Policy": "sandbox; default-src 'none'"}


class MadeFile(BaseModel):
    name: str
    bytes: int
    url: str


def _gives(*types: str) -> dict[int | str, dict[str, Any]]:
    return {200: {"description": "The file.", "content": {kind: {} for kind in types}}}


@router.get(
    "/api/runs/{run_id}/export", response_class=Response, responses=_gives(*MEDIA_TYPES.values()) | documented(409)
)
async def export_run(
    run_id: str,
    runs: UsesRuns,
    caller: Calling,
    name: Annotated[Format | Literal["markdown", "word", "excel"], Query(alias="format")] = "md",
) -> Response:
    """The report as a file, the whole result as `json`, or the `plan`, which can be run again."""
    result, form = await runs.result(run_id, caller=caller), format_named(name)
    return _attachment(await asyncio.to_thread(export, result, form), file_name(form, result.run_id), form)


@router.get(
    "/api/runs/{run_id}/trace/export", response_class=Response, responses=_gives(MEDIA_TYPES["json"], MEDIA_TYPES["md"])
)
async def export_trace(
    run_id: str,
    runs: UsesRuns,
    caller: Calling,
    form: Annotated[Literal["json", "md", "markdown"], Query(alias="format")] = "json",
) -> Response:
    """The whole trace."""
    text = await runs.export_trace(run_id, "json" if form == "json" else "markdown", caller=caller)
    kind = format_named(form)
    return _attachment(f"{text}\n".encode(), f"trace-{run_id}.{kind}", kind)


@router.get("/api/runs/{run_id}/files")
async def made_files(run_id: str, runs: UsesRuns, caller: Calling) -> list[MadeFile]:
    """The files and images that the run made."""
    files = await asyncio.to_thread(_made, await runs.result(run_id, caller=caller), runs.services.settings.home)
    return [
        MadeFile(name=name, bytes=size, url=f"/api/runs/{run_id}/files/{quote(name)}")
        for name, (_, size) in files.items()
    ]


@router.get("/api/runs/{run_id}/files/{name:path}", response_class=Response, responses=_gives(_BYTES, "image/*"))
async def made_file(run_id: str, name: str, runs: UsesRuns, caller: Calling) -> Response:
    """One of them. The name is looked up in that list, and never joined to a path."""
    files = await asyncio.to_thread(_made, await runs.result(run_id, caller=caller), runs.services.settings.home)
    if name not in files:
        raise NotFound(say("no_file"))
    path, _ = files[name]
    return FileResponse(
        path, headers=_INERT, media_type=_SAFE_TYPES.get(path.suffix.lower(), _BYTES), filename=path.name
    )


def _made(result: Result, home: Path) -> dict[str, tuple[Path, int]]:
    """By name, with their sizes. A link that leads out of the run's folder is not among them."""
    folder = (home / "made").resolve() / result.run_id
    files = [path for path in sorted(folder.rglob("*")) if path.is_file() and path.resolve().is_relative_to(folder)]
    return {path.relative_to(folder).as_posix(): (path, path.stat().st_size) for path in files if path.name != EXPORTED}


def _attachment(content: bytes, name: str, form: Format) -> Response:
    headers = _INERT | {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=MEDIA_TYPES[form])
