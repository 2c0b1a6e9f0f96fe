"""Bringing a database up to this version's tables. The caller keeps other processes out meanwhile."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from ..errors import BadInput
from ..words import Words
from .schema import REVISION, metadata
from .sql import is_postgres

_say = Words(__file__)

_STAMP = (
    "CREATE TABLE alembic_version"
    " (version_num VARCHAR(32) NOT NULL, CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num))"
)


def migrate(connection: Connection, place: str) -> None:
    tables = set(inspect(connection).get_table_names())
    if "alembic_version" in tables and tables >= {"runs", "readings"}:
        found = connection.scalar(text("select version_num from alembic_version"))
        if found == REVISION:
            return
        if found > REVISION:
            raise BadInput(_say("newer", place=place), _say("newer_remedy"))
    elif taken := sorted(tables & {"alembic_version", *metadata.tables}):
        raise BadInput(_say("foreign", place=place, table=taken[0]), _say("foreign_remedy"))
    elif not is_postgres(connection):
        # Most new databases are these, and loading Alembic would cost more than all the rest of opening one.
        metadata.create_all(connection, checkfirst=False)
        connection.exec_driver_sql(_STAMP)
        connection.execute(text("insert into alembic_version values (:revision)"), {"revision": REVISION})
        return
    upgrade(connection)


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, revision)
