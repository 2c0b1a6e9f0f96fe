"""Tallyloom as a user imports it: checkpoints, the event log, memory and the check on figures are all on."""

import asyncio
import uuid

from timing import obey

from tallyloom.graph import open_graph


async def main() -> None:
    async with open_graph() as graph:

        async def ask(question: str) -> str:
            thread = {"configurable": {"thread_id": uuid.uuid4().hex}}
            result = (await graph.ainvoke({"messages": [("user", question)]}, thread))["result"]
            assert result.plan.origin == result.stages["report"] == "model" and result.report.figures, result
            return result.answer

        await obey(ask)


asyncio.run(main())
