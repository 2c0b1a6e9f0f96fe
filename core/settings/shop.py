"""The shopping assistant: its origins, limits and webhook."""

import re
from collections.abc import Iterable

from pydantic import SecretStr, field_validator

from .section import Names, Section, named

_NAMED = re.compile(r"([\w.@-]+)=([^=].*)")


def _split(entry: str) -> tuple[str, str]:
    """`acme=VALUE` is for the shop acme, and a bare value for `local`."""
    found = _NAMED.fullmatch(entry)
    return (found[1], found[2]) if found else ("local", entry)


def _of(entries: Iterable[str], shop: str | None) -> list[str]:
    return [value for name, value in map(_split, entries) if shop in (name, None)]


class ShopSettings(Section):
    shop_origins: Names = named("TALLYLOOM_SHOP_ORIGINS", default=())
    shop_webhook_urls: SecretStr = named("TALLYLOOM_SHOP_WEBHOOK_URL", default=SecretStr(""))
    shop_webhook_secrets: SecretStr = named("TALLYLOOM_SHOP_WEBHOOK_SECRET", default=SecretStr(""))

    shop_message_characters: int = named("TALLYLOOM_SHOP_MAX_MESSAGE_CHARACTERS", default=1_000, ge=1, le=2_000)
    visitor_messages_per_minute: int = named("TALLYLOOM_SHOP_VISITOR_MESSAGES_PER_MINUTE", default=20, ge=1)
    address_messages_per_minute: int = named("TALLYLOOM_SHOP_ADDRESS_MESSAGES_PER_MINUTE", default=120, ge=1)
    visitor_messages_per_day: int = named("TALLYLOOM_SHOP_VISITOR_MESSAGES_PER_DAY", default=200, ge=1)
    address_messages_per_day: int = named("TALLYLOOM_SHOP_ADDRESS_MESSAGES_PER_DAY", default=2_000, ge=1)
    shop_messages_per_day: int = named("TALLYLOOM_SHOP_MESSAGES_PER_DAY", default=20_000, ge=1)
    visitor_tokens_per_day: int = named("TALLYLOOM_SHOP_VISITOR_TOKENS_PER_DAY", default=100_000, ge=0, le=10**9)
    address_tokens_per_day: int = named("TALLYLOOM_SHOP_ADDRESS_TOKENS_PER_DAY", default=300_000, ge=0, le=10**9)
    shop_tokens_per_day: int = named("TALLYLOOM_SHOP_TOKENS_PER_DAY", default=2_000_000, ge=0, le=10**9)

    @field_validator("shop_origins")
    @classmethod
    def _origins(cls, entries: tuple[str, ...]) -> tuple[str, ...]:
        if not all(re.fullmatch(r"\*|https?://[^/?#@*]+/?", origin, re.IGNORECASE) for origin in _of(entries, None)):
            raise ValueError("write each as https://shop.example or SHOP=https://shop.example, with no path")
        return entries

    @field_validator("shop_webhook_urls")
    @classmethod
    def _urls(cls, entries: SecretStr) -> SecretStr:
        if not all(re.match(r"https?://[^/]", url) for url in _of(entries.get_secret_value().split(), None)):
            raise ValueError("write each as https://… or SHOP=https://…")
        return entries

    def allows_origin(self, origin: str, shop: str | None = None) -> bool:
        """With no shop, whether any does."""
        allowed = {
            re.sub(r"^(https://.*):443$|^(http://.*):80$", r"\1\2", each.lower().rstrip("/"))
            for each in _of(self.shop_origins, shop)
        }
        return "*" in allowed or origin.lower() in allowed

    def webhook(self, shop: str) -> tuple[str, str] | None:
        """Its address and secret. Nothing is sent unsigned, so it takes both."""
        given = (self.shop_webhook_urls, self.shop_webhook_secrets)
        urls, secrets = (_of(entries.get_secret_value().split(), shop) for entries in given)
        return (urls[0], secrets[0]) if urls and secrets else None
