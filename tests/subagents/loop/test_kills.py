"""A real process is killed around a sub-agent's action. After it the model wants something else."""

import signal

import pytest
from langgraph.types import Command

from tallyloom.graph import open_graph
from tests.support.errands import errands, invoke
from tests.support.forked import run_script
from tests.support.scripted_model import Reply

DYING = """
import asyncio, os, signal, sys
from langgraph.types import Command
from tallyloom.core.storage.actions import Actions
from tallyloom.graph import open_graph
from tests.support.errands import errands, invoke

def die(moment, key=""):
    if moment == sys.argv[1] and not key.endswith("/decision"):
        os.kill(os.getpid(), signal.SIGKILL)

class Done(list):
    def append(self, name):
        print(name, flush=True)
        die("during")

begin, finish = Actions.begin, Actions.finish

async def beginning(*args):
    die("before", args[-1])
    return await begin(*args)

async def finishing(*args):
    await finish(*args)
    die("after", args[1])

Actions.begin, Actions.finish = beginning, finishing

async def main():
    plan = {"intent": "task", "tasks": [{"id": "job", "tool": "errand", "args": {"question": "Order"}}]}
    async with open_graph(tools=errands(Done())) as graph:
        await invoke(graph, {"messages": ["Order"], "plan": plan}, durability="sync")
        await invoke(graph, Command(resume="approve"), durability="sync")

asyncio.run(main())
"""


@pytest.mark.parametrize(
    ("moment", "allowed", "ran", "doubted"),
    [
        ("before", "", [], False),
        ("during", "", ["first"], True),
        ("after", "", ["first"], False),
        ("during", "change", ["first"], True),
    ],
)
async def test_an_action_runs_once_and_a_changed_mind_gets_no_old_approval(
    scripted, monkeypatch, moment, allowed, ran, doubted
):
    wishes = iter(["first", "second"])
    scripted(answer=lambda _: Reply(tool_calls=[("change", {"name": name})]) if (name := next(wishes, "")) else "Done.")
    monkeypatch.setenv("TALLYLOOM_ALLOW_TOOLS", allowed)
    process = run_script(DYING, moment)
    assert (process.returncode, process.stdout.split()) == (-signal.SIGKILL, ran), process.stderr

    done = list(ran)
    async with open_graph(tools=errands(done)) as graph:
        [pending] = (await invoke(graph, None)).pending
        assert ("may or may not" in pending.question) == doubted
        if doubted:
            assert (pending.args, done) == ({"name": "first"}, ["first"])
            result = await invoke(graph, Command(resume={pending.id: "reject"}))
            assert done.count("first") == 1
            assert allowed or [item.args for item in result.pending] == [{"name": "second"}]
        else:
            assert (pending.args, done) == ({"name": "second"}, ["first"])
