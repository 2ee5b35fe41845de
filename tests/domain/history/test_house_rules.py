"""`whatif` and `test --rule`."""

import pytest

from adapters.presenting.plain import as_text
from domain.games.generic import attack

PLAYTEST = """new Yard --rules generic --seed yard
add Ana hp=8
add Bo hp=8 --side foes
start Gate
attack Ana Bo --damage 1d6 --die attack=20 --die damage=4,4
capture Bo
end
heal Bo 8
status Bo captured --remove
start Hall
attack Bo Ana --damage 1d6 --die attack=12 --die damage=2
end
"""


def test_each_fight_is_played_again_from_its_own_beginning(table):
    revision = table(PLAYTEST + "board")["revision"]
    gate, hall = table("whatif naturals=off")["fights"]
    assert (gate["name"], gate["changed"], gate["conflicts"]) == ("Gate", [4, 5], [5])
    assert (gate["fell_before"], gate["fell_after"], gate["rules_changed"]) == (["Bo"], [], [])
    assert (hall["fight"], hall["changed"]) == (9, [])
    assert table("whatif naturals=off --fight Hall")["fights"] == [hall]
    assert table("whatif naturals=on")["fights"][0]["changed"] == []
    assert table("board")["revision"] == revision


def test_only_a_sessions_fights(table):
    table(PLAYTEST.replace("start Hall", "session start\nstart Hall"))
    assert [each["name"] for each in table("whatif naturals=off --session 1")["fights"]] == ["Hall"]


def test_a_die_that_was_never_rolled_is_not_the_campaigns(table):
    fell = set()
    for seed in "abcdefgh":
        table(f"new {seed} --rules generic --seed {seed}\nadd Ana\nadd Bo hp=4 --side foes\nstart Gate\nrule dice=ask")
        table("attack Ana Bo --roll 1d20+9 --damage 1d6 --die attack=1")
        (fight,) = table("whatif naturals=off")["fights"]
        assert (fight["changed"], fight["conflicts"]) == ([5], [])
        fell.add(tuple(fight["fell_after"]))
    assert len(fell) == 1


def test_the_setting_outlasts_a_rule_within_the_fight(table):
    table(PLAYTEST.replace("start Gate", "start Gate\nrule naturals=on"))
    assert table("whatif naturals=off")["fights"][0]["changed"] == [5, 6]


def test_a_change_in_the_code_is_not_put_down_to_the_setting(table, monkeypatch):
    table(PLAYTEST)
    monkeypatch.setattr(attack, "_twice", lambda pool: pool)
    assert table("whatif naturals=off")["fights"][0]["rules_changed"] == [4]


def test_a_setting_must_be_the_games(table):
    table(PLAYTEST)
    assert table.refused("whatif explode=off").code == "unknown-key"


def test_a_rule_is_tried_on_a_folder_of_playtests(table, tmp_path):
    (folder := tmp_path / "playtests").mkdir()
    (folder / "a.fight").write_text(PLAYTEST)
    (folder / "b.fight").write_text(PLAYTEST.replace("attack=20 --die damage=4,4", "attack=19 --deal 8"))
    (folder / "c.fight").write_text("new Other --rules ydin")
    table(PLAYTEST)
    (folder / "d.jsonl").write_text(table.output("export"))
    assert not table.view(f"test {folder}").failed()
    a, b, c, d = table(f"test --rule naturals=off {folder}")["files"]
    assert [failure["line"] for failure in a["failures"]] == [5, 6, 8, 9]
    shown = as_text(table.view(f"test --rule naturals=off {folder / 'a.fight'}"))
    assert "was  Bo takes 8" in shown and "now  Bo takes 4" in shown and "CONFLICTS" in shown
    assert d["failures"][0]["message"] == a["failures"][0]["message"]
    assert (b["failures"], b["without_rule"], c["failures"], c["without_rule"]) == ([], False, [], True)
    assert table.refused(f"test --rule natural=off {folder}").code == "unknown-key"


