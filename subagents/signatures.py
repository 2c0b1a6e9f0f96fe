"""A tool as one line of a prompt."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from ..core.words import clipped
from .tool import Tool

_LONGEST = 300


def signature(tool: Tool[Any], skip: Iterable[str] = (), more: Iterable[str] = ()) -> str:
    return f"- {tool.name}({', '.join([*arguments(tool.args, skip), *more])}): {_brief(tool.description)}"


@lru_cache(maxsize=512)
def json_schema(model: type[BaseModel]) -> dict[str, Any]:
    """Callers must not change it."""
    return model.model_json_schema()


def arguments(model: type[BaseModel], skip: Iterable[str] = ()) -> list[str]:
    schema, lines = json_schema(model), []
    for name, field in schema.get("properties", {}).items():
        if name not in skip and isinstance(field, dict):
            default = f" = {field['default']}" if field.get("default") not in (None, [], {}, "", False) else ""
            needed = ", required" if name in schema.get("required", ()) else ""
            about = f" ({_brief(field['description'])})" if "description" in field else ""
            lines.append(f"{name}: {_type(field, schema)}{default}{needed}{about}")
    return lines


def _type(field: Any, schema: dict[str, Any], depth: int = 3) -> str:
    if not isinstance(field, dict) or depth < 0:
        return "any"
    if "$ref" in field:
        named = schema.get("$defs") or schema.get("definitions") or {}
        return _type(named.get(field["$ref"].rpartition("/")[2]), schema, depth - 1)
    if options := field.get("anyOf") or field.get("oneOf"):
        return "|".join(kind for option in options if (kind := _type(option, schema, depth)) != "null")
    if "enum" in field:
        return "|".join(map(str, field["enum"]))
    if field.get("type") == "array":
        return f"[{_type(field.get('items'), schema, depth)}]"
    if depth and (inner := field.get("properties")):
        return "{" + ", ".join(f"{name}: {_type(part, schema, depth - 1)}" for name, part in inner.items()) + "}"
    kind = field.get("type", "any")
    return "|".join(kind) if isinstance(kind, list) else kind


def _brief(text: str) -> str:
    text = " ".join(text.split())
    return clipped(text, _LONGEST)
