"""Opening and closing what the stages need."""

import asyncio
import contextvars
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from langchain_core.language_models import BaseChatModel

from ..core.model import Gateway
from ..core.settings import load_settings
from ..core.storage import open_store
from ..nodes.intents import Catalogue
from ..nodes.services import Services
from ..retrieval.databases import Databases
from ..retrieval.knowledge import Knowledge
from ..retrieval.library import Library
from ..retrieval.memory import Memory
from ..retrieval.shop import Shops
from ..subagents.registry import AnyTool, Registry

_kept: dict[asyncio.AbstractEventLoop, tuple[asyncio.Future[Services], asyncio.Task[None]]] = {}


@asynccontextmanager
async def open_services(
    model: BaseChatModel | None = None, tools: Iterable[AnyTool] = (), databases: Iterable[str] = ()
) -> AsyncIterator[Services]:
    services = await asyncio.to_thread(_opened, model, tools, databases)
    try:
        yield services
    finally:
        working = (services.memory, services.shops, services.registry)
        for part in (*working, services.knowledge, services.databases, services.gateway):
            await part.aclose()
        await asyncio.to_thread(_close, services)


async def shared_services() -> Services:
    """The bare graph's: one set for each event loop, opened on first use and closed when the loop ends."""
    loop = asyncio.get_running_loop()
    if loop not in _kept:
        ready: asyncio.Future[Services] = loop.create_future()
        # An empty context, so that the keeper doesn't hold on to the run that happened to start it.
        _kept[loop] = ready, loop.create_task(_keep(ready), name="tallyloom-keeper", context=contextvars.Context())
    return await asyncio.shield(_kept[loop][0])


async def _keep(ready: asyncio.Future[Services]) -> None:
    try:
        async with open_services() as services:
            ready.set_result(services)
            await asyncio.Future()
    except Exception as error:  # noqa: BLE001 - raised in the run that is waiting for them
        ready.set_exception(error)
    finally:
        ready.cancel()
        del _kept[ready.get_loop()]


def _opened(model: BaseChatModel | None, added: Iterable[AnyTool], urls: Iterable[str]) -> Services:
    settings = load_settings()
    gateway, databases, home = Gateway(settings, model), Databases(settings, urls), settings.home
    store = open_store(settings)
    library = Library(store, home / "cache", gateway.fast_name if gateway.configured else "")
    knowledge, catalogue = Knowledge(settings, store), Catalogue(home)
    shops = Shops(settings, store, knowledge)
    registry = Registry(settings, knowledge, shops, added, has_model=gateway.configured)
    memory = Memory(settings, store, knowledge)
    return Services(settings, store, library, databases, knowledge, memory, shops, gateway, registry, catalogue)


def _close(services: Services) -> None:
    services.library.close()
    services.store.close()
