"""Files that a request asks for in words: noted when the turn starts, and made when its result is ready."""

import asyncio
import logging
from pathlib import Path

from ...core.errors import BadInput, Problem, TallyloomError, describe
from ...core.evidence import ActionResult
from ...core.storage.leases import confirm_lease
from ...core.words import Words, listed
from ...report.render import to_markdown
from ...report.render.markdown_text import destination, literal
from ...report.render.sources import EXPORT
from ..result import Result
from ..state import State, result_so_far
from ..step import Step
from ..turn import reply_id
from .formats import EXPORTED, Format, file_name, format_named, save
from .wishes import TEXT_FORMATS, Wish, read_wish

_say = Words(__file__)
_log = logging.getLogger(__name__)


def take_file_request(state: State, step: Step) -> str:
    """Notes the formats on the run, and gives what is left to do. Later stages see only that as the request."""
    wish = read_wish(step.run.request)
    if not wish or (wish.guessed and wish.rest) or _is_an_errand(wish, step):
        return step.run.request
    rest = wish.rest
    if not rest and wish.fresh and (state.get("files") or not state.get("reported")):
        rest = step.say(_say("analyse"))
    update = {"exports": wish.formats, "export_names": wish.names, "request": rest or step.run.request}
    step.run = step.kept["run"] = step.run.model_copy(update=update)
    return rest


def _is_an_errand(wish: Wish, step: Step) -> bool:
    """With a tool that writes files, "save it as notes.md" is a job for that tool."""
    as_text = set(wish.formats) <= set(TEXT_FORMATS)
    can_write = any(tool.errand and tool.changes for tool in step.services.tools.values())
    return can_write and (wish.guessed or (as_text and bool(wish.names or "://" in wish.rest)))


def wants_only_files(state: State, step: Step) -> bool:
    """The turn went straight from its first stage to its last."""
    progress = step.progress
    idle = not (state["work"] or progress.error or progress.reply) and progress.status == "running"
    return bool(step.run.exports) and idle and set(progress.stages) <= {"intent"}


async def earlier_as_files(state: State, step: Step) -> Result:
    """The result of a turn that asked for nothing else."""
    result, earlier = result_so_far(state), await _last_report(state, step)
    if earlier and earlier.report:
        files, problems = await _make(earlier, step, earlier=True)
        said = [step.say(_say("exported", title=earlier.report.title))] if files else []
    else:
        files, problems, said = [], [step.problem(BadInput(_say("nothing_yet"), _say("nothing_yet_remedy")))], []
    lines = [*map(literal, [*step.progress.told, *said, *map(str, problems)]), _links(files, step)]
    result.answer, result.evidence = "\n\n".join(filter(None, lines)), list(files)
    result.status, result.error = ("completed", None) if files else ("failed", problems[0])
    return result


async def with_files(result: Result, step: Step) -> Result:
    """A file that can't be made costs the reader nothing else: the report says why, first."""
    if not step.run.exports or result.status != "completed":
        return result
    files, problems = await _make(result, step)
    if result.report:
        result.report.alerts += map(str, problems)
        result.answer = to_markdown(result.report, result.evidence, result.language)
    else:
        result.answer = "\n\n".join([result.answer, *(literal(str(problem)) for problem in problems)])
    result.answer = "\n\n".join(filter(None, [result.answer, _links(files, step)]))
    result.evidence = [*result.evidence, *files]
    return result


async def _last_report(state: State, step: Step) -> Result | None:
    """Passes over small talk, other exports and one-line answers about a report."""
    prefix, reported = reply_id(""), state.get("reported")
    replies = [m.id.removeprefix(prefix) for m in reversed(state["messages"]) if m.id and m.id.startswith(prefix)]
    for run_id in [*replies, reported.run_id] if reported else replies:
        record = await step.services.store.journal.find(step.run.caller, run_id)
        result = Result.model_validate(record.result) if record else None
        if result and result.report and (not reported or reported.run_id == run_id or result.report.sections[1:]):
            return result
    return None


async def _make(result: Result, step: Step, *, earlier: bool = False) -> tuple[list[ActionResult], list[Problem]]:
    files, problems = [], []
    for name in step.run.exports:
        try:
            form, called = format_named(name), step.run.export_names.get(name, "")
            path = step.services.settings.home / "made" / step.run.id / file_name(form, called=called)
            if any(path.name.casefold() == str(made.title).casefold() for made in files):  # a plan is JSON too
                path = path.with_name(file_name(form, form, called=called))
            await asyncio.to_thread(_write, result, path, form, earlier)
        except TallyloomError as error:
            problems.append(step.problem(error))
        except Exception as error:  # noqa: BLE001 - a report is not lost because a copy of it could not be made
            _log.exception("Run %s was not exported as %s", step.run.id, name)
            broke = TallyloomError(_say("broke", name=name, reason=describe(error)[:200]), _say("broke_remedy"))
            problems.append(step.problem(broke))
        else:
            text = step.say(_say("made", name=path.name))
            files.append(ActionResult(id=f"{EXPORT}-{name}", source=EXPORT, title=path.name, text=text, path=str(path)))
    return files, problems


def _write(result: Result, path: Path, form: Format, earlier: bool) -> None:
    confirm_lease()
    path.parent.mkdir(parents=True, exist_ok=True)
    if earlier:
        save(result, path.with_name(EXPORTED), "json")
    save(result, path, form)


def _links(files: list[ActionResult], step: Step) -> str:
    links = [f"[{literal(file.title or '')}]({destination(file.path or '')})" for file in files]
    return step.say(_say("files", links=listed(links))) if links else ""
