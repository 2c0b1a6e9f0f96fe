"""`shop`: the catalogue and orders that the shopping assistant answers from."""

import asyncio
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Load a shop's products and orders, for shoppers and the analyst.", no_args_is_help=True)


class Mark(StrEnum):
    point = "point"
    comma = "comma"


class Dates(StrEnum):
    dmy = "dmy"
    mdy = "mdy"
    ymd = "ymd"


Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Name = Annotated[str, typer.Option("--shop", "--tenant", metavar="NAME", help="Which shop. It is a tenant.")]
Decimals = Annotated[Mark | None, typer.Option(help="The decimal mark, where 1.234 could be either.")]


@app.command("import")
def import_catalogue(
    file: Annotated[Path, typer.Argument(help="A Shopify or WooCommerce export, or a table of products.")],
    shop: Name = "local",
    url: Annotated[str, typer.Option("--url", metavar="URL", help="The storefront, for links. It is remembered.")] = "",
    currency: Annotated[str, typer.Option(metavar="CODE", help="Of the prices, such as USD. It is remembered.")] = "",
    decimal: Decimals = None,
    as_json: Json = False,
) -> None:
    """Make a file the shop's catalogue. Products that it doesn't list are removed."""
    from .shop_work import run_import

    asyncio.run(run_import(file, shop, url, currency, decimal or "", as_json))


@app.command()
def orders(
    file: Annotated[Path, typer.Argument(help="Orders, each with a number and a customer's id or e-mail address.")],
    shop: Name = "local",
    decimal: Decimals = None,
    dates: Annotated[Dates | None, typer.Option(help="The order of dates, where 01/02/2026 could be either.")] = None,
    as_json: Json = False,
) -> None:
    """Add orders, or update those of the same numbers."""
    from .shop_work import run_orders

    asyncio.run(run_orders(file, shop, decimal or "", dates or "", as_json))


@app.command()
def search(need: str, shop: Name = "local", as_json: Json = False) -> None:
    """Show what a shopper's words find, with no model."""
    from .shop_work import run_search

    raise typer.Exit(asyncio.run(run_search(need, shop, as_json)))


@app.command()
def remove(shop: Name = "local", yes: Annotated[bool, typer.Option("--yes", help="Don't ask.")] = False) -> None:
    """Close the shop: delete its catalogue, its orders and its shoppers' searches."""
    from .shop_work import run_remove

    if not yes:
        typer.confirm(f"Delete the catalogue, orders and searches of {shop}?", abort=True, err=True)
    asyncio.run(run_remove(shop))
