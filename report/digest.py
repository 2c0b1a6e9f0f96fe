"""Evidence as a model reads it: short, plain and within a number of tokens."""

from collections.abc import Collection, Sequence

from ..core.display import show
from ..core.evidence import Cell, Column, Evidence, Image, Passage, Table
from ..core.model import estimate_tokens
from ..core.words import Language, clipped

_ROW_LIMITS = (200, 40, 26, 14, 10, 6, 3, 1, 0)
_CHARACTERS_A_ROW = 100
_LONGEST_CELL = 60
_LONGEST_QUERY = 600


def digest(
    evidence: Sequence[Evidence], language: Language, tokens: int, minor: Collection[str] = ()
) -> dict[str, str]:
    """Each item's text by its id, with the most rows that fit. The `minor` items give up theirs first."""
    texts: dict[str, str] = {}
    for limit in _ROW_LIMITS:
        texts = {item.id: _item(item, -(-limit // 4) if item.id in minor else limit, language) for item in evidence}
        if sum(map(estimate_tokens, texts.values())) <= tokens:
            break
    return texts


def _item(item: Evidence, limit: int, language: Language) -> str:
    head = f"[{item.id}] {item.title or item.source}"
    if isinstance(item, Passage):
        head = f"[{item.id}] {_origin(item)}"
    if isinstance(item, Image):
        return f"{head}\nAn image. The operator sees it, and you can't."
    if not isinstance(item, Table):
        return f"{head}\n{clipped(item.text, (limit + 1) * _CHARACTERS_A_ROW)}"
    if item.query and not item.scope:
        # With no scope in words, only the query says which rows were counted.
        head += f", from: {clipped(' '.join(item.query.split()), _LONGEST_QUERY)}"
    if len(item.rows) == 1:
        cells = zip(item.columns, item.rows[0], strict=True)
        return f"{head}\n" + "; ".join(f"{_name(column)} = {_cell(v, column, language)}" for column, v in cells)
    numbered = list(enumerate(item.rows, 1))
    # In a series the latest rows matter most, and in a ranking the first.
    by_date = bool(item.columns) and item.columns[0].unit == "date"
    kept = numbered[max(len(numbered) - limit, 0) :] if by_date else numbered[:limit]
    lines = [head, "row|" + "|".join(map(_name, item.columns))]
    lines += [f"{n}|" + "|".join(_cell(v, c, language) for c, v in zip(item.columns, r, strict=True)) for n, r in kept]
    if len(kept) < len(numbered) or item.truncated or not numbered:
        lines.append(f"({len(kept)} of {len(numbered)}{'+' if item.truncated else ''} rows shown)")
    return "\n".join(lines)


def _origin(passage: Passage) -> str:
    """Two documents may have the same heading, a page may be old, and a sub-agent may want to open it."""
    place = passage.source + ("" if passage.page is None else f", page {passage.page}")
    title = f": {passage.title}" if passage.title not in ("", passage.source) else ""
    details = ", ".join(filter(None, [passage.date, passage.url and clipped(passage.url, _LONGEST_QUERY)]))
    return f"{place}{title} ({details})" if details else place + title


def _name(column: Column) -> str:
    plain = column.heading.lower() == column.name.replace("_", " ").lower() or column.heading == column.name
    return column.name if plain else f"{column.name} ({column.heading})"


def _cell(value: Cell, column: Column, language: Language) -> str:
    return clipped(" ".join(show(value, column, language).replace("|", "/").split()), _LONGEST_CELL)
