"""Every tool that a plan may name: the built-in ones, the user's own, and those that the sources offer."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from langchain_core.tools import BaseTool

from ..core.checks import Check
from ..core.errors import BadInput
from ..core.settings import Settings
from ..core.storage import Caller
from ..core.words import Phrase, Words
from ..retrieval.knowledge import Knowledge
from ..retrieval.shop import Shops
from . import analytics, copywriting, database
from .adapter import adapt
from .analytics import market, merchandising, sales
from .analytics.searches import searches_tool
from .errands import errand_agent
from .image import Images
from .knowledge import Documents
from .marketplace import Marketplaces
from .mcp import Mcp
from .shop import shop_tools
from .source import Source
from .tool import Tool
from .web import Web

_say = Words(__file__, "registry.yaml")

AnyTool = Tool[Any] | BaseTool

BUILT_IN: dict[str, Tool[Any]] = {
    tool.name: tool
    for package in (analytics, sales, market, merchandising, copywriting, database)
    for tool in package.TOOLS
}


class Registry:
    def __init__(
        self, settings: Settings, knowledge: Knowledge, shops: Shops, added: Iterable[AnyTool], *, has_model: bool
    ) -> None:
        self._settings, self._has_model, self._own = settings, has_model, _with_added(added)
        # Not in BUILT_IN, because its results are live and must not be reused.
        self._own = {(searches := searches_tool(shops)).name: searches} | self._own
        self._shoppers = {tool.name: tool for tool in shop_tools(settings, shops, knowledge)}
        self._sources: Sequence[Source] = [
            Documents(settings, knowledge),
            Web(settings),
            Images(settings),
            Marketplaces(settings),
            Mcp(settings),
        ]

    async def tools(self, caller: Caller, thread_id: str) -> tuple[dict[str, Tool[Any]], list[Phrase]]:
        """A run's tools, and notes on what is set up but can't be used."""
        if caller.is_shopper:
            # No setting adds to these, or lets one run unconfirmed.
            return self._shoppers, []
        offers = [await source.offer(caller, thread_id) for source in self._sources]
        tools, notes = dict(self._own), [note for offer in offers for note in offer.notes]
        for tool in (tool for offer in offers for tool in offer.tools):
            if tool.name in self._own and tool.name not in BUILT_IN:
                # A user's own tool takes the place of a source's, also as the supplier of a template's analyses.
                tools[tool.name] = replace(tools[tool.name], gives=tool.gives or tools[tool.name].gives)
            elif tools.setdefault(tool.name, tool) is not tool:
                notes.append(_say("name_taken", tool=tool.name))
        ruled = {name: self._ruled(tool) for name, tool in tools.items()}
        errands = errand_agent([tool for tool in tools.values() if tool.errand])
        return {errands.name: self._ruled(errands)} | ruled, notes

    async def check(self) -> list[Check]:
        return [check for checks in await asyncio.gather(*(s.check() for s in self._sources)) for check in checks]

    async def aclose(self) -> None:
        await asyncio.gather(*(source.aclose() for source in self._sources))

    def _ruled(self, tool: Tool[Any]) -> Tool[Any]:
        """The strictest setting that names a tool wins."""

        def named(patterns: Iterable[str]) -> bool:
            return any(fnmatchcase(tool.name, pattern) for pattern in patterns)

        settings = self._settings
        if named(settings.forbidden_tools):
            return replace(tool, lacks=lambda data: _say("forbidden", tool=tool.name))
        if tool.agent and not self._has_model:
            return replace(tool, lacks=lambda data: _say("needs_model"))
        if tool.agent:
            return replace(tool, agent=replace(tool.agent, tools=[self._ruled(own) for own in tool.agent.tools]))
        if named(settings.doubted_tools):
            return replace(tool, changes=True, allowed=False)
        return replace(tool, allowed=True) if named(settings.allowed_tools) else tool


def _with_added(added: Iterable[AnyTool]) -> dict[str, Tool[Any]]:
    tools = dict(BUILT_IN)
    for tool in (adapt(tool) if isinstance(tool, BaseTool) else tool for tool in added):
        if not isinstance(tool, Tool):
            raise BadInput(f"{tool!r} is not a tool.", "Wrap a function with langchain_core.tools.tool.")
        if tool.audience != "analyst":
            raise BadInput(f"{tool.name} is for shoppers, who get only the built-in tools.", "Leave out its audience.")
        if tool.name in tools:
            raise BadInput(f"There is already a tool named {tool.name}.", "Give yours another name.")
        tools[tool.name] = replace(tool, general=True, errand=not tool.agent)
    return tools
