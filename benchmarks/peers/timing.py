"""A contender's side of the benchmark. It needs only the standard library, since each has its own environment."""

import asyncio
import itertools
import json
import sys
import time
from collections.abc import Awaitable, Callable

QUESTION = "Search the web: how much did the wholesale price of linen fabric rise this year? (Enquiry {})"
RIGHT = "12%"
MARK = "timed: "


async def obey(ask: Callable[[str], Awaitable[str]]) -> None:
    """For each number on standard input, asks so many questions at once and prints how long that took."""
    names = map("".join, itertools.product("bcdfghjklm", repeat=4))
    while line := await asyncio.to_thread(sys.stdin.readline):
        began, cpu = time.perf_counter(), time.process_time()
        answers = await asyncio.gather(*(ask(QUESTION.format(next(names))) for _ in range(int(line))))
        took = {"seconds": time.perf_counter() - began, "cpu": time.process_time() - cpu}
        print(f"\n{MARK}{json.dumps(took | {'wrong': [a for a in answers if RIGHT not in a]})}", flush=True)
