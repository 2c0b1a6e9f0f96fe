"""Which databases a home folder holds files for.

A stored file that one database doesn't know may be another's, so only a folder's sole database may delete any.
"""

import os
import sqlite3
import uuid
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from sqlalchemy import Column, Connection, String, insert, select

from ..words import Phrase, Words
from .schema import metadata, owned
from .sql import is_postgres, lock
from .sqlite import MAIN

_say = Words(__file__)

MARKS = "postgres"
"""The folder in a home that has an empty file for each PostgreSQL database that uses it."""

installation = owned("installation", Column("id", String, primary_key=True))

INCIDENTAL = ("installation", "counters", "reservations")
"""Tables that get rows with nobody storing anything."""


def mismatch(connection: Connection, home: Path) -> Phrase | None:
    """What is wrong with using this home and this database together. A new database takes the home if it is free."""
    if not is_postgres(connection):
        return _say("left_behind", home=home, marks=home / MARKS) if _marks(home) else None
    lock(connection, "installation")
    own, marks = connection.scalar(select(installation.c.id)), _marks(home)
    if not marks and _sqlite_is_used(home / MAIN):
        return _say("not_moved", home=home)
    if own is None:
        own = pair(connection, home).name
    elif own not in marks:
        return _say("not_shared", home=home, mark=home / MARKS / own)
    return _say("two_databases", home=home, mark=home / MARKS / own) if marks - {own} else None


def pair(connection: Connection, home: Path) -> Path:
    """Gives the mark that it left in the home."""
    if (own := connection.scalar(select(installation.c.id))) is None:
        own = uuid.uuid4().hex
        connection.execute(insert(installation), {"id": own, "tenant": "", "owner": ""})
    (home / MARKS).mkdir(exist_ok=True)
    (home / MARKS / own).touch()
    return home / MARKS / own


def _marks(home: Path) -> set[str]:
    return set(os.listdir(home / MARKS)) if (home / MARKS).is_dir() else set()


def _sqlite_is_used(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        with closing(sqlite3.connect(path)) as database:
            names = {row[0] for row in database.execute("select name from sqlite_master")} & metadata.tables.keys()
            return any(database.execute(f"select 1 from {name}").fetchone() for name in names.difference(INCIDENTAL))
    except sqlite3.Error:
        return True


def is_own(tables: Iterable[str]) -> bool:
    """Whether a database with these tables is Tallyloom's own, under whatever address."""
    names = set(tables)
    return names >= {"runs", "readings", "holdings"} or names >= {"checkpoints", "writes", "parts"}
