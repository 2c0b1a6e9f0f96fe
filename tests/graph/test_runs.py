import asyncio
import contextlib
import io
import json
import os
import sqlite3
from collections import Counter
from functools import partial

import pytest
from markdown_it import MarkdownIt

from tallyloom.core.errors import BadInput, Conflict, NotFound
from tallyloom.core.storage import Caller
from tallyloom.core.storage.errors import OverLimit
from tallyloom.core.storage.queue import Limits
from tallyloom.core.storage.schema import metadata
from tallyloom.graph import Options, ask
from tallyloom.graph.runs import Started, open_runs
from tallyloom.graph.views import Spent
from tallyloom.nodes.pauses import Decision
from tallyloom.retrieval.tables import Warehouse
from tests.support.databases import own_rows
from tests.support.errands import errand, errands
from tests.support.orders import GOOD, PLAN, cells, draft, sql_plan, statuses
from tests.support.scripted_model import on
from tests.support.served import check_log, soon

REPLIES = {"intent": {"intent": "sales"}, "plan": PLAN, "report": draft("净销售额为 {sum.revenue}。"), "review": GOOD}


@pytest.fixture(autouse=True)
def _on_both(backend, monkeypatch):
    # With one call at a time no plan is asked for beside the intent, so the calls come in a known order.
    monkeypatch.setenv("LLM_CONCURRENCY", "1")


@pytest.mark.parametrize("stage", REPLIES)
async def test_a_run_stopped_in_any_stage_goes_on_without_repeating_the_earlier_ones(scripted, orders, stage):
    ask("Hello", thread_id="t")
    server = scripted(on(stage, "never heard", delay=60), *(on(name, reply) for name, reply in REPLIES.items()))
    async with open_runs() as runs:
        started = await runs.start("Sales?", "t", files=[orders], options=Options(language="zh"))
        while stage not in server.names:
            await asyncio.sleep(0.01)
    async with open_runs() as runs:
        result = await runs.finished(await runs.resume("t", {}))
        events = [event async for event in runs.events(started.run_id)]
    assert (result.run_id, result.status, result.language) == (started.run_id, "completed", "zh")
    assert result.usage.model_calls == len(server.requests) - (stage == "intent")
    assert [event.sequence for event in events] == list(range(1, len(events) + 1))
    assert [event.event for event in events].count("done") == 1


async def test_runs_of_one_thread_go_one_at_a_time(orders):
    async with open_runs() as runs:
        first = await runs.start("Top products in Germany", "t", files=[orders])
        second = await runs.start("And France?", "t")
        assert (await runs.result(first.run_id)).status == "running"
        assert (await runs.finished(second)).goal == {"regions": ["France"], "by": ["product"]}


async def test_a_cancelled_run_still_tells_of_the_action_that_it_did():
    plan = {"tasks": [errand("a", "change"), errand("b", "change")]}
    async with open_runs(tools=errands([])) as runs:
        paused = await runs.finished(await runs.start("Run it", "t", plan=plan))
        a = next(item.id for item in paused.pending if item.task == "a")
        waiting = await runs.finished(await runs.resume("t", {a: Decision(decision="approve")}))
        assert statuses(waiting) == {"a": "completed", "b": "waiting"}
        await runs.finished(await runs.start("Hello", "t"))
        cancelled = await runs.result(paused.run_id)
    assert (cancelled.status, statuses(cancelled)["a"]) == ("cancelled", "completed")


def test_a_faulty_plan_does_not_lose_the_file_that_came_with_it(orders):
    assert ask("Run it", orders, thread_id="t", plan={"tasks": [{"id": "a", "tool": "typo"}]}).status == "failed"
    assert ask("Sales?", thread_id="t").report


APPROVE = Decision(decision="approve")


async def paused_on(runs, *tasks, thread="t"):
    return await runs.finished(await runs.start("Run it", thread, plan={"tasks": list(tasks)}))


async def log_of(runs, run_id):
    events = [event async for event in runs.events(run_id)]
    check_log(events)
    return events


async def test_a_repeated_key_is_one_run_and_with_another_body_a_conflict():
    async with open_runs() as runs:
        same = await asyncio.gather(*(runs.start("Hello", key="k") for _ in range(5)))
        assert len({*same, await runs.start("Hello", key="k")}) == 1
        with pytest.raises(Conflict, match="another request"):
            await runs.start("Goodbye", key="k")
        assert await runs.start("Hello", key="k", caller=Caller(owner="bo")) != same[0]
        assert len(await runs.threads.page()) == 1


