"""Invented heroes, in the files of D&D Beyond and of Foundry."""

import json
from copy import deepcopy

import pytest


def trait(id, name, level=1, **more):
    return {"definition": {"id": id, "name": name, "requiredLevel": level, **more}}


def change(type, sub_type, component, value=None, **more):
    return {"type": type, "subType": sub_type, "componentId": component, "value": value, "restriction": "", **more}


def carried(id, name, attuned=False, **definition):
    return {"id": id, "equipped": True, "isAttuned": attuned, "definition": {"id": id, "name": name, **definition}}


def beyond_class(name, level, hit_die, features=(), first=True, subclass=None, **definition):
    return {
        "level": level,
        "isStartingClass": first,
        "definition": {"name": name, "hitDice": hit_die, **definition},
        "subclassDefinition": subclass and {"name": subclass},
        "classFeatures": list(features),
    }


HALF_CASTER = {"canCastSpells": True, "spellCastingAbilityId": 6, "spellRules": {"multiClassSpellSlotDivisor": 2}}
PALADIN = [trait(1, "Proficiencies"), trait(2, "Fighting Style", 2), trait(3, "Aura of Protection", 6)]
SPARK = {
    "name": "Spark Shower",
    "level": 1,
    "requiresSavingThrow": True,
    "saveDcAbilityId": 2,
    "description": "A creature takes half as much damage on a success.",
    "modifiers": [{"type": "damage", "subType": "fire", "die": {"diceString": "2d6"}}],
}
BEYOND = {
    "name": "Ysolde",
    "username": "someones-account",
    "readonlyUrl": "https://example.invalid/characters/1",
    "notes": {"backstory": "Raised among geese."},
    "baseHitPoints": 40,
    "overrideHitPoints": None,
    "removedHitPoints": 7,
    "stats": [{"id": n, "value": score} for n, score in enumerate((16, 12, 12, 8, 10, 16), start=1)],
    "race": {"fullName": "Hill Dwarf", "racialTraits": [trait(10, "Dwarven Toughness"), trait(11, "Darkvision")]},
    "classes": [
        beyond_class("Paladin", 6, 10, PALADIN, subclass="Oath of Devotion", spellPrepareType=1, **HALF_CASTER)
    ],
    "feats": [trait(20, "Lucky")],
    "options": {"class": [trait(30, "Defense")], "race": None},
    "modifiers": {
        "race": [change("bonus", "constitution-score", 10, 2), change("bonus", "hit-points-per-level", 10, 1)],
        "class": [
            change("proficiency", "wisdom-saving-throws", 1, availableToMulticlass=False),
            change("proficiency", "charisma-saving-throws", 1, availableToMulticlass=False),
            change("proficiency", "martial-weapons", 1),
            change("expertise", "athletics", 1),
            change("bonus", "saving-throws", 3, statId=6),
            change("bonus", "armored-armor-class", 30, 1),
        ],
        "item": [
            change("bonus", "armor-class", 43, 1, requiresAttunement=True),
            change("bonus", "saving-throws", 43, 1, requiresAttunement=True),
            change("resistance", "cold", 44, requiresAttunement=True),
        ],
    },
    "inventory": [
        carried(41, "Chain Mail", armorClass=16, armorTypeId=3),
        carried(
            42,
            "Longsword, +1",
            type="Longsword",
            filterType="Weapon",
            damage={"diceString": "1d8"},
            damageType="Slashing",
            categoryId=2,
            grantedModifiers=[change("bonus", "magic", 42, 1)],
        ),
        carried(43, "Ring of Protection", attuned=True),
        carried(44, "Boots of Frost"),
    ],
    "classSpells": [
        {
            "spells": [
                {"prepared": True, "definition": {"name": "Bless", "level": 1}},
                {"prepared": False, "definition": {"name": "Command", "level": 1}},
                {"prepared": True, "definition": SPARK},
            ]
        }
    ],
}


def effect(name, transfer=True, **changes):
    listed = [{"key": f"system.{key.replace('_', '.')}", "mode": 2, "value": value} for key, value in changes.items()]
    return {"name": name, "transfer": transfer, "changes": listed}


def item(name, type, effects=(), /, **system):
    return {"_id": name[:4], "name": name, "type": type, "system": system, "effects": list(effects)}


