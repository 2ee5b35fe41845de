"""Backups are whole, and never replace a file silently."""

import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from adapters.store.store import Store
from tests.support.probes import sql
from tests.support.tables import Table


def test_a_backup_made_while_another_writes_is_sound(table, tmp_path):
    table("new Gate --rules generic\nadd Ana hp=100000")
    writer, stop = Table(table.store), threading.Event()

    def write():
        for _ in range(5000):
            if not stop.is_set():
                writer("damage Ana 1")

    (thread := threading.Thread(target=write)).start()
    try:
        for number in range(5):
            table(f"backup {tmp_path}/{number}.db")
    finally:
        stop.set()
        thread.join()
    for number in range(5):
        with closing(Store(tmp_path / f"{number}.db")) as store:
            copy = Table(store)
            assert copy("show Ana")["hits"]["current"] == 100000 - (copy("verify")["revision"] - 2)


def test_a_file_is_replaced_only_with_force_and_the_store_never(table, tmp_path):
    table("new Gate --rules generic")
    (file := tmp_path / "precious").write_text("mine")
    assert table.refused(f"backup {file}").code == "file-exists"
    assert file.read_text() == "mine"
    table(f"backup {file} --force")
    assert file.read_bytes().startswith(b"SQLite")
    assert table.refused(f"backup {table.store.database.path} --force").code == "file-exists"
    assert table.refused(f"backup {tmp_path}/no/such/folder").code == "cannot-write"


def spoil_a_page(path):
    """That of a table which the command does not read."""
    with closing(sqlite3.connect(path)) as tool:
        tool.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = tool.execute("SELECT rootpage FROM sqlite_master WHERE name = 'invitations'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    "damage",
    [
        spoil_a_page,
        "DELETE FROM events WHERE stream = '1/c1'",
        "UPDATE events SET state = replace(state, 'Ana', 'Eve')",
        "DELETE FROM texts",
    ],
)
def test_a_damaged_store_never_replaces_a_good_backup(table, tmp_path, damage):
    table(f"new Gate --rules generic\nadd Ana\nnote hello\nnew Other --rules ydin\nbackup {tmp_path}/good.db")
    good, path = (tmp_path / "good.db").read_bytes(), table.store.database.path
    table.store.close()
    damage(path) if callable(damage) else sql(path, damage)
    refusal = table.refused(f"backup {tmp_path}/good.db --force")
    assert (refusal.code, (tmp_path / "good.db").read_bytes() == good) == ("store-damaged", True)
    assert ".mulligan-" not in refusal.message + str(list(tmp_path.iterdir()))


def test_damaged_projections_do_not_prevent_a_backup(table, tmp_path):
    table("new Gate --rules generic\nadd Ana")
    sql(table.store.database.path, "DELETE FROM takes")
    table(f"backup {tmp_path}/copy.db")
    with closing(Store(tmp_path / "copy.db")) as store:
        assert Table(store)("rebuild\nverify")["revision"] == 2


def test_the_log_of_the_file_that_is_replaced_goes_with_it(table, tmp_path):
    with closing(Store(tmp_path / "old.db")) as old:
        Table(old)("new Old --rules ydin\nadd Bo")
        for ending in ("", "-wal", "-shm"):
            shutil.copy(tmp_path / f"old.db{ending}", tmp_path / f"crashed.db{ending}")
    table(f"new Gate --rules generic\nadd Ana\nbackup {tmp_path}/crashed.db --force")
    with closing(Store(tmp_path / "crashed.db")) as store:
        assert Table(store)("use Gate\nverify")["revision"] == 2
    assert table.refused(f"backup {table.store.database.path}-wal --force").code == "file-exists"


def test_the_file_and_then_its_folder_are_flushed(table, tmp_path, monkeypatch):
    table("new Gate --rules generic")
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append(os.fstat(descriptor).st_ino))
    table(f"backup {tmp_path}/copy.db")
    assert flushed == [(tmp_path / "copy.db").stat().st_ino, tmp_path.stat().st_ino]


def test_on_a_mac_the_drive_is_flushed_too(table, tmp_path, monkeypatch):
    table("new Gate --rules generic")
    flushed = []
    mac = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda file, order: flushed.append((os.fstat(file).st_ino, order)))
    monkeypatch.setitem(sys.modules, "fcntl", mac)
    monkeypatch.setattr("adapters.store.draft_files.sys", SimpleNamespace(platform="darwin"))
    table(f"backup {tmp_path}/copy.db")
    assert flushed == [((tmp_path / "copy.db").stat().st_ino, 51), (tmp_path.stat().st_ino, 51)]


DIE_WHILE_CHECKING = """
import os, sys
from pathlib import Path
from adapters.store.backup import back_up
from adapters.store.store import Store
back_up(Store(sys.argv[1]).database, Path(sys.argv[2]), progress=lambda *_: os.kill(os.getpid(), 9))
"""


def test_a_killed_backup_hides_nothing_and_the_next_clears_up_after_it(table, tmp_path):
    table("new Gate --rules generic")
    (folder := tmp_path / "backups").mkdir()
    subprocess.run([sys.executable, "-c", DIE_WHILE_CHECKING, table.store.database.path, folder / "friday.db"])
    left = [file.name for file in folder.iterdir()]
    assert left and all(name.startswith("friday.db.") and ".partial" in name for name in left)
    (running := folder / f"other.db.mulligan-{os.getpid()}-0123abcd.partial").touch()
    table(f"backup {folder}/saturday.db")
    assert set(folder.iterdir()) == {running, folder / "saturday.db"}
