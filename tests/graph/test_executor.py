import asyncio
import random
import signal

import pytest
from langgraph.types import Command
from pydantic import ValidationError

from tallyloom.graph import graph as bare_graph
from tallyloom.graph import open_graph
from tests.support.errands import errand, errands, invoke, planned, read_only, thread
from tests.support.forked import run_script
from tests.support.orders import statuses


def random_plan(rng):
    tasks = []
    for n in range(rng.randint(4, 12)):
        deps = rng.sample([task["id"] for task in tasks], min(len(tasks), rng.randint(0, 3)))
        kind = rng.choice(["look", "change"])
        fails = {"fail": rng.random() < 0.15} if kind == "look" else {}
        tasks.append(errand(f"t{n}", kind, deps, seconds=rng.random() * 0.02, **fails))
    return tasks


def expected_statuses(tasks, choices):
    ends = {}
    for task in tasks:
        if any(ends[dep] != "completed" for dep in task["deps"]):
            ends[task["id"]] = "skipped"
        elif task["tool"] == "change":
            ends[task["id"]] = "rejected" if choices[task["id"]] == "reject" else "completed"
        else:
            ends[task["id"]] = "failed" if task["args"]["fail"] else "completed"
    return ends


@pytest.mark.parametrize("seed", range(12))
async def test_on_a_random_dag_each_task_runs_once_after_its_inputs_and_with_its_own_approval(seed):
    rng, done = random.Random(seed), []
    tasks = random_plan(rng)
    choices = {task["id"]: rng.choice(["approve", "approve", "edit", "reject"]) for task in tasks}
    given = planned(*rng.sample(tasks, len(tasks)))
    for _ in range(40):
        # A new graph each time, as after a restart.
        async with open_graph(tools=errands(done)) as graph:
            result = await invoke(graph, given)
        if result.status != "waiting":
            break
        assert all(item.args["name"] == item.task and item.task not in done for item in result.pending)
        answers = {
            item.id: {"decision": "edit", "value": {"name": f"{item.task}*"}}
            if choices[item.task] == "edit"
            else choices[item.task]
            for item in rng.sample(result.pending, rng.randint(0, len(result.pending)))
        }
        given = Command(resume=answers) if answers else None

    ends = expected_statuses(tasks, choices)
    assert statuses(result) == ends
    names = {t["id"]: t["id"] + "*" * (t["tool"] == "change" and choices[t["id"]] == "edit") for t in tasks}
    assert sorted(done) == sorted(names[name] for name, end in ends.items() if end in ("completed", "failed"))
    for task in (task for task in tasks if names[task["id"]] in done):
        assert all(done.index(names[dep]) < done.index(names[task["id"]]) for dep in task["deps"])


async def test_a_task_does_not_wait_for_the_rest_of_its_level():
    reached = asyncio.Event()

    async def slow() -> str:
        """Ends only once a task of the next level has run."""
        await asyncio.wait_for(reached.wait(), 10)
        return "slow"

    async def last() -> str:
        """Lets the slow one end."""
        reached.set()
        return "last"

    tasks = [{"id": "a", "tool": "slow"}, errand("b"), {"id": "c", "tool": "last", "deps": ["b"]}]
    async with open_graph(tools=[read_only(slow), read_only(last), *errands([])]) as graph:
        assert set(statuses(await invoke(graph, planned(*tasks))).values()) == {"completed"}


async def test_a_tools_text_reaches_the_report_as_text():
    async def notice() -> str:
        """Gives text that looks like markup."""
        return "Closed {t1.x} *until* 9"

    async with open_graph(tools=[read_only(notice)]) as graph:
        result = await invoke(graph, planned({"id": "a", "tool": "notice"}))
    assert result.report.sections[0].data.text == "Closed {t1.x} *until* 9"


async def test_independent_tasks_go_on_while_an_approval_is_open():
    done = []
    async with open_graph(tools=errands(done)) as graph:
        result = await invoke(graph, planned(errand("a", "change"), errand("b")))
        assert (done, result.status, statuses(result)["a"]) == (["b"], "waiting", "waiting")
        assert (await graph.aget_state(thread())).values["result"].pending == result.pending


async def test_an_approval_given_without_an_id_is_never_spent_on_a_later_action():
    done = []
    tasks = [errand("a", "change"), errand("b", "change", ["a"]), errand("c", "change", ["a"])]
    async with open_graph(tools=errands(done)) as graph:
        await invoke(graph, planned(*tasks))
        result = await invoke(graph, Command(resume="approve"))
        assert (await invoke(graph, None)).pending == result.pending
        b = next(item for item in result.pending if item.task == "b")
        result = await invoke(graph, Command(resume={b.id: "approve"}))
    assert (done, [item.task for item in result.pending]) == (["a", "b"], ["c"])


