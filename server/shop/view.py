"""All that a shopper may see of a run. Every field is named here, so one that is added to a run stays hidden."""

from typing import Literal

from pydantic import BaseModel, JsonValue

from ...core.errors import Problem
from ...core.events import Event
from ...core.words import Language
from ...nodes.result import Result, Status
from ...report.components import ProductsSection, TextSection
from ...subagents.shop.cart import READ
from .words import say

_LABEL = {"text"}
_CARD = dict.fromkeys(
    ("id", "title", "price", "price_max", "compare_at", "currency", "url", "image", "in_stock", "options"), True
) | {"price_label": _LABEL, "compare_at_label": _LABEL}


class Confirmation(BaseModel):
    id: str
    kind: Literal["action"] = "action"
    question: str
    tool: str
    args: dict[str, JsonValue]
    confirm: bool


class Block(BaseModel):
    type: Literal["text", "products"]
    data: dict[str, JsonValue]


class Blocks(BaseModel):
    sections: list[Block]


class ShopResult(BaseModel):
    thread_id: str
    run_id: str
    status: Status
    intent: Literal["shop"] = "shop"
    language: Language
    answer: str
    report: Blocks
    pending: list[Confirmation]
    sign_in: bool
    error: Problem | None


def seen_result(result: Result) -> ShopResult:
    # A run that was parked waits with an error that is meant for the operator.
    failure = say("failed").say(result.language) if result.error or result.status == "failed" else ""
    sections = [Block(type="text", data={"text": failure})] if failure else []
    for section in result.report.sections if result.report and not failure else []:
        if isinstance(section, TextSection):
            sections.append(Block(type="text", data={"text": section.data.text}))
        elif isinstance(section, ProductsSection):
            items: list[JsonValue] = [item.model_dump(mode="json", include=_CARD) for item in section.data.items]
            sections.append(Block(type="products", data={"items": items}))
    return ShopResult(
        **result.model_dump(include={"thread_id", "run_id", "status", "language"}),
        answer=failure or result.answer,
        report=Blocks(sections=sections),
        pending=[
            Confirmation(
                **item.model_dump(include={"id", "question", "tool"}),
                args=item.args or {},
                confirm=item.tool != READ.name,
            )
            for item in result.pending
        ],
        sign_in=result.status == "completed" and bool(result.goal.get("sign_in")),
        error=Problem(cause=failure) if failure else None,
    )


def is_seen(event: Event) -> bool:
    if event.event == "tool":
        return event.status == "running" and event.name != "shop"
    return event.event in ("interrupt", "result", "done") or (event.event, event.status) == ("intent", "completed")


def seen_event(event: Event, sequence: int) -> Event:
    has_result = event.event in ("interrupt", "result")
    return Event(
        **event.model_dump(
            include={"event_id", "thread_id", "run_id", "timestamp", "event", "node_type", "status", "name"}
        ),
        sequence=sequence,
        output=seen_result(Result.model_validate(event.output)).model_dump(mode="json") if has_result else None,
    )
