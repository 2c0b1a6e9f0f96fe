"""WooCommerce's product export. A variation is a row that points at its parent, and takes from it what it lacks."""

import datetime as dt
import re
from contextlib import suppress
from decimal import Decimal

from ...tables.messages import examples
from ...tables.vocabulary import folded
from ..messages import refusal, say
from .cells import Stock, find_headers, flag, known, pattern, read_stock, split
from .drafts import Draft, Offer, Row, Tally, as_id
from .rows import Table, option_numbers


def woocommerce_headers(table: Table) -> dict[str, str]:
    """Empty if it is not such an export. Its headers are translated, but the values of some columns never are."""
    names = table.headers
    kind = next((name for name in names if table.mostly(name, pattern("woocommerce_type"))), None)
    if not kind:
        return {}
    headers = find_headers("woocommerce", names) | {"type": kind}
    if seen := next((name for name in names if table.mostly(name, pattern("woocommerce_visibility"))), None):
        headers["visibility"] = seen
        if places := _by_place(table, names.index(seen)):
            headers = ({"id": names[0], "sku": names[2]} if names.index(kind) == 1 else {}) | headers | places
    attributes = [(name, found[1]) for name in names if (found := pattern("woocommerce_attribute").fullmatch(name))]
    # A name comes before its values, in a language whose words for them are not known.
    for name, number in sorted(attributes, key=lambda each: _rank(each[0])):
        headers.setdefault(f"value{number}" if f"name{number}" in headers else f"name{number}", name)
    if not headers.keys() & {"parent", "visibility", "price", "list_price"}:
        return {}
    headers = find_headers("woocommerce_plainly", names) | headers
    if "title" not in headers or not headers.keys() & {"price", "list_price"}:
        raise refusal("no_woocommerce", headers=examples(names, 12))
    return headers


def _rank(header: str) -> int:
    return next((n for n, part in enumerate(("name", "value")) if pattern(f"attribute_{part}").search(header)), 2)


def _by_place(table: Table, at: int) -> dict[str, str]:
    """If the columns round that of visibility are the default ones: tax, then weight and lengths with their units."""
    names = table.headers
    if at < 3 or len(names) <= at + 30 or not table.mostly(names[at + 5], pattern("woocommerce_tax")):
        return {}
    measured = all(re.search(r"[(（]", name) for name in names[at + 12 : at + 16])
    return {field: names[at + place] for field, place in known("woocommerce_places").items() if measured}


def read_woocommerce(table: Table, headers: dict[str, str], left_out: Tally, today: dt.date) -> list[Draft]:
    rows, numbers = [row for row in table.rows(headers) if row["type"] != headers["type"]], option_numbers(headers)
    heads = [row for row in rows if not _is(row, "variation")]
    named = {name: n for n, row in enumerate(heads) for name in (row["sku"], f"id:{as_id(row['id'])}") if name}
    children: dict[int, list[Row]] = {}
    for row in (row for row in rows if _is(row, "variation")):
        if "parent" not in headers:
            raise refusal("no_parent_column")
        if (parent := named.get(row["parent"].replace("id: ", "id:"))) is None:
            left_out.add("no_parent", row["title"])
        else:
            children.setdefault(parent, []).append(row)
    if "published" not in headers:
        table.notes.append(say("no_published_column"))
    if "id" not in headers:
        table.notes.append(say("no_id_column"))
    if dated := sum(
        bool(row["price"]) and max(_day(row, "sale_start", today), _day(row, "sale_end", today)) > today for row in rows
    ):
        table.notes.append(say("dated_sales", count=f"{dated:,}"))
    drafts = (_draft(head, children.get(n, []), numbers, left_out, today) for n, head in enumerate(heads))
    return [draft for draft in drafts if draft]


