"""Results go to standard output or a file, and everything else to standard error."""

import json
import re
import shlex
import sys
from pathlib import Path

from rich.console import Console

from ..core.errors import BadInput, Conflict, TallyloomError
from ..core.evidence import ActionResult, Image
from ..core.words import Words, has_chinese
from ..nodes.exports.formats import format_for, save
from ..nodes.result import Pending, Result
from ..report.render import to_terminal

_say = Words(__file__)

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Names from a file must not be able to drive the terminal."""
    return _CONTROLS.sub("", text)


def tell(text: str, end: str = "\n") -> None:
    print(printable(text), end=end, file=sys.stderr, flush=True)


def show(result: Result, as_json: bool) -> None:
    if as_json:
        print(result.model_dump_json(indent=2))
    elif result.report:
        Console(width=None if sys.stdout.isatty() else 100).print(
            to_terminal(result.report, result.evidence, result.language)
        )
    elif result.pending:
        alerts = result.answer.partition(result.pending[0].question)[0]
        print(printable(alerts + "\n\n".join(map(asked, result.pending))))
    elif not result.error:
        print(printable(_unescaped(result.answer)))
    if result.error:
        tell(str(result.error) if as_json else _unescaped(result.answer))
    for item in result.evidence:
        if isinstance(item, ActionResult | Image) and item.path:
            tell(_say("written", path=item.path).say(result.language))
    for item in result.pending:
        which = f" --id {item.id}" if len(result.pending) > 1 else ""
        how = "--answer TEXT" if item.kind == "clarify" else "--approve | --reject | --edit FILE"
        tell(_say("waiting", command=f"tallyloom resume {result.thread_id}{which} {how}").say(result.language))


def asked(pending: Pending) -> str:
    lines = [pending.question, *(f"  {n}. {option.label}" for n, option in enumerate(pending.options, 1))]
    if pending.plan:
        tasks = ",\n".join(f"  {task.model_dump_json(exclude_defaults=True)}" for task in pending.plan.tasks)
        lines.append(f'{{"intent": "{pending.plan.intent}", "tasks": [\n{tasks}\n]}}')
    if pending.args is not None:
        lines.append(json.dumps(pending.args, ensure_ascii=False, indent=2))
    return "\n".join(lines)


def check_target(out: Path | None, question: str = "") -> None:
    """Before the run, so that its work isn't spent on a file that can't be written."""
    if out and format_for(out) == "pdf" and has_chinese(question):
        from ..report.render.paper.fonts import Fonts

        Fonts().stand_ins([question])


def write(result: Result, out: Path) -> None:
    try:
        save(result, out)
    except Conflict:
        raise
    except TallyloomError as error:
        kept = _say("kept", command=f"tallyloom resume {result.thread_id} --out {shlex.quote(str(out))}")
        raise BadInput(error.cause, _say("both", first=error.remedy, second=kept)) from None
    tell(_say("written", path=out).say(result.language))


def _unescaped(markdown: str) -> str:
    markdown = re.sub(r"(?<!\\)\[([\w.]+)\]\((?:<.*?>|[^()\s]*)\)", r"\1", markdown)
    return re.sub(r"\\([^\w\s]|_)", r"\1", re.sub(r"(?m)^#+ ", "", markdown))
