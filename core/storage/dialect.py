"""PostgreSQL made to hold what SQLite holds, so that one set of tables and queries serves both.

Every integer has 64 bits, and text may hold NUL.
"""

import re
from collections.abc import Callable
from typing import Any, ClassVar

from sqlalchemy import BigInteger, Integer, String
from sqlalchemy.dialects import registry
from sqlalchemy.dialects.postgresql.base import PGTypeCompiler
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

URL = "postgresql+tallyloom://"

# U+FFFF is a noncharacter, so other programs read all real text as it is.
_ESCAPED = re.compile("\uffff([0\uffff])")


def escape(value: Any) -> Any:
    return value.replace("\uffff", "\uffff\uffff").replace("\0", "\uffff0") if isinstance(value, str) else value


def unescape(value: Any) -> Any:
    if isinstance(value, str) and "\uffff" in value:
        return _ESCAPED.sub(lambda found: "\0" if found[1] == "0" else "\uffff", value)
    return value


class _Text(String):
    render_bind_cast = True

    def bind_processor(self, dialect: object) -> Callable[[Any], Any]:
        return escape

    def result_processor(self, dialect: object, coltype: object) -> Callable[[Any], Any]:
        return unescape


class _Whole(BigInteger):
    render_bind_cast = True

    def result_processor(self, dialect: object, coltype: object) -> Callable[[Any], Any] | None:
        """A sum of them comes back as a decimal."""
        return (lambda value: None if value is None else int(value)) if coltype == 1700 else None


class _Types(PGTypeCompiler):
    def visit_integer(self, type_: Integer, **options: Any) -> str:
        return "BIGINT"


class Dialect(PGDialect_psycopg):
    supports_statement_cache = True
    type_compiler_cls = _Types
    colspecs: ClassVar = {**PGDialect_psycopg.colspecs, String: _Text, Integer: _Whole}  # pyright: ignore


registry.register("postgresql.tallyloom", __name__, "Dialect")
