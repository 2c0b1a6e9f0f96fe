"""Statements that every run makes dozens of times, where SQLAlchemy's work would cost more than the database's."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import ClauseElement, Connection, Dialect
from sqlalchemy.sql.compiler import SQLCompiler

Values = Mapping[str, Any]


class Prepared:
    """Compiled once and given straight to the driver. Rows are the driver's too, so select only numbers and ids.

    An insert or an update sets the `columns`, and no default is filled in.
    """

    def __init__(self, statement: ClauseElement, columns: Sequence[str] | None = None) -> None:
        self._statement, self._columns = statement, columns
        self._forms: WeakKeyDictionary[Dialect, tuple[str, Callable[[Values], Any]]] = WeakKeyDictionary()

    def rows(self, connection: Connection, **values: Any) -> Sequence[Any]:
        sql, bind = self._form(connection.dialect)
        with closing(connection.connection.cursor()) as cursor:
            cursor.execute(sql, bind(values))
            return cursor.fetchall()

    def write(self, connection: Connection, *rows: Values) -> None:
        sql, bind = self._form(connection.dialect)
        with closing(connection.connection.cursor()) as cursor:
            cursor.executemany(sql, [bind(row) for row in rows])

    def _form(self, dialect: Dialect) -> tuple[str, Callable[[Values], Any]]:
        if form := self._forms.get(dialect):
            return form
        compiled = self._statement.compile(dialect=dialect, column_keys=self._columns)
        assert isinstance(compiled, SQLCompiler)
        order = compiled.positiontup
        makers = {name: p.type.dialect_impl(dialect).bind_processor(dialect) for p, name in compiled.bind_names.items()}

        def bind(values: Values) -> Any:
            made = {name: make(values[name]) if make else values[name] for name, make in makers.items()}
            return made if order is None else [made[name] for name in order]

        return self._forms.setdefault(dialect, (compiled.string, bind))
