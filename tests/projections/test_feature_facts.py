"""The rolls of attacks, and what features cost and added."""

import shutil
from contextlib import closing
from pathlib import Path

from adapters.store.store import Store
from tests.support.tables import Table

BLESSED = """
    new Gate --rules 5e --seed gate
    add Pal class=paladin level=5 str=16
    equip Pal Longsword
    add Cle class=cleric level=5 wis=16
    add Rog class=rogue level=5 dex=10
    add Ogre hp=200 ac=15 --side foes
    equip Ogre Club attack=9 damage=10
    start Gate
    next
    cast Cle Bless Pal --anyway
    attack Pal Ogre --use "Divine Smite" --adv --die attack=3,7 --die blessed=2 --die damage=4 \\
      --die divine-smite=5,6 --label smite
    attack Pal Ogre --dis --die attack=1,19 --die blessed=4
    attack Ogre Rog --die attack=12 --react "Rog=Uncanny Dodge"
    cast Cle "Cure Wounds" Rog --die heal=1
    cast Cle "Sacred Flame" Ogre --die save=1 --die damage=3,3
"""


def by_feature(table):
    figures = ("used", "cost", "bonus", "turned", "dealt", "prevented", "healing")
    rows = table("stats --by feature")["rows"]
    return {(row["name"], row["key"]): {name: row[name] for name in figures if row[name]} for row in rows}


def test_an_attack_has_its_roll(either):
    either(BLESSED)
    rows = either('sql "SELECT round, d20, total, needed, advantage FROM mulligan_attacks ORDER BY position"')["rows"]
    assert rows == [[1, 7, 15, 15, "advantage"], [1, 1, 11, 15, "disadvantage"], [1, 12, 21, 10, "none"]]


def test_a_feature_is_credited_to_whoever_gave_it(either):
    either(BLESSED)
    assert by_feature(either) == {
        ("Cle", "Bless"): {"used": 1, "cost": "1 slot1", "bonus": 6, "turned": 1},
        ("Cle", "Cure Wounds"): {"used": 1, "cost": "1 slot1", "healing": 4},
        ("Cle", "Sacred Flame"): {"used": 1, "dealt": 6},
        ("Pal", "Divine Smite"): {"used": 1, "cost": "1 slot1", "dealt": 11},
        ("Rog", "Uncanny Dodge"): {"used": 1, "prevented": 5},
    }
    query = "SELECT owner, counter, spent, dealt FROM mulligan_features WHERE feature = 'Divine Smite'"
    assert either(f'sql "{query}"')["rows"] == [["Pal", "slot1", 1, 11]]


def test_a_correction_takes_back_what_a_feature_did(table):
    table(BLESSED + "amend smite --die blessed=1")
    found = by_feature(table)
    assert ("Pal", "Divine Smite") not in found
    assert found["Cle", "Bless"] == {"used": 1, "cost": "1 slot1", "bonus": 5}
    assert table.player("Pal").refused("stats --by feature").code == "forbidden"


def test_a_store_of_the_last_release_has_the_rolls(tmp_path):
    stored = shutil.copy(Path(__file__).parents[1] / "compatibility/format-0002/5e.db", tmp_path)
    with closing(Store(stored)) as store:
        query = "SELECT d20, total >= needed, result FROM mulligan_attacks WHERE d20 BETWEEN 2 AND 19"
        rows = Table(store)(f'sql "{query}"')["rows"]
    assert rows and all(bool(reached) == (result != "miss") for _, reached, result in rows)
