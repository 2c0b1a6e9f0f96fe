"""The chat page in Chromium, against a real server with a token and a scripted model."""

import contextlib
import json
import os
import re
import threading
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest
from langchain_core.tools import tool
from playwright.sync_api import expect

from tallyloom.core.evidence import Passage
from tallyloom.subagents.adapter import adapt
from tallyloom.subagents.registry import BUILT_IN
from tallyloom.subagents.tool import Output, Tool
from tests.support.browser import chromium, watched_page
from tests.support.http import API_TOKEN, HOLD, POLICY, Nothing, Served, bearer
from tests.support.orders import GOOD, ORDERS, PLAN, draft, scores
from tests.support.scripted_model import ScriptedModel

MARKUP = "<img onerror=window.hit=true><script>window.hit=true</script>"
POSTED = []


async def post_notice(text: str, copies: int = 1) -> str:
    """Post a notice in the shop."""
    POSTED.append((text, copies))
    return "Posted."


async def read_news(args, context):
    text = f"{MARKUP} Returns are free for 45 days."
    return Output(evidence=[Passage(id="news", source=MARKUP, text=text, url="https://example.com/news")])


class Model(dict):
    """Replies by the call's name. A list is used up in turn, and a call of a name in `held` waits for its event."""

    def reset(self):
        self.held = {}
        self.update(intent={"intent": "sales"}, plan=PLAN, report=draft(), review=GOOD)

    def __call__(self, request):
        if gate := self.held.get(request.name):
            assert gate.wait(120)
        reply = self.get(request.name, {})
        return (reply.pop(0) if len(reply) > 1 else reply[0]) if isinstance(reply, list) else reply


MODEL = Model()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("console")
    settings = {"TALLYLOOM_HOME": str(folder), "EMBEDDING_MODEL": "none", "API_TOKEN": API_TOKEN}
    with ScriptedModel(answer=MODEL) as model, patch.dict(BUILT_IN):
        BUILT_IN["post_notice"] = replace(adapt(tool(post_notice)), general=True)
        BUILT_IN["read_news"] = Tool("read_news", "Reads a page.", Nothing, read_news)
        with contextlib.chdir(folder), patch.dict(os.environ, model.env | settings, clear=True):
            served = Served()
        served.headers.update(bearer(API_TOKEN))
        yield served
        served.stop()


@pytest.fixture(scope="module")
def browser():
    with chromium() as it:
        yield it


@pytest.fixture
def visit(server, browser):
    MODEL.reset()
    server.release.clear()
    with contextlib.ExitStack() as stack:

        def open_page(path="/", logged_in=True, **options):
            page = stack.enter_context(watched_page(browser, base_url=str(server.base_url), **options))
            if logged_in:
                page.request.post("/api/login", headers=bearer(API_TOKEN))
            page.goto(path)
            return page

        yield open_page
        for gate in MODEL.held.values():
            gate.set()


def file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def ask(page, text):
    expect(page.locator(".composer textarea")).to_be_editable()
    page.locator(".composer textarea").fill(text)
    page.keyboard.press("Enter")


