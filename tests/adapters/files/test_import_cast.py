import io
import zipfile

import openpyxl
import pytest

from domain import limits

CLEAN = 'Name,HP,AC,Side,Skills\nZoë d\'Arc,12,14,party,"Athletics: 3, Brawl: 2"\nOgre,45,9,foes,\n'
CAST = [
    ("Zoë d'Arc", 12, 14, "party", {"athletics": 3, "brawl": 2}),
    ("Ogre", 45, 9, "foes", {}),
]
SEMICOLONS = "Name;HP;AC;Side;Skills\r\nZoë d'Arc;12,0;14;party;Athletics: 3, Brawl: 2\r\nOgre;45;9;foes;\r\n"
ROWS = [
    ["Name", "HP", "AC", "Side", "Skills"],
    ["Zoë d'Arc", 12.0, 14, "party", "Athletics: 3, Brawl: 2"],
    ["Ogre", "45", 9, "foes"],
]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.fixture
def bring(table, tmp_path):
    """Gives the line that imports the content, in a new campaign of that game."""

    def line(content, name="cast.csv", game="generic"):
        table(f"new Cast{len(table('campaigns')['campaigns'])} --rules {game}")
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return f"import-cast {tmp_path / name}"

    return line


def cast(table):
    return [
        (each["name"], each["hits"]["max"], each["stats"]["defence"], each["side"], each["skills"])
        for each in table("board")["characters"]
    ]


