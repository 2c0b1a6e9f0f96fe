"""The checks on a draft: code's, and then the model's scores."""

import math
import re
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field

from ...core.evidence import Table
from ...core.model import estimate_tokens
from ...core.prompts import fence
from ...core.words import Words
from ...report import components as c
from ...report.render import to_markdown
from ..step import Step
from .material import Material
from .writer import Written

_say = Words(__file__)


def _floored(score: object) -> object:
    return int(score) if isinstance(score, float) and math.isfinite(score) else score


def _lines(said: object) -> list[str]:
    """Models write a list for a text and a text for a list, and "none" for nothing."""
    lines = [str(line).strip() for line in (said if isinstance(said, list) else [said]) if line]
    return [line for line in lines if line and not re.fullmatch(_say("nothing").en, line, re.IGNORECASE)]


Score = Annotated[int, Field(ge=0, le=10), BeforeValidator(_floored)]


class Verdict(BaseModel):
    data_consistency: Score
    goal_alignment: Score
    actionability: Score
    findings: Annotated[list[str], Field(max_length=5), BeforeValidator(lambda said: _lines(said)[:5])] = []
    missing: Annotated[str, BeforeValidator(lambda said: "; ".join(_lines(said)))] = ""


def unusable(written: Written, material: Material) -> list[str]:
    """Why a draft can't be shown at all, even with its untraced sentences left out."""
    own = material.bound(written.own, written.title)
    prose = "".join(span.text for rich in _passages(own) for span in rich.spans if span.kind == "prose")
    asked = _letters(" ".join(item.text for item in material.given if item.id == "request"))
    # The request's numbers are evidence, so a draft that only repeats it would seem to rest on some.
    answers = [rich for rich in _passages(own) if not asked or _letters(rich.text) != asked]
    cited = any(span.kind != "prose" for rich in answers for span in rich.spans)
    has_rows = any(not isinstance(item, Table) or item.rows for item in material.evidence)
    faults = []
    if not prose.strip() or (has_rows and not cited):
        faults.append("ungrounded")
    elif len(own.withheld) > max(len(own.figures), 2):
        faults.append("mostly_withheld")
    if prose.strip() and _is_chinese(prose) != (material.language == "zh"):
        faults.append("wrong_language")
    return [_say(fault).say(material.language) for fault in faults]


def untraced(report: c.Report) -> list[str]:
    return [f"“{item.text}”: {item.reason}" for item in report.withheld]


async def score(step: Step, report: c.Report, material: Material) -> Verdict | None:
    brief = c.Report(title=report.title, sections=[_in_brief(section) for section in report.sections])
    text = to_markdown(brief, material.evidence, material.language, list_sources=False)
    tail = f"Request:\n{fence(step.run.request)}\n\nReport:\n{fence(text)}"

    def user(tokens: int) -> str:
        return f"Evidence:\n{fence(material.described(tokens - estimate_tokens(tail), findings=False))}\n\n{tail}"

    return await step.ask(__file__, "review", user, Verdict, max_tokens=500)


def _passages(report: c.Report) -> list[c.Rich]:
    found: list[c.Rich] = []
    for section in report.sections:
        match section:
            case c.TextSection():
                found.append(section.data)
            case c.InsightSection() | c.BrandCardSection():
                found.append(section.data.body)
            case c.SwotSection(data=swot):
                found += [*swot.strengths, *swot.weaknesses, *swot.opportunities, *swot.threats]
            case _:
                pass
    return found


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()


def _is_chinese(prose: str) -> bool:
    """Names in the other language are expected, so it goes by what most of the words are."""
    return len(re.findall(r"[\u3400-\u9fff]", prose)) / 2 > len(re.findall(r"\b[a-z]{2,}\b", prose))


def _in_brief(section: c.Section) -> c.Section:
    """A chart's rows are in the evidence already."""
    if isinstance(section, c.ChartSection | c.TableSection | c.CompareSection):
        text = f"({section.type} of {section.data.evidence}: {section.data.title.text})"
        return c.TextSection(data=c.Rich(spans=[c.Span(kind="data", text=text)]))
    return section