async def test_uploads_go_to_the_run_that_they_were_sent_before():
    async with open_runs(tools=errands([])) as runs:
        library = runs.services.library
        busy = await runs.start("Run it", "t", plan={"tasks": [errand("a", seconds=60)]})
        queued = []
        for quantity in (1, 2, 3):
            file = await library.add("a.csv", io.BytesIO(f"product,quantity\nCap,{quantity}\n".encode()))
            await runs.threads.stage("t", [(file.name, file.digest)])
            queued.append(await runs.start("Count", "t", plan=sql_plan("select sum(quantity) from a")))
        # The last never begins, so its file is left for the next.
        await runs.cancel(queued[2].run_id)
        queued[2] = await runs.start("Count", "t", plan=sql_plan("select sum(quantity) from a"))
        await runs.cancel(busy.run_id)
        assert [cells(await runs.finished(run))[0] for run in queued] == [1, 2, 3]


async def test_of_racing_decisions_one_counts_for_each_pause():
    done = []
    async with open_runs(tools=errands(done)) as runs, open_runs(tools=errands(done)) as other:
        paused = await paused_on(runs, errand("a", "change"), errand("b", "change"))
        with pytest.raises(Conflict, match="Nothing is waiting"):
            await runs.resume("t", {paused.pending[0].id: APPROVE, "0" * 32: APPROVE})
        assert await runs.result(paused.run_id) == paused
        tries = [each.resume("t", {pause.id: APPROVE}) for pause in paused.pending for each in (runs, other, runs)]
        answers = await asyncio.gather(*tries, return_exceptions=True)
        assert Counter(type(answer) for answer in answers) == {Started: 2, Conflict: 4}
        assert (await runs.finished(Started("t", paused.run_id, 0))).status == "completed"
        await log_of(runs, paused.run_id)
    assert sorted(done) == ["a", "b"]


async def test_a_decision_on_a_run_that_a_later_message_replaces_is_refused():
    done = []
    async with open_runs(tools=errands(done)) as runs:
        paused = await paused_on(runs, errand("a", "change"))
        later = await runs.start("Hello", "t")
        with pytest.raises(Conflict):
            await runs.resume("t", {paused.pending[0].id: APPROVE}, paused.run_id)
        await runs.finished(later)
        assert (await log_of(runs, paused.run_id))[-1].status == "cancelled"
    assert done == []


async def test_a_resume_without_the_runs_database_is_refused_and_the_pause_stays_open(home):
    with contextlib.closing(sqlite3.connect("shop.db")) as shop:
        shop.executescript("create table stock (units integer); insert into stock values (7)")
    review = {"plan": sql_plan("select units from stock"), "options": Options(review_plan=True)}
    async with open_runs(databases=["sqlite:///shop.db"]) as runs:
        paused = await runs.finished(await runs.start("Stock?", "t", **review))
    async with open_runs() as runs:
        with pytest.raises(BadInput, match=r"--db .*shop\.db"):
            await runs.resume("t", {paused.pending[0].id: APPROVE})
        assert await runs.latest("t") == paused
    async with open_runs(databases=[f"sqlite:///{home.parent}/shop.db"]) as runs:
        assert cells(await runs.finished(await runs.resume("t", {paused.pending[0].id: APPROVE}))) == [7]


async def test_a_server_finishes_a_killed_commands_run_or_says_what_it_lacks(home, orders, monkeypatch):
    done = []
    async with open_runs(tools=errands(done)) as runs:
        needy = await runs.start("Run it", "needy", plan={"tasks": [errand("a")]})
    async with open_runs() as runs:
        plain = await runs.start("Sales?", "plain", files=[orders])
    os.remove(orders)
    # As a kill leaves them, where a stop parks them.
    own_rows(home, "update jobs set parked = false, holder = 'dead', lease_until = 9e9")
    monkeypatch.setenv("TALLYLOOM_LEASE_SECONDS", "1")
    async with open_runs(serve=True) as server:
        assert "1,402.00" in (await server.finished(plain)).answer
        parked = await server.finished(needy)
        assert (parked.status, parked.pending, "look, change" in parked.error.cause) == ("waiting", [], True)
        async with open_runs(tools=errands(done)) as runs:
            assert (await runs.finished(await runs.resume("needy", {}))).status == "completed"
        await log_of(server, needy.run_id)
    assert done == ["a"]


async def test_cancel_stops_a_model_call_and_the_thread_goes_on(scripted, orders):
    server = scripted(on("intent", "never heard", delay=60), *(on(name, reply) for name, reply in REPLIES.items()))
    async with open_runs() as runs:
        started = await runs.start("Sales?", "t", files=[orders])
        await soon(lambda: server.names)
        cancelled = await runs.cancel(started.run_id)
        assert (cancelled.status, await runs.cancel(started.run_id)) == ("cancelled", cancelled)
        assert [e.status for e in await log_of(runs, started.run_id) if e.event == "model"] == ["running", "cancelled"]
        again = await runs.finished(await runs.start("Sales?", "t", options=Options(language="zh")))
        assert "1,402.00" in again.answer
        with pytest.raises(Conflict):
            await runs.cancel(again.run_id)


