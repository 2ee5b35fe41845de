"""Rosters as GMs keep them. The files in `rosters` each show one way of going wrong."""

import json
from pathlib import Path

import pytest

ROSTERS = Path(__file__).parent / "rosters"
MIRA, TOBIN = ("Mira", 24, 15), ("Tobin", 31, 17)
RIGHT = {
    "blank-formulas.xlsx": [("Orc", 7, 10)],
    "current-of-max.csv": [MIRA],
    "french-header.csv --columns name,hp,defence": [("Renard", 9, 12), ("Ours", 34, 11)],
    "group-heading.csv": [MIRA],
    "header-over-one-column.csv --columns name,-": [("Mira", 10, 10), ("Tobin", 10, 10)],
    "initiative-bonus.csv": [MIRA, TOBIN],
    "json-list.json": [MIRA, TOBIN],
    "markup-in-names.md": [MIRA, TOBIN, ("Wren", 18, 12)],
    "merged-cells.xlsx": [("Orc", 7, 10), ("Goblin", 5, 10), ("Troll", 30, 10)],
    "own-header.csv --columns name,hp": [("Mira", 24, 10), ("Tobin", 31, 10)],
    "party.toml": [MIRA],
    "prose-after-table.md": [MIRA],
    "second-table.md": [MIRA, ("Ogre", 59, 11)],
    "skills-without-levels.csv": [("Lookout", 11, 12), ("Mule", 13, 10)],
    "stat-block-extras.md": [("Cutpurse", 9, 12)],
    "stat-block.md": [("Cutpurse", 9, 12), ("Bog Imp", 6, 13)],
    "tracker-settings.json": [MIRA],
    "windows-1251.csv": [("Гоблин", 7, 10), ("Тролль", 5, 10)],
}


@pytest.fixture
def saved(table, tmp_path):
    """Gives the line that imports a file with this name and content."""
    table("new Cast --rules generic")

    def line(name, content=None):
        if content is None:
            return f"import-cast {ROSTERS / name}"
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return f"import-cast {tmp_path / name}"

    return line


def cast(table):
    return [(each["name"], each["hits"]["max"], each["stats"]["defence"]) for each in table("board")["characters"]]


@pytest.mark.parametrize("given", RIGHT)
def test_each_file_gives_its_right_value_and_the_preview_shows_it(table, saved, given):
    preview, done = table(f"{saved(given)} --preview"), table(saved(given))
    assert cast(table) == RIGHT[given]
    assert preview | {key: done[key] for key in ("applied", "revision", "actions")} == done


def test_a_merged_cell_is_in_each_of_its_rows(table, saved):
    table(saved("merged-cells.xlsx"))
    assert {(each["side"], each["hidden"]) for each in table("board")["characters"]} == {("foes", True)}


def test_what_has_no_use_is_left_out_and_said_once(table, saved):
    (warning,) = table(saved("skills-without-levels.csv"))["warnings"]
    assert warning.startswith("Skills: what cannot be read is left out")
    ignored = table(saved("stat-block-extras.md"))["ignored"]
    assert ignored == ["line 4 (STR: 10(0), DEX: 15(+2), CON: 11(0))", "line 6 (| Cudgel | +3 | 1d6+1 |)"]


@pytest.mark.parametrize(
    ("content", "rolled"),
    [
        (None, ["1d20+5", "1d20-1"]),
        ("Name,init\nA,5\nB,0\n", ["1d20+5", "1d20+0"]),
        ("Name,initiative_mod\nA,12\nB,-1\n", ["1d20+12", "1d20-1"]),
        ("Name,Initiative\nA,12\nB,-1\n", ["1d20+12", "1d20-1"]),
        ("Character Name,Initiative\nA,2\nB,(1)\nC,3-\n", ["1d20+2", "1d20-1", "1d20-3"]),
        ("Name,Initiative\nA,17\nB,4\n", ["17", "4"]),
        ("Name,Initiative\nA,2d6+1\nB,+2 (12)\n", ["2d6+1", "1d20+2"]),
    ],
)
def test_a_bonus_to_initiative_is_rolled(table, saved, content, rolled):
    table(saved("initiative-bonus.csv", content))
    assert [each["stats"]["initiative"] for each in table("board")["characters"]] == rolled


