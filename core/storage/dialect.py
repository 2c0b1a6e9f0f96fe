"""PostgreSQL made to hold what SQLite holds, so that one set of tables and queries serves both.

Every integer has 64 bits, and text and JSON may hold NUL.
"""

import json
import re
from typing import Any, ClassVar

from sqlalchemy import BigInteger, Integer, String
from sqlalchemy.dialects import registry
from sqlalchemy.dialects.postgresql.base import PGTypeCompiler
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from .backend import to_json

URL = "postgresql+tallyloom://"

_NUMERIC = 1700

# U+FFFF is a noncharacter, so other programs read all real text as it is.
_ESCAPED = re.compile("\uffff([0\uffff])")
_JSON_NUL = re.compile(r"\\(?:\\|(u0000))")


def escape(value: Any) -> Any:
    return value.replace("\uffff", "\uffff\uffff").replace("\0", "\uffff0") if isinstance(value, str) else value


def unescape(value: Any, nul: str = "\0") -> Any:
    if isinstance(value, str) and "\uffff" in value:
        return _ESCAPED.sub(lambda found: nul if found[1] == "0" else "\uffff", value)
    return value


def dump_json(value: object) -> str:
    """One NUL would keep PostgreSQL from looking into any part of the value."""
    written = escape(to_json(value))
    if "\\u0000" in written:
        return _JSON_NUL.sub(lambda found: escape("\0") if found[1] else found[0], written)
    return written


def load_json(written: str | bytes) -> Any:
    return json.loads(unescape(written.decode() if isinstance(written, bytes) else written, "\\u0000"))


class _Text(String):
    render_bind_cast = True

    def bind_processor(self, dialect: object) -> Any:
        return escape

    def result_processor(self, dialect: object, coltype: object) -> Any:
        return unescape


class _Whole(BigInteger):
    def result_processor(self, dialect: object, coltype: object) -> Any:
        """A sum of them comes back as a decimal."""
        return (lambda value: None if value is None else int(value)) if coltype == _NUMERIC else None


class _Types(PGTypeCompiler):
    def visit_integer(self, type_: Integer, **options: Any) -> str:
        return "BIGINT"


class Dialect(PGDialect_psycopg):
    supports_statement_cache = True
    type_compiler_cls = _Types
    colspecs: ClassVar = {**PGDialect_psycopg.colspecs, String: _Text, Integer: _Whole}  # pyright: ignore


registry.register("postgresql.tallyloom", __name__, "Dialect")
