"""An upload as one immutable DuckDB file in the cache, with its profile beside it."""

import hashlib
import json
import re
import shutil
import tempfile
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path, PurePath

from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from . import limits
from .messages import Unreadable
from .names import table_name, unique
from .profile import Corrections, TableProfile

READER_VERSION = 3
"""Raise it when a file would be read differently, so that cached readings are not reused."""

_PROFILES = TypeAdapter(list[TableProfile])


@dataclass(frozen=True)
class Dataset:
    path: Path
    """The DuckDB file. It holds `tables`, in order, as t0, t1 and so on."""
    tables: list[TableProfile]


def load(
    path: Path | str,
    name: str,
    cache_folder: Path | str,
    corrections: Corrections | None = None,
    *,
    digest: str | None = None,
) -> Dataset:
    """Reads a file, or finds it already read. `name` is what the user calls it. Blocks; raises `BadInput`."""
    source, corrections = Path(path), corrections or Corrections()
    try:
        database = _place(cache_folder, corrections, check_and_digest(source, digest))
        tables = _cached(database) or _build_once(source, database, corrections)
    except Unreadable as why:
        raise why.about(name) from None
    return Dataset(database, _named_after(name, tables))


def cached(name: str, cache_folder: Path, corrections: Corrections, digest: str) -> Dataset | None:
    """What `load` would give, if that takes no reading. Blocks."""
    tables = _cached(database := _place(cache_folder, corrections, digest))
    return Dataset(database, _named_after(name, tables)) if tables else None


def _place(cache_folder: Path | str, corrections: Corrections, digest: str) -> Path:
    key = json.dumps([READER_VERSION, digest, corrections.model_dump()], sort_keys=True)
    # The name starts with the file's digest, so that its caches can be deleted with it.
    return Path(cache_folder).absolute() / f"{digest[:32]}-{hashlib.sha256(key.encode()).hexdigest()[:16]}.duckdb"


def check_and_digest(source: Path, digest: str | None) -> str:
    try:
        if source.is_dir():
            raise Unreadable("folder")
        size = source.stat().st_size
        if not size:
            raise Unreadable("empty")
        if size > limits.FILE_BYTES:
            raise Unreadable("too_large", limit=limits.FILE_BYTES // limits.MEGABYTE)
        with source.open("rb") as file:
            return digest or hashlib.file_digest(file, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise Unreadable("missing") from None
    except OSError as error:
        raise Unreadable("cannot_open", reason=error.strerror) from None


def _cached(database: Path) -> list[TableProfile] | None:
    try:
        return _PROFILES.validate_json(database.with_suffix(".json").read_bytes()) if database.exists() else None
    except (FileNotFoundError, ValidationError):
        return None


def _build_once(source: Path, database: Path, corrections: Corrections) -> list[TableProfile]:
    from .build import build

    database.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        with suppress(Timeout):  # its holder may be frozen, and building twice only costs time
            stack.enter_context(FileLock(database.with_suffix(".lock"), timeout=60))
            for left in database.parent.glob(f"{database.stem}*.tmp"):  # by a process that was killed
                shutil.rmtree(left, ignore_errors=True)
        if tables := _cached(database):
            return tables
        scratch = Path(tempfile.mkdtemp(".tmp", f"{database.stem}.", database.parent))
        try:
            tables = build(source, scratch / "tables.duckdb", corrections)
            (scratch / "profile.json").write_bytes(_PROFILES.dump_json(tables))
            (scratch / "tables.duckdb").replace(database)
            (scratch / "profile.json").replace(database.with_suffix(".json"))
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
        return tables


def _named_after(file: str, tables: list[TableProfile]) -> list[TableProfile]:
    """Stored profiles carry only their sheet's name, because the same content may come under any file name."""
    stem = re.sub(r"(\.[a-z]\w{1,6})?(\.gz)?$", "", PurePath(file).name, count=1, flags=re.IGNORECASE)
    names = unique(table_name(stem, table.name if len(tables) > 1 else "") for table in tables)
    return [table.model_copy(update={"name": name, "file": file}) for name, table in zip(names, tables, strict=True)]
