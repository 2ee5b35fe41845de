"""Noticing that another program has changed a projection or a snapshot.

A row that is missing cannot be checked, so triggers watch the tables instead: any change marks the campaign's row
as altered. Mulligan looks at the mark when it takes that row's lock, and its own write clears the mark again.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, text

from adapters.store import sqlite
from adapters.store.tables import ALTERED, REBUILDABLE, SOUND, snapshots

OUR_OWN_WRITE = "mulligan.writing"
"""A setting that spares PostgreSQL the triggers' work for the rest of a transaction that holds the lock."""

_MARK = f"SET projections = '{ALTERED}' WHERE projections = '{SOUND}'"
_FUNCTION = f"""
    CREATE OR REPLACE FUNCTION mulligan_watch() RETURNS trigger LANGUAGE plpgsql AS $body$ BEGIN
        EXECUTE 'UPDATE ' || quote_ident(TG_TABLE_SCHEMA) || $$.campaigns {_MARK} AND ($1 OR id::text IN (
            SELECT coalesce(changed ->> 'campaign', split_part(changed ->> 'stream', '/', 1)) FROM unnest($2) changed
        ))$$ USING TG_OP = 'TRUNCATE', ARRAY[to_jsonb(OLD), to_jsonb(NEW)];
        RETURN NULL;
    END $body$"""
_DEFINED = text("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")
_ENABLED = {
    "sqlite": "SELECT name, tbl_name FROM sqlite_master WHERE type = 'trigger'",
    "postgresql": """SELECT tgname, relname FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
                     WHERE tgenabled IN ('O', 'A') AND pg_table_is_visible(tgrelid)""",
}


def watch(connection: Connection) -> None:
    """Puts the triggers on tables that have just been made."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(_FUNCTION)
    for name, _, definition in _triggers(connection.dialect.name):
        connection.exec_driver_sql(f"CREATE TRIGGER {name} {definition}")


@contextmanager
def unwatched(connection: Connection) -> Iterator[None]:
    """Spares a long write on SQLite the triggers' work. They are back before anyone else can see them gone."""
    triggers = connection.execute(_DEFINED).all() if connection.dialect.name == "sqlite" else ()
    ours = {name for name, _, _ in _triggers("sqlite")}
    definitions = {name: definition for name, definition in triggers if name in ours}
    for name in definitions:
        connection.exec_driver_sql(f"DROP TRIGGER {name}")
    try:
        yield
    finally:
        # A caller may commit in spite of a failure. A transaction that is over has put them back itself.
        if definitions and not connection.invalidated and sqlite.driver(connection).in_transaction:
            for definition in definitions.values():
                connection.exec_driver_sql(definition)


def is_watched(connection: Connection) -> bool:
    """False once a table has been dropped, or made again by a tool that leaves out its triggers."""
    found = {tuple(row) for row in connection.exec_driver_sql(_ENABLED[connection.dialect.name])}
    return found >= {(name, table) for name, table, _ in _triggers(connection.dialect.name)}


def _triggers(dialect: str) -> Iterator[tuple[str, str, str]]:
    """Each one's name, table and definition."""
    for table in REBUILDABLE:
        if dialect == "postgresql":
            call = "EXECUTE FUNCTION mulligan_watch()"
            theirs = f"WHEN (current_setting('{OUR_OWN_WRITE}', true) IS DISTINCT FROM 'on')"
            definitions = {
                "rows": f"AFTER INSERT OR UPDATE OR DELETE ON {table.name} FOR EACH ROW {theirs} {call}",
                "truncate": f"AFTER TRUNCATE ON {table.name} {call}",
            }
        else:
            # A snapshot's stream begins with its campaign's id, which is all that the cast reads.
            owner = "CAST({}.stream AS INTEGER)" if table is snapshots else "{}.campaign"
            definitions = {
                change: f"AFTER {change} ON {table.name} BEGIN "
                + "".join(f"UPDATE campaigns {_MARK} AND id = {owner.format(row)}; " for row in rows)
                + "END"
                for change, rows in (("insert", ["NEW"]), ("update", ["OLD", "NEW"]), ("delete", ["OLD"]))
            }
        yield from ((f"mulligan_{table.name}_{change}", table.name, sql) for change, sql in definitions.items())
