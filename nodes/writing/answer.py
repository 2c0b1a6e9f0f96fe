"""The run's final result: the best version of the report with its notes, or else what was tried."""

from collections.abc import Sequence

from ...core.errors import Problem
from ...core.words import Language, Phrase, Words, listed
from ...report.components import Report, Rich, Span, TextSection
from ...report.draft import Text
from ...report.render import to_markdown
from ..exports.asked import earlier_as_files, wants_only_files, with_files
from ..intents import Intents
from ..result import PASS_MARK, Result
from ..state import Goal, State, Turn, Version, goal_of, result_so_far, work_of
from ..step import Step
from ..understanding.slots import words_in
from .material import Material, gather

_say = Words(__file__)

_IN_WORDS = {"query", "question", "document", "url"}


def best(versions: Sequence[Version]) -> int | None:
    """A pass beats a score, and a score beats none. Between equals the earlier stays."""

    def rank(n: int) -> tuple[bool, int, int, int]:
        version = versions[n]
        lowest, total = (version.scores.lowest, version.scores.total) if version.scores else (0, 0)
        return version.verdict == "passed", lowest, total, -len(version.findings)

    return max((n for n, version in enumerate(versions) if version.verdict != "unusable"), key=rank, default=None)


async def final_result(state: State, step: Step) -> Result:
    if wants_only_files(state, step):
        return await earlier_as_files(state, step)
    return await with_files(await _answer(state, step), step)


async def _answer(turn: Turn, step: Step) -> Result:
    result, material, kept = result_so_far(turn), await gather(turn, step), best(turn["versions"])
    result.evidence = [] if material.empty else material.evidence
    progress = turn["progress"]
    if progress.status != "cancelled" and kept is not None:
        version = turn["versions"][kept]
        [report] = await step.stored([version.report], Report)
        result.report = _finished(report, version, turn, material, step)
        result.answer = to_markdown(result.report, result.evidence, result.language)
        result.review.kept, result.status, result.error = kept, "completed", None
        result.stages["report"] = version.writer
        return result

    if progress.status == "cancelled":
        said = Report(sections=[_plain(step.say(_say("rejected")))])
    elif not progress.error and progress.told and not progress.reply and not (turn["work"] and turn["work"].tasks):
        result.status, said = "completed", Report(sections=[*map(_plain, progress.told)], notes=progress.notes)
    elif not progress.error and (said := material.bound([Text(text=progress.reply)])).sections:
        result.status, said.notes = "completed", [*progress.told, *progress.notes]
    else:
        problem, tried = _why_nothing(turn, step)
        # "There are no such rows" is an answer. Anything else is a failure.
        result.status, result.error = ("completed", None) if problem.kind == "none_found" else ("failed", problem)
        method = understood(turn["goal"], step.services.intents, result.language) if turn["work"] else ""
        said = Report(
            sections=[_plain(str(problem))],
            notes=[*progress.told, *([*tried, *progress.notes] if result.error else [])],
            method=method,
        )
    result.answer = to_markdown(said.model_copy(update={"alerts": progress.alerts}), material.evidence, result.language)
    return result


def _plain(text: str) -> TextSection:
    return TextSection(data=Rich(spans=[Span(kind="data", text=text)]))


def _why_nothing(turn: Turn, step: Step) -> tuple[Problem, list[str]]:
    problems = [task.error for task in turn["work"].tasks if task.error] if turn["work"] else []
    none_found = next((problem for problem in problems if problem.kind == "none_found"), None)
    if problem := turn["progress"].error or none_found:
        return problem, []
    if problems and turn["work"] and turn["work"].origin == "template":
        return problems[0], []  # its first task is the one that was asked for, and the rest are background
    nothing = Problem(cause=step.say(_say("no_evidence")), remedy=step.say(_say("no_evidence_remedy")))
    gaps = _gaps(turn, step)
    return (nothing, gaps) if gaps else (Problem(cause=step.say(_say("no_answer"))), [])


