"""Prompts are text files beside the code that uses them. Text from outside goes into them fenced as data."""

import os
import re
from functools import cache
from pathlib import Path

_FENCE = re.compile(r"<(?=\s*/?\s*(data|system|\|))", re.IGNORECASE)


def prompt(beside: str, name: str, home: Path | None = None) -> str:
    """The prompt `name`.md, unless the home folder's `prompts/` has one of that name."""
    own = f"{home}/prompts/{name}.md"
    return _text(Path(own)) if home and os.path.isfile(own) else _built_in(beside, name)


@cache
def _built_in(beside: str, name: str) -> str:
    return _text(Path(beside).with_name(f"{name}.md"))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig").strip()


def fence(text: str) -> str:
    """Mark text as data. It can neither close its fence nor pose as another speaker."""
    return f"<data>\n{_FENCE.sub('‹', text)}\n</data>"
