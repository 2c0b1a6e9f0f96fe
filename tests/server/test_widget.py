"""The widget in Chromium, on other origins than the real server's. That server is the one that `make shop` starts."""

import contextlib
import os
import re
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import httpx
import jwt
import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium, watched_page
from tests.support.programs import free_port, serving
from tests.support.storefronts import Shopify, WooCommerce, hosting

BLUE_42 = ("puddle-jogger", "Blue", "42")
ADD = "Add Puddle Waterproof Running Shoes in blue, size 42 to my cart"
ADDED = "Added 1 × Puddle Waterproof Running Shoes (Blue / 42)"
CHAT = "**/api/shop/chat"


@pytest.fixture(scope="module")
def browser():
    with chromium() as it:
        yield it


@pytest.fixture(scope="module")
def demo(browser, tmp_path_factory):
    folder, port, own_port = tmp_path_factory.mktemp("demo"), free_port(), free_port()
    # The user's own database, which the demo must leave alone.
    (folder / ".env").write_text(f"TALLYLOOM_DATABASE_URL=sqlite:///{folder}/real.sqlite\n")
    (folder / "woo").mkdir()
    (folder / "woo" / "woo.csv").write_text(WooCommerce.CATALOGUE)
    with contextlib.ExitStack() as stack:
        shopify, woo = stack.enter_context(hosting(Shopify())), stack.enter_context(hosting(WooCommerce()))
        shopify.tallyloom = woo.tallyloom = tallyloom = f"http://127.0.0.1:{own_port}"
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        for name in [name for name in os.environ if name.startswith(("OPENAI_", "LLM_", "TALLYLOOM_", "RERANK_"))]:
            patch.delenv(name)
        patch.setenv("EMBEDDING_MODEL", "none")
        patch.setenv("TALLYLOOM_SHOP_ORIGINS", f"{shopify.url} woo={woo.url}")
        patch.setenv("TALLYLOOM_SHOP_ADDRESS_MESSAGES_PER_MINUTE", "1000")
        patch.setenv("TALLYLOOM_SHOP_VISITOR_MESSAGES_PER_MINUTE", "1000")
        patch.chdir(folder)
        command = [Path(sys.executable).with_name("tallyloom"), "shop", "import", "woo.csv", "--shop", "woo"]
        home = os.environ | {"TALLYLOOM_HOME": str(folder / "shop" / "home")}
        subprocess.run([*command, "--currency", "JPY"], cwd="woo", env=home, check=True)
        command = [sys.executable, "-m", "tallyloom.examples.storefront", "shop", f"--port={port}"]
        url = f"http://127.0.0.1:{port}"
        stack.enter_context(serving([*command, f"--tallyloom-port={own_port}"], url))
        assert not (folder / "real.sqlite").exists()
        yield SimpleNamespace(url=url, tallyloom=tallyloom, shopify=shopify, woo=woo)


class Widget:
    def __init__(self, page, url):
        self.page, self.box = page, page.locator("textarea")
        self.turns, self.status = page.locator("[role=log] .turn"), page.get_by_role("status")
        self.last = self.turns.last
        page.goto(url)
        page.locator(".launcher").click()

    def button(self, name):
        return self.page.get_by_role("dialog").get_by_role("button", name=name)

    def say(self, message, expected):
        self.box.fill(message)
        self.box.press("Enter")
        expect(self.last).to_contain_text(message)
        self.shows(expected)

    def confirm(self, expected):
        self.button("Confirm").click()
        self.shows(expected)

    def shows(self, expected):
        expect(self.last.locator("> :not(.mine)").filter(has_text=expected).first).to_be_visible()
        expect(self.page.locator(".dots")).to_have_count(0)


def visit(page, shop, attributes=""):
    shop.reset(attributes)
    return Widget(page, f"{shop.url}/page")


def test_the_script_is_small_and_any_page_may_load_and_keep_it(demo):
    url = f"{demo.tallyloom}/widget.js"
    got = httpx.get(url, headers={"Origin": "https://other.example"}, trust_env=False)
    assert 10_000 < len(got.content) < 30_000
    assert got.headers["cross-origin-resource-policy"] == "cross-origin"
    assert httpx.get(url, headers={"If-None-Match": got.headers["etag"]}, trust_env=False).status_code == 304


