"""A browser's login. Its EventSource, WebSocket and downloads can't send a header, so it gets a cookie."""

import datetime as dt
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from ..sessions import COOKIE
from ..state import Identified, UsesServer

router = APIRouter(tags=["Session"])


class Session(BaseModel):
    tenant: str
    sub: str
    expires_at: dt.datetime


@router.post("/api/login")
async def login(request: Request, response: Response, server: UsesServer, identity: Identified) -> Session:
    """Trade the token in `Authorization` for an HttpOnly cookie."""
    cookie, seconds = server.access.sessions.begin(identity)
    response.set_cookie(COOKIE, cookie, seconds, **_flags(request))
    ends = dt.datetime.now(dt.UTC).replace(microsecond=0) + dt.timedelta(seconds=seconds)
    return Session(tenant=identity.tenant, sub=identity.sub, expires_at=ends)


@router.post("/api/logout", status_code=204)
async def logout(request: Request, response: Response, server: UsesServer) -> None:
    """End the cookie's session. The token that it was traded for still holds."""
    await server.access.sessions.log_out(request.cookies.get(COOKIE, ""))
    response.delete_cookie(COOKIE, **_flags(request))


def _flags(request: Request) -> dict[str, Any]:
    # Behind a proxy that ends TLS, only the page's origin may tell.
    secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https:")
    return {"httponly": True, "samesite": "strict", "secure": secure}
