"""A draft and its evidence become a report."""

from collections.abc import Collection, Sequence

from ...core.display import show
from ...core.evidence import Evidence, Image, Table
from ...core.words import Language
from .. import components as c
from ..draft import (
    Block,
    BrandCard,
    Chart,
    Draft,
    Grid,
    Heading,
    Insight,
    Metric,
    Metrics,
    Picture,
    Products,
    Swot,
    Text,
)
from .checker import Checker, Indexed
from .faults import Fault
from .formula import Resolved
from .grids import chart_data, grid_data
from .markup import Piece, write
from .products import products_data
from .prose import Writer
from .quantity import Quantity
from .sources import Place, Sources, find_column, find_row, is_number


def bind(
    draft: Draft, evidence: Sequence[Evidence] | Indexed, language: Language, *, trusted: Collection[Block] = ()
) -> c.Report:
    """Fills in the references and withholds what the evidence doesn't bear out.

    Blocks in `trusted` were written by code: their references are filled in, and nothing else is checked.
    """
    sources = evidence if isinstance(evidence, Indexed) else Indexed(evidence)
    writer = Writer(Checker(sources, language, trusted), language)
    title = "".join(piece.text for piece in writer.unit(draft.title) or [] if piece.kind != "cite").strip()
    sections: list[c.Section] = []
    heading = None
    for block in draft.sections:
        writer.trusted = block in trusted
        writer.checker.new_topic(block.text if isinstance(block, Heading) else None)
        if isinstance(block, Heading):
            heading = writer.unit(block.text)
        elif section := _section(block, sources, writer):
            sections += [c.TitleSection(data=writer.rich(heading)), section] if heading else [section]
            heading = None
    return c.Report(title=title, sections=sections, figures=writer.figures, withheld=writer.withheld)


def _section(
    block: Text | Insight | Metrics | Chart | Grid | BrandCard | Swot | Picture | Products,
    sources: Sources,
    writer: Writer,
) -> c.Section | None:
    match block:
        case Text():
            body = writer.markdown(block.text)
            return c.TextSection(data=writer.rich(body)) if body else None
        case Insight():
            return _insight(block, writer)
        case Metrics():
            items = [item for metric in block.items if (item := _metric(metric, writer))]
            return c.MetricsSection(data=c.MetricsData(items=items)) if items else None
        case Swot():
            return _swot(block, writer)
        case Picture():
            return _picture(block, sources, writer)
        case Chart() | Grid() | BrandCard() | Products():
            try:
                table = sources.table(block.evidence)
                if isinstance(block, Products):
                    return c.ProductsSection(data=products_data(block, table, writer))
                return _card(block, table, writer) if isinstance(block, BrandCard) else _grid(block, table, writer)
            except Fault as fault:
                writer.withhold(f"{block.type} [{block.evidence}] {getattr(block, 'title', '')}", fault)
                return None


def _picture(block: Picture, sources: Sources, writer: Writer) -> c.Section | None:
    if isinstance(image := sources.get(block.evidence), Image):
        return c.ImageSection(data=c.ImageData(title=image.title, evidence=image.id))
    writer.withhold(f"image [{block.evidence}]", Fault("unknown_image", name=block.evidence))
    return None


def _insight(block: Insight, writer: Writer) -> c.Section | None:
    advice = block.tone == "advice"
    title = writer.unit(block.title, advice=advice)
    body = writer.markdown(block.text, advice=advice)
    if not body and (block.text.strip() or not title):
        return None
    return c.InsightSection(data=c.InsightData(tone=block.tone, title=writer.rich(title), body=writer.rich(body)))


def _metric(metric: Metric, writer: Writer) -> c.MetricData | None:
    writer.checker.new_topic()
    shown = f"{metric.label}: {metric.value}"
    label = writer.unit(metric.label, shown=shown)
    value = None if label is None else writer.unit(metric.value, about=metric.label, shown=shown)
    if not value:
        return None
    # "Up 5% on May" is of the label's measure. A reference says for itself what it is of.
    note = writer.unit(metric.note, about="" if "{" in metric.note else metric.label)
    return c.MetricData(label=writer.rich(label), value=writer.rich(value), note=writer.rich(note))


def _swot(block: Swot, writer: Writer) -> c.Section | None:
    title = writer.unit(block.title)
    quarters: dict[str, list[c.Rich]] = {}
    for name in ("strengths", "weaknesses", "opportunities", "threats"):
        quarters[name] = []
        for point in getattr(block, name):
            writer.checker.new_topic()
            if pieces := writer.unit(point, grounded=True):
                quarters[name].append(writer.rich(pieces))
    return c.SwotSection(data=c.SwotData(title=writer.rich(title), **quarters)) if any(quarters.values()) else None


def _grid(block: Chart | Grid, table: Table, writer: Writer) -> c.Section:
    def title() -> c.Rich:
        return writer.rich(writer.unit(block.title) or [Piece("data", table.title)])

    if isinstance(block, Chart):
        return c.ChartSection(type=block.type, data=chart_data(block, table).model_copy(update={"title": title()}))
    data = grid_data(block, table).model_copy(update={"title": title()})
    return c.TableSection(data=data) if block.type == "table" else c.CompareSection(data=data)


def _card(block: BrandCard, table: Table, writer: Writer) -> c.Section:
    row = find_row(table, block.row)
    naming = next((i for i, column in enumerate(table.columns) if not column.numeric), None)
    name = table.title if naming is None else show(table.rows[row][naming], table.columns[naming], writer.language)
    positions = [find_column(table, column) for column in block.columns] or range(len(table.columns))
    items = [_card_item(Place(table, row, p), writer) for p in dict.fromkeys(positions) if p != naming]
    if naming is not None:
        writer.checker.new_topic(card=f"{{{Place(table, row, naming)}}}")
    body = writer.rich(writer.markdown(block.text))
    return c.BrandCardSection(data=c.BrandCardData(name=name, evidence=table.id, items=items, body=body))


def _card_item(place: Place, writer: Writer) -> c.MetricData:
    value = Piece("data", show(place.value, place.column, writer.language))
    if place.column.numeric and is_number(place.value):
        value = Piece("figure", "", resolved=Resolved(place, Quantity.of(place)))
        write(value, writer.language)
    return c.MetricData(label=writer.rich([Piece("data", place.column.heading)]), value=writer.rich([value]))
