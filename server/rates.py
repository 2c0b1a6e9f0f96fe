"""Limits on how often, and on how many at once."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from ..core.storage import Store
from ..core.storage.counters import MINUTE, Claim
from ..core.storage.errors import StorageFull, Unavailable
from .errors import Refusal
from .words import say

RETRY_SECONDS = 5
"""For a limit that frees up when other work ends, which nobody can time."""


class Rate:
    """So many in the minute that begins with a key's first, in this process."""

    def __init__(self, per_minute: int, reason: str) -> None:
        self._limit, self._reason = RateLimitItemPerMinute(per_minute), reason
        self._counts = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, key: str) -> None:
        if not self._counts.hit(self._limit, key):
            raise self._refusal(key)

    def check(self, key: str) -> None:
        if not self._counts.test(self._limit, key):
            raise self._refusal(key)

    def _refusal(self, key: str) -> Refusal:
        wait = self._counts.get_window_stats(self._limit, key).reset_time - time.time()
        return too_many(self._reason, self._limit.amount, wait)


class SharedRate:
    """A rate over all the servers of one PostgreSQL database.

    The process counts too, so that a flood doesn't reach the database and a limit holds while that is away.
    """

    def __init__(self, store: Store, per_minute: int, reason: str) -> None:
        self._here, self._limit, self._reason = Rate(per_minute, reason), per_minute, reason
        self._counters = store.counters if store.database.is_postgres else None

    async def spend(self, key: str) -> None:
        self._here.spend(key)
        await self._claim(key, 1)

    async def check(self, key: str) -> None:
        self._here.check(key)
        await self._claim(key, 0)

    async def _claim(self, key: str, amount: int) -> None:
        claim = Claim(f"{self._reason}:{key}", self._limit, MINUTE, amount)
        with suppress(Unavailable, StorageFull):
            if self._counters and (refused := await self._counters.reserve("", [claim])):
                raise too_many(self._reason, self._limit, refused.retry_after)


class Slots:
    """So many at once for each tenant, in this process, whose sockets and memory it guards."""

    def __init__(self, limit: int, reason: str) -> None:
        self._limit, self._reason = limit, reason
        self.taken: Counter[str] = Counter()

    @contextmanager
    def hold(self, tenant: str) -> Iterator[None]:
        if self.taken[tenant] >= self._limit:
            raise too_many(self._reason, self._limit)
        self.taken[tenant] += 1
        try:
            yield
        finally:
            self.taken[tenant] -= 1


def too_many(reason: str, limit: int, wait: float = RETRY_SECONDS) -> Refusal:
    return Refusal(429, say(reason, limit=f"{limit:,}"), say("too_many_remedy"), retry_after=wait)
