"""Every cell of the defence table, on both sides of each threshold."""

import pytest

CAST = """
    new Yard --rules ydin
    add Aki strength=2 --skill melee=2,shooting=2,unarmed=2
    add Bo health=90 wound-points=30 defence=4 --side foes --skill dodge=2,parry=2
    equip Aki Sword type=sharp damage=1d6
    equip Aki Club type=blunt damage=1d6
    equip Aki Bow type=arrow damage=1d6
    equip Aki Gun type=bullet damage=1d6
    equip Bo Knife type=sharp damage=1d4
    equip Bo Staff type=blunt damage=1d4
    equip Bo Shield type=shield armor=1 durability=9 covers=left-arm
    equip Bo Pistol type=bullet damage=1d4
    equip Bo Sling type=arrow damage=1d4
    equip Bo Mail type=armor armor=0
    start Yard --die Aki=5 --die Bo=1
    next
"""

# The blow is 3. A shield that parries it is left with 7.
NOTHING, HIT, HANDS, CRITICAL_HANDS = set(), {"takes 3"}, {"takes 3 hands"}, {"takes 6 hands"}
BO_ACTS, AKI_ACTS, DISARMS, DROPS = {"Bo acts"}, {"Aki acts"}, {"Aki drops"}, {"Bo drops"}
DENTED = {"shield 7"}

ROWS = [
    # Defence, against; then critical, success, failure, catastrophe
    ("dodge", "none Sword Club Bow", BO_ACTS, NOTHING, HIT, HIT | AKI_ACTS),
    ("dodge", "Gun", {"prone"}, HIT, HIT, HIT | AKI_ACTS),
    ("unarmed", "none", BO_ACTS, NOTHING, HIT, HIT | AKI_ACTS),
    ("unarmed", "Club", DISARMS, NOTHING, HIT, CRITICAL_HANDS),
    ("unarmed", "Sword", HANDS | DISARMS, HANDS, HIT, CRITICAL_HANDS),
    ("Knife", "Sword Club", DISARMS, NOTHING, HIT, HIT | DROPS),
    ("Staff", "Sword Club", DISARMS, NOTHING, HIT, HIT | DROPS),
    ("Shield", "Sword Club", DENTED | DISARMS, DENTED, HIT, HIT | DROPS),
    ("Knife", "none", BO_ACTS, NOTHING, HIT, HIT | DROPS),
    ("Staff", "none", BO_ACTS, NOTHING, HIT, HIT | DROPS),
    ("Shield", "none", DENTED | BO_ACTS, DENTED, HIT, HIT | DROPS),
    ("Shield", "Bow", DENTED, DENTED, HIT, HIT | DROPS),
]
ALLOWED = {(defence, weapon): cells for defence, weapons, *cells in ROWS for weapon in weapons.split()}


def outcome(table, line):
    events = table(line)["events"]
    board = table("board")
    bo = board["characters"][1]
    found = {f"takes {e['amount']} {e['location'] or ''}".strip() for e in events if e["type"] == "DamageDealt"}
    found |= {f"{name} acts" for name in board["fight"]["extra"]} | set(bo["statuses"])
    found |= {f"{c['name']} drops" for c in board["characters"] for item in c["items"] if item["state"] == "dropped"}
    found |= {f"shield {item['durability']}" for item in bo["items"] if item["durability"] not in (None, 9)}
    assert board["fight"]["spent"] == {"Bo": 1}
    table("undo")
    return found


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row[0]} against {row[1]}")
def test_each_face_of_the_defence_die_gives_its_cell(table, row):
    defence, weapons, critical, success, failure, catastrophe = row
    table(CAST)
    for weapon in weapons.split():
        # A d8 against 4 + 2, or one step less for a shield against an arrow.
        best = 4 if (defence, weapon) == ("Shield", "Bow") else 6
        ruling = {1: critical, 2: success, best: success, best + 1: failure, 7: failure, 8: catastrophe}
        attack = f"attack Aki Bo --with {weapon} --defend {defence} --die attack=2 --die damage=3"
        assert {face: outcome(table, f"{attack} --die defence={face}") for face in ruling} == ruling, weapon


def test_every_other_pairing_is_refused_even_when_the_attack_would_miss(table):
    table(CAST)
    for defence in ("unarmed", "Knife", "Staff", "Shield", "Pistol", "Sling", "Mail"):
        for weapon in ("none", "Sword", "Club", "Bow", "Gun"):
            if (defence, weapon) not in ALLOWED:
                refusal = table.refused(f"attack Aki Bo --with {weapon} --defend {defence} --die attack=7")
                assert refusal.code == "forbidden-parry"


def test_a_hit_on_the_hands_is_split_with_the_odd_point_to_the_right_and_wounds_on_the_total(table):
    table(CAST + "set Bo wound-points=4")
    events = table("attack Aki Bo --with Sword --defend unarmed --dice 2,2,5")["events"]
    assert [e["split"] for e in events if e["type"] == "DamageDealt"] == [{"right-hand": 3, "left-hand": 2}]
    assert table("show Bo")["tracks"]["wound-track"] == {"current": 2, "max": 3}


def test_only_the_gm_aims(table):
    table("new C --rules ydin\nadd Aki\nadd Bo --side foes")
    assert table.player("Aki").refused("attack Aki Bo --aim head").code == "forbidden"
