"""Evidence: the immutable tables, passages, images and action results that every figure leads back to."""

import datetime as dt
import math
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from .words import clipped

MAX_ROWS = 200
MAX_CELL_CHARACTERS = 2_000

Cell = bool | int | float | str | None

# A `percent` cell is a fraction (0.125 shows as 12.5%); `points` is the difference of two such fractions.
Unit = Literal["text", "date", "count", "number", "money", "percent", "points"]


class Column(BaseModel, frozen=True):
    name: str
    """What references call it."""
    label: str = ""
    """What readers see, in the run's language."""
    unit: Unit = "text"
    currency: str | None = None
    change: bool = False
    """The value is a signed rise or fall."""
    at_least: bool = False
    """The value is a lower bound, as with sums of "3000+ sold"."""
    aliases: tuple[str, ...] = ()
    """Other words by which a sentence may speak of it."""

    @property
    def heading(self) -> str:
        return self.label or self.name

    @property
    def numeric(self) -> bool:
        return self.unit not in ("text", "date")


class Table(BaseModel, frozen=True):
    """Rows are named by their text and date cells. Dates are ISO text: 2026, 2026-Q1, 2026-03 or 2026-03-02."""

    id: str
    kind: Literal["table"] = "table"
    source: str
    title: str = ""
    columns: list[Column]
    rows: list[list[Cell]]
    query: str = ""
    scope: str = ""
    """Which rows were counted: the filters, how many matched and what dates they cover."""
    truncated: bool = False
    """More rows exist than are held."""

    def index(self, column: str) -> int:
        return [c.name for c in self.columns].index(column)

    def values(self, column: str) -> list[Cell]:
        position = self.index(column)
        return [row[position] for row in self.rows]


class Passage(BaseModel, frozen=True):
    id: str
    kind: Literal["passage"] = "passage"
    source: str
    title: str = ""
    text: str
    url: str | None = None
    page: int | None = None
    date: str | None = None


class ActionResult(BaseModel, frozen=True):
    """What a tool did. `path` is set when it made a file."""

    id: str
    kind: Literal["action"] = "action"
    source: str
    title: str = ""
    text: str
    path: str | None = None


class Image(BaseModel, frozen=True):
    """A picture that a tool made or fetched. Its bytes are in the file at `path`."""

    id: str
    kind: Literal["image"] = "image"
    source: str
    title: str = ""
    path: str
    media_type: str
    prompt: str = ""

    @property
    def text(self) -> str:
        """Nothing can be quoted from it: a prompt is a wish, not a fact."""
        return ""


Evidence = Annotated[Table | Passage | ActionResult | Image, Field(discriminator="kind")]


def to_cell(value: object) -> Cell:
    """A database value as one that JSON carries. A very long text is cut, and ends in an ellipsis."""
    match value:
        case None | bool():
            return value
        case int():
            return value if abs(value) < 2**63 else float(value)  # a checkpoint holds no wider integer
        case str():
            return clipped(value, MAX_CELL_CHARACTERS)
        case float():
            return value if math.isfinite(value) else None
        case Decimal():
            if not value.is_finite():
                return None
            return to_cell(int(value)) if value == value.to_integral_value() else float(value)
        case dt.datetime():
            return value.isoformat(sep=" ")
        case dt.date() | dt.time():
            return value.isoformat()
        case _:
            return to_cell(str(value))
