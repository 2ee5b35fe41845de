"""A program that answers one query on a SQLite store's views. `user_sql.py` runs it as a process of its own.

SQLite cannot be interrupted inside an expression, and its limit on memory holds for a whole process, so only a separate
process can be held to both. The query runs on copies of the views' rows, after the store has been detached, and so has
nothing else to read. This file imports only the standard library, which keeps its start to a few milliseconds.
"""

import json
import os
import sqlite3
import sys
import threading
from typing import Any

OUT_OF_TIME = 3
"""The exit status of a query that was stopped."""

_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)


def _sandbox(store: str, views: list[str], campaign: str | None, memory: int) -> sqlite3.Connection:
    sandbox = sqlite3.connect("", uri=True, isolation_level=None)
    sandbox.execute("ATTACH ? AS store", [store])
    sandbox.execute("BEGIN")
    condition, values = ("", []) if campaign is None else ("WHERE campaign = ?", [campaign])
    for view in views:
        sandbox.execute(f"CREATE TABLE main.{view} AS SELECT * FROM store.{view} {condition}", values)
    sandbox.execute("COMMIT")
    sandbox.execute("DETACH store")
    sandbox.execute(f"PRAGMA hard_heap_limit = {memory}")
    sandbox.set_authorizer(lambda action, *_: sqlite3.SQLITE_OK if action in _READING else sqlite3.SQLITE_DENY)
    return sandbox


def _answer(sandbox: sqlite3.Connection, query: str, most_rows: int, most_size: int) -> dict[str, Any]:
    """Stops as soon as a limit is passed, and leaves the refusing to the caller."""
    sandbox.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, most_size)
    cursor = sandbox.execute(query)
    rows: list[list[Any]] = []
    size = 0
    while len(rows) <= most_rows and size <= most_size and (row := cursor.fetchone()) is not None:
        size += sum(len(cell) for cell in row if isinstance(cell, str | bytes))
        if size <= most_size:
            rows.append([cell.hex() if isinstance(cell, bytes) else cell for cell in row])
    return {"columns": [column[0] for column in cursor.description or ()], "rows": rows, "size": size}


def main() -> None:
    asked = json.load(sys.stdin)
    timer = threading.Timer(asked["seconds"], os._exit, [OUT_OF_TIME])
    timer.daemon = True
    timer.start()
    try:
        sandbox = _sandbox(asked["store"], asked["views"], asked["campaign"], asked["memory"])
        answer = _answer(sandbox, asked["query"], asked["rows"], asked["size"])
    except (MemoryError, sqlite3.DataError):
        answer = {"columns": [], "rows": [], "size": asked["size"] + 1}
    except (sqlite3.Error, sqlite3.Warning) as error:
        answer = {"error": str(error)}
    timer.cancel()
    print(json.dumps(answer))


if __name__ == "__main__":
    main()
