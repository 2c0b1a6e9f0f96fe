"""A shop's products, their vectors, its orders and its shoppers' searches. The indexes are rebuilt from these.

`body` is what a shopper may see. `private` is for the analyst, and only `private_rows` reads it.
"""

import datetime as dt
import hashlib
import json
import uuid
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    Index,
    Integer,
    LargeBinary,
    Row,
    String,
    Table,
    bindparam,
    delete,
    select,
    update,
)

from .database import Caller, Database
from .schema import owned
from .sql import lock, upsert

_AT_ONCE = 500


def _table(name: str, texts: str, *others: Column[Any] | Index) -> Table:
    columns = (Column(text, String, nullable=False) for text in texts.split())
    return owned(name, Column("key", String, primary_key=True), *columns, *others)


def _json(*names: str) -> list[Column[Any]]:
    return [Column(name, JSON, nullable=False) for name in names]


# Its three texts are versions. Each changes with the table of its name, and is empty while that has nothing.
shops = _table("shops", "products vectors orders", *_json("body"))
products = _table(
    "shop_products",
    "id fingerprint text",  # `text` is a hash of what is searched
    *_json("body", "private"),
    Index("ix_shop_products_shop", "tenant", "id", "fingerprint", "text"),
)
vectors = _table(
    "shop_vectors",
    "text model",
    Column("vector", LargeBinary, nullable=False),
    Index("ix_shop_vectors_shop", "tenant", "model", "text"),
)
orders = _table(
    "shop_orders",
    "id fingerprint customer email",
    *_json("body", "private"),
    Index("ix_shop_orders_customer", "tenant", "customer"),
    Index("ix_shop_orders_email", "tenant", "email"),
)
searches = _table(
    "shop_searches",
    "query outcome",
    *_json("filters"),
    Column("hits", Integer, nullable=False),
    Index("ix_shop_searches_time", "tenant", "created_at"),
)

_SHOP = select(shops).where(shops.c.key == bindparam("key"))
_BODIES = select(products.c.id, products.c.fingerprint, products.c.text, products.c.body).where(
    products.c.key.in_(bindparam("keys", expanding=True))
)


class Changes(NamedTuple):
    added: int
    changed: int
    removed: int
    unchanged: int


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


class ShopStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def shop(self, tenant: str) -> Row[Any] | None:
        return await self._database.read(lambda connection: connection.execute(_SHOP, {"key": tenant}).first())

    async def put_products(self, tenant: str, body: Mapping[str, Any], rows: Sequence[Mapping[str, Any]]) -> Changes:
        """Makes these the whole catalogue, in one transaction."""

        def work(connection: Connection) -> Changes:
            changes = _merge(connection, products, tenant, rows, whole=True)
            in_use = select(products.c.text).where(products.c.tenant == tenant)
            unused = connection.scalars(select(vectors.c.text).where(vectors.c.tenant == tenant).except_(in_use)).all()
            _delete(connection, vectors, tenant, unused)
            if changes.unchanged != sum(changes) or connection.execute(_SHOP, {"key": tenant}).one().body != body:
                _stamp(connection, tenant, "products", body=body)
            return changes

        return await self._database.run(work)

    async def put_orders(self, tenant: str, rows: Sequence[Mapping[str, Any]]) -> Changes:
        """Orders that are not among these stay, since an export often covers only the last weeks."""

        def work(connection: Connection) -> Changes:
            changes = _merge(connection, orders, tenant, rows, whole=False)
            if changes.added or changes.changed:
                _stamp(connection, tenant, "orders")
            return changes

        return await self._database.run(work)

    async def remove(self, tenant: str) -> bool:
        def work(connection: Connection) -> bool:
            lock(connection, f"shop:{tenant}")
            tables = (shops, products, vectors, orders, searches)
            return sum(connection.execute(delete(t).where(t.c.tenant == tenant)).rowcount for t in tables) > 0

        return await self._database.run(work)

    async def listing(self, tenant: str) -> Sequence[Row[Any]]:
        """Each product's id, fingerprint and text hash."""
        columns = (products.c.id, products.c.fingerprint, products.c.text)
        return await self._all(select(*columns).where(products.c.tenant == tenant))

    async def products(self, tenant: str, ids: Sequence[str]) -> list[Any]:
        def work(connection: Connection) -> list[Any]:
            return [row for keys in _keys(tenant, ids) for row in connection.execute(_BODIES, {"keys": keys})]

        return await self._database.read(work)

    async def private_rows(self, table: Table, tenant: str) -> Sequence[Row[Any]]:
        return await self._all(select(table.c.id, table.c.body, table.c.private).where(table.c.tenant == tenant))

    async def embedded(self, tenant: str, model: str) -> set[str]:
        """The text hashes that have this model's vector."""
        rows = await self._all(select(vectors.c.text).where(vectors.c.tenant == tenant, vectors.c.model == model))
        return {row.text for row in rows}

    async def vectors(self, tenant: str, texts: Sequence[str], model: str) -> dict[str, bytes]:
        def work(connection: Connection) -> dict[str, bytes]:
            columns = select(vectors.c.text, vectors.c.vector).where(vectors.c.model == model)
            queries = (columns.where(vectors.c.key.in_(keys)) for keys in _keys(tenant, texts))
            return {text: vector for query in queries for text, vector in connection.execute(query)}

        return await self._database.read(work)

    async def put_vectors(self, tenant: str, model: str, by_text: Mapping[str, bytes]) -> None:
        rows = [_row(tenant, text) | {"text": text, "model": model, "vector": v} for text, v in by_text.items()]

        def work(connection: Connection) -> None:
            lock(connection, f"shop:{tenant}")
            if _stamp(connection, tenant, "vectors"):
                upsert(connection, vectors, rows)

        await self._database.run(work, repeatable=True)

    async def orders_of(self, tenant: str, customer: str, email: str) -> list[Any]:
        own = [(orders.c.tenant == tenant) & each for each in (orders.c.customer == customer, orders.c.email == email)]
        return [row.body for row in await self._all(select(orders.c.body).where(own[0] | own[1]))]

    async def put_search(self, caller: Caller, key: str, search: Mapping[str, Any], keep_from: dt.datetime) -> None:
        row = {**search, **caller.model_dump(), "key": digest(caller.tenant, caller.owner, key)}
        old = delete(searches).where(searches.c.tenant == caller.tenant, searches.c.created_at < keep_from)

        def work(connection: Connection) -> None:
            upsert(connection, searches, [row], replace=False)
            connection.execute(old)

        await self._database.run(work, repeatable=True)

    async def searches(self, tenant: str, start: dt.datetime, end: dt.datetime, limit: int) -> Sequence[Row[Any]]:
        """Newest first."""
        within = (searches.c.tenant == tenant, searches.c.created_at >= start, searches.c.created_at < end)
        return await self._all(select(searches).where(*within).order_by(searches.c.created_at.desc()).limit(limit))

    async def _all(self, query: Any) -> Sequence[Row[Any]]:
        return await self._database.read(lambda connection: connection.execute(query).all())


def _row(tenant: str, name: str) -> dict[str, str]:
    return {"key": _key(tenant, name), "tenant": tenant, "owner": tenant}


def _key(tenant: str, name: str) -> str:
    """Names are hashes, which hold no colon."""
    return f"{name}:{tenant}"


def _keys(tenant: str, names: Sequence[str]) -> Iterator[list[str]]:
    for start in range(0, len(names), _AT_ONCE):
        yield [_key(tenant, name) for name in names[start : start + _AT_ONCE]]


def _delete(connection: Connection, table: Table, tenant: str, names: Sequence[str]) -> None:
    for keys in _keys(tenant, names):
        connection.execute(delete(table).where(table.c.key.in_(keys)))


def _stamp(connection: Connection, tenant: str, version: str, **values: object) -> bool:
    changed = update(shops).where(shops.c.key == tenant).values(**values, **{version: uuid.uuid4().hex})
    return bool(connection.execute(changed).rowcount)


def _merge(
    connection: Connection, table: Table, tenant: str, rows: Sequence[Mapping[str, Any]], *, whole: bool
) -> Changes:
    lock(connection, f"shop:{tenant}")
    empty = {"key": tenant, "body": {}, "products": "", "vectors": "", "orders": ""}
    upsert(connection, shops, [_row(tenant, "") | empty], replace=False)
    stored = connection.execute(select(table.c.id, table.c.fingerprint).where(table.c.tenant == tenant))
    held = {row.id: row.fingerprint for row in stored}
    new = [{**row, **_row(tenant, row["id"])} for row in rows if held.get(row["id"]) != row["fingerprint"]]
    gone = list(held.keys() - {row["id"] for row in rows}) if whole else []
    _delete(connection, table, tenant, gone)
    for start in range(0, len(new), _AT_ONCE):
        upsert(connection, table, new[start : start + _AT_ONCE])
    changed = sum(row["id"] in held for row in new)
    return Changes(len(new) - changed, changed, len(gone), len(rows) - len(new))
