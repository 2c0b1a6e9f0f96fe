"""One request of a shopper's: its shop, its conversation and its limits."""

import logging
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from ...core.errors import BadInput, NotFound, TallyloomError
from ...core.events import Event
from ...core.storage import Caller
from ...core.storage.counters import DAY, MINUTE, Claim
from ...core.storage.errors import OverLimit
from ...core.storage.queue import Limits
from ...core.storage.shop import digest
from ...core.words import Language
from ...graph.history import MAX_PAGE
from ...graph.runs import Started
from ...nodes.pauses import Decision
from ...nodes.shop.visitors import is_signed_in, new_thread, root_of, shopper, thread_of, visitor_of
from ...nodes.state import Options
from ...nodes.understanding.language import language_of
from ..access import visitor_address
from ..errors import Refusal, stored_badly
from ..state import Server
from ..tokens import Identity
from .door import check_origin, shopper_of
from .view import is_seen, seen_event
from .words import say

_log = logging.getLogger(__name__)

_SECRET_KEY = 20
"""A first message's Idempotency-Key leads to its conversation, so a shorter one, which could be guessed, is ignored."""


@dataclass(frozen=True)
class Visit:
    server: Server
    caller: Caller
    address: str
    identity: Identity | None

    @classmethod
    async def of(cls, connection: HTTPConnection, shop: str | None) -> "Visit":
        server: Server = connection.app.state.server
        caller = shopper_of(connection.state.known, shop)
        if not await server.services.shops.shop(caller.tenant):
            raise Refusal(404, say("closed"), say("closed_remedy"))
        check_origin(connection, server.settings, caller.tenant)
        return cls(server, caller, digest(visitor_address(connection, server.settings)), connection.state.known)

    async def threads(self, given: str | None) -> list[tuple[Caller, str]]:
        """The conversation's threads that exist: the one from before signing in, and the customer's own."""
        if not given:
            return []
        root, visitor = self._root(given), shopper(self.caller.tenant)
        parts = {root: visitor} | {thread_of(self.caller, root): self.caller}
        used = self.server.services.store.threads.is_used
        try:
            # Raises for another's.
            if given not in parts:
                await used(self.caller, given)
            found = [(caller, thread) for thread, caller in parts.items() if await used(caller, thread)]
        except NotFound:
            raise no_conversation() from None
        if root_of(given) and not found:
            raise no_conversation()
        return found

    async def say(self, message: str, given: str | None, language: Language | None, key: str | None) -> Started:
        if len(message) > (limit := self.server.settings.shop_message_characters):
            raise Refusal(413, say("too_long", limit=f"{limit:,}"), say("too_long_remedy"))
        if (found := await self.threads(given)) or (given and is_signed_in(self.caller)):
            thread = thread_of(self.caller, self._root(given or ""))
        else:
            thread = new_thread(self.caller, digest(key, message) if key and len(key) >= _SECRET_KEY else "")
        key = key and digest(thread, key)
        await self._count(thread, key)
        # The limits on tokens are kept by whichever process runs the turn, which has no other way to the address.
        options = Options(
            background=self.address, language=language_of(message, language) if language and not found else None
        )
        return await self.server.runs.start(
            message, thread, options=options, key=key, limits=self._limits, caller=self.caller
        )

    async def owner(self, run_id: str, given: str | None) -> tuple[Caller, str]:
        """Whose the run is and its thread, if it is part of this conversation."""
        for caller, thread in await self.threads(given):
            record = await self.server.services.store.journal.find(caller, run_id)
            if record and record.result["thread_id"] == thread:
                return caller, thread
        raise no_conversation()

    async def answer(
        self, caller: Caller, thread: str, answers: Mapping[str, Decision], run_id: str | None, key: str | None
    ) -> Started:
        key = key and digest(thread, key)
        return await self.server.runs.resume(thread, answers, run_id, key=key, limits=self._limits, caller=caller)

    async def rejoin(self, caller: Caller, thread: str, run_id: str) -> Started:
        """From after any confirmation that has been answered, so that nobody is asked it again."""
        runs = self.server.runs
        events = (await runs.trace(run_id, 0, MAX_PAGE, caller=caller)).events
        pauses = [event.sequence for event in events if event.event == "interrupt"]
        waits = (await runs.result(run_id, caller=caller)).status == "waiting"
        return Started(thread, run_id, max(pauses[:-1] if waits else pauses, default=0))

    async def events(self, caller: Caller, started: Started) -> AsyncIterator[Event]:
        runs, sequence = self.server.runs, 0
        if started.after:
            before = (await runs.trace(started.run_id, 0, min(started.after, MAX_PAGE), caller=caller)).events
            sequence = sum(map(is_seen, before))
        async for event in runs.events(started.run_id, started.after, caller=caller):
            if self.identity and self.identity.expired:
                return
            if is_seen(event):
                sequence += 1
                yield seen_event(event, sequence)

    def _root(self, given: str) -> str:
        """An id that a client chose is only ever a customer's own."""
        return root_of(given) or f"shop-{digest(self.caller.tenant, self.caller.owner, given)}"

    @property
    def _limits(self) -> Limits:
        """Half of the tenant's runs are kept for its analysts."""
        return Limits(runs_at_once=max(1, self.server.settings.max_open_runs // 2))

    async def _count(self, thread: str, key: str | None) -> None:
        settings, visitor = self.server.settings, visitor_of(self.caller, thread)
        claims = [
            Claim(f"shop/minute/visitor/{visitor}", settings.visitor_messages_per_minute, MINUTE),
            Claim(f"shop/minute/address/{self.address}", settings.address_messages_per_minute, MINUTE),
            Claim(f"shop/day/visitor/{visitor}", settings.visitor_messages_per_day, DAY),
            Claim(f"shop/day/address/{self.address}", settings.address_messages_per_day, DAY),
            Claim("shop/day", settings.shop_messages_per_day, DAY),
        ]
        if refused := await self.server.services.store.counters.reserve(self.caller.tenant, claims, key):
            why = "too_many" if refused.claim.seconds == DAY else "too_fast"
            raise Refusal(429, say(why), say(f"{why}_remedy"), refused.retry_after)


def no_conversation() -> Refusal:
    return Refusal(404, say("no_conversation"), say("no_conversation_remedy"))


async def discreetly() -> AsyncIterator[None]:
    """A route's dependency. The server's own troubles are told in words that are meant for its operator."""
    try:
        yield
    except Exception as error:
        if isinstance(error, BadInput | Refusal) or not (isinstance(error, TallyloomError) or stored_badly(error)):
            raise
        _log.warning("A shopper was turned away: %s", stored_badly(error) or error)
        busy = Refusal(429 if isinstance(error, OverLimit) else 503, say("busy"), say("busy_remedy"))
    else:
        return
    # Outside the handler, or the reply would be made from its cause.
    raise busy
