"""Shops: their products, the products' vectors, their orders, and what shoppers searched for."""

from alembic import op
from sqlalchemy import JSON, Column, DateTime, Integer, LargeBinary, String
from sqlalchemy.schema import SchemaItem

revision = "0005"
down_revision = "0004"


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, String, nullable=False) for name in names]


def _json(*names: str) -> list[Column[object]]:
    return [Column(name, JSON, nullable=False) for name in names]


def _create(name: str, *columns: SchemaItem) -> None:
    created = Column("created_at", DateTime(timezone=True), nullable=False)
    op.create_table(name, Column("key", String, primary_key=True), *columns, *_texts("tenant", "owner"), created)


def upgrade() -> None:
    _create("shops", *_json("body"), *_texts("products", "vectors", "orders"))
    _create("shop_products", *_texts("id", "fingerprint", "text"), *_json("body", "private"))
    op.create_index("ix_shop_products_shop", "shop_products", ["tenant", "id", "fingerprint", "text"])
    _create("shop_vectors", *_texts("text", "model"), Column("vector", LargeBinary, nullable=False))
    op.create_index("ix_shop_vectors_shop", "shop_vectors", ["tenant", "model", "text"])
    _create("shop_orders", *_texts("id", "fingerprint", "customer", "email"), *_json("body", "private"))
    op.create_index("ix_shop_orders_customer", "shop_orders", ["tenant", "customer"])
    op.create_index("ix_shop_orders_email", "shop_orders", ["tenant", "email"])
    _create("shop_searches", *_texts("query", "outcome"), *_json("filters"), Column("hits", Integer, nullable=False))
    op.create_index("ix_shop_searches_time", "shop_searches", ["tenant", "created_at"])