SCORES = {"str": 16, "dex": 12, "con": 14, "int": 8, "wis": 10, "cha": 16}
RING = effect("Ring of Protection", attributes_ac_bonus="+1", bonuses_abilities_save="1")
FIRE = {"number": 2, "denomination": 6, "types": ["fire"]}
FOUNDRY = {
    "name": "Ysolde",
    "type": "character",
    "system": {
        "abilities": {key: {"value": n, "proficient": int(key in ("wis", "cha"))} for key, n in SCORES.items()},
        "attributes": {"hp": {"value": 51, "max": None, "bonuses": {"level": "1"}}, "ac": {"calc": "default"}},
        "details": {"biography": {"value": "Raised among geese."}},
        "skills": {"ath": {"value": 2}},
        "traits": {"weaponProf": {"value": ["mar"]}},
    },
    "effects": [effect("Shield of Faith", attributes_ac_bonus="2") | {"duration": {"seconds": 600}}],
    "items": [
        item(
            "Paladin",
            "class",
            levels=6,
            hd={"denomination": "d10"},
            spellcasting={"progression": "half", "ability": "cha"},
            advancement=[{"type": "HitPoints", "value": {"1": "max", "2": 7, "3": 5, "4": "avg"}}],
        ),
        item("Oath of Devotion", "subclass", classIdentifier="paladin"),
        item("Hill Dwarf", "race"),
        item("Lucky", "feat", type={"value": "feat"}),
        item("Fighting Style: Defense", "feat", [effect("Defense", attributes_ac_bonus="1")], type={"value": "class"}),
        item(
            "Aura of Protection",
            "feat",
            [effect("Aura", bonuses_abilities_save="@abilities.cha.mod")],
            type={"value": "class"},
        ),
        item("Chain Mail", "equipment", equipped=True, type={"value": "heavy"}, armor={"value": 16}),
        item("Ring of Protection", "equipment", [RING], equipped=True, attunement="required", attuned=True),
        item("Boots of Frost", "equipment", [effect("Boots", traits_dr_value="cold")], equipped=True, attunement=1),
        item(
            "Longsword +1",
            "weapon",
            type={"value": "martialM", "baseItem": "longsword"},
            magicalBonus=1,
            damage={"base": {"number": 1, "denomination": 8, "types": ["slashing"]}},
            activities={"a": {"type": "attack"}},
        ),
        item("Bless", "spell", level=1, prepared=1),
        item("Command", "spell", level=1, prepared=0),
        item(
            "Spark Shower",
            "spell",
            level=1,
            preparation={"mode": "always"},
            activities={
                "a": {"type": "save", "save": {"ability": ["dex"]}, "damage": {"onSave": "half", "parts": [FIRE]}}
            },
        ),
    ],
}


def older_foundry():
    """Before version 10: `data` for `system`, stored totals, rolls on the item, and effects copied to the actor."""
    system = FOUNDRY["system"] | {"details": {"race": "Hill Dwarf"}}
    system["attributes"] = {"hp": {"value": 51, "max": 58}, "ac": {"value": 18}, "spellcasting": "cha"}
    items = [
        item("Paladin", "class", levels=6, hitDice="d10", spellcasting="half", subclass="Oath of Devotion"),
        item("Lucky", "feat"),
        item("Defense", "feat"),
        item("Chain Mail", "equipment", equipped=True, armor={"type": "heavy", "value": 16}),
        item("Ring of Protection", "equipment", [RING], equipped=True, attunement=2),
        item(
            "Longsword +1",
            "weapon",
            weaponType="martialM",
            baseItem="longsword",
            proficient=True,
            actionType="mwak",
            attackBonus=1,
            properties={"ver": True, "fin": False},
            damage={"parts": [["1d8 + @mod + 1", "slashing"]]},
        ),
        item("Bless", "spell", level=1, preparation={"mode": "prepared", "prepared": True}),
        item(
            "Spark Shower",
            "spell",
            level=1,
            preparation={"prepared": True},
            description={"value": "It takes half as much damage on a success."},
            actionType="save",
            save={"ability": "dex", "dc": None},
            damage={"parts": [["2d6", "fire"]]},
        ),
    ]
    actor = FOUNDRY | {"system": system, "items": items, "effects": [RING | {"origin": "Actor.a.Item.Ring"}]}
    return json.loads(json.dumps(actor).replace('"system', '"data'))


FILES = {"beyond": {"success": True, "data": BEYOND}, "foundry": FOUNDRY, "older-foundry": older_foundry()}


