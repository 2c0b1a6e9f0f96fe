"""The end of a shopper's turn. Nothing goes to the analyst's memory."""

import asyncio
import logging
from typing import Literal

from langchain_core.messages import RemoveMessage
from langgraph.types import Command

from ...core.evidence import Table
from ...core.words import Language
from ...report.components import ProductsSection, Report, Rich, Section, Span, TextSection
from ...report.draft import Block, Draft, Products, Text
from ...report.tracing import bind
from ...subagents.shop.checking import sayable
from ...subagents.shop.reply import Reply, say
from ...subagents.tool import Output
from ..result import Result
from ..state import State, result_so_far
from ..step import Step
from ..turn import reply_message

_log = logging.getLogger(__name__)

_KEPT_MESSAGES = 5


async def remember(state: State, step: Step) -> Command[Literal["__end__"]]:
    result = await _result(state, step)
    await step.log.publish(result, step.key)
    step.progress.status = result.status
    state["progress"] = step.progress
    reply = reply_message(result.answer, step.run.id, None if step.lasts else state)
    old = [RemoveMessage(id=message.id) for message in state["messages"][:-_KEPT_MESSAGES] if message.id]
    return Command(goto="__end__", update={"messages": [*old, reply], "result": result})


async def _result(state: State, step: Step) -> Result:
    result, language = result_so_far(state), step.run.language
    task = state["work"].tasks[-1] if state["work"] else None
    outputs = await step.stored(list(state["outputs"].values()), Output)
    result.status, result.evidence = "completed", [item for output in outputs for item in output.evidence]
    if task and task.status == "completed" and not result.error:
        result.report = await asyncio.to_thread(_report, outputs[-1], language)
    elif task and task.status == "rejected":
        result.report = Report(sections=[_text(say("rejected").say(language))])
    elif task and task.error and task.error.kind == "unknown_outcome":
        result.report = Report(sections=[_text(say("cut_off").say(language))])
    else:
        result.status, result.error = "failed", result.error or (task and task.error)
        _log.warning("A shopper's turn failed: %s", result.error)
        result.report = Report(sections=[_text(say("trouble").say(language))])
    result.answer = "\n\n".join(_as_text(section) for section in result.report.sections)
    return result


def _report(output: Output, language: Language) -> Report:
    reply, said = Reply.model_validate(output.handed), output.said and sayable(output.said, output.evidence)
    blocks: list[Block] = [Text(text=said)] if said else []
    if reply.cards and isinstance(table := output.evidence[0], Table):
        rows: list[int | str] = [table.values("id").index(card.id) + 1 for card in reply.cards]
        blocks.append(Products(evidence=table.id, rows=rows))
    report = bind(Draft(sections=blocks), output.evidence, language) if blocks else Report()
    spoken = [section for section in report.sections if isinstance(section, TextSection)]
    own = [_text(text) for text in (reply.text, "" if spoken else reply.plain) if text]
    cards = [section for section in report.sections if isinstance(section, ProductsSection)]
    # What is in stock comes before the model's words, and a quotation after them.
    report.sections = [*own, *spoken, *cards] if cards else [*spoken, *own]
    return report


def _text(text: str) -> TextSection:
    return TextSection(data=Rich(spans=[Span(kind="data", text=text)]))


def _as_text(section: Section) -> str:
    if not isinstance(section, ProductsSection):
        return section.data.text if isinstance(section, TextSection) else ""
    lines = [" · ".join(filter(None, [i.title, i.price_label.text, i.options, i.url])) for i in section.data.items]
    return "\n".join(f"{n}. {line}" for n, line in enumerate(lines, 1)) if len(lines) > 1 else lines[0]