def _gaps(turn: Turn, step: Step) -> list[str]:
    """One note for each reason, naming the tasks that it stopped."""
    reasons: dict[str, list[str]] = {}
    origin = turn["work"] and turn["work"].origin
    for task in turn["work"].tasks if turn["work"] else []:
        if task.status != "completed":
            name = task.tool if origin == "template" or task.id == task.tool else f"{task.id} ({task.tool})"
            reasons.setdefault(str(task.error or step.say(_say("not_run"))), []).append(name)
    return [step.say(_say("gap", tasks=listed(tasks), reason=reason)) for reason, tasks in reasons.items()]


def _finished(report: Report, version: Version, turn: Turn, material: Material, step: Step) -> Report:
    goal, progress, language = goal_of(turn), turn["progress"], step.run.language
    intents = step.services.intents
    about = [word for slot in ("subject", "brands", "regions", "period") for word in words_in(goal.slots.get(slot))]
    title = intents[goal.intent].title
    cited = {name for figure in report.figures for name in figure.evidence}
    # An answer from the last report needs only the caveats of what it cites.
    used = [o for o in material.outputs.values() if goal.about != "report" or any(e.id in cited for e in o.evidence)]
    notes = [note for output in used for note in output.notes]
    undone = [alert for output in material.outputs.values() for alert in output.alerts]
    method = [understood(goal, intents, language), *(step.say(part) for part in _made(version, turn, material, step))]
    return report.model_copy(
        update={
            "title": report.title or step.say(_say("titled", title=title, about=listed(about)) if about else title),
            "alerts": [
                *progress.alerts,
                *undone,
                *_unmet(turn, step),
                *([str(progress.error)] if progress.error else []),
            ],
            "notes": list(dict.fromkeys([*_gaps(turn, step), *progress.told, *notes, *progress.notes])),
            "method": (" " if language == "en" else "").join(method),
        }
    )


def _unmet(turn: Turn, step: Step) -> list[str]:
    """A condition that was not applied changes what every figure means, so it is said first."""
    goal, work = goal_of(turn), work_of(turn)
    intent = step.services.intents[goal.intent]
    # A query can meet any condition, and the tools of an intent with no writer read the request themselves.
    handled = not intent.writer or any(task.tool in ("sql_query", "database") for task in work.tasks)
    # A search that answers a question was given all of it. One beside an analysis doesn't narrow that analysis.
    searches = any(task.tool == "web_search" or task.args.keys() & _IN_WORDS for task in work.tasks)
    handled = handled or (intent.complexity == "simple" and searches)
    return [step.say(_say("unread", words=listed(goal.unread)))] if goal.unread and not handled else []


def understood(goal: Goal | None, intents: Intents, language: Language) -> str:
    if goal is None:
        return ""
    slots: list[Phrase] = []
    for name, value in goal.slots.items():
        slot = intents.slots[name]
        values = listed([Phrase(en=word, zh=slot.zh.get(word, word)) for word in words_in(value)])
        slots.append(slot.label if slot.kind == "flag" else _say("slot", label=slot.label, values=values))
    details = Phrase(en="; ".join(slot.en for slot in slots), zh="；".join(slot.zh for slot in slots))
    title = intents[goal.intent].title
    said = _say("understood_with", title=title, slots=details) if slots else _say("understood", title=title)
    return said.say(language)


def _made(version: Version, turn: Turn, material: Material, step: Step) -> list[Phrase]:
    origin = turn["work"].origin if turn["work"] else "template"
    model = step.services.gateway.name
    spoke = any(output.said for output in material.outputs.values())
    written = _say("written_model" if spoke else f"written_{version.writer}", model=model)
    if (about := goal_of(turn).about) != "data":
        return [_say(f"from_{about}"), written]
    if (
        origin == "template"
        and version.writer == "rules"
        and not spoke
        and "model" not in turn["progress"].stages.values()
    ):
        return [_say("no_model")]
    parts = [_say(f"planned_{origin}", model=model), written]
    if scores := version.scores:
        return [*parts, _say("scored" if scores.lowest >= PASS_MARK else "scored_low", **scores.model_dump())]
    return [*parts, _say("not_reviewed")] if version.verdict == "not_reviewed" else parts
