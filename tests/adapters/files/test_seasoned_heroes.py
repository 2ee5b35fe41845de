"""What the files of heroes of higher levels hold: magic items, several classes, and figures typed by the player."""

import json
from copy import deepcopy

import pytest

from tests.adapters.files.test_heroes import (
    BEYOND,
    FOUNDRY,
    beyond_class,
    carried,
    change,
    effect,
    figures,
    item,
    older,
    one_class,
    saved,
    trait,
)

__all__ = ["saved"]

SWORD = {"type": "Longsword", "filterType": "Weapon", "damage": {"diceString": "1d8"}, "damageType": "Slashing"}


def beyond(*modifiers, typed=(), **more):
    """`typed` are the kind, the thing's id and the value of each figure that the player typed."""
    hero = deepcopy(BEYOND) | more
    hero["modifiers"]["feat"] = list(modifiers)
    return hero | {"characterValues": [{"typeId": kind, "valueId": of, "value": value} for kind, of, value in typed]}


def foundry(*items, **system):
    hero = deepcopy(FOUNDRY)
    return hero | {"system": hero["system"] | system, "items": [*items, *hero["items"]]}


def sword(name, effects=(), **system):
    base = {"base": {"number": 1, "denomination": 8, "types": ["slashing"]}}
    usual = {"type": {"value": "martialM", "baseItem": "longsword"}, "activities": {"a": {"type": "attack"}}}
    return item(name, "weapon", effects, equipped=True, damage=base, **usual | system)


def enchantment(origin="Compendium.dnd5e.Item.magic", **changes):
    listed = [{"key": key.replace("_", "."), "type": "override", "value": value} for key, value in changes.items()]
    return {"name": "Magic", "type": "enchantment", "origin": origin, "system": {"changes": listed}}


def swing(table, weapon, target=""):
    """The weapon's bonus to hit, and what it deals when its die shows 4."""
    table(f"add Post hp=100 ac=0 {target} --side foes")
    events = table(f'attack Ysolde Post --with "{weapon}" --die attack=10 --die damage=4')["events"]
    total = next(event["total"] for event in events if event["type"] == "RollMade")
    return total - 10, 100 - table("show Post")["hits"]["current"]


def lacking(report):
    return next((each for each in report["warnings"] if "`homebrew`" in each), "")


@pytest.mark.parametrize(("kind", "hp"), [(1, 58), (2, 28)])
def test_fixed_hit_points_follow_the_levels_and_rolled_ones_the_file(table, saved, kind, hp):
    table(saved(beyond(baseHitPoints=10, preferences={"hitPointType": kind})))
    assert figures(table, "hp") == [hp]


def test_a_boon_adds_hit_points_and_a_score_may_stack_on_one_that_is_set(table, saved):
    belt, hammer = change("set", "strength-score", 20, 21), change("stacking-bonus", "strength-score", 20, 4)
    table(saved(beyond(change("bonus", "hit-points", 20, 40), belt, hammer)))
    assert figures(table, "hp", "str") == [98, 25]


@pytest.mark.parametrize(
    ("hero", "ac"),
    [
        (beyond(change("set", "minimum-base-armor", 20, 17), inventory=[]), 17),
        (beyond(typed=[(4, None, 20)]), 22),
        (beyond(change("bonus", "dual-wield-armor-class", 20, 1), typed=[(18, 42, True)]), 19),
    ],
    ids=["a shell", "a typed base", "two weapons"],
)
def test_armour_class_is_worked_out_as_beyond_does(table, saved, hero, ac):
    table(saved(hero))
    assert figures(table, "ac") == [ac]


def test_a_skill_or_a_save_that_the_player_typed_stands(table, saved):
    table(saved(beyond(typed=[(23, 5, 11), (27, 16, 3), (38, 2, 7)])))
    assert table("show Ysolde")["skills"] == {"athletics": 9, "stealth": 11, "deception": 2}
    assert figures(table, "dex-save") == [7]


def test_a_renamed_weapon_has_its_new_name_and_its_typed_attack_bonus(table, saved):
    table(saved(beyond(typed=[(8, 42, "Goosebane"), (13, 42, 12)])))
    assert swing(table, "Goosebane") == (12, 4 + 3 + 1)


@pytest.mark.parametrize(
    "hero",
    [
        beyond(inventory=[carried(45, "Moon Sword", magic=True, categoryId=2, **SWORD)]),
        beyond(
            inventory=[carried(45, "Moon Sword", magic=True, filterType="Staff", weaponBehaviors=[SWORD])],
            typed=[(17, 45, True)],
        ),
        foundry(sword("Moon Sword", properties=["mgc"])),
    ],
    ids=["beyond", "a staff", "foundry"],
)
def test_a_magic_weapon_with_no_bonus_is_magical_and_is_named_for_whatever_else_it_does(table, saved, hero):
    assert "Moon Sword" in lacking(table(saved(hero)))
    assert swing(table, "Moon Sword", "resist=nonmagical") == (6, 7)


