"""Owns the connection to the model, which every run shares."""

import asyncio
import contextlib
from functools import cached_property, partial
from typing import TYPE_CHECKING, Literal

from langchain_core.messages import HumanMessage

from ..budget import Budget, Meter
from ..settings import Settings
from ..words import Phrase
from .call import Call
from .endpoint import read_endpoint, what_is_missing
from .errors import ModelError, failure, say
from .given import Given, name_of
from .line import Known, Line
from .local import Local, what_file_lacks
from .model import Model
from .profiles import find_profile
from .refusals import wording
from .request import Backend
from .trace import ModelCall, Observer

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel


async def _unobserved(_: ModelCall) -> None:
    pass


class Gateway:
    """Cheap to make: the client is imported and built on first use, in a thread."""

    def __init__(self, settings: Settings, chat_model: "BaseChatModel | None" = None) -> None:
        self._settings, self._chat_model = settings, chat_model
        self._file = settings.model_file if chat_model is None else None
        self._endpoint = None if self._file else read_endpoint(settings)
        self._line: Line | None = None
        own = chat_model is None
        self.name = (settings.model or "") if chat_model is None else name_of(chat_model)
        if self._file:
            own, self.name = False, self._file.stem
        self.fast_name = (own and settings.fast_model) or self.name
        self.address = self._endpoint.address if own and self._endpoint else self.name
        """Where the model is, without any password."""
        if self._file:
            self.address = self._file.name

    @cached_property
    def incomplete(self) -> Phrase | None:
        """Why no model is used although some of its settings were made, and what to do."""
        if self._file:
            return what_file_lacks(self._file)
        return what_is_missing(self._settings) if self._chat_model is None else None

    @property
    def configured(self) -> bool:
        return bool(self.name) and self.incomplete is None

    @cached_property
    def concurrency(self) -> int:
        return self._limit("concurrency")

    def model(self, meter: Meter, observe: Observer = _unobserved) -> Model:
        return Model(partial(self._open_call, meter, observe), self._known[self.name])

    async def warm(self) -> None:
        """Build the client now, beside other work, so that the first call needn't wait for it."""
        if self.configured:
            # A file that doesn't load is reported by the first call.
            with contextlib.suppress(ModelError):
                await self._current_line().backend()

    async def check(self) -> None:
        """Call each model once. Raises ModelError."""
        model = self.model(Meter(Budget(model_calls=50, tokens=1_000_000, seconds=float("inf"))))
        for fast in sorted({False, self.fast_name != self.name}):
            try:
                await model.chat("check", [HumanMessage("Say OK.")], fast=fast, max_tokens=16)
            except ModelError as error:
                if error.kind != "truncated":  # A talkative model is a working one.
                    raise

    async def aclose(self) -> None:
        line, self._line = self._line, None
        if line and line.loop is asyncio.get_running_loop():
            await line.aclose()

    @cached_property
    def _known(self) -> dict[str, Known]:
        window = self._limit("context_tokens")
        return {
            self.fast_name: Known(self.fast_name, "LLM_FAST_MODEL", window),
            self.name: Known(self.name, "LLM_MODEL", window),
        }

    def _limit(self, name: Literal["context_tokens", "concurrency"]) -> int:
        """The user's setting, or else the provider's own limit, or else the default."""
        settings, endpoint = self._settings, self._endpoint
        known = self._chat_model is None and name not in settings.model_fields_set
        profile = find_profile(settings.provider, endpoint.host, endpoint.port) if known and endpoint else None
        return getattr(profile, name, None) or getattr(settings, name)

    def _open_call(self, meter: Meter, observe: Observer, name: str, fast: bool) -> Call:
        if not self.configured:
            raise ModelError("unconfigured", self.incomplete) if self.incomplete else failure("unconfigured")
        known = self._known[self.fast_name if fast else self.name]
        return Call(name, known, self._current_line(), self._settings, self.address, meter, observe)

    def _current_line(self) -> Line:
        # Connections die with the loop that opened them.
        if self._line is None or self._line.loop is not asyncio.get_running_loop():
            self._line = Line(self._build, self.concurrency)
        return self._line

    def _build(self) -> Backend:
        # The data files are read now, so that a failure doesn't have to read them on the loop.
        wording()
        say("queued")
        if self._chat_model is not None:
            return Given(self._chat_model)
        if self._file:
            return Local(self._settings, self._file)
        from .provider import Provider

        assert self._endpoint
        return Provider(self._settings, self._endpoint)
