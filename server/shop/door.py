"""The gate's other door: the shop's routes are open to strangers, from the sites that a shop allows."""

import re

from starlette.requests import HTTPConnection

from ...core.settings import Settings
from ...core.storage import Caller
from ...nodes.shop.visitors import shopper
from ..access import is_own_origin, visitor_address
from ..errors import Refusal
from ..state import Server
from ..tokens import Identity
from .words import say

FOLDER = "/api/shop/"
RESUME = FOLDER + "runs/{run_id}/resume"

_ANY_RESUME = re.compile(r"/api/runs/(\w{1,64})/resume")
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key",
    "Access-Control-Max-Age": "600",
}


async def is_for_shop(connection: HTTPConnection, server: Server) -> bool:
    """An answer to a shopper's own run is sent on to the shop's route, so that the analyst's never serves one."""
    scope = connection.scope
    if scope.get("method") == "POST" and (resume := _ANY_RESUME.fullmatch(scope["path"])):
        identity = None if server.access.is_local else await server.access.bearer(connection)
        caller = shopper_of(identity, connection.query_params.get("shop"))
        if caller.tenant.isprintable() and await server.services.store.journal.find(caller, resume[1]):
            scope["path"] = RESUME.format(run_id=resume[1])
    return scope["type"] == "http" and scope["path"].startswith(FOLDER)


async def admit(connection: HTTPConnection, server: Server) -> None:
    """No cookie counts here, so another site's page gains nothing from an analyst's browser."""
    server.access.check_host(connection)
    await server.requests.spend(visitor_address(connection, server.settings))
    connection.state.identity, connection.state.known = None, await server.access.bearer(connection)


def shopper_of(identity: Identity | None, shop: str | None) -> Caller:
    """An analyst's token signs nobody in."""
    if not identity or identity.role != "shopper":
        return shopper(shop or (identity.tenant if identity else "local"))
    if shop and shop != identity.tenant:
        raise Refusal(403, say("other_shop"), say("other_shop_remedy"))
    return identity.caller


def check_origin(connection: HTTPConnection, settings: Settings, shop: str | None = None) -> dict[str, str]:
    """Gives the reply's CORS headers. A preflight doesn't name its shop, so any shop's origin passes it."""
    if (origin := connection.headers.get("origin")) is None:
        return {}
    if not is_own_origin(connection) and not settings.allows_origin(origin, shop):
        raise Refusal(403, say("origin"), say("origin_remedy"))
    exposed = {"Access-Control-Expose-Headers": "Retry-After, X-Run-Id, X-Thread-Id"}
    more = _PREFLIGHT if connection.scope["method"] == "OPTIONS" else exposed
    return {"Access-Control-Allow-Origin": origin, "Vary": "Origin", **more}
