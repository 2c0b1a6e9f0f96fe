"""The chat model."""

import json
import os
import re
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import SecretStr, field_validator, model_validator
from pydantic_settings import NoDecode

from .section import Section, named


class ModelSettings(Section):
    base_url: str | None = named("OPENAI_BASE_URL", "LLM_BASE_URL", repr=False)
    """May hold a password. `Gateway.address` is the form to show."""
    api_key: SecretStr | None = named("OPENAI_API_KEY", "LLM_API_KEY")
    model: str | None = named("LLM_MODEL", "LLM_QWEN_MAX")
    fast_model: str | None = named("LLM_FAST_MODEL")
    given_timeout: float | None = named("LLM_TIMEOUT", gt=0)
    connect_timeout: float = named("LLM_CONNECT_TIMEOUT", default=10.0, gt=0)
    idle_timeout: float = named("LLM_IDLE_TIMEOUT", default=60.0, gt=0)
    concurrency: int = named("LLM_CONCURRENCY", default=64, ge=1)
    provider: str | None = named("LLM_PROVIDER")
    extra_body: Annotated[dict[str, Any], NoDecode] = named("LLM_EXTRA_BODY", default={}, repr=False)
    context_tokens: int = named("LLM_CONTEXT_TOKENS", default=32_000, ge=2_000)
    threads: int | None = named("LLM_THREADS", ge=1, le=512)

    @field_validator("extra_body", mode="before")
    @classmethod
    def _body_fields(cls, given: object) -> object:
        try:
            fields = json.loads(given) if isinstance(given, str) else given
            json.dumps(fields, allow_nan=False)
        except (ValueError, TypeError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise ValueError('it must be a JSON object, such as {"temperature": 0}')
        if fields.keys() & {"model", "messages", "tools"}:
            raise ValueError("it can't set model, messages or tools")
        return fields

    @model_validator(mode="after")
    def _defaults_for_a_file(self) -> Self:
        """Its context takes this machine's memory, and calls at once would only share its processor."""
        own = {"context_tokens": 8_192, "concurrency": 1} if self.model_file else {}
        vars(self).update({name: value for name, value in own.items() if name not in self.model_fields_set})
        return self

    @property
    def model_file(self) -> Path | None:
        """With a base URL it is only a name: llama.cpp's server calls a model after its file."""
        is_file = self.model and self.model.lower().endswith(".gguf") and not self.base_url
        return Path(os.path.expanduser(self.model)) if self.model and is_file else None

    @property
    def timeout(self) -> float:
        """A model on this machine's processor takes minutes to read a prompt."""
        local = re.search(r"[/@](localhost|127\.0\.0\.1|\[::1\])([:/]|$)", f"/{self.base_url}")
        return self.given_timeout or (900.0 if local or self.model_file else 240.0)
