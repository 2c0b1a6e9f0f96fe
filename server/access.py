"""Who is calling: the one local user, or whoever a token or a cookie stands for."""

import ipaddress
from collections import deque
from collections.abc import Awaitable
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from ..core.settings import Settings
from ..core.storage import Store
from .errors import Refusal
from .rates import SharedRate
from .sessions import COOKIE, Sessions
from .tokens import Identity, Tokens, unauthorised
from .words import say


class Access:
    def __init__(self, settings: Settings, store: Store) -> None:
        """Blocks."""
        self.is_local = not settings.has_credentials
        self.sessions, self._tokens = Sessions(settings, store), Tokens(settings)
        self._failures = SharedRate(store, settings.failed_logins_per_minute, "too_many_logins")
        self._trusted: deque[str] = deque(maxlen=256)

    async def identify(self, connection: HTTPConnection) -> Identity:
        if self.is_local:
            self.check_host(connection)
            _check_origin(connection)
            return Identity()
        if identity := await self.bearer(connection):
            return identity
        if cookie := connection.cookies.get(COOKIE):
            # A browser sends the cookie by itself, also for another site's page.
            _check_origin(connection)
            return await self._counted(connection, self.sessions.identify(cookie))
        raise unauthorised("no_token")

    async def bearer(self, connection: HTTPConnection) -> Identity | None:
        scheme, _, token = connection.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        return await self._counted(connection, self._by_token(token.strip().encode("latin-1"), address_of(connection)))

    def check_host(self, connection: HTTPConnection) -> None:
        """With no credentials, Host is checked against DNS rebinding, and the address in case another runs the app."""
        if not self.is_local:
            return
        try:
            name = urlsplit(f"//{connection.headers.get('host', '')}").hostname or ""
        except ValueError:
            name = ""
        if not is_loopback(name) or not is_loopback(address_of(connection) or "localhost"):
            raise Refusal(403, say("not_local"), say("not_local_remedy"))

    async def _counted(self, connection: HTTPConnection, reading: Awaitable[Identity]) -> Identity:
        try:
            return await reading
        except Refusal as refusal:
            if refusal.status == 401:
                await self._failures.spend(address_of(connection))
            raise

    async def _by_token(self, token: bytes, address: str) -> Identity:
        if not self._tokens.is_api_token(token):
            return await self._tokens.read(token)
        # A right guess must look like a wrong one, but a neighbour's guesses mustn't lock out who knew the token.
        if address not in self._trusted:
            await self._failures.check(address)
            self._trusted.append(address)
        return Identity()


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def address_of(connection: HTTPConnection) -> str:
    """An IPv6 caller has a whole /64 to choose from."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or (address if address.is_loopback else ipaddress.IPv6Network((address, 64), False)))


def visitor_address(connection: HTTPConnection, settings: Settings) -> str:
    """uvicorn believes X-Forwarded-For from loopback unasked. For the public's limits, the proxy must be named."""
    forwarded, client = ",".join(connection.headers.getlist("x-forwarded-for")), connection.client
    if client and not settings.trusted_proxies and client.host in forwarded:
        return "127.0.0.1"
    return address_of(connection)


def is_own_origin(connection: HTTPConnection) -> bool:
    host = connection.headers.get("host", "").lower()
    return connection.headers.get("origin", "").lower() in (f"http://{host}", f"https://{host}")


def _check_origin(connection: HTTPConnection) -> None:
    headers = connection.headers
    if "origin" not in headers:
        reads = connection.scope.get("method") in ("GET", "HEAD")
        own = reads or headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    else:
        own = is_own_origin(connection)
    if not own:
        raise Refusal(403, say("other_site"), say("other_site_remedy"))