SAVED = {
    "clean": CLEAN,
    "semicolons, Windows-1252": SEMICOLONS.encode("cp1252"),
    "sep line and BOM": ("sep=;\n" + SEMICOLONS).encode("utf-8-sig"),
    "tabs, UTF-16": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "UTF-16 unmarked": CLEAN.encode("utf-16-be"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "other names": CLEAN.replace("Name,HP,AC,Side", " CHARACTER ,Hit Points (max),Armour Class,Team"),
    "title, groups, comments": "Characters\n,,,,\nWho,Combat,,Other,\n"
    + CLEAN.replace("Ogre", "# big\n\nOgre")
    + "Total,57,,,\n",
    "floats and remarks": CLEAN.replace("12", "12.0").replace("45", "45 (6d10+12)").replace("14", "1.4E+01"),
    "header twice": CLEAN.replace("Ogre", "Name,HP,AC,Side,Skills\nOgre"),
    "sides as typed": CLEAN.replace("party", "ＰＡＲＴＹ").replace("foes", "Foes."),
    "fenced": f"```csv\n{CLEAN}```\n",
    "Markdown table": "| Name | HP | AC | Side | Skills |\n|---|--:|---|---|---|\n"
    "| Zoë d'Arc | 12 | 14 | party | Athletics 3, Brawl 2 |\n| Ogre | 45 | 9 | foes | |\n",
    "workbook": workbook(Weapons=[["Name", "Damage"], ["Axe", "1d8"]], Cast=[["Our heroes"], [], *ROWS]),
    "two roster sheets": workbook(Party=ROWS[:2], Foes=[ROWS[0], ROWS[2]]),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_roster_reads_the_same_however_it_was_saved(table, bring, saved):
    table(bring(SAVED[saved]))
    assert cast(table) == CAST


def test_it_says_what_it_understood_and_is_one_operation_to_undo(table, bring):
    line = bring("Name,Player,Current HP,Max HP,AC,Qty\nGoon,Sam,1,7,None,2\nAna,Kim,2,9,12,1\n")
    preview = table(f"{line} --preview")
    assert (preview["applied"], table("board")["characters"]) == (False, [])
    done = table(f"{line} --yes")
    assert {**preview, "applied": True, "revision": 2, "actions": [1, 2]} == done
    assert done["understood"] == {"Name": "name", "Max HP": "hp", "AC": "defence", "Qty": "count"}
    assert done["ignored"] == ["column B (Player)", "column C (Current HP)"]
    assert done["warnings"] == ["Goon (row 2) has no defence: the default holds."]
    assert [each[:3] for each in cast(table)] == [("Goon 1", 7, 10), ("Goon 2", 7, 10), ("Ana", 9, 12)]
    assert table("undo\nboard")["characters"] == []


def test_every_bad_row_is_reported_at_once_and_nothing_stored(table, bring):
    line = bring(
        'Name,HP,AC,HP\nAna,VARIES,x,\nBo,5,10,5\nCy,5,10,6\n,5,10,\nbo,5,10,\nDov,"12,500",,\n'
        "Eir,5,10,\nFen,5,1,5,9\n#REF!,5,1,\n"
    )
    table("add Eir")
    refusal = table.refused(line)
    assert [each.strip().partition(":")[0] for each in refusal.message.splitlines()[1:]] == [
        "row 2, column B (HP)",
        "row 2, column C (AC)",
        "row 4, column D (HP)",
        "row 5, column A (Name)",
        "row 6",
        "row 7, column B (HP)",
        "row 8",
        "row 9, column E",
        "row 10, column A (Name)",
    ]
    done = table(f"{line} --skip-bad-rows")
    assert (done["characters"], len(done["skipped"])) == (["Bo"], 9)


def test_options_settle_what_a_file_leaves_open(table, bring):
    line = bring("Goon;x;7\nGoon;y;8\n")
    assert table.refused(line).code == "no-header"
    assert "--number-repeats" in table.refused(f"{line} --columns name,-,hp").message
    assert table(f"{line} --columns name,-,hp --number-repeats")["commands"] == [
        "add Goon hp=7 --count 1",
        "add Goon hp=8 --count 1",
    ]
    assert table(f"{bring('Name,HP,HP' + chr(10) + 'Ana,3,9')} --ignore B")["commands"] == ["add Ana hp=9"]
    assert table(f"{bring(SAVED['two roster sheets'])} --sheet foes")["characters"] == ["Ogre"]


def test_columns_are_those_of_the_campaigns_game(table, bring):
    roster = "Name,STR,Dex,Hit Points,Melee\nAna,5,4,20,2\n"
    assert table(bring(roster, game="ydin"))["commands"] == ["add Ana strength=5 dexterity=4 health=20 --skill melee=2"]
    assert table(bring(roster, game="rainwall"))["commands"] == ["add Ana strength=5 dexterity=4 life=20"]
    abilities = 'Name,Mook,Abilities\nBo,x,"Aim +2, Dive +6 [evasion]"\n'
    assert table(bring(abilities, game="dear-darkness"))["commands"] == [
        'add Bo mook=yes --ability "Aim +2" --ability "Dive +6 [evasion]"'
    ]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "is empty"),
        ("Name\n" + "a\n" * 5001, "limited to 5,000"),
        ("Name,HP\n", "no characters"),
        ('Name,HP\n"Ana,3\nBo,4\n', "row 2 is never closed"),
        (b"\xd0\xcf\x11\xe0 old", "save it as XLSX"),
        (SAVED["workbook"][:900], "is damaged"),
        (b"\x89PNG\0\0\0", "not a text file"),
        (
            workbook(Cast=[["Name", "HP"], ["Ana", "=6*2"]]),
            "Cast, row 2, column B (HP): =6*2 is a formula that was never calculated",
        ),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_roster_is_refused_with_the_cause(table, bring, content, says):
    assert says in table.refused(bring(content)).message


def test_a_workbook_that_unpacks_too_large_is_refused_unread(table, bring):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(limits.XLSX_BYTES + 1))
    assert table.refused(bring(file.getvalue())).code == "over-limit"


ANA = 'add Ana hits=10 --ability "Crack Shot +7" --ability "Dive +6 [evasion]" --flaw "Proud +2"'
PAGES = {
    "plain": "Ana\nHits 10\nCrack Shot +7\nDive +6 [evasion]\n\nFlaws:\nProud +2\n",
    "unnamed": "Hits: 10\r\nCrack Shot +7, Dive +6 (evasion)\r\nProud +2 (flaw)\r\n",
    "labelled": "Name: Ana\nHits = 10/10\n- Crack Shot: +7\n- Dive (+6) [evasion]\nFlaws: Proud +2\n",
    "wiki page": "[[Main Page]]\n==Background==\nBorn in 4972.\n==Stats==\n'''Hits:''' 10<br>\n==Abilities==\n"
    "*[[Guns|Crack Shot]] +7 - with pistols\n*''Dive'' +6 [evasion]\n==Flaws==\n*Proud +2\n[[Category:PCs]]\n",
    "wiki section": "= The Party =\n== Ana ==\n* Hits: 10\n=== Noble ===\n* Crack Shot +7\n* Dive +6 [evasion]\n"
    "=== Flaws ===\n* Proud +2\n",
    "forum": "[b]Ana[/b]\nHits: 10\n[list]\n[*]Crack Shot +7\n[*]Dive +6 [evasion]\n[/list]\n[b]Flaws[/b]\nProud +2\n",
    "commented": "# from the forum\nAna\nHits: 10\nCrack Shot\u00a0+7\nDive +6 [evasion]\nFlaws\nProud +2",
}


