"""The trace page in Chromium, against a real server, a scripted model and a stand-in search engine."""

import contextlib
import datetime as dt
import json
import os
import re
from pathlib import Path
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

import tallyloom.server
from tallyloom.core.words import read_yaml
from tallyloom.subagents.adapter import adapt
from tallyloom.subagents.registry import BUILT_IN
from tests.support import web
from tests.support.browser import chromium, watched_page
from tests.support.errands import errand, errands
from tests.support.http import HOLD, POLICY, Served, until
from tests.support.orders import GOOD, ORDERS, draft, scores
from tests.support.scripted_model import Reply, ScriptedModel

STATIC = Path(tallyloom.server.__file__).parent / "web" / "static"
MARKUP = "<img onerror=window.hit=true><script>window.hit=true</script>"
QUESTION = f"How did sales go? {MARKUP}"
TASKS = [
    {"id": "sum", "tool": "totals"},
    {"id": "lands", "tool": "ranking", "args": {"by": "region"}},
    {"id": "news", "tool": "web", "args": {"question": "Is linen in fashion?"}},
    {"id": "rules", "tool": "search_documents", "args": {"query": "returned parcel"}},
    {"id": "slow", "tool": "hold"},
    errand("broken", fail=True),
    errand("lost", deps=["broken"]),
    {"id": "goods", "tool": "database", "args": {"question": "Units by country?"}, "deps": ["sum", "slow"]},
    {"id": "page", "tool": "make", "deps": ["goods"]},
]


def answer(request):
    if request.name == "web":
        searched = request.messages[-1]["role"] == "tool"
        return "Linen is." if searched else Reply(tool_calls=[("web_search", {"query": "linen"})])
    if request.name == "report":
        return draft(f"{'Now' if 'Say what to do next.' in request.text else 'First'}: {{sum.revenue}}. See {MARKUP}.")
    if request.name == "review":
        return GOOD if "Now:" in request.text else scores(4)
    sql = 'select "Country", sum("Quantity") as units from orders group by 1'
    return {"intent": {"intent": "sales"}, "plan": {"tasks": [*TASKS[:2], TASKS[4]]}, "database": {"sql": sql}}.get(
        request.name, {}
    )


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, page = tmp_path_factory.mktemp("trace"), web.Page("https://example.com/a", MARKUP, f"Linen is in. {MARKUP}")
    with ScriptedModel(answer=answer) as model, web.tavily([page]) as search:
        settings = {"TALLYLOOM_HOME": str(folder), "EMBEDDING_MODEL": "none", **model.env}
        settings |= {"TAVILY_API_KEY": web.KEY, "TAVILY_BASE_URL": search.url}
        own = {tool.name: adapt(tool) for tool in errands([])}
        with patch.dict(BUILT_IN, own):
            with contextlib.chdir(folder), patch.dict(os.environ, settings, clear=True):
                served = Served()
            yield served
            served.stop()


@pytest.fixture(scope="module")
def browser():
    with chromium() as it:
        yield it


@pytest.fixture
def visit(server, browser):
    server.release.clear()
    with contextlib.ExitStack() as stack:
        yield lambda **options: stack.enter_context(watched_page(browser, base_url=str(server.base_url), **options))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def metric(page, name):
    return page.locator(f"[data-metric={name}] dd")


def node(page, key):
    return page.locator(f'[data-node="{key}"]')


def tab(within, name):
    within.get_by_role("tab", name=name, exact=True).click()
    return within.get_by_role("tabpanel", name=name, exact=True)


def data(page, selector, key, value):
    return dict(page.locator(selector).evaluate_all(f"all => all.map(it => [it.dataset.{key}, it.dataset.{value}])"))


def logged(server, run_id):
    return server.get(f"/api/runs/{run_id}/trace?limit=1000").json()["events"]


def has_status(locator, status):
    expect(locator).to_have_attribute("data-status", status)


