"""Consistent copies of a SQLite store, made while others write."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from sqlalchemy import select

from adapters.store import sqlite
from adapters.store.database import Database
from adapters.store.draft_files import draft_of, publish
from adapters.store.record import Record
from adapters.store.sealed import Progress, SealChecker, operations, quietly
from adapters.store.tables import campaigns
from domain.refusal import Refusal, StoreFailure


def back_up(database: Database, target: Path, *, overwrite: bool = False, progress: Progress = quietly) -> None:
    """The copy appears whole and checked, or not at all."""
    if database.path is None:
        message = "`backup` copies SQLite stores; for PostgreSQL use pg_dump, or `export --with-secrets`."
        raise Refusal("not-sqlite", message)
    own = [each for each in (database.path, *sqlite.side_files(database.path)) if each.exists()]
    if os.path.exists(target) and any(map(target.samefile, own)):  # noqa: PTH110 (it never raises)
        raise Refusal("file-exists", "{file} is the store itself; name another file.", file=str(target))
    if os.path.exists(target) and not overwrite:  # noqa: PTH110
        message = "{file} already exists; name another file, or add --force to replace it."
        raise Refusal("file-exists", message, file=str(target))
    with _refusing_if_unwritable(target), draft_of(target) as draft:
        _copy(database, draft)
        if fault := _fault(draft, progress):
            message = "The store {store} is damaged, so {file} was left as it was; keep your backups. {fault}"
            raise StoreFailure("store-damaged", message, store=database.name, file=str(target), fault=fault)
        publish(draft, target)


@contextmanager
def keeping_a_copy(database: Database, version: str) -> Iterator[None]:
    """Copies a SQLite store before the migration that runs inside it, and commits that migration.

    One that fails or is killed changes nothing, so its copy is not kept. The copy replaces no file, and so is not
    checked. A PostgreSQL store's backups are its administrator's.
    """
    if database.path is None:
        yield
        return
    names = (Path(f"{database.path}.format-{version}{f'-{n}' if n else ''}.backup") for n in count())
    target = next(name for name in names if not name.exists())
    with _refusing_if_unwritable(target), draft_of(target) as draft:
        _copy(database, draft)
        yield
        publish(draft, target)
    try:
        database.commit()
    except StoreFailure:
        target.unlink()
        raise


def copy_into(database: Database, scratch: Database) -> None:
    with database.connected() as source, scratch.connected() as target:
        sqlite.driver(source).backup(sqlite.driver(target))


def _copy(database: Database, target: Path) -> None:
    """Page for page, as last committed."""
    with database.connected() as connection:
        try:
            with closing(sqlite3.connect(target)) as written:
                sqlite.driver(connection).backup(written)
        except sqlite3.OperationalError as error:
            raise OSError(str(error)) from error  # It is the target that is full, and not the store.


@contextmanager
def _refusing_if_unwritable(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = str(error.strerror or error)
        message = "The backup {file} could not be written ({cause})."
        raise Refusal("cannot-write", message, file=str(target), cause=cause) from error


def _fault(file: Path, progress: Progress) -> str | None:
    """What is wrong with a copy's pages, or with a campaign's record by its hashes. Projections can be made again."""
    with closing(sqlite3.connect(file)) as pages:
        try:
            (verdict,) = pages.execute("PRAGMA integrity_check(1)").fetchone()
        except sqlite3.DatabaseError as error:
            verdict = str(error)
    if verdict != "ok":
        return f"SQLite says: {' '.join(verdict.split())}."
    with closing(Database(file)) as database, database.reading() as connection:
        record = Record(database)
        for campaign in connection.execute(select(campaigns)).all():
            try:
                checker = SealChecker()
                for sealed in operations(record, campaign.id, progress):
                    checker.follow(sealed)
                checker.finish(campaign.hash)
            except Refusal as refusal:
                return f"In {campaign.name}: {refusal.message.replace(database.name, 'the copy')}"
    return None
