"""Temporary points, counters, scenery and ties, as reports and exports have them."""

import json

from adapters.presenting.plain import as_text
from tests.support.tables import warned

CAMP = """
    new Camp --rules ydin --seed camp
    add Ana
    add Ogre health=3d6+20 --side foes
    counter Ana,Ogre Luck max=3 per=rest
    spend Ana Luck
    temp Ana,Ogre 5
    cover Table armor=1 durability=9
"""


def test_show_and_the_board_have_them(table):
    ana = table(f"{CAMP}\n    show Ana")
    assert ana["hits"] == {"current": 24, "max": 24, "temp": 5}
    assert ana["counters"] == [{"name": "Luck", "current": 2, "max": 3, "per": "rest"}]
    board = as_text(table.view("board"))
    assert [each for each in ("24/24 +5 temp", "Luck 2/3", "At hand  Table") if each not in board] == []
    assert "Luck 2/3 per rest" in as_text(table.view("show Ana"))


def test_taking_away_temporary_points_that_are_not_there_says_so(table):
    table(f"{CAMP}\n    temp Ana --remove")
    assert warned(table("temp Ana --remove")) == ["Ana has no temporary points to lose."]


def test_a_player_has_only_their_own_sides(table):
    table(CAMP)
    ana = table.player("Ana")
    assert (ana("show Ogre")["hits"], ana("show Ogre")["counters"]) == ({"current": None, "max": None}, [])
    assert ana("show Ana")["hits"]["temp"] == 5


def test_a_proof_keeps_back_rolled_health(table):
    table(f"{CAMP}\n    roll 1d6")
    operations = map(json.loads, table.output("export --format proof").splitlines())
    assert [die[1] for each in operations for die in each.get("public", {}).get("dice", ())] == ["roll"]


def test_why_counts_only_what_got_past_temporary_points(table):
    causes = table(f"{CAMP}\n    damage Ana 2\n    damage Ana 7\n    temp Ana 9\n    damage Ana 1\n    why Ana")[
        "causes"
    ]
    assert [(each["action"], each["amount"]) for each in causes] == [(8, 4)]


def test_why_follows_a_tie_back_to_the_roll(table):
    (_, cause) = table("""
        new Tower --rules generic
        add Ana
        add Ghoul
        attack Ghoul Ana --dice 15
        roll 1d4 --because last --dice 3
        status Ana paralysed --because last
        why Ana
    """)["causes"]
    assert (cause["by"], [each["action"] for each in cause["origins"]]) == ("Ghoul", [3, 4, 5])
    assert cause["rolls"][0] == "Ghoul attack: 15, against 10"


def test_one_fights_export_sets_them_up_and_expects_them(table):
    table(f"{CAMP}\n    status Ana burning --damage 1d4\n    start Den\n    next --to Ana\n    spend Ana Luck\n    end")
    lines = table.output("export --format fight --fight Den").splitlines()
    assert "# How things stood before #8." in lines
    assert {"temp Ana 5", "counter Ana Luck max=3 per=rest", "expect Ana left=1 --counter Luck"} <= set(lines)
    assert any(line.startswith("expect Ana temp=") for line in lines)