@pytest.mark.parametrize(
    "hero", [beyond(typed=[(8, 42, "Fang"), (20, 42, True)]), foundry(sword("Fang", properties=["sil"]))]
)
def test_a_silvered_weapon_is_silvered(table, saved, hero):
    assert any("Fang" in each and "material=silvered" in each for each in table(saved(hero))["commands"])


@pytest.mark.parametrize(
    ("more", "right"),
    [
        ({"actions": {"race": [{"attackTypeRange": 1, "dice": {"diceString": "1d6"}, "isProficient": True}]}}, (6, 7)),
        ({"customActions": [{"rangeId": 1, "diceType": 6, "statId": 2, "toHitBonus": 4, "fixedValue": 2}]}, (5, 7)),
        ({"customActions": [{"rangeId": 1, "diceType": 6, "isProficient": True}]}, (3, 4)),
    ],
)
def test_a_natural_weapon_or_an_attack_of_the_players_own_is_a_move(table, saved, more, right):
    (action,) = more.get("customActions") or more["actions"]["race"]
    action["name"] = "Claws"
    table(saved(beyond(**more)))
    assert swing(table, "Claws") == right


@pytest.mark.parametrize(
    "hero",
    [
        beyond(change("bonus", "melee-weapon-attacks", 20, 1), change("damage", "longsword", 20, 2)),
        foundry(item("Keen Eye", "feat", [effect("Keen", bonuses_mwak_attack="1", bonuses_mwak_damage="2")])),
    ],
)
def test_what_an_unknown_feature_adds_to_weapons_is_kept(table, saved, hero):
    table(saved(hero))
    assert swing(table, "Longsword +1") == (8, 4 + 3 + 1 + 2)


def test_an_enchantment_makes_a_foundry_item_magic_unless_it_is_the_items_own_offer(table, saved):
    blade = sword("Blade", [enchantment(name="{} +2", system_magicalBonus=2), enchantment(None, name="Wrong")])
    magic = enchantment(name="{} +1", system_armor_magicalBonus=1)
    shield = item("Shield", "equipment", [magic], equipped=True, type={"value": "shield"}, armor={"value": 2})
    table(saved(foundry(blade, shield)))
    assert (swing(table, "Blade +2"), figures(table, "ac")) == ((8, 9), [21])


@pytest.mark.parametrize("formula", ["1d8 + @mod", "1d8 + @abilities.str.mod", "1d8 + 3"])
def test_a_modifier_counts_once_however_an_older_actor_writes_it(table, saved, formula):
    parts = {"parts": [[formula, "slashing"]]}
    table(saved(older("Human", one_class("Cleric"), item("Axe", "weapon", proficient=True, damage=parts))))
    assert swing(table, "Axe") == (5, 7)


def test_a_flat_attack_bonus_in_foundry_is_the_whole_bonus(table, saved):
    table(saved(foundry(sword("Blade", activities={"a": {"type": "attack", "attack": {"flat": True, "bonus": "9"}}}))))
    assert swing(table, "Blade") == (9, 7)


def test_foundrys_special_traits_and_an_armours_own_limit_on_dexterity_count(table, saved):
    mail = item("Fine Mail", "equipment", equipped=True, type={"value": "medium"}, armor={"value": 14, "dex": 3})
    hero = foundry(mail, bonuses={"abilities": {"check": "1"}}, skills={"itm": {"value": 1, "ability": "con"}})
    hero["system"]["abilities"]["dex"]["value"] = 18
    table(saved(hero | {"flags": {"dnd5e": {"initiativeAlert": True}}}))
    assert figures(table, "ac", "initiative") == [14 + 3 + 1 + 1, 4 + 1 + 5]
    assert table("show Ysolde")["skills"]["intimidation"] == 2 + 3 + 1


def test_magic_armour_is_as_noisy_as_the_file_says(table, saved):
    table(saved(beyond(inventory=[carried(45, "Dwarven Plate", armorClass=18, armorTypeId=3, stealthCheck=2)])))
    assert table("check Ysolde stealth --dc 10 --die check=20,1")["verdict"] == "failure"


def test_an_effect_that_an_older_actor_copied_from_its_item_counts_once(table, saved):
    glow = effect("Cloak (worn)", attributes_ac_bonus="1")
    hero = foundry(item("Cloak", "equipment", [glow], equipped=True))
    table(saved(hero | {"effects": [glow | {"origin": "Actor.a.Item.Cloa"}]}))
    assert figures(table, "ac") == [19]


def test_points_are_spent_under_the_name_of_their_feature_or_of_a_resource(table, saved):
    font = item("Font of Magic", "feat", uses={"spent": 2})
    ki = {"primary": {"label": "Ki", "value": 1, "max": 4}}
    table(saved(older("Human", one_class("Sorcerer", 3), item("Monk", "class", levels=4), font, resources=ki)))
    left = {each["name"]: each["current"] for each in table("show Ysolde")["counters"]}
    assert (left["Sorcery Points"], left["ki"]) == (1, 1)


