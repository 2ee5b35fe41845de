"""The bestiary and the spellbook: what they hold, and what becomes of it in a campaign."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from adapters.games.books import book_lines, entries_of, read_book
from adapters.games.registry import game_called
from adapters.store import lookups
from domain.engine.books import Shelf
from domain.games import fifth_edition
from domain.games.fifth_edition.features.model import read_feature
from domain.games.fifth_edition.shelf import BESTIARY, RULES, SPELLS
from domain.refusal import Refusal
from scripts.srd.trial import try_monster
from tests.support.tables import warned

GAME = game_called("5e")
MONSTERS, BOOK_OF_SPELLS = entries_of(GAME, BESTIARY), entries_of(GAME, SPELLS)


@pytest.fixture
def crypt(table):
    table("new Crypt --rules 5e --seed crypt\nadd Tam hp=40 slots=2")
    return table


def test_the_books_have_all_of_the_srd_in_figures_that_the_game_reads():
    assert (len(MONSTERS), sum(int(each.values["hp"]) for each in MONSTERS.values())) == (334, 27_353)
    assert len(BOOK_OF_SPELLS) == 319


@pytest.mark.parametrize("book", GAME.books, ids=lambda book: book.name)
def test_every_entry_passes_the_checks_that_homebrew_must(book):
    entries = list(GAME.book(book).values())
    assert [GAME.checked_entry(book, entry, GAME.book) for entry in entries] == entries != []


def test_the_rules_own_entries_are_sound():
    assert all(read_feature(entry.name, entry.values) for entry in GAME.book(RULES).values())


def test_the_revised_bestiary_is_whole_and_passes_the_same_checks():
    books = partial(entries_of, GAME, settings={"edition": "2024"})
    monsters = list(books(BESTIARY).values())
    assert len(monsters) == sum("initiative" in each.values for each in monsters) == 331
    assert [GAME.checked_entry(BESTIARY, each, books) for each in monsters] == monsters


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_a_sample_of_monsters_can_use_their_moves(edition):
    """`python -m scripts.srd.trial` tries them all."""
    assert sum(try_monster(name, edition) for name in list(entries_of(GAME, BESTIARY, {"edition": edition}))[::41]) > 20


def test_what_is_not_played_is_named(crypt):
    assert warned(crypt("add Wolf --from wolf --side foes")) == ["Wolf: not played: Keen Hearing and Smell."]
    assert any("Claw (the curse)" in each for each in warned(crypt("add Raja --from Rakshasa --side foes")))
    assert warned(crypt("attack Raja Tam --result miss")) == ["Claw: not played: the curse."]
    assert warned(crypt("cast Tam Alarm")) == ["Alarm: not played: the alarm."]


def test_keys_beside_a_monster_win_and_each_of_a_count_has_its_moves(crypt):
    crypt("add Goblin --from Goblin --count 4 hp=1d1+10 --skill stealth=1")
    last = crypt("show Goblin4")
    assert (last["hits"]["max"], last["stats"]["ac"], last["skills"]) == (11, 15, {"stealth": 1})
    assert [item["name"] for item in last["items"]] == ["Scimitar", "Shortbow"]


def test_a_corrected_book_changes_no_recorded_fight(crypt, monkeypatch):
    crypt('add Orc --from Orc --side foes --label orc\ncast Tam "Magic Missile" Orc --label darts --die damage=1,1,1')
    monkeypatch.setattr(lookups, "entries_of", lambda *_: Shelf({}, None))
    crypt("amend orc ac=3\namend darts --die damage=2,2,2\nexpect Orc hits=6")
    assert crypt.refused("amend orc --from Ogre").code == "unknown-name"


def test_the_books_are_searched_by_name_and_by_figure(crypt):
    def found(line):
        return [each["name"] for each in crypt(line)["entries"]]

    (goblin,) = crypt("bestiary goblin")["entries"]
    assert (goblin["hp"], goblin["ac"], goblin["challenge"]) == (7, 15, "1/4")
    assert found("bestiary gobl") == ["Goblin", "Hobgoblin"]
    assert found("features smite")[0] == "Divine Smite"
    assert found("bestiary young dragon challenge=10") == ["Young Gold Dragon", "Young Red Dragon"]
    assert found("spells level=2 paralyzed") == ["Hold Person", "Lesser Restoration"]
    assert crypt("spells fireba --csv")["text"] == "name,level\nDelayed Blast Fireball,7\nFireball,3"
    assert crypt.player("Tam").refused("bestiary goblin").code == "forbidden"


def test_they_can_be_searched_without_a_campaign(table):
    assert len(table("bestiary")["entries"]) == 334


def test_a_book_reads_back_as_written_and_a_bad_line_is_named():
    wolf = 'Wolf: hp=11 unplayed="its howl"\n  Bite: attack=4 damage=2d4+2[piercing]'
    assert "\n".join(book_lines(read_book(wolf, "copy").values())) == wolf
    with pytest.raises(Refusal, match="Line 2 of copy"):
        read_book("Wolf: hp=11\nBear hp=3", "copy")


def test_the_manual_has_the_licences_notice():
    notice = Path(fifth_edition.__file__).with_name("NOTICE.txt").read_text(encoding="utf-8")
    manual = (Path(__file__).parents[4] / "docs" / "games" / "5e.md").read_text(encoding="utf-8")
    assert " ".join(notice.split()) in " ".join(manual.replace("\n> ", " ").split())


def test_another_games_campaign_does_not_import_this_one(tmp_path):
    program = (
        "import sys; from mulligan.command import run\n"
        "for line in ('new A --rules ydin --seed a', 'add Ana', 'add Bo', 'attack Ana Bo', 'board', 'log', 'undo'):\n"
        f"    assert not run(['--db', {str(tmp_path / 'a.db')!r}, *line.split()])\n"
        "assert not [name for name in sys.modules if 'fifth_edition' in name or 'stat_blocks' in name]"
    )
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
