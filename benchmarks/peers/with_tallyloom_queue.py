"""Tallyloom as a server or a worker runs it: each run is also queued and leased, in a tuned process."""

import asyncio

from timing import obey

from tallyloom.graph.runs import open_runs
from tallyloom.server.tuning import tune_process


async def main() -> None:
    async with open_runs() as runs:

        async def ask(question: str) -> str:
            result = await runs.finished(await runs.start(question))
            assert result.stages["report"] == "model" and result.report and result.report.figures, result
            return result.answer

        await obey(ask)


tune_process()
asyncio.run(main())
