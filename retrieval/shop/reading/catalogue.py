"""A file of products as a catalogue. Everything here blocks."""

import datetime as dt
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import duckdb

from ....core.words import Phrase, listed
from ...tables.build import MEMORY_LIMIT
from ...tables.dataset import check_and_digest
from ...tables.engine import connect
from ...tables.formats.sniff import read_sheets
from ...tables.messages import Unreadable, examples
from ...tables.sheet import Stage
from ..messages import refusal, say
from ..types import Platform
from .cells import flag
from .drafts import Draft, Entry, Tally, finish
from .plain import plain_headers, read_plain
from .rows import Table
from .shopify import read_shopify, shopify_headers
from .woocommerce import read_woocommerce, woocommerce_headers

PRODUCTS = 200_000


@dataclass
class Catalogue:
    platform: Platform = "other"
    entries: list[Entry] = field(default_factory=list)
    currencies: set[str] = field(default_factory=set)
    columns: dict[str, str] = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)
    left_out: Tally = field(default_factory=Tally)
    notes: list[Phrase] = field(default_factory=list)


def read_catalogue(path: Path, base: str, today: dt.date, decimal: str = "") -> Catalogue:
    """Every sheet that has titles and prices. `base` is the storefront, for links that are only a path."""
    read, drafts, headers = Catalogue(), list[Draft](), list[str]()
    try:
        check_and_digest(path, "unneeded")
        with tempfile.TemporaryDirectory(prefix="tallyloom-") as folder, connect(MEMORY_LIMIT, folder) as db:
            sheets = [sheet for sheet in read_sheets(Stage(db, Path(folder)), path) if sheet.count()]
            for sheet in sheets:
                table = Table(sheet, decimal)
                headers += table.headers
                if (len(sheets) == 1 or flag(sheet.name) is not False) and (found := _read(table, read, today)):
                    drafts += found
                elif not table.used:
                    read.notes.append(say("sheet_skipped", sheet=sheet.name or examples(table.headers)))
    except duckdb.OutOfMemoryException:
        raise Unreadable("load_memory", limit=MEMORY_LIMIT).about(path.name) from None
    except Unreadable as why:
        raise why.about(path.name) from None
    if not headers:
        raise Unreadable("no_rows").about(path.name)
    if not read.columns:
        raise refusal("no_catalogue", file=path.name, headers=examples(headers, 12))
    if len(drafts) > PRODUCTS:
        raise refusal("too_many_products", limit=f"{PRODUCTS:,}")
    if len(read.currencies) > 1:
        raise refusal("mixed_currencies", currencies=listed(sorted(read.currencies)))
    entries: dict[str, Entry] = {}
    for entry in filter(None, (finish(draft, base, read.left_out) for draft in drafts)):
        if entries.setdefault(entry.product.id, entry) is not entry:
            read.left_out.add("repeated", entry.product.title)
    read.entries = list(entries.values())
    return read


def _read(table: Table, read: Catalogue, today: dt.date) -> list[Draft]:
    if headers := shopify_headers(table):
        read.platform, drafts = "shopify", read_shopify(table, headers, read.left_out)
    elif headers := woocommerce_headers(table):
        read.platform, drafts = "woocommerce", read_woocommerce(table, headers, read.left_out, today)
    elif headers := plain_headers(table):
        drafts = read_plain(table, headers, read.left_out)
    else:
        return []
    sheet = table.sheet
    read.columns = table.used | read.columns
    unused = [each for each in sheet.fields if each.name not in table.used.values() and not each.derived]
    read.unused += [each.name for each in unused if each.name not in read.unused and sheet.sample(each, 1)]
    read.currencies |= table.currencies
    read.notes += [note for note in (*sheet.notes, *table.notes) if note not in read.notes]
    return drafts
