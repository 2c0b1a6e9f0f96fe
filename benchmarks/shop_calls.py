"""Counts the model calls in a row in a shopper's turns, and times each turn against those calls' own delay.

The model is a stand-in that waits and then says what a good one would. Run it as `python -m benchmarks.shop_calls`.
"""

import argparse
import os
import statistics
import tempfile
import time

from tests.support.http import Served
from tests.support.scripted_model import Request, ScriptedModel
from tests.support.shoppers import Shopper, stock

RUNNING = {"tool": "search_products", "query": "waterproof running shoes"}
TURNS = {
    "我跑步时遇到下雨，脚会湿": RUNNING,
    "有没有便宜一点的？": RUNNING,
    "something for running in the rain, size 42, under $150": RUNNING,
    "the second one in blue": {"tool": "product_details", "products": ["2"]},
    "which of them is lighter?": {"tool": "product_details", "products": ["1", "2"]},
    "how long do I have to return them?": {"tool": "shop_policies", "query": "returns"},
    "add the first one to my cart, in blue": {"tool": "add_to_cart", "products": ["1"]},
    "write me a poem": {"tool": "decline"},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--delay", type=float, default=1.0, help="seconds that each model call takes")
    parser.add_argument("--rounds", type=int, default=3)
    args, now = parser.parse_args(), {}

    def answer(request: Request) -> dict:
        time.sleep(args.delay)
        return now["wish"] if request.name == "shop" else {"answer": "These keep your feet dry."}

    with tempfile.TemporaryDirectory() as folder, ScriptedModel(answer=answer) as model:
        os.environ.update(model.env, TALLYLOOM_HOME=f"{folder}/home", EMBEDDING_MODEL="none")
        stock(folder=f"{folder}/store")
        client, measured = Served(), {message: [] for message in TURNS}
        try:
            for _ in range(args.rounds + 1):
                shopper = Shopper(client)
                for message, now["wish"] in TURNS.items():
                    before, started = len(model.requests), time.perf_counter()
                    shopper.say(message)
                    measured[message].append((len(model.requests) - before, time.perf_counter() - started))
                    assert shopper.result["status"] != "failed", message
        finally:
            client.stop()
    print("calls  seconds  ratio  message")
    for message, rounds in measured.items():
        # The first round pays for imports, so it counts for calls and not for time.
        calls, seconds = max(n for n, _ in rounds), statistics.median(spent for _, spent in rounds[1:])
        ratio = f"{seconds / (calls * args.delay):.2f}" if calls else "-"
        print(f"{calls:5}  {seconds:7.2f}  {ratio:>5}  {message}")
    print(f"Most calls at once: {model.most_at_once}, so each count is of calls in a row.")


if __name__ == "__main__":
    main()
