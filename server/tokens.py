"""Who a token stands for, and issuing one."""

import hmac
import time
from typing import Annotated, Any, Literal

import jwt
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from ..core.errors import BadInput, describe
from ..core.settings import Settings
from ..core.storage import Caller
from ..core.storage.database import SHOPPER
from .errors import Refusal
from .keys import Keys
from .words import say

MAX_TOKEN = 8_192
_CLAIMS = ["sub", "tenant", "role", "exp"]
_CLOCK_SKEW = 30  # for `iat` and `nbf` only

Name = Annotated[str, Field(min_length=1, max_length=255, pattern=r"^[^\p{C}]+$")]


class Identity(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    sub: Name = "local"
    tenant: Name = "local"
    role: Literal["analyst", "shopper"] = "analyst"
    exp: float | None = None

    @model_validator(mode="after")
    def _is_no_shopper_in_disguise(self) -> "Identity":
        if self.role == "analyst" and self.sub.startswith(SHOPPER):
            raise ValueError(f"an analyst's sub can't begin with {SHOPPER}")
        return self

    @property
    def caller(self) -> Caller:
        return Caller(tenant=self.tenant, owner=SHOPPER + self.sub if self.role == "shopper" else self.sub)

    @property
    def expired(self) -> bool:
        return self.exp is not None and self.exp <= time.time()


class Tokens:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._keys = Keys(settings.jwks_url) if settings.jwks_url else None

    def is_api_token(self, token: bytes) -> bool:
        own = self._settings.api_token
        return own is not None and hmac.compare_digest(token, own.get_secret_value().encode())

    async def read(self, token: bytes) -> Identity:
        """The identity in a JWT. The key decides the algorithm, so a token can't choose a weaker one."""
        if len(token) > MAX_TOKEN:
            raise unauthorised("bad_token")
        try:
            header = jwt.get_unverified_header(token)
        except (jwt.PyJWTError, RecursionError):
            raise unauthorised("bad_token") from None
        secret, expected = self._settings.jwt_secret, (self._settings.jwt_audience, self._settings.jwt_issuer)
        if secret and header.get("alg") == "HS256":
            return verified(token, secret.get_secret_value(), "HS256", *expected)
        if self._keys and (key := await self._keys.find(header.get("kid"), header.get("alg"))):
            return verified(token, key, key.algorithm_name, *expected)
        raise unauthorised("bad_token")


def verified(
    token: str | bytes, key: Any, algorithm: str, audience: str | None = None, issuer: str | None = None
) -> Identity:
    # `Identity` checks `sub` itself, and takes a user's number as its text.
    options: Any = {"require": _CLAIMS, "verify_aud": audience is not None, "verify_sub": False}
    try:
        claims = jwt.decode(token, key, [algorithm], options, audience=audience, issuer=issuer, leeway=_CLOCK_SKEW)
        identity = Identity.model_validate(claims)
    except jwt.ExpiredSignatureError:
        raise unauthorised("expired_token") from None
    except jwt.MissingRequiredClaimError as error:
        raise unauthorised("bad_claims", faults=f"{error.claim}: missing") from None
    except (jwt.InvalidAudienceError, jwt.InvalidIssuerError) as error:
        raise unauthorised("bad_claims", faults=str(error)) from None
    except ValidationError as error:
        raise unauthorised("bad_claims", faults=describe(error)) from None
    except (jwt.PyJWTError, TypeError, OverflowError):
        raise unauthorised("bad_token") from None
    if identity.expired:
        raise unauthorised("expired_token")
    return identity


def issue(settings: Settings, sub: str, tenant: str, role: str, seconds: float) -> str:
    if not settings.jwt_secret:
        raise BadInput(say("no_secret"), say("no_secret_remedy"))
    try:
        identity = Identity.model_validate({"sub": sub, "tenant": tenant, "role": role})
    except ValidationError as error:
        raise BadInput(say("bad_claims", faults=describe(error))) from None
    now = int(time.time())
    claims = {"iat": now, "exp": now + round(seconds), "aud": settings.jwt_audience, "iss": settings.jwt_issuer}
    given = {name: value for name, value in (identity.model_dump() | claims).items() if value is not None}
    return jwt.encode(given, settings.jwt_secret.get_secret_value(), "HS256")


def unauthorised(reason: str, **values: object) -> Refusal:
    return Refusal(401, say(reason, **values), say("token_remedy"))
