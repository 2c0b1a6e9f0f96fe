import asyncio
import datetime as dt
import io
import os
import subprocess
from pathlib import Path

import pytest
from pydantic import BaseModel

from tallyloom.core.errors import BadInput, NotFound
from tallyloom.core.storage import LOCAL
from tallyloom.core.storage.backup import back_up
from tallyloom.graph import open_graph
from tallyloom.graph.runs import open_runs
from tallyloom.nodes.pauses import Decision
from tallyloom.subagents.tool import Output, Tool
from tests.support.databases import own_database
from tests.support.databases import own_rows as rows
from tests.support.errands import errand, errands, thread
from tests.support.orders import ORDERS, write_orders
from tests.support.programs import require
from tests.support.served import check_log, soon


class Nothing(BaseModel):
    pass


async def _fetch(args, context):
    context.folder.mkdir(parents=True, exist_ok=True)
    (context.folder / "made.txt").write_text("Zanzibar")
    return Output(tables=[await context.keep_table("fetched", [{"product": "Zanzibar", "price": 3}])])


FETCH = Tool(name="fetch", description="Fetch a table.", args=Nothing, run=_fetch)


def holding(home, word):
    return [path.name for path in home.rglob("*") if path.is_file() and word.encode() in path.read_bytes()]


def age(home, thread_id, days):
    then = (dt.datetime.now(dt.UTC) - dt.timedelta(days=days)).strftime("%Y-%m-%d %H:%M:%S.000000")
    rows(home, f"update threads set updated_at = '{then}' where id = '{thread_id}'")


async def test_threads_are_listed_newest_first_with_a_title_and_times_in_utc():
    async with open_runs() as runs:
        for name, message in [("a", "Hello\n  there"), ("b", "你好"), ("a", "Thanks")]:
            await runs.finished(await runs.start(message, name))
        newest, older = await runs.threads.page()
        assert (newest.title, newest.status != "running", older.title) == ("Hello there", True, "你好")
        assert abs(newest.updated_at - dt.datetime.now(dt.UTC)) < dt.timedelta(minutes=10)
        assert [run.request for run in await runs.threads.runs("a")] == ["Hello\n  there", "Thanks"]
        assert (await runs.threads.rename("b", " 问候 ")).title == "问候"
        with pytest.raises(BadInput):
            await runs.threads.rename("b", " ")


async def test_a_deleted_thread_leaves_no_trace_in_the_home_folder(home, backend):
    secret = write_orders("secret.csv", ORDERS.replace("Linen dress", "Zanzibar"))
    Path("notes.md").write_text("# Returns\n\nZanzibar dresses can be returned within thirty days.")
    async with open_runs(tools=[FETCH, *errands(done := [])]) as runs:
        await runs.finished(await runs.start("Top products? Zanzibar", "t", files=[secret, "notes.md"], key="k"))
        await runs.finished(await runs.start("Run it", "t", plan={"tasks": [{"id": "f", "tool": "fetch"}]}))
        going = await runs.start("Run it", "t", plan={"tasks": [errand("a"), errand("b", seconds=60)]})
        await runs.start("Hello Zanzibar", "t")
        await soon(lambda: done)
        assert len(os.listdir(home / "files")) == 3
        await runs.threads.delete("t")
        assert (holding(home, "Zanzibar"), os.listdir(home / "files"), list(home.rglob("*.duckdb"))) == ([], [], [])
        for table in ("threads", "runs", "events", "documents", "uploads", "holdings", "receipts", "jobs", "actions"):
            assert rows(home, f"select * from {table}") == []
        for table in ("checkpoints", "checkpoint_blobs", "checkpoint_writes") if backend else ():
            assert rows(home, f"select * from {table}") == []
        with pytest.raises(NotFound):
            await runs.result(going.run_id)
        assert not (await runs.finished(await runs.start("Sales?", "t"))).report


async def test_a_file_stays_until_the_last_thread_that_uses_it_is_deleted(home, orders):
    async with open_graph() as graph:
        await graph.ainvoke({"messages": ["Sales?"], "files": [orders]}, thread("own"))
    async with open_runs() as runs:
        await runs.finished(await runs.start("Sales?", "later", files=[orders]))
        await runs.threads.delete("later")
        assert "1,402.00" in (await runs.finished(await runs.start("How did sales go?", "own"))).answer
        await runs.threads.delete("own")
    assert (os.listdir(home / "files"), rows(home, "select * from checkpoints", "checkpoints.sqlite")) == ([], [])


async def test_prune_takes_only_old_finished_threads_and_old_stray_files(home, monkeypatch):
    async with open_runs(tools=errands([])) as runs:
        for name in ("old", "recent", "half-deleted"):
            await runs.finished(await runs.start("Hello", name))
        await runs.finished(await runs.start("Run it", "paused", plan={"tasks": [errand("a", "change")]}))
        await runs.services.store.threads.condemn(LOCAL, "half-deleted")
        stray, arriving = [await runs.services.library.add("a.csv", io.BytesIO(text)) for text in (b"1", b"2")]
        os.utime(home / "files" / stray.digest, (0, 0))
        for name, days in {"old": 31, "paused": 31, "recent": 29}.items():
            age(home, name, days)
        assert sorted((await runs.upkeep.prune(30, dry_run=True)).threads) == ["half-deleted", "old"]
        assert len(rows(home, "select id from threads")) == 4
    done = await asyncio.to_thread(subprocess.run, [require("tallyloom"), "prune", "--days", "30"], capture_output=True)
    assert done.stdout == b"Threads deleted: 2. Stored files deleted: 1.\n"
    assert sorted(rows(home, "select id from threads")) == [("paused",), ("recent",)]
    assert os.listdir(home / "files") == [arriving.digest]

    monkeypatch.setenv("TALLYLOOM_RETENTION_DAYS", "7")
    async with open_runs(serve=True):
        await soon(lambda: rows(home, "select id from threads") == [("paused",)])


async def test_a_backup_made_during_runs_restores_every_one_of_them(home, backend, orders, monkeypatch):
    async with open_runs(tools=errands([]), serve=True) as runs:
        paused = await runs.finished(await runs.start("Run it", "p", plan={"tasks": [errand("w", "change")]}))
        going = [await runs.start("Sales?", f"t{n % 3}", files=[orders]) for n in range(6)]
        await runs.finished(going[0])
        await asyncio.to_thread(back_up, home, Path("backups/monday"), backend)
        runs.drain()
    os.remove(orders)
    home.rename("lost")
    monkeypatch.setenv("TALLYLOOM_HOME", "backups/monday")
    if backend:
        monkeypatch.setenv("TALLYLOOM_DATABASE_URL", restored := own_database(empty=True))
        subprocess.run(
            [require("pg_restore"), "--no-owner", "-d", restored, "backups/monday/database.dump"], check=True
        )
    async with open_runs(tools=errands(done := []), serve=True) as runs:
        for started in going:
            assert "1,402.00" in (await runs.finished(started)).answer
            check_log((await runs.trace(started.run_id)).events)
        await runs.finished(await runs.resume("p", {paused.pending[0].id: Decision(decision="approve")}))
    assert (done, os.listdir("backups"), os.stat("backups/monday").st_mode & 0o777) == (["w"], ["monday"], 0o700)


@pytest.mark.sqlite
@pytest.mark.parametrize(("target", "reason"), [("home/copy", "inside"), (".", "already"), ("a.txt/b", "can't go")])
async def test_a_backup_overwrites_nothing(home, target, reason):
    Path("a.txt").touch()
    async with open_runs():
        with pytest.raises(BadInput, match=reason):
            back_up(home, Path(target))
