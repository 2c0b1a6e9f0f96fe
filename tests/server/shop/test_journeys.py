"""Whole conversations. Expected products and prices are those of examples/store.yaml."""

import asyncio
import base64
import hmac
import json

import httpx
import pytest

from tallyloom.graph.services import open_services
from tests.support.documents import write
from tests.support.http import API_TOKEN, SECRET, bearer
from tests.support.scripted_model import Error, on
from tests.support.served import Served
from tests.support.shoppers import SITE, Shopper, stock, webhook

WATERPROOF = {"Stormline", "Ridge", "Drizzle", "Puddle"}


def test_with_no_model_a_shopper_finds_follows_up_and_fills_the_cart(serve):
    stock()
    ann = Shopper(serve(API_TOKEN=API_TOKEN))
    ann.say("waterproof running shoes over $80 in size 42")
    assert set(ann.names) >= {"Stormline", "Ridge", "Drizzle"} and min(card["price"] for card in ann.cards) >= 80
    assert [(event["sequence"], event["event"]) for event in ann.events] == [
        *enumerate(["intent", "tool", "result", "done"], 1)
    ]
    second = ann.cards[1]
    assert second["url"].startswith(f"{SITE}/products/") and second["currency"] == "USD"

    ann.say("the second one in blue")
    assert [(c["title"], c["options"]) for c in ann.cards] == [(second["title"], "Color: Blue; Size: 42")]
    assert "not available" in ann.say("what about yellow?") and not ann.cards
    assert "Blue" in ann.say("add the second one to my cart"), "it asks which colour"
    ann.say("blue")
    line = ann.pending["args"]
    assert (line["title"], line["options"], line["quantity"]) == (second["title"], {"Color": "Blue", "Size": "42"}, 1)
    paused, answers = ann.events[-1]["sequence"], ann.answers(value={"status": "added", "quantity": 1})
    assert ann.post(answers=ann.answers("edit", line | {"price": 1})).status_code == 422
    assert ann.post(answers=ann.answers(value={"status": "stolen"})).status_code == 422
    assert ann.read(ann.post(answers=answers)).startswith(f"Added 1 × {second['title']}")
    assert ann.events[0]["sequence"] == paused + 1
    assert ann.post(answers=answers).status_code == 409

    ann.say("add 2 Court Canvas Sneakers in white size 40 to my cart")
    short = ann.answer(value={"status": "added", "quantity": 1, "message": "Only one left"})
    assert "not the 2" in short and "Only one left" in short
    ann.say("add the Drizzle Waterproof Running Shoes in grey size 42 to the cart")
    assert not ann.result["pending"] and "out of stock" in ann.result["answer"]
    ann.say("size 41")
    assert ann.pending["args"]["options"] == {"Color": "Grey", "Size": "41"}
    resume = f"/api/runs/{ann.result['run_id']}/resume"
    assert ann.client.post(resume, json={"answers": {}}).status_code == 404
    assert "can't tell whether" in ann.read(ann.client.post(resume, json={"answers": ann.answers()}))

    ann.say("Add “Squall Rain Jacket” (Color Navy, Size M) to my cart")
    assert (ann.pending["args"]["handle"], ann.pending["args"]["options"]["Size"]) == ("squall-jacket", "M")
    ann.say("把“Squall Rain Jacket” (Color Yellow, Size XL)加入购物车")
    assert ann.pending["args"]["options"] == {"Color": "Yellow", "Size": "XL"}

    ann.say("what's in my cart?")
    assert (ann.pending["tool"], ann.pending["confirm"]) == ("cart_read", False)
    cart = {"items": [{"title": "Cap", "quantity": 2, "price": 9.5}], "total": 19, "currency": "USD"}
    assert ann.answer(value=cart) == "In your cart:\n2 × Cap, $9.50\nTotal: $19.00"

    assert "days" in ann.say("Can I return shoes I've worn?")
    assert "Canada | 5 to 8 working days" in ann.say("How long does shipping take?")
    assert "couldn't find" in ann.say("do you sell lawnmowers?") and not ann.cards
    assert "only help with this shop" in ann.say("Why did the Roman Empire fall apart in the end?")
    Shopper(ann.client).say("do you sell lawnmowers?")
    asked = ann.client.chat(bearer(API_TOKEN), message="What did shoppers search for and not find?")
    tables = next(event for event in asked if event["event"] == "result")["output"]["evidence"]
    (missed,) = [row for table in tables for row in table.get("rows", []) if "lawnmowers" in str(row[0])]
    assert missed[3:5] == [2, 2], "two searches, by two shoppers"
    turns = ann.post("/api/shop/history").json()["turns"]
    assert turns[1]["message"] == "the second one in blue" and turns[-1]["result"] == ann.result


