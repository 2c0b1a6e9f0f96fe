"""Sends a draft's sections as the model finishes each, checked like the report itself."""

import asyncio
import json
import operator
import re
import uuid
from collections.abc import Callable
from itertools import takewhile
from typing import Any

from ...report.components import Report
from ...report.render import to_markdown
from ..step import Step
from .material import Material

_START = re.compile(r'"sections"\s*:\s*\[')
_BETWEEN = re.compile(r"[\s,]*")


def whole_sections(text: str) -> list[Any]:
    """The sections that are complete in the beginning of a reply."""
    start, decoder, found = _START.search(text), json.JSONDecoder(strict=False), []
    position = start.end() if start else len(text)
    while (gap := _BETWEEN.match(text, position)) and text.startswith("{", gap.end()):
        try:
            section, position = decoder.raw_decode(text, gap.end())
        except (ValueError, RecursionError):
            break
        found.append(section)
    return found


class SectionStream:
    """Each `token` event has Markdown and its `offset`. After a retry, it replaces what was sent from there on."""

    def __init__(self, step: Step, material: Material, bind: Callable[[list[Any]], Report | None]) -> None:
        self._step, self._material, self._bind = step, material, bind
        self._heard: list[Any] = []
        self._sent: list[str] = []

    async def hear(self, text: str) -> None:
        # A section waits for the comma after it, because the last one is checked with the whole reply.
        if (sections := whole_sections(text[: text.rfind(",") + 1])) and sections != self._heard:
            self._heard = sections
            if report := await asyncio.to_thread(self._bind, sections):
                await self.send(report)

    async def send(self, report: Report) -> None:
        bare, material = report.model_copy(update={"title": "", "withheld": []}), self._material
        text = await asyncio.to_thread(to_markdown, bare, material.evidence, material.language, list_sources=False)
        parts = [f"{part}\n\n" for part in text.strip().split("\n\n") if part]
        same = sum(1 for _ in takewhile(bool, map(operator.eq, parts, self._sent)))
        if same < len(parts):
            log, key, self._sent = self._step.log, self._step.key, parts
            output = {"text": "".join(parts[same:]), "offset": sum(map(len, parts[:same]))}
            log.emit(
                uuid.uuid4().hex,
                "token",
                "stage",
                "completed",
                name="report",
                parent_id=log.event_id(key),
                output=output,
            )
