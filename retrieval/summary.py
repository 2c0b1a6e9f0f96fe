"""How a file was read, as `inspect` and an upload report it."""

from collections.abc import Mapping

from pydantic import BaseModel

from ..core.storage import Caller
from ..core.words import Language
from .library import Library, Upload
from .tables import Dataset
from .tables.profile import ColumnType, Grain, Role


class ColumnSummary(BaseModel):
    name: str
    type: ColumnType
    role: Role | None
    guessed: bool
    total: int | float | None
    at_least: bool
    currency: str | None
    period: str | None
    estimate: bool


class TableSummary(BaseModel):
    name: str
    rows: int
    grain: Grain
    notes: list[str]
    columns: list[ColumnSummary]


class DocumentSummary(BaseModel):
    format: str
    pages: int | None
    passages: int
    characters: int
    notes: list[str]


class FileSummary(BaseModel):
    name: str
    tables: list[TableSummary]
    document: DocumentSummary | None = None


async def summarise(
    library: Library,
    caller: Caller,
    upload: Upload,
    roles: Mapping[str, Role | None] | None = None,
    language: Language = "en",
) -> FileSummary:
    """Reads it as a run would, after setting these roles. Raises `BadInput`."""
    kinds, summary = await library.kinds(upload), FileSummary(name=upload.name, tables=[])
    if roles:
        summary.tables = _tables(await library.correct(caller, upload, roles), language)
    elif kinds.table:
        summary.tables = _tables((await library.read(caller, upload))[1], language)
    if reading := kinds.document:
        summary.document = DocumentSummary(
            format=reading.format,
            pages=reading.pages,
            passages=len(reading.pieces),
            characters=sum(len(piece.text) for piece in reading.pieces),
            notes=[note.say(language) for note in (*reading.notes, kinds.note) if note],
        )
    return summary


def _tables(dataset: Dataset, language: Language) -> list[TableSummary]:
    return [
        TableSummary(
            name=table.name,
            rows=table.rows,
            grain=table.grain,
            notes=[
                note.say(language) for note in (*table.notes, *(ambiguity.question for ambiguity in table.ambiguities))
            ],
            columns=[ColumnSummary(**column.model_dump()) for column in table.columns],
        )
        for table in dataset.tables
    ]
