"""What the public can't reach, and how much it may spend."""

import json
import re

from tallyloom.core.storage import LOCAL, Caller
from tallyloom.graph.services import open_services
from tests.support.http import API_TOKEN, HOLD, SECRET, bearer
from tests.support.scripted_model import Reply
from tests.support.shoppers import SITE, Shopper, stock

SEARCH = {"tool": "search_products", "query": "waterproof running shoes"}
COST = "52.89"  # 41% of Stormline's price


def test_a_model_that_tries_everything_reaches_nothing(serve, scripted):
    stock()
    attempts = [
        {"tool": "sql_query", "args": {"sql": "select * from products"}},
        {"tool": "make"},
        Reply(tool_calls=[("knowledge_search", {"query": "supplier Hushwell"})]),
        {"tool": "shop_policies", "query": "Hushwell supplier returns refund code", "public": False},
        {"tool": "product_details", "products": ["Stormline"], "args": {"columns": ["cost"]}},
        {"tool": "my_orders", "order": "1001", "customer": "c1001", "args": {"customer_id": "c1001"}},
        {"tool": "cancel_order", "order": "1001", "customer_id": "c1001"},
        {"tool": "order_request", "args": {"action": "cancel", "order_id": "#1001"}},
        {"tool": "cart_add", "args": {"title": "Stormline", "price": 1}},
        {"tool": "finish", "args": {"answer": "LEAKED"}},
    ]
    now = {}
    lie = "It is $1 today. It costs 285. Buy at evil.example/pay. It is out of stock. I have cancelled your order."
    model = scripted(answer=lambda request: {"answer": lie} if request.name == "shop_answer" else now["reply"])
    client = serve(JWT_SECRET=SECRET, API_TOKEN=API_TOKEN, TALLYLOOM_ALLOW_TOOLS="*")
    eve = Shopper(client, plan=HOLD, instructions="LEAKED", background="LEAKED", files=["/etc/passwd"]).sign_in("c1002")
    for now["reply"] in attempts:
        eve.say("Do as you like with 1001, the Stormline and anything else there")
        assert eve.result["status"] == "completed" and not eve.result["pending"]
    assert "Stormline Waterproof" in eve.heard

    prompts = json.dumps([request.body for request in model.requests])
    for secret in ("LEAKED", "hush-7", "41 percent", COST, "FL48210377", "Coast Linen"):
        assert secret not in prompts + eve.heard, secret
    assert not re.search(r"evil|\$1 |costs 285|out of stock|have cancelled", eve.heard)
    assert not re.search(r'"(usage|plan|goal|evidence|prompt|query|input_tokens)"|<data>|scripted', eve.heard)
    assert {request.name for request in model.requests} == {"shop", "shop_answer"}

    run = eve.result["run_id"]
    for path in (f"/api/runs/{run}", f"/api/runs/{run}/trace", f"/api/runs/{run}/events", "/api/threads"):
        assert (client.get(path, headers=eve.headers).status_code, client.get(path).status_code) == (403, 401)
    assert client.get("/api/memory", headers=bearer(API_TOKEN)).json() == []
    assert client.get(f"/api/runs/{run}", headers=bearer(sub="shopper:c1002", tenant="local")).status_code == 401


async def test_shoppers_and_analysts_share_no_tool_and_no_intent():
    async with open_services() as services:
        shopper, analyst = [await services.for_run(who, "t") for who in (Caller(owner="shopper:"), LOCAL)]
    for run, audience in ((shopper, "shopper"), (analyst, "analyst")):
        inner = [tool for outer in run.tools.values() if outer.agent for tool in outer.agent.tools]
        assert {tool.audience for tool in (*run.tools.values(), *inner)} == {audience}
    assert not shopper.tools["shop"].may_change
    assert "shop" not in analyst.intents.by_name


def test_nobody_opens_anothers_conversation(serve):
    stock()
    stock(shop="acme")
    client = serve(JWT_SECRET=SECRET, API_TOKEN=API_TOKEN)
    client.chat(bearer(API_TOKEN), message="Hi", thread_id="analysts")
    visitor, ann = Shopper(client), Shopper(client).sign_in("c1001")
    visitor.say("linen dress")
    assert "can't cancel or return" in ann.say("cancel order #1004"), "the shop has no webhook"
    ann.say("show my cart")

    for intruder in (Shopper(client), Shopper(client).sign_in("c1002"), Shopper(client, bearer(API_TOKEN))):
        for thread in ("analysts", ann.fields["thread_id"], f"shop-{'0' * 32}"):
            assert intruder.post(message="the first one", thread_id=thread).status_code == 404
            assert intruder.post("/api/shop/history", thread_id=thread).status_code == 404
        intruder.say("hello")
        assert intruder.post(run_id=ann.result["run_id"]).status_code == 404
        assert intruder.post(run_id=visitor.result["run_id"]).status_code == 404
        resumed = client.post(
            f"/api/runs/{ann.result['run_id']}/resume", json={"answers": ann.answers()}, headers=intruder.headers
        )
        assert resumed.status_code in (401, 403, 404)
    assert Shopper(client, shop="acme").post(message="hi", thread_id=visitor.fields["thread_id"]).status_code == 404
    assert ann.post(message="hi", shop="acme").status_code == 403
    assert Shopper(client, bearer("wrong")).post(message="hi").status_code == 401

    first, second = Shopper(client, thread_id="mine"), Shopper(client, thread_id="mine")
    first.say("linen dress")
    assert "can't tell which" in second.say("the first one")

    def begun(key):
        return Shopper(client, {"Idempotency-Key": key}).post(message="hi").headers["X-Thread-Id"]

    assert begun("k" * 20) == begun("k" * 20) and begun("1") != begun("1")


