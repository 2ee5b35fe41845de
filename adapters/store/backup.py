"""Consistent copies of a SQLite store, made while others write."""

import os
import sqlite3
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path

from adapters.store.database import Database
from domain.refusal import Refusal


def back_up(database: Database, target: Path, *, overwrite: bool = False) -> None:
    """The copy appears whole or not at all."""
    if database.path is None:
        message = "`backup` copies SQLite stores; for PostgreSQL use pg_dump, or `export --with-secrets`."
        raise Refusal("not-sqlite", message)
    if target.exists() and target.samefile(database.path):
        raise Refusal("file-exists", f"{target} is the store itself; name another file.")
    if target.exists() and not overwrite:
        raise Refusal("file-exists", f"{target} already exists; name another file, or add --force to replace it.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".mulligan-") as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)
            with database.connected() as connection, closing(sqlite3.connect(draft)) as copy:
                source = connection.connection.driver_connection
                source.backup(copy)  # type: ignore[union-attr]
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise Refusal("cannot-write", f"The backup {target} could not be written ({cause}).") from error


def back_up_before_migrating(database: Database, version: str) -> None:
    """A PostgreSQL migration is one transaction, and its backups are its administrator's."""
    if database.path:
        names = (f"{database.path}.format-{version}{f'-{n}' if n else ''}.backup" for n in count())
        back_up(database, next(path for path in map(Path, names) if not path.exists()))
