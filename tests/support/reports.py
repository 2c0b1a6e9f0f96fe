"""Made-up reports, built by hand so that the renderers are tested apart from figure tracing."""

import datetime as dt
import math

from tallyloom.core.evidence import Column, Passage, Table
from tallyloom.report import components as c

HOSTILE = (
    '</script><img src=x onerror="window.hit=1"> **b** _i_ a|b [x](javascript:y) [red]r[/red] `c` &lt; :smile: {{7*7}}'
)

NAME = Column(name="name", label="Name")
MONTH = Column(name="month", label="Month", unit="date")
REVENUE = Column(name="revenue", label="Revenue", unit="money", currency="GBP")
ORDERS = Column(name="orders", label="Orders", unit="count")
GROWTH = Column(name="growth", label="Growth", unit="percent", change=True)
PARTIAL = Column(name="partial")


def rich(*parts):
    return c.Rich(spans=[c.Span(text=part) if isinstance(part, str) else part for part in parts])


def data(text):
    return c.Span(kind="data", text=text)


def cite(evidence):
    return c.Span(kind="cite", text=evidence)


def figure(text, index=0):
    return c.Span(kind="figure", text=text, figure=index)


def text(*parts):
    return c.TextSection(data=rich(*parts))


def table(columns, rows, id="t", **more):
    return Table(id=id, source="orders.csv", columns=columns, rows=rows, **more)


def _copied(source, limit, title):
    rows = source.rows[:limit]
    indexes = list(range(len(rows)))
    return {
        "evidence": source.id,
        "columns": source.columns,
        "rows": rows,
        "row_indexes": indexes,
        "title": rich(title),
    }


def grid(source, limit=None, title=""):
    return c.TableSection(data=c.GridData(**_copied(source, limit, title)))


def compare(source, limit=None, title=""):
    return c.CompareSection(data=c.GridData(**_copied(source, limit, title)))


def chart(source, kind="bar_chart", y=None, limit=None, title="", **more):
    x, first = (column.name for column in source.columns[:2])
    return c.ChartSection(type=kind, data=c.ChartData(**_copied(source, limit, title), x=x, y=y or [first], **more))


def days(count):
    start = dt.date(2024, 1, 1)
    rows = [
        [str(start + dt.timedelta(n)), round(5000 + 3000 * math.sin(n / 58) + n % 7 * 300, 2)] for n in range(count)
    ]
    return table([MONTH.model_copy(update={"label": "Day"}), REVENUE], rows, "days")


def every_component(word="Linen"):
    """A report and its evidence, with `word` in every place that takes a user's text."""
    named = NAME.model_copy(update={"label": word})
    brands = table(
        [named, REVENUE, ORDERS],
        [[word, 1234567.5, 310], ["Birch", 400000, 95], ["Cove", -2500.25, None]],
        "brands",
        title=word,
        scope=f"Scope {word}",
        query=f"select brand, sum(amount) from orders -- {word}",
    )
    months = table([MONTH, REVENUE, PARTIAL], [["2025-01", 900, False], ["2025-02", 300, True]], "months")
    policy = Passage(
        id="policy", source=word, text=f"{word}. Returns are free\nfor 45 days. Ask us.", url="https://example.com/a(b)"
    )
    first, second = (c.CellRef(evidence="brands", row=n, column="revenue", value=brands.rows[n][1]) for n in (0, 1))
    figures = [
        c.Figure(text="£1,234,567.50", status="traced", evidence=["brands"], cells=[first]),
        c.Figure(text="32.4%", status="traced", evidence=["brands"], cells=[second, first], formula="b / a"),
        c.Figure(text="45", status="traced", evidence=["policy"], quote="free for 45 days"),
        c.Figure(text="199", status="proposed"),
    ]
    cell, ratio, quoted, target = (figure(item.text, index) for index, item in enumerate(figures))
    value = data(word)
    metric = c.MetricData(label=rich(value), value=rich(cell), note=rich(value))
    product = c.ProductData(title=word, price=1234567.5, price_label=rich(cell), options=word, row=0)
    sections = [
        c.TitleSection(data=rich(value)),
        text("Brand ", value, " made **", cell, "**", cite("brands"), ". Returns: ", quoted, " days", cite("policy")),
        c.InsightSection(data=c.InsightData(tone="advice", title=rich(value), body=rich("Try ", target, "."))),
        c.MetricsSection(data=c.MetricsData(items=[metric])),
        chart(brands),
        chart(months, "line_chart", partial="partial"),
        grid(brands, 2),
        compare(brands),
        c.BrandCardSection(data=c.BrandCardData(name=word, evidence="brands", items=[metric], body=rich(value))),
        c.ImageSection(data=c.ImageData(title=word, evidence="picture")),
        c.ProductsSection(data=c.ProductsData(title=rich(value), evidence="brands", items=[product])),
        c.SwotSection(
            data=c.SwotData(
                strengths=[rich(value)], weaknesses=[rich("Birch has ", ratio)], opportunities=[], threats=[]
            )
        ),
    ]
    report = c.Report(
        title=f"Title {word}",
        alerts=[f"Alert {word}"],
        sections=sections,
        figures=figures,
        withheld=[c.Withheld(text="Sales were 777,123.", reason="777,123 is in no cell.")],
        notes=[f"Note {word}"],
        method=f"Method {word}",
    )
    return report, [policy, months, brands]
