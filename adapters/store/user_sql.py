"""Running someone's own SQL: one query, on the views, within limits of time, rows and size."""

import json
import math
import sys
from decimal import Decimal
from typing import Any, NamedTuple

from adapters.store import sql_sandbox, sqlite
from adapters.store.database import Database
from domain import limits
from domain.refusal import Refusal
from projections.rows import Rows
from projections.sql_views import VIEWS
from projections.views import View

Cell = int | float | str | bool | None


class SqlView(View):
    """The whole answer. One that would pass a limit is refused, never cut."""

    columns: list[str]
    rows: list[list[Cell]]

    def to_rows(self) -> Rows:
        return iter([self.columns, *self.rows])


class _Fetched(NamedTuple):
    """As much of an answer as it takes to tell that it passes a limit. `size` is that of all its text."""

    columns: list[str]
    rows: list[list[Any]]
    size: int


def run_query(database: Database, query: str, campaign: str | None) -> SqlView:
    """The views hold the campaign of that name or, given None, every one."""
    fetch = _on_sqlite if database.path else _on_postgresql
    columns, rows, size = fetch(database, query.strip().rstrip(";"), campaign)
    if size > limits.FILE_BYTES:
        message = "A query's text is limited to {limit:,} bytes, and this one makes more; select less."
        raise Refusal("over-limit", message, limit=limits.FILE_BYTES)
    if len(rows) > limits.SQL_ROWS:
        message = (
            "A query is limited to {limit:,} rows, and this one has more; "
            "add them up in the query, or take them in parts with ORDER BY, LIMIT and OFFSET."
        )
        raise Refusal("over-limit", message, limit=limits.SQL_ROWS)
    return SqlView(columns=columns, rows=[[_cell(value) for value in row] for row in rows])


def _cell(value: Any) -> Cell:
    if isinstance(value, Decimal):
        value = int(value) if value.is_finite() and value == value.to_integral_value() else float(value)
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)  # JSON has no such number.
    if isinstance(value, bytes):
        return value.hex()
    return value if isinstance(value, Cell) else str(value)


def _too_slow() -> Refusal:
    message = "A query is limited to {seconds} seconds, and this one took longer."
    return Refusal("over-limit", message, seconds=limits.SQL_SECONDS)


def _bad_query(cause: str) -> Refusal:
    message = "That query cannot be run ({cause}). `sql` takes one SELECT on {views}."
    return Refusal("bad-query", message, cause=cause.partition("\n")[0][:300], views=", ".join(VIEWS))


def _on_sqlite(database: Database, query: str, campaign: str | None) -> _Fetched:
    import subprocess

    assert database.path
    asked = {
        "store": sqlite.uri(database.path),
        "views": [view for view in VIEWS if view in query.lower()],
        "campaign": campaign,
        "query": query,
        "seconds": limits.SQL_SECONDS,
        "rows": limits.SQL_ROWS,
        "size": limits.FILE_BYTES,
        "memory": 4 * limits.FILE_BYTES,
    }
    command = [sys.executable, "-I", "-S", sql_sandbox.__file__]
    done = subprocess.run(command, input=json.dumps(asked), capture_output=True, text=True)
    if done.returncode == sql_sandbox.OUT_OF_TIME:
        raise _too_slow()
    if done.returncode:
        raise _bad_query(f"its process ended with status {done.returncode}")
    answer = json.loads(done.stdout)
    if "error" in answer:
        raise _bad_query(answer["error"])
    return _Fetched(**answer)


def _on_postgresql(database: Database, query: str, campaign: str | None) -> _Fetched:
    from psycopg import Error, errors

    with database.connected() as connection:
        try:
            return _ask_postgresql(connection.connection.driver_connection, query, campaign)
        except errors.QueryCanceled:
            raise _too_slow() from None
        except Error as error:
            raise _bad_query(str(error)) from None
        finally:
            # Whatever the query was given or changed on its connection goes with it.
            connection.invalidate()


def _ask_postgresql(driver: Any, query: str, campaign: str | None) -> _Fetched:
    """With no search path, the query's plain names can only mean those of the WITH that it is put under.

    Each statement that holds the query is prepared, because a prepared statement can only be one.
    """
    from psycopg.sql import quote

    driver.execute("SET TRANSACTION READ ONLY")
    (schema,) = driver.execute("SELECT quote_ident(current_schema())").fetchone()
    driver.execute(f"SET LOCAL search_path = ''; SET LOCAL statement_timeout = {limits.SQL_SECONDS * 1000:.0f}")
    asked = f"SELECT * FROM (\n{query}\n) asked LIMIT {limits.SQL_ROWS + 1}"

    # Given a row of nulls in place of each view, any table in its plan is one that the query named with its schema.
    blanks = ", ".join(f"{view} AS MATERIALIZED (SELECT (NULL::{schema}.{view}).*)" for view in VIEWS)
    (plan,) = driver.execute(f"EXPLAIN (FORMAT JSON) WITH {blanks} {asked}", prepare=True).fetchone()
    if '"Relation Name"' in json.dumps(plan):
        raise _bad_query("it names a table or a schema")

    # The server adds up the answer's size, and sends no rows if they are too much.
    condition = "true" if campaign is None else f"campaign = {quote(campaign, driver)}"
    views = ", ".join(f"{view} AS NOT MATERIALIZED (SELECT * FROM {schema}.{view} WHERE {condition})" for view in VIEWS)
    cursor = driver.execute(
        f"""WITH {views}, answer AS MATERIALIZED ({asked}),
                 size AS (SELECT sum(octet_length(ROW(answer.*)::text)) AS bytes FROM answer)
            SELECT size.bytes, answer.* FROM size LEFT JOIN answer ON size.bytes <= {limits.FILE_BYTES}""",
        prepare=True,
    )
    rows = cursor.fetchall()
    size = rows[0][0] or 0
    return _Fetched([column.name for column in cursor.description[1:]], [row[1:] for row in rows if size], size)
