"""Stat blocks as GMs type their own, which keep only loosely to a printed layout."""

import pytest

HEAD = "## Reeve\nAC 14\nHP 30\nSTR 14, DEX 12, CON 12, INT 10, WIS 10, CHA 10\n\n"
FLAIL = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) bludgeoning damage."
MOVE = "equip Reeve Flail attack=4 damage=1d8+2[bludgeoning]"


@pytest.fixture
def read(table, tmp_path):
    table("new Shire --rules 5e")

    def imported(content, name="reeve.md"):
        (tmp_path / name).write_text(content, "utf-8")
        return table(f"import-cast {tmp_path / name}")

    return imported


def sheet(done):
    return set(done["commands"][0].split())


@pytest.mark.parametrize(
    "actions",
    [
        f"**Actions.**\n***Flail.*** {FLAIL}",
        f"### Epic Actions (one a round)\n***Flail.*** {FLAIL}",
        f"***Flail.*** {FLAIL}",
        f"### Actions\n***Flail. (Iron)*** {FLAIL}",
        "### Actions\nFlail. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: (1d8 + 2) Bludgeoning Damage",
        "### Actions\n***Flail.*** *Melee Attack Roll:* +4, reach 5ft. *Hit* 6 (1d8 + 2) Bludgeoning damage.",
        "### Actions\n| Weapon | Hit | Damage |\n|-|-|-|\n| Flail | +4 | 1d8+2 bludgeoning |",
        f"```\nActions\n***Flail.*** {FLAIL}\n```",
    ],
)
def test_an_attack_is_read_however_it_is_set_out(read, actions):
    done = read(HEAD + actions)
    assert (done["commands"][1:], done["warnings"]) == ([MOVE], [])


def test_a_table_of_attacks_can_be_fought_with_and_its_other_rows_are_named(table, read):
    done = read(f"{HEAD}**Actions**\n\n| Sling | +3 | 30/120 | 1d4+1 |\n|-|-|-|-|\n| Shout | | | rallies |\n")
    assert done["commands"][1:] == ["equip Reeve Sling attack=3 ranged=yes damage=1d4+1"]
    assert done["ignored"] == ["line 10 (Shout |  |  | rallies)"]
    table("add Rat hp=9 ac=10 --side foes\nattack Reeve Rat --dice 15,3")
    assert table("show Rat")["hits"]["current"] == 5


def test_attacks_that_differ_only_in_a_remark_are_both_kept(read):
    done = read(f"{HEAD}Actions\nFlail (Swung). {FLAIL}\nFlail (Hurled). {FLAIL.replace('+4', '+1')}")
    assert done["commands"][1:] == [MOVE, 'equip Reeve "Flail Hurled" attack=1 damage=1d8+2[bludgeoning]']


def test_riders_in_shorthand_are_read(read):
    hit = "Hit: 1d8+2 slashing damage (1d10+2 versatile), target must succeed DC 12 Strength save or be knocked prone."
    assert read(f"{HEAD}Actions\nAxe: Melee Weapon Attack: +4 to hit.\n{hit}")["commands"][1:] == [
        "equip Reeve Axe attack=4 damage=1d8+2[slashing] save=str dc=12 inflicts=prone "
        "two-handed-damage=1d10+2[slashing]",
        'equip Reeve "Axe (two hands)" attack=4 damage=1d10+2[slashing] save=str dc=12 inflicts=prone',
    ]


def test_a_multiattack_finds_weapons_with_a_bonus_or_a_hyphen(table, read):
    twice = "Multiattack. He makes three attacks: one with his flail and two with his bill-hook."
    done = read(f"{HEAD}Actions\n{twice}\nFlail +1. {FLAIL}\nBill-Hook. {FLAIL}")
    assert '"multiattack=Flail +1,Bill-Hook,Bill-Hook"' in done["commands"][0]


def test_the_story_after_a_block_is_no_part_of_its_last_action(read):
    story = "### Rumours\nHe is afraid of geese.\n\nOld Debt. He owes the miller more than the mill is worth."
    done = read(f"{HEAD}### Actions\nFlail. {FLAIL}\n{story}")
    assert (done["commands"][1:], done["warnings"], len(done["ignored"])) == ([MOVE], [], 2)


