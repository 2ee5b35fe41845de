"""Making a store on first use, knowing one that is not ours, and bringing an older one up to date.

Migrations touch only what cannot be rebuilt. Projections and snapshots are dropped before them, and afterwards made
as today's code defines them and filled from the record.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import cast

from sqlalchemy import Connection, insert, inspect, select, update

from adapters.games.registry import game_called
from adapters.store import failures, heads, sqlite, tables, tampering
from adapters.store.backup import keeping_a_copy
from adapters.store.database import Database
from adapters.store.mapper import read_event
from adapters.store.record import Record
from adapters.store.sealed import Progress, check_head, operations, quietly
from adapters.store.tables import MISSING, REBUILDABLE, campaigns
from adapters.store.writer import Writer
from domain.history.journal import JournalEntry
from domain.refusal import Refusal, StoreFailure
from projections import tables as projected
from projections.sql_views import create_views, drop_views

VERSION = "0003"
"""The latest migration. A new store is made at this version directly, without loading Alembic."""

MIGRATIONS = Path(__file__).parent / "migrations"
METADATA = (tables.metadata, projected.metadata)

ProgressBar = Callable[[str], AbstractContextManager[Progress]]
"""Shows the progress of some long work, under a title."""

_SCHEMA_LOCK = 0x6D756C6C
_NOT_THE_RECORDS_FAULT = ("store-full", "store-io", "store-busy", "store-unreachable")


def no_bar(title: str) -> AbstractContextManager[Progress]:
    return nullcontext(quietly)


def prepare(database: Database, *, create: bool = True, progress: ProgressBar = no_bar) -> None:
    with database.reading() as connection:
        version = _version(database, connection)
        ready = version == VERSION and tampering.is_watched(connection)
    if version is None and not create:
        raise failures.no_store(database.name)
    if database.path:
        # A store that some tool has taken out of WAL mode works meanwhile, so nobody waits to put it back.
        with suppress(StoreFailure) if version else nullcontext(), database.connected() as connection:
            sqlite.patiently(sqlite.driver(connection), "PRAGMA journal_mode=WAL", 0 if version else None)
    if not ready:
        _make_ready(database, progress)
    database.format = VERSION


def _make_ready(database: Database, progress: ProgressBar) -> None:
    with database.writing() as connection:
        if not database.path:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
        version = _version(database, connection)
        if version is None:
            _create(database, connection)
        elif version != VERSION:
            if not database.path:
                connection.exec_driver_sql(f"LOCK TABLE {tables.schema_version.name}")
            connection.execute(update(tables.schema_version).values(version_num=version))  # Is it writable?
            with keeping_a_copy(database, version):
                upgrade(database)
                _project_all(database, progress)
        elif not tampering.is_watched(connection):
            upgrade(database)
            _project_all(database, progress)


def _version(database: Database, connection: Connection) -> str | None:
    """None for an empty database."""
    present = inspect(connection).get_table_names()
    if not present:
        return None
    version = None
    if tables.schema_version.name in present:
        version = connection.scalar(select(tables.schema_version.c.version_num))
    if version is None:
        message = "{store} is a database, but not a Mulligan store; name another with --db."
        raise StoreFailure("not-a-store", message, store=database.name)
    if str(version) > VERSION:
        message = "The store {store} was made by a newer Mulligan (format {version}); upgrade to open it."
        raise StoreFailure("store-too-new", message, store=database.name, version=str(version))
    return str(version)


def _create(database: Database, connection: Connection) -> None:
    if not database.path:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise failures.not_utf8(database.name, encoding)
    kept = [table for table in tables.metadata.sorted_tables if table not in REBUILDABLE]
    tables.metadata.create_all(connection, kept, checkfirst=False)
    if not database.path:
        # The planner's statistics would keep samples of the words, where `redact` cannot reach.
        connection.exec_driver_sql("ALTER TABLE texts ALTER body SET STATISTICS 0")
    connection.execute(insert(tables.schema_version).values(version_num=VERSION))
    _create_rebuildable(connection)


def upgrade(database: Database) -> None:
    """Runs any migrations that are due, in the caller's transaction, and leaves the projections empty."""
    from alembic import command, config, util

    connection = database.connection
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    _drop_rebuildable(connection)
    try:
        command.upgrade(settings, VERSION)
    except util.CommandError as error:
        raise failures.damaged(database.name, str(error)) from error
    _drop_rebuildable(connection)  # The first migration made some.
    _create_rebuildable(connection)


def _drop_rebuildable(connection: Connection) -> None:
    drop_views(connection)
    for table in reversed(REBUILDABLE):
        connection.exec_driver_sql(f"DROP TABLE IF EXISTS {table.name}")


def _create_rebuildable(connection: Connection) -> None:
    for table in REBUILDABLE:
        table.create(connection)
    tampering.watch(connection)
    create_views(connection)


def _project_all(database: Database, bar: ProgressBar) -> None:
    """A campaign whose events cannot be folded is left marked as having no projections, and the others open."""
    connection, record = database.connection, Record(database)
    connection.execute(update(campaigns).values(projections=MISSING))
    for campaign in connection.execute(select(campaigns).order_by(campaigns.c.id)).all():
        game_called(campaign.game)  # Importing it declares its events.
        try:
            with connection.begin_nested(), bar(f"Updating {campaign.name}") as progress:
                _project(record, campaign.id, campaign.hash, progress)
        except (Refusal, AttributeError, LookupError, TypeError, ValueError) as error:
            if getattr(error, "code", None) in _NOT_THE_RECORDS_FAULT:
                raise


def _project(record: Record, campaign: int, head: str, progress: Progress) -> None:
    """Unlike `rebuild` it audits nothing, so that a campaign which could be played before can be played after."""
    connection = record.database.connection
    heads.read(connection, campaign, lock=True)
    writer = Writer(record, connection, campaign, {}, afresh=True)
    for sealed in operations(record, campaign, progress):
        writer.write_sealed(cast(JournalEntry, read_event(sealed.topic, sealed.state)), sealed, already_stored=True)
    writer.flush()
    check_head(writer.journal.hash, head)
