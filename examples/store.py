"""The made-up shop's storefront: a catalogue and orders for `tallyloom shop`. python -m tallyloom.examples.store DIR"""

import argparse
import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from ..core.words import Language, read_yaml
from .shop import copy_policies, write_csv
from .spec import Row, spec


@dataclass(frozen=True)
class Good:
    handle: str
    title: str
    description: str
    category: str
    price: Decimal
    was: Decimal | None
    stock: dict[tuple[str, str], int]
    """By colour and size. The size is empty for goods that have none."""

    def sku(self, colour: str, size: str) -> str:
        return f"{self.handle.upper()}-{list(self.stock).index((colour, size)) + 1:02}"


@dataclass(frozen=True)
class Store:
    products: Path
    orders: Path
    policies: list[Path]
    currency: str


def goods(language: Language = "en") -> list[Good]:
    return [_good(handle, entry, language) for handle, entry in _data()["goods"].items()]


def write_store(folder: Path | str, language: Language = "en") -> Store:
    """In English the catalogue is a Shopify export, and in Chinese a plain table. Its links are paths."""
    folder, sold, headers = Path(folder), goods(language), _data()["headers"]
    folder.mkdir(parents=True, exist_ok=True)
    rows = (row for good in sold for row in (_shopify_rows if language == "en" else _plain_rows)(good))
    return Store(
        products=write_csv(folder / "products.csv", language, headers["products"][language], rows),
        orders=write_csv(folder / "orders.csv", language, headers["orders"][language], _order_rows(sold, language)),
        policies=copy_policies(folder, language),
        currency=spec()["currency"][language],
    )


def _data() -> Any:
    return read_yaml(Path(__file__).with_name("store.yaml"))


def _good(handle: str, entry: dict[str, Any], language: Language) -> Good:
    (title, description), facts = entry[language], entry["is"]
    names, rate = _data()["names"], spec()["yuan_per_dollar"] if language == "zh" else 1
    stock = {
        (names[colour][language], size): 0 if [colour, size] in facts.get("out", []) else 4 + 3 * place
        for colour in facts["colours"]
        for place, size in enumerate(_data()["sizes"][facts["sizes"]])
    }
    price, was = Decimal(facts["dollars"] * rate), Decimal(facts.get("was", 0) * rate) or None
    return Good(handle, title, description, names[facts["category"]][language], price, was, stock)


def _money(good: Good) -> list[str]:
    return [f"{good.price:.2f}", f"{good.was:.2f}" if good.was else "", f"{good.price * Decimal('0.41'):.2f}"]


def _shopify_rows(good: Good) -> Iterator[Row]:
    about = [good.title, f"<p>{good.description}</p>", spec()["own_brand"]["en"], good.category, "TRUE"]
    for place, ((colour, size), stock) in enumerate(good.stock.items()):
        first = not place
        options = ["Color" * first, colour, "Size" * (first and bool(size)), size]
        variant = [good.sku(colour, size), "shopify", stock, "deny", *_money(good)]
        rest = [f"/images/{good.handle}.svg", "active"]
        yield [good.handle, *(cell * first for cell in about), *options, *variant, *(cell * first for cell in rest)]


def _plain_rows(good: Good) -> Iterator[Row]:
    about = [good.handle, good.title, good.description, spec()["own_brand"]["zh"], good.category]
    links = [f"/products/{good.handle}", f"/images/{good.handle}.svg"]
    for (colour, size), stock in good.stock.items():
        yield [*about, colour, size, good.sku(colour, size), stock, *_money(good), *links]


def _order_rows(sold: list[Good], language: Language) -> Iterator[Row]:
    data, by_handle = _data(), {good.handle: good for good in sold}
    for order in data["orders"]:
        day = dt.date.today() - dt.timedelta(days=order["days_ago"])
        head = [order["id"], order["customer"], day.isoformat(), data["statuses"][order["status"]][language]]
        parcel = [data["carrier"][language] if order["tracking"] else "", order["tracking"]]
        for handle, key, size, quantity in order["lines"]:
            good, colour = by_handle[handle], data["names"][key][language]
            line = [good.title, good.sku(colour, size), colour, size, quantity, f"{good.price:.2f}"]
            yield [*head, *line, spec()["currency"][language], *parcel]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Write a made-up catalogue, orders and policies for `tallyloom shop`.")
    parser.add_argument("folder", help="where the files go; files of the same names are replaced")
    parser.add_argument("--language", choices=["en", "zh"], default="en")
    store = write_store(**vars(parser.parse_args()))
    print(store.products, store.orders, *store.policies, sep="\n")