@pytest.fixture
def saved(table, tmp_path):
    table("new Keep --rules 5e")

    def line(content):
        (tmp_path / "hero.json").write_text(json.dumps(content), "utf-8")
        return f"import-cast {tmp_path / 'hero.json'}"

    return line


def figures(table, *keys):
    stats = table("show Ysolde")["stats"]
    return [stats.get(key) for key in keys]


@pytest.mark.parametrize("file", FILES)
def test_a_hero_arrives_whole_and_nothing_counts_twice(table, saved, file):
    preview, done = table(f"{saved(FILES[file])} --preview"), table(saved(FILES[file]))
    assert preview | {key: done[key] for key in ("applied", "revision", "actions")} == done
    ysolde = table("show Ysolde")
    assert (ysolde["hits"]["current"], ysolde["hits"]["max"], ysolde["skills"]) == (51, 58, {"athletics": 9})
    assert figures(table, *SCORES) == list(SCORES.values())
    assert figures(table, "class", "subclass", "species", "level") == ["paladin", "devotion", "hill-dwarf", 6]
    assert figures(table, "ac", "wis-save", "slots", "spells", "resist") == [18, 4, "4,2", "Bless", None]
    table("add Ogre hp=40 ac=17 --side foes\nattack Ysolde Ogre --dice 10,5")
    table('cast Ysolde "Spark Shower" Ogre --die save:Ogre=20 --die damage=4,4')
    assert table("show Ogre")["hits"]["current"] == 40 - (5 + 4) - 4


@pytest.mark.parametrize("file", FILES)
def test_whole_numbers_that_were_saved_with_a_point_give_the_same_hero(table, saved, file):
    hero = FILES[file]
    with_points = json.loads(json.dumps(hero), parse_int=float)
    assert table(f"{saved(with_points)} --preview")["commands"] == table(f"{saved(hero)} --preview")["commands"]


@pytest.mark.parametrize("file", FILES)
def test_armour_that_is_changed_later_changes_the_ac(table, saved, file):
    table(f'{saved(FILES[file])}\nequip Ysolde "Plate Armor"')
    assert figures(table, "ac") == [20]


@pytest.mark.parametrize("file", ["beyond", "foundry"])
def test_what_the_books_lack_is_named_and_a_feat_is_not_the_trait_of_its_name(table, saved, file):
    (lacking,) = (each for each in table(saved(FILES[file]))["warnings"] if "`homebrew`" in each)
    assert lacking.endswith("spell Spark Shower; feature Lucky; item Ring of Protection.")


@pytest.mark.parametrize("file", FILES)
def test_nothing_personal_is_stored(table, saved, file):
    table(saved(FILES[file]))
    assert not any(word in table.output("export") for word in ("geese", "someones-account", "example.invalid"))


def test_a_class_that_the_books_lack_keeps_its_figures_and_does_not_raise_another(table, saved):
    tinker = beyond_class("Tinker", 4, 8, [trait(50, "Tool Kit")], first=False, **HALF_CASTER)
    tinker["definition"]["spellRules"] = {"multiClassSpellSlotDivisor": 2, "levelSpellSlots": [[0], [2]]}
    hero = deepcopy(BEYOND) | {"baseHitPoints": 60, "race": {"fullName": "Owlfolk", "sizeId": 3}}
    hero["classes"].append(tinker)
    hero["modifiers"]["class"].append(
        change("proficiency", "intelligence-saving-throws", 50, availableToMulticlass=False)
    )
    assert "class Tinker; species Owlfolk" in table(saved(hero))["warnings"][0]
    wanted = ["paladin:6,other:4", 10, 90, "4,3,2", "small", 0]
    assert figures(table, "class", "level", "hp", "slots", "size", "int-save") == wanted


def levelled_up():
    hero = deepcopy(BEYOND) | {"baseHitPoints": 49, "removedHitPoints": 0}
    hero["classes"][0]["level"] = 7
    hero["inventory"][0] = carried(45, "Plate", armorClass=18, armorTypeId=3)
    return hero


def test_the_file_of_a_hero_who_has_levelled_up_updates_them_and_keeps_their_wounds(table, saved):
    table(f"{saved(BEYOND)}\ndamage Ysolde 10\nequip Ysolde Dagger")
    before = table("show Ysolde")
    preview = table(f"{saved(levelled_up())} --preview")
    assert table("show Ysolde") == before
    assert {"level 6 → 7", "hp 58 → 70", "ac 18 → 20", "gains Plate Armor"} < set(preview["updated"]["Ysolde"])
    done = table(saved(levelled_up()))
    after = table("show Ysolde")
    assert (done["characters"], done["commands"]) == ([], preview["commands"])
    assert (len(table("board")["characters"]), after["hits"]["current"], after["stats"]["wis-save"]) == (1, 70 - 17, 4)
    assert "Dagger" in [each["name"] for each in after["items"]]
    assert table("undo\nshow Ysolde") == before


