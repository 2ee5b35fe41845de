"""Alembic's history and the tables in the code agree, and an older store is brought up to date safely."""

import json
import shutil
import sqlite3
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from adapters.store import schema
from adapters.store.database import Database
from adapters.store.store import Store
from domain.refusal import Refusal
from tests.support.released import RELEASED, released_store
from tests.support.tables import Table

NEXT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{latest}"

def upgrade():
    op.add_column("campaigns", sa.Column("motto", sa.Text))
    {then}
"""


def test_the_migrations_make_the_tables_that_a_new_store_has(location):
    with closing(Database(location)) as database, database.writing() as connection:
        schema.upgrade(database)
        options = {
            "version_table": "mulligan_version",
            "include_object": lambda _, name, *__: name != "mulligan_version",
        }
        assert compare_metadata(MigrationContext.configure(connection, opts=options), list(schema.METADATA)) == []
    with closing(Store(location)) as store:
        assert Table(store)("new Gate --rules generic\nadd Ana\nverify")["ok"]


@pytest.fixture
def next_release(either, tmp_path, monkeypatch):
    either("new Gate --rules generic\nadd Ana\ndamage Ana 3")

    def install(then=""):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions/9000_motto.py").write_text(NEXT.format(latest=schema.VERSION, then=then))
        monkeypatch.setattr(schema, "MIGRATIONS", folder)
        monkeypatch.setattr(schema, "VERSION", "9000")

    return install


def mottos(store):
    with store.database.reading() as connection:
        return connection.exec_driver_sql("SELECT * FROM campaigns").mappings().one().get("motto", "no such column")


def test_an_older_store_is_backed_up_and_migrated(next_release, location, tmp_path, monkeypatch):
    old = schema.VERSION
    next_release()
    with closing(Store(location)) as store:
        assert (mottos(store), Table(store)("show Ana")["hits"]["current"]) == (None, 7)
    monkeypatch.undo()
    if store.database.path:
        with closing(Store(f"{location}.format-{old}.backup")) as backup:
            assert (mottos(backup), Table(backup)("verify")["revision"]) == ("no such column", 3)


def test_a_migration_that_fails_changes_nothing(next_release, location, monkeypatch):
    next_release(then="raise RuntimeError")
    with pytest.raises(RuntimeError):
        Store(location)
    monkeypatch.undo()
    with closing(Store(location)) as store:
        assert (mottos(store), Table(store)("verify")["revision"]) == ("no such column", 3)


def test_a_migration_that_fails_keeps_no_copy_however_often_it_is_tried(tmp_path, monkeypatch):
    path = Path(shutil.copy(RELEASED, tmp_path))

    def fill_the_disk(*_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorname = "SQLITE_FULL"
        raise error

    def fail_at_the_commit(database, progress):
        event.listen(database.connection, "commit", fill_the_disk)

    for failure in (fill_the_disk, fail_at_the_commit):
        monkeypatch.setattr(schema, "_project_all", failure)
        with pytest.raises(Refusal, match="no disk space"):
            Store(path)
        assert list(tmp_path.iterdir()) == [path]
    monkeypatch.undo()
    Store(path).close()
    assert sorted(tmp_path.iterdir()) == [path, Path(f"{path}.format-0001.backup")]


def test_a_program_from_before_a_migration_is_told_to_restart(next_release, either, location):
    next_release()
    with closing(Store(location)) as store:
        for line in ("damage Ana 1", "note hello", "invite Ana", "new Other --rules generic", "rebuild", "board"):
            with pytest.raises(Refusal, match="restart"):
                either(line)
        assert Table(store)("verify")["revision"] == 3


@pytest.mark.parametrize("migrated", [True, False])
def test_release_1_1_0_which_checks_only_at_its_start_is_stopped_by_the_database(location, migrated):
    """These are the first statement of its own that an action meets, and the last of every operation."""
    with closing(Store(released_store(location) if migrated else location)) as store:
        Table(store)("new Gate --rules generic")
        with pytest.raises(Refusal, match="restart"), store.database.writing() as connection:
            connection.exec_driver_sql(
                "INSERT INTO story (campaign, position, until, since, action, revision, words) "
                "VALUES (1, 999, 999, 1, 1, 1, '')"
            )
        for campaign in ("min(id)", "max(id)"):
            with pytest.raises(Refusal, match="restart"), store.database.writing() as connection:
                connection.exec_driver_sql(
                    "UPDATE campaigns SET revision = revision + 1, hash = 'new', projections = 'sound' "
                    f"WHERE id = (SELECT {campaign} FROM campaigns)"
                )


@pytest.fixture
def released(location):
    return partial(released_store, location)


def test_a_released_store_keeps_its_record_and_tokens_and_gets_new_projections(released):
    titles = []

    def bar(title):
        titles.append(title)
        return nullcontext(lambda done, total: titles.append((done, total)))

    with closing(Store(released("DELETE FROM dice"), progress=bar)) as store:
        frozen = json.loads(RELEASED.with_suffix(".json").read_text())["verify"]
        assert Table(store)("verify").items() >= frozen.items()
        assert (titles[0], titles[-1]) == ("Updating Sim1", (frozen["revision"],) * 2)
        with store.database.writing() as connection:
            connection.exec_driver_sql("INSERT INTO invitations VALUES ('abc', 1, 'c2', 'now')")
            tokens = connection.exec_driver_sql("SELECT * FROM invitations ORDER BY 3").all()
        assert tokens == [("abc", 1, "c1", "then"), ("abc", 1, "c2", "now")]
        store.delete(store.campaign())
        assert store.new("Next", "generic").id == 2


def test_a_campaign_that_cannot_be_read_stops_no_other_and_says_why(released):
    location = released(
        "INSERT INTO campaigns VALUES (0, 'Ruin', 'ruin', 'generic', 9, 'x', 'x')",
        "INSERT INTO events SELECT -id, '0/journal', 1, topic, state FROM events WHERE id = 1",
    )
    with closing(Store(location)) as store:
        table = Table(store)
        assert table("add Newcomer\nverify")["ok"]
        table("use Ruin")
        assert "`rebuild`" in table.refused("board").message
        assert "ends at revision 1" in table.refused("rebuild").message
        assert store.delete(table.campaign)


def test_a_campaign_that_played_though_it_fails_verify_still_plays(released):
    location = released(
        "UPDATE events SET state = replace(state, 'GM', 'Bo') WHERE stream = '1/journal' AND version = 2"
    )
    with closing(Store(location)) as store:
        table = Table(store)
        assert table("add Newcomer\nshow Newcomer")["name"] == "Newcomer"
        assert "Revision 2 does not match" in table.refused("verify").message


def test_a_view_of_the_users_own_survives_in_a_released_file(tmp_path):
    with closing(sqlite3.connect(path := shutil.copy(RELEASED, tmp_path))) as tool:
        names = tool.execute("SELECT name FROM mulligan_characters ORDER BY 1").fetchall()
        tool.execute("CREATE VIEW mine AS SELECT name FROM mulligan_characters ORDER BY 1")
        Store(path).close()
        assert tool.execute("SELECT * FROM mine").fetchall() == names


def test_a_released_file_that_cannot_be_written_can_be_read(tmp_path, monkeypatch):
    """Root can write anything, so it is the check of the folder that is made to say no."""
    path = Path(shutil.copy(RELEASED, tmp_path))
    monkeypatch.setattr("os.access", lambda folder, _: folder != tmp_path)
    with closing(Store(path)) as store:
        table = Table(store)
        assert table("verify")["ok"]
        assert f"{path} is read-only" in table.refused("add Newcomer").message
    assert (list(tmp_path.iterdir()), path.read_bytes() == RELEASED.read_bytes()) == ([path], True)
