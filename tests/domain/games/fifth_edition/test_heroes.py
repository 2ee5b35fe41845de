"""Every class and species of both editions can be played, and a hero is told what is left to choose."""

import pytest

from adapters.application.play.moves import open_moves
from adapters.games.books import entries_of
from adapters.games.registry import game_called
from domain.games.fifth_edition.features.model import feature_of
from domain.games.fifth_edition.shelf import CLASSES, FEATURES, SPELLS
from domain.games.fifth_edition.terms import EDITIONS
from tests.support.tables import warned

GAME = game_called("5e")


def book(shelf, edition):
    return entries_of(GAME, shelf, {"edition": edition})


def of_type(kind):
    found = [(edition, entry) for edition in EDITIONS for entry in book(CLASSES, edition).values()]
    return [pytest.param(*each, id=f"{each[0]} {each[1].name}") for each in found if each[1].values["type"] == kind]


@pytest.fixture
def arena(table, edition):
    table("new Arena --rules 5e --seed arena")
    if edition != EDITIONS[0]:
        table(f"rule edition={edition}")
    table("add Dummy hp=9000 ac=1 kind=undead challenge=9 wis-save=-30 con-save=30 --side foes")
    table("add Hero str=16 dex=16 con=16 int=16 wis=16 cha=16\nequip Hero Shortsword")
    return table


def use_each_move(table):
    """Uses each move that the hero's buttons offer, and gives their names. What a move needs is overruled."""
    moves = [
        each
        for each in open_moves(actor="Hero").handle(table.context).moves
        if each.verb == "cast" and "move" in each.options
    ]
    table("attack Hero Dummy --adv --times all --result critical")
    for move in moves:
        words = {"amount": "--amount 1", "form": "--form Rat"}
        options = " ".join(words[option] for option in move.asks or () if option in words)
        targets = "" if move.targets == "none" else "Dummy"
        table(f'cast Hero "{move.options["move"]}" {targets} {options} --anyway')
    return {move.title for move in moves}


@pytest.mark.parametrize("edition, subclass", of_type("subclass"))
def test_a_hero_of_each_class_uses_each_move_as_they_rise(arena, edition, subclass):
    used = []
    for level in (1, 5, 11, 20):
        arena(f'set Hero class={subclass.values["of"]} subclass="{subclass.name}" level={level}\nrest')
        used.append(use_each_move(arena))
    assert used[0] <= used[1] <= used[2] <= used[3]
    arena("expect Hero level=20\nexpect Hero --counter hit-dice max=20")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_hero_of_each_species_uses_each_move(arena, edition):
    used = set()
    for name in (entry.name for entry in book(CLASSES, edition).values() if entry.values["type"] == "species"):
        arena(f'set Hero species="{name}" level=5')
        used |= use_each_move(arena)
    assert {"Breath Weapon", "Darkness"} <= used


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_spells_and_the_choices_that_features_name_are_in_the_books(edition):
    features = book(FEATURES, edition)
    parts = [part for entry in features.values() for part in feature_of(entry.name, entry.values).family()]
    spells = {spell.partition("@")[0] for part in parts for spell in part.spells} - {"any"}
    choices = {name for part in parts for name in part.choose if "=" not in name} - {"skill"}
    assert (spells - set(book(SPELLS, edition)), choices - set(features)) == (set(), set())
    assert len(spells) > 40 and len(choices) > 30


@pytest.fixture
def inn(table):
    table("new Inn --rules 5e --seed inn")
    return table


def test_a_hero_is_told_of_each_choice_once_as_it_comes(inn):
    assert warned(inn("add Pal class=paladin")) == []
    (style,) = warned(inn("set Pal level=2"))
    assert style.startswith("Pal has yet to choose their Fighting Style: `equip` gives one such as Defense, Dueling")
    assert warned(inn("set Pal level=3 subclass=devotion")) == []


def test_a_feature_above_the_heros_level_says_when_it_will_count(inn):
    inn("add War class=warlock level=2")
    assert warned(inn('equip War "Thirsting Blade"')) == ["Thirsting Blade gives War nothing until level 5."]


def test_a_player_can_cast_the_spells_that_their_features_give(inn):
    inn('add Cle class=cleric subclass=life spells="Sacred Flame"')
    player = inn.player("Cle")
    player("cast Cle Bless Cle")
    assert player.refused("cast Cle Bane Cle").code == "not-prepared"


def test_the_log_has_what_a_feature_adds_to_healing(inn):
    inn("add Cle class=cleric subclass=life wis=16 hp=30\ndamage Cle 20")
    assert "1d8 (5) + 3 spellcasting + 3 Disciple of Life = 11" in str(inn('cast Cle "Cure Wounds" --die heal=5'))
