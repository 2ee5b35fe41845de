"""What a player may do."""

import pytest

DUEL = """
add Ana dexterity=3
add Orc --side foes --defend dodge
equip Ana,Orc Club type=blunt damage=1d6 --usual
rule player-dice=on
"""


def rollers(action):
    return {event["character"] for event in action["events"] if event["type"] == "RollMade"}


def test_a_players_attack_rolls_only_their_own_dice_and_waits(gm, ana):
    attack = ana("attack Ana Ogre")
    assert (attack["author"], rollers(attack)) == ("Ana", {"Ana"})
    assert gm("board")["waiting"] == [{"action": 4, "character": "Ogre", "by": "Ana"}]


def test_a_player_responds_once_however_often_it_is_retried(either_gm):
    ana = either_gm.invite("Ana")
    either_gm("attack Ogre Ana --wait")
    first, again = (ana.post("actions/respond", key="r", actor="Ana").json() for _ in range(2))
    assert first == again
    assert rollers(first) == {"Ana"}


@pytest.mark.parametrize(
    "line",
    [
        *("attack Cy Ogre", "attack Ogre Ana", "respond Ogre", "roll 1d20 --by Cy", "flee Ana,Cy", "give Cy Ana Rope"),
        *(
            f"attack Ana Ogre {option}"
            for option in ("--result hit", "--deal 0", "--anyway", "--secret", "--foe-mod -5")
        ),
        *(f"attack Ana Ogre {option}" for option in ("--foe-using none", "--defender-first")),
        *("attack Ana Ogre --die attack=20", "attack Ana Ogre --dice 20", "next --to Ana", "next"),
        *("damage Ogre 5", "heal Ana", "set Ana hits=99", "add Twin", "rule player-dice=on", "loot Ogre Ana", "end"),
        *("undo", "amend 1 --preview", "strike 1", "reroll 1 attack", "history", "action 1", "note hello", "verify"),
    ],
)
def test_a_player_cannot_rule_rewind_or_act_for_another(table_of_three, line):
    assert table_of_three.refused(line)[0] == 403


@pytest.fixture(scope="module")
def table_of_three(site):
    script = "add Ana\nadd Cy\nadd Ogre --side foes\nequip Cy Rope\nstart Brawl\nnext --to Cy\nattack Cy Ogre --wait"
    return site.campaign(script=script).invite("Ana")


def test_a_player_passes_only_their_own_turn(gm, ana):
    gm("start Brawl\nnext")
    ana("next")
    assert gm("board")["fight"]["turn"] == "Cy"
    assert ana.refused("next")[0] == 403


def test_with_the_setting_a_player_enters_their_own_dice_and_no_others(gm, ana):
    gm("rule player-dice=on")
    for dice in ("--die defence=1", "--die attack=9 --die defence-wound=1"):
        assert ana.refused(f"attack Ana Ogre {dice}")[0] == 403
    assert ana.refused("check Ana --die opposition=1")[0] == 403
    assert [event["source"] for event in ana("check Ana --dice 20,1")["events"][:2]] == ["entered", "rolled"]
    assert ana("attack Ana Ogre --die attack=20")["events"][0]["faces"] == [20]


def test_in_ydin_a_response_derives_the_attackers_damage_but_cannot_enter_it(site):
    gm = site.campaign("ydin", DUEL + "attack Orc Ana --wait --die attack=1")
    ana = gm.invite("Ana")
    assert ana.refused("respond Ana --defend dodge --die defence=5 --die damage=1")[0] == 403
    assert rollers(ana("respond Ana --defend dodge --die defence=5")) == {"Ana", "Orc"}


def test_whether_a_player_is_refused_never_depends_on_the_next_roll(site):
    """The same attempt is refused in the same words where the hidden die hits and where it misses."""
    errors, results = set(), set()
    for seed in "abcdef":
        gm = site.campaign("generic", "add Ana\nadd Orc --side foes\nrule player-dice=on", seed=seed)
        ana = gm.invite("Ana")
        errors.add(str(ana.refused("attack Ana Orc --damage 1d6 --die damage=7")))
        results.add("misses" in str(ana("attack Ana Orc --damage 1d6")))
    assert (len(errors), results) == (1, {True, False})


def test_enemies_health_is_a_word_until_the_gm_says_otherwise(gm, ana):
    gm("damage Ogre,Cy 5")
    ogre = ana("show Ogre")
    assert (ogre["health"], ogre["hits"]["current"], ogre["wounds"][0]["value"]) == ("hurt", None, None)
    assert ana("show Cy")["hits"] == {"current": 7, "max": 12, "temp": 0}
    assert ana.refused("odds attack Ana Ogre")[0] == ana.post("odds", actor="Ana", target="Ogre").status_code == 403
    gm("rule enemy-health=number")
    assert (ana("show Ogre")["hits"], ana("show Ogre")["abilities"]) == ({"current": 32, "max": 37, "temp": 0}, [])
    assert 0 < ana("odds attack Ana Ogre")["targets"][0]["hit"] < 1