@pytest.mark.parametrize("party", [["Mira", "Tobin"], {"Mira": {"portrait": "m.png"}, "Tobin": {}}])
def test_a_party_with_no_figures_is_its_names(table, saved, party):
    names = json.dumps({"Party": party, "places": ["Mill"]})
    assert table(saved("names.json", names))["commands"] == ["add Mira", "add Tobin"]


def test_a_typed_bonus_to_initiative_is_rolled_too(table, saved):
    table("add Ana initiative=+5\nadd Bo initiative=5\nadd Cy\nset Cy initiative=-1")
    assert [each["stats"]["initiative"] for each in table("board")["characters"]] == ["1d20+5", "5", "1d20-1"]


def test_a_bonus_that_is_on_record_as_a_fixed_number_stays_one(table, saved, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr("domain.history.entering.with_bonuses", lambda typed, keys: typed)
        table("add Bo\nadd Ana initiative=+5\nstart Fight Ana,Bo")
    table("amend 1 hp=12 --yes\namend 2 hp=12 --yes\nverify")
    assert table("show Ana")["stats"]["initiative"] == "+5"


PARTY = {
    "by name.json": json.dumps({"Mira": {"hp": 24, "ac": 15}, "Tobin": {"stats": {"hp": 31, "ac": 17}}}),
    "wrapped.json": '{"name": "Keep", "party": [{"name": "Mira", "hp": {"current": 3, "max": 24},'
    '"ac": [{"value": 15}], "attacks": [{"name": "Axe", "hp": 1}]},'
    '{"characterName": "Tobin", "maxHp": 31, "hp": 2, "armorClass": 17}]}',
    "lines.jsonl": '{"name": "Mira", "hp": 24, "ac": 15}\n{"name": "Tobin", "hp": 31.0, "ac": "17 (plate)"}\n',
    "json.txt": '[{"name": "Mira", "hp": 24, "ac": 15}, {"name": "Tobin", "hp": 31, "ac": 17}]',
    "merged.yaml": "party:\n- &a {name: Mira, hp: 24, ac: 15}\n- <<: *a\n  name: Tobin\n  hp: 31\n  ac: 17\n",
    "documents.yml": "name: Mira\nhit_points: 24\nac: 15\n---\nname: Tobin\ncombat:\n  hp: 31\n  ac: 17\n",
    "array.toml": '[[pc]]\nname = "Mira"\nhp = 24\nac = 15\n[[pc]]\nname = "Tobin"\nhp = 31\nac = 17\n',
    "turned.csv": "Name,Mira,Tobin\nClass,Bard,Monk\nHP,24,31\nAC,15,17\n",
    "units.csv": "Name,HP,AC\n,(points),-\nMira,~24,15\nTobin,31,17\n",
    "links.txt": "Name;HP;AC;Notes\nMira;24;15;see [[Mill]]\nTobin;31;17;a<br>b\n",
    "coloured.md": "\x1b[32m| Name | HP | AC |\x1b[0m\n|-|-|-|\n| Mira | 24 | 15 |\n| Tobin | 31 | 17 |\n",
    "titled.md": '---\ntitle: Mira\nhp: 24\nac: 15\n---\n```json\n{"name": "Tobin", "data": {"hp": 31, "ac": 17}}\n```',
    "short rule.md": "| Name | HP | AC |\n|--|\n| Mira | 24 | 15 |\n| Tobin | 31 | 17 |\n",
    "items.json": '{"pcs": {"Mira": {"hp_max": 24, "ac": 15}, "Tobin": {"hp": 31, "ac": 17}},'
    '"loot": [{"name": "Plate", "ac": 18}]}',
    "log.md": "# Mira\n## HP\n**HP:** 18 / 24 | **AC:** 15\n## Session 2\n- HP: 3/24\n"
    "# Encounter 1\n**Tobin**\nAC 17, HP 31",
    "echo.md": "---\nhp: 24\nac: 15\n---\n# Mira\nHP: `=this.hp`\n# Character\n| Field | Value |\n|-|-|\n"
    "| Class | Bard |\n# Tobin\n| Field | Value |\n|-|-|\n| Name | Tobin |\n| Class | Monk |\n\nHP 31, AC 17",
    "stacked.csv": "Name,HP,AC\nMira,24,15\n\nName,AC,HP\nTobin,17,31\n",
    "groups.csv": "Name,HP,AC\nSword Coast,,\nMira,24,15\nInland,,\nTobin,31,17\nThey all rest at the mill.\n",
    "remarks.csv": 'Name,HP,AC\nMira,24 hp,15 (18 with mage armor)\nTobin,7d8 (31),"17, plate"\n',
    "turned.md": "| | Mira | Tobin |\n|-|-|-|\n| **HP** | 24 | 31 |\n| **AC** | 15 | 17 |\n",
    "two tables.md": "| Name | HP |\n|-|-|\n| [[pcs/mira|Mira]] | 24 |\n| Tobin | 31 |\nAll is well.\n\n"
    "| PC | AC |\n|-|-|\n| Tobin Reed | 17 |\n| Mira | 15 |\n\n| Name | Price |\n|-|-|\n| Rope | 1 |\n",
    "table and sheets.md": "| Name | HP |\n|-|-|\n| Mira | 24 |\n| Tobin | 31 |\n\n"
    "## Mira\nHP: 24\nAC: 15\n## Tobin\nAC 17",
    "sections.md": "# Our party\nWe met at an inn.\n## 1. Mira — Bard\n*A sly one*\n"
    "### Combat\n- **Hit Points:** 20/24\n"
    "- **Armor Class:** 15\n### Spells\n- AC: 20 with shield\n## Tobin\n**AC** 17 | **HP** 31 | **Speed** 30\n"
    "## Loot\n- Longsword +1\n",
    "figures.md": "## Mira\n| Stat | Value |\n|-|-|\n| HP | 24 |\n| AC | 15 |\n"
    "## Tobin\n| AC | HP |\n|-|-|\n| 17 | 31 |",
    "one line each.md": "# Party\n- **Mira** (AC 15, 24 hp)\n- Tobin: HP 31, AC 17, Speed 30 ft.\n",
    "quoted.md": "___\n> ## Mira\n>*Medium humanoid*\n> ___\n> - **Armor Class** 15\n> - **Hit Points** 24 (4d8+4)\n"
    "> ### Actions\n> ***Axe.*** *Melee Weapon Attack:* +4 to hit\n\n___\n> ## Tobin\n> **AC** 17\n> **HP** 31\n",
    "Mira.md": "---\ntags: [pc]\nhp: 24\nac: 15\n---\nHer friend:\n```statblock\nname: Tobin\nhp: 31\nac: 17\n```\n",
    "pasted.txt": "Mira\n\nMedium humanoid, neutral\n\nArmor Class 15\n\nHit Points 24\n\n"
    "Actions\n\nTobin\nAC 17\nHP 31",
    "table.wiki": '== Party ==\n{| class="wikitable"\n|+ Us\n! Name !! HP !! AC\n|-\n| [[Mira]] || 24 || 15\n|-\n'
    "| '''Tobin'''\n| style=\"color:red\" | 31\n| 17\n|}\n",
    "infoboxes.txt": "{{Character\n| name = Mira\n| hp = 24\n| ac = 15\n}}\n"
    "{{Character\n|name=Tobin\n|hp=31\n|ac=17\n}}",
}


@pytest.mark.parametrize("name", PARTY)
def test_a_party_reads_the_same_in_every_format(table, saved, name):
    table(saved(name.replace(" ", "-"), PARTY[name]))
    assert cast(table) == [MIRA, TOBIN]


def test_a_short_name_joins_a_long_one_only_if_it_fits_no_other(table, saved):
    note = "|Name|HP|\n|-|-|\n|Mira Vale|24|\n|Mira Reed|9|\n|Tobin Reed|31|\n\n|Name|AC|\n|-|-|\n|Mira|15|\n|Tobin|17|"
    done = table(saved("party.md", note))
    assert cast(table) == [("Mira Vale", 24, 10), ("Mira Reed", 9, 10), ("Tobin Reed", 31, 17)]
    assert (done["ignored"], done["warnings"][1]) == (["row 9 (Mira)"], "Tobin (row 10) is taken to be Tobin Reed.")


@pytest.mark.parametrize(
    ("name", "content", "advice", "right"),
    [
        ("french-header.csv", None, "--columns name,hp,defence", [("Renard", 9, 12), ("Ours", 34, 11)]),
        ("own-header.csv", None, "--columns name,hp", [("Mira", 24, 10), ("Tobin", 31, 10)]),
        ("bare.csv", "Mira;bard;24\n", "--columns name,-,hp", [("Mira", 24, 10)]),
        ("own.md", "|nom|ca|pv|\n|-|-|-|\n|Mira|15|24|\n", "--columns name,defence,hp", [MIRA]),
        ("words.csv", "Name,HP,AC\nMira,24,high\nBo,3,9\n", "--ignore AC", [("Mira", 24, 10), ("Bo", 3, 10)]),
    ],
)
def test_the_option_that_a_refusal_offers_brings_everyone_in(table, saved, name, content, advice, right):
    assert advice in table.refused(saved(name, content)).message.splitlines()[0]
    table(f"{saved(name, content)} {advice}")
    assert cast(table) == right


def test_a_name_with_no_figures_is_a_character_unless_set_out_as_a_heading(table, saved):
    assert table(saved("cast.csv", "Name,HP,AC\nAna,,\nBo,4,12\n"))["characters"] == ["Ana", "Bo"]


def test_a_faction_on_a_sheet_is_no_side(table, saved):
    assert table(saved("prep.md", "## Mira\nHP: 24\nFaction: the Mill Guild\n"))["commands"] == ["add Mira hp=24"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("wounded.csv", None),
        ("mira.json", '{"name": "Mira", "hp": {"current": 3, "max": 24}}'),
        ("mira.md", "# Mira\nHP: 3 of 24"),
    ],
)
def test_someone_who_is_hurt_arrives_hurt(table, saved, name, content):
    table(saved(name, content))
    assert [table("show Mira")["hits"][each] for each in ("current", "max")] == [3, 24]


