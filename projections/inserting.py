"""Inserting many rows with a statement that is compiled once."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Dialect, Insert


def insert_rows(connection: Connection, statement: Insert, rows: Sequence[dict[str, Any]]) -> None:
    """Every row has the same keys, and only text, numbers, booleans and nulls.

    Those need no conversion, so SQLAlchemy is spared a look at each of them.
    """
    kind: Any = type(connection.dialect)
    connection.exec_driver_sql(_compiled(statement, kind, tuple(rows[0])), rows)


@cache
def _compiled(statement: Insert, kind: Any, columns: tuple[str, ...]) -> str:
    dialect: Dialect = kind(paramstyle="named" if kind.name == "sqlite" else "pyformat")
    return str(statement.inline().compile(dialect=dialect, column_keys=list(columns)))
