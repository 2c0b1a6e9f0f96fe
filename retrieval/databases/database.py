"""One connected database."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

from ...core.errors import TallyloomError
from ...core.storage.pairing import is_own
from ..tables.warehouse import ROW_LIMIT, Rows
from .address import Address
from .catalogue import read_catalogue
from .connections import Connections
from .drivers import DRIVERS
from .hiding import without_hidden
from .messages import refusal
from .samples import Samples, sample_query, to_samples
from .schema import Relation, Schema

SCHEMA_SECONDS = 300.0
RETRY_SECONDS = 15.0
"""How long a failure stands, so that a server that is down doesn't hold up every stage of a run."""
_CATALOGUE_ROWS = 1_000_000
_CATALOGUE_TIMEOUT = 60.0
_SAMPLE_TIMEOUT = 2.0


class Database:
    """Nothing is opened until it is needed."""

    def __init__(self, address: Address, hidden: Sequence[str] = (), timeout: float = 30.0) -> None:
        self.name, self.tenant, self.timeout = address.name, address.tenant, timeout
        self.dialect = address.dialect
        """As sqlglot names it: sqlite, mysql or postgres."""
        self.place = str(address)
        """Without the user and the password."""
        self.version = ""
        """Such as "MariaDB 10.11.6". This and the next three are set by `schema`."""
        self.known: Schema | None = None
        """For code that can't wait. None while the database is down."""
        self.fault: TallyloomError | None = None
        self.hiding: set[str] = set()
        """The patterns that hide something here."""
        self._hidden, self._connections = hidden, Connections(DRIVERS[address.dialect](address))
        self._read, self._reading = float("-inf"), asyncio.Lock()
        self._samples: dict[str, Samples] = {}

    async def schema(self, max_age: float = SCHEMA_SECONDS) -> Schema:
        """Without what is hidden. It stays the same object until the database's structure changes."""
        async with self._reading:
            if time.monotonic() - self._read >= (min(max_age, RETRY_SECONDS) if self.fault else max_age):
                await self._refresh()
            if self.known is None:
                raise (self.fault or TallyloomError(self.name)).with_traceback(None)
            return self.known

    async def query(self, sql: str, limit: int = ROW_LIMIT, timeout: float | None = None) -> Rows:
        """Runs one SELECT as it is. SQL from a user or a model must come from `guarded`."""
        return await self._connections.run(sql, limit, timeout or self.timeout)

    async def samples(self, table: Relation) -> Samples:
        """Kept as long as the schema is. A table that is slow to give its first rows has none."""
        if table.name not in self._samples and (query := sample_query(table, self.dialect)):
            try:
                self._samples[table.name] = to_samples(await self.query(*query, _SAMPLE_TIMEOUT))
            except TallyloomError:
                self._samples[table.name] = {}
        return self._samples.get(table.name, {})

    async def aclose(self) -> None:
        await self._connections.aclose()

    async def _refresh(self) -> None:
        async def fetch(sql: str) -> list[tuple[Any, ...]]:
            return (await self.query(sql, _CATALOGUE_ROWS, _CATALOGUE_TIMEOUT)).rows

        try:
            catalogue = await read_catalogue(self.dialect, fetch)
            if is_own(table.parts[-1] for table in catalogue.schema.tables):
                raise refusal("own_database", name=self.name)
        except TallyloomError as error:
            self.known, self.fault = None, error
        else:
            schema, self.hiding = await asyncio.to_thread(without_hidden, catalogue, self.name, self._hidden)
            self.known, self.fault = self.known if schema == self.known else schema, None
            self.version = catalogue.version
        self._read, self._samples = time.monotonic(), {}
