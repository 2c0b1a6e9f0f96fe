"""Two servers that only accept, two workers, and a real PostgreSQL."""

import contextlib
import json
import os
import signal
from collections import Counter
from pathlib import Path

import pytest

from tallyloom.core.storage.schema import metadata
from tests.support.databases import own_rows, server
from tests.support.errands import errand
from tests.support.forked import run_command
from tests.support.orders import ORDERS, sql_plan
from tests.support.served import Served, calls, check_log, pid_of, start_worker, until

TABLES = {*metadata.tables, "checkpoints", "checkpoint_blobs", "checkpoint_writes", "procrastinate_jobs"} - {"counters"}


class Cluster:
    def __init__(self, home, stack, monkeypatch):
        self.home, self._stack, self.workers = home, stack, []
        with monkeypatch.context() as servers:
            servers.setenv("TALLYLOOM_WORKER_RUNS", "0")
            self.first, self.second = stack.enter_context(Served()), stack.enter_context(Served())

    def add_workers(self, count=2):
        for _ in range(count):
            self.workers.append(worker := start_worker())
            self._stack.callback(worker.join)
            self._stack.callback(worker.kill)
        until(lambda: Path("server.log").read_text().count("Working on") == len(self.workers))

    def ended(self, *runs):
        """Their statuses, once nothing is left in the queue."""
        statuses = [self.second.settled(run)["status"] for run in runs]
        until(lambda: not own_rows(self.home, "select id from procrastinate_jobs union select id from jobs"))
        for run in runs:
            check_log(self.first.trace(run))
        return statuses

    def stored(self):
        return {table: sorted(map(repr, own_rows(self.home, f"select * from {table}"))) for table in TABLES}


@pytest.fixture
def cluster(home, postgres, monkeypatch):
    monkeypatch.setenv("TALLYLOOM_LEASE_SECONDS", "3")
    monkeypatch.setenv("TALLYLOOM_REQUESTS_PER_MINUTE", "100000")
    with contextlib.ExitStack() as stack:
        yield Cluster(home, stack, monkeypatch)


def streamed(served, run_id, after=0):
    text = served.http.get(f"/api/runs/{run_id}/events", params={"after_sequence": after}).raise_for_status().text
    return [json.loads(line[5:]) for line in text.splitlines() if line.startswith("data:")]


def test_upload_to_one_server_stream_from_the_other_and_approve_on_the_first(cluster):
    first, second = cluster.first, cluster.second
    first.http.post("/api/upload", files={"files": ("orders.csv", ORDERS)}, data={"thread_id": "t"}).raise_for_status()
    [count] = sql_plan("select count(*) from orders")["tasks"]
    run = first.ask(count, errand("write", "change", [count["id"]]), thread_id="t")
    never = second.ask(errand("never"))
    # With no worker yet nothing has begun, and a server can still cancel.
    assert (first.http.post(f"/api/runs/{never}/cancel").json()["status"], first.trace(run)) == ("cancelled", [])
    cluster.add_workers()

    paused = streamed(second, run)
    [pause] = second.result(run)["pending"]
    assert (paused[-1]["event"], calls()) == ("interrupt", [])
    assert [each.resume(run, {pause["id"]: {"decision": "approve"}}) for each in (first, second)] == [200, 409]
    check_log(paused + streamed(second, run, paused[-1]["sequence"]))
    assert (cluster.ended(run), calls()) == (["completed"], ["write"])
    assert second.result(run)["evidence"][0]["rows"] == [[len(ORDERS.splitlines()) - 1]]

    names = [f"n{number}" for number in range(6)]
    held = first.ask(errand("held", until="never"), thread_id="t")
    queued = [each.ask(errand(name), thread_id="t") for each, name in zip([second, first] * 3, names, strict=True)]
    until(lambda: "held" in calls())
    assert second.http.post(f"/api/runs/{held}/cancel").json()["status"] == "cancelled"
    assert (cluster.ended(*queued), calls()) == (["completed"] * 6, ["write", "held", *names])


def test_when_a_worker_is_killed_the_other_finishes_its_run_without_repeating_a_task(cluster):
    cluster.add_workers()
    steps = [errand("write", "change"), errand("read", deps=["write"]), errand("slow", deps=["read"], until="go")]
    run = cluster.first.ask(*steps, errand("last", deps=["slow"]), thread_id="t")
    [pause] = cluster.second.settled(run)["pending"]
    cluster.first.resume(run, {pause["id"]: {"decision": "approve"}})
    behind, killed = cluster.second.ask(errand("behind"), thread_id="t"), pid_of("slow")
    os.kill(killed, signal.SIGKILL)
    Path("go").touch()
    assert cluster.ended(run, behind) == ["completed", "completed"]
    assert calls() == ["write", "read", "slow", "slow", "last", "behind"]
    assert {killed, pid_of("last")} == {worker.pid for worker in cluster.workers}


