"""The one way from a result to a file, for the command, the server and Python alike."""

import contextlib
import os
import re
import uuid
from pathlib import Path
from typing import Literal, cast

from ...core.errors import BadInput, Conflict
from ...core.words import Words
from ...report import render
from ...report.components import Report, Rich, Span, TextSection
from ...report.render.sources import is_export
from ..planning.plan import Plan
from ..result import Result

Format = Literal["md", "html", "pdf", "docx", "xlsx", "json", "plan"]

_OFFICE = "application/vnd.openxmlformats-officedocument"
MEDIA_TYPES: dict[Format, str] = {
    "md": "text/markdown",
    "html": "text/html",
    "pdf": "application/pdf",
    "docx": f"{_OFFICE}.wordprocessingml.document",
    "xlsx": f"{_OFFICE}.spreadsheetml.sheet",
    "json": "application/json",
    "plan": "application/json",
}
EXPORTED = ".exported.json"
"""Beside the files of a turn that only exported an earlier report: that report's result."""

_LONGEST_STEM = 60  # of four bytes each, which every file system takes
_ALIASES = {"markdown": "md", "htm": "html", "word": "docx", "excel": "xlsx"}

_say = Words(__file__)


def format_named(name: str) -> Format:
    plain = name.lower().removeprefix(".")
    if (form := _ALIASES.get(plain, plain)) not in MEDIA_TYPES:
        raise BadInput(_say("unknown_format", name=name[:40]), _say("unknown_format_remedy"))
    return cast(Format, form)


def file_name(form: Format, tag: str = "", *, called: str = "") -> str:
    """What a user `called` it may be too long or hold a path, so only the letters and digits of its last part count."""
    usual, suffix = {"plan": ("plan", "json"), "json": ("result", "json")}.get(form, ("report", form))
    plain = re.sub(r"[^\w.]+", "-", re.split(r"[/\\]", called)[-1]).strip(".-")
    stem = plain[:_LONGEST_STEM].rstrip(".-") or usual
    return f"{stem}-{tag}.{suffix}" if tag else f"{stem}.{suffix}"


def export(result: Result, form: Format) -> bytes:
    """Blocks."""
    if form == "json":
        return _text(result.model_dump_json(indent=2))
    if not result.report and not result.plan and any(map(is_export, result.evidence)):
        return export(_exported(result), form)
    if form == "plan":
        if not (result.plan and result.plan.tasks):
            raise Conflict(_say("no_plan"), _say("no_plan_remedy"))
        return _text(Plan.model_validate(result.plan).model_dump_json(indent=2))
    if result.status not in ("completed", "failed"):
        raise Conflict(_say("no_report", status=result.status), _say("no_report_remedy"))
    report = result.report or Report(sections=[TextSection(data=Rich(spans=[Span(text=result.answer)]))])
    content = report, result.evidence, result.language
    match form:
        case "md":
            # An answer that lists its own exports is drawn again without them.
            listing = result.report and any(map(is_export, result.evidence))
            return _text(render.to_markdown(*content) if listing else result.answer)
        case "html":
            return _text(render.to_html(*content))
        case "pdf":
            return render.to_pdf(*content)
        case "docx":
            return render.to_docx(*content)
        case "xlsx":
            return render.to_xlsx(*content)


def format_for(path: Path) -> Format:
    """By the file's name. Also checks what can be known of the place before anything is written."""
    try:
        form = "plan" if f".{path.name.lower()}".endswith(".plan.json") else format_named(path.suffix)
    except BadInput:
        raise BadInput(_say("bad_suffix", path=path)) from None
    try:
        if path.is_dir() or not path.absolute().parent.is_dir():
            raise BadInput(_say("bad_folder", path=path))
    except OSError as error:
        raise _unwritten(path, error) from None
    return form


def save(result: Result, path: Path, form: Format | None = None) -> None:
    """A file that is there already is replaced only by a whole one."""
    content, target = export(result, form or format_for(path)), Path(os.path.realpath(path))
    draft = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(content)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise _unwritten(path, error) from None


def _unwritten(path: Path, error: OSError) -> BadInput:
    return BadInput(_say("unwritten", path=path, reason=error.strerror), _say("unwritten_remedy"))


def _exported(result: Result) -> Result:
    for item in result.evidence:
        if is_export(item) and item.path:
            with contextlib.suppress(OSError):
                return Result.model_validate_json(Path(item.path).with_name(EXPORTED).read_bytes())
    raise Conflict(_say("only_exported"), _say("only_exported_remedy"))


def _text(text: str) -> bytes:
    return f"{text}\n".encode(errors="replace")