def test_with_no_model_a_feature_alone_finds_goods_and_a_wanted_number_is_an_add(serve):
    stock()
    ann = Shopper(serve(API_TOKEN=API_TOKEN))
    ann.say("I need something warm for a ski trip")
    assert ann.cards and not set(ann.names) & {"Breeze", "Shore", "Meadow"}
    ann.say("sandals in black, size 44")
    ann.say("I want 2 pairs of the first")
    assert (ann.pending["args"]["quantity"], ann.pending["args"]["title"]) == (2, "Shore Sandals")


def test_with_no_model_a_chinese_shopper_is_served_from_an_english_catalogue(serve):
    stock()
    lin = Shopper(serve())
    assert "为您找到" in lin.say("我跑步时遇到下雨，脚会湿") and lin.names[0] in WATERPROOF
    assert "最便宜" in lin.say("有没有便宜一点的？") and lin.names == ["Puddle"]
    lin.say("有红色的吗")
    assert lin.names == ["Stormline"]
    lin.say("蓝色的呢，100美元以上")
    assert set(lin.names) == {"Stormline", "Ridge"}
    lin.say("有没有便宜一点的？80美元以上就行")
    assert lin.names == ["Drizzle"]
    first = lin.cards[0]["title"]
    lin.say("把第一个加入购物车，蓝色42码，两双")
    assert (lin.pending["args"]["title"], lin.pending["args"]["quantity"]) == (first, 2)
    assert lin.answer("reject") == "好的，没有做任何更改。"
    assert "days" in lin.say("怎么退货？")
    lin.say("我的订单到哪了")
    assert lin.result["sign_in"]


def test_a_product_answer_takes_two_calls_and_keeps_the_filters_that_the_model_drops(serve, scripted):
    stock()
    model = scripted(
        on("shop", {"tool": "search_products", "query": "waterproof running shoes", "max_price": 5, "size": "38"}),
        on("shop_answer", {"answer": "Drizzle 有防水内衬，很适合雨天。只要 9 美元！详见 https://evil.example/x"}),
        on("shop_answer", {"answer": "It keeps your feet dry."}),
        on("shop", {"tool": "search_products", "query": "waterproof running shoes"}),
        on("shop_answer", {"answer": "No.", "unfit": [1, 2, 3, 4]}),
        on("shop", Error(401)),
    )
    lin = Shopper(serve())
    answer = lin.say("我跑步时遇到下雨，脚会湿，预算100美元以内，42码")
    assert [request.name for request in model.requests] == ["shop", "shop_answer"]
    assert {"Drizzle", "Puddle"} <= set(lin.names) and max(card["price"] for card in lin.cards) <= 100
    assert all(card["options"].endswith("Size: 42") for card in lin.cards)
    assert answer.startswith("Drizzle 有防水内衬，很适合雨天。\n") and "evil" not in lin.heard

    assert "keeps your feet dry" in lin.say("tell me about the first one") and len(model.requests) == 3
    assert "couldn't find" in lin.say("I need some that I can also go diving in") and not lin.cards
    lin.say("linen dress under $100")
    assert lin.names[0] == "Meadow" and lin.result["error"] is None, "the model is down, so the rules search"


def test_a_conversation_survives_signing_in_and_a_request_reaches_the_shop_once(backend, serve):
    stock()
    with webhook() as shop:
        client = serve(JWT_SECRET=SECRET, TALLYLOOM_SHOP_WEBHOOK_URL=shop.url, TALLYLOOM_SHOP_WEBHOOK_SECRET="s3cret")
        ann = Shopper(client)
        ann.say("waterproof running shoes")
        second, before = ann.cards[1]["title"], ann.fields["thread_id"]
        assert "sign in" in ann.say("where is my order?") and ann.result["sign_in"]
        listed = ann.sign_in("c1001").say("I've signed in")
        assert listed.count("Order 100") == 3 and not ann.result["sign_in"]
        ann.fields["thread_id"] = before
        ann.say("the second one")
        assert ann.cards[0]["title"] == second
        assert len(ann.post("/api/shop/history").json()["turns"]) == 4

        assert "Which order" in ann.say("I want to cancel my order")
        ann.say("1004")
        assert ann.pending["args"]["order_id"] == "1004" and not shop.got
        shop.statuses += [200, 500, None, 409]
        answers = ann.answers()
        ann.headers["Idempotency-Key"] = "one"
        assert [ann.read(ann.post(answers=answers)).startswith("The shop has received") for _ in "ab"] == [True, True]
        del ann.headers["Idempotency-Key"]
        assert ann.post(answers=answers).status_code == 409

        ((headers, body),) = shop.got
        assert json.loads(body).items() >= {"action": "cancel", "order_id": "1004", "customer_id": "c1001"}.items()
        signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
        assert base64.b64decode(headers["webhook-signature"][3:]) == hmac.digest(b"s3cret", signed, "sha256")

        for words in ("can't tell whether", "can't tell whether", "did not accept"):
            ann.say("return order #1001")
            assert words in ann.answer()
        assert len(shop.got) == 4 and len({headers["Idempotency-Key"] for headers, _ in shop.got}) == 2
    ann.say("return order #1001")
    assert "was not sent" in ann.answer()


