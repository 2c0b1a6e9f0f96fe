"""The shop's own site. It knows Tallyloom only by a script tag, a token that it signs and a webhook that it checks."""

import secrets
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import jwt
from fastapi import APIRouter, Body, Depends, FastAPI, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles
from fastapi.templating import Jinja2Templates
from markdown_it import MarkdownIt

from ...core.words import Language, Words
from ..spec import spec
from ..store import Good, goods
from .pictures import pictures
from .webhook import is_signed

_FOLDER = Path(__file__).parent
_CUSTOMERS = ("c1001", "c1002")
_TOKEN_SECONDS = 600
_words = Words(__file__)
_templates = Jinja2Templates(_FOLDER / "pages")
_routes = APIRouter()


class Variant(NamedTuple):
    good: Good
    name: str
    stock: int


@dataclass
class Site:
    language: Language
    tallyloom: str
    """Its address, as a shopper's browser reaches it."""
    jwt_secret: str
    webhook_secret: str
    policies: list[Path]
    visits: dict[str, "Visit"] = field(default_factory=dict)
    received: dict[str, Any] = field(default_factory=dict)
    """Requests about orders, by the webhook's id, so that one sent twice counts once."""

    def __post_init__(self) -> None:
        self.goods = {good.handle: good for good in goods(self.language)}
        self.variants = {
            good.sku(*choice): Variant(good, " / ".join(filter(None, choice)), stock)
            for good in self.goods.values()
            for choice, stock in good.stock.items()
        }


@dataclass
class Visit:
    site: Site
    id: str = field(default_factory=secrets.token_urlsafe)
    customer: str | None = None
    cart: Counter[str] = field(default_factory=Counter)

    def say(self, key: str) -> str:
        return _words(key).say(self.site.language)

    def add(self, sku: str, quantity: int) -> int:
        left = self.site.variants[sku].stock - self.cart[sku] if sku in self.site.variants else 0
        if (added := min(quantity, left)) < 1:
            raise HTTPException(409, self.say("no_stock"))
        self.cart[sku] += added
        return added

    def contents(self) -> dict[str, Any]:
        lines = [(sku, self.site.variants[sku], quantity) for sku, quantity in self.cart.items()]
        items = [
            {
                "sku": sku,
                "title": it.good.title,
                "options": it.name,
                "quantity": quantity,
                "price": float(it.good.price),
            }
            for sku, it, quantity in lines
        ]
        total = float(sum(it.good.price * quantity for _, it, quantity in lines))
        return {"items": items, "total": total, "currency": spec()["currency"][self.site.language]}

    def page(self, request: Request, name: str, **values: object) -> Response:
        site = self.site
        values |= {"visit": self, "site": site, "say": self.say, "brand": spec()["own_brand"][site.language]}
        policy = f"default-src 'self'; script-src 'self' {site.tallyloom}; connect-src 'self' {site.tallyloom}"
        headers = {"Content-Security-Policy": f"{policy}; require-trusted-types-for 'script'"}
        response = _templates.TemplateResponse(request, f"{name}.html", values, headers=headers)
        response.set_cookie(f"fernloom-{site.language}", self.id, httponly=True)
        return response


def storefront(site: Site) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.site = site
    app.include_router(_routes)
    app.mount("/static", StaticFiles(directory=_FOLDER / "static"))
    return app


def _visit(request: Request) -> Visit:
    site: Site = request.app.state.site
    visit = site.visits.get(request.cookies.get(f"fernloom-{site.language}", "")) or Visit(site)
    return site.visits.setdefault(visit.id, visit)


Visiting = Annotated[Visit, Depends(_visit)]
Field = Annotated[str, Form()]


@_routes.get("/")
def home(request: Request, visit: Visiting, category: str = "") -> Response:
    return visit.page(request, "home", category=category)


@_routes.get("/products/{handle}")
def product(request: Request, visit: Visiting, handle: str) -> Response:
    if handle not in visit.site.goods:
        raise HTTPException(404)
    return visit.page(request, "product", good=visit.site.goods[handle])


@_routes.get("/images/{handle}.svg")
def picture(handle: str) -> Response:
    if handle not in pictures():
        raise HTTPException(404)
    return Response(pictures()[handle], media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})


@_routes.get("/help")
def policies(request: Request, visit: Visiting) -> Response:
    markdown = MarkdownIt("js-default")
    return visit.page(request, "help", texts=[markdown.render(path.read_text("utf-8")) for path in visit.site.policies])


@_routes.get("/cart")
def cart(request: Request, visit: Visiting) -> Response:
    return visit.page(request, "cart", cart=visit.contents())


@_routes.post("/cart/remove")
def remove(visit: Visiting, sku: Field) -> Response:
    del visit.cart[sku]
    return RedirectResponse("/cart", 303)


@_routes.get("/api/cart")
def read_cart(visit: Visiting) -> dict[str, Any]:
    return visit.contents()


@_routes.post("/api/cart")
async def add_to_cart(visit: Visiting, sku: Annotated[str, Body()], quantity: Annotated[int, Body()]) -> dict[str, int]:
    return {"added": visit.add(sku, quantity)}


@_routes.get("/account")
def account(request: Request, visit: Visiting) -> Response:
    received = [asked for asked in visit.site.received.values() if asked["customer_id"] == visit.customer]
    return visit.page(request, "account", customers=_CUSTOMERS, received=received)


@_routes.post("/account")
def sign_in_or_out(visit: Visiting, customer: Field = "") -> Response:
    visit.customer = customer if customer in _CUSTOMERS else None
    return RedirectResponse("/account", 303)


@_routes.get("/api/token")
def token(visit: Visiting, response: Response) -> str | None:
    response.headers["Cache-Control"] = "no-store"
    claims = {"sub": visit.customer, "tenant": "local", "role": "shopper", "exp": int(time.time()) + _TOKEN_SECONDS}
    return visit.customer and jwt.encode(claims, visit.site.jwt_secret, "HS256")


@_routes.post("/webhook", status_code=204)
async def webhook(request: Request) -> None:
    site: Site = request.app.state.site
    if not is_signed(site.webhook_secret, request.headers, await request.body()):
        raise HTTPException(401, "The signature is wrong or too old.")
    site.received[request.headers["webhook-id"]] = await request.json()