@pytest.mark.parametrize("file", FILES)
def test_the_same_file_again_changes_nothing(table, saved, file):
    before = table(f"{saved(FILES[file])}\nshow Ysolde")
    done = table(saved(FILES[file]))
    assert (done["updated"], len(done["commands"])) == ({"Ysolde": []}, 1)
    assert [table("show Ysolde")[part] for part in ("stats", "hits")] == [before["stats"], before["hits"]]


def test_homebrew_takes_the_place_of_a_spell_that_came_with_the_files_figures(table, saved, tmp_path):
    (tmp_path / "ours.yaml").write_text("- {name: Spark Shower, level: 1, damage: 9 fire}", "utf-8")
    table(f"{saved(BEYOND)}\nhomebrew {tmp_path / 'ours.yaml'}\n{saved(BEYOND)}")
    table('add Ogre hp=40 --side foes\ncast Ysolde "Spark Shower" Ogre')
    assert table("show Ogre")["hits"]["current"] == 31


def test_a_hero_does_not_take_over_a_monster_of_their_name(table, saved):
    table("add Ysolde --from Ogre")
    assert "already in the campaign" in table.refused(saved(BEYOND)).message
    assert table(f"{saved(BEYOND)} --name Isolde")["characters"] == ["Isolde"]


def test_a_figure_of_the_wrong_kind_is_refused_by_its_name(table, saved):
    assert "its baseHitPoints cannot be read" in table.refused(saved(BEYOND | {"baseHitPoints": "many"})).message


def test_another_game_takes_only_hit_points_and_ac_and_says_so(table, saved):
    done = table(f"new Plain --rules generic\n{saved(BEYOND)}")
    assert (done["commands"], len(done["warnings"])) == (["add Ysolde hp=58 defence=18"], 1)


def test_a_list_past_its_limit_is_refused(table, saved):
    assert "at most 2000 items" in table.refused(saved(FOUNDRY | {"effects": [{}] * 2001})).message


def test_a_hero_in_another_form_is_not_updated_by_that_forms_figures(table, saved):
    table(f"{saved(BEYOND)}\nadd Mage class=wizard level=7\ncast Mage Polymorph Ysolde --form Wolf --die save:Ysolde=1")
    assert "another creature's form" in table.refused(saved(levelled_up())).message


def test_a_hero_who_was_typed_in_by_hand_takes_the_files_figures(table, saved):
    table(f"add Ysolde hp=20 ac=12 str=8\ndamage Ysolde 5\n{saved(BEYOND)}")
    assert (figures(table, "hp", "ac", "str"), table("show Ysolde")["hits"]["current"]) == ([58, 18, 16], 53)


def test_a_hero_of_2024_has_their_masteries_and_their_lineage(table, saved):
    hero = deepcopy(BEYOND) | {"race": {"fullName": "Elf"}}
    hero["classes"][0]["definition"]["id"] = 2190881
    hero["options"]["race"] = [trait(31, "Wood Elf Lineage")]
    hero["modifiers"]["feat"] = [change("weapon-mastery", "slow-crossbow-light", 20)]
    assert "`rule edition=2024`" in " ".join(table(f"{saved(hero)} --preview")["warnings"])
    table(f"rule edition=2024\n{saved(hero)}")
    assert figures(table, "species", "mastery", "ac") == ["wood-elf", "Light Crossbow", 18]


def test_a_class_that_does_not_prepare_has_all_the_spells_that_it_knows(table, saved):
    hero = deepcopy(BEYOND)
    hero["classes"][0]["definition"]["spellPrepareType"] = None
    table(saved(hero))
    assert figures(table, "spells") == ["Bless,Command"]


def test_a_casting_ability_that_a_module_added_gives_way_to_the_best_of_the_usual_ones(table, saved):
    hero = deepcopy(FOUNDRY)
    hero["items"][0]["system"]["spellcasting"]["ability"] = "san"
    table(saved(hero))
    assert figures(table, "caster") == ["cha"]