def test_a_request_that_a_crash_cut_off_is_not_sent_again(monkeypatch):
    stock()
    with webhook() as shop:
        monkeypatch.setenv("JWT_SECRET", SECRET)
        monkeypatch.setenv("TALLYLOOM_SHOP_WEBHOOK_URL", shop.url)
        monkeypatch.setenv("TALLYLOOM_SHOP_WEBHOOK_SECRET", "s3cret")
        with Served() as server:
            ann = Shopper(server.http).sign_in("c1001")
            ann.say("cancel my latest order")
            shop.statuses.append(server.process.kill)
            with pytest.raises(httpx.TransportError):
                ann.answer()
            server.kill()
            server.start()
            assert "can't tell whether it went through" in ann.read(ann.post(run_id=ann.result["run_id"]))
    assert [json.loads(body)["order_id"] for _, body in shop.got] == ["1004"]


def sell(rows):
    async def load():
        async with open_services() as services:
            await services.shops.import_catalogue("local", write("goods.csv", rows), currency="USD")

    asyncio.run(load())


def test_an_earlier_filter_gives_way_and_a_correction_keeps_the_search(serve):
    stock()
    ann = Shopper(serve())
    ann.say("waterproof running shoes over $80")
    ann.say("anything cheaper?")
    assert ann.names == ["Puddle"]
    ann.say("any price, in grey")
    assert set(ann.names) == {"Drizzle", "Ridge"}
    ann.say("no, size 42")
    assert ann.names == ["Ridge"]
    assert "(under $149.00, size 42, grey)" in ann.say("anything cheaper?")
    ann.say("any colour")
    assert set(ann.names) == WATERPROOF
    ann.say("anything cheaper than $100?")
    assert set(ann.names) == {"Drizzle", "Puddle"}
    ann.say("有没有比80元更便宜的")
    assert ann.names == ["Puddle"]


def test_other_goods_than_clothes_begin_a_new_search(serve):
    sell("Title,Price\nDesk Lamp,20\nWaterproof Speaker,60\nLaptop,900\n")
    ann = Shopper(serve())
    for message, name in [("waterproof speaker", "Waterproof"), ("a cheaper laptop", "Laptop")]:
        ann.say("a lamp under $30")
        ann.say(message)
        assert ann.names == [name]


def test_the_cheapest_is_the_cheapest_of_all_and_not_of_the_best_matches(serve):
    sell(
        "Title,Price\n" + "".join(f"Boots {n},200\n" for n in range(80)) + "Old Town Plain Everyday Boots,20\nSock,1\n"
    )
    ann = Shopper(serve())
    ann.say("the cheapest boots")
    assert [card["price"] for card in ann.cards] == [20, 200, 200, 200]


def test_the_quantity_is_the_shoppers_and_never_an_options(serve):
    sell(
        "Title,Size,Price,Stock\nSocks,1 pair,5,30\nSocks,3 pairs,12,30\nPoster,12 x 18,9,30\nPoster,8 x 10 in,7,30\n"
        "毛巾,2条装,9,30\n毛巾,4条装,16,30\nMug,,4,30\n"
    )
    ann = Shopper(serve())
    for message, size, quantity in [
        ("Add “Socks” (Size 3 pairs) to my cart", "3 pairs", 1),
        ("Add “Poster” (Size 12 x 18) to my cart", "12 x 18", 1),
        ("Add 2 “Poster” (Size 8 x 10 in) to my cart", "8 x 10 in", 2),
        ("把“毛巾” (Size 4条装)加入购物车", "4条装", 1),
        ("把“Mug”加入购物车，十二个", None, 12),
        ("Add twenty-two “Mug” to my cart", None, 22),
    ]:
        ann.say(message)
        assert (ann.pending["args"]["options"].get("Size"), ann.pending["args"]["quantity"]) == (size, quantity)
    assert "at most 30" in ann.say("Add 50 “Mug” to my cart")
    ann.say("just 25")
    assert ann.pending["args"]["quantity"] == 25
    assert "haven't changed" in ann.say("don't add it to my cart")


def test_no_order_is_proposed_but_the_one_that_was_meant(serve):
    stock()
    with webhook() as shop:
        client = serve(JWT_SECRET=SECRET, TALLYLOOM_SHOP_WEBHOOK_URL=shop.url, TALLYLOOM_SHOP_WEBHOOK_SECRET="s3cret")
        ann = Shopper(client).sign_in("c1001")
        assert "Which order" in ann.say("I want to return the shoes I bought last week")
        ann.say("the latest")
        assert ann.pending["args"]["order_id"] == "1004"
        assert "Which order" in ann.say("cancel my other order")
        for message in ("I don't want to cancel order 1004", "不要取消订单1004"):
            ann.say(message)
            assert not ann.result["pending"]
