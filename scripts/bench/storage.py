"""Mulligan's side of the comparison with the references, and the workloads that give them the same to store."""

import json
import sqlite3
import time
from contextlib import closing

from adapters.application import playing
from adapters.application.lines import typed_draft
from adapters.language import words
from adapters.store.store import Store
from scripts.bench.campaigns import PARTY, new_campaign, story
from tests.support.tables import Table

_BY_REVISION = ("takes", "story", "character_effects", "combat_facts", "feature_facts", "named_holdings", "dice")
_TABLES = (*_BY_REVISION, "states", "campaigns", "events")
_TRAINING_YARD = """
new Bench --rules 5e --seed bench
add Ogre --from Ogre --side foes
add Mage --from Mage --side foes
add Wall hp=999999 ac=14
add Dummy --count 4 hp=999999
"""


def attacks_a_second(location, attacks, name="Bench", around=None):
    """Durable attacks, with rules, journal and projections. The actions between them are played and not timed."""
    with closing(Store(location)) as store:
        campaign, spent = new_campaign(store, name), 0.0
        drafts = story(campaign)
        for _ in range(attacks):
            while (draft := next(drafts)).verb != "attack":
                playing.act(campaign, draft)
            spent += _seconds(campaign, draft, around)
    return attacks / spent


def lines_a_second(line, location, number, around=None):
    """One fifth-edition action again and again, as durably, on targets that never fall."""
    with closing(Store(location)) as store:
        (table := Table(store))(_TRAINING_YARD)
        campaign = table.campaign
        draft = typed_draft(campaign.game, words.split(line))
        return number / sum(_seconds(campaign, draft, around) for _ in range(number))


def _seconds(campaign, draft, around):
    before = around and around()
    started = time.perf_counter()
    playing.act(campaign, draft)
    spent = time.perf_counter() - started
    if around:
        around(before)
    return spent


def _schema(database):
    marks = ",".join("?" * len(_TABLES))
    return [
        sql for (sql,) in database.execute(f"SELECT sql FROM sqlite_master WHERE tbl_name IN ({marks})", _TABLES) if sql
    ]


def _events(rows):
    return [[row["stream"], row["version"], row["topic"], json.loads(row["state"])] for row in rows]


def write_workload(path, number, play):
    """Every event and view row that the actions which `play` times store."""
    Store(path).close()
    operations = []
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row

        def rows(query, *values):
            return [dict(row) for row in database.execute(query, values)]

        def capture(before=None):
            last, states = rows("SELECT max(id) AS id FROM events")[0]["id"], rows("SELECT * FROM states WHERE present")
            if before:
                (campaign,) = rows("SELECT * FROM campaigns")
                views = {t: rows(f"SELECT * FROM {t} WHERE revision = ?", campaign["revision"]) for t in _BY_REVISION}
                views |= {"states": [row for row in states if row not in before[1]], "campaigns": [campaign]}
                events = _events(rows("SELECT * FROM events WHERE id > ?", before[0]))
                operations.append({"events": events, "rows": {table: each for table, each in views.items() if each}})
            return last, states

        play(path, number, around=capture)
        return {"schema": _schema(database), "operations": operations}


def _party_streams():
    return [f"1/c{number}" for number in range(1, len(PARTY) + 1)]


def fold_workload(path, each):
    """The first events of the party's streams in a campaign."""
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        query = "SELECT * FROM events WHERE stream = ? AND version <= ? ORDER BY version"
        operations = [{"events": _events(database.execute(query, (s, each))), "rows": {}} for s in _party_streams()]
        return {"schema": _schema(database), "operations": operations}


def events_a_second(path, spans):
    """Through the library's repository, as `Record.load` goes, with no snapshot to shorten the way."""
    with closing(Store(path)) as store:
        store.record.repository.snapshot_store = None
        for _ in ("warm", "timed"):
            started = time.perf_counter()
            folded = sum(store.record.load(1, stream.partition("/")[2], last).version for stream, last in spans)
        return folded / (time.perf_counter() - started)