def test_a_run_is_drawn_as_it_happens_and_every_part_of_it_can_be_inspected(server, visit):
    server.upload(text=ORDERS.replace("Germany", MARKUP), thread="whole")
    server.upload("<b>returns.md", POLICY, thread="whole")
    page = visit(timezone_id="Asia/Shanghai")
    page.goto("/trace?thread_id=whole")
    expect(page.get_by_text("has no run yet")).to_be_visible()
    run_id = server.task(query=QUESTION, thread_id="whole", plan={"intent": "sales", "tasks": TASKS}).json()["run_id"]
    expect(page).to_have_url(re.compile(f"run_id={run_id}$"))

    live = {"sum": "completed", "lands": "completed", "news": "completed", "rules": "completed", "broken": "failed"}
    for task, status in {**live, "lost": "skipped", "slow": "running", "goods": "pending"}.items():
        has_status(node(page, f"task:{task}"), status)
    expect(metric(page, "role")).to_have_text(["Other tools", "Execute"])
    expect(metric(page, "connection").first).to_have_text("Live")
    server.release.set()
    expect(metric(page, "connection").first).to_have_text("Closed")

    events = logged(server, run_id)
    expect(page.locator("h1")).to_have_text(QUESTION)
    expect(page.locator(".readings dt")).to_have_text(
        ["Time", "Events", "Active role", "Tool calls", "Files", "Connection"]
    )
    expect(metric(page, "events").first).to_have_text(str(len(events)))
    # Every task but the skipped one makes one call. A sub-agent is not counted beside its own.
    models = sum(event["event"] == "model" and event["status"] == "running" for event in events)
    expect(metric(page, "tools")).to_have_text(["8", f"1 failed · {models} model calls"])
    expect(metric(page, "files")).to_have_text(["3", "2 attached · 1 made"])
    done = dict.fromkeys(["main", "web", "database", "knowledge", "report", "files", "analytics"], "completed")
    assert data(page, ".role", "role", "status") == done | {"tools": "failed"}
    expect(page.locator(".role[data-role=web] .role-work")).to_have_text("1 tool call · 2 model calls")

    edges = page.locator("[data-edge]").evaluate_all("all => all.map(it => [it.dataset.edge, it.getAttribute('d')])")
    between_tasks = {ends.replace("task:", ""): path for ends, path in edges if ends.count("task:") == 2}
    assert set(between_tasks) == {"broken lost", "sum goods", "slow goods", "goods page"}
    assert all(" C" in path for path in between_tasks.values())
    assert "reflect report" in dict(edges)
    fitted = page.locator(".zoom-level").inner_text()
    button(page, "Zoom in").click()
    expect(page.locator(".zoom-level")).not_to_have_text(fitted)
    page.locator(".canvas").press("0")
    expect(page.locator(".zoom-level")).to_have_text(fitted)

    slow, news, goods = (page.locator(f"[data-name={name}] .bar").bounding_box() for name in ("slow", "news", "goods"))
    assert slow["x"] < news["x"] + news["width"] and news["x"] < slow["x"] + slow["width"] <= goods["x"] + 1

    inspector, below = page.locator(".inspector"), page.locator(".tabbed")
    node(page, "task:goods").click()
    expect(tab(inspector, "Overview")).to_contain_text("sum, slow")
    expect(tab(inspector, "Input")).to_contain_text("Units by country?")
    expect(tab(inspector, "Output").locator("tr", has_text=MARKUP).locator("td")).to_have_text([MARKUP, "8"])
    raw = json.loads(tab(inspector, "Raw").inner_text())
    assert [(event["name"], event["status"]) for event in raw] == [("goods", "running"), ("goods", "completed")]
    # This call came by the stream, which has no prompts.
    tab(inspector, "Overview").get_by_role("button", name="Model database").click()
    expect(tab(inspector, "Input")).to_contain_text("Units by country?")
    expect(tab(inspector, "Output")).to_contain_text("as units from orders")
    page.locator("[data-name=news]").click()
    expect(node(page, "task:news")).to_have_attribute("aria-pressed", "true")
    expect(inspector).to_contain_text(f"Linen is in. {MARKUP}")
    node(page, "task:broken").click()
    expect(tab(inspector, "Error")).to_contain_text("no luck")

    rows = page.locator(".window [role=option]")
    page.get_by_label("Filter by status").select_option("failed")
    expect(rows.locator("b")).to_have_text(["look", "broken"])
    page.get_by_label("Search events").fill("LUCK task")
    expect(page.locator(".event-count")).to_have_text(f"1 of {len(events)}")
    failed = next(event for event in events if (event["name"], event["status"]) == ("broken", "failed"))
    in_shanghai = dt.datetime.fromisoformat(failed["timestamp"]).astimezone(dt.timezone(dt.timedelta(hours=8)))
    expect(rows.locator("time")).to_contain_text(f"{in_shanghai:%H:%M:%S}")
    page.locator(".window").press("ArrowDown")
    expect(tab(inspector, "Raw")).to_contain_text(failed["event_id"])
    page.get_by_label("Filter by status").select_option("")
    page.get_by_label("Search events").fill("")
    page.locator(".role[data-role=knowledge]").click()
    expect(rows.locator("b")).to_have_text(["rules", "search_documents", "search_documents", "rules"])

    expect(tab(below, "Report")).to_contain_text(f"Now: 1,402.00. See {MARKUP}.")
    expect(tab(below, "Files").locator("b")).to_have_text(["page.html", "orders.csv", "<b>returns.md"])
    with page.expect_download() as download:
        button(page, "Download").click()
    assert Path(download.value.path()).read_text() == "<script>alert(1)</script>"
    expect(tab(below, "Raw data")).to_contain_text(f'"run_id": "{run_id}"')
    assert page.evaluate("[window.hit, document.querySelectorAll('main img, main script').length]") == [None, 0]


