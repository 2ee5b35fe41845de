"""Whatever a release stored or exported still opens. A failure here is mended in the code, never in these files."""

import json
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from adapters.store import schema
from adapters.store.store import Store
from tests.support import stored_shapes
from tests.support.stored_shapes import BUILT_IN
from tests.support.tables import Table

HERE = Path(__file__).parent
CORPUS = sorted(path.relative_to(HERE).with_suffix("").as_posix() for path in HERE.glob("format-*/*.jsonl"))
WORDING = ("text", "command", "warnings", "reason", "summary", "arithmetic", "health", "clocks")
WITHDRAWN = ("wound_track",)
"""Fields that only repeated another."""


def test_no_stored_field_is_removed_or_altered():
    assert stored_shapes.lost() == []


def test_undo_and_redo_have_their_released_codes(table):
    table("new Gate --rules generic")
    assert [table.refused(verb).code for verb in ("undo", "redo")] == ["nothing-to-undo", "nothing-to-redo"]


def test_every_released_format_has_a_corpus():
    """The latest format may be unreleased, and gets its corpus from `scripts/freeze.py` at the release."""
    formats = {f"format-{path.name[:4]}" for path in schema.MIGRATIONS.glob("versions/*.py")}
    frozen = {campaign.partition("/")[0] for campaign in CORPUS}
    assert formats - frozen <= {f"format-{schema.VERSION}"}
    assert {f"{max(frozen)}/{game}" for game in BUILT_IN} <= set(CORPUS)


def as_much_as(frozen, now):
    """Today's answer, less any fields added or withdrawn since, and any wording."""
    if isinstance(frozen, dict) and isinstance(now, dict):
        if now.get("inserted") and "session" in frozen:
            now = now | {"session": frozen["session"]}  # Its session is now its neighbour's, not that of its typing.
        return {
            key: value if key in WORDING + WITHDRAWN else as_much_as(value, now.get(key, "missing"))
            for key, value in frozen.items()
        }
    if isinstance(frozen, list) and isinstance(now, list) and len(frozen) == len(now):
        return [as_much_as(*pair) for pair in zip(frozen, now, strict=True)]
    return now


def opens_whole(table, campaign):
    for question, frozen in json.loads((HERE / f"{campaign}.json").read_text()).items():
        assert as_much_as(frozen, table(question)) == frozen, question
    assert (
        table.output("export --with-secrets").splitlines()[1:]
        == (HERE / f"{campaign}.jsonl").read_text().splitlines()[1:]
    )
    table("undo 20 --force\nredo 20 --force\nadd Newcomer")
    first = next(each for each in table("log --all")["actions"] if each["verb"] == "add")
    assert table(f"amend {first['action']} --side rewound --accept-new-rules --yes")["applied"]
    assert table("rebuild\nverify")["ok"]


@pytest.mark.parametrize("campaign", CORPUS)
def test_a_released_store_opens_whole(campaign, tmp_path):
    with closing(Store(shutil.copy(HERE / f"{campaign}.db", tmp_path), durable=False)) as store:
        opens_whole(Table(store), campaign)


def test_a_released_store_is_updated_by_a_command_that_has_not_yet_imported_its_game(tmp_path):
    store = shutil.copy(HERE / "format-0001/ydin.db", tmp_path)
    verified = subprocess.run([sys.executable, "-m", "mulligan", "--db", store, "verify"], capture_output=True)
    assert b"The record is sound" in verified.stdout


@pytest.mark.parametrize("campaign", CORPUS)
def test_a_released_export_opens_whole(campaign, either):
    either(f'import "{HERE / campaign}.jsonl"')
    opens_whole(either, campaign)


@pytest.mark.parametrize("game", BUILT_IN)
def test_the_rules_decide_as_this_version_of_them_did(game, table):
    """To change a result, raise the game's version, and run `scripts/freeze.py --rules`."""
    (result,) = table(f'test "{HERE}/rules/{game}-{BUILT_IN[game].version}.jsonl"')["files"]
    assert (result["failures"], result["expectations"] > 100) == ([], True)


@pytest.mark.parametrize("record", ["generic-2", "rainwall-2"])
def test_rules_that_changed_only_at_their_edges_decide_an_older_record_alike(record, table):
    (result,) = table(f'test "{HERE}/rules/{record}.jsonl"')["files"]
    assert (result["failures"], result["expectations"] > 100) == ([], True)