@pytest.mark.parametrize("page", PAGES)
def test_a_sheet_reads_the_same_however_it_was_written(table, bring, page):
    assert table(bring(PAGES[page], "Ana.txt", "dear-darkness"))["commands"] == [ANA]


def test_a_list_may_hold_several_characters_or_be_given_its_name(table, bring):
    both = table(bring("Ana\nAim +2\n\nBo\nRun +3\n", "party.txt", "dear-darkness"))
    assert both["commands"] == ['add Ana --ability "Aim +2"', 'add Bo --ability "Run +3"']
    assert table(bring("Aim +2\n", "list.txt", "dear-darkness") + " --name Cy")["characters"] == ["Cy"]


def test_doubtful_lines_of_a_sheet_are_reported_by_number(table, bring):
    line = bring("Ana\nHits: lots\nAim +2\nRun 3\nAim +4\nSwim +x\n", "ana.txt", "dear-darkness")
    assert [each.split(":")[0].strip() for each in table.refused(line).message.splitlines()[1:]] == [
        "line 2",
        "line 4",
        "line 5",
        "line 6",
    ]


KITS = {
    "dear-darkness": 'add Kit hits=9 mook=yes --ability "Aim +3 [evasion]" --flaw "Lame +2" --temporary "Angry +1" '
    '--using Aim --side foes\ndamage Kit 4 --describe "cut, deep"\nequip Kit "Sword +1"',
    "generic": "add Kit hp=9 initiative=1d20+2 --skill sneak=-1\nequip Kit Axe roll=1d20+4 damage=(1d6+1)*2 --usual",
    "rainwall": "add Kit strength=8 life=30 --skill edged=6\nequip Kit Vest type=armor armor=2 covers=head,torso",
    "ydin": "add Kit stamina=5 --skill melee=2 --defend dodge\nequip Kit Buckler type=shield durability=5",
}


@pytest.mark.parametrize("markup", ["markdown", "bbcode", "mediawiki"])
@pytest.mark.parametrize("game", KITS)
def test_what_sheet_writes_is_read_back(table, bring, game, markup):
    before = table(f"new First --rules {game}\n{KITS[game]}\nshow Kit")
    table(bring(table(f"sheet Kit --format {markup}")["text"], "page.txt", game))
    assert table("show Kit") == before


@pytest.mark.parametrize("game", KITS)
def test_an_exported_cast_enters_the_next_campaign_unhurt(table, game):
    table(f"new First --rules {game}\n{KITS[game]}\ndamage Kit 1\nadd Gone\nremove Gone")
    lines = table.output("export --format cast")
    healed = table("heal Kit\nboard")["characters"]
    assert table(f"new Next --rules {game}\n{lines}\nboard")["characters"] == healed


def test_a_roster_that_is_far_too_long_is_refused_without_being_read(table, tmp_path, monkeypatch):
    (file := tmp_path / "horde.csv").write_text("name,hp\n" + "Orc,5\n" * 400_000)
    cells = []
    monkeypatch.setattr("adapters.files.grids.tidy", lambda cell: cells.append(cell) or cell)
    table("new Gate --rules generic")
    assert (table.refused(f"import-cast {file}").code, len(cells) < 40_000) == ("over-limit", True)


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.md", "# Ana\n## Noble\n- Aim +2\n## Thief\n- Run +3\n## Flaws\n- Proud +2"),
        ("a.md", "# Party\n## Ana\n### Noble\n- Aim +2\n- Run +3\n### Flaws\n- Proud +2"),
        ("a.txt", "[b]Ana[/b]\nAim +2\n[b]Thief[/b]\nRun +3\n[b]Flaws[/b]\nProud +2"),
    ],
)
def test_the_headings_beside_flaws_are_parts_of_a_sheet_that_has_no_figures(table, bring, name, page):
    done = table(bring(page, name, "dear-darkness"))
    assert done["commands"] == ['add Ana --ability "Aim +2" --ability "Run +3" --flaw "Proud +2"']
