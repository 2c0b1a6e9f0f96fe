"""The cookie that a browser gets for its token. It holds who signed in, signed, and never the token."""

import hmac
import secrets
import time
from contextlib import suppress

import jwt
from filelock import FileLock

from ..core.settings import Settings
from ..core.storage import Store
from ..core.storage.counters import Claim
from .errors import Refusal
from .tokens import Identity, unauthorised, verified

COOKIE = "tallyloom_session"
SESSION_SECONDS = 12 * 3_600


class Sessions:
    def __init__(self, settings: Settings, store: Store) -> None:
        """Blocks. Sessions outlast a restart, and end when the credentials change."""
        credentials = [secret and secret.get_secret_value() for secret in (settings.api_token, settings.jwt_secret)]
        trusted = [*credentials, settings.jwks_url, settings.jwt_audience, settings.jwt_issuer]
        self._key = hmac.digest(_own_key(settings), repr(trusted).encode(), "sha256")
        self._store = store

    def begin(self, identity: Identity) -> tuple[str, int]:
        """A cookie, and the seconds for which it holds."""
        now = int(time.time())
        ends = int(min(identity.exp or now + SESSION_SECONDS, now + SESSION_SECONDS))
        claims = identity.model_dump() | {"exp": ends, "jti": secrets.token_urlsafe(12)}
        return jwt.encode(claims, self._key, "HS256"), ends - now

    async def identify(self, cookie: str) -> Identity:
        identity = verified(cookie, self._key, "HS256")
        if await self._store.counters.used(identity.tenant, _ended(cookie)):
            raise unauthorised("expired_token")
        return identity

    async def log_out(self, cookie: str) -> None:
        """It is stored, so it holds for every server and after a restart."""
        with suppress(Refusal):
            identity = await self.identify(cookie)
            await self._store.counters.reserve(identity.tenant, [Claim(_ended(cookie), 1, SESSION_SECONDS)])


def _ended(cookie: str) -> str:
    """Without the signature, which has several spellings in base64."""
    return f"logout:{cookie.rpartition('.')[0]}"


def _own_key(settings: Settings) -> bytes:
    if not settings.has_credentials:
        return secrets.token_bytes(32)
    path = settings.home / "session.key"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists() or path.stat().st_size < 32:
            path.touch(mode=0o600)
            path.write_bytes(secrets.token_bytes(32))
        return path.read_bytes()