def older(species, *items, **system):
    actor = older_foundry()
    actor["data"] |= {"details": {"race": species}, "attributes": {"hp": {"max": 58}}} | system
    return actor | {"items": json.loads(json.dumps(items).replace('"system', '"data')), "effects": []}


def one_class(name, level=1):
    return item(name, "class", levels=level, hitDice="d8", spellcasting="full")


def test_a_bard_knows_the_spells_that_foundry_does_not_mark_and_is_not_warned_of_expertise(table, saved):
    spell = item("Heroism", "spell", level=1, preparation={"mode": "prepared", "prepared": False})
    headings = [item(name, "feat") for name in ("Half-Elf", "Spellcasting (Bard)", "Background: Cook", "Expertise")]
    assert table(saved(older("Half Elf", one_class("Bard", 3), spell, *headings)))["warnings"] == []
    assert figures(table, "species", "spells") == ["half-elf", "Heroism"]


def test_an_older_actors_subclass_and_ancestry_are_told_by_its_features_and_its_resistance(table, saved):
    features = item("Divine Domain", "feat", requirements="Cleric 1")
    features = features, item("Disciple of Life", "feat", requirements="Life Domain 1")
    cure = item("Cure Wounds", "spell", level=1, prepared=1, damage={"parts": [["1d8 + @item.level", "healing"]]})
    done = table(saved(older("Dragonborn", one_class("Cleric"), *features, cure, traits={"dr": {"value": ["cold"]}})))
    assert (figures(table, "subclass"), done["warnings"]) == (["life"], [])
    assert 'equip Ysolde "Draconic Ancestry" choice=cold' in done["commands"]


def test_a_thrown_javelin_uses_strength_and_a_focus_is_no_weapon(table, saved):
    thrown = {"weaponType": "simpleR", "proficient": True, "damage": {"parts": [["1d6 + @mod", "piercing"]]}}
    weapons = item("Orb", "weapon", properties={"foc": True}), item("Javelin (thrown)", "weapon", **thrown)
    assert table(saved(older("Human", one_class("Cleric"), *weapons)))["warnings"] == []
    table("add Ogre hp=40 ac=15 --side foes\nattack Ysolde Ogre --dice 10,4")
    assert table("show Ogre")["hits"]["current"] == 40 - (4 + 3)


def weary(file):
    if file == "beyond":
        hero = deepcopy(BEYOND) | {"temporaryHitPoints": 5, "conditions": [{"id": 4, "level": 2}]}
        hero["classes"][0]["hitDiceUsed"] = 2
        pool = {"name": "Lay on Hands Pool", "limitedUse": {"numberUsed": 12}}
        return hero | {"spellSlots": [{"level": 1, "used": 3}], "actions": {"class": [pool]}}
    hero = deepcopy(FOUNDRY)
    hero["system"]["attributes"]["hp"]["temp"], hero["system"]["attributes"]["exhaustion"] = 5, 2
    hero["system"]["spells"] = {"spell1": {"value": 1}, "spell2": {"value": 2}, "spell3": {"value": 0}}
    hero["items"][0]["system"]["hd"]["spent"] = 2
    hero["items"].append(item("Lay On Hands", "feat", type={"value": "class"}, uses={"spent": 12}))
    return hero


@pytest.mark.parametrize("file", ["beyond", "foundry"])
def test_a_newcomer_has_spent_what_the_file_says_and_the_file_again_spends_no_more(table, saved, file):
    for _ in range(2):
        ysolde = table(f"{saved(weary(file))}\nshow Ysolde")
        spent = {each["name"]: n for each in ysolde["counters"] if (n := each["max"] - each["current"])}
        assert spent == {"slot1": 3, "hit-dice": 2, "Lay on Hands": 12}
        assert (ysolde["hits"]["current"], ysolde["hits"]["temp"], ysolde["stats"]["exhaustion"]) == (51, 5, 2)


def test_a_rogue_who_is_also_a_wizard_rolls_the_sneak_attack_of_their_rogue_levels(table, saved):
    rapier = item("Rapier", "weapon", proficient=True, properties={"fin": True})
    table(saved(older("Human", item("Rogue", "class", levels=9), one_class("Wizard", 3), rapier)))
    table("add Ogre hp=60 ac=10 --side foes\nattack Ysolde Ogre --advantage --dice 10,10,4,1,2,3,4,5")
    assert table("show Ogre")["hits"]["current"] == 60 - (4 + 3) - (1 + 2 + 3 + 4 + 5)


