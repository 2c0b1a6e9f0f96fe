"""A Pydantic schema as it is sent: in a form that servers can turn into a grammar.

Whatever is left out here still holds, because every reply is validated against the class itself.
"""

import re
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

_MAPS = ("properties", "$defs", "patternProperties")
_LISTS = ("anyOf", "oneOf", "allOf", "prefixItems")
_SINGLES = ("items", "additionalProperties")
_UNSENT = ("title", "default", "discriminator", "examples")
_LONGEST_REPEAT = 500
"""llama.cpp spells a bounded repetition out, and refuses a long one."""
_PLAIN_PATTERN = re.compile(r"\^(?!.*\(\?)[^\\]*\$")
"""It also needs both anchors, and knows neither look-arounds nor classes such as \\d."""
_ANYTHING = ({}, {"$ref": "#/$defs/JsonValue"})
"""Some of its builds read an empty schema as "any object", which makes the model wrap each argument in one."""


@lru_cache(maxsize=64)
def wire_schema(schema: type[BaseModel]) -> dict[str, Any]:
    """Callers must not change what they get."""
    return _plain(schema.model_json_schema())


def _plain(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    plain: dict[str, Any] = {}
    for key, value in node.items():
        if key in _MAPS:
            plain[key] = {name: _plain(inner) for name, inner in value.items()}
        elif key in _LISTS:
            plain["anyOf" if key == "oneOf" else key] = [_plain(inner) for inner in value]
        elif key == "additionalProperties" and value in _ANYTHING:
            plain[key] = True
        elif key in _SINGLES:
            plain[key] = _plain(value)
        elif _is_sent(key, value):
            plain[key] = value
    return _with_tags_first(plain)


def _is_sent(key: str, value: Any) -> bool:
    if key == "pattern":
        return bool(_PLAIN_PATTERN.fullmatch(value))
    if key in ("maxLength", "maxItems"):
        return value <= _LONGEST_REPEAT
    return key not in _UNSENT


def _with_tags_first(node: dict[str, Any]) -> dict[str, Any]:
    """A tag with a default is optional to Pydantic, so a grammar would let the model skip it; a union needs it."""
    properties = node.get("properties", {})
    tags = {
        name: inner
        for name, inner in properties.items()
        if isinstance(inner, dict) and ("const" in inner or (name == "type" and "enum" in inner))
    }
    if not tags:
        return node
    return {
        **node,
        "properties": tags | properties,
        "required": list(dict.fromkeys([*tags, *node.get("required", [])])),
    }
