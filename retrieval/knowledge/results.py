"""What the knowledge base answers with."""

import datetime as dt
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from ...core.words import Phrase

Tier = Literal["semantic", "synonyms", "keywords"]


class Document(BaseModel):
    id: int
    name: str
    digest: str = Field(default="", exclude=True)
    format: str
    pages: int | None
    passages: int
    public: bool
    folder: str | None
    """The folder that it was picked up from, if it wasn't added."""
    notes: list[Phrase]
    """What could not be read of it."""
    created_at: dt.datetime


class Added(BaseModel):
    status: Literal["added", "replaced", "unchanged"]
    document: Document


class Hit(BaseModel):
    text: str
    source: str
    """The file's name."""
    page: int | None = None
    heading: str = ""
    score: float
    """Orders the hits of one search, and means nothing across searches."""
    close: bool = True
    """It matches what was asked, and not only the topic."""
    missing: list[str] = Field(default=[], exclude=True)
    """The query's words that it has neither as they are nor as synonyms."""
    named: bool = Field(default=False, exclude=True)
    """Its heading says all that the query does, so its whole section was asked for."""


class Found(BaseModel):
    hits: list[Hit]
    tier: Tier
    notes: list[Phrase] = []
    complete: bool = True
    """False if a back end could not be searched, so that no hits proves nothing."""


class Vector(NamedTuple):
    model: str
    data: bytes


class Ranked(NamedTuple):
    order: list[tuple[int, float]]
    """The relevant texts' positions and scores, best first."""
    tier: Tier