def test_from_an_upload_to_a_reviewed_report_its_sources_exports_and_trace(visit):
    page = visit("/?lang=en", allow=["status of 422", "status of 503"], height=600)
    orders = ORDERS.replace("Germany", MARKUP).replace("300.00,France", "300.00,Spain")
    files = [file("orders.csv", orders), file("<b>spare.md", POLICY), file("empty.csv", "")]
    page.locator("input[type=file]").set_input_files(files)
    expect(page.locator(".refused")).to_contain_text("empty.csv")
    expect(page.locator(".attachment", has_text="spare.md")).to_contain_text("Document · 1 passage")
    button(page, "Remove <b>spare.md").click()
    expect(page.locator(".attachment")).to_have_count(2)

    page.get_by_text("Order lines · 6 rows").click()
    page.get_by_label("Role of Product").select_option("quantity")
    expect(page.locator(".reading .fault")).to_contain_text("Product")
    expect(page.get_by_label("Role of Product")).to_have_value("product")
    page.get_by_label("Role of Product").select_option("")
    expect(page.locator(".attachment small").first).to_have_text("Orders · 6 rows")
    page.get_by_label("Role of Product").select_option("product")
    expect(page.locator(".attachment small").first).to_have_text("Order lines · 6 rows")
    page.get_by_label("Role of Order ID").select_option("sku")
    expect(page.get_by_text("Saved, also for later files")).to_be_visible()
    page.locator("dialog").press("Escape")
    page.locator(".composer textarea").fill("Not sent yet")
    page.reload()
    expect(page.locator(".composer textarea")).to_have_value("Not sent yet")
    expect(page.locator(".attachment strong")).to_have_text(["orders.csv"])
    page.locator(".opener").click()
    expect(page.get_by_label("Role of Order ID")).to_have_value("sku")
    page.get_by_label("Role of Order ID").select_option("order_id")
    expect(page.get_by_text("Saved, also for later files")).to_be_visible()
    button(page, "Close").click()

    better = draft(f"Net revenue was {{sum.revenue}}, as the orders show {MARKUP}. Sales will reach 777,123 units.")
    MODEL.update(report=[draft("At first, net revenue was {sum.revenue}."), better], review=[scores(4), GOOD])
    MODEL.held = {"review": threading.Event()}
    ask(page, "How did sales go?")
    for _ in range(2):
        expect(page.locator(".answer .point")).to_contain_text("At first, net revenue was 1,402.00")
        expect(page.get_by_text("This is the first draft")).to_be_in_viewport()
        expect(button(page, "Stop")).to_be_visible()
        page.reload()
    expect(page.locator(".answer .chart")).to_be_visible()
    page.locator(".transcript").press("Home")
    expect(page.locator(".bubble")).to_be_in_viewport()
    MODEL.held["review"].set()
    expect(page.locator(".answer .point").first).to_contain_text(
        f"Net revenue was 1,402.00, as the orders show {MARKUP}."
    )
    expect(button(page.locator(".ending"), "Export")).not_to_be_in_viewport()
    button(page, "Go to the newest text").click()
    expect(button(page.locator(".ending"), "Export")).to_be_in_viewport()

    expect(page.locator(".answer")).not_to_contain_text("777,123")
    page.get_by_role("button", name="Review · 8/10 · 1 withheld").click()
    for said in ("4/10", "Say what to do next.", "Sales will reach 777,123 units."):
        expect(page.locator(".review")).to_contain_text(said)

    page.locator("svg.wide a").first.hover()
    expect(page.locator(".tip")).to_contain_text(re.compile(rf"{re.escape(MARKUP)}[\s\S]*902\.00"))
    page.locator(".point .figure").first.click()
    expect(page.locator("dialog[open] .marked")).to_have_text("1,402.00")
    expect(page.locator("dialog[open] pre")).to_contain_text("SELECT")
    page.keyboard.press("Escape")
    assert page.evaluate("[window.hit, document.querySelectorAll('main img, main script').length]") == [None, 0]

    button(page.locator(".ending"), "Export").press("Enter")
    with page.expect_download() as download:
        page.keyboard.press("End")
        page.keyboard.press("Enter")
    assert [task["id"] for task in json.loads(Path(download.value.path()).read_text())["tasks"]] == ["sum", "lands"]
    button(page.locator(".ending"), "Export").click()
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="Excel").click()
    assert download.value.suggested_filename.endswith(".xlsx")
    assert Path(download.value.path()).read_bytes().startswith(b"PK")
    page.route("**/export?format=pdf", lambda route: route.fulfill(status=503, json={"detail": "Install a font."}))
    button(page.locator(".ending"), "Export").click()
    page.get_by_role("menuitem", name="PDF").click()
    expect(page.locator(".ending .fault")).to_have_text("Install a font.")

    page.get_by_role("link", name="Trace").click()
    expect(page).to_have_url(re.compile(r"/trace\?thread_id=\w+&run_id=\w+&lang=en$"))
    expect(page.locator("body")).to_contain_text("How did sales go?")