def test_a_trigger_belongs_to_its_reaction(read):
    duck = "***Duck.***\n*Trigger:* A creature that the reeve can see throws something at him. *Response:* He ducks."
    assert read(f"{HEAD}### Reactions\n{duck}")["warnings"] == ["Reeve: not played: Duck."]


@pytest.mark.parametrize(
    ("spells", "right"),
    [
        (
            "Spellcasting - Reeve is a level 3 cleric, with spell save DC 12 and spell attack +4 for all.\n"
            "Cantrips: light\nLevel 1 (4 slots) - Bless\nLevel 2 (2 slots) - Aid",
            {"level=3", "spell-dc=12", "spell-attack=4", "slots=4,2", "spells=Light,Bless,Aid"},
        ),
        (
            "Spellcasting. He casts one of the following spells, using Wisdom as the spellcasting ability "
            "(spell save DC 12):\nAt Will: Light\n1/Day Each: Bless",
            {"caster=wis", "spell-dc=12"},
        ),
    ],
)
def test_spells_among_the_actions_are_read(read, spells, right):
    done = read(f"{HEAD}Actions\n{spells}")
    assert (right - sheet(done), done["warnings"]) == (set(), [])


def test_a_row_of_modifiers_gives_scores(read):
    done = read("Reeve\nAC 14\tHP 30\nSTR\tDEX\tCON\tINT\tWIS\tCHA\tPB\n+2\t-1\t+0\t+1\t+0\t+3\t+2\n", "reeve.txt")
    assert done["commands"] == ["add Reeve str=14 dex=8 con=10 int=12 wis=10 cha=16 ac=14 hp=30"]


def test_a_size_in_a_sentence_and_a_range_of_armour_are_read(read):
    done = read(HEAD.replace("AC 14", "The reeve is a *Small Fey*, and sly.\nAC: 14 -16 (with a shield)"))
    assert {"size=small", "kind=fey", "ac=14"} <= sheet(done)


def test_a_fence_of_homebrewery_is_read_as_markdown(read):
    scores = "| | | MOD | SAVE |\n|-|-|-|-|\n|Str| 8 | --1 | +1 |\n"
    block = f"## Reeve\n**AC** :: 14\n**HP** :: 30\n**Speed** :: 30 ft.\n\n{scores}### Actions\n***Flail.*** {FLAIL}"
    done = read(f"```monster\n{{{{monster,frame\n{block}\n}}}}\n```\nHe collects the tithe.\n\n# Notes")
    assert {"str=8", "str-save=1", "hp=30"} <= sheet(done)
    assert done["commands"][1].startswith(MOVE)
    assert done["ignored"][0] == "line 6 (Speed :: 30 ft.)"


def test_a_wiki_template_gives_its_size_and_its_actions(read):
    actions = f"|actions=\n'''Flail.''' {FLAIL}\n'''Boot.''' {FLAIL}\n"
    done = read(f"== Reeve ==\n{{{{Creature\n|size=Small\n|type=fey\n|ac=14\n|hp=30\n{actions}}}}}\n", "reeve.wiki")
    assert {"size=small", "kind=fey"} <= sheet(done)
    assert done["commands"][1:] == [MOVE, MOVE.replace("Flail", "Boot")]


