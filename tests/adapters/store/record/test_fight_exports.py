"""Any real fight becomes a test in one command."""

import re

import pytest

from adapters.application.fight_files.testing import check_script
from adapters.application.playing import act
from domain.engine.command import Draft

TWO_FIGHTS = """
    new Yard --rules ydin --seed test
    rule hit-location=on
    add Aki strength=2 dexterity=4 --skill melee=2
    add "Bo ""the Ox"", Jr" health=60 wound-track=9 --side foes --skill parry=1
    add Bystander
    equip Aki Spear type=sharp damage=2d6 --usual
    equip Bo Buckler type=shield armor=2 durability=30
    start First Aki Bo
    attack Aki Bo --defend Buckler --dice 3,3,2,3
    attack Aki Bo --aim torso --dice 3,4,4 --label wound
    status Bo fevered --days 3 --damage 1
    end
    damage Aki 5 --label mistake
    strike mistake
    {between}
    start Second Aki Bo
    next
    attack Bo Aki --wait --die attack=1 --label punch
    respond Aki --defend dodge
    next
    {last}
"""


def passes(script):
    result = check_script(script, "export")
    return result.expectations > 0 and not result.failures


def test_the_story_plays_again_without_its_struck_actions(table):
    table(TWO_FIGHTS.format(between="", last="end"))
    script = table.output("export --format fight")
    assert script.startswith("new Yard --rules ydin\n")
    assert passes(script)
    assert "mistake" not in script
    assert "--to punch" in script
    assert not passes(script.replace("damage=2d6", "damage=2d6+1"))


@pytest.mark.parametrize("change", ["strike bo", "amend bo level=1"])
def test_a_reaction_is_left_out_once_a_rewind_has_taken_its_feature_or_its_owner(table, change):
    table(f"""
        new Road --rules 5e
        add Orc --from Orc --side foes
        add Ana hp=40 ac=10 caster=int slots=4 spells=Shield
        add Bo class=bard subclass=lore level=5 cha=16 --label bo
        attack Orc Ana --die attack=9 --react Ana=Shield --react "Bo=Cutting Words"
        {change}
    """)
    script = table.output("export --format fight")
    assert (passes(script), "Ana=Shield" in script, "Cutting Words" in script) == (True, True, False)


def test_one_fight_begins_from_the_state_it_began_in(table):
    table(TWO_FIGHTS.format(between="", last="end"))
    script = table.output("export --format fight --fight Second")
    assert passes(script)
    assert "First" not in script
    assert "Bystander" not in script
    assert all(fact in script for fact in ("durability=27", "wound-track=8", "fevered", "hit-location=on"))


def test_a_state_that_no_command_can_set_up_brings_the_story_that_led_to_it(table):
    table(TWO_FIGHTS.format(between="attack Aki Bo --aim torso --dice 3,6,2,5", last="pull Aki Spear"))
    script = table.output("export --format fight --fight Second")
    assert passes(script)
    assert "start First" in script


def test_a_flaw_outlives_the_striking_of_a_wound_that_it_did_not_need(table):
    table("new Gate --rules generic\nadd Ana\ndamage Ana 3 --label cut")
    table('flaw Ana "Scar +1" --wound cut\nstrike cut\ndamage Ana 1')
    assert passes(table.output("export --format fight"))


@pytest.mark.parametrize("text", ["none", "\u200b", "a\x1a", "a\nb", "--x", "a\\", "“q”", "x,y"])
def test_whatever_a_status_or_a_description_says_the_story_plays_again(table, text):
    table("new Gate --rules generic\nadd Bo")
    act(table.campaign, Draft("damage", {"target": ("Bo",), "amount": "1", "describe": text}))
    if text != "\u200b":
        act(table.campaign, Draft("status", {"target": ("Bo",), "status": text}))
    script = table.output("export --format fight")
    assert passes(script)
    assert text == "\u200b" or not passes(re.sub("(?m)^status .*", "", script))


@pytest.mark.parametrize(
    ("gone", "line"),
    [("cover Cart durability=9", "attack Ana Bo --cover Cart"), ("add Cy", "check Ana,Cy --attribute strength")],
)
def test_what_an_action_names_and_does_without_is_left_out(table, gone, line):
    table(f"new Gate --rules ydin\nadd Ana\nadd Bo\n{gone} --label gone\n{line} --label kept\nstrike gone\ndamage Bo 1")
    script = table.output("export --format fight")
    assert "--label kept" in script and passes(script)


@pytest.mark.parametrize(("gone", "named"), [("damage Ana 2", '"#gone"'), ('flaw Ana "Limp +2"', "Limp")])
def test_a_hindrance_that_a_rewind_took_away_is_left_out(table, gone, named):
    table(f'new Gate --rules dear-darkness\nadd Ana --flaw "Shy +1"\n{gone} --label gone')
    table(f"check Ana --hindered {named} --hindered Shy\nstrike gone\ndamage Ana 1")
    script = table.output("export --format fight")
    assert "--hindered Shy" in script and passes(script)


