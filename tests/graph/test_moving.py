import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tallyloom.core.errors import BadInput
from tallyloom.core.settings import load_settings
from tallyloom.core.storage import LOCAL, Store, queue
from tallyloom.graph.moving import move
from tallyloom.graph.runs import open_runs
from tallyloom.graph.services import open_services
from tallyloom.nodes.pauses import Decision
from tests.support.databases import PASSWORD, own_database, own_rows
from tests.support.errands import errand, errands
from tests.support.served import check_log, soon

pytestmark = pytest.mark.sqlite


def contents(home):
    found = {}
    for path in home.glob("*.sqlite"):
        with closing(sqlite3.connect(path)) as database:
            found[path.name] = list(database.iterdump())
    return found


async def test_after_a_move_a_paused_thread_resumes_a_queued_run_runs_and_the_source_is_as_it_was(
    home, orders, monkeypatch, caplog
):
    monkeypatch.setenv("TALLYLOOM_DRAIN_SECONDS", "0")
    Path("returns.md").write_text("Dresses can be returned within thirty days.")
    Path("sizes.md").write_text("Coats run small.")
    async with open_runs(tools=errands(done := []), serve=True) as runs:
        await runs.services.knowledge.add_file(LOCAL, "returns.md", Path("returns.md"))
        sales = await runs.finished(await runs.start("Sales?\0", "finished", files=[orders]))
        plan = {"tasks": [errand("read"), errand("write", "change")]}
        paused = await runs.finished(await runs.start("Run it", "paused", plan=plan))
        slow = await runs.start("Run it", "busy", plan={"tasks": [errand("first"), errand("slow", seconds=600)]})
        queued = await runs.start("Sales?", "busy", files=[orders])
        await soon(lambda: "first" in done)
        memories = await runs.services.memory.list(LOCAL, None, "finished")
        monkeypatch.setenv("TALLYLOOM_DATABASE_URL", own_database())
        with pytest.raises(BadInput, match="Another process is using"):
            await move(load_settings())
    before, files = contents(home), os.listdir(home / "files")

    for name in files:
        os.utime(home / "files" / name, (0, 0))
    async with open_runs() as runs:
        await runs.upkeep.prune(0)
    assert ("tallyloom migrate" in caplog.text, os.listdir(home / "files")) == (True, files)

    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr(queue, "carry_over", lambda connection: 1 / 0)
        await move(load_settings())
    _, counts = await move(load_settings())
    assert (counts["threads"], counts["runs"], counts["jobs"]) == (3, 4, 2)
    with pytest.raises(BadInput, match="not empty"):
        await move(load_settings())

    caplog.clear()
    async with open_runs(tools=errands(done), serve=True) as runs:
        assert await runs.result(sales.run_id) == sales
        assert await runs.services.memory.list(LOCAL, None, "finished") == memories != []
        resumed = await runs.finished(await runs.resume("paused", {paused.pending[0].id: Decision(decision="approve")}))
        assert (resumed.status, done.count("read"), done.count("write")) == ("completed", 1, 1)
        await runs.cancel(slow.run_id)
        assert "1,402.00" in (await runs.finished(queued)).answer
        assert "1,402.00" in (await runs.finished(await runs.start("How did sales go?", "finished"))).answer
        for run in (resumed, queued):
            check_log((await runs.trace(run.run_id)).events)
        await runs.services.knowledge.add_file(LOCAL, "sizes.md", Path("sizes.md"))
        assert [hit.source for hit in (await runs.services.knowledge.search(LOCAL, "returned", 5)).hits] == [
            "returns.md"
        ]
    assert (contents(home) == before, "migrate" in caplog.text) == (True, False)
    for table in ("checkpoints", "checkpoint_blobs", "checkpoint_writes", "events", "runs"):
        assert PASSWORD not in repr(own_rows(home, f"select * from {table}"))


def test_a_home_and_a_database_that_do_not_belong_together_say_so(tmp_path):
    def said(folder, url):
        (tmp_path / folder).mkdir(exist_ok=True)
        with closing(Store(tmp_path / folder, url)) as store:
            return store.mismatch and store.mismatch.en

    first, second = own_database(), own_database()
    assert [said("shared", None), said("shared", first), said("shared", first)] == [None] * 3
    assert "Set TALLYLOOM_HOME to the shared folder" in said("local", first)
    assert "TALLYLOOM_DATABASE_URL is not set" in said("shared", None)
    assert "another PostgreSQL database" in said("shared", second)


async def test_tallylooms_own_database_is_no_source(home, store, backend):
    async with open_services(databases=[backend or f"sqlite:///{home}/tallyloom.sqlite"]) as services:
        [check] = await services.databases.check()
    assert (check.verdict, "own database" in check.detail) == ("FAIL", True)
