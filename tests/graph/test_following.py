import asyncio

from tallyloom.core.storage import journal
from tallyloom.graph.runs import open_runs
from tests.support.errands import errand, errands
from tests.support.served import soon


async def test_a_stream_of_a_run_in_this_process_reads_nothing_while_the_run_is_quiet(monkeypatch):
    monkeypatch.setattr(journal, "_POLL_SECONDS", 0.001)
    async with open_runs(tools=errands([])) as runs:
        started = await runs.start("Run it", plan={"tasks": [errand("a", seconds=600)]})
        reads, seen, page = [], [], runs.services.store.journal.page
        monkeypatch.setattr(runs.services.store.journal, "page", lambda *a, **k: reads.append(a) or page(*a, **k))

        async def read():
            async for event in runs.events(started.run_id):
                seen.append(event.event)

        reading = asyncio.create_task(read())
        await soon(lambda: "tool" in seen)
        reads.clear()
        await asyncio.sleep(0.3)
        assert len(reads) <= 2
        await runs.cancel(started.run_id)
        await reading
    assert seen[-1] == "done"
