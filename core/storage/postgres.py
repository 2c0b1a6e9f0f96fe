"""The database that several machines share."""

import psycopg
from sqlalchemy import Engine, create_engine
from sqlalchemy.exc import DBAPIError

from ..errors import BadInput, TallyloomError
from ..words import Words
from . import dialect
from .address import Address
from .backend import BUSY_SECONDS, Fault, to_json
from .errors import StorageFull, Unavailable
from .migrate import migrate
from .sql import lock

_say = Words(__file__)

IDLE_SECONDS = 10
"""A process that freezes inside a transaction holds its locks for so long."""

SESSION = f"set lock_timeout = '{BUSY_SECONDS}s'; set idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'"
PATIENT = "set local lock_timeout = 0; set local idle_in_transaction_session_timeout = '10min'"
"""For a transaction that sets the database up."""

_RACED = ("40001", "40P01", "23505")  # serialization, deadlock, and a key that another added since it was looked for
_CUT_OFF = ("08", "57P", "25P03", "25006", "53300")  # no connection, shutdown, idle, a standby, too many connections


class Postgres:
    threads = 3

    def __init__(self, address: Address) -> None:
        self.address = address
        self.writing = self._engine("READ COMMITTED")
        self.reading = self._engine("REPEATABLE READ")
        try:
            with self.writing.begin() as connection:
                connection.exec_driver_sql(PATIENT)
                if (encoding := connection.exec_driver_sql("show server_encoding").scalar()) != "UTF8":
                    raise BadInput(_say("not_utf8", place=address.place, encoding=encoding), _say("not_utf8_remedy"))
                lock(connection, "migrations")
                migrate(connection, address.place)
        except BaseException as error:
            self.writing.dispose()
            if isinstance(error, DBAPIError):
                raise cannot_open(address, error.orig or error) from None
            raise

    def fault(self, error: Exception) -> Fault | None:
        return fault_of(self.address, getattr(error, "orig", None) or error)

    def scrub(self) -> None:
        """PostgreSQL's own vacuum reuses the space of what was deleted."""

    def _engine(self, isolation: str) -> Engine:
        # The URL holds nothing, so that no error or log of SQLAlchemy's can show the password.
        return create_engine(
            dialect.URL,
            creator=self._connect,
            isolation_level=isolation,
            pool_size=self.threads,
            json_serializer=to_json,
            hide_parameters=True,
            use_native_hstore=False,
        )

    def _connect(self) -> psycopg.Connection:
        context = self.writing.dialect._psycopg_adapters_map  # pyright: ignore[reportAttributeAccessIssue]
        connection = psycopg.connect(self.address.conninfo, autocommit=True, context=context)
        connection.execute(SESSION.encode())
        connection.autocommit = False
        return connection


def cannot_open(address: Address, error: BaseException) -> TallyloomError:
    return Unavailable(_say("cannot_open", place=address.place, reason=address.said(error)), _say("cannot_open_remedy"))


def fault_of(address: Address, error: BaseException) -> Fault | None:
    if not isinstance(error, psycopg.Error):
        return None
    state, busy = error.sqlstate or "", Unavailable(_say("busy_postgres"), _say("busy_remedy"))
    if state.startswith(_CUT_OFF) or (not state and isinstance(error, psycopg.OperationalError)):
        return Fault(Unavailable(_say("away"), _say("away_remedy")), "cut_off")
    if state in _RACED:
        return Fault(busy, "raced")
    if state == "53100":
        return Fault(StorageFull(_say("full", reason=address.said(error)), _say("full_remedy")))
    if state == "54000":
        return Fault(BadInput(_say("too_long"), _say("too_long_remedy")))
    return Fault(busy) if state in ("55P03", "57014") else None
