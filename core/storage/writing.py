"""Adds one run's new events to its log, as part of a larger transaction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select

from ..events import Event
from .database import Caller
from .errors import LeaseLost
from .leases import CLAIMS, Lease
from .prepared import Prepared
from .records import ENDED, LAST, STATUS, add_run, set_result
from .schema import events, now
from .spending import add_spending

Step = Callable[[Connection], bool]

_STANDING = Prepared(select(*(query.scalar_subquery() for query in (CLAIMS, STATUS, LAST))))
_ADD = Prepared(insert(events), events.c.keys())


@dataclass(frozen=True)
class Entry:
    caller: Caller
    event: Event
    result: dict[str, Any] | None
    message: str
    lease: Lease | None
    only_if: Step | None


def write(connection: Connection, entries: Sequence[Entry]) -> list[Event | None]:
    """Each event with its number, or None if it was there already or the run has ended.

    The caller has locked the thread, so the run's job can't change hands meanwhile.
    """
    first = entries[0]
    caller, lease = first.caller, first.lease
    [(claims, before, last)] = _STANDING.rows(connection, run=first.event.run_id, job=lease and lease.job)
    if lease and claims != lease.claims:
        raise LeaseLost
    ids = {f"id{number}": entry.event.event_id for number, entry in enumerate(entries)}
    seen = {row[0] for row in _among(len(ids)).rows(connection, **ids)}
    status, sequence, result, stored = before, last or 0, None, list[Event | None]()
    for entry in entries:
        wanted = (entry.only_if is None or entry.only_if(connection)) and status not in ENDED
        if wanted and entry.result:
            result, status = entry.result, entry.result["status"]
        if wanted and entry.event.event_id not in seen:
            sequence += 1
            seen.add(entry.event.event_id)
            stored.append(entry.event.model_copy(update={"sequence": sequence}))
        else:
            stored.append(None)
    if result and before is None:
        add_run(connection, caller, result, {"message": first.message})
    elif result:
        set_result(connection, result)
    if new := [event for event in stored if event]:
        whose = {"tenant": caller.tenant, "owner": caller.owner, "created_at": now()}
        _ADD.write(connection, *(_row(event) | whose for event in new))
        add_spending(connection, caller, new)
    return stored


@lru_cache(64)
def _among(count: int) -> Prepared:
    ids = [bindparam(f"id{number}", type_=events.c.event_id.type) for number in range(count)]
    return Prepared(select(events.c.event_id).where(events.c.event_id.in_(ids)))


def _row(event: Event) -> dict[str, Any]:
    body = event.model_dump(mode="json", exclude={"detail"})
    keys = {name: body[name] for name in ("run_id", "sequence", "event_id", "span_id", "node_type", "status")}
    return {**keys, "body": body, "detail": event.detail}
