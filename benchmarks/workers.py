"""How many runs four workers finish against one, on a real PostgreSQL with a slow stand-in model.

python -m benchmarks.workers [--runs 4] [--delay 3] [--seconds 60]

A server that only accepts is given more sales questions than the workers can finish. The count is of those that end
with the right figure within the time, and so includes the ramp-up. Every process is on this machine.
"""

import argparse
import contextlib
import os
import tempfile
import time
from pathlib import Path

from tests.support.databases import own_database, own_rows
from tests.support.orders import GOOD, ORDERS, PLAN, REVENUE, draft
from tests.support.scripted_model import ScriptedModel, on
from tests.support.served import Served, start_worker, until

TARGET = 3.2
CALLS_IN_A_ROW = 3
REPLIES = {"intent": {"intent": "sales"}, "plan": PLAN, "report": draft(), "review": GOOD}


def finished(workers: int, args: argparse.Namespace) -> int:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), contextlib.ExitStack() as stack:
        os.environ.update(TALLYLOOM_HOME=f"{folder}/home", TALLYLOOM_DATABASE_URL=own_database())
        os.environ["TALLYLOOM_WORKER_RUNS"] = "0"
        server = stack.enter_context(Served(quiet=True))
        most = workers * args.runs * int(args.seconds / (CALLS_IN_A_ROW * args.delay) + 2)
        for thread in range(most):
            file = {"files": ("orders.csv", ORDERS)}
            server.http.post("/api/upload", files=file, data={"thread_id": f"t{thread}"}).raise_for_status()
        runs = [server.ask(query="How did sales go?", thread_id=f"t{thread}") for thread in range(most)]
        os.environ["TALLYLOOM_WORKER_RUNS"] = str(args.runs)
        for _ in range(workers):
            stack.callback((worker := start_worker()).join)
            stack.callback(worker.kill)
        until(lambda: "Working on" in Path("server.log").read_text())
        time.sleep(args.seconds)
        left = {run for (run,) in own_rows(Path(), "select run_id from jobs")}
        results = [server.result(run) for run in runs if run not in left]
        assert left, "the workers ran out of work"
        assert all(f"{REVENUE:,}.00" in each["answer"] and each["stages"]["report"] == "model" for each in results)
        return len(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=4, help="at once in each worker")
    parser.add_argument("--delay", type=float, default=3, help="seconds that each model call takes")
    parser.add_argument("--seconds", type=float, default=60)
    args = parser.parse_args()
    steps = [on(name, reply, times=0, repeat=True, delay=args.delay) for name, reply in REPLIES.items()]
    with ScriptedModel(*steps, answer=lambda request: {}) as model:
        limits = dict.fromkeys(("TALLYLOOM_MAX_OPEN_RUNS", "TALLYLOOM_REQUESTS_PER_MINUTE"), "100000")
        os.environ.update(model.env | limits, EMBEDDING_MODEL="none")
        one, four = finished(1, args), finished(4, args)
    print(f"In {args.seconds:g} s one worker finished {one} runs and four {four}: {four / one:.2f}x, target {TARGET}x")


if __name__ == "__main__":
    main()
