"""Recaps, sheets and CSV: what they say, what they leave out, and that people's text stays text."""

import csv
import html
import re

import pytest
from markdown_it import MarkdownIt

from domain.history.spelling import quoted

FORMATS = ("markdown", "bbcode", "mediawiki")
LIVE = (
    "**b** _i_ `c` [x](http://a.b) <b>h</b> ~~s~~ ||p|| &amp; \\",
    "[roll]1d20[/roll] [[1d20]] {{subst:x}} ~~~~ __TOC__ '''b''",
    "@everyone <@123> https://a.b",
    "# 1. - * = Kit =",
    "'tis",
)
POSTS = """
    new Posts --rules dear-darkness --seed 1
    add Ana --ability "Crack Shot +7" --ability "Dive +6 [evasion]" --flaw "Proud +2" \\
        --temporary "Angry +1" --using Crack
    add Bo hits=9 mook=yes --side foes
    add Lurker --hidden
    session start
    attack Bo Ana --wait --dice 20,10 --label shot --describe "grazed ribs"
    respond Ana --dice 9,12
    attack Lurker Ana --result hit --deal 1 --describe "a dart from the dark"
    damage Ana 2 --secret --cause nightshade
    status Ana cursed --secret
    session end
    session start
    start Docks Ana,Bo
    next
    attack Ana Bo --dice 15,10,10,10
"""


def test_a_recap_shows_the_arithmetic_of_its_own_subject(table):
    table(POSTS)
    exchange, fight = table("recap 5")["text"], table("recap Docks")["text"]
    assert "Bo attack: 20" in exchange and "Ana defence: 9 + 7 Crack Shot = 16" in exchange
    assert exchange.count("grazed ribs") == 1
    assert "Ana attack: 15 + 7 Crack Shot = 22" in fight and "grazed" not in fight
    assert table("recap")["text"] == fight
    assert "Docks, round 1" in table("recap --round 1")["text"]
    assert "Docks" not in table("recap --session 1")["text"]
    assert "**Bo:** hurt" in fight or "**Bo:** badly hurt" in fight


@pytest.mark.parametrize("markup", FORMATS)
def test_secrets_and_hidden_characters_are_left_out(table, markup):
    table(POSTS)
    for line in ("recap --session 1", "sheet Ana"):
        text = table(f"{line} --format {markup}")["text"]
        assert "grazed ribs" in text
        assert not re.search("Lurker|dart|nightshade|cursed", text)
    assert "nightshade" in table(f"sheet Ana --with-secrets --format {markup}")["text"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("recap 7", "nothing-to-recap"),
        ("recap --session 9", "nothing-to-recap"),
        ("recap --round 4", "no-such-round"),
        ("recap 5 --session 1", "bad-options"),
        ("recap --format html", "bad-value"),
        ("sheet Lurker", "hidden"),
    ],
)
def test_what_cannot_be_pasted_is_refused(table, line, code):
    table(POSTS)
    assert table.refused(line).code == code


def test_a_wound_is_a_temporary_ability_on_the_wiki_page(table):
    table(POSTS)
    page = table("sheet Ana --format wiki")["text"]
    assert page.startswith("== Ana ==\n")
    assert page.endswith("=== Temporary Abilities ===\n\n* Angry +1\n* grazed ribs +2 (flesh wound)")


def pasted(table, text, markup):
    table(f"new Live --rules dear-darkness\nadd --ability {quoted(text + ' +1')} -- {quoted(text)}")
    table(f"damage --describe {quoted(text)} -- {quoted(text)} 2")
    return (
        table(f"recap --format {markup}")["text"] + "\n\n" + table(f"sheet --format {markup} -- {quoted(text)}")["text"]
    )


@pytest.mark.parametrize("text", LIVE)
def test_markdown_renders_peoples_text_as_they_wrote_it(table, text):
    page = MarkdownIt("commonmark").enable(["strikethrough", "table"]).render(pasted(table, text, "markdown"))
    assert set(re.findall(r"<(\w+)", page)) == {"h2", "h3", "ul", "li", "strong", "em"}
    assert html.unescape(page).replace("\u200b", "").count(text) == 7
    assert not re.search(r"@\w|://", page)


@pytest.mark.parametrize("text", LIVE)
def test_bbcode_has_no_tag_but_its_own(table, text):
    assert not re.search(r"[\[\]]|@\w|://", re.sub(r"\[(?:/?(?:b|u|i|list)|\*)\]", "", pasted(table, text, "bbcode")))


@pytest.mark.parametrize("text", LIVE)
def test_wiki_text_has_no_markup_but_its_own(table, text):
    page = pasted(table, text, "mediawiki")
    assert not re.search(r"[\[\]{}<>|]|~~|__|://|''''|@\w", page)
    assert html.unescape(page).replace("\u200b", "").count(text) == 7


@pytest.mark.parametrize("markup", FORMATS)
@pytest.mark.parametrize("text", LIVE)
def test_a_sheet_with_any_name_is_read_back(table, tmp_path, markup, text):
    pasted(table, text, markup)
    before = table("board")["characters"]
    (tmp_path / "sheet.txt").write_text(table(f"sheet --format {markup} -- {quoted(text)}")["text"], "utf-8")
    table(f"new Next --rules dear-darkness\nimport-cast {tmp_path / 'sheet.txt'}")
    assert table("board")["characters"] == before


@pytest.mark.parametrize("report", ["stats", "dice", "replay", "log", "why =cmd"])
def test_no_cell_of_a_table_is_a_formula(table, report):
    table("""
        new Sums --rules dear-darkness
        add "=cmd|'/c calc'!A1"
        add "@SUM(1);+1"
        attack @SUM =cmd --dice 20,1,20,1 --describe "-2+3"
    """)
    text = table(f"{report} --csv")["text"]
    assert table(f"{report} --format csv")["text"] == text
    header, *rows = csv.reader(text.splitlines())
    assert {len(row) for row in rows} == {len(header)}
    cells = [cell for separator in ",;" for row in csv.reader(text.splitlines(), delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert any(cell.startswith(("'=", "'-")) for cell in cells)


def test_numbers_in_csv_stay_numbers(table):
    table("new Sums --rules ydin\nadd Ana health=4\nadd Bo\nodds attack Ana Bo")
    odds = {(row[0], row[1]): row[2] for row in csv.reader(table("odds attack Ana Bo --csv")["text"].splitlines())}
    assert float(odds["damage", "0"]) == table("odds attack Ana Bo")["targets"][0]["damage"]["0"]
    assert ",Ana,-2,4," in table("damage Ana 6\nreplay --csv")["text"]
