"""A report with its values filled in and checked: what the renderers draw and the result holds."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, computed_field

from ..core.evidence import Cell, Column
from .draft import Tone


class CellRef(BaseModel, frozen=True):
    evidence: str
    row: int
    """Index into the table's rows, from 0."""
    column: str
    value: Cell


class Figure(BaseModel):
    text: str
    status: Literal["traced", "proposed"]
    evidence: list[str] = []
    cells: list[CellRef] = []
    formula: str | None = None
    quote: str | None = None


class Span(BaseModel):
    """`prose` is Markdown and `data` is a value that must stay literal. A `cite` span's text is an evidence id."""

    kind: Literal["prose", "data", "figure", "cite"] = "prose"
    text: str
    figure: int | None = None
    """Index into the report's figures."""


class Rich(BaseModel):
    spans: list[Span] = []

    @computed_field
    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans if span.kind != "cite").strip()


class MetricData(BaseModel):
    label: Rich
    value: Rich
    note: Rich = Rich()


class MetricsData(BaseModel):
    items: list[MetricData]


class GridData(BaseModel):
    """Cells copied from one evidence table; `row_indexes` says where each row stands there."""

    title: Rich = Rich()
    evidence: str
    columns: list[Column]
    rows: list[list[Cell]]
    row_indexes: list[int]


class ChartData(GridData):
    x: str
    y: list[str]
    series: str | None = None
    partial: str | None = None


class InsightData(BaseModel):
    tone: Tone
    title: Rich = Rich()
    body: Rich


class BrandCardData(BaseModel):
    name: str
    evidence: str
    items: list[MetricData]
    body: Rich = Rich()


class SwotData(BaseModel):
    title: Rich = Rich()
    strengths: list[Rich]
    weaknesses: list[Rich]
    opportunities: list[Rich]
    threats: list[Rich]


class ImageData(BaseModel):
    title: str = ""
    evidence: str


class ProductData(BaseModel):
    id: str | None = None
    title: str
    price: float | None = None
    price_max: float | None = None
    """Set when its variants differ in price, and `price` is the lowest."""
    compare_at: float | None = None
    """The price before a reduction."""
    currency: str | None = None
    price_label: Rich = Rich()
    compare_at_label: Rich = Rich()
    url: str | None = None
    image: str | None = None
    """Like `url`, an http(s) address or a path from the root of the shop's site."""
    in_stock: bool | None = None
    options: str = ""
    row: int
    """Where it stands in the evidence table, from 0."""


class ProductsData(BaseModel):
    title: Rich = Rich()
    evidence: str
    items: list[ProductData]


class TitleSection(BaseModel):
    type: Literal["section_title"] = "section_title"
    data: Rich


class TextSection(BaseModel):
    type: Literal["text"] = "text"
    data: Rich


class InsightSection(BaseModel):
    type: Literal["insight"] = "insight"
    data: InsightData


class MetricsSection(BaseModel):
    type: Literal["metrics"] = "metrics"
    data: MetricsData


class ChartSection(BaseModel):
    type: Literal["bar_chart", "line_chart"]
    data: ChartData


class TableSection(BaseModel):
    type: Literal["table"] = "table"
    data: GridData


class CompareSection(BaseModel):
    type: Literal["compare"] = "compare"
    data: GridData


class BrandCardSection(BaseModel):
    type: Literal["brand_card"] = "brand_card"
    data: BrandCardData


class SwotSection(BaseModel):
    type: Literal["swot"] = "swot"
    data: SwotData


class ImageSection(BaseModel):
    type: Literal["image"] = "image"
    data: ImageData


class ProductsSection(BaseModel):
    type: Literal["products"] = "products"
    data: ProductsData


Section = Annotated[
    TitleSection
    | TextSection
    | InsightSection
    | MetricsSection
    | ChartSection
    | TableSection
    | CompareSection
    | BrandCardSection
    | SwotSection
    | ImageSection
    | ProductsSection,
    Field(discriminator="type"),
]


class Withheld(BaseModel):
    """A sentence or component that was kept from the reader, and why, in words that let its writer mend it."""

    text: str
    reason: str


class Report(BaseModel):
    title: str = ""
    alerts: list[str] = []
    """Said first: a refused key, a spent budget."""
    sections: list[Section] = []
    figures: list[Figure] = []
    withheld: list[Withheld] = []
    notes: list[str] = []
    """Caveats about the data and the gaps in the analysis."""
    method: str = ""
    """How the request was understood, who wrote the report and how it was reviewed."""
