import base64
import hmac
import json
import time
from xml.etree import ElementTree

import pytest
from fastapi.testclient import TestClient

from tallyloom.examples.store import goods, write_store
from tallyloom.examples.storefront.site import Site, storefront


def shop(language="en"):
    site = Site(language, "http://tallyloom.test", "j" * 32, "hook-secret", write_store("store", language).policies)
    client = TestClient(storefront(site))
    client.get("/")  # for its cookie
    return client


@pytest.mark.parametrize(("language", "total"), [("en", "$60.00"), ("zh", "¥300.00")])
def test_every_page_and_picture_is_there_and_the_cart_stops_at_the_stock(language, total):
    client = shop(language)
    for good in goods(language):
        assert good.title in client.get(f"/products/{good.handle}").text
        assert len(ElementTree.fromstring(client.get(f"/images/{good.handle}.svg").text)) > 1
    assert {client.get(path).status_code for path in ("/", "/help", "/account", "/cart")} == {200}

    socks = {"sku": "PACE-SOCKS-01", "quantity": 9}
    assert client.post("/api/cart", json=socks).json() == {"added": 4}
    assert client.post("/api/cart", json=socks).status_code == 409
    assert total in client.get("/cart").text


def test_the_webhook_takes_only_fresh_signed_requests_and_each_once():
    client = shop()
    body = json.dumps({"action": "return", "customer_id": "c1001", "order_id": "1003", "reason": "<b>small"})

    def post(secret="hook-secret", age=0, sent=body):
        at = str(int(time.time()) - age)
        signature = base64.b64encode(hmac.digest(secret.encode(), f"m1.{at}.{body}".encode(), "sha256")).decode()
        headers = {"webhook-id": "m1", "webhook-timestamp": at, "webhook-signature": f"v1,{signature}"}
        return client.post("/webhook", content=sent, headers=headers).status_code

    assert [post(secret="other"), post(age=3600), post(sent=body.replace("1003", "1001"))] == [401] * 3
    assert client.post("/webhook", content=body).status_code == 401
    assert [post(), post()] == [204, 204]
    page = client.post("/account", data={"customer": "c1001"}).text
    assert page.count("Return order 1003") == 1
    assert "&lt;b&gt;small" in page
