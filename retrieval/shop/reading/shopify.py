"""Shopify's product export, in both its sets of headers. A product's own fields are on its first row."""

from urllib.parse import quote

from ...tables.vocabulary import pattern
from ..messages import say
from .cells import Stock, find_headers, flag, read_stock, split
from .drafts import Draft, Offer, Row, Tally
from .rows import Table, option_headers, option_numbers


def shopify_headers(table: Table) -> dict[str, str]:
    """Empty if it is not such an export. A plain table may have a handle too, but has none of Shopify's own words."""
    headers = find_headers("shopify", table.headers)
    options = option_headers(table.headers, pattern("option_name"), pattern("option_value"))
    own = options or "tracker" in headers or headers.get("price", "").lower().startswith("variant")
    return headers | options if own and headers.keys() >= {"key", "title", "price"} else {}


def read_shopify(table: Table, headers: dict[str, str], left_out: Tally) -> list[Draft]:
    table.decimal = table.decimal or ("" if table.sheet.semicolons else "point")
    by_handle: dict[str, list[Row]] = {}
    for row in table.rows(headers):
        if row["key"] == headers["key"] and row["title"] == headers["title"]:
            continue  # two exports were put end to end
        if row["key"]:
            by_handle.setdefault(row["key"], []).append(row)
        else:
            left_out.add("no_handle", row["title"], row["sku"])
    if "stock" not in headers:
        table.notes.append(say("no_stock_column"))
    drafts = (_draft(handle, rows, headers, left_out) for handle, rows in by_handle.items())
    return [draft for draft in drafts if draft]


def _draft(handle: str, rows: list[Row], headers: dict[str, str], left_out: Tally) -> Draft | None:
    def first(name: str) -> str:
        return next((row[name] for row in rows if row[name]), "")

    title, status = first("title"), first("status").lower()
    if status not in ("", "active"):
        return left_out.add(status if status in ("draft", "archived") else "unpublished", title or handle)
    if first("published") and not flag(first("published")):
        return left_out.add("unpublished", title or handle)
    names = {f"value{n}": first(f"name{n}") or f"Option {n}" for n in option_numbers(headers)}
    offers = [
        Offer(
            price=row.money.get("price"),
            stock=read_stock(row["stock"], "", row["backorder"]) if _is_counted(row, headers) else Stock(),
            options={name: row[value] for value, name in names.items() if row[value] != "Default Title"},
            compare_at=row.money.get("list_price"),
            cost=row.money.get("cost"),
            sku=row["sku"].removeprefix("'"),
            platform_id=row["variant_id"],
            image=row["variant_image"],
        )
        for row in rows
        if any(row[name] for name in ("price", "sku", *names))  # or else it only adds a picture
    ]
    return Draft(
        key=handle,
        title=title,
        offers=offers,
        handle=handle,
        descriptions=[first("description")],
        brand=first("brand"),
        category=first("category") or first("taxonomy"),
        tags=split(first("tags"), ","),
        url=f"/products/{quote(handle, safe='')}",
        image=first("image"),
    )


def _is_counted(row: Row, headers: dict[str, str]) -> bool:
    """With no tracker Shopify sells without limit, and exports a quantity of 0."""
    return bool(row["tracker"]) or "tracker" not in headers