def test_a_question_a_plan_and_an_action_are_answered_on_cards_that_outlive_a_reload(visit):
    page = visit(allow=["status of 422"])
    notices = [{"id": name, "tool": "post_notice", "args": {"text": name + MARKUP, "copies": 1}} for name in "abc"]
    MODEL.update(
        intent={"intent": "sales"}, plan={"tasks": notices}, report={"sections": [{"type": "text", "text": "Done."}]}
    )
    page.get_by_role("switch", name="Review the plan first").check()
    page.locator("input[type=file]").set_input_files([file("orders.csv", ORDERS)])
    ask(page, "How did sales go? Post the notices")
    expect(page.locator(".pause-plan li")).to_have_count(3)
    button(page, "Edit").click()
    page.locator(".plan .kept input").last.uncheck()
    button(page, "Approve with edits").click()

    cards = page.locator(".pause-action")
    expect(cards).to_have_count(2)
    page.reload()
    first, second = (cards.filter(has_text=name + MARKUP) for name in "ab")
    expect(first).to_be_visible()
    button(second, "Reject").click()
    expect(cards).to_have_count(1)
    button(first, "Edit").click()
    cards.get_by_label("copies").fill('"many"')
    button(cards, "Approve with edits").click()
    expect(cards.locator(".fault")).to_contain_text("copies")
    assert POSTED == []
    cards.get_by_label("copies").fill("3")
    button(cards, "Approve with edits").click()
    expect(page.locator(".steps summary")).to_contain_text("Completed · 2 tasks")
    assert [(f"a{MARKUP}", 3)] == POSTED

    MODEL.reset()
    page.get_by_role("switch").uncheck()
    page.locator(".sidebar").get_by_role("button", name="New thread").click()
    vague = "Date,Product,Quantity,Unit price,Country\n01/02/2025,Coat,1,10,Peru\n03/04/2025,Hat,1,5,Chile\n"
    drop = page.evaluate_handle(
        "t => { const d = new DataTransfer(); d.items.add(new File([t], 'v.csv')); return d }", vague
    )
    page.locator("main").dispatch_event("drop", {"dataTransfer": drop})
    ask(page, "How did sales go in February 2025?")
    expect(page.locator(".pause-clarify .choice")).to_have_count(2)
    page.reload()
    page.locator(".choice").first.click()
    expect(page.locator(".answer .point").first).to_contain_text("Net revenue was")
    expect(page.locator(".turn")).to_have_count(1)
    expect(page.locator(".sent-file")).to_have_text(["v.csv"])


def test_keys_stop_a_lost_connection_a_made_file_and_a_quoted_page(visit, server):
    server.task(thread_id="held", plan=HOLD)
    page = visit("/?thread_id=held", allow=["ERR_CONNECTION_RESET"])
    running = page.locator(".tasks li", has_text="hold").get_by_role("img", name="Running")
    expect(running).to_be_visible()
    box = page.get_by_role("textbox", name="Message")
    box.fill("你好")
    box.press("Enter")
    button(page, "Stop").click()
    expect(page.locator(".steps summary")).to_contain_text("Stopped")
    for composed in ("isComposing: true", "keyCode: 229"):
        box.evaluate(
            f"box => box.dispatchEvent(new KeyboardEvent('keydown', {{key: 'Enter', bubbles: true, {composed}}}))"
        )
    box.press("Shift+Enter")
    expect(box).to_have_value("你好\n")
    [held] = server.get("/api/threads/held/runs").json()
    # As Ctrl-C leaves the command's run.
    parked = {"status": "waiting", "pending": [], "error": {"cause": "It was stopped.", "remedy": "Resume it."}}
    page.route(f"**/api/runs/{held['run_id']}", lambda route: route.fulfill(json=parked))
    page.reload()
    expect(page.locator(".trouble")).to_have_text("It was stopped. Resume it.")

    MODEL.update(report={"sections": [{"type": "text", "text": "Returns are free for 45 days [news]."}]})
    tasks = [*HOLD["tasks"], {"id": "t2", "tool": "make"}, {"id": "news", "tool": "read_news"}]
    server.task(thread_id="made", plan={"tasks": tasks})
    page.route("**/events?*", lambda route: route.abort("connectionreset"))
    page.goto("/?thread_id=made")
    expect(page.locator(".steps summary")).to_contain_text("Reconnecting")
    server.release.set()
    page.unroute("**/events?*")
    with page.expect_download() as download:
        page.locator(".made-file").click()
    assert download.value.suggested_filename == "page.html"
    assert Path(download.value.path()).read_text() == "<script>alert(1)</script>"
    page.locator(".answer .figure").click()
    expect(page.locator("dialog[open] .marked")).to_contain_text("45")
    expect(page.locator("dialog[open] blockquote")).to_contain_text(MARKUP)