def test_a_frozen_worker_loses_its_run_and_writes_nothing_when_it_wakes(cluster):
    cluster.add_workers()
    run = cluster.first.ask(errand("slow", until="go"), errand("after", deps=["slow"], until="end"), thread_id="t")
    frozen = pid_of("slow")
    until(lambda: any(event["event"] == "tool" for event in cluster.first.trace(run)))
    os.kill(frozen, signal.SIGSTOP)
    behind = cluster.second.ask(errand("behind"), thread_id="t")
    until(lambda: calls() == ["slow", "slow"])
    Path("go").touch()
    until(
        lambda: [e["status"] for e in cluster.first.trace(run) if e["event"] == "tool"][-2:] == ["completed", "running"]
    )

    # It wakes while the other is still at the run, with its task finished and the thread's next run waiting.
    before, beats = cluster.stored(), set()
    os.kill(frozen, signal.SIGCONT)
    oldest = "select min(last_heartbeat) from procrastinate_workers"
    until(lambda: beats.update(own_rows(cluster.home, oldest)) or len(beats) > 6)
    assert (cluster.stored(), calls()) == (before, ["slow", "slow", "after"])
    Path("end").touch()
    assert cluster.ended(run, behind) == ["completed", "completed"]

    next(worker for worker in cluster.workers if worker.pid != frozen).kill()
    assert (cluster.ended(cluster.first.ask(errand("again"))), pid_of("again")) == (["completed"], frozen)


def test_when_postgresql_is_restarted_nothing_is_lost_or_repeated(cluster):
    cluster.add_workers()
    paused = cluster.first.settled(cluster.first.ask(errand("write", "change")))
    going = [
        cluster.first.ask(errand(f"a{n}", until="go"), errand(f"b{n}", deps=[f"a{n}"]), thread_id=f"t{n}")
        for n in range(4)
    ]
    queued = cluster.second.ask(errand("queued"), thread_id="t0")
    until(lambda: len(calls()) == 4)
    with cluster.second.http.stream("GET", f"/api/runs/{going[0]}/events") as stream:
        server("postgres").stop()
        try:
            Path("go").touch()
            # By the second refusal it has been away for longer than a lease.
            refused = [cluster.first.http.post("/api/task", json={"query": "Hello"}).status_code for _ in range(2)]
        finally:
            server("postgres").start()
        check_log([json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:")])
    assert refused == [503, 503]
    assert cluster.first.resume(paused["run_id"], {paused["pending"][0]["id"]: {"decision": "approve"}}) == 200
    assert cluster.ended(*going, queued, paused["run_id"]) == ["completed"] * 6
    assert (len(calls()), set(Counter(calls()).values())) == (10, {1})


def test_a_worker_takes_its_share_and_hands_back_what_it_cannot_finish(cluster, monkeypatch):
    monkeypatch.setenv("TALLYLOOM_WORKER_RUNS", "2")
    monkeypatch.setenv("TALLYLOOM_DRAIN_SECONDS", "0")
    cluster.add_workers()
    runs = [cluster.first.ask(errand(f"r{n}", until="go")) for n in range(6)]
    until(lambda: len(calls()) == 4)
    stopped, _ = cluster.workers
    assert [pid_of(f"r{n}") for n in range(4)].count(stopped.pid) == 2
    stopped.terminate()
    stopped.join()
    assert (stopped.exitcode, len(calls())) == (0, 4)
    assert own_rows(cluster.home, "select count(*), sum(crashes) from jobs where holder is null") == [(4, 0)]
    Path("go").touch()
    assert cluster.ended(*runs) == ["completed"] * 6


def test_a_run_that_kills_its_workers_is_failed_and_the_one_beside_it_is_not(cluster, monkeypatch):
    innocent, poison = cluster.first.ask(errand("fine", until="go")), cluster.first.ask(errand("poison", deadly=True))
    for deaths in range(1, 5):
        cluster.add_workers(1)
        cluster.workers[-1].join()
        if deaths == 2:
            Path("go").touch()
    cluster.add_workers(1)
    assert (cluster.ended(innocent, poison), calls().count("poison")) == (["completed", "failed"], 4)


def test_a_worker_without_postgresql_says_what_to_do():
    done = run_command("worker")
    assert (done.returncode, "TALLYLOOM_DATABASE_URL is not set" in done.stderr) == (2, True)
