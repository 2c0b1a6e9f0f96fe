"""How a shop checks that a request about an order came from its Tallyloom."""

import base64
import hashlib
import hmac
import time
from collections.abc import Mapping

_TOLERANCE_SECONDS = 300


def is_signed(secret: str, headers: Mapping[str, str], body: bytes) -> bool:
    """`body` is the bytes as they came. An old timestamp is refused, so that a copy can't be sent again later."""
    sent = headers.get("webhook-timestamp", "")
    if not (sent.isdecimal() and len(sent) < 20 and abs(time.time() - int(sent)) <= _TOLERANCE_SECONDS):
        return False
    signed = f"{headers.get('webhook-id', '')}.{sent}.".encode() + body
    expected = b"v1," + base64.b64encode(hmac.digest(secret.encode(), signed, hashlib.sha256))
    return any(hmac.compare_digest(expected, given.encode()) for given in headers.get("webhook-signature", "").split())
