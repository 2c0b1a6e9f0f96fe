"""Sends a customer's request to the shop once, signed as Standard Webhooks are."""

import asyncio
import base64
import contextlib
import datetime as dt
import hmac
import json
import logging
import time
from typing import Literal

import httpx

from ...core.storage.shop import digest

_log = logging.getLogger(__name__)

SECONDS = 15


async def deliver(
    url: str, secret: str, body: dict[str, str], day: dt.date
) -> Literal["received", "refused", "unsent", "unknown"]:
    # Asking again on the same day has the same key, so that the shop can tell a repeat after an unknown outcome.
    same = [body["shop"], body["customer_id"], body["order_id"], body["action"], day.isoformat()]
    key, now = digest(*same), str(int(time.time()))
    content = json.dumps(body).encode()
    signature = base64.b64encode(hmac.digest(_key(secret), f"{key}.{now}.".encode() + content, "sha256")).decode()
    headers = {"Content-Type": "application/json", "Idempotency-Key": key}
    headers |= {"webhook-id": key, "webhook-timestamp": now, "webhook-signature": f"v1,{signature}"}
    # Making a client reads the certificates.
    client = await asyncio.to_thread(httpx.AsyncClient, timeout=httpx.Timeout(None, connect=SECONDS / 3))
    try:
        async with (
            asyncio.timeout(SECONDS),
            client,
            client.stream("POST", url, content=content, headers=headers) as reply,
        ):
            status = reply.status_code
    except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
        _log.warning("The webhook of the shop %s failed: %s", body["shop"], type(error).__name__)
        return (
            "unsent" if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.InvalidURL) else "unknown"
        )
    if reply.is_success:
        return "received"
    _log.warning("The webhook of the shop %s answered %d", body["shop"], status)
    return "refused" if reply.is_client_error else "unknown"


def _key(secret: str) -> bytes:
    if secret.startswith("whsec_"):
        with contextlib.suppress(ValueError):
            return base64.b64decode(secret.removeprefix("whsec_"), validate=True)
    return secret.encode()
