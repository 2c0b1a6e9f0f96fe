"""Documents, their passages and the passages' vectors. The search indexes are rebuilt from these."""

import uuid
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Index,
    Integer,
    LargeBinary,
    Row,
    String,
    Table,
    bindparam,
    delete,
    exists,
    insert,
    select,
    update,
)

from .database import Caller, Database
from .schema import owned
from .sql import lock

shelves = owned(
    "knowledge_shelves",
    Column("id", Integer, primary_key=True),
    Column("thread_id", String, nullable=False, index=True),
    Column("version", String, nullable=False),
    sqlite_autoincrement=True,
)

documents = owned(
    "knowledge_documents",
    Column("id", Integer, primary_key=True),
    Column("key", String, nullable=False, unique=True),
    Column("thread_id", String, nullable=False),
    Column("name", String, nullable=False),
    Column("digest", String, nullable=False, index=True),
    Column("format", String, nullable=False),
    Column("pages", Integer),
    Column("passages", Integer, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("folder", String),
    Column("stamp", String),  # a folder's file's size and time, or a hash of the path that a file was added by
    Column("notes", JSON, nullable=False),
    Column("model", String, nullable=False),  # set once every passage has this model's vector
    Index("ix_knowledge_documents_name", "thread_id", "name"),
)
# An id is never used twice, so that another process's index can't point at the wrong text.
documents.dialect_options["sqlite"]["autoincrement"] = True

passages = owned(
    "knowledge_passages",
    Column("id", Integer, primary_key=True),
    Column("document", String, nullable=False, index=True),
    Column("page", Integer),
    Column("heading", String, nullable=False),
    Column("text", String, nullable=False),
    Column("model", String, nullable=False),
    Column("vector", LargeBinary),
)
passages.dialect_options["sqlite"]["autoincrement"] = True

_TEXTS = select(*passages.c["id", "document", "page", "heading", "text"], documents.c.name).join(
    documents, documents.c.key == passages.c.document
)


class Scope(NamedTuple):
    """A tenant's knowledge base, or with `thread_id` one owner's documents in a thread."""

    tenant: str
    owner: str = ""
    thread_id: str = ""
    public: bool = False

    @classmethod
    def of(cls, caller: Caller, thread_id: str = "") -> "Scope":
        return cls(caller.tenant, caller.owner if thread_id else "", thread_id)

    def holds(self, table: Table) -> ColumnElement[bool]:
        here = (table.c.tenant == self.tenant) & (table.c.thread_id == self.thread_id)
        here = here & (table.c.owner == self.owner) if self.thread_id else here
        return here & table.c.public if self.public and table is documents else here


class Shelves:
    """Each change is one transaction, so a killed process leaves a document whole or absent."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.shared = database.is_postgres
        """Whether processes on other machines may use the same home folder."""

    async def version(self, scope: Scope) -> str | None:
        """Differs after every change. None while there are no documents."""
        return next((row.version for row in await self._rows(select(shelves).where(scope.holds(shelves)))), None)

    async def documents(self, scope: Scope, name: str | None = None) -> Sequence[Row[Any]]:
        query = select(documents).where(scope.holds(documents)).order_by(documents.c.id)
        return await self._rows(query if name is None else query.where(documents.c.name == name))

    async def name_of(self, scope: Scope, stamp: str) -> str | None:
        query = select(documents.c.name).where(scope.holds(documents), documents.c.stamp == stamp)
        return next((row.name for row in await self._rows(query.limit(1))), None)

    async def put(
        self, scope: Scope, owner: str, fields: Mapping[str, Any], texts: Sequence[Mapping[str, Any]]
    ) -> Row[Any]:
        """Replaces the document of this name and folder. A passage that the scope had keeps its vector."""
        key, whose = uuid.uuid4().hex, {"tenant": scope.tenant, "owner": owner}
        same = (documents.c.name == fields["name"]) & documents.c.folder.is_not_distinct_from(fields["folder"])

        def work(connection: Connection) -> Row[Any]:
            _lock(connection, scope)
            known = {}
            for kin in (same, documents.c.digest == fields["digest"]):
                query = _TEXTS.add_columns(passages.c.model, passages.c.vector).where(scope.holds(documents), kin)
                known |= {
                    (r.heading, r.text): {"model": r.model, "vector": r.vector} for r in connection.execute(query)
                }
            _delete(connection, scope.holds(documents) & same)
            new = {"model": "", "vector": None}
            rows = [{**t, **whose, "document": key, **known.get((t["heading"], t["text"]), new)} for t in texts]
            connection.execute(insert(passages), rows)
            row = {**fields, **whose, "key": key, "thread_id": scope.thread_id, "passages": len(rows), "model": ""}
            added = connection.execute(insert(documents).returning(documents), row).one()
            _changed(connection, scope)
            return added

        return await self._database.run(work, repeatable=True)

    async def amend(self, scope: Scope, key: str, **fields: Any) -> None:
        def work(connection: Connection) -> None:
            _lock(connection, scope)
            connection.execute(update(documents).where(documents.c.key == key).values(fields))
            _changed(connection, scope)

        await self._database.run(work, repeatable=True)

    async def remove(self, scope: Scope, key: str | None = None) -> None:
        def work(connection: Connection) -> None:
            _lock(connection, scope)
            _delete(connection, scope.holds(documents) & (documents.c.key == key) if key else scope.holds(documents))
            _changed(connection, scope)

        await self._database.run(work, repeatable=True)

    async def texts(self, ids: Sequence[int]) -> Sequence[Row[Any]]:
        return await self._rows(_TEXTS.where(passages.c.id.in_(ids)))

    async def texts_of(self, keys: Sequence[str]) -> Sequence[Row[Any]]:
        return await self._rows(_TEXTS.where(passages.c.document.in_(keys)).order_by(passages.c.id))

    async def vectors_of(self, keys: Sequence[str], model: str) -> Sequence[Row[Any]]:
        query = select(*passages.c["id", "document", "vector"])
        return await self._rows(query.where(passages.c.document.in_(keys), passages.c.model == model))

    async def unembedded(self, keys: Sequence[str], model: str) -> list[int]:
        query = select(passages.c.id).where(passages.c.document.in_(keys), passages.c.model != model)
        return [row.id for row in await self._rows(query.order_by(passages.c.id))]

    async def put_vectors(self, model: str, vectors: Mapping[int, bytes]) -> None:
        change = update(passages).where(passages.c.id == bindparam("at")).values(model=model)
        rows = [{"at": at, "vector": vector} for at, vector in sorted(vectors.items())]
        await self._database.run(lambda connection: connection.execute(change, rows), repeatable=True)

    async def mark_embedded(self, scope: Scope, keys: Sequence[str], model: str) -> None:
        def work(connection: Connection) -> None:
            _lock(connection, scope)
            connection.execute(update(documents).where(documents.c.key.in_(keys)).values(model=model))
            _changed(connection, scope)

        await self._database.run(work, repeatable=True)

    async def digests(self) -> set[str]:
        return {row.digest for row in await self._rows(select(documents.c.digest).distinct())}

    async def needs(self, digest: str) -> bool:
        return bool(await self._rows(select(documents.c.id).where(documents.c.digest == digest).limit(1)))

    async def _rows(self, query: Any) -> Sequence[Row[Any]]:
        return await self._database.read(lambda connection: connection.execute(query).all())


def _lock(connection: Connection, scope: Scope) -> None:
    lock(connection, f"knowledge:{scope.tenant}/{scope.thread_id}")


def _delete(connection: Connection, which: ColumnElement[bool]) -> None:
    connection.execute(delete(passages).where(passages.c.document.in_(select(documents.c.key).where(which))))
    connection.execute(delete(documents).where(which))


def _changed(connection: Connection, scope: Scope) -> None:
    scope = scope._replace(public=False)
    connection.execute(delete(shelves).where(scope.holds(shelves)))
    if connection.scalar(select(exists().where(scope.holds(documents)))):
        row = {"tenant": scope.tenant, "owner": scope.owner, "thread_id": scope.thread_id}
        connection.execute(insert(shelves), row | {"version": uuid.uuid4().hex})
