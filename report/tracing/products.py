"""Product cards, whose every value is copied from one evidence table."""

from ...core.display import show
from ...core.evidence import Cell, Table
from ..addresses import safe_address
from ..components import ProductData, ProductsData
from ..draft import Products
from .faults import Fault
from .formula import Resolved
from .markup import Piece, write
from .prose import Writer
from .quantity import Quantity
from .sources import Place, find_column, find_row, is_number


def products_data(block: Products, table: Table, writer: Writer) -> ProductsData:
    title = find_column(table, "title")
    if not table.rows:
        raise Fault("no_rows", table=table.id)
    rows = list(dict.fromkeys(find_row(table, row) for row in block.rows)) or range(len(table.rows))
    heading = writer.rich(writer.unit(block.title))
    items = [_product(table, row, title, writer) for row in rows[: block.limit]]
    return ProductsData(title=heading, evidence=table.id, items=items)


def _product(table: Table, row: int, title: int, writer: Writer) -> ProductData:
    places = {column.name: Place(table, row, position) for position, column in enumerate(table.columns)}
    cells: dict[str, Cell] = {name: place.value for name, place in places.items()}

    def text(name: str) -> str:
        return "" if cells.get(name) is None else str(cells[name]).strip()

    def number(name: str) -> float | None:
        return value if is_number(value := cells.get(name)) else None

    price, highest, before, stock = map(number, ("price", "price_max", "compare_at", "stock"))
    highest = highest if price is not None and highest is not None and highest > price else None
    before = before if price is not None and before is not None and before > (highest or price) else None
    shown = [_figure(places["price"], writer)] if price is not None else []
    shown += [Piece("data", " – "), _figure(places["price_max"], writer)] if highest is not None else []
    in_stock = cells.get("in_stock")
    return ProductData(
        id=text("id") or None,
        title=show(table.rows[row][title], table.columns[title], writer.language),
        price=price,
        price_max=highest,
        compare_at=before,
        currency=places["price"].column.currency if "price" in places else None,
        price_label=writer.rich(shown),
        compare_at_label=writer.rich([_figure(places["compare_at"], writer)] if before is not None else []),
        url=safe_address(text("url"), on_site=True) or None,
        image=safe_address(text("image"), on_site=True) or None,
        in_stock=bool(in_stock) if isinstance(in_stock, int) else None if stock is None else stock > 0,
        options=text("options"),
        row=row,
    )


def _figure(place: Place, writer: Writer) -> Piece:
    piece = Piece("figure", "", resolved=Resolved(place, Quantity.of(place)))
    write(piece, writer.language)
    return piece