def test_a_shopper_searches_follows_up_buys_signs_in_and_cancels_an_order(browser, demo):
    with watched_page(browser) as page:
        widget = Widget(page, demo.url)
        widget.say("My feet get wet when I run in the rain", "Stormline Waterproof Running Shoes")
        widget.say("Anything under $80?", "$69.00")
        expect(widget.last).not_to_contain_text("Stormline")

        widget.last.get_by_role("link", name="Puddle").click()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Puddle")
        expect(widget.turns).to_have_count(2)
        widget.last.get_by_role("button", name="Add to cart: Puddle").click()
        widget.last.get_by_label("Color").select_option("Blue")
        widget.last.get_by_label("Size").select_option("42")
        widget.button("Continue").click()
        widget.shows("to your cart, at $69.00")
        page.reload()
        widget.button("Confirm").dblclick()
        widget.shows(ADDED)
        expect(page.locator("#count")).to_have_text("1")
        widget.say("What is in my cart?", "Total: $69.00")

        widget.say("Where is my order?", "sign in")
        widget.last.get_by_role("link", name="Sign in").click()
        page.get_by_role("button", name="Sign in as Ada").click()
        expect(widget.turns).to_have_count(5)
        widget.last.get_by_role("button", name="Where is my order?").click()
        widget.shows("FL48213562")
        widget.say("Please cancel order 1004", "cancel order 1004?")
        widget.confirm("has received your request")
        page.reload()
        expect(page.get_by_role("main")).to_contain_text("Cancel order 1004")

        left_open = Widget(page.context.new_page(), demo.url)
        expect(left_open.turns).to_have_count(7)
        page.get_by_role("button", name="Sign out").click()
        expect(left_open.turns).to_have_count(0)
        page.get_by_role("button", name="Sign in as Ben").click()
        expect(page.get_by_role("heading", name="Ben")).to_be_visible()
        widget.say("Where is my order?", "FL48211905")
        expect(widget.turns).to_have_count(1)
        assert "c1001" not in page.evaluate("JSON.stringify(localStorage)")


def test_shopify_adds_once_whatever_happens_and_the_truth_is_told(browser, demo):
    shop = demo.shopify
    with watched_page(browser, allow=["status of (409|422)", "ERR_FAILED"]) as page:
        widget = visit(page, shop)
        widget.say(ADD, "to your cart, at")
        other = Widget(page.context.new_page(), f"{shop.url}/page")
        expect(other.button("Confirm")).to_be_visible()
        # One tab's click sets off the other's, so that they race.
        other.button("Confirm").evaluate(
            "it => { (window.go = new BroadcastChannel('go')).onmessage = () => it.click() }"
        )
        widget.button("Confirm").evaluate("it => { new BroadcastChannel('go').postMessage(1); it.click() }")
        widget.shows(ADDED)
        other.shows(ADDED)
        other.page.close()
        assert (shop.adds, shop.named()) == (1, {BLUE_42: 1})

        # The page goes while the shop's reply is on its way.
        widget.say(ADD, "to your cart, at")
        shop.held = threading.Event()
        with page.expect_request("**/cart/add.js"):
            widget.button("Confirm").click()
        page.reload()
        shop.held.set()
        widget.shows(ADDED)
        assert (shop.adds, shop.named()) == (2, {BLUE_42: 2})

        # The outcome can't be reported until the next page.
        widget.say(ADD, "to your cart, at")
        page.route(CHAT, lambda route: route.abort())
        widget.button("Confirm").click()
        expect(widget.last).to_contain_text("Added to your cart.")
        expect(widget.button("Try again")).to_be_visible()
        page.unroute(CHAT)
        page.reload()
        widget.shows(ADDED)
        assert (shop.adds, shop.named()) == (3, {BLUE_42: 3})

        shop.left = 4
        for shop.partial, said in [(False, "could not be added"), (True, "not the 2 that you asked for")]:
            widget.say(ADD.replace("Add", "Add 2"), "Add 2 ×")
            widget.confirm(said)
            widget.shows("Only 4 left.")
        widget.say(ADD, "to your cart, at")
        widget.button("Not now").click()
        widget.shows("haven't changed anything")
        widget.say("What is in my cart?", "Total: $276.00")
        assert (shop.adds, shop.named()) == (5, {BLUE_42: 4})


