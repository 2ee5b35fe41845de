"""Inserting the projector's rows, many at once."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

from sqlalchemy import Connection, Executable, Insert, Table, Update, insert
from sqlalchemy.dialects import sqlite

from adapters.store import prepared
from projections import tables


class RowWriter:
    """Holds a campaign's new projection rows until `flush`."""

    def __init__(self, connection: Connection, campaign: int) -> None:
        self._connection = connection
        self._campaign = campaign
        self._rows: dict[Table, list[dict[str, Any]]] = defaultdict(list)

    def add(self, table: Table, row: dict[str, Any]) -> None:
        row["campaign"] = self._campaign
        self._rows[table].append(row)

    def rewrite(self, statement: Insert | Update, **values: int) -> None:
        self.flush()
        prepared.write(self._connection, statement, [values | {"of": self._campaign}])

    def select(self, query: Executable, **values: int) -> Sequence[Sequence[Any]]:
        self.flush()
        with self._connection.execute(query, values | {"of": self._campaign}) as result:
            return result.cursor.fetchall()

    def flush(self) -> None:
        for table, rows in self._rows.items():
            prepared.write(self._connection, _writing(table, self._connection.dialect.name), rows)
        self._rows.clear()


@cache
def _writing(table: Table, dialect: str) -> Insert:
    """States are replaced. A surplus face that was entered once counts once, however often it is taken up."""
    if table not in (tables.states, tables.dice):
        return insert(table).inline()
    statement: sqlite.Insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table).inline()
    if table is tables.dice:
        return statement.on_conflict_do_nothing()
    replaced = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
    return statement.on_conflict_do_update(index_elements=table.primary_key, set_=replaced)
