"""What is known of a provider before the first call."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from ..words import read_yaml


class Profile(BaseModel, frozen=True, extra="forbid"):
    hosts: list[str] = []
    ports: list[int] = []
    structured: dict[str, Any] = {}
    formats: list[str] = ["json_schema", "json_object"]
    limit: str = "max_tokens"
    pad_reasoning: bool = False
    context_tokens: int | None = None
    concurrency: int | None = None


def provider_names() -> list[str]:
    return list(_entries())


def find_profile(provider: str | None, host: str, port: int | None) -> Profile:
    profiles = {name: Profile(**entry) for name, entry in _entries().items()}
    if provider:
        return profiles[provider.lower()]
    by_host = [p for p in profiles.values() if any(f".{host}".endswith(f".{known}") for known in p.hosts)]
    by_port = [p for p in profiles.values() if port in p.ports]
    return [*by_host, *by_port, profiles["generic"]][0]


def _entries() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("profiles.yaml"))
