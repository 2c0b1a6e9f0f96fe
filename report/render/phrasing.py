"""Components as running text, for the formats that have no boxes to put them in."""

from dataclasses import replace

from ...core.words import Language
from ..components import InsightData, MetricData, ProductData, Rich, SwotData
from .prose import Block, Items, Paragraph, Run, blocks, line
from .wording import one_line, say


def alert(text: str, language: Language) -> list[Run]:
    return [_lead("alert", language), Run(one_line(text))]


def insight(data: InsightData, language: Language) -> list[Block]:
    lead = [] if data.tone == "finding" else [_lead(data.tone, language)]
    title, body = _bold(line(data.title)), blocks(data.body)
    if title:
        lead += [*title, Run("\n")]
    if body and isinstance(body[0], Paragraph):
        return [Paragraph(lead + body[0].runs), *body[1:]]
    return [Paragraph(lead), *body] if lead else body


def metric(item: MetricData, language: Language) -> list[Run]:
    note = line(item.note)
    runs = [*line(item.label), Run(say(language, "labelled", label="")), *_bold(line(item.value))]
    return [*runs, Run(" · "), *note] if note else runs


def offer(item: ProductData, language: Language) -> list[Run]:
    """What follows a product's name: its price, its options, and whether it is sold out."""
    before = item.compare_at_label.text
    price = _bold(line(item.price_label))
    if before:
        price.append(Run(say(language, "aside", text=say(language, "was", price=before))))
    words = (one_line(item.options), say(language, "sold_out") if item.in_stock is False else "")
    parts = [part for part in (price, *([Run(text)] for text in words if text)) if part]
    return [run for part in parts for run in (Run(" · "), *part)][1:]


def swot(data: SwotData, language: Language) -> list[Block]:
    parts: list[Block] = []
    for key, points in quarters(data).items():
        if points:
            parts += [Paragraph([Run(say(language, key), bold=True)]), Items(None, [blocks(p) for p in points])]
    return parts


def quarters(data: SwotData) -> dict[str, list[Rich]]:
    return {
        "strengths": data.strengths,
        "weaknesses": data.weaknesses,
        "opportunities": data.opportunities,
        "threats": data.threats,
    }


def _lead(key: str, language: Language) -> Run:
    return Run(say(language, "labelled", label=say(language, key)), bold=True)


def _bold(runs: list[Run]) -> list[Run]:
    return [replace(run, bold=True) for run in runs]
