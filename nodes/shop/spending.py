"""A shopper's model calls. Each has its tokens reserved first, and when they are refused the rules take over."""

import logging
import uuid
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel

from ...core.errors import BudgetSpent
from ...core.model import ModelError
from ...core.model.tokens import estimate_tokens
from ...core.storage.counters import DAY, Claim
from ..step import Step
from .visitors import visitor_of

T = TypeVar("T", bound=BaseModel)

_log = logging.getLogger(__name__)

MOST_CALLS = 2
"""After this many attempts a turn asks nothing more, so a retried first call takes the place of the second."""


@dataclass(frozen=True)
class Purse:
    step: Step

    async def __call__(self, name: str, system: str, user: str, schema: type[T], max_tokens: int) -> T | None:
        step, counters, shop = self.step, self.step.services.store.counters, self.step.run.caller.tenant
        if step.meter.usage.model_calls >= MOST_CALLS or not (model := step.model(f"{step.key}/t1")):
            return None
        claims, reservation = self._claims(estimate_tokens(system + user) + max_tokens), uuid.uuid4().hex
        if await self._tenant_is_spent() or await counters.reserve(shop, claims, reservation):
            step.progress.model_off = True
            return None
        before = self._tokens()
        try:
            answer = await model.ask(name, system, user, schema, fast=True, max_tokens=max_tokens)
        except (ModelError, BudgetSpent) as error:
            _log.warning("A shopper is answered by rules: %s", error)
            answer, step.progress.model_off = None, True
        # A call that is cut off keeps its whole reservation.
        await counters.settle(shop, reservation, {claim.key: self._tokens() - before for claim in claims})
        step.used("execute", "model" if answer else "rules")
        return answer

    def _claims(self, tokens: int) -> list[Claim]:
        run, settings = self.step.run, self.step.services.settings
        limits = {
            f"visitor/{visitor_of(run.caller, run.thread_id)}": settings.visitor_tokens_per_day,
            # A shopper gives no background, so the server uses it for their address.
            f"address/{run.options.background}": settings.address_tokens_per_day,
            "shop": settings.shop_tokens_per_day,
        }
        return [Claim(f"shop/tokens/{key}", limit, DAY, tokens) for key, limit in limits.items()]

    def _tokens(self) -> int:
        return self.step.meter.usage.input_tokens + self.step.meter.usage.output_tokens

    async def _tenant_is_spent(self) -> bool:
        services = self.step.services
        if (limit := services.settings.tokens_per_day) is None:
            return False
        rows = await services.store.spending.total(self.step.run.caller.tenant, today=True)
        return sum(row.input_tokens + row.output_tokens for row in rows) >= limit
