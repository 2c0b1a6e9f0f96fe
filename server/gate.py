"""Every request passes here before it is routed, so a new route is closed, limited and logged by default."""

import logging
import time
from dataclasses import dataclass, field

from sse_starlette.sse import SendTimeoutError
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..graph.logs import RUN_ID
from .access import address_of
from .errors import Refusal, answer
from .intake import admitted
from .metrics import OPERATOR
from .shop import door
from .state import Server
from .tokens import Identity
from .words import say

_log = logging.getLogger(__name__)

DOCS_FILES = "/docs/static"
_PAGES, _STATIC = ("/", "/trace", "/widget.js"), "/static/"
PUBLIC = (*_PAGES, "/docs", "/openapi.json", "/api/health")
PUBLIC_FOLDERS = (f"{DOCS_FILES}/", _STATIC)
"""All that a stranger can get, beside the shop's own routes."""

_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "WS")
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        server: Server = connection.app.state.server
        reply = _Reply(connection, server, send)
        send = server.veil.over(reply.send)
        try:
            if await door.is_for_shop(connection, server):
                reply.headers = _HEADERS | door.check_origin(connection, server.settings)
                if scope["method"] == "OPTIONS":
                    return await Response(status_code=204)(scope, receive, send)
                await door.admit(connection, server)
            else:
                await _admit(connection, server)
            if scope["type"] == "http":
                receive = await admitted(scope, receive, server.settings)
            await self._app(scope, receive, send)
        except (ClientDisconnect, SendTimeoutError):
            pass
        except Exception as error:
            if reply.begun:
                raise
            await (await answer(connection, error))(scope, receive, send)
        return None


async def _admit(connection: HTTPConnection, server: Server) -> None:
    path, state = connection.scope["path"], connection.state
    public = connection.scope.get("method") in ("GET", "HEAD") and (path in PUBLIC or path.startswith(PUBLIC_FOLDERS))
    state.identity = None
    if public and (path in _PAGES or path.startswith(_STATIC)):
        # They are the same for everyone, and a stale cookie mustn't count as a failed login for each file.
        server.access.check_host(connection)
        return
    try:
        identity = await server.access.identify(connection)
    except Refusal:
        if server.access.is_local:
            raise
        if public:
            return
        await server.requests.spend(address_of(connection))
        raise
    state.known = identity
    if not public:
        await server.requests.spend(repr((identity.tenant, identity.sub, identity.role)))
    if identity.role == "analyst":
        state.identity = identity
    elif not public:
        raise Refusal(403, say("shopper"), say("shopper_remedy"))


@dataclass
class _Reply:
    connection: HTTPConnection
    server: Server
    forward: Send
    begun: bool = False
    headers: dict[str, str] = field(default_factory=_HEADERS.copy)
    since: float = field(default_factory=time.perf_counter)

    async def send(self, message: Message) -> None:
        if message["type"].endswith("response.start"):
            headers = MutableHeaders(scope=message)
            for name, value in self.headers.items():
                headers.setdefault(name, value)
        if not self.begun:
            self.begun = True
            self._record(message.get("status", 101 if message["type"] == "websocket.accept" else 403))
        await self.forward(message)

    def _record(self, status: int) -> None:
        """Only the route's pattern is logged: a path or a query could hold a token that was put in the wrong place."""
        scope, state, seconds = self.connection.scope, self.connection.state, time.perf_counter() - self.since
        method = scope.get("method", "WS") if scope.get("method", "WS") in _METHODS else "OTHER"
        route = getattr(scope.get("route"), "path", None) or "-"
        known: Identity | None = getattr(state, "known", None)
        self.server.metrics.count(known.tenant if known else OPERATOR, method, route, status, seconds)
        who = f"{known.tenant}/{known.sub}" if known else address_of(self.connection)
        # An id that the route accepted is a run's.
        run_id = getattr(state, "run_id", None) or (status < 400 and scope.get("path_params", {}).get("run_id")) or "-"
        level = logging.DEBUG if route in ("/api/health", "/metrics") and status == 200 else logging.INFO
        before = RUN_ID.set(run_id)
        _log.log(level, "%s %s %d %.0f ms %s", method, route, status, seconds * 1000, who)
        RUN_ID.reset(before)
