"""Connections and transactions, on SQLite or PostgreSQL."""

import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, event, exc, select

from adapters.store import postgresql, prepared, sqlite
from adapters.store.failures import explained, no_store
from adapters.store.tables import schema_version
from domain.refusal import StoreFailure

MEMORY = ":memory:"
"""The location of a store that is gone when it is closed. It is a scratch file, so that threads can share it."""
BRIEFLY = 2.0
"""Seconds to wait for readers to finish, where the work can be left for later."""
_FORMAT = select(schema_version.c.version_num)


class Database:
    """An engine and its transactions.

    Each thread has at most one transaction on it, which any transaction begun inside joins. `path` is None on
    PostgreSQL. `name` is for messages, and `location`, which may hold a password, for opening it again.
    Once `format` is set, a transaction is refused if the store is in another.
    """

    def __init__(self, location: str | Path, *, durable: bool = True, create: bool = True) -> None:
        self.path: Path | None = None
        self.format: str | None = None
        self._scratch = None
        text = str(location)
        if postgresql.is_meant(text):
            self.engine, self.name = postgresql.open_engine(text)
        elif text == MEMORY:
            self._scratch = tempfile.TemporaryDirectory(prefix="mulligan-", ignore_cleanup_errors=True)
            self.path = Path(self._scratch.name, "scratch.db")
            self.engine, self.name = sqlite.open_engine(self.path, durable=False), str(self.path)
        elif text.endswith(MEMORY) or ("://" in text and not text.startswith("sqlite:///")):
            message = "--db takes a file or a postgresql:// URL, and not {kind}."
            raise StoreFailure("not-a-store", message, kind="".join(text.partition("://")[:2]))
        else:
            self.path = Path(text.removeprefix("sqlite:///")).expanduser().absolute()
            if not create and self._identity() is None:
                raise no_store(str(self.path))
            self.engine, self.name = sqlite.open_engine(self.path, durable=durable), str(self.path)
        self.location = str(self.path or text)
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
        return self._transaction(writing=False)

    def writing(self) -> AbstractContextManager[Connection]:
        """SQLite takes its write lock before the first read. On PostgreSQL the caller locks a campaign's row."""
        return self._transaction(writing=True)

    @contextmanager
    def rehearsing(self) -> Iterator[Connection]:
        """A write that is always taken back."""
        with self.writing() as connection:
            savepoint = connection.begin_nested()
            try:
                yield connection
            finally:
                savepoint.rollback()

    def after_commit(self, work: Callable[["Database"], object]) -> None:
        """Does the work, once, when this thread's transaction has been committed."""
        self._local.afterwards[work] = None

    def commit(self) -> None:
        """Commits this thread's transaction, which otherwise happens when it is left."""
        self._check_still_there()
        try:
            self.connection.commit()
        except BaseException as error:
            # SQLite may still be in the transaction, though SQLAlchemy takes it to be over.
            self.connection.invalidate()
            if isinstance(error, self._errors):
                raise explained(error, self.name) from error
            raise

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[Connection]:
        if self.in_transaction:
            try:
                yield self.connection
            except self._errors as error:
                raise explained(error, self.name) from error
            return
        afterwards: dict[Callable[[Database], object], None] = {}
        with self.connected() as connection:
            self._local.connection, self._local.afterwards = connection, afterwards
            try:
                if self.path:
                    sqlite.begin(connection, writing=writing)
                elif not writing:
                    connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                self._check_format(connection)
                yield connection
                self.commit()
            finally:
                self._local.connection = None
        for work in afterwards:
            work(self)

    @property
    def _errors(self) -> tuple[type[Exception], ...]:
        """SQLAlchemy's, and the driver's own for where it is called directly."""
        return exc.DBAPIError, self.engine.dialect.loaded_dbapi.Error

    def _check_format(self, connection: Connection) -> None:
        """On PostgreSQL a migration locks the table that this reads, so it and a transaction never overlap."""
        if self.format and [self.format] != [version for (version,) in prepared.read(connection, _FORMAT, {})]:
            message = "The store {store} has been upgraded by a newer Mulligan; restart this program to go on."
            raise StoreFailure("store-too-new", message, store=self.name)

    def _identity(self) -> int | None:
        """The file's number, or 0 while it is empty: macOS renumbers a file on a FAT drive at its first byte."""
        try:
            status = self.path.stat() if self.path else None
        except OSError:
            return None
        return status and (status.st_ino if status.st_size else 0)

    def _check_still_there(self) -> None:
        """SQLite would go on writing to a file that has been deleted or replaced, and all of that would be lost."""
        identity = self._identity()
        if self._file == 0 and identity:
            self._file = identity
        if identity != self._file:
            message = "The store {store} was moved or replaced while open, so nothing was stored; start again."
            raise StoreFailure("store-unreachable", message, store=self.name)

    @contextmanager
    def connected(self) -> Iterator[Connection]:
        """A connection of its own. Whatever it leaves uncommitted is rolled back."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except self._errors as error:
            raise explained(error, self.name) from error
        except exc.TimeoutError as error:
            message = "The store {store} has too much to do; try again."
            raise StoreFailure("store-busy", message, store=self.name) from error

    def stand_in_for(self, original: "Database") -> None:
        """Makes this copy of a read-only store go by its name, and refuse writes as it would."""
        self.name = original.name
        self.engine.dispose()
        event.listen(self.engine, "connect", lambda connection, _: connection.execute("PRAGMA query_only=ON"))

    def close(self) -> None:
        """Closing the last connection leaves a SQLite file whole, without its `-wal`.

        If another thread still has one, the log is copied into the file here instead.
        """
        pool: Any = self.engine.pool
        if self.path and not self._scratch and pool.checkedout() and self._identity() == self._file:
            with suppress(StoreFailure), self.connected() as guard, self.connected() as connection:
                sqlite.copy_log(connection, guard, BRIEFLY)
        self.engine.dispose()
        if self._scratch:
            self._scratch.cleanup()
