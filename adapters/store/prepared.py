"""The statements that every operation runs, compiled once and handed straight to the driver.

Each is kept for good, so it must be a constant. Their values are only text, numbers, booleans and nulls, which need no
conversion. Errors are the driver's own.
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache
from operator import itemgetter
from typing import Any

from sqlalchemy import URL, ClauseElement, Connection
from sqlalchemy.sql.compiler import SQLCompiler

Values = dict[str, Any]
_DRIVERS = {"sqlite": "sqlite", "postgresql": "postgresql+psycopg"}


def write(connection: Connection, statement: ClauseElement, rows: Sequence[Values]) -> None:
    """Runs it for each row. All have the same keys."""
    sql, bound = _compiled(statement, connection.dialect.name, tuple(rows[0]))
    with closing(connection.connection.cursor()) as cursor:
        connection.dialect.do_executemany(cursor, sql, list(map(bound, rows)))


def read(connection: Connection, query: ClauseElement, values: Values) -> Sequence[Any]:
    sql, bound = _compiled(query, connection.dialect.name, tuple(values))
    with closing(connection.connection.cursor()) as cursor:
        connection.dialect.do_execute(cursor, sql, bound(values))
        return cursor.fetchall()


@cache
def _compiled(statement: ClauseElement, database: str, keys: tuple[str, ...]) -> tuple[str, Callable[[Values], Any]]:
    """The SQL, and what turns a row into its parameters."""
    kind: Any = URL.create(_DRIVERS[database]).get_dialect()
    compiled = statement.compile(dialect=kind(), column_keys=list(keys))
    assert isinstance(compiled, SQLCompiler)
    fixed = {name: value for name, value in compiled.params.items() if name not in keys}
    if order := compiled.positiontup:
        in_order = itemgetter(*order) if len(order) > 1 else lambda row: (row[order[0]],)
        return str(compiled), (lambda row: in_order(fixed | row)) if fixed else in_order
    return str(compiled), fixed.__or__
