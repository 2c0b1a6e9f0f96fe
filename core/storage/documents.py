"""Bulky, immutable JSON (evidence, drafts, reports), so that checkpoints hold only its id."""

import uuid
from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection, select

from ..errors import TallyloomError
from .database import Caller, Database
from .schema import documents
from .sql import upsert
from .uploads import add_holdings

M = TypeVar("M", bound=BaseModel)


class Documents:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, caller: Caller, run_id: str, value: BaseModel) -> str:
        """The stored files that a tool's output hands on as `tables` are kept for as long as it is."""
        key, body = uuid.uuid4().hex, value.model_dump(mode="json")
        digests = [table["digest"] for table in body.get("tables", ()) if "digest" in table]

        def work(connection: Connection) -> None:
            row = {"id": key, "run_id": run_id, "body": body, **caller.model_dump()}
            upsert(connection, documents, [row], replace=False)
            add_holdings(connection, caller, run_id, digests)

        await self._database.run(work, repeatable=True)
        return key

    async def get(self, caller: Caller, keys: Sequence[str], kind: type[M]) -> list[M]:
        if not keys:
            return []
        query = select(documents.c.id, documents.c.body).where(documents.c.id.in_(keys), caller.owns(documents))
        found = await self._database.read(lambda connection: {row.id: row.body for row in connection.execute(query)})
        if not found.keys() >= set(keys):
            raise TallyloomError(
                "This thread's evidence is not in the store.",
                "Use the TALLYLOOM_HOME and TALLYLOOM_DATABASE_URL that it was started with.",
            )
        return [kind.model_validate(found[key]) for key in keys]
