import asyncio
import contextlib
import logging
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given
from hypothesis import strategies as st
from langgraph.checkpoint.base import empty_checkpoint
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import text

from tallyloom.core.errors import BadInput, TallyloomError
from tallyloom.core.storage import LOCAL, Store, address, database
from tallyloom.core.storage.dialect import dump_json, escape, load_json, unescape
from tallyloom.core.storage.errors import LeaseLost, Unavailable
from tallyloom.core.storage.leases import LEASE, Lease
from tallyloom.core.storage.schema import metadata
from tallyloom.core.storage.sql import lock
from tallyloom.graph.postgres_saver import SharedSaver
from tests.support.databases import PASSWORD, own_database, own_rows, server
from tests.support.programs import free_port

THREAD = {"configurable": {"thread_id": "t", "checkpoint_ns": ""}}


@pytest.fixture
def shared(tmp_path, postgres):
    with contextlib.closing(Store(tmp_path, postgres, lease_seconds=2)) as store:
        yield store


@given(st.lists(st.sampled_from(["\0", "\uffff", "0", "\\", "u0000", '"', "é"])).map("".join))
def test_escaping_loses_nothing_and_leaves_no_nul(words):
    assert ("\0" in escape(words), unescape(escape(words))) == (False, words)
    assert load_json(dump_json({words: words}).encode()) == {words: words}


@given(st.sampled_from(["postgres", "postgresql", "postgresql+asyncpg"]), st.text("a1@/:?#'\\ 密", min_size=1))
def test_a_password_is_read_escaped_or_not_and_is_never_part_of_the_place(scheme, password):
    for written in (password, quote(password, safe="")):
        found = address.read_address(f"{scheme}://me:{written}@db:6543/loom?sslmode=require")
        given = conninfo_to_dict(found.conninfo)
        assert (given["password"], given["sslmode"], repr(found)) == (
            password,
            "require",
            "Address(place='db:6543/loom')",
        )


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("mysql://tester:{secret}@127.0.0.1:{port}/postgres", "not a PostgreSQL URL"),
        ("postgresql://tester:{secret}@127.0.0.1:{port}/postgres?colour=red", "can't be read"),
        ("postgresql://tester:{secret}/postgres", "can't be read"),
        ("postgresql://tester:{secret}@127.0.0.1:{closed}/postgres", "Connection refused"),
        ("postgresql://tester:{secret}x@127.0.0.1:{port}/postgres", "password authentication failed"),
        ("postgresql://tester:{secret}@127.0.0.1:{port}/absent", '"absent" does not exist'),
    ],
)
def test_a_url_that_cannot_be_used_gets_a_remedy_without_the_password(tmp_path, caplog, url, said):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(TallyloomError, match=said) as raised:
        Store(tmp_path, url.format(secret=PASSWORD, port=server("postgres").port, closed=free_port()))
    assert raised.value.remedy.zh
    assert PASSWORD not in "".join(traceback.format_exception(raised.value)) + caplog.text


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(address, "_EXTRA", ("not_installed",))
    with pytest.raises(BadInput, match=r"tallyloom\[postgres\]"):
        Store(tmp_path, "postgresql:///loom")


async def test_processes_that_start_at_once_set_up_one_database_and_none_takes_another_programs(tmp_path):
    url = own_database(empty=True)
    server("postgres").run("create table events (id int)", name := url.rpartition("/")[2])
    with pytest.raises(BadInput, match="table events that another program made"):
        Store(tmp_path, url)
    server("postgres").run("drop table events", name)
    with ThreadPoolExecutor(3) as threads, contextlib.ExitStack() as stack:
        stores = [stack.enter_context(contextlib.closing(s)) for s in threads.map(Store, [tmp_path] * 3, [url] * 3)]
        await asyncio.gather(*(SharedSaver(store.database).setup() for store in stores))
        assert [store.mismatch for store in stores] == [None] * 3
        ours = {"include_name": lambda name, kind, _: kind != "table" or name in metadata.tables}
        assert not await stores[0].database.read(
            lambda connection: compare_metadata(MigrationContext.configure(connection, opts=ours), metadata)
        )


async def test_a_restart_loses_nothing_a_request_is_told_to_retry_and_a_run_waits(shared, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.1)
    saver = SharedSaver(shared.database)
    await saver.aput(THREAD, empty_checkpoint(), {"step": 0}, {})
    assert await saver.aget_tuple(THREAD)
    server("postgres").stop()
    try:
        waiting = asyncio.create_task(saver.aput(THREAD, empty_checkpoint(), {"step": 1}, {}))
        with pytest.raises(Unavailable, match="Try again"):
            await shared.uploads.stage(LOCAL, "t", [("a.csv", "digest")])
        assert not waiting.done()
    finally:
        await asyncio.to_thread(server("postgres").start)
    await waiting
    assert [saved.metadata["step"] async for saved in saver.alist(THREAD)] == [1, 0]
    assert await shared.uploads.held() == set()


@pytest.mark.parametrize(
    ("when", "repeatable", "tries"), [("immediate", False, 2), ("deferred", False, 1), ("deferred", True, 2)]
)
async def test_work_is_repeated_after_a_lost_commit_only_if_it_bears_that(shared, home, when, repeatable, tries):
    own_rows(
        home,
        "create table notes (n int); create function die() returns trigger language plpgsql as"
        " 'begin perform pg_terminate_backend(pg_backend_pid()), pg_sleep(60); return null; end';"
        f" create constraint trigger dying after insert on notes deferrable initially {when}"
        " for each row when (new.n = 1) execute function die()",
    )
    calls = []

    def work(connection):
        calls.append(len(calls) + 1)
        connection.execute(text("insert into notes values (:n)"), {"n": calls[-1]})

    with pytest.raises(Unavailable) if tries == 1 else contextlib.nullcontext():
        await shared.database.run(work, repeatable=repeatable, patient=True)
    assert (len(calls), own_rows(home, "select n from notes")) == (tries, [(2,)] * (tries - 1))


async def test_a_frozen_transaction_loses_its_lock_and_is_done_again_when_it_wakes(shared):
    order, frozen, thawed = [], threading.Event(), threading.Event()

    def freeze(connection):
        lock(connection, "key")
        frozen.set()
        thawed.wait(120)
        connection.execute(text("select 1"))
        order.append("frozen")

    sleeper = asyncio.create_task(shared.database.run(freeze, patient=True))
    await asyncio.to_thread(frozen.wait)
    await shared.database.run(lambda connection: order.append(lock(connection, "key") or "heir"))
    thawed.set()
    await sleeper
    assert order == ["heir", "frozen"]


async def test_no_checkpoint_is_written_without_the_lease(shared):
    saver, checkpoint = SharedSaver(shared.database), empty_checkpoint()
    checkpoint |= {"channel_values": {"answer": "a\0b"}, "channel_versions": {"answer": "1"}}
    place = await saver.aput(THREAD, checkpoint, {}, checkpoint["channel_versions"])
    LEASE.set(Lease(1, 0))
    for write in (saver.aput(place, empty_checkpoint(), {}, {}), saver.aput_writes(place, [("answer", "c")], "task")):
        with pytest.raises(LeaseLost):
            await write
    [saved] = [saved async for saved in saver.alist(THREAD)]
    assert (saved.checkpoint["channel_values"], saved.pending_writes) == ({"answer": "a\0b"}, [])
