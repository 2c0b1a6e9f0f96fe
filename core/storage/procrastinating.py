"""Procrastinate's job manager, run inside one of the store's transactions.

Its own worker is not used. That one ends a job without asking whether it is still its own, so a process that woke from
a freeze would release a thread that another is working on. Here a run and its job change in one commit.
"""

from collections.abc import Coroutine
from typing import Any, LiteralString, TypeVar

import psycopg
from procrastinate.connector import BaseAsyncConnector
from procrastinate.jobs import Status
from procrastinate.manager import JobManager
from psycopg.rows import dict_row
from psycopg.types.json import Jsonb, set_json_dumps, set_json_loads
from sqlalchemy import Connection

from . import dialect

T = TypeVar("T")


def manager(connection: Connection) -> JobManager:
    """Give what its methods return to `at_once`."""
    driver: Any = connection.connection.driver_connection
    return JobManager(_Blocking(driver))


def drop(connection: Connection, queued_as: int) -> None:
    """Whether it waits or is being done. The run's log is its history."""
    at_once(manager(connection).finish_job_by_id_async(queued_as, Status.SUCCEEDED, delete_job=True))


def at_once(call: Coroutine[Any, Any, T]) -> T:
    try:
        call.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("The job manager waited for something other than its connector.")


class _Blocking(BaseAsyncConnector):
    def __init__(self, driver: psycopg.Connection) -> None:
        self._driver = driver

    async def execute_query_async(self, query: LiteralString, **arguments: Any) -> None:
        await self.execute_query_all_async(query, **arguments)

    async def execute_query_one_async(self, query: LiteralString, **arguments: Any) -> dict[str, Any]:
        return (await self.execute_query_all_async(query, **arguments))[0]

    async def execute_query_all_async(self, query: LiteralString, **arguments: Any) -> list[dict[str, Any]]:
        with self._driver.cursor(row_factory=dict_row) as cursor:
            set_json_dumps(dialect.dump_json, cursor)
            set_json_loads(dialect.load_json, cursor)
            cursor.execute(query, {name: _adapted(value) for name, value in arguments.items()})
            return cursor.fetchall() if cursor.description else []


def _adapted(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(_adapted, value))
    return Jsonb(value) if isinstance(value, dict) else value