async def test_cancel_says_what_is_true_of_each_action():
    done = []
    tasks = [errand("did", "change"), errand("doing", "change", ["did"], seconds=60), errand("asks", "change")]
    async with open_runs(tools=errands(done)) as runs:
        result = await paused_on(runs, *tasks, errand("after", deps=["doing"]))
        first = next(pause.id for pause in result.pending if pause.task == "did")
        result = await runs.finished(await runs.resume("t", {first: APPROVE}))
        await runs.resume("t", {next(pause.id for pause in result.pending if pause.task == "doing"): APPROVE})
        await soon(lambda: "doing" in done)
        result = await runs.cancel(result.run_id)
        await log_of(runs, result.run_id)
    tasks = {task.id: task for task in result.plan.tasks}
    assert (tasks["did"].status, tasks["after"].status, done) == ("completed", "skipped", ["did", "doing"])
    assert ["may or may not" in tasks[name].error.cause for name in ("doing", "asks")] == [True, False]


async def test_a_cancelled_question_takes_no_answer():
    async with open_runs() as runs:
        asked = await runs.finished(await runs.start("帮我写一段商品文案", "t"))
        assert asked.pending[0].kind == "clarify"
        await runs.cancel(asked.run_id)
        with pytest.raises(Conflict):
            await runs.resume("t", {asked.pending[0].id: Decision(decision="answer", value="连衣裙")})
        assert (await runs.finished(await runs.start("连衣裙", "t"))).run_id != asked.run_id
        first, _ = await runs.threads.runs("t")
        assert first.status == "cancelled"


async def test_a_repeated_answer_with_its_key_is_the_same_answer():
    async with open_runs() as runs:
        asked = await runs.finished(await runs.start("帮我写一段商品文案", "t"))
        same = await asyncio.gather(*(runs.clarify("t", "亚麻连衣裙", key="k") for _ in range(3)))
        await runs.finished(same[0])
        assert {*same, await runs.clarify("t", "亚麻连衣裙", key="k")} == {Started("t", asked.run_id, same[0].after)}
        with pytest.raises(Conflict, match="not waiting"):
            await runs.clarify("unused", "亚麻连衣裙")


@pytest.mark.parametrize("stranger", [Caller(tenant="acme", owner="bo"), Caller(tenant="other", owner="al")])
async def test_anothers_ids_do_not_exist_and_nothing_is_written(home, stranger):
    def stored():
        return [own_rows(home, f"select * from {table}") for table in metadata.tables]

    al = Caller(tenant="acme", owner="al")
    async with open_runs(tools=errands([])) as runs:
        started = await runs.start("Run it", "t", plan={"tasks": [errand("a", "change")]}, caller=al)
        run, answers = started.run_id, {(await runs.finished(started, caller=al)).pending[0].id: APPROVE}
        before, threads = stored(), runs.threads
        for call in [
            *(partial(f, run) for f in (runs.result, runs.cancel, runs.trace)),
            *(partial(f, "t") for f in (runs.latest, threads.get, threads.runs, threads.files, threads.delete)),
            partial(runs.start, "Hello", "t"),
            partial(runs.resume, "t", answers),
            partial(runs.resume, "mine", answers, run),
            partial(runs.export_trace, run, "json"),
            partial(runs.usage, run_id=run),
            partial(runs.usage, thread_id="t"),
            partial(threads.rename, "t", "Mine"),
            partial(threads.stage, "t", [("a.csv", "0" * 64)]),
        ]:
            with pytest.raises(NotFound):
                await call(caller=stranger)
        assert [e async for e in runs.events(run, caller=stranger)] == await threads.page(caller=stranger) == []
        assert stored() == before
        assert (await runs.finished(await runs.resume("t", answers, caller=al), caller=al)).status == "completed"


async def test_the_limit_on_runs_holds_when_requests_race():
    async with open_runs(tools=errands([])) as runs:
        start = partial(runs.start, "Run it", plan={"tasks": [errand("a", seconds=60)]}, limits=Limits(runs_at_once=2))
        answers = await asyncio.gather(*(start() for _ in range(6)), return_exceptions=True)
        assert Counter(type(answer) for answer in answers) == {Started: 2, OverLimit: 4}
        assert len(await runs.threads.page()) == 2
        await start(caller=Caller(tenant="other"))
        await runs.cancel(next(answer for answer in answers if isinstance(answer, Started)).run_id)
        await start()
        counts = await runs.counts("local")
        assert (counts.runs, counts.active + counts.queued) == ({"running": 2, "cancelled": 1}, 2)