SPEARS = """new Ford --rules 5e
add Ana hp=20 str=10
add Bo hp=20
equip Ana Spear
equip Ana Javelin
give Ana Bo Javelin
add Wolf --from Wolf --side foes
start Ford
attack Ana Wolf --with Spear --die attack=15 --die damage=6
attack Bo Wolf --with Javelin --die attack=15 --die damage=1
end
"""


def test_a_weapons_figure_is_tried_on_whoever_has_one(table):
    table(SPEARS)
    (fight,) = table("whatif spear.damage=1d6+4")["fights"]
    assert (fight["changed"], fight["fell_after"]) == ([8, 9], ["Wolf"])
    assert "Wolf takes 10 piercing" in str(fight["differences"][0]["now"])
    assert table("whatif spear.damage=1d6")["fights"][0]["changed"] == []
    assert "did you mean Spear" in table.refused("whatif spaer.damage=1d8").message
    assert table.refused("whatif spear.damgae=1d8").code == "unknown-key"
    assert table.refused("whatif spear.damage=lots").code != "unknown-key"
    assert table.refused("whatif").code == "bad-options"


@pytest.mark.parametrize(
    ("entry", "changed", "fell"),
    [
        ("{name: Spear, attack: str, damage: 1d6+4 piercing}", [8, 9], ["Wolf"]),
        ("{name: Javelin, attack: str, damage: 1d6+4 piercing}", [9], ["Wolf"]),
        ("{name: Wolf, dex: 15, hp: 7, ac: 13}", [9], ["Wolf"]),
        ("{name: Wolf, dex: 15, hp: 11, ac: 19}", [8, 9], []),
        ("{name: Dagger, attack: str, damage: 9 piercing}", [], []),
    ],
)
def test_homebrew_reaches_what_was_given_before_the_fight(table, tmp_path, entry, changed, fell):
    table(SPEARS)
    (homebrew := tmp_path / "ours.yaml").write_text(entry)
    (fight,) = table(f"whatif --homebrew {homebrew}")["fights"]
    assert (fight["changed"], fight["fell_after"], fight["rules_changed"]) == (changed, fell, [])
    (file := tmp_path / "ford.fight").write_text(SPEARS.replace("give Ana Bo Javelin", "equip Bo Javelin"))
    failures = table(f"test {file} --homebrew {homebrew}")["files"][0]["failures"]
    assert [each["difference"]["action"] for each in failures] == changed


def test_homebrew_reaches_a_spell_whenever_it_was_cast(table, tmp_path):
    table("new Ford --rules 5e\nadd Cle class=cleric\nadd Wolf --from Wolf --side foes\nequip Cle Mace")
    table("cast Cle Bless Cle\nstart Ford\nattack Cle Wolf --die attack=8 --die blessed=1")
    table('cast Cle "Sacred Flame" Wolf --die save=1 --die damage=1')
    (homebrew := tmp_path / "ours.yaml").write_text(
        "- {name: Bless, level: 1, inflicts: blessed, attack-bonus: 1d4+5}\n"
        "- {name: Sacred Flame, level: 0, save: dex, damage: 30 radiant}"
    )
    (fight,) = table(f"whatif --homebrew {homebrew}")["fights"]
    assert (fight["changed"], fight["fell_after"]) == ([6, 7], ["Wolf"])


def test_an_item_ends_with_the_figure_that_was_tried(table):
    table("""
        new Yard --rules ydin --seed yard
        add Aki strength=2 dexterity=4 --skill melee=2
        add Bo --side foes --skill parry=1
        equip Aki Spear type=sharp damage=2d6 --usual
        equip Bo Buckler type=shield armor=2 durability=30
        start Yard
        attack Aki Bo --defend Buckler --dice 3,3,6,6
    """)
    (bo,) = table("whatif buckler.durability=3")["fights"][0]["characters"]
    assert [(item["state"], item["durability"]) for item in bo["after"]["items"]] == [("broken", 0)]
