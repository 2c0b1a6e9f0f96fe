"""What memory gives a turn: the thread so far, preferences, and earlier reports."""

import datetime as dt
from collections.abc import Mapping
from functools import partial

from pydantic import BaseModel

from ...core.errors import TallyloomError
from ...core.evidence import Passage, Table
from ...core.words import Language, Words, listed
from ...report.draft import Text
from ...retrieval.memory.analyses import Related
from ...retrieval.memory.records import Analysis, ThreadMemory, shortened
from ...retrieval.tables import Warehouse
from ...subagents.tool import Output
from ..intents import Intent
from ..state import Goal, Turn
from ..step import Step
from ..understanding.slots import FILTERS, words_in
from .changes import TASK, changes
from .cues import cue
from .keys import digest, subject_of, task_keys
from .preferences import described, held_preferences, with_preferences

_say = Words(__file__)

_EXCHANGES_SHOWN = 4
_TOPICS_SHOWN = 3


class Recalled(BaseModel):
    """Stored with the run, so that its stages agree whatever is deleted meanwhile."""

    thread: str = ""
    """For the planner's prompt."""
    follows: list[str] = []
    """The requests that this one goes on from."""
    analyses: list[Analysis] = []


async def recall(step: Step, goal: Goal, data: Warehouse, *, planned: bool) -> tuple[Goal, str]:
    """The goal with the preferences applied, and the id of what was recalled. A `planned` run takes no preference."""
    run, intents = step.run, step.services.intents
    thread, preferences, used = await thread_memory(step), await held_preferences(step), []
    if goal.about == "data" and not planned:
        goal, used = with_preferences(goal, intents[goal.intent], preferences, run.request, data)
    used += [each for each in preferences if each.slot == "note" and str(each.value) in run.options.instructions]
    used += [each for each in preferences if each.slot == "language" and each.value == run.language]
    applied = [described(each, intents) for each in used]
    if applied:
        step.note(_say("applied", what=listed(applied)))

    related = await _related(step, goal, data)
    recalled = Recalled(
        thread=thread_so_far(thread) if goal.follows else "",
        follows=[each.request for each in thread.conversation.recent if each.analysed][-3:] if goal.follows else [],
        analyses=related.analyses,
    )
    found = {
        "tier": related.tier,
        "analyses": [each.model_dump(include={"run_id", "thread_id", "date", "title"}) for each in related.analyses],
        "preferences": list(map(step.say, applied)),
        "exchanges": len(thread.conversation.recent),
        "topics": len(thread.topics.topics),
    }
    how = {"parent_id": step.log.event_id(step.key), "input": {"query": shortened(run.request, 200)}, "output": found}
    step.log.emit("memory_search", "memory_search", "stage", "completed", **how)
    return goal, "" if recalled == Recalled() else await step.store(recalled)


async def thread_memory(step: Step) -> ThreadMemory:
    """As the turn found it."""
    return await step.scratch.once(
        "thread", partial(step.services.memory.threads.get, step.run.caller, step.run.thread_id)
    )


async def _related(step: Step, goal: Goal, data: Warehouse) -> Related:
    run, analyses, intent = step.run, step.services.memory.analyses, step.services.intents[goal.intent]
    if goal.about == "memory":
        about = cue("past_words").sub(" ", cue("past").sub(" ", run.request))
        return await analyses.search(run.caller, about, top_k=3 if about.strip() else 1)
    if goal.about == "report" or not intent.writer:
        return Related([], None)
    names = words_in([goal.slots.get(slot) for slot in FILTERS if slot not in ("period", "against", "season")])
    query = " ".join(names) or (run.request if intent.complexity == "simple" else step.say(intent.title))
    related = await analyses.search(
        run.caller, query, subject(goal, intent, run.request, step.services.settings.today())
    )
    # Files with other columns are another system's or another shop's, and nothing in them is like for like.
    now = set(shapes(data))
    return related._replace(analyses=[a for a in related.analyses if now >= set(a.shapes) or now <= set(a.shapes)])


def subject(goal: Goal, intent: Intent, request: str, today: dt.date) -> str:
    return subject_of(goal, request if intent.complexity == "simple" or intent.plain else "", today)


def shapes(data: Warehouse) -> list[str]:
    return sorted({digest(sorted(column.name for column in table.columns)) for table in data.tables})


def thread_so_far(thread: ThreadMemory) -> str:
    """For a prompt. Its size has a bound, however long the thread is."""
    conversation = thread.conversation
    shown = conversation.recent[-_EXCHANGES_SHOWN:]
    older = [f"- {shortened(each.request, 80)}" for each in conversation.recent[:-_EXCHANGES_SHOWN]]
    said = " ".join(each.answer for each in shown)
    topics = [topic.text for topic in thread.topics.topics if topic.text[-40:-1] not in said][-_TOPICS_SHOWN:]
    parts = {
        "Earlier": "\n".join(filter(None, [conversation.before_window, *older])),
        "Established": "\n".join(topics),
        "Latest": "\n".join(f"Operator: {each.request}\nYou: {each.answer}" for each in shown),
    }
    return "\n".join(f"{name}:\n{text}" for name, text in parts.items() if text)


async def recalled_by(turn: Turn, step: Step) -> Recalled:
    key = turn.get("recalled")
    return (await step.stored([key], Recalled))[0] if key else Recalled()


async def remembered_output(turn: Turn, step: Step, recalled: Recalled, outputs: Mapping[str, Output]) -> Output | None:
    """Memory's share of the evidence: the reports that were asked about, or what has changed since the nearest."""
    goal, work, run = turn["goal"], turn["work"], step.run
    if goal and goal.about == "memory":
        return _as_passages(recalled.analyses, run.language) if recalled.analyses else None
    if not (work and recalled.analyses) or any(task.id.startswith(TASK) for task in work.tasks):
        return None
    keys = task_keys(work.tasks, step.services.tools, step.services.settings.today(), loosely=True)
    tabled = [task for task, output in outputs.items() if any(isinstance(main, Table) for main in output.evidence[:1])]
    for analysis in recalled.analyses:
        same = {task: analysis.outputs[keys[task]] for task in tabled if keys[task] in analysis.outputs}
        try:
            before = await step.stored(list(same.values()), Output)
        except TallyloomError:
            continue  # its run has been pruned
        main = [(old.evidence[:1], outputs[task].evidence[:1]) for task, old in zip(same, before, strict=True)]
        pairs = [(a, b) for old, new in main for a in old for b in new if isinstance(a, Table) and isinstance(b, Table)]
        if pairs:
            return changes(pairs, analysis.date, run.language, elsewhere=analysis.thread_id != run.thread_id)
    return None


def _as_passages(analyses: list[Analysis], language: Language) -> Output:
    found = Output()
    for number, analysis in enumerate(analyses, 1):
        source, name = _say("earlier_report", date=analysis.date).say(language), f"{TASK}{number}"
        text = f"{analysis.title} ({analysis.date}): {analysis.findings}"
        found.evidence.append(Passage(id=name, source=source, title=analysis.title, text=text, date=analysis.date))
        found.sections.append(Text(text=f"{{{name}.text}}"))
    return found
