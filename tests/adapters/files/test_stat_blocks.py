"""Whole fifth-edition stat blocks: one invented monster, in every form that is read."""

import json

import pytest

from tests.adapters.files.test_roster_formats import ROSTERS

BITE = (
    "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage plus 3 (1d6) acid "
    "damage. If the target is a creature, it must succeed on a DC 13 Strength saving throw or be knocked prone."
)
SPIT = (
    "Each creature in a 15-foot cone must make a DC 12 Dexterity saving throw, taking 14 (4d6) acid damage on a "
    "failed save, or half as much damage on a successful one."
)
TWICE = "The newt makes two bite attacks."
SCORES = {"strength": 16, "dexterity": 12, "constitution": 14, "intelligence": 4, "wisdom": 10, "charisma": 6}
ACTIONS = {"Multiattack": TWICE, "Bite": BITE, "Spit (Recharge 5-6)": SPIT}
DESCRIBED = [{"name": name, "desc": text} for name, text in ACTIONS.items()]
TRAIT = [{"name": "Amphibious", "desc": "The newt can breathe air and water."}]
IMPROVED = {
    "Name": "Fen Newt",
    "Type": "Large monstrosity, unaligned",
    "HP": {"Value": 45, "Notes": "(6d10+12)"},
    "AC": {"Value": 13, "Notes": ""},
    "InitiativeModifier": 0,
    "Abilities": {name[:3].title(): score for name, score in SCORES.items()},
    "DamageResistances": ["acid"],
    "ConditionImmunities": ["poisoned"],
    "Saves": [{"Name": "Con", "Modifier": 4}],
    "Skills": [{"Name": "Stealth", "Modifier": 3}],
    "Challenge": "2",
    "Traits": [{"Name": "Amphibious", "Content": TRAIT[0]["desc"]}],
    "Actions": [{"Name": name, "Content": text, "Usage": ""} for name, text in ACTIONS.items()],
    "Player": "",
}
PLAIN = {"name": "Fen Newt", "size": "Large", "type": "monstrosity", "hit_points": 45, "armor_class": 13}
REVISED = """
***Multiattack.*** The newt makes two Bite attacks.

***Bite.*** *Melee Attack Roll:* +5, reach 5 ft. *Hit:* 7 (1d8 + 3) Piercing damage plus 3 (1d6) Acid damage. If the
target is a creature, it is subjected to the following effect. *Strength Saving Throw:* DC 13. *Failure:* The target has
the Prone condition.

***Spit (Recharge 5–6).*** *Dexterity Saving Throw:* DC 12, each creature in a 15-foot Cone. *Failure:* 14 (4d6) Acid
damage. *Success:* Half damage.
"""
HOMEBREWERY = f"""## Fen Newt
*Large monstrosity, unaligned*
___
**Armor Class** :: 13 (natural armor)
**Hit Points**  :: 45 (6d10 + 12)
___
| STR | DEX | CON | INT | WIS | CHA |
|:-:|:-:|:-:|:-:|:-:|:-:|
|16 (+3)|12 (+1)|14 (+2)|4 (-3)|10 (+0)|6 (-2)|
___
**Saving Throws** :: Con +4
**Skills** :: Stealth +3
**Damage Resistances** :: acid
**Condition Immunities** :: poisoned
**Challenge** :: 2 (450 XP)
___
***Amphibious.*** The newt can breathe air and water.
### Actions
***Multiattack.*** {TWICE}
:
***Bite.*** {BITE}
:
***Spit (Recharge 5–6).*** {SPIT}
"""
TAGGED = {
    "Multiattack": TWICE,
    "Bite": "{@atk mw} {@hit 5} to hit, reach 5 ft., one target. {@h}7 ({@damage 1d8 + 3}) piercing damage plus 3 "
    "({@damage 1d6}) acid damage. If the target is a creature, it must succeed on a {@dc 13} Strength saving throw or "
    "be knocked {@condition prone}.",
    "Spit {@recharge 5}": SPIT.replace("DC 12", "{@dc 12}").replace("4d6", "{@damage 4d6}"),
}
FIVE_E_TOOLS = {name[:3]: score for name, score in SCORES.items()} | {
    "name": "Fen Newt",
    "source": "Own",
    "size": ["L"],
    "type": "monstrosity",
    "ac": [13],
    "hp": {"average": 45, "formula": "6d10 + 12"},
    "save": {"con": "+4"},
    "skill": {"stealth": "+3"},
    "resist": ["acid"],
    "conditionImmune": ["poisoned"],
    "cr": "2",
    "trait": [{"name": "Amphibious", "entries": [TRAIT[0]["desc"]]}],
    "action": [{"name": name, "entries": [text]} for name, text in TAGGED.items()],
}
TAGGED_2024 = [
    FIVE_E_TOOLS["action"][0],
    {
        "name": "Bite",
        "entries": [
            "{@atkr m} {@hit 5}, reach 5 ft. {@h}7 ({@damage 1d8 + 3}) Piercing damage plus 3 ({@damage 1d6}) Acid "
            "damage. If the target is a creature, it is subjected to the following effect. {@actSave str} {@dc 13}. "
            "{@actSaveFail} The target has the {@condition Prone|XPHB} condition."
        ],
    },
    {
        "name": "Spit {@recharge 5}",
        "entries": [
            "{@actSave dex} {@dc 12}, each creature in a 15-foot {@variantrule Cone [Area of Effect]|XPHB|Cone}. "
            "{@actSaveFail} 14 ({@damage 4d6}) Acid damage. {@actSaveSuccess} Half damage."
        ],
    },
]
ACTION = {"activation": {"type": "action"}}
RIDER = "If the target is a creature, it must succeed on a {} or be knocked {}."
WITH_ACTIVITIES = {
    "Bite": {
        "description": {
            "value": "<p>[[/attack extended]]. [[/damage average extended]]. "
            + RIDER.format("[[/save]] saving throw", "&amp;Reference[prone]")
        },
        "damage": {"base": {"number": 1, "denomination": 8, "types": ["piercing"]}},
        "activities": {
            "a": ACTION
            | {"type": "attack", "damage": {"parts": [{"number": 1, "denomination": 6, "types": ["acid"]}]}},
            "b": {"type": "save", "save": {"ability": ["str"], "dc": {"calculation": "str"}}},
        },
    },
    "Spit": {
        "uses": {"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
        "activities": {
            "a": ACTION
            | {
                "type": "save",
                "save": {"ability": ["dex"], "dc": {"calculation": "con"}},
                "damage": {"onSave": "half", "parts": [{"number": 4, "denomination": 6, "types": ["acid"]}]},
            }
        },
    },
}
WITH_OWN_ROLLS = {
    "Bite": ACTION
    | {
        "description": {"value": RIDER.format("<b>DC 13 Strength</b> saving throw", "@Compendium[rules.x]{prone}")},
        "actionType": "mwak",
        "damage": {"parts": [["1d8 + @mod", "piercing"], ["1d6", "acid"]]},
    },
    "Spit": ACTION
    | {
        "description": {"value": f'<section class="secret"><p>{SPIT}</p></section><p>It spits.</p>'},
        "recharge": {"value": 5},
    },
}


def foundry_newt(system, rolls):
    described = {"Amphibious": TRAIT[0]["desc"], "Multiattack": TWICE.replace("bite", "[[/item Bite]]")}
    items = {name: {"description": {"value": text}} for name, text in described.items()} | rolls
    return {
        "name": "Fen Newt",
        "type": "npc",
        system: {
            "abilities": {name[:3]: {"value": n, "proficient": int(n == 14)} for name, n in SCORES.items()},
            "attributes": {"hp": {"value": 45, "max": 45}, "ac": {"calc": "natural", "flat": 13}},
            "details": {"cr": 2, "type": {"value": "monstrosity"}},
            "skills": {"ste": {"value": 1}},
            "traits": {"size": "lg", "dr": {"value": ["acid"]}, "ci": {"value": ["poisoned"]}},
        },
        "items": [{"name": k, "type": "weapon" if k == "Bite" else "feat", system: v} for k, v in items.items()],
    }


FORMS = {
    "5e-bits.json": PLAIN
    | SCORES
    | {
        "armor_class": [{"type": "natural", "value": 13}],
        "proficiencies": [
            {"value": 4, "proficiency": {"name": "Saving Throw: CON"}},
            {"value": 3, "proficiency": {"name": "Skill: Stealth"}},
        ],
        "damage_resistances": ["acid"],
        "condition_immunities": [{"index": "poisoned", "name": "Poisoned"}],
        "challenge_rating": 2,
        "special_abilities": TRAIT,
        "actions": [
            *DESCRIBED[:2],
            {"name": "Spit", "desc": SPIT, "usage": {"type": "recharge on roll", "min_value": 5}},
        ],
    },
    "open5e-fixture.json": [
        {
            "model": "api.monster",
            "fields": PLAIN
            | SCORES
            | {
                "constitution_save": 4,
                "wisdom_save": None,
                "skills_json": '{"stealth": 3}',
                "damage_resistances": "acid",
                "condition_immunities": "poisoned",
                "challenge_rating": "2",
                "special_abilities_json": json.dumps(TRAIT),
                "actions_json": json.dumps(DESCRIBED),
                "reactions_json": "null",
            },
        }
    ],
    "open5e-v2.json": {
        "count": 1,
        "results": [
            PLAIN
            | {
                "size": {"name": "Large", "key": "large"},
                "ability_scores": SCORES,
                "saving_throws": {"constitution": 4},
                "skill_bonuses": {"stealth": 3},
                "resistances_and_immunities": {
                    "damage_resistances_display": "acid",
                    "condition_immunities": [{"name": "Poisoned"}],
                },
                "challenge_rating_text": "2",
                "traits": TRAIT,
                "actions": [
                    *(each | {"action_type": "ACTION"} for each in DESCRIBED[:2]),
                    {"name": "Spit", "desc": SPIT, "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5}},
                ],
            }
        ],
    },
    "improved-initiative.json": [IMPROVED],
    "5etools.json": {"monster": [FIVE_E_TOOLS]},
    "5etools-2024.json": FIVE_E_TOOLS | {"action": TAGGED_2024, "type": {"type": "monstrosity"}, "cr": {"cr": "2"}},
    "foundry.json": foundry_newt("system", WITH_ACTIVITIES),
    "foundry-older.json": foundry_newt("data", WITH_OWN_ROLLS),
    "homebrewery-v3.md": f"# Marsh life\n\\page\n{{{{monster,frame,wide\n{HOMEBREWERY}}}}}\n",
    "homebrewery-legacy.md": "___\n" + "".join(f"> {line}\n" for line in HOMEBREWERY.replace(":: ", "").split("\n")),
    "homebrewery-2024.md": """{{monster,frame
## Fen Newt
*Large Monstrosity, Unaligned*

{{stats
{{vitals
**AC** :: 13
**HP** :: 45 (6d10 + 12)
\\column
}}
{{tables
|   |   | MOD | SAVE |
|:--|:-:|:-:|:-:|
|Str| 16 | +3 | +3 |
|Int| 4 | −3 | −3 |

|   |   | MOD | SAVE |
|:--|:-:|:-:|:-:|
|Dex| 12 | +1 | +1 |
|Wis| 10 | +0 | +0 |

|   |   | MOD | SAVE |
|:--|:-:|:-:|:-:|
|Con| 14 | +2 | +4 |
|Cha| 6 | -2 | -2 |
}}
**Skills** :: Stealth +3
**Resistances** :: Acid
**Immunities** :: Poisoned
**CR** :: 2 (XP 450; PB +2)
}}
### Traits
***Amphibious.*** The newt can breathe air and water.
### Actions"""
    + REVISED
    + "}}",
    "pasted-2014.txt": "Fen Newt\nLarge monstrosity, unaligned\nArmor Class 13 (natural armor)\n"
    "Hit Points 45 (6d10 + 12)\nSpeed 30 ft.\nSTR\n16 (+3)\nDEX\n12 (+1)\nCON\n14 (+2)\nINT\n4 (−3)\nWIS\n10 (+0)\n"
    "CHA\n6 (−2)\nSaving Throws Con +4\nSkills Stealth\n+3\nDamage Resistances acid\nCondition Immunities poisoned\n"
    f"Challenge 2 (450 XP)\nAmphibious. The newt can breathe\nthese:\n- air\nActions\nMultiattack. {TWICE}\n"
    f"Bite. {BITE[:57]}\n{BITE[57:]}\nSpit (Recharge 5–6). {SPIT}",
    "pasted-2024.txt": "Fen Newt\nLarge Monstrosity, Unaligned\nAC 13\nHP 45 (6d10 + 12)\nSpeed 30 ft.\n"
    "MOD SAVE MOD SAVE MOD SAVE\nStr 16 +3 +3 Dex 12 +1 +1 Con 14 +2 +4\nInt 4 −3 −3 WIS 10 +0 +0 Cha 6 −2 −2\n"
    "Skills Stealth +3\nResistances Acid\nImmunities Poisoned\nCR 2 (XP 450; PB +2)\nTraits\n"
    "Amphibious. The newt can breathe air and water.\nActions" + REVISED.replace("*", "").replace("\n\n", "\n"),
}
SHEET = {"hp=45", "ac=13", "challenge=2", "con-save=4", "size=large", "kind=monstrosity", "resist=acid"}
SHEET |= {"immune=poisoned", "multiattack=Bite,Bite", "--skill", "stealth=3"}
SHEET |= {f"{name[:3]}={score}" for name, score in SCORES.items()}
MOVES = [
    'equip "Fen Newt" Bite attack=5 damage=1d8+3[piercing]+1d6[acid] save=str dc=13 inflicts=prone',
    'equip "Fen Newt" Spit save=dex dc=12 damage=4d6[acid] half=yes recharge=5',
]


@pytest.fixture
def saved(table, tmp_path):
    table("new Marsh --rules 5e")

    def line(name, content):
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return f"import-cast {tmp_path / name}"

    return line


@pytest.mark.parametrize("name", FORMS)
def test_a_stat_block_reads_the_same_in_every_form(table, saved, name):
    line = saved(name, FORMS[name])
    preview, done = table(f"{line} --preview"), table(line)
    assert set(done["commands"][0].removeprefix('add "Fen Newt"').split()) == SHEET
    assert (done["commands"][1:], done["warnings"]) == (MOVES, ["Fen Newt: not played: Amphibious."])
    assert preview["commands"] == done["commands"]


def test_a_pasted_block_of_2024_fights_in_a_campaign_of_2024(table, saved):
    assert table(f"rule edition=2024\n{saved('newt.txt', FORMS['pasted-2024.txt'])}")["commands"][1:] == MOVES
    table("add Ana hp=30 ac=12 --side foes\nattack FenNewt Ana --with Bite --dice 10,4,2,1")
    ana = table("show Ana")
    assert (ana["hits"]["current"], ana["statuses"]) == (30 - (4 + 3) - 2, ["prone"])


def test_a_clock_is_left_out_with_the_effect_that_was_not_understood(table, saved):
    text = "Each creature must make a DC 12 Wisdom saving throw. On a failed save, the creature takes 7 (2d6) psychic "
    text += "damage, and until the end of its next turn, it sings."
    done = table(saved("newt.json", FIVE_E_TOOLS | {"action": [{"name": "Croak", "entries": [text]}]}))
    assert done["commands"][1].endswith('save=wis dc=12 damage=2d6[psychic] "unplayed=part of its effect"')


@pytest.mark.parametrize("varied", [{"hp": {"special": "10 a level"}}, {"ac": [{"special": "11 + the level"}]}])
def test_a_summoned_monster_whose_figures_vary_is_refused_for_that(table, saved, varied):
    assert "has no fixed hp and AC" in table.refused(saved("spirit.json", FIVE_E_TOOLS | varied)).message


def test_an_attack_with_a_choice_of_effects_keeps_its_damage(table, saved):
    text = "{@atk mw} {@hit 5} to hit. {@h}7 ({@damage 1d8 + 3}) acid damage. It adds one of the following effects:"
    lash = {"name": "Lash", "entries": [text, {"items": [{"name": "Trip", "entry": "The target stumbles."}]}]}
    done = table(saved("newt.json", FIVE_E_TOOLS | {"action": [lash]}))
    assert done["commands"][1].endswith('Lash attack=5 damage=1d8+3[acid] "unplayed=part of its effect"')


def test_a_foundry_description_may_begin_with_the_items_name(table, saved):
    text = "<em>Nip (Group Attack). Melee Spell Attack:</em> [[/roll +4]] to hit, reach 5 ft. Hit: 1 acid damage."
    system = {"description": {"value": text}, "activities": {"a": ACTION | {"type": "attack"}}}
    nip = {"name": "Nip (Group Attack). Melee Spell Attack:", "type": "weapon", "system": system}
    scores = {"abilities": {name[:3]: {"value": score} for name, score in SCORES.items()}}
    done = table(saved("newt.json", {"name": "Newt", "type": "npc", "system": scores, "items": [nip]}))
    assert done["commands"][1:] == ["equip Newt Nip attack=4 magical=yes damage=1[acid]"]


def test_blocks_that_were_pasted_together_are_told_apart(table, saved):
    both = FORMS["pasted-2014.txt"] + "\n" + FORMS["pasted-2024.txt"].replace("Fen Newt", "Bog Newt")
    assert table(saved("both.txt", both))["commands"][4:] == [each.replace("Fen", "Bog") for each in MOVES]


def test_what_a_printed_block_has_that_is_of_no_use_is_said(table, saved):
    assert table(saved("newt.txt", FORMS["pasted-2024.txt"]))["ignored"] == ["line 5 (Speed 30 ft.)"]


def test_each_of_several_gets_the_moves(table, saved):
    table(saved("newts.md", HOMEBREWERY.replace("**Skills**", "Count: 2\n**Skills**")))
    assert [len(table(f"show FenNewt{number}")["items"]) for number in (1, 2)] == [2, 2]


def test_a_homebrew_monster_of_5etools_arrives_whole(table, saved):
    assert table(f"import-cast {ROSTERS / 'homebrew-monster.json'}")["commands"] == [
        'add "Marsh Stalker" hp=30 ac=13 challenge=1 str=16 dex=14 con=14 int=4 wis=12 cha=6 size=large '
        "kind=monstrosity resist=cold immune=prone --skill stealth=4",
        'equip "Marsh Stalker" Hook attack=5 damage=1d10+3[piercing]',
    ]


def test_attacks_whose_words_are_out_of_order_or_unpunctuated_are_read(table, saved):
    assert table(f"import-cast {ROSTERS / 'loose-attacks.md'}")["commands"][1:] == [
        'equip "Toll Keeper" Cudgel attack=4 damage=1d6+2[bludgeoning]',
        'equip "Toll Keeper" Sling attack=3 ranged=yes damage=1d4+1[bludgeoning]',
    ]


def test_a_shared_trait_and_a_spell_come_from_the_campaigns_books(table, saved):
    traits = (
        "***Pack Tactics.*** The newt has advantage on an attack roll against a creature if an ally is near it.\n\n"
        "***Innate Spellcasting.*** Its spell save DC is 12.\n1/day each: chromatic orb\n### Actions"
    )
    done = table(f"rule edition=2024\n{saved('newt.md', HOMEBREWERY.replace('### Actions', traits))}")
    assert done["warnings"] == ["Fen Newt: not played: Amphibious."]
    assert [any(name in each for each in done["commands"]) for name in ("Pack Tactics", "Chromatic Orb")] == [
        True,
        True,
    ]


def test_an_attack_in_shorthand_is_read(table, saved):
    note = "## 3.2 Thug\nAC 11, HP 32, CR 0.5\n### Actions\n- **Mace:** +4 to hit, reach 5 ft., $1d6 + 2$ bludgeoning\n"
    assert table(saved("thug.md", note))["commands"] == [
        "add Thug challenge=1/2 ac=11 hp=32",
        "equip Thug Mace attack=4 damage=1d6+2[bludgeoning]",
    ]


def test_improved_initiatives_players_are_the_party_and_its_monsters_their_foes(table, saved):
    sheet = IMPROVED | {"Name": "Mira", "Player": "player", "Challenge": "5", "InitiativeModifier": 2, "Actions": []}
    backup = {
        "Creatures.a1": json.dumps(IMPROVED),
        "PersistentCharacters.b2": json.dumps({"Name": "Mira", "CurrentHP": 3, "StatBlock": sheet}),
    }
    table(saved("backup.json", backup))
    mira = table("show Mira")
    assert (mira["side"], mira["hits"]["max"], mira["stats"]["level"], mira["stats"]["initiative"]) == (
        "party",
        45,
        5,
        3,
    )
    assert table("show Fen")["side"] == "foes"


def test_a_column_of_modifiers_becomes_scores(table, saved):
    assert table(saved("foes.csv", "Name,Dex,Int\nSpy,2,3\nSlug,-2,1\n"))["commands"] == [
        "add Spy dex=14 int=3",
        "add Slug dex=6 int=1",
    ]


def test_an_entry_of_the_campaigns_bestiary_makes_the_same_character(table, saved):
    line = saved("newt.json", IMPROVED)
    preview, done = table(f"{line} --to-bestiary --preview"), table(f"{line} --to-bestiary")
    assert (preview["entries"], done["bestiary"], table("board")["characters"]) == (done["entries"], ["Fen Newt"], [])
    table(f"add Kept --from fen\n{line}")
    kept, direct = table("show Kept"), table("show Fen")
    for part in ("stats", "skills", "counters"):
        assert kept[part] == direct[part]
    assert [item["values"] for item in kept["items"]] == [item["values"] for item in direct["items"]]


def test_exports_and_forks_carry_the_campaigns_bestiary_and_no_other_campaign_has_it(table, saved, tmp_path):
    table(f"{saved('newt.json', IMPROVED)} --to-bestiary")
    (tmp_path / "marsh.jsonl").write_text(table.output("export"), "utf-8")
    for copy in ("fork Forked\nuse Forked", f"import {tmp_path / 'marsh.jsonl'} --name Copied\nuse Copied"):
        assert table(f"{copy}\nrebuild\nverify\nadd Newt --from fen\nshow Newt")["hits"]["max"] == 45
    table("new Other --rules 5e")
    assert table.refused("add Newt --from fen").code == "unknown-name"


def test_an_entry_takes_the_place_of_one_of_its_name_and_changes_nobody_already_added(table, saved):
    table("add Old --from Goblin")
    done = table(f"{saved('own.csv', 'Name,HP' + chr(10) + 'goblin,30')} --to-bestiary")
    assert done["warnings"] == ["In this campaign, these take the place of the bestiary's goblin."]
    table("add New --from Goblin\namend 1 --side foes --yes")
    assert [each["hits"]["max"] for each in table("board")["characters"]] == [7, 30]


def test_a_game_with_no_bestiary_says_so(table, saved):
    table("new Plain --rules generic")
    assert "has no bestiary" in table.refused(f"{saved('newt.json', IMPROVED)} --to-bestiary").message