def test_a_heading_that_stands_for_the_name_of_the_file_gives_that_name(table, saved):
    table(f'import-cast "{ROSTERS / "Tobin Reed.md"}"')
    assert cast(table) == [("Tobin Reed", 28, 18)]


def test_a_trackers_saved_encounter_is_named_and_left_out(table, saved):
    done = table(saved("tracker-settings.json"))
    assert done["commands"] == ["add Mira hp=24 defence=15 initiative=1d20+2"]
    assert done["warnings"] == ["The saved encounter Ford is left out."]


def test_a_column_that_gave_nobody_anything_is_not_said_to_be_understood(table, saved):
    assert "Skills" not in table(saved("skills-without-levels.csv"))["understood"]


def test_a_heading_with_a_long_number_does_not_stall_the_reader(table, saved):
    assert table(saved("unit.md", f"## {'0' * 60}x\nHP: 3\n"))["characters"] == [f"{'0' * 60}x"]


def test_a_mark_that_may_be_for_thousands_or_decimals_is_not_guessed(table, saved):
    assert "write it with neither" in table.refused(saved("cast.csv", "Name;HP\nRoc;1,200\nImp;7\n")).message


def test_someone_who_lacks_the_hit_points_that_others_have_is_pointed_out(table, saved):
    done = table(saved("cast.json", '[{"name": "Mira", "hp": 24}, {"name": "Tobin"}]'))
    assert done["warnings"] == ["Tobin (item 2) has no hp: the default holds."]


