"""Connections and transactions, on SQLite or PostgreSQL."""

import os
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, TimeoutError

from adapters.store.failures import explained
from domain.refusal import StoreFailure

_PATIENCE = 60
"""Seconds to wait for another writer."""


class Database:
    """Each thread has at most one transaction on it, which any transaction begun inside joins."""

    def __init__(self, location: str | Path, *, durable: bool = True) -> None:
        self.path: Path | None = None
        text = str(location)
        if text.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
            self.engine, self.name = _postgresql(text)
        elif text.endswith(":memory:") or ("://" in text and not text.startswith("sqlite:///")):
            kind = "".join(text.partition("://")[:2])
            raise StoreFailure("not-a-store", f"--db takes a file or a postgresql:// URL, and not {kind}.")
        else:
            self.path = Path(text.removeprefix("sqlite:///")).expanduser().absolute()
            self.engine, self.name = _sqlite(self.path, durable), str(self.path)
        self._local = threading.local()
        self._file = self._identity()

    @property
    def connection(self) -> Connection:
        """That of this thread's transaction."""
        connection: Connection = self._local.connection
        return connection

    @property
    def in_transaction(self) -> bool:
        return getattr(self._local, "connection", None) is not None

    def reading(self) -> AbstractContextManager[Connection]:
        """Sees one moment throughout, and holds up no writer."""
        return self._transaction("BEGIN" if self.path else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def writing(self) -> AbstractContextManager[Connection]:
        """SQLite takes its write lock before the first read. On PostgreSQL the caller locks a campaign's row."""
        return self._transaction("BEGIN IMMEDIATE" if self.path else None)

    @contextmanager
    def rehearsing(self) -> Iterator[Connection]:
        """A write that is always taken back."""
        with self.writing() as connection:
            savepoint = connection.begin_nested()
            try:
                yield connection
            finally:
                savepoint.rollback()

    @contextmanager
    def _transaction(self, begin: str | None) -> Iterator[Connection]:
        if self.in_transaction:
            yield self.connection
            return
        with self.connected() as connection:
            self._local.connection, self._local.scrub = connection, False
            try:
                if begin:
                    connection.exec_driver_sql(begin)
                yield connection
                self._check_still_there()
                _commit(connection)
            finally:
                self._local.connection = None
        if self._local.scrub:
            self._scrub()

    def _identity(self) -> int | None:
        try:
            return self.path.stat().st_ino if self.path else None
        except OSError:
            return None

    def _check_still_there(self) -> None:
        """SQLite would go on writing to a file that has been deleted or replaced, and all of that would be lost."""
        if self._identity() != self._file:
            message = f"The store {self.name} was moved or replaced while open, so nothing was stored; start again."
            raise StoreFailure("store-unreachable", message)

    @contextmanager
    def connected(self) -> Iterator[Connection]:
        """A connection of its own. Whatever it leaves uncommitted is rolled back."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            raise explained(error, self.name) from error
        except TimeoutError as error:
            raise StoreFailure("store-busy", f"The store {self.name} has too much to do; try again.") from error

    def scrub_after_commit(self) -> None:
        """Leaves no trace in the store's files of what this transaction deletes from `texts`."""
        self._local.scrub = True

    def _scrub(self) -> None:
        statements = ("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)") if self.path else ("VACUUM FULL texts",)
        with self.connected() as connection:
            if not self.path:
                connection.execution_options(isolation_level="AUTOCOMMIT")
            for statement in statements:
                connection.exec_driver_sql(statement)

    def close(self) -> None:
        self.engine.dispose()


def _commit(connection: Connection) -> None:
    """After a commit fails SQLite may still be in the transaction, though SQLAlchemy takes it to be over."""
    try:
        connection.commit()
    except BaseException:
        connection.invalidate()
        raise


def _sqlite(path: Path, durable: bool) -> Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            # The file holds secret seeds, so it is its owner's alone.
            path.touch(mode=0o600)
    except OSError as error:
        message = f"The store {path} cannot be made ({error.strerror}); name another file with --db."
        raise StoreFailure("store-unreachable", message) from error
    url = URL.create("sqlite", database=str(path))
    if not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists():
        # SQLite cannot even read a WAL database without making files beside it, unless told that nothing changes.
        url = URL.create("sqlite", database=path.as_uri(), query={"uri": "true", "immutable": "1"})
    engine = create_engine(url, connect_args={"timeout": _PATIENCE}, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        connection.isolation_level = None
        connection.execute(f"PRAGMA synchronous={'FULL' if durable else 'OFF'}")
        connection.execute("PRAGMA secure_delete=ON")

    return engine


def _postgresql(text: str) -> tuple[Engine, str]:
    try:
        url = make_url(text)
        name = url.set(query={}).render_as_string(hide_password=True)
        options = {"connect_timeout": 10, "client_encoding": "utf8"}
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args=options,
            pool_pre_ping=True,
            max_overflow=15,
        )
    except (ArgumentError, ValueError):
        raise StoreFailure("not-a-store", "The --db URL should read postgresql://user@host:port/database.") from None
    except ImportError:
        message = 'PostgreSQL needs the postgres extra: install Mulligan again as ".[postgres]".'
        raise StoreFailure("missing-extra", message) from None
    return engine, name
