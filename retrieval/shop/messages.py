"""The importer's notes and refusals."""

from ...core.errors import BadInput
from ...core.words import Words

say = Words(__file__)


def refusal(key: str, /, **values: object) -> BadInput:
    return BadInput(say(key, **values), say(f"{key}_remedy", **values))
