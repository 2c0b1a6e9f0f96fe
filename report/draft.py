"""A report as a model or a tool writes it: no chart data, only references to evidence.

Any string may hold

    {t1.revenue}                        the cell of a one-row table
    {t2[3].revenue}                     row 3, counted from 1
    {t2[Netherlands].revenue}           the row with that name
    {t2[1].revenue / t1.revenue | %}    a formula over cells; `| %` shows it as a percentage
    {t2[3].growth | abs}                a change without its sign, after "fell by"
    {~199}                              a target that a recommendation proposes
    [t2]                                a citation
    {t3.text}                           the whole of a passage; only in what a tool writes
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

Tone = Literal["finding", "advice", "warning"]


class Heading(BaseModel):
    type: Literal["section_title"] = "section_title"
    text: str


class Text(BaseModel):
    """Markdown: paragraphs, emphasis, lists and tables."""

    type: Literal["text"] = "text"
    text: str


class Insight(BaseModel):
    type: Literal["insight"] = "insight"
    tone: Tone = "finding"
    title: str = ""
    text: str


class Metric(BaseModel):
    label: str
    value: str
    note: str = ""


class Metrics(BaseModel):
    type: Literal["metrics"] = "metrics"
    items: list[Metric] = Field(min_length=1)


class Chart(BaseModel):
    type: Literal["bar_chart", "line_chart"]
    title: str = ""
    evidence: str
    x: str
    y: list[str] = Field(min_length=1)
    series: str | None = None
    """A text column whose values each get a line or a colour."""
    partial: str | None = None
    """A true-or-false column that marks incomplete periods, which are drawn fainter."""
    limit: int | None = Field(default=None, ge=1)


class Grid(BaseModel):
    """Rows of an evidence table. `compare` turns it on its side, one column for each row."""

    type: Literal["table", "compare"]
    title: str = ""
    evidence: str
    columns: list[str] = []
    limit: int | None = Field(default=None, ge=1)


class BrandCard(BaseModel):
    type: Literal["brand_card"] = "brand_card"
    evidence: str
    row: int | str
    columns: list[str] = []
    text: str = ""


class Swot(BaseModel):
    type: Literal["swot"] = "swot"
    title: str = ""
    strengths: list[str] = []
    weaknesses: list[str] = []
    opportunities: list[str] = []
    threats: list[str] = []


class Picture(BaseModel):
    type: Literal["image"] = "image"
    evidence: str


class Products(BaseModel):
    """A card for each row of a table. Its columns are found by name, and only `title` is needed.

    They are `title`, `id`, `price` (which carries the currency), `price_max`, `compare_at`, `url`, `image`,
    `in_stock` or `stock`, and `options`. No other column reaches a card.
    """

    type: Literal["products"] = "products"
    title: str = ""
    evidence: str
    rows: list[int | str] = []
    """Counted from 1, or named by id or title. Every row when empty."""
    limit: int | None = Field(default=None, ge=1)


Block = Annotated[
    Heading | Text | Insight | Metrics | Chart | Grid | BrandCard | Swot | Picture | Products,
    Field(discriminator="type"),
]


class Draft(BaseModel):
    title: str = ""
    sections: list[Block]
