"""The live objects that stages use. None of them is ever in the state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..core.model import Gateway
from ..core.settings import Settings
from ..core.storage import Caller, Store
from ..core.words import Phrase
from ..retrieval.connected import connected
from ..retrieval.databases import Databases
from ..retrieval.knowledge import Knowledge
from ..retrieval.library import Library, Upload
from ..retrieval.memory import Memory
from ..retrieval.shop import Shops
from ..retrieval.tables import Warehouse
from ..subagents.registry import Registry
from ..subagents.tool import Tool
from .intents import Catalogue, Intents


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    library: Library
    databases: Databases
    knowledge: Knowledge
    memory: Memory
    shops: Shops
    gateway: Gateway
    registry: Registry
    catalogue: Catalogue

    caller: Caller = field(default_factory=Caller)
    """This and the rest are set by `for_run`."""
    tools: Mapping[str, Tool[Any]] = field(default_factory=dict)
    unusable: Sequence[Phrase] = ()
    """What is set up but can't be used now."""
    usable: Intents | None = None

    @property
    def intents(self) -> Intents:
        return self.usable or self.catalogue.loaded

    async def provide(self) -> "Services":
        return self

    async def for_run(self, caller: Caller, thread_id: str, *, rescan: bool = False) -> "Services":
        """With the tools that this caller has now. `rescan` looks for skills that were added or changed."""
        tools, unusable = await self.registry.tools(caller, thread_id)
        intents = await self.catalogue.intents(rescan=rescan)
        return replace(self, caller=caller, tools=tools, unusable=unusable, usable=intents.usable_with(tools))

    async def data(self, uploads: Sequence[Upload], made: Sequence[Upload] = ()) -> Warehouse:
        """These files' tables and those that tasks `made`, beside the caller's shop and databases."""
        files = await self.library.warehouse(uploads)
        if (shop := await self.shops.tables(self.caller, files.tables)) or made:
            files = await self.library.warehouse([*uploads, *made], shop)
        return await connected(files, [] if self.caller.is_shopper else self.databases.of(self.caller))
