"""Limits that all processes share: so many of something in a window of time."""

import hashlib
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Column, Connection, Float, Integer, String, case, delete, insert, select, tuple_, update

from .database import Database
from .schema import owned
from .sql import clock, lock, upsert

MINUTE, DAY = 60, 86_400
_SWEEP_SECONDS = 60

counters = owned(
    "counters",
    Column("id", String, primary_key=True),
    Column("used", Integer, nullable=False),
    Column("ends", Float, nullable=False, index=True),
)

reservations = owned(
    "reservations",
    Column("id", String, primary_key=True),
    Column("counter", String, primary_key=True),
    Column("amount", Integer, nullable=False),
    Column("ends", Float, nullable=False, index=True),
)


@dataclass(frozen=True)
class Claim:
    """`amount` of the `limit` that `key` has in a window. With an amount of 0 it only asks whether any is left."""

    key: str
    limit: int
    seconds: float
    amount: int = 1

    def ends(self, now: float) -> float:
        """A window begins with its first claim, except that a day ends at midnight UTC."""
        return (now // DAY + 1) * DAY if self.seconds == DAY else now + self.seconds


@dataclass(frozen=True)
class Refused:
    claim: Claim
    retry_after: int
    """Seconds until its window ends."""


class Counters:
    """Keys and names are any text, and each tenant has its own. Only their hashes are stored."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._swept = 0.0

    async def reserve(self, tenant: str, claims: Sequence[Claim], name: str | None = None) -> Refused | None:
        """Takes all of them, or none and gives the one that is refused for longest.

        With a `name` it can be settled later, from any process, and making it again takes nothing more.
        """
        wanted, whose = {_id(tenant, claim.key): claim for claim in claims}, {"tenant": tenant, "owner": ""}
        if len(wanted) < len(claims):
            raise ValueError("Each claim needs a key of its own.")

        def work(connection: Connection) -> Refused | None:
            lock(connection, *wanted)
            if name and connection.scalar(select(reservations.c.id).where(reservations.c.id == _id(tenant, name))):
                return None
            now = clock(connection)
            held = _windows(connection, list(wanted), now)
            windows = {key: held.get(key) or (0, claim.ends(now)) for key, claim in wanted.items()}
            over = [key for key, claim in wanted.items() if windows[key][0] + max(claim.amount, 1) > claim.limit]
            if last := max(over, key=lambda key: windows[key][1], default=None):
                return Refused(wanted[last], max(1, math.ceil(windows[last][1] - now)))
            taken = [(key, wanted[key].amount, *windows[key]) for key in wanted if name or wanted[key].amount]
            upsert(connection, counters, [{"id": k, "used": used + n, "ends": e, **whose} for k, n, used, e in taken])
            if name and taken:
                rows = [{"id": _id(tenant, name), "counter": k, "amount": n, "ends": e} for k, n, _, e in taken]
                connection.execute(insert(reservations), [row | whose for row in rows])
            self._sweep(connection, now)
            return None

        return await self._database.run(work, repeatable=bool(name))

    async def settle(self, tenant: str, name: str, used: Mapping[str, int] | None = None) -> None:
        """Say how much of these keys a reservation really used, more or less. With None, it used nothing at all.

        Saying it again changes nothing, and neither does saying it after the window has ended.
        """
        real = None if used is None else {_id(tenant, key): max(0, amount) for key, amount in used.items()}
        own = reservations.c.id == _id(tenant, name)

        def work(connection: Connection) -> None:
            lock(connection, *connection.scalars(select(reservations.c.counter).where(own)))
            for row in connection.execute(select(reservations).where(own)).all():
                amount = 0 if real is None else real.get(row.counter, row.amount)
                total = counters.c.used + (amount - row.amount)
                window = update(counters).where(counters.c.id == row.counter, counters.c.ends == row.ends)
                connection.execute(window.values(used=case((total > 0, total), else_=0)))
                part = update(reservations).where(own, reservations.c.counter == row.counter)
                connection.execute(part, {"amount": amount})

        await self._database.run(work, repeatable=True)

    async def used(self, tenant: str, key: str) -> int:
        """In the window that is open now."""
        counter = _id(tenant, key)
        return (await self._database.read(lambda c: _windows(c, [counter], clock(c)))).get(counter, (0, 0))[0]

    def _sweep(self, connection: Connection, now: float) -> None:
        if now - self._swept > _SWEEP_SECONDS:
            self._swept = now
            for table in (counters, reservations):
                ended = select(*table.primary_key).where(table.c.ends <= now).with_for_update(skip_locked=True)
                connection.execute(delete(table).where(tuple_(*table.primary_key).in_(ended)))


def _id(tenant: str, key: str) -> str:
    return hashlib.sha256(json.dumps([tenant, key]).encode()).hexdigest()[:32]


def _windows(connection: Connection, ids: list[str], now: float) -> dict[str, tuple[int, float]]:
    rows = connection.execute(select(counters).where(counters.c.id.in_(ids), counters.c.ends > now))
    return {row.id: (row.used, row.ends) for row in rows}
