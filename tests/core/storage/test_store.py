import asyncio
import contextlib
import io
import random

import pytest
from sqlalchemy import NullPool, create_engine, inspect, text

from tallyloom.core.errors import BadInput, NotFound
from tallyloom.core.events import Event
from tallyloom.core.storage import Caller, Store
from tallyloom.core.storage.errors import LeaseLost
from tallyloom.core.storage.files import Files, TooLarge
from tallyloom.core.storage.knowledge import Scope, Shelves
from tallyloom.core.storage.leases import LEASE, Lease
from tallyloom.core.storage.memory import Memories, Row
from tallyloom.core.storage.migrate import upgrade
from tallyloom.core.storage.schema import REVISION, metadata
from tests.support.databases import own_rows

ME = Caller()


def event(name):
    return Event(event_id=name, thread_id="t", run_id="r", event="task", node_type="task", status="running", name=name)


def result(status):
    return {"run_id": "r", "thread_id": "t", "status": status}


def layout(connection):
    found = inspect(connection)
    numbered = connection.scalars(text("select name from sqlite_master where sql like '%AUTOINCREMENT%'"))
    return set(numbered), {
        name: (
            {(column["name"], str(column["type"]), column["nullable"]) for column in found.get_columns(name)},
            found.get_pk_constraint(name)["constrained_columns"],
            sorted(found.get_indexes(name), key=lambda index: index["name"]),
            found.get_unique_constraints(name),
        )
        for name in found.get_table_names()
    }


def test_a_new_home_has_the_tables_that_the_migrations_build_and_everything_in_them_has_an_owner(tmp_path):
    Store(tmp_path).close()
    made, migrated = (create_engine(f"sqlite:///{name}.sqlite", poolclass=NullPool) for name in ("tallyloom", "other"))
    with made.begin() as direct, migrated.begin() as stepwise:
        upgrade(stepwise)
        assert layout(direct) == layout(stepwise)
        assert {each.scalar(text("select * from alembic_version")) for each in (direct, stepwise)} == {REVISION}
    assert all({"tenant", "owner"} <= set(table.c.keys()) for table in metadata.tables.values())


def test_a_database_written_by_a_newer_version_is_refused(store, home, backend):
    own_rows(home, "update alembic_version set version_num = '9999'")
    with pytest.raises(BadInput, match="newer"):
        Store(home, backend)


async def test_any_text_and_any_number_comes_back_as_it_went_in(store):
    texts = ["a\0b", "a\uffff0b", "a\uffff\uffff\0", r"a\u0000b", "\\\0", "连衣裙 👗"]
    body = {"texts": texts, "\0": [2**63, 0.1 + 0.2, 1e308], "order": {"b": 1, "a": 2}}
    for each in texts:
        await store.uploads.remember(ME, each, body | {"own": each, "none": float("nan"), "half": "\ud83d"})
    for each in texts:
        [found] = await store.uploads.recall(ME, each)
        assert (found, list(found["order"])) == (body | {"own": each, "none": None, "half": "?"}, ["b", "a"])
    spent = {"event": "model", "status": "completed", "output": {"input_tokens": 2**31, "output_tokens": 1}}
    for name in "ab":
        answered = result("running") | {"answer": "Linen 50%\0"}
        await store.journal.append(ME, event(name).model_copy(update=spent), answered, "How\0 many?")
    [total] = await store.spending.total("local")
    assert (total.input_tokens, type(total.input_tokens)) == (2**32, int)
    hits = [len(await store.threads.page(ME, 9, 0, search=words)) for words in ("linen MANY", "50%", "5_%")]
    assert hits == [1, 1, 0]


