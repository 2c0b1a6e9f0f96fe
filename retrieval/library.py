"""A user's files: stored once, read the way they asked, and opened together for queries."""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from functools import partial
from os.path import splitext
from pathlib import Path
from typing import Any, BinaryIO

from pydantic import BaseModel, Field

from ..core.errors import BadInput
from ..core.storage import Caller, Store
from ..core.storage.files import TooLarge
from ..core.words import Words
from .kinds import Kinds, kinds_of
from .tables import Dataset, Warehouse, header_signature, load
from .tables.limits import FILE_BYTES, MEGABYTE
from .tables.profile import Corrections, Role, TableProfile

_say = Words(__file__, "library.yaml")

MAX_FILES = 20
_OPEN_WAREHOUSES = 8


class Upload(BaseModel):
    name: str
    digest: str = Field(pattern=r"^[0-9a-f]{64}$")
    corrections: Corrections = Corrections()


class Library:
    def __init__(self, store: Store, cache: Path, model: str = "") -> None:
        """Roles that a model suggested are remembered under its name, so that another model gets its own try."""
        self._store, self._cache, self._model = store, cache, model
        self._open: OrderedDict[str, Warehouse] = OrderedDict()

    async def add_path(self, path: str | Path) -> Upload:
        def add() -> Upload:
            file = Path(path).expanduser()
            if file.is_dir():
                raise BadInput(_say("folder", path=path), _say("folder_remedy"))
            try:
                source = file.open("rb")
            except FileNotFoundError:
                raise BadInput(_say("missing", path=path), _say("missing_remedy")) from None
            except (OSError, ValueError) as error:
                reason = getattr(error, "strerror", error)
                raise BadInput(_say("unopened", path=path, reason=reason), _say("unopened_remedy")) from None
            with source:
                return self._put(file.name, source)

        return await asyncio.to_thread(add)

    async def add(self, name: str, source: BinaryIO) -> Upload:
        return await asyncio.to_thread(self._put, name, source)

    async def kinds(self, upload: Upload) -> Kinds:
        """Whether it is a table, a document or both. Raises `BadInput` for a document that can't be read."""
        path = self._store.files.path(upload.digest)
        as_table = partial(load, path, upload.name, self._cache, digest=upload.digest)
        return await asyncio.to_thread(kinds_of, path, upload.name, as_table)

    async def as_found(self, upload: Upload) -> list[TableProfile]:
        """A file's tables as the reader sees them, with no corrections."""
        return (await self._load(Upload(name=upload.name, digest=upload.digest))).tables

    async def read(self, caller: Caller, upload: Upload) -> tuple[Upload, Dataset]:
        """Load a file with all that is remembered about it and about files with the same headers."""
        answers = await self._recalled(caller, [f"answers:{upload.digest}"])
        plain = await self.as_found(upload)
        corrections = Corrections(
            answers=answers,
            roles=await self._recalled(caller, [f"roles:{header_signature(table)}" for table in plain]),
            suggested=await self._recalled(caller, [self._suggestions(table) for table in plain]),
        )
        upload = upload.model_copy(update={"corrections": corrections})
        return upload, await self._load(upload)

    async def correct(self, caller: Caller, upload: Upload, roles: Mapping[str, Role | None]) -> Dataset:
        """Set columns' roles, for this file and for later ones with the same headers."""
        plain = await self.as_found(upload)
        signatures = [f"roles:{header_signature(table)}" for table in plain]
        merged = _overlaid(await self._recalled(caller, signatures), roles)
        await self._load(upload.model_copy(update={"corrections": Corrections(roles=merged)}))
        for table, subject in zip(plain, signatures, strict=True):
            names = {column.name.casefold() for column in table.columns}
            if own := {name: role for name, role in roles.items() if name.strip().casefold() in names}:
                await self._store.uploads.remember(caller, subject, own)
        return (await self.read(caller, upload))[1]

    async def answer(self, caller: Caller, upload: Upload, ambiguity: str, value: str) -> None:
        await self._store.uploads.remember(caller, f"answers:{upload.digest}", {ambiguity: value})

    async def suggest(self, caller: Caller, table: TableProfile, roles: Mapping[str, Role]) -> None:
        await self._store.uploads.remember(caller, self._suggestions(table), dict(roles))

    async def has_suggestions(self, caller: Caller, table: TableProfile) -> bool:
        return bool(await self._store.uploads.recall(caller, self._suggestions(table)))

    async def warehouse(self, uploads: Sequence[Upload], beside: Sequence[Dataset] = ()) -> Warehouse:
        key = "".join([*(upload.model_dump_json() for upload in uploads), *(str(each.path) for each in beside)])
        if key not in self._open:
            datasets = [await self._load(upload) for upload in uploads]
            self._open.setdefault(key, Warehouse([*datasets, *beside]))
        self._open.move_to_end(key)
        if len(self._open) > _OPEN_WAREHOUSES:
            # Not closed here: a run may still be using it, and its connection goes with its last reference.
            self._open.popitem(last=False)
        return self._open[key]

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()

    def _put(self, name: str, source: BinaryIO) -> Upload:
        name = _display_name(name)
        try:
            return Upload(name=name, digest=self._store.files.put(source, FILE_BYTES))
        except TooLarge:
            limit = f"{FILE_BYTES // MEGABYTE:,}"
            raise BadInput(_say("too_large", name=name, limit=limit), _say("too_large_remedy")) from None

    async def _load(self, upload: Upload) -> Dataset:
        path = self._store.files.path(upload.digest)
        return await asyncio.to_thread(load, path, upload.name, self._cache, upload.corrections, digest=upload.digest)

    async def _recalled(self, caller: Caller, subjects: Sequence[str]) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for subject in subjects:
            for choices in await self._store.uploads.recall(caller, subject):
                merged = merged | choices if subject.startswith("answers:") else _overlaid(merged, choices)
        return merged

    def _suggestions(self, table: TableProfile) -> str:
        return f"suggested:{self._model}:{header_signature(table)}"


def told_apart(files: Sequence[Upload]) -> list[Upload]:
    """A later file replaces one of its name, but two that come together are both meant, so the second gets a number."""
    named: dict[str, Upload] = {}
    for file in files:
        (stem, suffix), name, number = splitext(file.name), file.name, 1
        while name in named and named[name].digest != file.digest:
            name = f"{stem} ({(number := number + 1)}){suffix}"
        named[name] = file.model_copy(update={"name": name})
    return list(named.values())


def _overlaid(old: Mapping[str, Role | None], new: Mapping[str, Role | None]) -> dict[str, Role | None]:
    """A role that is given to another column leaves the one that had it."""
    kept = [name for name, role in old.items() if not role or role not in new.values()]
    return {**{name: old[name] for name in kept}, **new}


def _display_name(name: str) -> str:
    printable = "".join(c for c in re.split(r"[\\/]", name)[-1] if c.isprintable() or c == "\u3000").strip()
    return printable[-200:] or "upload"
