"""One pass through a stage: its events, its model calls and what it adds to the run's progress."""

import copy
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from ..core.budget import Budget, Meter
from ..core.errors import BudgetSpent, Problem, TallyloomError
from ..core.model import Model, ModelCall, ModelError
from ..core.prompts import prompt
from ..core.words import Phrase, Words
from .log import Log
from .pauses import Decision
from .result import Method, Result
from .scratch import Scratch
from .services import Services
from .state import Turn, result_so_far

T = TypeVar("T", bound=BaseModel)

_say = Words(__file__)


class Step:
    def __init__(
        self, services: Services, turn: Turn, log: Log, key: str, scratch: Scratch, *, can_pause: bool, lasts: bool
    ) -> None:
        progress = turn["progress"]
        self.services, self.run, self.log, self.can_pause = services, turn["run"], log, can_pause
        self._turn, self.scratch = turn, scratch
        self.lasts = lasts
        """Whether the state outlives the turn. Inside another graph, or with no checkpointer, it doesn't."""
        self.kept: dict[str, Any] = {}
        """Updates that stand even if the stage then fails."""
        self.key = key
        """The same when this pass is replayed, and different for every other."""
        self.decision: Decision | None = None
        """The answer to what this stage asked on its last pass."""
        self.progress = progress.model_copy(deep=True)
        settings = services.settings
        self.budget = Budget(settings.max_model_calls, settings.max_tokens, settings.run_seconds)
        self.meter = Meter(self.budget, progress.usage)
        self._calling: dict[str, tuple[str, ModelCall]] = {}

    @property
    def has_model(self) -> bool:
        return self.services.gateway.configured and not self.progress.model_off

    def model(self, parent: str) -> Model | None:
        """`parent` is the key of the stage or task that its calls belong to."""
        return self.services.gateway.model(self.meter, partial(self._observe, parent)) if self.has_model else None

    async def ask(
        self, beside: str, name: str, user: str | Callable[[int], str], schema: type[T], *, fixed: str = "", **how: Any
    ) -> T | None:
        """Ask with the prompt `name` and then `fixed`. With no model, or when it fails, gives None and says why."""
        if not (model := self.model(self.key)):
            return None
        system = [prompt(beside, name, self.services.settings.home), fixed, self.run.options.instructions]
        try:
            return await model.ask(name, "\n\n".join(filter(None, system)), user, schema, **how)
        except BudgetSpent as error:
            self.progress.model_off = True
            self.alert(_say("partial", problem=self.problem(error)))
        except ModelError as error:
            # The gateway has already retried, so after these the next stage would only wait as long again.
            if error.lasting or error.kind in ("timeout", "server", "rate_limit"):
                self.progress.model_off = True
                self.alert(_say("model_off", problem=self.problem(error)))
            else:
                # An unusable reply may hold unchecked figures, so only the trace quotes it.
                cause = _say("unusable_reply") if error.kind == "invalid" else error.cause
                self.note(_say(f"fallback_{name}", cause=cause))
        return None

    async def store(self, value: BaseModel) -> str:
        """Keeps a bulky value out of the state, and gives its id."""
        key = await self.services.store.documents.put(self.run.caller, self.run.id, value)
        self.scratch.hold(key, value)
        return key

    async def stored(self, keys: Sequence[str], kind: type[T]) -> list[T]:
        """The stages share these values, so they must not be changed."""
        unread = [key for key in keys if self.scratch.held(key) is None]
        for key, value in zip(
            unread, await self.services.store.documents.get(self.run.caller, unread, kind), strict=True
        ):
            self.scratch.hold(key, value)
        return list(map(self.scratch.held, keys))

    def aside(self) -> "Step":
        """For work that may be dropped. It shares the budget, and keeps what it has to say until `take_over`."""
        twin = copy.copy(self)
        twin.progress, twin._calling = self.progress.model_copy(deep=True), {}
        return twin

    def take_over(self, aside: "Step") -> None:
        own, other = self.progress, aside.progress
        own.notes, own.alerts = _joined(own.notes, other.notes), _joined(own.alerts, other.alerts)
        own.model_off |= other.model_off

    def drop_calls(self) -> None:
        """Close the events of the model calls that were cancelled."""
        for key, (parent, call) in self._calling.items():
            output = {"input_tokens": call.input_tokens, "output_tokens": 0, "note": self.say(_say("not_needed"))}
            self._tell_of(key, parent, call, "cancelled", output=output)

    def so_far(self, **update: Any) -> Result:
        self.progress.usage = self.meter.usage
        return result_so_far(cast(Turn, {**self._turn, **update, "progress": self.progress}))

    def used(self, stage: str, method: Method) -> None:
        self.progress.stages[stage] = method

    def say(self, phrase: Phrase) -> str:
        return phrase.say(self.run.language)

    def problem(self, error: TallyloomError) -> Problem:
        return error.problem(self.run.language)

    def note(self, phrase: Phrase) -> None:
        self.progress.notes = _joined(self.progress.notes, [self.say(phrase)])

    def alert(self, phrase: Phrase) -> None:
        self.progress.alerts = _joined(self.progress.alerts, [self.say(phrase)])

    async def _observe(self, parent: str, call: ModelCall) -> None:
        key, note = f"{call.id}/{call.attempt}", call.note and self.say(call.note)
        self._calling.pop(key, None)
        if call.status == "started":
            self._calling[key] = parent, call
        self._tell_of(
            key,
            parent,
            call,
            "running" if call.status == "started" else call.status,
            output=call.model_dump(include={"seconds", "input_tokens", "output_tokens"}) | {"note": note},
            detail=call.model_dump(include={"prompt", "reply"}, exclude_defaults=True) or None,
            error=Problem(cause=note) if note and call.status == "failed" else None,
        )

    def _tell_of(self, key: str, parent: str, call: ModelCall, status: str, **fields: Any) -> None:
        fields |= {"parent_id": self.log.event_id(parent), "input": {"model": call.model, "attempt": call.attempt}}
        # The result is saved with each call, so that one cut off by a crash still counts against the budget.
        self.log.emit(key, "model", "model", status, self.so_far(pending=None), name=call.name, **fields)


def _joined(some: list[str], more: list[str]) -> list[str]:
    return list(dict.fromkeys([*some, *more]))