async def test_usage_adds_up_with_its_cost_and_outlives_the_thread(scripted, orders, monkeypatch):
    monkeypatch.setenv("LLM_INPUT_PRICE", "2")
    monkeypatch.setenv("LLM_OUTPUT_PRICE", "10")
    scripted(*(on(name, reply, repeat=True) for name, reply in REPLIES.items()))
    async with open_runs() as runs:
        ask_it = partial(runs.start, "Sales?", files=[orders], options=Options(language="zh"))
        first, _ = [await runs.finished(await ask_it(thread)) for thread in "tu"]
        # The script reports 100 tokens in and 20 out for each call.
        calls = first.usage.model_calls
        each = Spent(model_calls=calls, input_tokens=100 * calls, output_tokens=20 * calls, cost=calls * 4 / 10_000)
        assert await runs.usage(run_id=first.run_id) == await runs.usage(thread_id="t") == each
        assert (calls >= 3, (await runs.threads.runs("t"))[0].usage) == (True, each)
        await runs.threads.delete("t")
        assert (await runs.usage(today=True)).input_tokens == 200 * calls
        assert await runs.usage(caller=Caller(tenant="other")) == Spent(cost=0)
        with pytest.raises(OverLimit) as refusal:
            await runs.start("Hello", limits=Limits(tokens_a_day=240 * calls))
        assert 0 < refusal.value.retry_after <= 86_401


async def test_only_the_trace_has_prompts_and_replies_and_they_stay_text(scripted, orders):
    hostile = "Sales?\n```\n# <script>alert(1)</script> ![x](http://localhost/x)"
    scripted(*(on(name, reply, repeat=True) for name, reply in REPLIES.items()))
    async with open_runs() as runs:
        run = (await runs.finished(await runs.start(hostile, files=[orders], options=Options(language="zh")))).run_id
        live, paged, page = await log_of(runs, run), [], None
        while not page or page.has_more:
            page = await runs.trace(run, page.last_sequence if page else 0, 7)
            paged += page.events
        exported, text = json.loads(await runs.export_trace(run, "json")), await runs.export_trace(run, "markdown")
    assert [event.model_copy(update={"detail": None}) for event in paged] == live
    assert exported["events"] == [event.model_dump(mode="json") for event in paged]
    assert all(event.detail for event in paged if event.event == "model")
    assert "{sum.revenue}" in text
    assert text.index("## Stage `execute`") < text.index("### Task `sum`") < text.index("#### Tool `totals`")
    page = MarkdownIt().render(text)
    assert ("&lt;script&gt;" in page, "<script>" in page, "<img" in page) == (True, False, False)


async def test_cancelled_at_any_moment_a_run_ends_cleanly_and_locks_nobody_out(monkeypatch):
    async with open_runs(tools=errands([])) as runs:
        saver, reached = runs.upkeep._saver, asyncio.Event()

        def slowed(write):
            async def slow(*given, **named):
                nonlocal left
                if (left := left - 1) == 0:
                    reached.set()
                    await asyncio.sleep(0.05)
                return await write(*given, **named)

            return slow

        for name in ("aput", "aput_writes"):
            monkeypatch.setattr(saver, name, slowed(getattr(saver, name)))
        for moment in range(1, 11):
            left = moment
            reached.clear()
            started = await runs.start("Run it", "t", plan={"tasks": [errand("a"), errand("b", seconds=60)]})
            await asyncio.wait_for(reached.wait(), 30)
            assert (await runs.cancel(started.run_id)).status == "cancelled"
            await log_of(runs, started.run_id)
        assert (await paused_on(runs, errand("a"))).status == "completed"


async def test_cancel_stops_a_query(orders, monkeypatch):
    running, run = [], Warehouse._run

    def watched(self, cursor, sql, *more, **named):
        running.append(sql)
        try:
            return run(self, cursor, sql, *more, **named)
        finally:
            running.remove(sql)

    monkeypatch.setattr(Warehouse, "_run", watched)
    tables = ", ".join(f"orders t{n}" for n in range(16))
    endless = f"select sum({' * '.join(f't{n}.Quantity' for n in range(16))}) from {tables}"
    async with open_runs() as runs:
        started = await runs.start("Run it", files=[orders], plan=sql_plan(endless))
        await soon(lambda: any("t15" in sql for sql in running))
        assert (statuses(await runs.cancel(started.run_id)), running) == ({"t1": "failed"}, [])
