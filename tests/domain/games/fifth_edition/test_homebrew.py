"""A campaign's own entries: the manual's examples, mistakes, and limits."""

import re

import pytest

from adapters.documents.layout import layout
from scripts import feature_reference

MANUAL = (feature_reference.ROOT / "docs" / "homebrew.md").read_text(encoding="utf-8")


def blocks(kind):
    return re.findall(rf"```{kind}\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def brew(table, tmp_path):
    table("new Brew --rules 5e --seed brew")

    def line(text):
        (tmp_path / "ours.yaml").write_text(text, encoding="utf-8")
        return f'homebrew "{tmp_path / "ours.yaml"}"'

    return line


def test_the_reference_is_that_of_the_code():
    assert feature_reference.PAGE.read_text(encoding="utf-8") == feature_reference.page()


def test_the_manuals_entries_play_as_it_says(table, brew):
    added = table(brew("\n".join(blocks("yaml"))))["entries"]
    assert {each["name"]: each["book"] for each in added} == {
        "Mighty Blow": "features",
        "Hex": "spells",
        "Ember Lash": "spells",
        "Ember Dart": "spells",
        "Cinder Hound": "bestiary",
        "Thorny Hide": "features",
        "Storm": "classes",
    }
    table(blocks("homebrew-fight")[0])
    table("""
        add Hound --from "Cinder Hound" --side foes
        add Ulf class=barbarian subclass=storm level=3 hp=30
        attack Ulf Hound --die attack=19 --die hot-hide=3
        expect Ulf hits=27
    """)
    assert "Mighty Blow" in table("show Ulf")["features"]


def test_one_entry_needs_no_dash(table, brew):
    heading = "name: Searing Blow\non: hit\nwhen: [melee, weapon]\noptional: true\ncost: {slot: 1}\n"
    table(brew(f"{heading}do:\n  - damage: 2d8[fire]\n    upcast: 1d8\n"))
    table("""
        add Pal slots=1,1
        equip Pal "Searing Blow"
        add Post hp=50 --side foes
        attack Pal Post --use Searing --level 2 --die attack=15 --die searing-blow=2,2,2
        expect Post hits=43
        expect Pal --counter slot2 left=0
    """)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("name: A\non: hitt\ndo: halve", 2, "did you mean hit?"),
        ("name: A\non: hit\nwhen: [meele]\ndo: {damage: 1}", 3, "did you mean melee?"),
        ("name: A\non: hit\ndo:\n  - damage: 1\n  - dammage: 1d6", 5, "did you mean damage?"),
        ("name: A\non: hit\ndo:\n  - damage: 1d6\n    upcats: 1d6", 5, "did you mean upcast?"),
        ("name: A\non: hit\noptinal: yes\ndo: {damage: 1}", 3, "did you mean optional?"),
        ("name: A\non: hit\ndo: {damage: 1d6 fier}", 3, "did you mean fire?"),
        ("name: A\ndo:\n  - give: x\n    has:\n      - on: save\n        do: advantge", 6, "did you mean advantage?"),
        ("name: A\non: hit\ndo: advantage", 3, "advantage works only on"),
        ("name: A\non: hit", 2, "no steps"),
        ("name: A\nhalf: yes\ndamage: 1d6", 2, "half does nothing without save"),
        ("name: A", 1, "It does nothing"),
        ("name: A\nlevel: 1\nsave: dex\ninflicts: restraned", 4, "did you mean restrained?"),
        ("name: A\nhp: 5\nparts:\n  - {name: Sting, attack: 1, inflicts: poisond}", 4, "did you mean poisoned?"),
        ("name: A\nlevel: 1\nrange: 60\ndamage: 1d6", 3, "keep it as a comment"),
        ("name: A\ndescription: It hurts.\ndamage: 1d6", 2, "keep it as a comment"),
        ("name: A\nhp: 5\ncr: 3", 3, "is written `challenge`"),
        ("name: A\nhp: 5\nactions: [{name: Bite, attack: 1}]", 3, "is written `parts`"),
        ("name: A\ndamage: 1d6\nrecharge: 5-6", 3, 'recharge takes a whole number, not "5-6". The least face'),
        ("- name: A\n  on: hit\n   when: melee", 3, "indented"),
        ("name: A\ndo: {damage: 1d6[fire]}", 2, "need quotes"),
        ("name: A\non: hit\non: miss", 3, "given twice"),
        ("- &a {name: A, ac: 1}\n- *a", 2, "alias"),
        ("name: A\nhp: 5\nparts:\n  - {name: Bite, attack: 1}\n  - {name: Claw, atack: 1}", 5, "did you mean attack?"),
        ("name: A\ntype: class\nlevels: {1: [Raje]}", 3, "did you mean Rage?"),
        ("name: A\ndo: " + "[" * 100 + "]" * 100, 2, "Nesting"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_the_nearest_word(table, brew, text, line, said):
    message = table.refused(brew(text)).message
    assert f"line {line}:" in message and said in message, message
    assert table("board")["revision"] == 1


def test_features_that_set_each_other_off_stop(table, brew):
    table(brew("".join(f"- {{name: Echo {n}, on: damaged, do: {{damage: 1, to: other}}}}\n" for n in range(12))))
    table("add Ana hp=9000\nadd Bo hp=9000 --side foes\n" + "".join(f'equip Ana,Bo "Echo {n}"\n' for n in range(12)))
    blow = table("damage Ana 1 --by Bo")
    assert [each["code"] for each in blow["notices"]] == ["features-stopped"]
    assert sum(event["type"] == "DamageDealt" for event in blow["events"]) <= 1 + 12 + 500


def test_a_changed_entry_changes_no_recorded_fight(table, brew):
    table(brew("name: Spark\nlevel: 0\ndamage: 3 fire"))
    table("add Ana\nadd Bo hp=20 --side foes\ncast Ana Spark Bo --label first")
    assert table(brew("name: Spark\nlevel: 0\ndamage: 5 fire"))["entries"][0]["replaces"]
    table("insert --before first damage Bo 1 --yes\ncast Ana Spark Bo\nexpect Bo hits=11")


def test_the_answer_says_yes_or_no_of_whether_an_entry_replaces_another(table, brew):
    (added,) = layout(table.view(brew("- {name: Spark, level: 0, damage: 3}\n- {name: Bless, level: 1, heal: 1}")))
    assert added.rows == [["spells", "Spark", "no"], ["spells", "Bless", "yes"]]


def test_the_mistakes_of_several_entries_are_named_at_once(table, brew):
    text = "- {name: A, on: hitt, do: halve}\n- {name: B, level: 1, heal: 1}\n- {name: C, level: 1, damage: 1d6 fier}"
    first, second = table.refused(brew(text)).message.splitlines()
    assert "line 1:" in first and "did you mean hit?" in first
    assert second.startswith("Line 3:") and "did you mean fire?" in second


@pytest.mark.parametrize("status", ["charred", "stunted", "strained", "harmed, unplayed: what that means"])
def test_a_status_that_is_another_word_than_a_condition_is_taken(table, brew, status):
    assert table(brew(f"- {{name: A, level: 1, save: dex, inflicts: {status}}}"))["entries"]


@pytest.mark.parametrize("status", ["stuned", "paralized", "posioned", "frighened", "unconcious"])
def test_a_slip_in_the_name_of_a_condition_is_refused(table, brew, status):
    assert "did you mean" in table.refused(brew(f"- {{name: A, level: 1, save: dex, inflicts: {status}}}")).message
