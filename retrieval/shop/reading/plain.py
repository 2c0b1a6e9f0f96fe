"""Any other table of products: a row for each product or variant, under headers in either language."""

import re
from collections import Counter

from ...tables.headers import header_roles
from ...tables.layout import straighten
from ...tables.profile import Corrections
from ...tables.vocabulary import folded, is_placeholder, pattern
from ..messages import refusal, say
from .cells import Stock, bare, find_headers, flag, known, read_stock, says, spellings, split
from .drafts import Draft, Offer, Row, Tally
from .rows import Table, option_headers, option_numbers

_FIELDS = {"product": "title", "product_id": "key"} | {
    role: role
    for role in (
        *("sku", "brand", "category", "size", "colour", "price", "list_price", "cost", "stock", "currency"),
        *("published", "description", "image", "url"),
    )
}
_ATTRIBUTE = "attribute:"


def plain_headers(table: Table) -> dict[str, str]:
    """Straightens the sheet. Empty if it has no titles or no prices."""
    sheet = table.sheet
    straighten(sheet, Corrections())
    if order := sheet.find("order_id"):
        raise refusal("is_orders", column=order.name)
    roles = {_FIELDS[each.role]: each for each in sheet.fields if each.role in _FIELDS}
    # Options that the reader took out of other columns are read from those, as the shop spells them.
    pairs = option_headers(table.headers, pattern("option_name"), pattern("option_value"))
    headers = {
        name: f.name
        for name, f in roles.items()
        if not f.guessed and not (f.derived and pairs and f.role in ("size", "colour"))
    }
    free = [name for name in table.headers if name not in headers.values()]
    extra = find_headers("plain", free)
    usual = next((name for name in free if "price" in header_roles(name) and name != extra.get("sale")), None)
    if usual and "sale" in find_headers("plain", [headers.get("price", "")]):
        headers["sale"], headers["price"] = headers["price"], usual
    if "group" in extra:
        extra = {"variant_id": headers.get("key", "")} | extra
        headers["key"] = extra.pop("group")
    headers = {name: header for name, header in (extra | headers | pairs).items() if header}
    for name in free:
        if bare(name) in spellings(known("attributes")) and name not in headers.values():
            headers[_ATTRIBUTE + name] = name
    return headers if "title" in headers and "price" in headers else {}


def read_plain(table: Table, headers: dict[str, str], left_out: Tally) -> list[Draft]:
    rows = []
    for row in table.rows(headers):
        for name in [name for name, text in row.items() if is_placeholder(text) and not says(text, "sold_out")]:
            del row[name]
        if _is_shown(row):
            rows.append(row)
        else:
            left_out.add("unpublished", row["title"], row["colour"], row["size"])
    if not headers.keys() & {"stock", "in_stock"}:
        table.notes.append(say("no_stock_column"))
    keys, titles = {row["key"] for row in rows}, Counter(row["title"] for row in rows)
    numbers_rows = len(keys) == len(rows) and "variant_id" not in headers
    groups: dict[str, list[Row]] = {}
    for row in rows:
        varies = bool(_choices(row, headers))
        if numbers_rows and varies and titles[row["title"]] > 1:
            row["variant_id"] = row.pop("key", "")
        key = row["key"] or (not varies and row["sku"]) or f"{row['brand']} {row['title']}".strip()
        groups.setdefault(key, []).append(row)
    return [_draft(key, group, headers) for key, group in groups.items()]


def _is_shown(row: Row) -> bool:
    """A word that isn't known hides it: the shop is public."""
    words = [row[name] for name in ("published", "status") if row[name]]
    shown = (flag(w) or any(says(w, kind) for kind in ("shown", "in_stock", "sold_out", "backorder")) for w in words)
    return all(shown) and not (row["hidden"] and flag(row["hidden"]) is not False)


def _draft(key: str, rows: list[Row], headers: dict[str, str]) -> Draft:
    def first(name: str) -> str:
        return next((row[name] for row in rows if row[name]), "")

    facts = {name: {row[name] for row in rows} - {""} for name in headers if name.startswith(_ATTRIBUTE)}
    varying = [name for name, values in facts.items() if len(values) > 1]
    choices = [_choices(row, headers) | {headers[name]: [row[name]] for name in varying} for row in rows]
    if len({repr(each) for each in choices}) < len(rows):
        # Rows that nothing else tells apart may have titles or SKUs of their own.
        telling = next((name for name in ("title", "sku") if len({row[name] for row in rows}) == len(rows)), None)
        choices = [
            own | ({headers[telling]: [row[telling]]} if telling else {})
            for own, row in zip(choices, rows, strict=True)
        ]
    offers = [o for n, row in enumerate(rows) for o in _offer(row).spread(choices[n], pool=f"{n}")]
    return Draft(
        key=key,
        title=first("title"),
        offers=offers,
        platform_id=first("key"),
        handle=first("key") if "handle" in headers.get("key", "").lower() else "",
        descriptions=[first("summary"), first("description")],
        brand=first("brand"),
        category=first("category"),
        tags=split(first("tags")),
        attributes={headers[name]: first(name) for name in facts if name not in varying},
        url=first("url"),
        image=first("image"),
    )


def _offer(row: Row) -> Offer:
    prices = [name for name in ("sale", "price", "list_price") if row[name]]
    # A sale price of 0 means that there is no sale.
    price = next((name for name in prices if row.money.get(name) != 0), next(iter(prices), ""))
    return Offer(
        price=row.money.get(price),
        stock=_stock(row),
        compare_at=row.money.get("list_price", row.money.get("price")),
        cost=row.money.get("cost"),
        sku=row["sku"],
        platform_id=row["variant_id"] or row["key"],
        image=row["image"],
    )


def _stock(row: Row) -> Stock | None:
    status = next(
        (row[n] for n in ("status", "published") if says(row[n], "sold_out") or says(row[n], "backorder")), ""
    )
    return read_stock(row["stock"], row["in_stock"] or status, row["backorder"])


def _choices(row: Row, headers: dict[str, str]) -> dict[str, list[str]]:
    """A row's options. A cell may list several values, each of which can be bought."""
    choices = {row[f"name{n}"] or headers[f"value{n}"]: [row[f"value{n}"]] for n in option_numbers(headers)}
    for role in ("colour", "size"):
        if text := row[role]:
            # "S/M" is one size and "Black/White" one colourway, and "41,5" has a decimal comma.
            slashes = "/" if text.count("/") > 1 else ""
            several = not re.fullmatch(r"\D*\d+,5\D*", text) and not re.search(r"[(（]", text)
            choices[headers[role]] = (several and split(text, f",，、;；|{slashes}")) or [text]
    if row["options"] and not _only_repeats(row):
        choices[headers["options"]] = [row["options"]]
    return {name: values for name, values in choices.items() if values != [""]}


def _only_repeats(row: Row) -> bool:
    """Whether a cell such as "颜色:黑色;尺码:M" says no more than the colour and size that were taken from it."""
    parts = re.split(r"[;；,，|/]", row["options"])
    values = {folded(re.split(r"[:：]", part)[-1]).removesuffix("码") for part in parts}
    return values <= {folded(row["colour"]), folded(row["size"]), ""}