def test_a_column_that_may_be_hit_points_is_pointed_out(table, saved):
    done = table(saved("gruppe.csv", "Name;RK;TP\nMira;15;24\n"))
    assert done["warnings"] == ["No column is known to be hp. If column C (TP) is, add --columns name,defence,hp"]


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("party.pdf", b"%PDF-1.7\n", "is a PDF, which is not read"),
        ("party.txt", "<!DOCTYPE html><table>", "is an HTML page"),
        ("party.docx", b"PK\x03\x04", "is a Word document"),
        ("party.json", '[{"name": "Mira"', "is not valid JSON"),
        ("party.json", '{"Orc": {"hp": 1}, "Orc": {"hp": 2}}', '"Orc" is given twice'),
        ("party.json", '[{"name": "Mira", "hp": 24},]', "is not valid JSON"),
        ("rows.json", '[["Name", "HP"], ["Mira", 24]]', "nobody in it"),
        ("party.txt", "Name   HP   AC\nMira   24   15\n", "nobody in it"),
        ("party.yaml", "name: Mira\n hp: [", "is not valid YAML"),
        ("party.toml", "name = Mira", "is not valid TOML"),
        ("party.toml", "[tool]\nline = 3", "is read as TOML, and nobody in it has a name and figures such as hp"),
        ("mira.xml", '<?xml version="1.0"?>\n<pc version="5"><character>', "is a file of Fight Club"),
        ("mira.json", '{"schema_version": 3, "character": {"name": "Mira", "attribs": []}}', "from Roll20"),
        ("mira.json", '{"success": true, "build": {"name": "Mira", "level": 3}}', "from Pathbuilder"),
        ("mira.json", '{"success": false, "message": "Unauthorized", "data": null}', "who is not public"),
        ("mira.json", json.dumps({"name": "Mira", "level": 3, "sheet": {"rows": [*range(20)]}}), "nobody in it"),
        ("mira.json", '{"name": "Mira", "type": "character", "items": [], "system": {}}', "Foundry's dnd5e system"),
        ("orc.json", '{"monster": [{"name": "Big Orc", "source": "Own", "_copy": {"name": "Orc"}}]}', "from Orc"),
        ("gear.json", json.dumps([{"name": "Mail", "ac": 16}, {"name": "Kit", "has": [*range(20)]}]), "nobody in it"),
        ("nameless.csv", "HP,AC\n24,15\n", "A table needs a header with a Name column"),
        ("notes.md", "# Session 3\nWe went north.\n", "nobody in it"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(table, saved, name, content, says):
    assert says in table.refused(saved(name, content)).message


def test_a_workbook_gives_no_name_that_is_an_escape_or_a_formula(table, saved):
    from tests.adapters.files.test_import_cast import workbook

    line = saved("cast.xlsx", workbook(Cast=[["Name", "HP"], ["Mira_x000D_\nVale", 24], ['=A2&"!"', 3]]))
    assert "never calculated" in table.refused(line).message
    assert table(f"{line} --skip-bad-rows")["characters"] == ["Mira Vale"]


@pytest.mark.parametrize(
    ("name", "encoding", "option"),
    [("Гоблин", "koi8-r", ""), ("ゴブリンの王様", "shift-jis", ""), ("Żółw", "cp1250", "--encoding cp1250")],
)
def test_an_old_encoding_is_guessed_or_given(table, saved, name, encoding, option):
    line = saved("cast.csv", f"Name;HP\n{name};7\n".encode(encoding))
    assert table(f"{line} {option}")["characters"] == [name]