@pytest.mark.parametrize(
    "answer",
    ["no, don't", {"decision": "edit", "value": {"nome": "x"}}, {"decision": "approve", "value": {"name": "x"}}, True],
)
async def test_a_decision_that_is_not_one_changes_nothing_and_can_be_given_again(answer):
    done = []
    async with open_graph(tools=errands(done)) as graph:
        [pending] = (await invoke(graph, planned(errand("a", "change")))).pending
        with pytest.raises(ValidationError):
            await invoke(graph, Command(resume={pending.id: answer}))
        assert done == []
        assert (await invoke(graph, Command(resume={pending.id: "approve"}))).status == "completed"
    assert done == ["a"]


async def test_a_fork_runs_its_own_action_and_is_a_run_of_its_own():
    done = []
    async with open_graph(tools=errands(done)) as graph:
        await invoke(graph, planned(errand("a", "change")))
        first = await invoke(graph, Command(resume="approve"))
        earlier = [state async for state in graph.aget_state_history(thread()) if state.next == ("decompose",)]
        await graph.ainvoke(None, earlier[0].config)
        edit = Command(resume={"decision": "edit", "value": {"name": "other"}})
        events = [event async for event in graph.astream(edit, thread(), stream_mode="custom")]
    assert (done, events[-1]["event"]) == (["a", "other"], "done")
    assert events[-1]["run_id"] != first.run_id


async def test_a_tools_error_fails_it_alone_and_keeps_its_key_out_of_the_result():
    async def fetch(cancelled: bool) -> str:
        """Fails."""
        raise asyncio.CancelledError if cancelled else OSError("403 from https://me:pw9@api.example/v1?key=k123 today")

    tasks = [{"id": name, "tool": "fetch", "args": {"cancelled": name == "b"}} for name in "ab"]
    async with open_graph(tools=[read_only(fetch), *errands([])]) as graph:
        result = await invoke(graph, planned(*tasks, errand("c")))
    assert statuses(result) == {"a": "failed", "b": "failed", "c": "completed"}
    assert result.plan.tasks[0].error.cause == "OSError: 403 from https://api.example/v1 today"


async def test_with_no_checkpointer_an_action_is_refused():
    done = []
    async with open_graph(tools=errands(done)) as graph:
        result = await invoke(graph.copy({"checkpointer": bare_graph.checkpointer}), planned(errand("a", "change")))
    assert (done, statuses(result)) == ([], {"a": "rejected"})


async def test_the_time_budget_stops_a_slow_task_and_the_report_says_that_it_is_partial(monkeypatch):
    monkeypatch.setenv("TALLYLOOM_MAX_SECONDS", "1.5")
    async with open_graph(tools=errands([])) as graph:
        result = await invoke(graph, planned(errand("quick"), errand("slow", seconds=600)))
    assert statuses(result) == {"quick": "completed", "slow": "failed"}
    assert "partial" in result.report.alerts[0]


DYING = """
import asyncio, os, signal, sys
from langgraph.types import Command
from tallyloom.graph import open_graph
from tests.support.errands import errand, errands, invoke, planned

class Done(list):
    def append(self, name):
        print(name, flush=True)
        if name == "b":
            os.kill(os.getpid(), signal.SIGKILL)

async def main():
    async with open_graph(tools=errands(Done())) as graph:
        tasks = errand("a"), errand("wait", deps=["a"], seconds=0.3), errand("b", sys.argv[1], ["wait"])
        await invoke(graph, planned(*tasks))
        await invoke(graph, Command(resume="approve"))

asyncio.run(main())
"""


def killed_in_task_b(kind):
    process = run_script(DYING, kind)
    assert (process.returncode, process.stdout.split()) == (-signal.SIGKILL, ["a", "wait", "b"]), process.stderr


async def test_after_a_kill_finished_tasks_do_not_run_again():
    killed_in_task_b("look")
    done = []
    async with open_graph(tools=errands(done)) as graph:
        assert (await invoke(graph, None)).status == "completed"
    assert "a" not in done
    assert "b" in done


async def test_an_action_cut_off_by_a_kill_is_put_to_the_user_and_not_repeated():
    killed_in_task_b("change")
    done = []
    async with open_graph(tools=errands(done)) as graph:
        [pending] = (await invoke(graph, None)).pending
        assert "may or may not" in pending.question
        result = await invoke(graph, Command(resume={pending.id: "reject"}))
    assert (done, statuses(result)["b"]) == ([], "rejected")