async def test_what_two_processes_do_at_once_comes_out_as_if_they_took_turns(store, home, backend):
    def counted(rows):
        return [Row(id="m", layer="topic", text=(rows["m"].text if rows else "") + "+")]

    scope = Scope("local")
    name = "".join(random.Random(1).choices("连衣裙退货政策尺码面料洗涤说明", k=255))
    document = {"name": name, "digest": "d", "format": "md", "public": False, "folder": None, "notes": []}
    with contextlib.closing(Store(home, backend)) as other:
        both = [store, other] * 8
        await asyncio.gather(*(Memories(each.database).change(ME, ["m"], counted) for each in both))
        passages = [{"page": None, "heading": "", "text": "Returns"}]
        await asyncio.gather(*(Shelves(each.database).put(scope, "me", document, passages) for each in both))
        begun = await asyncio.gather(*(each.actions.begin(ME, "r", "key") for each in both))
        stages = (each.uploads.stage(Caller(owner=str(n)), "t", [("a.csv", "d")]) for n, each in enumerate(both))
        staged = await asyncio.gather(*stages, return_exceptions=True)
    assert [row.text for row in await Memories(store.database).find(ME)] == ["+" * 16]
    assert [len(own_rows(home, f"select * from knowledge_{part}")) for part in ("documents", "passages")] == [1, 1]
    assert (begun.count("new"), staged.count(None), len(await store.uploads.by_run(ME, "t"))) == (1, 1, 0)
    assert all(isinstance(outcome, NotFound | None) for outcome in staged)


async def test_two_writers_number_a_runs_events_without_gaps_or_repeats(store, home, backend):
    other = Store(home, backend)
    stored = await asyncio.gather(*(s.journal.append(ME, event(f"e{n}")) for n in range(40) for s in (store, other)))
    other.close()
    assert sorted(entry.sequence for entry in stored if entry) == list(range(1, 41))


async def test_a_follower_gets_stored_and_then_live_events_until_the_run_ends(store):
    await store.journal.append(ME, event("a"), result("running"))
    following = store.journal.follow(ME, "r")
    assert (await anext(following)).name == "a"
    await store.journal.append(ME, event("b"), result("completed"))
    assert [entry.name async for entry in following] == ["b"]


async def test_another_tenant_sees_nothing_of_a_run(store):
    await store.journal.append(ME, event("a"), result("completed"))
    stranger = Caller(tenant="other")
    assert await store.journal.find(stranger, "r") is None
    assert [entry async for entry in store.journal.follow(stranger, "r")] == []


def test_a_file_over_the_limit_leaves_nothing_behind(tmp_path):
    with pytest.raises(TooLarge):
        Files(tmp_path / "files").put(io.BytesIO(b"12345"), limit=4)
    assert list((tmp_path / "files").iterdir()) == []


async def test_a_long_log_is_followed_page_by_page_and_takes_nothing_after_its_end(store):
    await asyncio.gather(*(store.journal.append(ME, event(f"e{n}"), result("running")) for n in range(450)))
    await store.journal.append(ME, event("last"), result("cancelled"))
    assert await store.journal.append(ME, event("late"), result("running")) is None
    assert [entry.sequence async for entry in store.journal.follow(ME, "r", 7)] == list(range(8, 452))


async def test_a_process_without_the_lease_writes_nothing_and_spoils_no_other_runs_events(store):
    innocent = store.journal.append(ME, event("mine").model_copy(update={"run_id": "other"}))
    LEASE.set(Lease(1, 0))
    with pytest.raises(LeaseLost):
        await store.journal.append(ME, event("a"), result("running"))
    with pytest.raises(LeaseLost):
        await store.actions.begin(ME, "r", "key")
    with pytest.raises(LeaseLost):
        await store.documents.put(ME, "r", ME)
    with pytest.raises(LeaseLost):
        await store.uploads.hold(ME, "r", ["digest"])
    assert (await store.uploads.held(), await store.actions.of_run("r")) == (set(), {})
    assert ((await innocent).sequence, await store.journal.find(ME, "r")) == (1, None)


async def test_a_home_from_before_threads_keeps_its_runs_and_its_files(tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path}/tallyloom.sqlite")
    with engine.begin() as connection:
        upgrade(connection, "0003")
        for run, day in (("second", 2), ("first", 1)):
            row = f"'{run}', 't', 'completed', '{{}}', 'local', 'local', '2026-01-0{day} 08:00:00'"
            connection.exec_driver_sql(f"insert into runs values ({row})")
    engine.dispose()
    (tmp_path / "files").mkdir()
    (tmp_path / "files" / "abc").touch()
    with contextlib.closing(Store(tmp_path)) as store:
        [thread] = await store.threads.page(ME, 10, 0)
        assert (thread.id, thread.updated_at.isoformat()) == ("t", "2026-01-02T08:00:00+00:00")
        assert (await store.threads.latest("t"), await store.uploads.held()) == ("second", {"abc"})