def _draft(head: Row, children: list[Row], numbers: list[str], left_out: Tally, today: dt.date) -> Draft | None:
    if reason := _hidden(head) or ("grouped" if _is(head, "grouped") else ""):
        return left_out.add(reason, head["title"])
    listed = {head[f"name{n}"]: split(head[f"value{n}"], ",") for n in numbers if head[f"name{n}"]}
    by_name = {folded(name): values for name, values in listed.items()}
    offers = [] if _is(head, "variable") else [_offer(head, head, today)]
    for row in children:
        if _hidden(row):
            left_out.add("disabled", row["title"])
            continue
        own = {row[f"name{n}"]: row[f"value{n}"].replace("\\,", ",") for n in numbers if row[f"name{n}"]}
        # No value means any of the parent's.
        choices = {name: [value] if value else by_name.get(folded(name)) or [""] for name, value in own.items()}
        offers += _offer(row, head, today).spread(choices, pool=f"{len(offers)}")
    varying = {folded(name) for offer in offers for name in offer.options}
    number = as_id(head["id"])
    return Draft(
        key=f"id:{number}" if number else head["sku"] or head["title"],
        title=head["title"],
        offers=offers,
        platform_id=number,
        descriptions=[_unescaped(head[name]) for name in ("summary", "description")],
        brand=head["brand"],
        category=", ".join(split(head["category"], ",")),
        tags=split(head["tags"], ","),
        attributes={name: ", ".join(values) for name, values in listed.items() if folded(name) not in varying},
        url=(_is(head, "external") and head["url"]) or (f"/?p={number}" if number.isdigit() else ""),
        image=head["image"],
        external=_is(head, "external"),
    )


def _offer(row: Row, head: Row, today: dt.date) -> Offer:
    inherits = row is not head and row["stock"].lower() == "parent"
    counted = head if inherits else row
    # Backorders are a matter of counted stock. Otherwise the state alone says.
    stock = read_stock(
        counted["stock"], counted["in_stock"] or row["in_stock"], counted["stock"] and counted["backorder"]
    )
    if inherits and row["in_stock"] == "0":
        stock = Stock(0, available=False)
    regular = row.money.get("list_price")
    return Offer(
        price=_price(row, today),
        stock=stock,
        compare_at=regular,
        cost=row.money.get("cost", head.money.get("cost")),
        sku=row["sku"] or head["sku"],
        platform_id=row["id"],
        image=row["image"],
        pool="parent" if inherits else "",
    )


def _price(row: Row, today: dt.date) -> Decimal | None:
    regular, sale = row.money.get("list_price"), row.money.get("price")
    on = _day(row, "sale_start", today) <= today and not dt.date.min < _day(row, "sale_end", today) < today
    if not row["price"] or not on:
        return regular
    return sale if sale is None or regular is None else min(sale, regular)


def _day(row: Row, name: str, today: dt.date) -> dt.date:
    """A spreadsheet may have put the year last. That is no matter unless today lies between its two readings."""
    if not row[name]:
        return dt.date.min
    parts, days = [int(part[:5]) for part in re.findall(r"\d+", row[name])[:3]], []
    for order in ((0, 1, 2), (2, 1, 0), (2, 0, 1)) if len(parts) == 3 else ():
        with suppress(ValueError):
            days += [dt.date(*(parts[n] for n in order))] if parts[order[0]] > 1000 else []
    if len({(day < today, day > today) for day in days}) != 1:
        raise refusal("odd_sale_date", date=row[name][:40], product=row["title"][:80])
    return days[0]


def _is(row: Row, kind: str) -> bool:
    return kind in row["type"].lower()


def _hidden(row: Row) -> str:
    if row["published"] and not flag(row["published"]):
        return "draft" if row["published"].startswith("-") else "unpublished"
    return "hidden" if row["visibility"] == "hidden" and not _is(row, "variation") else ""


def _unescaped(description: str) -> str:
    """Line breaks are written as \\n, and a page builder leaves its shortcodes."""
    text = re.sub(r"\[/?[a-z]+_[a-z_]+(?: [^\[\]]*)?\]", "", description)
    return re.sub(r"(?<!\\)\\n", "<br>", text).replace("\\\\n", "\\n")
