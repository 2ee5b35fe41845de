"""No later version of the rules changes a recorded fight unnoticed."""

import pytest

from adapters.games.registry import LOADED
from adapters.presenting.plain import as_text
from domain.arithmetic import parts
from domain.games.generic import Generic


class Thicker(Generic):
    """The next release, in which everyone turns out to have had a point of armour."""

    version = Generic.version + 1

    def armour(self, character, location):
        return parts(("hide", -1))


class Unannounced(Thicker):
    version = Generic.version


@pytest.fixture
def upgrade(d20, monkeypatch):
    d20("damage Ana 5 --label first\ndamage Bo 5 --armor --label blast\ndamage Bo 1 --label last")

    def swap(rules):
        monkeypatch.setitem(LOADED, "generic", rules())
        d20.context.chosen = None

    return swap


def test_an_action_whose_inputs_are_unchanged_keeps_its_recorded_result(d20, upgrade):
    upgrade(Thicker)
    assert d20("amend first --amount 2")["changed"] == [3]
    assert d20("show Bo")["hits"]["current"] == 44
    assert [take["rules"] for take in d20("action blast")["takes"]] == [Generic.version] * 2


@pytest.mark.parametrize("rules", [Thicker, Unannounced])
def test_one_that_todays_rules_cannot_reproduce_stops_the_rewind(d20, upgrade, rules):
    upgrade(rules)
    refusal = d20.refused("amend first --target Bo")
    assert (refusal.code, "#4" in refusal.message) == ("rules-changed", True)
    assert d20("amend first --target Bo --accept-new-rules")["changed"] == [3, 4]
    assert d20("action blast")["takes"][-1]["rules"] == rules.version


def test_one_that_they_do_reproduce_goes_ahead(d20, upgrade):
    upgrade(Thicker)
    assert d20("amend last --amount 2")["changed"] == [5]


def test_an_export_shows_each_action_that_differs_with_both_results(d20, upgrade, tmp_path):
    (file := tmp_path / "old.jsonl").write_text(d20.output("export"))
    assert d20(f"test {file}")["files"][0]["failures"] == []
    upgrade(Thicker)
    shown = " ".join(as_text(d20.view(f"test {file}")).split())
    assert "#4 differs by today's rules." in shown
    assert "was Bo takes 5 now Bo takes 4 (5 damage - 1 hide)" in shown


def test_an_export_whose_events_would_fold_otherwise_fails(d20, upgrade, tmp_path, monkeypatch):
    (file := tmp_path / "old.jsonl").write_text(d20.output("export"))
    monkeypatch.setattr("domain.aggregates.character.harm.DamageDealt.apply", lambda self, state: state)
    assert "does not agree with what the events fold to" in d20(f"test {file}")["files"][0]["failures"][0]["message"]
