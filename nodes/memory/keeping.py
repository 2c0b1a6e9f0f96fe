"""What a turn leaves in memory. Doing it again stores nothing twice."""

import json
from functools import partial

from ...core.words import Words, listed
from ...report.components import InsightSection, Report, TextSection
from ...retrieval.memory.records import Analysis, Exchange, ThreadMemory, Topic, shortened
from ..result import Result
from ..state import Goal, Turn
from ..step import Step
from ..writing.answer import understood
from .keys import task_keys
from .recall import shapes, subject
from .reuse import newly_finished
from .summary import summarise, summary_is_due

_say = Words(__file__)


async def keep(turn: Turn, step: Step, result: Result) -> None:
    services, run, goal, work = step.services, step.run, turn["goal"], turn["work"]
    findings, working, finished, topic = _findings(result.report), "", [], None
    if goal and work and work.tasks and goal.about == "data":
        working, finished = _working(goal, result, step), await newly_finished(turn, work, step)
    if working and goal and result.report and services.intents[goal.intent].planner:
        analysis = await _analysis(turn, step, goal, result.report, findings)
        await services.memory.analyses.add(run.caller, analysis)
        own = {"intent": goal.intent, "slots": goal.own_slots, "unread": goal.unread, "angles": goal.angles}
        topic = Topic(subject=analysis.subject, goal=own, text=f"{analysis.title}: {shortened(findings, 160)}")
    exchange = Exchange(
        run_id=run.id,
        request=shortened(run.request, 200),
        answer=shortened(findings or result.answer, 160),
        analysed=bool(working),
    )
    tools = [services.tools.get(task.tool) for task in work.tasks] if work else []
    acted = any(not tool or tool.may_change for tool in tools)

    def changed(old: ThreadMemory) -> ThreadMemory:
        return ThreadMemory(
            working=old.working.with_more(finished, acted=acted),
            conversation=old.conversation.with_more(exchange, has_model=services.gateway.configured),
            topics=old.topics.with_more(topic) if topic else old.topics,
        )

    conversation = (await services.memory.threads.change(run.caller, run.thread_id, changed, working)).conversation
    if summary_is_due(conversation) and step.has_model:
        step.scratch.hold("summary_is_due", True)
        step.log.emit("summary", "summary", "run", "started", output={"exchanges": len(conversation.unsummarised)})


def start_background_work(step: Step) -> None:
    """Called once the result has gone out."""
    memory, run = step.services.memory, step.run
    memory.later(("vectors", run.caller), partial(memory.analyses.embed, run.caller))
    if step.scratch.held("summary_is_due"):
        memory.later(("summary", run.caller, run.thread_id), partial(summarise, step.services, run))


def _findings(report: Report | None) -> str:
    sections = report.sections if report else []
    said = [
        s.data.body if isinstance(s, InsightSection) else s.data
        for s in sections
        if isinstance(s, InsightSection | TextSection)
    ]
    return shortened(" ".join(rich.text for rich in said[:3]), 600)


def _working(goal: Goal, result: Result, step: Step) -> str:
    titles = list(dict.fromkeys(item.title or item.source for item in result.evidence))
    evidence = step.say(_say("evidence", titles=listed(titles))) if titles else ""
    return f"{understood(goal, step.services.intents, result.language)}\n{shortened(evidence, 300)}".strip()


async def _analysis(turn: Turn, step: Step, goal: Goal, report: Report, findings: str) -> Analysis:
    services, run, today = step.services, step.run, step.services.settings.today()
    keys = task_keys(turn["work"].tasks if turn["work"] else [], services.tools, today, loosely=True)
    # A follow-up such as "And France?" says little, and a model's title may leave out the goods.
    about = json.dumps(goal.own_slots, ensure_ascii=False) if goal.follows else ""
    return Analysis(
        run_id=run.id,
        thread_id=run.thread_id,
        subject=subject(goal, services.intents[goal.intent], run.request, today),
        date=today.isoformat(),
        title=shortened(report.title, 100),
        request=shortened(f"{run.request} {about}", 300),
        findings=findings,
        shapes=shapes(await services.data(turn["uploads"])),
        outputs={keys[task]: output for task, output in turn["outputs"].items()},
    )