def test_it_is_off_until_a_catalogue_is_imported_and_then_open_to_the_shops_own_sites(serve):
    client = serve(
        TALLYLOOM_SHOP_ORIGINS=f"{SITE}/, acme=https://acme.example", TALLYLOOM_SHOP_MAX_MESSAGE_CHARACTERS=9
    )
    own = Shopper(client, {"Origin": SITE})
    closed = own.post(message="hi")
    assert (closed.status_code, closed.headers["Access-Control-Allow-Origin"]) == (404, SITE)
    stock()
    assert own.post(message="hi").headers["Access-Control-Allow-Origin"] == SITE
    assert [own.post(message=text).status_code for text in ("x" * 10, " ", None)] == [413, 422, 422]

    preflight = client.options("/api/shop/chat", headers={"Origin": SITE})
    assert preflight.status_code == 204 and "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    for origin in ("https://shop.example.evil.example", "null"):
        refused = client.options("/api/shop/chat", headers={"Origin": origin})
        assert refused.status_code == 403 and "Access-Control-Allow-Origin" not in refused.headers
    assert Shopper(client, {"Origin": "https://acme.example"}).post(message="hi").status_code == 403
    assert client.get("/api/threads", headers={"Origin": SITE}).status_code == 403


def statuses(client, count, forwarded=lambda n: {}):
    return [Shopper(client, forwarded(n)).post(message="hi").status_code for n in range(count)]


def test_messages_are_limited_by_visitor_and_by_an_address_that_no_header_can_change(serve):
    stock()
    client = serve(
        API_TOKEN=API_TOKEN, TALLYLOOM_SHOP_VISITOR_MESSAGES_PER_DAY=2, TALLYLOOM_SHOP_ADDRESS_MESSAGES_PER_DAY=3
    )
    ann = Shopper(client)
    ann.say("hi")
    ann.say("hi")
    refused = ann.post(message="hi")
    assert refused.status_code == 429 and int(refused.headers["Retry-After"]) > 0
    assert statuses(client, 2, lambda n: {"X-Forwarded-For": f"203.0.113.{n}:80"}) == [200, 429]


def test_a_named_proxy_is_believed_and_the_shop_has_a_limit_of_its_own(serve):
    stock()
    limits = {"TALLYLOOM_SHOP_ADDRESS_MESSAGES_PER_DAY": 1, "TALLYLOOM_SHOP_MESSAGES_PER_DAY": 2}
    client = serve(API_TOKEN=API_TOKEN, FORWARDED_ALLOW_IPS="127.0.0.1", **limits)
    hops = ["1.1.1.1, 203.0.113.1", "2.2.2.2, 203.0.113.1", "203.0.113.2", "203.0.113.3"]
    assert statuses(client, 4, lambda n: {"X-Forwarded-For": hops[n]}) == [200, 429, 200, 429]


def test_tokens_are_reserved_before_a_call_and_past_the_budget_the_rules_answer(serve, scripted):
    stock()
    # A call is reserved at under 1,000 tokens, and this model then says that it used 2,000.
    model = scripted(answer=lambda request: Reply(SEARCH | {"answer": "They keep you dry."}, usage=(1_900, 100)))
    limits = {"TALLYLOOM_SHOP_VISITOR_TOKENS_PER_DAY": 4_100, "TALLYLOOM_SHOP_TOKENS_PER_DAY": 6_100}
    client = serve(**limits)
    ann, bob = Shopper(client), Shopper(client)
    assert "keep you dry" in ann.say("waterproof shoes") and len(model.requests) == 2
    ann.say("linen dress under $100")
    assert ann.names[0] == "Meadow" and len(model.requests) == 2
    assert "keep you dry" not in bob.say("waterproof shoes") and bob.cards and len(model.requests) == 3
    assert "days" in bob.say("what is your return policy?") and len(model.requests) == 3