def with_a_second_caster(file):
    if file == "foundry":
        wizard = item("Wizard", "class", levels=1, spellcasting={"progression": "full", "ability": "int"})
        return foundry(wizard, item("Burning Hands", "spell", level=1, prepared=1, sourceItem="class:wizard"))
    hero = beyond()
    wizard = beyond_class("Wizard", 1, 6, first=False, canCastSpells=True, spellCastingAbilityId=4)
    hero["classes"].append(wizard | {"id": 7})
    hero["classSpells"].append(
        {"characterClassId": 7, "spells": [{"definition": {"name": "Burning Hands", "level": 1}}]}
    )
    return hero


@pytest.mark.parametrize("file", ["beyond", "foundry"])
def test_a_second_classs_spells_are_cast_with_its_own_ability(table, saved, file):
    table(f"{saved(with_a_second_caster(file))}\nadd Ogre hp=40 --side foes")
    assert figures(table, "spell-dc") == [14]
    for face in (10, 9):
        table(f'cast Ysolde "Burning Hands" Ogre --die save:Ogre={face} --die damage=2,2,2')
    assert table("show Ogre")["hits"]["current"] == 40 - 3 - 6
    assert len(table(saved(with_a_second_caster(file)))["commands"]) == 1


def test_a_feature_that_another_entry_plays_is_not_said_to_be_lacking(table, saved):
    cleric = beyond_class("Cleric", 6, 8, [trait(1, "Destroy Undead", 5)])
    assert "Destroy Undead" not in lacking(table(saved(beyond(classes=[cleric]))))


def test_homebrew_takes_the_place_of_a_magic_item_and_nothing_counts_twice(table, saved, tmp_path):
    ring = "- {name: Ring of Protection, ac-bonus: 1, save-bonus: 1}"
    (tmp_path / "ours.yaml").write_text(f"{ring}\n- {{name: Moon Sword, attack: str, damage: 1d8+9 cold}}", "utf-8")
    hero = beyond()
    hero["inventory"].append(carried(45, "Moon Sword", magic=True, **SWORD))
    report = table(f"{saved(hero)}\nhomebrew {tmp_path / 'ours.yaml'}\n{saved(hero)}")
    assert "item" not in lacking(report)
    assert (figures(table, "ac", "dex-save"), swing(table, "Moon Sword")) == ([18, 1], (6, 4 + 3 + 9))
    assert table("save Ysolde int --dc 13 --dice 10")["verdict"] == "success"


def test_a_level_up_renews_a_weapon_with_fixed_figures_and_takes_away_a_spell_that_is_gone(table, saved):
    hero = beyond(typed=[(29, 42, True)])
    table(saved(hero))
    hero["classes"][0]["level"], hero["stats"][5]["value"], hero["classSpells"] = 9, 20, []
    table(saved(hero))
    assert swing(table, "Longsword +1") == (5 + 4 + 1, 4 + 5 + 1)
    ysolde = table("show Ysolde")
    assert "Spark Shower" not in [each["name"] for each in ysolde["items"]]
    assert "Longsword +1" in str(table("attack Ysolde Post --die attack=10")["events"])


def test_a_fighter_may_have_both_a_shield_and_the_spell_of_that_name(table, saved):
    spells = {"feat": [{"definition": {"name": "Shield", "level": 1}}]}
    kit = [carried(45, "Shield", armorClass=2, armorTypeId=4)]
    hero = beyond(classes=[beyond_class("Fighter", 6, 10)], classSpells=[], spells=spells, inventory=kit)
    table(f"{saved(hero)}\nadd Ogre --from Ogre --side foes\nattack Ogre Ysolde --die attack=9")
    assert (figures(table, "ac"), len(table(saved(hero))["commands"])) == ([13], 1)
    assert table('react Ysolde "Shield Spell"\nshow Ysolde')["hits"]["current"] == 51


def test_a_partys_files_are_one_import_and_a_problem_names_its_file(table, saved, tmp_path):
    for name, text in {"mira.json": json.dumps(FOUNDRY | {"name": "Mira"}), "mule.csv": "Name,HP\nMule,11"}.items():
        (tmp_path / name).write_text(text, "utf-8")
    line = f"{saved(BEYOND)} {tmp_path / 'mira.json'} {tmp_path / 'mule.csv'}"
    assert table(line)["characters"] == ["Ysolde", "Mira", "Mule"]
    assert table("undo\nboard")["characters"] == []
    assert "--name" in table.refused(f"{line} --name Ana").message
    (tmp_path / "mira.json").write_text(json.dumps(FOUNDRY), "utf-8")
    assert f"mira.json, the file: Ysolde is also in {tmp_path / 'hero.json'}" in table.refused(line).message
