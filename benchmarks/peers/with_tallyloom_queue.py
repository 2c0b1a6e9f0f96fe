"""Tallyloom as its server and its command run it: each run is also queued and leased."""

import asyncio

from timing import obey

from tallyloom.graph.runs import open_runs


async def main() -> None:
    async with open_runs() as runs:

        async def ask(question: str) -> str:
            result = await runs.finished(await runs.start(question))
            assert result.stages["report"] == "model" and result.report and result.report.figures, result
            return result.answer

        await obey(ask)


asyncio.run(main())
