"""The board and the log of a crowd, on a narrow terminal."""

import pytest

from adapters.application.reports.story import CharactersView
from adapters.documents.terminal import plain_text
from adapters.presenting.folding import folded
from adapters.presenting.layouts import document_of

CROWD = """
    new Yard --rules ydin
    add "Keeper of the Northern Gate of the Old City" --count 2 --side "the city watch"
    add Bandit --count 5 --side foes
    equip Bandit* Buckler type=shield armor=1 durability=6
"""


def lines(view, width):
    return [" ".join(line.split()) for line in plain_text(document_of(view), width).splitlines()]


def test_the_board_has_each_turn_with_its_initiative_and_only_what_is_amiss(table):
    table(f"""{CROWD}
        add Horse --count 3
        start Gate Bandit1-3 --dice 6,2,5,1
        next
        attack Bandit1 Bandit2 --defend Buckler --result hit --dice 1,1
        damage Bandit3 40 --wounding
    """)
    shown = lines(table.view("board"), 120)
    assert shown[-1] == "Horse 1-3 party ████████████ 24/24"
    assert shown[1:7] == [
        "Gate round 1 · Bandit 1's turn · then Bandit 1",
        "▶ 12 Bandit 1 foes ████████████ 24/24",
        "11 Bandit 2 foes ████████████ 24/24 extra action now, next turn spent, Buckler 4/6",
        "7 Bandit 3 foes ░░░░░░░░░░░░ -16/24 dead",
        "2 Bandit 1 second turn",
        "not in the fight",
    ]


@pytest.mark.parametrize("width", [60, 80])
def test_a_long_name_wraps_and_keeps_its_number_and_its_health(table, width):
    table(CROWD)
    words = " ".join(lines(table.view("board"), width)).split()
    assert (words.count("City"), words.count("2"), words.count("24/24")) == (2, 2, 7)


def test_what_befalls_a_run_of_mooks_alike_is_said_once(table):
    table(f"{CROWD}\ndamage Bandit5 23")
    events = table.view("damage Bandit* 1d6 --dice 3").events
    assert [event.text for event in folded(events)] == [
        "damage: 3",
        "Each of Bandit 1-5 takes 3",
        "Bandit 5 is incapacitated",
    ]
    assert lines(CharactersView(characters=table.view("board").characters[2:]), 80) == [
        "Bandit 1-4 ███████████░ 21/24",
        "Bandit 5 ░░░░░░░░░░░░ -2/24 incapacitated",
    ]


BREATH = """
    new Lair --rules 5e --seed lair
    add Ana hp=20 spells=Bless slots=1
    add Bo hp=50
    add Drake --side foes
    equip Drake Breath save=con dc=14 save-damage=30:poison half=yes
    cast Ana Bless Ana
    cast Drake Breath Ana,Bo --label breath --die save:Ana=1 --die save:Bo=2
"""


def test_why_leaves_out_what_the_same_action_did_to_others(table):
    table(BREATH)
    shown = lines(table.view("why Bo"), 120)
    assert shown[-2:] == ["Bo Constitution save: 2, against DC 14", "Bo takes 30 poison from Breath"]
    assert not any(line.startswith("Ana") for line in shown)


def test_a_preview_pairs_only_lines_about_the_same_thing(table):
    table(BREATH)
    shown = lines(table.view("amend breath --die save:Ana=20 --die concentration:Ana=15 --preview"), 120)
    assert shown[shown.index("was Ana is unconscious") + 1] == "was Ana is prone"
