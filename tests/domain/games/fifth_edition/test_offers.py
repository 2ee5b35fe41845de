"""The buttons that a character's features give them."""

import pytest

from adapters.application.execute import execute
from adapters.application.play.completion import Candidates, CompletionPoint
from adapters.application.play.moves import open_moves
from domain.engine.options import fields_of
from domain.games.fifth_edition.commands.attack import Attack


@pytest.fixture
def yard(table):
    table("new Yard --rules 5e --seed yard\nadd Ogre hp=200 ac=5 --side foes")
    return table


def moves(table, name):
    return {each.title: each for each in execute(table.context, open_moves(actor=name)).moves}


def choices(offer):
    return [each.title for each in offer.toggles if each.option == "use"]


def test_a_choice_is_offered_only_where_it_could_fire_and_be_paid_for(yard):
    yard("add Pal class=paladin level=2 --with Longsword\nequip Pal Longbow")
    assert [choices(moves(yard, "Pal")[name]) for name in ("Longsword", "Longbow")] == [["Divine Smite"], []]
    yard("spend Pal slot1 2")
    assert choices(moves(yard, "Pal")["Longsword"]) == []


def test_a_choice_that_belongs_to_one_move_is_offered_with_no_other(yard):
    yard("add Monk class=monk subclass=open-hand level=3 --with Dagger")
    offered = moves(yard, "Monk")
    assert "Open Hand Technique" in choices(offered["Flurry of Blows"]) and not choices(offered["Dagger"])


def test_a_choice_made_before_the_dice_is_completed_but_not_prompted_afterwards(yard):
    yard("add Barb class=barbarian level=2 --with Maul\nattack Barb Ogre --die attack=10")
    assert choices(moves(yard, "Barb")["Maul"]) == ["Reckless Attack"]
    assert execute(yard.context, open_moves(actor=None)).reactions == []
    point = CompletionPoint("attack", fields_of(Attack)["use"], {"actor": "Barb"}, [], "")
    assert execute(yard.context, Candidates(slot=point)).candidates == ["Reckless Attack"]


def test_a_move_is_offered_once_its_user_is_as_it_needs(yard):
    yard("add Dru class=druid level=2")
    assert "Revert" not in moves(yard, "Dru")
    yard('cast Dru "Wild Shape" --form Wolf')
    assert {"Revert", "Bite"} <= moves(yard, "Dru").keys()


def test_a_buttons_dice_are_added_up(yard):
    yard('add War class=warlock level=9 cha=16 spells="Cure Wounds"')
    assert moves(yard, "War")["Cure Wounds"].detail == "level 5 · heals 5d8+3"


def test_more_targets_than_darts_are_refused(yard):
    yard("add Wiz class=wizard level=3")
    assert "3 shots" in yard.refused('cast Wiz "Magic Missile" Ogre,Ogre,Ogre,Ogre').message
    assert yard('cast Wiz "Magic Missile" Ogre,Ogre,Ogre,Ogre --level 2 --die damage=1,1,1,1')["damage"] == 8
