"""What the server holds while it is up, and how a route asks for it."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from ..core.storage import Caller
from ..core.storage.queue import Limits
from ..graph.runs import Runs
from ..nodes.services import Services
from .access import Access
from .metrics import Metrics
from .rates import SharedRate, Slots
from .tokens import Identity
from .veil import Veil, configured_paths

READERS = 3
"""Uploads that are read at once. Runs need the same few threads, so the rest wait without one."""


class Server:
    def __init__(self, runs: Runs) -> None:
        """Blocks."""
        self.runs, self.services = runs, runs.services
        self.settings = settings = runs.services.settings
        self.access, self.metrics = Access(settings, runs.services.store), Metrics()
        self.veil = Veil(settings.home, configured_paths(settings))
        self.requests = SharedRate(runs.services.store, settings.requests_per_minute, "too_many_requests")
        self.streams = Slots(settings.max_streams, "too_many_streams")
        self.readers = asyncio.Semaphore(READERS)
        self.limits = Limits(runs_at_once=settings.max_open_runs, tokens_a_day=settings.tokens_per_day)


# These are async because FastAPI sends a plain function to a thread.


async def _server(connection: HTTPConnection) -> Server:
    return connection.app.state.server


async def _identity(connection: HTTPConnection) -> Identity:
    return connection.state.identity


UsesServer = Annotated[Server, Depends(_server)]
Identified = Annotated[Identity, Depends(_identity)]


async def _runs(server: UsesServer) -> Runs:
    return server.runs


async def _services(server: UsesServer) -> Services:
    return server.services


async def _caller(identity: Identified) -> Caller:
    return identity.caller


async def _stream_slot(server: UsesServer, identity: Identified) -> AsyncIterator[None]:
    with server.streams.hold(identity.tenant):
        yield


UsesRuns = Annotated[Runs, Depends(_runs)]
UsesServices = Annotated[Services, Depends(_services)]
Calling = Annotated[Caller, Depends(_caller)]
STREAM_SLOT = Depends(_stream_slot)
"""Taken before a run starts, and held until the response ends."""