def test_an_option_is_not_taken_for_the_feature_of_its_number_nor_are_a_second_classs_saves_given(table, saved):
    hero = deepcopy(BEYOND)
    hero["classes"][0]["classFeatures"].append(trait(30, "Cleansing Touch", 14))
    hero["modifiers"]["class"][-1]["componentTypeId"] = 258900837
    hero["classes"].append(beyond_class("Fighter", 1, 10, [trait(50, "Proficiencies")], first=False))
    hero["modifiers"]["class"].append(change("proficiency", "strength-saving-throws", 50))
    table(saved(hero))
    assert figures(table, "ac", "saves") == [18, "wis,cha"]


def test_the_usual_weapon_is_the_best_one_wherever_the_file_lists_it(table, saved):
    hero = deepcopy(BEYOND)
    club = {"type": "Club", "filterType": "Weapon", "damage": {"diceString": "1d4"}, "damageType": "Bludgeoning"}
    hero["inventory"].insert(0, carried(45, "Club", categoryId=2, **club))
    table(f"{saved(hero)}\nadd Ogre hp=40 --side foes")
    events = table("attack Ysolde Ogre --die attack=15")["events"]
    assert "Ysolde hits Ogre with Longsword +1" in [event["text"] for event in events]


def test_a_monks_usual_weapon_is_judged_by_their_dexterity(table, saved):
    hero = deepcopy(BEYOND) | {"classes": [beyond_class("Monk", 6, 8)], "classSpells": []}
    hero["stats"][:2] = [{"id": 1, "value": 8}, {"id": 2, "value": 18}]
    weapon = {"filterType": "Weapon", "damageType": "Piercing", "categoryId": 2}
    hero["inventory"] = [
        carried(45, "Dart", type="Dart", damage={"diceString": "1d4"}, attackType=2, **weapon),
        carried(46, "Spear", type="Spear", damage={"diceString": "1d6"}, **weapon),
    ]
    table(f"{saved(hero)}\nadd Ogre hp=40 --side foes")
    events = table("attack Ysolde Ogre --die attack=15")["events"]
    assert "Ysolde hits Ogre with Spear" in [event["text"] for event in events]


def with_a_spell_attack(file, reach):
    hero = deepcopy(FILES[file])
    if file == "beyond":
        attack = {"requiresAttackRoll": True, "attackType": 2 if reach == "ranged" else 1}
        hero["data"]["classSpells"][0]["spells"][-1]["definition"] |= attack
    elif file == "foundry":
        hero["items"][-1]["system"]["activities"]["a"] |= {"type": "attack", "attack": {"type": {"value": reach}}}
    else:
        hero["items"][-1]["data"]["actionType"] = "rsak" if reach == "ranged" else "msak"
    return hero


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize(("reach", "verdict"), [("ranged", "miss"), ("melee", "hit")])
def test_a_spell_attack_that_the_books_lack_keeps_its_reach(table, saved, file, reach, verdict):
    table(f"{saved(with_a_spell_attack(file, reach))}\nadd Ogre hp=40 ac=15 --side foes\nstatus Ogre prone")
    assert table('cast Ysolde "Spark Shower" Ogre --die attack=2,15')["verdict"] == verdict


@pytest.mark.parametrize("how", [{}, {"asPartOfWeaponAttack": True, "requiresAttackRoll": True}])
def test_a_cantrip_that_adds_to_a_weapons_hit_is_named_and_is_no_move_of_its_own(table, saved, how):
    cantrip = {"name": "Humming Edge", "level": 0, "modifiers": SPARK["modifiers"], **how}
    report = table(saved(BEYOND | {"spells": {"feat": [{"definition": cantrip}]}}))
    assert "Humming Edge" in " ".join(report["warnings"])
    assert "Humming Edge" not in json.dumps(table("sheet Ysolde"))


def test_a_background_raises_scores_in_place_of_the_option_that_was_chosen_for_the_species(table, saved):
    hero, tagged = deepcopy(BEYOND), {"categories": [{"tagName": "__INITIAL_ASI"}]}
    hero["race"]["racialTraits"].append(trait(12, "Ability Score Increases", **tagged))
    hero["options"]["race"] = [trait(32, "Increase two scores (+2 / +1)")]
    hero["feats"] = [trait(21, "Farmer Ability Score Improvements", **tagged)]
    hero["modifiers"] |= {key: [change("bonus", "wisdom-score", id, 2)] for key, id in (("race", 32), ("feat", 21))}
    table(saved(hero))
    assert figures(table, "wis") == [12]
