"""The trace page in Chromium with 5,000 events, against the same page with 100.

python -m benchmarks.trace_page [--events 5000]

The run is real and still going, so the page keeps redrawing. Its log is padded with made-up tool calls on the way to
the browser. A figure is the time between frames while something is done in every frame; 16.7 ms is 60 frames a second.
"""

import argparse
import datetime as dt
import os
import statistics
import tempfile
import time
from typing import Any
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Browser, Route, expect

from tests.support.browser import chromium, watched_page
from tests.support.http import HOLD, Served, until

Event = dict[str, Any]

PAGE = 1000
FRAMES = """async (action) => {
  const act = new Function("n", action), gaps = [], frame = () => new Promise(requestAnimationFrame);
  for (let n = 0, last = await frame(); n < 180; n++) {
    act(n);
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}"""
ACTIONS = {
    "waiting": "",
    "scrolling": "document.querySelector('.window').scrollTop = n * 700",
    "searching": """const box = document.querySelector('input[type=search]');
        box.value = 'linen 12'.slice(0, n % 9); box.dispatchEvent(new Event('input', {bubbles: true}))""",
    "selecting": "document.querySelectorAll('[data-node]')[n % 6].dispatchEvent(new Event('click', {bubbles: true}))",
}


def padded(events: list[Event], count: int) -> list[Event]:
    call, log = events[-1], list(events)
    began = dt.datetime.fromisoformat(call["timestamp"])
    for number in range(count - len(events)):
        start, ends = number - number % 2, number % 2
        own = {"event_id": f"e{number}", "span_id": f"e{start}", "sequence": len(log) + 1, "name": "web_search"}
        own |= {"timestamp": (began + dt.timedelta(microseconds=100 * number)).isoformat()}
        said = {"status": "completed", "output": {"text": "Linen is in. " * 30}} if ends else {}
        log.append(call | own | {"input": {"query": f"linen {start}"}} | said)
    return log


def measure(browser: Browser, server: Served, events: list[Event]) -> dict[str, float]:
    def answer(route: Route) -> None:
        after = int(parse_qs(urlsplit(route.request.url).query)["after_sequence"][0])
        route.fulfill(json={"events": events[after : after + PAGE], "has_more": after + PAGE < len(events)})

    with watched_page(browser, base_url=str(server.base_url), bypass_csp=True) as page:
        page.route("**/trace?after_sequence=*", answer)
        page.route("**/events?*", lambda route: None)
        started = time.perf_counter()
        page.goto(f"/trace?run_id={events[0]['run_id']}")
        expect(page.locator("[data-metric=events] dd").first).to_have_text(f"{len(events):,}")
        figures = {"opening": 1000 * (time.perf_counter() - started)}
        page.locator(".window").scroll_into_view_if_needed()
        for name, action in ACTIONS.items():
            figures[name] = statistics.quantiles(page.evaluate(FRAMES, action), n=20)[-1]
        page.unroute_all(behavior="ignoreErrors")
        return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=5000)
    count = parser.parse_args().events
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ.update(TALLYLOOM_HOME=folder, EMBEDDING_MODEL="none", OPENAI_BASE_URL="", LLM_MODEL="")
        server = Served()
        try:
            trace = f"/api/runs/{server.task(plan=HOLD).json()['run_id']}/trace"
            events = until(lambda: (log := server.get(trace).json()["events"]) and log[-1]["event"] == "tool" and log)
            _, few, many = (measure(browser, server, padded(events, each)) for each in (100, 100, count))
        finally:
            server.stop()
    print(f"ms (for frames, the 95th percentile)\n{'':10} {100:>8,} {count:>8,}")
    for name in few:
        print(f"{name:10} {few[name]:8.1f} {many[name]:8.1f}  {many[name] / few[name]:.2f}x")


if __name__ == "__main__":
    main()
