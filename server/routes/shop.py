"""A shopper's turn."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, ConfigDict, Field, model_validator
from sse_starlette import EventSourceResponse, ServerSentEvent

from ...core.errors import NotFound
from ...core.storage import Caller
from ...core.words import Language
from ...graph.runs import Started
from ...nodes.pauses import Decision
from ..bodies import Answers, Key, ThreadId
from ..errors import documented
from ..shop.door import RESUME
from ..shop.view import ShopResult, seen_result
from ..shop.visit import Visit, discreetly, no_conversation
from ..state import UsesServer
from ..streams import HEARTBEAT_SECONDS, STALL_SECONDS, as_json, streaming
from ..tokens import Name

router = APIRouter(tags=["Shop"], dependencies=[Depends(discreetly)])

TURNS = 20


class Conversation(BaseModel):
    thread_id: ThreadId | None = Field(None, description="The one in the latest reply.")
    shop: Name | None = Field(None, description="By default the token's tenant, or `local`.")

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, body: Any) -> Any:
        if not isinstance(body, dict):
            return body
        used = {name: value for name, value in body.items() if value not in (None, "")}
        return {"thread_id": used.get("session_id")} | used


class ShopChat(Conversation):
    model_config = ConfigDict(json_schema_extra={"examples": [{"message": "Waterproof running shoes under $100?"}]})

    message: Annotated[str, Field(pattern=r"\S")] | None = None
    answers: dict[str, Decision] | None = Field(None, min_length=1, description="By the id of the confirmation.")
    run_id: Annotated[str, Field(pattern=r"^\w{1,64}$")] | None = Field(
        None, description="Alone, it repeats that turn's events."
    )
    language: Language | None = Field(None, description="For a first message whose own language can't be told.")

    @model_validator(mode="after")
    def _says_one_thing(self) -> "ShopChat":
        if bool(self.message) == bool(self.answers or self.run_id):
            raise ValueError("send a message, or else answers or a run_id")
        return self


class ShopTurn(BaseModel):
    message: str
    result: ShopResult


class ShopHistory(BaseModel):
    thread_id: str
    turns: list[ShopTurn]


async def _slot(server: UsesServer) -> AsyncIterator[None]:
    """Shoppers share theirs, so that they can't take an analyst's."""
    with server.streams.hold(""):
        yield


_STREAMING: dict[str, Any] = streaming(404, 409) | {"dependencies": [Depends(_slot)]}


@router.post("/api/shop/chat", **_STREAMING)
async def shop_chat(body: ShopChat, request: Request, key: Key = None) -> EventSourceResponse:
    """A shopper's message, or their answer to a confirmation. It needs no token."""
    visit = await Visit.of(request, body.shop)
    if body.message:
        return _stream(request, visit, visit.caller, await visit.say(body.message, body.thread_id, body.language, key))
    if not (threads := await visit.threads(body.thread_id)):
        raise no_conversation()
    caller, thread = await visit.owner(body.run_id, body.thread_id) if body.run_id else threads[-1]
    if body.answers:
        return _stream(request, visit, caller, await visit.answer(caller, thread, body.answers, body.run_id, key))
    return _stream(request, visit, caller, await visit.rejoin(caller, thread, body.run_id or ""))


@router.post("/api/shop/history", responses=documented(404))
async def shop_history(body: Conversation, request: Request) -> ShopHistory:
    """A conversation's last turns, oldest first."""
    visit = await Visit.of(request, body.shop)
    if not (threads := await visit.threads(body.thread_id)):
        raise no_conversation()
    runs, turns = visit.server.runs, []
    asked = [(caller, run) for caller, thread in threads for run in await runs.threads.runs(thread, caller=caller)]
    for caller, run in asked[-TURNS:]:
        turns.append(ShopTurn(message=run.request, result=seen_result(await runs.result(run.run_id, caller=caller))))
    return ShopHistory(thread_id=threads[-1][1], turns=turns)


@router.post(RESUME, include_in_schema=False, **_STREAMING)
async def shop_resume(run_id: str, body: Answers, request: Request, key: Key = None) -> EventSourceResponse:
    """Where the gate sends `/api/runs/{id}/resume` for a shopper's own run."""
    visit = await Visit.of(request, request.query_params.get("shop"))
    # A run's id is in the server's log, so it opens nothing without the id of the pause.
    with suppress(NotFound):
        if body.answers:
            thread = (await visit.server.runs.result(run_id, caller=visit.caller)).thread_id
            return _stream(
                request, visit, visit.caller, await visit.answer(visit.caller, thread, body.answers, run_id, key)
            )
    raise no_conversation()


def _stream(request: Request, visit: Visit, caller: Caller, started: Started) -> EventSourceResponse:
    async def sent() -> AsyncIterator[ServerSentEvent]:
        async for event in visit.events(caller, started):
            yield ServerSentEvent(as_json(event), event=event.event, id=str(event.sequence), sep="\n")

    request.state.run_id = started.run_id
    headers = {
        "X-Run-Id": started.run_id,
        "X-Thread-Id": quote(started.thread_id),
        "Cache-Control": "no-store, no-transform",
    }
    return EventSourceResponse(sent(), headers=headers, ping=HEARTBEAT_SECONDS, sep="\n", send_timeout=STALL_SECONDS)