def test_a_question_is_started_with_a_file_and_rerun_with_another(server, visit):
    page = visit(allow=["status of 404", "status of 422"])
    page.goto("/trace?run_id=gone")
    expect(page.get_by_text("That run has expired")).to_be_visible()
    button(page, "Run").click()
    expect(page.get_by_role("alert")).to_have_text("Write a question first.")

    def attach(name, text):
        page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": text.encode()})

    question = page.get_by_label("Question", exact=True)
    question.fill("How did sales go?")
    attach("empty.csv", "")
    question.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("empty.csv")
    button(page, "Remove empty.csv").click()
    attach("orders.csv", ORDERS)
    for key in ({"isComposing": True}, {"keyCode": 229}):
        question.dispatch_event("keydown", {"key": "Enter", **key})
        assert button(page, "Run").is_enabled()
    question.press("Enter")
    has_status(node(page, "task:slow"), "running")
    first = page.url
    button(page, "Stop").click()
    has_status(node(page, "output"), "cancelled")
    has_status(node(page, "report"), "skipped")

    button(page, "Rerun").click()
    expect(question).to_have_value("How did sales go?")
    attach("more.md", POLICY)
    page.get_by_label("Keep this plan").check()
    button(page, "Run").click()
    expect(node(page, "decompose")).to_contain_text("yours")
    expect(metric(page, "files").last).to_have_text("2 attached · 0 made")
    button(page, "Stop").click()
    has_status(node(page, "output"), "cancelled")
    page.get_by_text("Run 2 of 2").click()
    page.locator(".run-picker a").first.click()
    expect(page).to_have_url(first)


def test_a_broken_stream_goes_on_from_its_cursor_and_no_event_is_shown_twice(server, visit):
    run_id = server.task(plan=HOLD).json()["run_id"]
    until(lambda: any(event["name"] == "hold" for event in logged(server, run_id)))
    so_far, streams = logged(server, run_id), []
    page = visit(allow=["ERR_FAILED"])
    repeats = {"events": so_far[:3] + so_far[1:3], "has_more": False}
    page.route("**/trace?after_sequence=0&*", lambda route: route.fulfill(json=repeats))
    page.route("**/events?*", lambda route: streams.append(route))

    def next_stream():
        until(lambda: page.wait_for_timeout(20) or streams)
        return int(streams[0].request.url.rpartition("=")[2]), streams.pop()

    page.goto(f"/trace?run_id={run_id}")
    cursor, stream = next_stream()
    assert cursor == 3
    stream.fulfill(body="".join(f"data: {json.dumps(event)}\n\n" for event in so_far[1:5]) + 'data: {"cut')
    cursor, stream = next_stream()
    assert cursor == 5
    expect(metric(page, "connection").first).to_have_text("Reconnecting")
    expect(metric(page, "events").first).to_have_text("5")
    server.release.set()
    stream.continue_()

    expect(metric(page, "connection").first).to_have_text("Closed")
    count = len(logged(server, run_id))
    expect(metric(page, "events")).to_have_text([str(count), f"up to #{count}"])
    page.locator(".window").press("Home")
    expect(page.locator(".window .sequence")).to_contain_text([str(number) for number in range(1, 11)])


def test_a_pause_is_followed_on_a_phone_in_chinese(server, visit):
    run_id = server.task(query="发布通知", plan={"tasks": [errand("post", "change")]}).json()["run_id"]
    page = visit(width=375, locale="zh-CN", color_scheme="dark")
    page.goto(f"/trace?run_id={run_id}")
    expect(page.get_by_role("link", name="去对话中答复")).to_be_visible()
    has_status(node(page, "task:post"), "waiting")
    node(page, "task:post").press("Enter")
    expect(page.locator(".inspector h2")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.locator(".inspector")).to_be_hidden()

    (pending,) = server.get(f"/api/runs/{run_id}").json()["pending"]
    server.post(f"/api/runs/{run_id}/resume", json={"answers": {pending["id"]: {"decision": "approve"}}})
    has_status(node(page, "output"), "completed")
    has_status(node(page, "task:post"), "completed")
    expect(metric(page, "time").last).to_contain_text("另暂停")
    expect(page.locator(".notice")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_every_word_is_there_in_both_languages_and_every_built_in_tool_has_a_role(server):
    words = read_yaml(STATIC / "shared" / "words.yaml") | read_yaml(STATIC / "trace" / "words.yaml")
    source = "".join(path.read_text() for path in (STATIC / "trace").glob("*.js"))
    assert set(re.findall(r'\b(?:t|blank)\("(\w+)"', source)) - set(words) == set()
    for key, entry in words.items():
        english, chinese = (set(re.findall(r"\$\{?([a-z]+)", str(entry[language]))) for language in ("en", "zh"))
        assert english == chinese, key
    tools = {tool["name"] for tool in server.get("/api/status").json()["tools"]} - {"hold", "make", "look", "change"}
    assert tools - set(re.findall(r"\w+", (STATIC / "trace" / "roles.js").read_text())) == set()
