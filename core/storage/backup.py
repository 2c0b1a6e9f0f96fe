"""A copy of the home folder as it was at one moment, made while others write to it. Blocks."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from filelock import FileLock

from ..errors import BadInput, TallyloomError
from ..words import Phrase, Words
from .address import Address, read_address
from .backend import BUSY_SECONDS
from .errors import storage_fault
from .sqlite import MAIN

_say = Words(__file__)

DUMP = "database.dump"
_LEFT_OUT = ("cache", "locks", "*.lock", "*.sqlite", "*.sqlite-*", "*.partial", DUMP)


def upkeep_lock(home: Path) -> FileLock:
    """Held by whoever deletes a thread's files, and by a backup, which needs them to stay."""
    return FileLock(home / "upkeep.lock", thread_local=False)


def back_up(home: Path, target: Path, url: str | None = None) -> int:
    """The copy is itself a home folder, and appears whole or not at all. Gives its size in bytes."""
    target, address = target.expanduser().resolve(), read_address(url) if url else None
    if not (home / ("files" if address else MAIN)).exists():
        raise BadInput(_say("no_home", home=home), _say("no_home_remedy"))
    try:
        if target.is_relative_to(home.resolve()):
            raise _refusal(target, _say("target_inside"))
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise _refusal(target, _say("target_used"))
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(".partial", f"{target.name}.", target.parent) as scratch, upkeep_lock(home):
            copy = Path(scratch) / "home"
            copy.mkdir(mode=0o700)
            # Databases first: a file is stored before any row refers to it.
            if address:
                _dump(address, copy / DUMP)
            else:
                _copy_databases(home, copy)
            for name in set(names := os.listdir(home)) - shutil.ignore_patterns(*_LEFT_OUT)(home, names):
                _copy(home / name, copy / name)
            copy.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise storage_fault(error) or _refusal(target, getattr(error, "strerror", None) or str(error)) from None
    return sum(path.stat().st_size for path in target.rglob("*") if path.is_file())


def _dump(address: Address, file: Path) -> None:
    from psycopg.conninfo import conninfo_to_dict, make_conninfo

    if not (program := shutil.which("pg_dump")):
        raise BadInput(_say("no_pg_dump"), _say("no_pg_dump_remedy"))
    # Any user of the machine can read a command's arguments.
    public = {name: value for name, value in conninfo_to_dict(address.conninfo).items() if name != "password"}
    secret = {"PGPASSWORD": address.password} if address.password else {}
    command = [program, "--format=custom", "--no-password", f"--file={file}", f"--dbname={make_conninfo('', **public)}"]
    done = subprocess.run(command, env=os.environ | secret, capture_output=True, text=True, errors="replace")
    if done.returncode:
        reason = address.said(done.stderr)
        raise TallyloomError(_say("dump_failed", place=address.place, reason=reason), _say("dump_failed_remedy"))


def _copy_databases(home: Path, copy: Path) -> None:
    with ExitStack() as stack:

        def connect(path: Path) -> sqlite3.Connection:
            return stack.enter_context(closing(sqlite3.connect(path, BUSY_SECONDS, isolation_level=None)))

        # The main database stands still while a snapshot of each begins, so together they are what a crash would leave.
        gate, sources = connect(home / MAIN), {path.name: connect(path) for path in home.glob("*.sqlite")}
        gate.execute("BEGIN IMMEDIATE")
        for source in sources.values():
            source.execute("BEGIN")
            source.execute("select count(*) from sqlite_master").fetchall()
        gate.execute("ROLLBACK")
        for name, source in sources.items():
            source.backup(connect(copy / name))


def _copy(source: Path, target: Path) -> None:
    if source.is_dir():
        target.mkdir()
        for child in source.iterdir():
            _copy(child, target / child.name)
    elif source.is_file() and source.suffix != ".partial":
        shutil.copy2(source, target)


def _refusal(target: Path, reason: Phrase | str) -> BadInput:
    return BadInput(_say("bad_target", path=target, reason=reason), _say("bad_target_remedy"))
