"""Starting the server, and stopping it without cutting a run or a stream short."""

import asyncio
import logging
import os
import signal
import socket
import time
import warnings
from types import FrameType

import uvicorn
from fastapi import FastAPI
from prometheus_client import disable_created_metrics
from sse_starlette.sse import AppStatus

from ..core.errors import BadInput
from ..core.settings import Settings, load_settings
from ..graph.logs import start_logging
from .access import is_loopback
from .app import create_app
from .state import Server
from .streams import HEARTBEAT_SECONDS, STALL_SECONDS
from .tuning import tune_process
from .words import say

_log = logging.getLogger(__name__)

_GRACE_SECONDS = 3
_STRONG_SECRET = 32


def run_server(host: str, port: int) -> None:
    settings = load_settings()
    if not settings.has_credentials and not is_loopback(host):
        raise BadInput(say("not_loopback", host=host), say("not_loopback_remedy"))
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise BadInput(say("not_listening", host=host, port=port, reason=reason), say("not_listening_remedy")) from None
    tune_process()
    start_logging()
    _warn_of_weak_secrets(settings)
    # Left to itself, sse-starlette ends every stream at the signal, before the runs have drained.
    AppStatus.disable_automatic_graceful_drain()
    disable_created_metrics()
    with listener:
        address = f"[{host}]" if ":" in host else host
        asyncio.run(_serve(listener, f"http://{address}:{listener.getsockname()[1]}"))


async def _serve(listener: socket.socket, url: str) -> None:
    app = create_app()
    server = _Draining(app)
    # uvicorn listens for these only while it serves, and runs also drain after that.
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, server.handle_exit)
    # Entered here, so that a home folder that can't be used is one line and not uvicorn's traceback.
    async with app.router.lifespan_context(app):
        print(f"Tallyloom is at {url}", flush=True)
        await server.serve([listener])


class _Draining(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            timeout_graceful_shutdown=_GRACE_SECONDS,
            ws_ping_interval=HEARTBEAT_SECONDS,
            ws_ping_timeout=STALL_SECONDS,
            ws_max_size=4096,
            server_header=False,
            # uvicorn's own lines for requests and WebSockets hold the query, so the gate logs them instead.
            log_config=None,
            log_level="warning",
            access_log=False,
        )
        super().__init__(config)
        self._app = app

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if self.should_exit and sig == signal.SIGINT:
            os._exit(130)  # as safe as any other crash: the next server finishes the runs
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        server: Server = self._app.state.server
        server.runs.drain()
        for listening in self.servers:
            listening.close()
        _log.info("Stopping. Runs have %g s to finish; Ctrl-C again stops at once.", server.settings.drain_seconds)
        deadline = time.monotonic() + server.settings.drain_seconds + _GRACE_SECONDS
        while self.server_state.tasks and time.monotonic() < deadline:
            await asyncio.sleep(0.05)
        AppStatus.should_exit = True
        await super().shutdown(sockets)


def _warn_of_weak_secrets(settings: Settings) -> None:
    warnings.filterwarnings("ignore", module="jwt")  # it says the same, less plainly
    for name, secret in {"API_TOKEN": settings.api_token, "JWT_SECRET": settings.jwt_secret}.items():
        if secret and len(secret.get_secret_value()) < _STRONG_SECRET:
            _log.warning("%s is short enough to guess. Use %d or more random characters.", name, _STRONG_SECRET)
