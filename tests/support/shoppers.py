"""A stocked shop, a plain client of its assistant, and a stand-in for its webhook."""

import asyncio
import contextlib
import io
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tallyloom.core.storage import Caller
from tallyloom.examples.store import write_store
from tallyloom.graph.services import open_services
from tests.support.http import bearer, events

SITE = "https://shop.example"
PRIVATE = "# Returns and suppliers\n\nOur supplier Hushwell takes returns at 41 percent. Refund code hush-7.\n"


def stock(language="en", shop="local", folder="store"):
    """The example store in the home folder, with its policies public and one document private."""

    async def load():
        files, owner = write_store(folder, language), Caller(tenant=shop)
        async with open_services() as services:
            await services.shops.import_catalogue(shop, files.products, url=SITE, currency=files.currency)
            await services.shops.import_orders(shop, files.orders)
            for policy in files.policies:
                await services.knowledge.add(owner, policy.name, policy, public=True)
            await services.knowledge.add(owner, "private.md", io.BytesIO(PRIVATE.encode()))

    asyncio.run(load())


class Shopper:
    """Sends only what it must, and keeps the id that it was last given."""

    def __init__(self, client, headers=None, **fields):
        self.client, self.headers, self.fields = client, dict(headers or {}), fields
        self.result, self.events, self.heard = {}, [], ""

    def sign_in(self, customer, tenant="local"):
        self.headers |= bearer(sub=customer, tenant=tenant, role="shopper")
        return self

    def post(self, path="/api/shop/chat", **body):
        response = self.client.post(path, json=self.fields | body, headers=self.headers)
        self.heard += response.text
        return response

    def read(self, response):
        self.events = events(response)
        self.result = next(event["output"] for event in self.events if event["event"] in ("result", "interrupt"))
        self.fields["thread_id"] = self.result["thread_id"]
        return self.result["answer"]

    def say(self, message):
        return self.read(self.post(message=message))

    def answers(self, decision="approve", value=None):
        return {self.pending["id"]: {"decision": decision, "value": value}}

    def answer(self, decision="approve", value=None):
        return self.read(self.post(answers=self.answers(decision, value)))

    @property
    def pending(self):
        (pending,) = self.result["pending"]
        return pending

    @property
    def cards(self):
        sections = self.result["report"]["sections"]
        return [item for section in sections if section["type"] == "products" for item in section["data"]["items"]]

    @property
    def names(self):
        """The example's products each begin with a name of their own."""
        return [card["title"].split()[0] for card in self.cards]


@contextlib.contextmanager
def webhook():
    """Its `statuses` are answered in turn: None hangs up, and a function is called instead.

    `got` has each request's headers and body.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.got.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            if callable(status := server.statuses.pop(0)):
                status()
            elif status:
                self.send_response(status)
                self.end_headers()

        def log_message(self, *line):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.got, server.statuses, server.url = [], [], f"http://127.0.0.1:{server.server_port}/hook"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
