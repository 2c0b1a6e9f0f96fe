"""A person's decision, from the command's flags or from the terminal."""

import json
import os
import shlex
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from ..core.errors import BadInput
from ..core.words import Language, Words
from ..nodes.pauses import Decision
from ..nodes.result import Pending
from .output import asked, tell

_say = Words(__file__)

MAX_JSON_BYTES = 100_000_000


def from_flags(answer: str | None, approve: bool, reject: bool, edit: Path | None) -> Decision | None:
    if sum([answer is not None, approve, reject, edit is not None]) > 1:
        raise BadInput(_say("one_decision"))
    if edit:
        return Decision(decision="edit", value=read_json(edit))
    if answer is not None:
        return Decision(decision="answer", value=answer)
    return Decision(decision="approve" if approve else "reject") if approve or reject else None


def from_terminal(pending: Pending, language: Language, refused: Decision | None) -> Decision | None:
    """None leaves the run waiting. An edit that was `refused` is where the next edit starts."""
    tell(asked(pending))
    if pending.kind != "clarify":
        tell(_say("choose").say(language))
    typed = _read_line()
    if not typed:
        return None
    if pending.kind == "clarify":
        return Decision(decision="answer", value=typed)
    match typed.lower():
        case "a" | "approve" | "y" | "yes":
            return Decision(decision="approve")
        case "r" | "reject" | "n" | "no":
            return Decision(decision="reject")
        case "e" | "edit":
            start = (refused and refused.value) or (pending.plan.model_dump() if pending.plan else pending.args)
            return Decision(decision="edit", value=_edited(start))
        case _:
            raise BadInput(_say("not_a_choice", typed=typed))


def read_json(path: Path) -> Any:
    try:
        if path.stat().st_size > MAX_JSON_BYTES:
            raise ValueError(f"over {MAX_JSON_BYTES:,} bytes")
        # From bytes, so that a byte-order mark or UTF-16 is recognised.
        value = json.loads(path.read_bytes())
        if not isinstance(value, dict | list):
            raise ValueError("not an object")
        return {"tasks": value} if isinstance(value, list) else value
    except (OSError, ValueError, RecursionError) as error:
        reason = getattr(error, "strerror", None) or error
        raise BadInput(_say("bad_json", path=path, reason=reason), _say("bad_json_remedy")) from None


def _read_line() -> str:
    # asyncio's own handler only cancels a task, which a blocked read would never notice.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        tell("> ", end="")
        return input().strip()
    except (EOFError, KeyboardInterrupt):
        return ""
    finally:
        signal.signal(signal.SIGINT, before)


def _edited(value: object) -> Any:
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or ("notepad" if os.name == "nt" else "vi")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "edit.json")
        path.write_text(json.dumps(value, ensure_ascii=False, indent=2), encoding="utf-8")
        try:
            subprocess.run([*shlex.split(editor), str(path)], check=True)
        except (OSError, subprocess.CalledProcessError):
            raise BadInput(_say("no_editor", editor=editor)) from None
        return read_json(path)
