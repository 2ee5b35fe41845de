"""SQLite as people have it: old, shared with other programs, and opened in database tools."""

import os
import shutil
import signal
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from adapters.store.store import Store
from domain.refusal import Refusal
from tests.support.probes import before_each_statement
from tests.support.tables import Table


def setting(store, name):
    with store.database.connected() as connection:
        return connection.exec_driver_sql(f"PRAGMA {name}").scalar()


def test_a_commit_asks_for_the_full_flush(tmp_path):
    with closing(Store(tmp_path / "store.db")) as store:
        assert (setting(store, "synchronous"), setting(store, "fullfsync")) == (2, 1)


def test_a_store_that_has_left_wal_mode_returns_to_it(tmp_path):
    Store(path := tmp_path / "store.db").close()
    with closing(sqlite3.connect(path)) as tool:
        assert tool.execute("PRAGMA journal_mode=DELETE").fetchone() == ("delete",)
    with closing(Store(path)) as store:
        assert setting(store, "journal_mode") == "wal"


def test_closing_leaves_the_file_whole_though_other_connections_are_open(table, tmp_path):
    table("new Gate --rules generic")
    with table.store.database.connected() as held:
        held.exec_driver_sql("SELECT * FROM campaigns").all()
        table("add Ana\nadd Bo")
        table.store.close()
        shutil.copy(table.store.database.path, tmp_path / "copy.db")
    with closing(Store(tmp_path / "copy.db")) as copy:
        assert Table(copy)("verify")["revision"] == 3


def test_a_command_leaves_the_log_alone_while_another_program_has_the_store_open(table, quick):
    """An old SQLite can lose a commit that races a checkpoint, so there are as few of those as can be."""
    table("new Gate --rules generic")
    before = quick.db.read_bytes()
    quick.play("add Ana")
    assert (quick.db.read_bytes() == before, table("show Ana")["name"]) == (True, "Ana")
    table.store.close()
    assert list(quick.db.parent.glob("*-wal")) == []


def test_a_new_file_may_change_its_number_at_its_first_byte(tmp_path, monkeypatch):
    """macOS numbers a file on a FAT drive by its first cluster, and an empty one has none."""
    stat = Path.stat

    def as_on_fat(path, **options):
        found = stat(path, **options)
        return found if found.st_size else os.stat_result((found.st_mode, 999_999_999, *found[2:]))

    monkeypatch.setattr(Path, "stat", as_on_fat)
    with closing(Store(tmp_path / "store.db")) as store:
        assert Table(store)("new Gate --rules generic\nadd Ana\nverify")["ok"]


def test_a_signal_is_heeded_while_waiting_for_the_lock(table):
    """The lock is held throughout, so only the signal can end the wait with anything but `store-busy`."""
    table("new Gate --rules generic")
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with closing(sqlite3.connect(table.store.database.path, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        interrupt = threading.Timer(0.3, signal.pthread_kill, [threading.get_ident(), signal.SIGINT])
        give_up = threading.Timer(20, other.rollback)
        try:
            with pytest.raises(KeyboardInterrupt):
                interrupt.start(), give_up.start(), table("add Ana")
            assert other.in_transaction
        finally:
            give_up.cancel(), signal.signal(signal.SIGINT, previous)
    assert table("add Ana")["action"] == 1


def test_a_writer_who_has_waited_long_enough_is_refused(table, monkeypatch):
    table("new Gate --rules generic")
    monkeypatch.setattr("adapters.store.sqlite.PATIENCE", 0)
    with closing(sqlite3.connect(table.store.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert (table.refused("add Ana").code, table("board")["characters"]) == ("store-busy", [])


def test_nothing_needs_the_returning_of_sqlite_3_35(table):
    statements = []
    with before_each_statement(table.store, statements.append):
        table("new Gate --rules generic\nadd Ana\nnote hello\nfork Copy\nstrike 1")
    assert statements and not [each for each in statements if "RETURNING" in each]


def test_a_library_that_is_too_old_is_named_and_no_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 7, 17))
    with pytest.raises(Refusal, match="use a newer Python"):
        Store(tmp_path / "store.db")
    assert list(tmp_path.iterdir()) == []