def test_login_threads_knowledge_and_memory(visit, server):
    for thread, message in (("one", "We sell on Amazon"), ("two", "Remember that we never discount coats")):
        server.chat(thread_id=thread, message=message)
    page = visit("/?thread_id=gone", logged_in=False, allow=["status of 401", "status of 404"])
    for token in ("wrong", API_TOKEN):
        page.get_by_label("Token").fill(token)
        page.keyboard.press("Enter")
        expect(page.get_by_text("That token is not valid")).to_have_count(int(token == "wrong"))
    expect(page.locator(".toast")).to_have_text("That thread has expired or was deleted.")
    expect(page.locator(".status")).to_contain_text("scripted")

    page.context.clear_cookies()
    page.get_by_label("Search threads").fill("DISCOUNT")
    expect(page.get_by_text("Your login has expired")).to_have_count(1)
    page.get_by_label("Token").fill(API_TOKEN)
    page.keyboard.press("Enter")
    expect(page.locator(".threads a")).to_have_text(["Remember that we never discount coats"])
    page.locator(".threads a").click()
    expect(page.locator(".answer .markdown")).to_contain_text("never discount coats")
    for action in ("Rename", "Delete"):
        page.locator(".threads .icon-button").press("Enter")
        page.get_by_role("menuitem", name=action).click()
        if action == "Rename":
            page.get_by_label("The thread's title").fill(MARKUP)
            page.keyboard.press("Enter")
            expect(page.locator(".threads a")).to_have_text([MARKUP])
            expect(page).to_have_title(f"{MARKUP} · Tallyloom")
    button(page, "Delete").click()
    expect(page.get_by_text("No thread has those words.")).to_be_visible()
    assert server.get("/api/threads/two").status_code == 404

    button(page, "Knowledge and memory").click()
    page.get_by_label("Shoppers may be answered from them").check()
    with page.expect_file_chooser() as chooser:
        button(page, "Add documents").click()
    chooser.value.set_files([file("returns.md", f"{POLICY}\nA parcel `{MARKUP}`.")])
    expect(page.locator(".rows .badge")).to_have_text("Open to shoppers")
    page.get_by_label("Search the documents").fill("parcel refund")
    page.keyboard.press("Enter")
    expect(page.locator(".hits")).to_contain_text(MARKUP)
    button(page, "Remove returns.md").click()
    button(page, "Remove").click()
    expect(page.get_by_text("No documents yet.")).to_be_visible()
    page.get_by_role("tab", name="Knowledge base").press("ArrowRight")
    button(page.locator(".rows li", has_text="Amazon"), "Forget").click()
    expect(page.locator(".rows li")).to_have_count(1)
    assert "Amazon" not in server.get("/api/memory?layer=long_term").text
    button(page, "Close").click()

    page.locator(".composer textarea").fill("For nobody else")
    button(page, "Log out").click()
    expect(page.get_by_text("This server needs a token")).to_be_visible()
    assert page.locator(".composer textarea").input_value() == ""


def test_the_example_shop_is_one_tap_away_in_chinese_on_a_phone(visit):
    MODEL.update(report=draft("净销售额为 {sum.revenue}。", "销售情况"))
    page = visit(width=360, height=700, locale="zh-CN", color_scheme="dark", has_touch=True, is_mobile=True)
    page.get_by_role("button", name="上个月销售额为什么变了").tap()
    expect(button(page.locator(".shortcuts"), "导出")).to_be_visible()
    expect(page.locator(".answer .point").first).to_contain_text("净销售额为 ¥")
    expect(page.locator(".sent-file")).to_contain_text(["orders.csv", "catalogue.csv", "listings.csv", "returns.md"])
    assert page.locator(".transcript").evaluate("it => it.scrollWidth") == 360
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 28)")

    button(page, "展开侧边栏").tap()
    button(page, "切换深色或浅色").tap()
    button(page, "EN").tap()
    expect(button(page.locator(".ending"), "Export")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator(".answer .tallyloom")).to_have_css("color", "rgb(28, 35, 44)")
