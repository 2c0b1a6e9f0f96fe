"""Threads on one open graph, with each turn's events."""

from contextlib import asynccontextmanager

from tallyloom.core.events import Event
from tallyloom.core.storage import Caller
from tallyloom.graph.checkpoints import open_checkpoints
from tallyloom.graph.services import open_services
from tallyloom.graph.wiring import build

LOCAL = Caller()


class Talk:
    def __init__(self, graph, services):
        self.graph, self.services, self.memory, self.events = graph, services, services.memory, []

    async def __call__(self, text, *files, thread="t", caller=LOCAL, plan=None, **options):
        config = {"thread_id": thread, "tallyloom_tenant": caller.tenant, "tallyloom_owner": caller.owner}
        given = {"messages": [("user", text)], "files": list(files), "plan": plan}
        self.events = []
        stream = self.graph.astream(given, {"configurable": config}, context=options, stream_mode=["custom", "values"])
        async for mode, chunk in stream:
            if mode == "values":
                self.state = chunk
            else:
                self.events.append(Event(**chunk))
        return self.state["result"]

    @property
    def ran(self):
        return [event.name for event in self.events if event.event == "task" and event.status == "running"]

    @property
    def reused(self):
        return [event.name for event in self.events if event.event == "task" and "reused" in (event.output or {})]

    @property
    def recalled(self):
        [event] = [event for event in self.events if event.event == "memory_search"]
        return event.output

    async def texts(self, layer, caller=LOCAL):
        return [each.text for each in await self.memory.list(caller, layer)]


@asynccontextmanager
async def talking(tools=(), databases=()):
    async with open_services(None, tools, databases) as services, open_checkpoints(services) as saver:
        yield Talk(build(services.provide, saver), services)


def figures(result):
    """The cells behind each traced figure."""
    return [(cell.evidence, cell.value) for figure in result.report.figures for cell in figure.cells]