def test_woocommerce_fills_the_sessions_own_cart_and_text_stays_text(browser, demo):
    with watched_page(browser, allow=["status of 400"]) as page:
        widget = visit(page, demo.woo, 'data-shop="woo"')
        for wish, said in [
            ("a large Enamel Mug", "Added 1 × Enamel Mug (Large)"),
            ("Green Tea", "Added 3 × Green Tea to your cart, not the 1"),
            ("the Salt & Pepper Pot", '"Salt & Pepper Pot" is out of stock.'),
        ]:
            widget.say(f"Add {wish} to my cart", "to your cart, at")
            widget.confirm(said)
        [cookie] = page.context.cookies()
        assert demo.woo.carts[cookie["value"]] == {(11, "large"): 1, (20, ""): 3}
        widget.say("What is in my cart?", re.compile(r"Total: \D*2,550"))

        # Whatever the server lets through, the widget doesn't trust.
        markup = "<img src=x onerror=alert(1)>"

        def tampered(route):
            reply = route.fetch()
            body = re.sub(r'"(url|image)": ?(null|"[^"]*")', r'"\1":"javascript:alert(1)"', reply.text())
            assert "javascript:" in body
            route.fulfill(response=reply, body=body.replace("Green Tea", markup))

        page.route(CHAT, tampered)
        widget.say("green tea", markup)
        expect(widget.last.locator("img, a")).to_have_count(0)


def test_it_works_on_a_phone_in_chinese_on_a_hostile_page(browser, demo):
    with watched_page(browser, width=360, height=640, is_mobile=True, has_touch=True) as page:
        widget = visit(page, demo.shopify, 'data-language="zh-CN" data-color="gold"')
        assert page.get_by_role("dialog", name="购物助手").bounding_box() == {
            "x": 0,
            "y": 0,
            "width": 360,
            "height": 640,
        }
        expect(page.locator("header")).to_have_css("background-color", "rgb(255, 215, 0)")
        expect(page.locator("header")).to_have_css("color", "rgb(0, 0, 0)")
        expect(page.locator(".theirs")).to_have_css("font-size", "15px")
        expect(page.locator("body > p")).to_have_css("margin-top", "120px")

        widget.box.fill("pao xie")
        for key in ("Enter", "Escape"):
            widget.box.dispatch_event("keydown", {"key": key, "isComposing": True})
            widget.box.dispatch_event("keydown", {"key": key, "keyCode": 229})
        expect(widget.box).to_be_visible()
        expect(widget.box).to_have_value("pao xie")

        widget.say("我跑步时遇到下雨，脚会湿", "Waterproof Running Shoes")
        assert page.locator(".scroller").evaluate("it => it.scrollWidth <= it.clientWidth")
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="打开购物助手")).to_be_focused()


def test_a_lost_reply_a_limit_and_a_bad_token_lose_nothing(browser, demo):
    with watched_page(browser, allow=["status of (401|429)", "ERR_FAILED"]) as page:
        widget = visit(page, demo.shopify)
        widget.say("umbrella", "Gale")

        # The server takes the message, and the page is gone before it hears so.
        page.route(CHAT, lambda route: (route.fetch(), route.abort()), times=1)
        with page.expect_event("requestfailed"):
            widget.box.fill("backpack")
            widget.box.press("Enter")
        page.reload()
        widget.shows("Transit")
        expect(widget.turns).to_have_count(2)

        headers = {"Retry-After": "600", "Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "*"}
        page.route(CHAT, lambda route: route.fulfill(status=429, headers=headers), times=1)
        widget.box.fill("socks")
        widget.box.press("Enter")
        expect(widget.status).to_contain_text("try again in 10 minutes")
        expect(widget.box).to_have_value("socks")
        widget.say("socks", "Pace")

        token = jwt.encode({"sub": "c1001", "tenant": "local", "role": "shopper", "exp": 1}, "x" * 32)
        page.evaluate("token => (document.querySelector('[src$=\"widget.js\"]').dataset.token = token)", token)
        expect(widget.status).to_contain_text("sign-in has expired")
        widget.say("umbrella", "Gale")
