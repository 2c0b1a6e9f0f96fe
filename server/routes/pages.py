"""The console's pages and their files. A request's path is looked up in a list, and never joined to a folder."""

import asyncio
import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from ...core.errors import NotFound
from ...core.words import read_yaml
from ...report.render import html_assets
from ..words import say

router = APIRouter(include_in_schema=False)

_WEB = Path(__file__).parents[1] / "web"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# With trusted types, the browser itself refuses markup from a string, except in the one module that shows a report.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types report"
)


@dataclass(frozen=True)
class _File:
    body: bytes
    type: str


@router.api_route("/", methods=["GET", "HEAD"])
async def chat_page(request: Request) -> Response:
    return await _send(request, "index.html")


@router.api_route("/trace", methods=["GET", "HEAD"])
async def trace_page(request: Request) -> Response:
    return await _send(request, "trace.html")


@router.api_route("/static/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, name: str) -> Response:
    return await _send(request, f"static/{name}")


async def _send(request: Request, name: str) -> Response:
    if not (file := (await asyncio.to_thread(_files)).get(name)):
        raise NotFound(say("no_file"))
    tag = f'"{hashlib.sha256(file.body).hexdigest()[:16]}"'
    # The names carry no version, so a browser asks each time: after an upgrade it never mixes old modules with new.
    headers = {"ETag": tag, "Cache-Control": "no-cache", "Content-Security-Policy": _POLICY}
    headers["Referrer-Policy"] = "same-origin"
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(file.body, headers=headers, media_type=file.type)


@cache
def _files() -> dict[str, _File]:
    """Words are kept as YAML, like all others, and served as JSON."""
    style, script = html_assets()
    files = {
        "static/report.css": _File(style.encode(), _TYPES[".css"]),
        "static/report.js": _File(script.encode(), _TYPES[".js"]),
    }
    for path in _WEB.rglob("*.*"):
        name = path.relative_to(_WEB)
        if path.suffix == ".yaml":
            words = json.dumps(read_yaml(path), ensure_ascii=False)
            files[name.with_suffix(".json").as_posix()] = _File(words.encode(), "application/json")
        elif path.suffix in _TYPES:
            files[name.as_posix()] = _File(path.read_bytes(), _TYPES[path.suffix])
    return files