def test_a_die_rolled_while_its_owner_is_renamed_goes_by_the_name_that_was_typed(table):
    table("new Gate --rules generic\nadd Fen hp=20\nset Fen hp=2d6+3 --rename Anabel")
    script = table.output("export --format fight")
    assert "--die hp:Fen=" in script
    assert passes(script)


def test_a_monster_from_the_campaigns_own_bestiary_is_written_out(table, tmp_path):
    (block := tmp_path / "newt.txt").write_text(
        "Bog Newt\nSmall beast, unaligned\nArmor Class 11\nHit Points 9 (2d8)\nSpeed 20 ft.\n"
        "STR DEX CON INT WIS CHA\n8 (-1) 12 (+1) 10 (+0) 2 (-4) 10 (+0) 4 (-3)\nActions\n"
        "Nip. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 3 (1d4 + 1) piercing damage.\n"
    )
    table(f'new Fen --rules 5e\nimport-cast "{block}" --to-bestiary\nadd Ana hp=30 ac=5')
    table('add Newt --from "Bog Newt" --count 2 --side foes --describe "slick and cold"')
    table('attack "Newt 2" Ana --die attack=15')
    script = table.output("export --format fight")
    assert "Nip" in script
    assert passes(script)


OURS = """
- {name: Mighty Blow, on: attack, optional: yes, do: [{bonus: -5}, {add-damage: 10}]}
- {name: Zap, level: 0, damage: "%d fire"}
- {name: Storm, type: subclass, of: barbarian, levels: {3: [Mighty Blow]}}
- {name: Imp's Pet, hp: 90, parts: [{name: Zap, spell: yes}]}
- {name: Never Used, hp: 1}
"""


def test_homebrew_goes_with_the_story_as_it_was_when_it_was_used(table, tmp_path):
    file = tmp_path / "ours.yaml"
    file.write_text(OURS % 3)
    table(f"new Yard --rules 5e --seed test\nhomebrew {file}\nadd Brun class=barbarian level=3 subclass=storm")
    table('add Pet --from "Imp\'s Pet"\nequip Brun Club\nattack Brun Pet --use "Mighty Blow" --die attack=19')
    table("cast Brun Zap Pet")
    file.write_text(OURS % 5)
    table(f"homebrew {file}\ncast Brun Zap Pet\ncast Pet Zap Brun\namend 1 level=4")
    script = table.output("export --format fight")
    assert passes(script), script
    assert "Never Used" not in script
    assert not passes(script.replace("5 fire", "6 fire"))
    assert "with a file" in check_script(f"new A --rules 5e\nhomebrew {file}", "").failures[0].message


@pytest.mark.parametrize(
    "story",
    [
        """
        add Pal class=paladin level=2 slots=1
        attack Pal Ogre --use "Divine Smite" --label first --die attack=1
        attack Pal Ogre --use "Divine Smite" --level 1 --die attack=19
        amend first --die attack=19
        """,
        """
        add Pal class=paladin level=6
        inside Pal "Aura of Protection" none
        """,
        """
        status Ogre cursed --damage 1d100 --save-bonus 1d4
        start Pit
        next
        """,
        """
        rule edition=2024
        add Pal hp=5 --label later
        insert --before 2 add Bugbear --from Bugbear
        """,
    ],
    ids=["a choice that can no longer be paid for", "an empty area", "a bite beside a bonus", "an earlier edition"],
)
def test_a_story_with_features_plays_the_same_from_its_fight_file(table, story):
    table(f"new Pit --rules 5e --seed pit\nadd Ogre --from Ogre --side foes\n{story}\ndamage Ogre 1")
    assert passes(table.output("export --format fight"))


@pytest.mark.parametrize("change", ["strike revised", "amend revised edition=2014"])
def test_what_was_copied_from_another_editions_books_is_copied_from_them_again(table, change):
    table("new Gate --rules 5e\nrule edition=2024 --label revised\nadd Ogre --from Ogre --side foes")
    table('add Ana class=cleric level=3 wis=16\nequip Ana Trident\ndamage Ana 15\ncast Ana "Cure Wounds" Ana')
    table(f"{change}\nattack Ana Ogre --die attack=19\nadd Brute --from Ogre --side foes\ndamage Brute 1")
    script = table.output("export --format fight")
    assert passes(script), script
    assert script.count("\nstrike ") == 4


def test_an_action_that_waited_for_its_die_is_played_with_it(table):
    table("new Gate --rules 5e\nadd Ana class=fighter\nequip Ana Club\nadd Ogre --from Ogre --side foes")
    table("rule player-dice=ask\nattack Ana Ogre\ndamage Ogre 1\nsupply --die attack=19\nsupply --die damage=3")
    script = table("attack Ana Ogre") and table.output("export --format fight")
    assert "expect Ogre hits=55" in script and script.count("# Still waiting") == 1
    assert passes(script)
