"""A real server that a test may kill, and checks on the logs that it leaves.

Each is forked from a process that has done the imports and one run, so that starting one costs little.
"""

import asyncio
import contextlib
import os
import resource
import signal
import sqlite3
import time
from dataclasses import replace
from pathlib import Path

import httpx
from langchain_core.tools import tool

from tallyloom.server.serve import run_server
from tallyloom.server.work import run_worker
from tallyloom.subagents.adapter import adapt
from tallyloom.subagents.registry import BUILT_IN
from tests.support.errands import read_only
from tests.support.forked import fork
from tests.support.programs import free_port


def _note(name):
    with Path("calls.txt").open("a") as calls:
        calls.write(f"{name}\n")
    Path(f"{name}.pid").write_text(str(os.getpid()))


def pid_of(name):
    """Of the process that made this call last."""
    return int(until(lambda: Path(f"{name}.pid").exists() and Path(f"{name}.pid").read_text()))


def calls():
    """The name given to each tool call, in any process."""
    return Path("calls.txt").read_text().split() if Path("calls.txt").exists() else []


async def look(name: str, seconds: float = 0, until: str = "", deadly: bool = False) -> dict:
    """Look something up. With `until`, it takes until that file exists."""
    _note(name)
    await asyncio.sleep(seconds)
    while until and not Path(until).exists():
        await asyncio.sleep(0.02)
    if deadly:
        os.kill(os.getpid(), signal.SIGKILL)
    return {"name": name}


async def change(name: str, seconds: float = 0) -> dict:
    """Change something."""
    _note(name)
    await asyncio.sleep(seconds)
    return {"name": name}


def built_in():
    return {made.name: replace(adapt(made), general=True) for made in (read_only(look), tool(change))}


def _logged(run, *args):
    log = os.open("server.log", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(log, 1)
    os.dup2(log, 2)
    BUILT_IN.update(built_in())
    run(*args)


def start_worker():
    """Gives the process of a `tallyloom worker`."""
    return fork(_logged, run_worker)


class Served:
    def __init__(self, quiet=False):
        self.port, self.process, self._quiet = free_port(), None, quiet
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False, timeout=120)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
        self.http.close()
        if not self._quiet:
            print(Path("server.log").read_text(errors="replace")[-4000:])

    def start(self):
        """Returns once it answers, or has been killed."""
        self.process = fork(_logged, run_server, "127.0.0.1", self.port)
        until(lambda: not self.process.is_alive() or self._answers())
        assert self.process.exitcode in (None, -signal.SIGKILL), Path("server.log").read_text()[-4000:]
        return self

    def kill(self):
        self.process.kill()
        self.process.join()

    def limit_files(self, size):
        """No file of its may grow past this size, as on a full disk."""
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def ask(self, *tasks, **body):
        plan = {"plan": {"tasks": list(tasks)}} if tasks else {}
        return self.http.post("/api/task", json={"query": "Run it", **plan, **body}).raise_for_status().json()["run_id"]

    def result(self, run_id):
        return self.http.get(f"/api/runs/{run_id}").raise_for_status().json()

    def settled(self, run_id):
        return until(lambda: (result := self.result(run_id))["status"] != "running" and result)

    def resume(self, run_id, answers):
        with self.http.stream("POST", f"/api/runs/{run_id}/resume", json={"answers": answers}) as response:
            return response.status_code

    def trace(self, run_id):
        return self.http.get(f"/api/runs/{run_id}/trace", params={"limit": 1000}).raise_for_status().json()["events"]

    def _answers(self):
        with contextlib.suppress(httpx.TransportError):
            return self.http.get("/api/health").is_success
        return False


def until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


async def soon(condition, seconds=180):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.01)


def rows(home, query, file="tallyloom.sqlite"):
    with contextlib.closing(sqlite3.connect(home / file, timeout=60)) as connection:
        return connection.execute(query).fetchall()


def check_log(events):
    """An ended run's log: no gap, one `done` at its end, a parent for each child, and nothing left running."""
    events = [event if isinstance(event, dict) else event.model_dump() for event in events]
    assert [event["sequence"] for event in events] == list(range(1, len(events) + 1))
    assert [event["sequence"] for event in events if event["event"] == "done"] == [len(events)]
    assert {event["parent_id"] for event in events} <= {None, *(event["event_id"] for event in events)}
    last = {event["span_id"]: event for event in events}
    assert [event["name"] for event in last.values() if event["status"] == "running"] == []
