"""Calls to a service that the user configured. Whatever goes wrong becomes one kind of error."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Iterable
from contextlib import aclosing, asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any, Literal

from ...core.model.redact import redact
from ...core.words import Phrase, Words
from .bodies import ENCODINGS, MEGABYTE, Garbled, TooLarge, read_body
from .fetch import tls

if TYPE_CHECKING:
    import httpx

_say = Words(__file__)

REPLY_BYTES = 20 * MEGABYTE

Fault = Literal["account", "busy", "outage", "request"]
"""`account` lasts until a person acts, `busy` and `outage` pass, and `request` is about this call alone."""


class Refused(Exception):
    def __init__(self, fault: Fault, reason: Phrase, status: int = 0, wait: float | None = None) -> None:
        self.fault, self.reason, self.status, self.wait = fault, reason, status, wait
        super().__init__(reason.en)

    @property
    def passing(self) -> bool:
        """Whether asking again in a moment may help."""
        return self.status == 429 or self.status >= 500


class Client:
    """Keeps its connections, and follows no redirect, which could take a key to another host."""

    def __init__(self, seconds: float, secrets: Iterable[str] = ()) -> None:
        self.seconds, self._secrets = seconds, [secret for secret in secrets if secret]
        self._http: httpx.AsyncClient | None = None

    @asynccontextmanager
    async def calling(self) -> AsyncIterator["httpx.AsyncClient"]:
        """One call, under a total deadline. A status that is no success raises `Refused`, whoever sent the request."""
        import httpx

        context = None if self._http else await asyncio.to_thread(tls)
        try:
            self._http = self._http or httpx.AsyncClient(
                verify=context or tls(), timeout=None, headers=ENCODINGS, event_hooks={"response": [self._received]}
            )
            async with asyncio.timeout(self.seconds):
                yield self._http
        except TimeoutError:
            raise Refused("outage", _say("slow", seconds=f"{self.seconds:g}")) from None
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.LocalProtocolError, UnicodeEncodeError):
            raise Refused("account", _say("bad_setting")) from None
        except (httpx.HTTPError, OSError):
            raise Refused("outage", _say("unreachable")) from None
        except TooLarge:
            raise Refused("request", _say("reply_large", limit=REPLY_BYTES // MEGABYTE)) from None
        except (Garbled, ValueError, RecursionError):
            raise Refused("outage", _say("not_json")) from None

    async def json(self, method: str, url: str, **request: Any) -> Any:
        async with self.calling() as http:
            return (await http.request(method, url, **request)).json()

    def said(self, text: object) -> str:
        """A service's own words, fit to show."""
        return redact(" ".join(str(text)[:2_000].split()), self._secrets)[:200]

    async def aclose(self) -> None:
        if self._http:
            await self._http.aclose()
            self._http = None

    async def _received(self, response: "httpx.Response") -> None:
        async with aclosing(response):
            # httpx has no limit of its own, and takes a body that is already there as read.
            response._content = await read_body(response, REPLY_BYTES)
        if not response.is_success:
            wait = response.headers.get("retry-after", "")
            raise self.refusal(response.status_code, _message(response.content), wait)

    def refusal(self, status: int, message: object, wait: str = "") -> Refused:
        fault, key = _meaning(status)
        detail = f": {said}" if (said := self.said(message).rstrip(".。")) else ""
        seconds = float(wait) if re.fullmatch(r"[0-9]{1,5}", wait) else None
        return Refused(fault, _say(key, detail=f"HTTP {status}{detail}"), status, seconds)


def _meaning(status: int) -> tuple[Fault, str]:
    if status == 401:
        return "account", "key_refused"
    if status in (402, 403, 432, 433):
        return "account", "not_allowed"
    if status == 429:
        return "busy", "busy"
    return ("outage", "broken") if status >= 500 else ("request", "request_refused")


def _message(body: bytes) -> str:
    with suppress(ValueError, RecursionError):
        found = json.loads(body)
        while isinstance(found, dict):
            found = next((found[key] for key in ("detail", "error", "message", "msg") if found.get(key)), "")
        return found if isinstance(found, str) else ""
    return ""
