"""Nothing is decided on a projection or a snapshot that another program has changed."""

from contextlib import closing

import pytest
from sqlalchemy import delete, func, select, update

from adapters.store import tampering
from adapters.store.store import Store
from adapters.store.tables import snapshots
from domain.history.journal import DisputeRaised
from projections import tables
from tests.support.tables import Table

TABLES = {table.name: table for table in (*tables.metadata.sorted_tables, snapshots)}
SET_UP = """
    new Gate --rules 5e --seed 1
    add Ana hp=500
    add Bo hp=500
    damage Bo 1 --label first --request-id once
    attack Ana Bo --mod 50 --label swing --describe ouch
    note hello
    heal Bo 1
    strike last
    session mark
    cast Ana "Fire Bolt" Bo
    status Bo cursed --secret
    heal Bo 1
    undo
"""
WRITES = (
    "damage Bo 1 --label first --request-id once",
    "damage Bo 2 --label first",
    "attack Ana Bo",
    "amend first --amount 2",
    "amend first --amount 2 --preview",
    "reroll swing attack",
    "strike first",
    "reinstate 5",
    "insert --before swing heal Bo 1",
    "rewind --to first",
    "undo",
    "redo",
    "note again",
    "describe swing oof",
    "redact n1",
    "session start",
    "session end",
    "invite Ana",
    "fork Other --at first",
    "export",
)


@pytest.fixture
def gate(either, monkeypatch):
    """A campaign with a row in every table."""
    monkeypatch.setattr("adapters.store.writer.SNAPSHOT_INTERVAL", 3)
    monkeypatch.setattr("projections.rollups.SPAN", 3)
    either(SET_UP)
    raise_a_dispute(either)
    return either


def raise_a_dispute(table):
    with table.campaign.writing() as operation:
        operation.commit(DisputeRaised(number=1, action=3, character="c1", proposal="strike 3"))


def meddle(table, statement):
    with table.store.database.connected() as connection:
        (connection.exec_driver_sql if isinstance(statement, str) else connection.execute)(statement)
        connection.commit()


def emptied(table):
    return delete(table)


def with_a_row_altered(table):
    column = [each for each in table.c if each.type.python_type in (int, str)][-1]
    first = [key == select(key).order_by(*table.primary_key).limit(1).scalar_subquery() for key in table.primary_key]
    return update(table).where(*first).values({column: 7 if column.type.python_type is int else "7"})


@pytest.mark.parametrize("damage", [emptied, with_a_row_altered])
def test_every_kind_of_write_names_rebuild_whichever_table_is_damaged(gate, damage):
    sound = gate("verify"), gate("log --all")
    for name, table in TABLES.items():
        with gate.store.database.reading() as connection:
            assert connection.scalar(select(func.count()).select_from(table)), name
        meddle(gate, damage(table))
        assert [line for line in WRITES if "`rebuild`" not in gate.refused(line).message] == [], name
        assert "`rebuild`" in gate.refused("verify").message
        gate("rebuild")
    assert (gate("verify"), gate("log --all")) == sound
    assert gate("amend first --amount 2\nverify")["ok"]


def test_reading_and_other_campaigns_go_on(gate):
    board = gate("fork Other\nuse Gate\nboard")
    meddle(gate, "DELETE FROM dice WHERE campaign = 1")
    meddle(gate, "DELETE FROM snapshots WHERE stream = '1/journal'")
    assert gate("board") == board
    assert gate("use Other\namend first --amount 2\nverify")["ok"]


def test_a_rebuild_that_fails_leaves_the_tables_watched(gate):
    meddle(gate, "UPDATE campaigns SET hash = 'another'")
    with gate.store.database.writing():
        assert gate.refused("rebuild").code == "unsound-record"
    with gate.store.database.reading() as connection:
        assert tampering.is_watched(connection)


def test_a_row_that_is_added_is_noticed(gate):
    meddle(gate, "INSERT INTO requests VALUES (1, 'new', 'x', 2)")
    assert "`rebuild`" in gate.refused("note hello --request-id new").message


def test_a_reading_that_trips_over_the_damage_names_rebuild(gate):
    meddle(gate, "UPDATE takes SET take = 'nonsense'")
    assert "`rebuild`" in gate.refused("log").message


def test_what_was_read_from_a_damaged_snapshot_is_forgotten_when_another_program_rebuilds(gate, location):
    notes = gate("note second")["note"]
    gate("session start\nsession end")
    meddle(gate, """UPDATE snapshots SET state = replace(state, '"notes":2', '"notes":0')""")
    with closing(Store(location, durable=False)) as store:
        (reader := Table(store))("board")
        gate("rebuild")
        assert (notes, reader("note third")["note"]) == ("n2", "n3")


def test_a_table_that_was_dropped_or_lost_its_triggers_is_made_again_on_opening(gate, location):
    sound = gate("verify")
    unwatched = (
        ["DROP TRIGGER mulligan_dice_delete"] if gate.store.database.path else ["ALTER TABLE dice DISABLE TRIGGER ALL"]
    )
    for statements in (["DROP TABLE requests"], [*unwatched, "DELETE FROM dice"]):
        for statement in statements:
            meddle(gate, statement)
        with closing(Store(location, durable=False)) as store:
            assert Table(store)("verify") == sound


@pytest.mark.parametrize("location", ["postgresql"], indirect=True)
def test_truncating_is_noticed(gate):
    meddle(gate, "TRUNCATE dice")
    assert "`rebuild`" in gate.refused("amend first --amount 2").message
