"""Whoever edits the database by hand is caught."""

import pytest
from sqlalchemy import text

from domain.dice.faces import Seed


def edit(table, statement):
    with table.store.database.writing() as connection:
        assert connection.execute(text(statement)).rowcount
    table.store.record.remembered.clear()


def test_a_sound_record_gives_its_head_hash_and_knows_one_kept_earlier(evening):
    kept = evening("verify")
    assert (kept["revision"], kept["dice_checked"], kept["dice_unchecked"]) == (14, 12, 0)
    evening("rest")
    assert evening(f"verify --hash {kept['hash']}")["kept_at"] == 14
    assert "No revision has the hash" in evening.refused(f"verify --hash {'0' * 64}").message


REVISION = "stream = '1/journal' AND version ="
RECORD_EDITS = {
    "UPDATE events SET state = replace(state, 'defence', 'attack') WHERE stream = '1/c1'": "events of revision 6 (#4)",
    "DELETE FROM events WHERE stream = '1/c2' AND version = 2": "event 2 of the stream c2 is missing",
    f"UPDATE events SET state = replace(state, 'GM', 'Vera') WHERE {REVISION} 9": "Revision 9 does not match",
    f"DELETE FROM events WHERE {REVISION} 5": "Revision 5 is missing",
    f"DELETE FROM events WHERE {REVISION} 14": "ends at revision 13",
    "UPDATE texts SET body = 'the safe is empty'": "text written at revision 6",
    "DELETE FROM texts": "no `redact` on the record",
}
PROJECTION_EDITS = {
    "UPDATE states SET hits = 39 WHERE stream = 'c3'": "states",
    "UPDATE dice SET face = face + 1": "dice",
    "DELETE FROM story WHERE position = 2": "story",
    "UPDATE takes SET status = 'struck' WHERE action = 1": "takes",
    "UPDATE combat_facts SET amount = 99": "combat_facts",
    "INSERT INTO snapshots VALUES ('1/c3', 1, 'Restored.v1', '{}')": "snapshots",
}


@pytest.mark.parametrize(("statement", "named"), RECORD_EDITS.items())
def test_an_edit_of_the_record_is_named(evening, statement, named):
    edit(evening, statement)
    assert named in evening.refused("verify").message


@pytest.mark.parametrize(("statement", "table_name"), PROJECTION_EDITS.items())
def test_an_edit_of_a_projection_is_named_and_rebuild_mends_it(evening, statement, table_name):
    before = evening("board"), evening("log --all")
    edit(evening, statement)
    assert f"The table {table_name} differs" in evening.refused("verify").message
    evening("rebuild\nverify")
    assert (evening("board"), evening("log --all")) == before


def test_a_host_who_loads_a_die_is_caught_when_the_seed_is_revealed(evening, monkeypatch, saved):
    with monkeypatch.context() as loaded:
        loaded.setattr(Seed, "face", lambda *_: 1000)
        evening("roll 2d1000")
    assert evening(f"verify {saved(evening.output('export --format proof'))}")["dice_unchecked"] == 6
    evening("session end")
    assert (
        "shows 1000; its seed gives"
        in evening.refused(f"verify {saved(evening.output('export --format proof'))}").message
    )


def test_a_host_who_swaps_the_seed_cannot_hide_it(evening):
    edit(evening, "UPDATE campaigns SET secret = 'luckier'")
    assert evening("session end")["seed"] is None
    assert evening("verify")["dice_unchecked"] == 4


@pytest.mark.parametrize("line", ["undo", "strike stab"])
def test_nothing_is_rewound_on_the_strength_of_a_damaged_projection(evening, line):
    edit(evening, "DELETE FROM story WHERE position = 7")
    assert evening.refused(line).code == "store-damaged"
    assert evening(f"rebuild\n{line}")["applied"]


def test_a_stream_that_cannot_be_read_makes_no_conflict(evening):
    evening("damage Vera,Lurker 1 --label both")
    edit(evening, "UPDATE events SET topic = 'Teleported.v1' WHERE stream = '1/c3' AND version = 1")
    assert evening.refused("amend both --amount 2").code == "unknown-event"


def test_a_rewind_that_restored_too_little_is_caught(evening, monkeypatch):
    monkeypatch.setattr("adapters.application.corrections.unwinding.Unwound.restorations", lambda *_: [])
    evening("damage Vera 3\nundo")
    assert "not as the story leaves it" in evening.refused("verify").message


@pytest.mark.parametrize("name", ["texts", "takes"])
def test_a_table_that_cannot_be_read_is_blamed_on_its_own_store(evening, name):
    with evening.store.database.writing() as connection:
        connection.exec_driver_sql(f"ALTER TABLE {name} RENAME TO lost")
    assert f"The store {evening.store.database.name} " in evening.refused("verify").message


def test_a_damaged_roll_is_left_to_verify_because_no_fold_reads_it(evening):
    hits = evening("show Vera")["hits"]
    edit(evening, "UPDATE events SET state = '{}' WHERE topic = 'RollMade.v1'")
    assert evening("heal Vera 1\nundo\nshow Vera")["hits"] == hits
    assert "do not match its hash" in evening.refused("verify").message


def test_aggregates_that_a_long_run_puts_by_come_back_whole(evening, monkeypatch):
    monkeypatch.setattr("adapters.store.writer._MOST_HELD", 1)
    monkeypatch.setattr("adapters.store.writer._BATCH", 2)
    before = evening("board")
    assert evening("verify")["ok"]
    assert evening("rebuild\nboard") == before


def test_a_rebuild_leaves_other_campaigns_as_they_are(evening):
    before = evening("board"), evening("log --all")
    evening("new Morning --rules generic\nadd Ana\nrebuild\nuse Evening")
    assert (evening("board"), evening("log --all"), evening("verify")["ok"]) == (*before, True)


def test_what_is_deleted_after_a_rebuild_is_overwritten_again(table):
    table("new Gate --rules generic\nadd Ana")
    with table.store.database.writing() as connection:
        table("rebuild")
        assert connection.exec_driver_sql("PRAGMA secure_delete").scalar() == 1


def test_a_rebuild_refuses_an_event_that_was_altered(table):
    table("new Yard --rules generic\nadd Ana hp=9\ndamage Ana 3")
    with table.store.database.writing() as connection:
        connection.exec_driver_sql(
            "UPDATE events SET state = replace(state, ':3', ':4') WHERE topic = 'DamageDealt.v1'"
        )
    assert table.refused("rebuild").code == "unsound-record"
