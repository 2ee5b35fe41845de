"""What someone who plays by post is told, and may say."""

import pytest

from tests.support.tables import warned


@pytest.fixture
def docks(table):
    table("""
        new Docks --rules dear-darkness --seed docks
        add Vera --ability "Coat +5, Ammo +3"
        add Thug --side foes
        add Bo
    """)
    return table


def test_a_first_post_shows_its_wound_die_with_its_armour_and_with_its_harm(docks):
    post = docks("attack Vera Thug --wait --protect Coat --harm Ammo --dice 15,7")
    assert [event["text"] for event in post["events"]][2:4] == [
        "Vera wound roll on a loss: 7 + 5 Coat = 12",
        "Vera wound roll on a win, before the baseline: 7 + 3 Ammo = 10",
    ]


def test_nobody_is_warned_for_posting_out_of_turn(docks):
    docks("start Pier Vera Thug\nnext")
    assert warned(docks("attack Thug Vera --wait")) == []
    assert warned(docks("attack Bo Thug --wait")) == ["Bo is not in the fight; `join` brings them in."]


def test_the_attacker_may_say_that_the_defender_is_out_of_reach(docks):
    docks("rule player-dice=on")
    docks.player("Vera")("attack Vera Thug --out-of-reach --dice 2,10")
    docks("respond Thug --dice 12,10\nexpect Vera wounds=none\nexpect Thug Advantage=4")


def test_a_player_describes_a_wound_that_they_dealt_or_took_once_its_size_is_known(docks):
    vera, thug, bo = map(docks.player, ("Vera", "Thug", "Bo"))
    docks("attack Vera Thug --wait --dice 20,10 --label shot")
    assert vera.refused("describe shot grazed ribs").code == "forbidden"
    docks("respond Thug --dice 10,14 --label duck")
    vera("describe shot grazed ribs")
    thug("describe duck cracked ribs")
    assert bo.refused("describe shot a scratch").code == "forbidden"
    assert [wound["description"] for wound in docks("show Thug")["wounds"]] == ["cracked ribs"]
    assert "written for a serious wound" in " ".join(docks("amend duck --die defence-wound=1 --preview")["warnings"])


def test_a_player_cannot_describe_a_wound_that_is_kept_from_them(docks):
    docks("damage Vera 2 --secret")
    assert docks.player("Vera").refused("describe 4 a sting").code == docks.refused("describe 9 a sting").code
