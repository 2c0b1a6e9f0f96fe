"""The rows of threads and runs, as parts of a larger transaction."""

from typing import Any

from sqlalchemy import Connection, bindparam, func, insert, select, update

from ..errors import Conflict, NotFound
from ..words import Words
from .database import Caller
from .prepared import Prepared
from .schema import events, now, runs, threads
from .sql import lock

_say = Words(__file__)

ENDED = ("completed", "failed", "cancelled")
TITLE_LENGTH = 80

LAST = select(func.max(events.c.sequence)).where(events.c.run_id == bindparam("run"))
STATUS = select(runs.c.status).where(runs.c.id == bindparam("run"))
_SET_RUN = Prepared(update(runs).where(runs.c.id == bindparam("run")), ["status", "result", "updated_at"])
_THREAD = select(threads).where(threads.c.id == bindparam("thread"))
_SET_THREAD = update(threads).where(threads.c.id == bindparam("thread"))
_TOUCH, _NAME = Prepared(_SET_THREAD, ["updated_at"]), _SET_THREAD.where(threads.c.title == "")
_POSITION = Prepared(select(func.max(runs.c.position)).where(runs.c.thread_id == bindparam("thread")))
_ADD_RUN, _ADD_THREAD = insert(runs), insert(threads)


def no_thread(thread_id: str) -> NotFound:
    return NotFound(_say("no_thread", thread=thread_id), _say("no_thread_remedy"))


def lock_thread(connection: Connection, *thread_ids: str) -> None:
    """The first step of a transaction that changes a thread or its runs."""
    lock(connection, *(f"thread:{thread_id}" for thread_id in thread_ids))


def is_used(connection: Connection, caller: Caller, thread_id: str) -> bool:
    """Whether the caller has this thread. Raises if it is another's."""
    row = connection.execute(_THREAD, {"thread": thread_id}).first()
    if row and (row.tenant, row.owner) != (caller.tenant, caller.owner):
        raise no_thread(thread_id)
    if row and row.deleting:
        raise Conflict(_say("deleting", thread=thread_id), _say("deleting_remedy"))
    return row is not None


def open_thread(connection: Connection, caller: Caller, thread_id: str) -> None:
    """The first caller to use an id owns it."""
    lock_thread(connection, thread_id)
    if is_used(connection, caller, thread_id):
        touch_thread(connection, thread_id)
    else:
        connection.execute(_ADD_THREAD, {"id": thread_id, "title": "", **caller.model_dump()})


def touch_thread(connection: Connection, thread_id: str) -> None:
    _TOUCH.write(connection, {"thread": thread_id, "updated_at": now()})


def add_run(connection: Connection, caller: Caller, result: dict[str, Any], request: dict[str, Any]) -> None:
    thread_id = result["thread_id"]
    open_thread(connection, caller, thread_id)
    title = " ".join(request["message"].encode(errors="replace").decode().replace("\0", "").split())[:TITLE_LENGTH]
    connection.execute(_NAME, {"thread": thread_id, "title": title})
    position = (_POSITION.rows(connection, thread=thread_id)[0][0] or 0) + 1
    keys = {"id": result["run_id"], "thread_id": thread_id, "position": position, **caller.model_dump()}
    connection.execute(_ADD_RUN, {**keys, "status": result["status"], "result": result, "request": request})


def set_result(connection: Connection, result: dict[str, Any]) -> None:
    values = {"status": result["status"], "result": result, "updated_at": now()}
    _SET_RUN.write(connection, {"run": result["run_id"], **values})
    if result["status"] != "running":
        touch_thread(connection, result["thread_id"])


def status_of(connection: Connection, run_id: str) -> str | None:
    return connection.scalar(STATUS, {"run": run_id})


def last_sequence(connection: Connection, run_id: str) -> int:
    return connection.scalar(LAST, {"run": run_id}) or 0
