"""What is particular to SQLite: its file, its settings, its write-ahead log, and waiting for its locks."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

from domain.refusal import StoreFailure

OLDEST = (3, 25, 3)
PATIENCE = 60.0
"""Seconds to wait for another writer."""
_ONE_WAIT = 0.25
"""Seconds that SQLite itself waits for a lock. Python cannot notice Ctrl-C meanwhile."""
_CACHE = "cache_size=-16000"
"""At most 16 MB. With the usual two, a long `rebuild` keeps writing out pages that it is about to need."""


# These store what the driver would anyway. Without them it searches in vain for an adapter, at every null and boolean.
sqlite3.adapters.setdefault((bool, sqlite3.PrepareProtocol), int)
sqlite3.adapters.setdefault((type(None), sqlite3.PrepareProtocol), {}.get)


def open_engine(path: Path, *, durable: bool) -> Engine:
    """Makes the file and its folder if need be."""
    if sqlite3.sqlite_version_info < OLDEST:
        message = "This Python has SQLite {found}, and Mulligan needs {needed} or later; use a newer Python."
        needed = ".".join(map(str, OLDEST))
        raise StoreFailure("sqlite-too-old", message, found=sqlite3.sqlite_version, needed=needed)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            # The file holds secret seeds, so it is its owner's alone.
            path.touch(mode=0o600)
    except OSError as error:
        message = "The store {store} cannot be made ({cause}); name another file with --db."
        raise StoreFailure("store-unreachable", message, store=str(path), cause=str(error.strerror)) from error
    url = URL.create("sqlite", database=str(path))
    if _is_frozen(path):
        url = URL.create("sqlite", database=path.as_uri(), query={"uri": "true", "immutable": "1"})
    engine = create_engine(url, connect_args={"timeout": _ONE_WAIT}, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: Any) -> None:
        connection.isolation_level = None
        # On macOS a plain fsync stops at the drive's cache.
        for setting in (f"synchronous={'FULL' if durable else 'OFF'}", "fullfsync=ON", "secure_delete=ON", _CACHE):
            patiently(connection, f"PRAGMA {setting}")

    return engine


def _is_frozen(path: Path) -> bool:
    """SQLite cannot even read a WAL database without making files beside it, unless told that nothing changes."""
    return not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()


def uri(path: Path) -> str:
    """For another process to open the store by."""
    return f"{path.as_uri()}?{'immutable=1' if _is_frozen(path) else 'mode=ro'}"


def driver(connection: Connection) -> sqlite3.Connection:
    found: Any = connection.connection.driver_connection
    return found  # type: ignore[no-any-return]


def patiently(connection: sqlite3.Connection, statement: str, seconds: float | None = None) -> list[Any]:
    """Runs a statement that takes a lock, trying again for as long as another program holds it."""
    deadline = time.monotonic() + (PATIENCE if seconds is None else seconds)
    while True:
        try:
            return connection.execute(statement).fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                raise
            time.sleep(0.002)


def begin(connection: Connection, *, writing: bool) -> None:
    """Takes the transaction's lock at once, so that no later statement has to wait for it."""
    connection.begin()
    patiently(raw := driver(connection), "BEGIN IMMEDIATE" if writing else "BEGIN")
    if not writing:
        patiently(raw, "PRAGMA schema_version")


@contextmanager
def not_overwriting(connection: Connection) -> Iterator[None]:
    """Freed pages are not zeroed meanwhile. It is for rows that are about to be written again."""
    raw = driver(connection)
    raw.execute("PRAGMA secure_delete=FAST")
    try:
        yield
    finally:
        if not connection.invalidated:
            raw.execute("PRAGMA secure_delete=ON")


def copy_log(connection: Connection, guard: Connection, seconds: float) -> bool:
    """Copies the write-ahead log into the file, and says whether all of it went. An older reader prevents that.

    Before 3.51.3, SQLite can lose a commit if a writer starts the log afresh just as a checkpoint begins (its
    "WAL-reset bug"). So `guard` holds the write lock meanwhile.
    """
    patiently(driver(guard), "BEGIN IMMEDIATE", seconds)
    try:
        return checkpoint(connection, "PASSIVE", seconds)
    finally:
        driver(guard).rollback()


def checkpoint(connection: Connection, mode: str, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while True:
        ((busy, logged, copied),) = patiently(driver(connection), f"PRAGMA wal_checkpoint({mode})", seconds)
        if (done := not busy and logged == copied) or time.monotonic() >= deadline:
            return bool(done)
        time.sleep(0.05)


def side_files(path: Path) -> list[Path]:
    """The files that SQLite takes to be part of a database, whichever database they were written for."""
    return [Path(f"{path}-{ending}") for ending in ("wal", "shm", "journal")]
