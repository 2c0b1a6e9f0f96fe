"""The database that several machines share."""

from contextlib import AbstractContextManager

import psycopg
from sqlalchemy import Connection, Engine, create_engine

from ..errors import BadInput, TallyloomError
from ..words import Words
from . import dialect
from .address import Address
from .backend import Fault
from .errors import StorageFull, Unavailable
from .migrate import migrate
from .sql import lock

_say = Words(__file__)

PATIENT = "set local lock_timeout = 0; set local idle_in_transaction_session_timeout = '10min'"
"""For a transaction that sets the database up."""

_RACED = ("40001", "40P01", "23505")  # serialization, deadlock, and a key that another added since it was looked for
_AWAY = ("08", "57P", "25P03", "25006", "53300")  # no connection, shutdown, idle, a standby, too many connections


class Postgres:
    threads = 4

    def __init__(self, address: Address, lease_seconds: float) -> None:
        self._address = address
        # A process that freezes inside a transaction loses its locks with its lease.
        idle = round(1000 * max(lease_seconds, 2))
        self._session = f"set idle_in_transaction_session_timeout = {idle}; set lock_timeout = {max(2 * idle, 30_000)}"
        self._writing = self._engine("READ COMMITTED")
        self._reading = self._engine("REPEATABLE READ")
        try:
            with self._writing.begin() as connection:
                connection.exec_driver_sql(PATIENT)
                if (encoding := connection.exec_driver_sql("show server_encoding").scalar()) != "UTF8":
                    raise BadInput(_say("not_utf8", place=address.place, encoding=encoding), _say("not_utf8_remedy"))
                lock(connection, "migrations")
                migrate(connection, address.place)
        except BaseException as error:
            self._writing.dispose()
            if isinstance(cause := getattr(error, "orig", error), psycopg.Error):
                raise _cannot_open(address, cause) from None
            raise

    def transaction(self, *, writes: bool) -> AbstractContextManager[Connection]:
        return (self._writing if writes else self._reading).begin()

    def close(self) -> None:
        self._writing.dispose()
        self._reading.dispose()

    def fault(self, error: Exception) -> Fault | None:
        return _fault(self._address, getattr(error, "orig", None) or error)

    def scrub(self) -> None:
        """PostgreSQL's own vacuum reuses the space of what was deleted."""

    def _engine(self, isolation: str) -> Engine:
        # The URL holds nothing, so that no error or log of SQLAlchemy's can show the password.
        return create_engine(
            dialect.URL,
            creator=self._connect,
            isolation_level=isolation,
            pool_size=self.threads,
            json_serializer=dialect.dump_json,
            json_deserializer=dialect.load_json,
            hide_parameters=True,
            use_native_hstore=False,
        )

    def _connect(self) -> psycopg.Connection:
        context = self._writing.dialect._psycopg_adapters_map  # pyright: ignore[reportAttributeAccessIssue]
        connection = psycopg.connect(self._address.conninfo, autocommit=True, context=context)
        connection.execute(self._session.encode())
        connection.autocommit = False
        return connection


def _cannot_open(address: Address, error: BaseException) -> TallyloomError:
    return Unavailable(_say("cannot_open", place=address.place, reason=address.said(error)), _say("cannot_open_remedy"))


def _fault(address: Address, error: BaseException) -> Fault | None:
    if not isinstance(error, psycopg.Error):
        return None
    state, busy = error.sqlstate or "", Unavailable(_say("busy_postgres"), _say("busy_remedy"))
    if state.startswith(_AWAY) or (not state and isinstance(error, psycopg.OperationalError)):
        return Fault(Unavailable(_say("away"), _say("away_remedy")), "away")
    if state in _RACED:
        return Fault(busy, "raced")
    if state == "53100":
        return Fault(StorageFull(_say("full", reason=address.said(error)), _say("full_remedy")))
    if state == "54000":
        return Fault(BadInput(_say("too_long"), _say("too_long_remedy")))
    return {"55P03": Fault(busy, "away"), "57014": Fault(busy)}.get(state)  # a lock's timeout, and a statement's
