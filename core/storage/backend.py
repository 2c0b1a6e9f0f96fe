"""What `Database` needs of SQLite and of PostgreSQL."""

import json
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal, Protocol

from sqlalchemy import Connection

from ..errors import TallyloomError

BUSY_SECONDS = 30


@dataclass(frozen=True)
class Fault:
    """What became of a transaction, and the error to raise if it isn't tried again."""

    error: TallyloomError
    kind: Literal["final", "raced", "away"] = "final"


class Backend(Protocol):
    threads: int
    """How many transactions of each kind may be open at once."""

    def transaction(self, *, writes: bool) -> AbstractContextManager[Connection]: ...

    def close(self) -> None: ...

    def fault(self, error: Exception) -> Fault | None: ...

    def scrub(self) -> None: ...


def to_json(value: object) -> str:
    """Half a surrogate pair or a NaN, which a model or a tool may send, is not JSON that a database takes."""
    try:
        written = json.dumps(value, ensure_ascii=False, allow_nan=False)
    except ValueError:
        written = json.dumps(json.loads(json.dumps(value), parse_constant=lambda _: None), ensure_ascii=False)
    return written.encode(errors="replace").decode()