@pytest.mark.parametrize(
    ("hit", "figures"),
    [
        ("6 (1d8 + 2)", "damage=1d8+2"),
        ("6(1d8+2) bludgeoning damage.", "damage=1d8+2[bludgeoning]"),
        ("1d8 + 2 cold damage plus 1d4 + 1 acid damage.", "damage=1d8+2[cold]+1d4+1[acid]"),
        ("9 (1d8 + 2 plus 1d4) bludgeoning damage.", "damage=1d8+2+1d4[bludgeoning]"),
        ("6 (1d8 + 2) cold or acid damage.", "damage=1d8+2[cold]"),
        ("6 (1d8 + 2) cold and acid damage.", 'damage=1d8+2[cold] "unplayed=part of its effect"'),
        ("6 (1d8 + 2) damage, and the target is knocked pro-\\\nne.\\\n", "damage=1d8+2 inflicts=prone"),
        ("6 (1d8 + 2) turnip damage.", '"unplayed=its damage"'),
    ],
)
def test_an_attack_keeps_its_damage_or_says_that_it_has_not(table, read, hit, figures):
    done = read(f"{HEAD}Actions\nFlail. Melee Weapon Attack: +4 to hit. Hit: {hit}")
    assert done["commands"][1] == f"equip Reeve Flail attack=4 {figures}"


@pytest.mark.parametrize(
    ("rest", "halves"),
    [
        (" and is knocked prone. On a success, the creature takes half damage and isn't knocked prone.", True),
        (" and drops its hat. On a success, it takes half the thunder damage.", True),
        (". Then it must make a DC 9 Wisdom saving throw. On a success, it takes half as long to wake.", False),
    ],
)
def test_half_damage_on_a_success_outlasts_a_clause_that_is_not_played(read, rest, halves):
    shout = "Each creature must make a DC 12 Strength saving throw. On a failure, it takes 7 (2d6) thunder damage"
    assert ("half=yes" in read(f"{HEAD}Actions\nShout. {shout}{rest}")["commands"][1]) == halves


def test_a_multiattack_may_be_counted_in_figures(read):
    assert "multiattack=Flail,Flail" in sheet(read(f"{HEAD}Actions\nMultiattack. He makes 2 attacks.\nFlail. {FLAIL}"))


def test_a_short_action_is_no_part_of_the_one_before(read):
    done = read(f"{HEAD}Actions\nFlail: {FLAIL}\nWhistle: He calls his dogs.")
    assert (done["commands"][1:], done["warnings"]) == ([MOVE], ["Reeve: not played: Whistle."])


def test_a_block_is_named_by_the_line_over_its_size_and_not_by_the_story_before(read):
    block = f"Small fey, sly\nAC 14\nHP 30\n\nActions\nFlail. {FLAIL}\n\nAbout\n\nHe is afraid of geese.\n"
    done = read(f"Reeve\n{block}Miller, Old\n{block}", "shire.txt")
    assert done["commands"][1::2] == [MOVE, MOVE.replace("Reeve", '"Miller, Old"')]


def test_a_heading_over_quoted_text_is_no_name_and_a_row_of_figures_no_header(read):
    figures = "| Key | Value | Unit |\n|-|-|-|\n| AC | 14 | |\n| Speed | 30 | ft |"
    done = read(f"# Reeve\n## Source text\nFey (sprite), sly\nHP 30\n### Actions\nFlail. {FLAIL}\n## Stats\n{figures}")
    assert done["commands"] == ["add Reeve kind=fey hp=30 ac=14", MOVE]


def test_a_sheet_of_dice_buttons_gives_scores_saves_skills_and_attacks(read):
    heads = "| STR | DEX |\n|-|-|\n"
    done = read(
        f"# Reeve\nHP 30\n\n{heads}| `dice: 1d20-1` -1(9) | `dice: 1d20+2` +2(+15) |\n"
        f"### Saving Throw\n{heads}| `dice: 1d20+1` +1 | `dice: 1d20+4` |\n"
        "### Skills\n| Skill | Bonus |\n|-|-|\n| Stealth | +5 |\n"
        "### Actions\n| Attack | Roll | Damage | Type |\n|-|-|-|-|\n"
        "| Flail | `dice: 1d20 + 4` | `dice: 1d8 + 2` | Bludgeoning |"
    )
    assert {"str=9", "dex=15", "str-save=1", "dex-save=4", "stealth=5"} <= sheet(done)
    assert done["commands"][1:] == [MOVE]


