"""Stand-ins for a Shopify and a WooCommerce storefront, written from their public descriptions of the cart.

Like the real ones, each keeps a cart for a session cookie, and adds again when a request is repeated.
"""

import contextlib
import html
import json
import secrets
import threading
from collections import Counter, defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tallyloom.examples.store import goods

_STRICT = "default-src 'none'; img-src 'self'; style-src 'self'; require-trusted-types-for 'script'"
_HOSTILE = "html{font-size:40px} body *{color:red!important;font-size:3rem!important;display:none!important}"


class Storefront:
    """`attributes` go on the script tag. `held`, while set to an Event, keeps back the reply to an add that is done."""

    head = ""

    def reset(self, attributes):
        self.carts, self.adds, self.attributes, self.held = defaultdict(Counter), 0, attributes, None

    def reply(self, method, path, body, headers, session):
        if path.endswith("/page"):
            policy = f"{_STRICT}; script-src 'self' {self.tallyloom}; connect-src 'self' {self.tallyloom}"
            page = f"""<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">{self.head}
                <link rel="stylesheet" href="/theme.css"><script src="/theme.js"></script>
                <script src="{self.tallyloom}/widget.js" {self.attributes}></script><body class="{self.body}"><p>Shop"""
            return 200, page, {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy}
        if path == "/theme.css":
            return 200, _HOSTILE, {"Content-Type": "text/css"}
        if path == "/theme.js":
            return 200, self.theme, {"Content-Type": "text/javascript"}
        if path.startswith(("/images/", "/favicon")):
            return 200, '<svg xmlns="http://www.w3.org/2000/svg"/>', {"Content-Type": "image/svg+xml"}
        answer = self.api(method, path, body, headers, session) or (404, "Not found", {})
        if method == "POST":
            self.adds += 1
            if self.held:
                self.held.wait(120)
        return answer

    def quantities(self):
        return dict(sum(self.carts.values(), Counter()))


class Shopify(Storefront):
    """Sells the example's goods under /en-ca/. With `partial`, a 422 still adds what is left."""

    theme, body = 'window.Shopify = {routes: {root: "/en-ca/"}}', ""

    def reset(self, attributes):
        super().reset(attributes)
        choices = [(good, choice) for good in goods("en") for choice in good.stock]
        self.variants = {44_000_000_000_000 + place: choice for place, choice in enumerate(choices)}
        self.left, self.partial = 99, True

    def named(self):
        return {(self.variants[id][0].handle, *self.variants[id][1]): n for id, n in self.quantities().items()}

    def api(self, method, path, body, headers, session):
        cart = self.carts[session]
        if path.startswith("/en-ca/products/"):
            variants = [
                {"id": id, "options": [value for value in choice if value], "sku": None}
                for id, (good, choice) in self.variants.items()
                if path == f"/en-ca/products/{good.handle}.js"
            ]
            return variants and (200, {"options": [{"name": "Color"}, {"name": "Size"}], "variants": variants}, {})
        if path == "/en-ca/cart.js":
            items = [self._line(id, quantity) for id, quantity in (+cart).items()]
            return 200, {"items": items, "total_price": sum(i["line_price"] for i in items), "currency": "USD"}, {}
        if (method, path) == ("POST", "/en-ca/cart/add.js"):
            [item] = body["items"]
            if cart[item["id"]] + item["quantity"] > self.left:
                cart[item["id"]] = self.left if self.partial else cart[item["id"]]
                return 422, {"status": 422, "message": "Cart Error", "description": f"Only {self.left} left."}, {}
            cart[item["id"]] += item["quantity"]
            return 200, {"items": [self._line(item["id"], cart[item["id"]])]}, {}
        return None

    def _line(self, id, quantity):
        good, choice = self.variants[id]
        price = int(good.price * 100)
        title = f"{good.title} - {' / '.join(choice)}"
        return {"id": id, "variant_id": id, "title": title, "quantity": quantity, "price": price} | {
            "line_price": price * quantity
        }


class WooCommerce(Storefront):
    """Lives in a folder. The mug's size is "any", and a new line of tea is moved up to a pack of three."""

    head, theme, body = '<link rel="https://api.w.org/" href="/store/wp-json/">', "", "woocommerce-no-js"
    CATALOGUE = """\
ID,Type,SKU,Name,Published,In stock?,Stock,Regular price,Images,Parent,\
Attribute 1 name,Attribute 1 value(s),Attribute 1 global
10,variable,MUG,Enamel Mug,1,1,,,,,Size,"Small, Large",1
11,variation,MUG-A,Enamel Mug,1,1,20,1200,,MUG,Size,,1
20,simple,TEA,Green Tea,1,1,20,450,,,,,
30,simple,POT,Salt & Pepper Pot,1,1,20,900,,,,,
"""
    _GOODS = {11: ("Enamel Mug", 1200), 20: ("Green Tea", 450), 30: ("Salt & Pepper Pot", 900)}  # noqa: RUF012
    _YEN = {"currency_code": "JPY", "currency_minor_unit": 0}  # noqa: RUF012

    def api(self, method, path, body, headers, session):
        nonce = {"Nonce": f"nonce-{session}", "Cart-Token": "another-cart"}
        cart = self.carts[headers.get("Cart-Token") or session]
        if (method, path) == ("GET", "/store/wp-json/wc/store/v1/cart"):
            return 200, self._cart(cart), nonce
        if (method, path) != ("POST", "/store/wp-json/wc/store/v1/cart/add-item"):
            return None
        if headers.get("Nonce") != nonce["Nonce"]:
            return self._error(403, "invalid_nonce") if "Nonce" in headers else self._error(401, "missing_nonce")
        size = {pair["attribute"]: pair["value"].lower() for pair in body.get("variation", [])}.get("Size", "")
        if body["id"] == 11 and size not in ("small", "large"):
            return self._error(400, "missing_variation_data")
        if body["id"] == 30:
            return self._error(400, "product_out_of_stock", "&quot;Salt &#038; Pepper Pot&quot; is out of stock.")
        line = (body["id"], size)
        cart[line] += max(body["quantity"], 3 if body["id"] == 20 and not cart[line] else 1)
        return 201, self._cart(cart), nonce

    def _cart(self, cart):
        items = [
            {"id": id, "name": html.escape(self._GOODS[id][0]), "quantity": quantity}
            | {"variation": [{"attribute": "Size", "value": size.title()}] if size else []}
            | {"prices": {"price": str(self._GOODS[id][1]), **self._YEN}}
            for (id, size), quantity in cart.items()
        ]
        total = sum(int(item["prices"]["price"]) * item["quantity"] for item in items)
        return {"items": items, "totals": {"total_price": str(total), **self._YEN}}

    def _error(self, status, code, message="No."):
        return status, {"code": f"woocommerce_rest_{code}", "message": message, "data": {"status": status}}, {}


@contextlib.contextmanager
def hosting(shop):
    """Serves the shop at `shop.url`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            session = self.headers.get("Cookie", "").partition("stand_in=")[2].split(";")[0] or secrets.token_hex(4)
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, body, headers = shop.reply(
                self.command, self.path, sent and json.loads(sent), self.headers, session
            )
            with contextlib.suppress(ConnectionError):
                self.send_response(status)
                for name, value in {"Set-Cookie": f"stand_in={session}; Path=/", **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        shop.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield shop
        finally:
            server.shutdown()
