"""Tables as a prompt shows them."""

import re
from collections.abc import Iterable, Sequence

from ...core.model import estimate_tokens
from ...core.model.tokens import clip
from ...core.words import clipped
from ...retrieval.databases import Field, Relation
from ...retrieval.databases.samples import Samples
from .linking import telling_columns
from .places import Place

_MOST_COLUMNS = 60
_FEW_VALUES = 8
_PERSONAL = re.compile(r"phone|mobile|\btel|fax|mail|address|addr\b|birth|id_?card|ssn|iban|手机|电话|地址|邮箱|身份证")


def heading(place: Place) -> str:
    return f"Source {place.name} ({place.version}):"


def quoted(name: str, dialect: str) -> str:
    if re.fullmatch(r"[^\W\d][\w.]*", name) and name.lower() not in ("order", "group", "user", "desc", "key", "index"):
        return name
    return f"`{name}`" if dialect == "mysql" else f'"{name}"'


def literal(value: str) -> str:
    return "'" + " ".join(value.split()).replace("'", "''") + "'"


def outline(table: Relation, dialect: str, question: str = "") -> str:
    """Names alone."""
    names = [quoted(column.name, dialect) for column in telling_columns(table, question, _MOST_COLUMNS)]
    more = ["…"] if len(table.columns) > len(names) else []
    return f"{quoted(table.name, dialect)}({', '.join([*names, *more])})"


def detailed(table: Relation, dialect: str, samples: Samples, question: str = "") -> str:
    columns = telling_columns(table, question, _MOST_COLUMNS)
    lines = [_column(table, column, dialect, samples.get(column.name, [])) for column in columns]
    more = [quoted(column.name, dialect) for column in table.columns if column not in columns]
    lines += [f"  -- also {clip(', '.join(more), 400)}"] if more else []
    lines += [f"  PRIMARY KEY ({', '.join(table.primary_key)})"] if len(table.primary_key) > 1 else []
    head = f"{'VIEW' if table.view else 'TABLE'} {quoted(table.name, dialect)} ({remark(table.comment)}"
    return "\n".join([head, *lines, ")"])


def others(tables: Sequence[Relation], tokens: int) -> str:
    """As many names as fit, with their comments if those do too."""
    text = ", ".join(f"{t.name} ({' '.join(t.comment.split())[:20]})" if t.comment else t.name for t in tables)
    if estimate_tokens(text) > tokens:
        names = fitting((f"{table.name}," for table in tables), tokens)
        text = " ".join([*names, *([f"and {len(tables) - len(names)} more"] if len(names) < len(tables) else [])])
    return f"Other tables: {text.rstrip(',')}" if tables else ""


def fitting(texts: Iterable[str], tokens: int) -> list[str]:
    """The first ones, and always one."""
    kept: list[str] = []
    for text in texts:
        if (tokens := tokens - estimate_tokens(text)) < 0 and kept:
            break
        kept.append(text)
    return kept


def _column(table: Relation, column: Field, dialect: str, values: list[str]) -> str:
    kind = column.type[:200] if column.kind == "other" or column.type.startswith(("enum(", "set(")) else column.kind
    line = f"  {quoted(column.name, dialect)} {kind}{' PRIMARY KEY' if table.primary_key == (column.name,) else ''}"
    for key in table.foreign_keys:
        if column.name in key.columns:
            line += f" REFERENCES {key.table}({key.references[key.columns.index(column.name)]})"
    if _PERSONAL.search(column.name.lower().replace("_", " ") + column.name.lower()):
        values = []
    whole = len(values) <= _FEW_VALUES and column.kind == "text" and all(len(value) <= 20 for value in values)
    shown = ", ".join(literal(clipped(value, 30)) for value in (values if whole else values[:1]))
    return line + remark(column.comment, shown and f"e.g. {shown}")


def remark(*texts: str) -> str:
    text = "; ".join(" ".join(text.split())[:200] for text in texts if text)
    return f" -- {text}" if text else ""