@pytest.mark.parametrize(("cells", "bonuses"), [((14, 9), (4, -1)), (("+14", "+9"), (14, 9)), ((11, 3), (11, 3))])
def test_a_column_of_perception_may_hold_passive_scores(read, cells, bonuses):
    done = read("Name,HP,Perception\nReeve,30,{}\nMiller,9,{}".format(*cells), "shire.csv")
    assert [each.split()[-1] for each in done["commands"]] == [f"perception={bonus}" for bonus in bonuses]
    assert len(done["warnings"]) == (cells == (14, 9))


def test_passive_perception_beside_scores_is_no_bonus(read):
    scores = "str: 9\ndex: 9\ncon: 9\nint: 9\nwis: 9\ncha: 9"
    assert "perception=3" in sheet(read(f"name: Reeve\nhp: 30\nperception: 13\n{scores}", "reeve.yaml"))


ARMED = 'Name,HP,STR,Weapon\nReeve,30,16,"flail, daggers and a ladle"\nMiller,9,10,"Crossbow, light"'


def test_a_column_of_weapons_equips_those_of_the_book_and_names_the_rest(table, read):
    done = read(ARMED, "shire.csv")
    equipped = [each for each in done["commands"] if each.startswith("equip")]
    assert equipped == ["equip Reeve Flail", "equip Reeve Dagger", 'equip Miller "Light Crossbow"']
    assert ['"a ladle"' in each for each in done["warnings"]] == [True]
    table("attack Reeve Miller --dice 15,2")
    assert table("show Miller")["hits"]["current"] == 4


def test_weapons_go_into_the_bestiary_with_their_bearers(table, tmp_path):
    (tmp_path / "shire.csv").write_text(ARMED, "utf-8")
    table(f"new Shire --rules 5e\nimport-cast {tmp_path / 'shire.csv'} --to-bestiary")
    table("add Hob --from Reeve\nadd Rat hp=9 ac=10 --side foes\nattack Hob Rat --dice 15,2")
    assert table("show Rat")["hits"]["current"] == 4


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("reeve.md", "# Reeve\nHP: 30\nWeapons: flails"),
        ("Reeve.yaml", "name: Reeve\nhp: 30\nproficiencies: {weapons: flails}"),
    ],
)
def test_weapons_that_someone_is_trained_in_are_not_equipped(read, name, content):
    assert read(content, name)["commands"] == ["add Reeve hp=30"]


def test_a_class_or_species_that_the_books_lack_costs_nobody_their_row(table, read):
    rows = "Reeve,Fighter 3 / Rogue 2,Wood Elf,30,\nMiller,Tinker,Owlfolk,9,\nAbbot,Cleric,Human,12,Bless; Mud Pie"
    done = read(f"Name,Class,Race,HP,Spells\n{rows}", "shire.csv")
    assert done["commands"] == [
        "add Reeve level=5 class=fighter:3,rogue:2 species=elf hp=30",
        "add Miller hp=9",
        "add Abbot class=cleric species=human hp=12 spells=Bless",
    ]
    assert all(f'no "{name}"' in " ".join(done["warnings"]) for name in ("Tinker", "Owlfolk", "Mud Pie"))


def test_a_note_that_is_only_a_statblock_fence_is_read(read):
    block = f'name: Reeve\nhp: 30\nstats: [14, 12, 12, 10, 10, 10]\nactions:\n  - name: Flail\n    desc: "{FLAIL}"'
    assert read(f"```statblock\n{block}\n```\n")["commands"][1:] == [MOVE]


def test_data_whose_actions_have_a_shape_of_their_own_gives_its_plain_figures_and_says_so(read):
    done = read("name: Reeve\nhp: 30\nstats: [14, 12, 12, 10, 10, 10]\nactions: {flail: 1d8}", "reeve.yaml")
    assert (done["commands"], "its actions cannot be read" in done["warnings"][0]) == (["add Reeve hp=30"], True)


def test_a_list_of_spells_beside_a_stat_block_is_not_dropped(read):
    done = read("name: Reeve\nhp: 30\nstats: [14, 12, 12, 10, 10, 10]\nspells: [bless, mud pie]", "reeve.yaml")
    assert ("spells=Bless" in sheet(done), '"mud pie"' in done["warnings"][0]) == (True, True)
