"""Sentences that earlier releases stored in takes are read as notices, and none is written any more."""

import json
from pathlib import Path

import pytest

CORPUS = Path(__file__).parents[2] / "compatibility"


def takes_in(export):
    return [take for line in export.splitlines() for take in json.loads(line).get("entry", {}).get("takes", ())]


@pytest.mark.parametrize("format", ["0001", "0002"])
def test_every_stored_sentence_is_still_told_word_for_word(table, format):
    file = CORPUS / f"format-{format}/ydin.jsonl"
    table(f'import "{file}"')
    stored = takes_in(file.read_text())
    with table.campaign.reading() as reading:
        entries = map(reading.entry, range(1, reading.journal.revision + 1))
        read = [take for entry in entries for take in getattr(entry, "takes", ())]
    assert any("warnings" in take for take in stored) and any("reason" in take for take in stored)
    for was, now in zip(stored, read, strict=True):
        assert [notice.worded() for notice in now.notices] == was.get("warnings", [])
        assert (now.conflict and now.conflict.worded()) == was.get("reason")


def test_a_new_take_holds_its_warning_and_its_conflict_only_as_data(table):
    table("new Gate --rules generic\nadd Ana\nadd Bo\nattack Ana Bo --mod 50\nstrike 2")
    fields = {field for take in takes_in(table.output("export")) for field in take}
    assert fields & {"notices", "conflict", "warnings", "reason"} == {"notices", "conflict"}
