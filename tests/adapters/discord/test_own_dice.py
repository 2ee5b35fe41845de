"""A wizard's and a paladin's fight on Discord, with every die of theirs rolled at the table."""

import pytest

from tests.adapters.discord.people import buttons, read

CAST = """
    add Mira class=wizard level=5 int=16 con=10 hp=22 ac=12 spells=Fireball,Fly,Shield
    add Tam class=paladin level=5 str=16 hp=44 ac=18
    equip Tam Greatsword
    add Ogre hp=70 ac=11 --side foes
    equip Ogre Club attack=6 damage=2d8+4[bludgeoning]
    rule player-dice=ask
"""


@pytest.fixture
def seated(bot, people, table):
    gm, mira, tam, _ = people
    gm("new", name="Bridge", rules="5e")
    table(CAST)
    gm("seat", person=mira, characters="Mira")
    gm("seat", person=tam, characters="Tam")
    return people


def latest(bot, words):
    return [each for each in bot.channel() if words in read(each).partition("\n")[0]][-1]


def enter(person, message, roll, faces):
    form = person.press(message, f"Enter {roll}")
    (box,) = form.boxes
    return person.fill(form, {box: faces})


def test_a_whole_fight_with_a_shield_a_smite_a_lost_spell_and_death_saves(bot, seated, table):
    gm, mira, tam, watcher = seated
    gm("start", name="Span", die="Ogre=10")
    start = latest(bot, "Span")
    assert "Waiting for Mira's initiative (1d20)" in read(bot.message("The board"))
    assert "someone else" in mira.press(start, "Enter Tam's initiative").text
    assert "only watch" in watcher.press(start, "Roll for Tam").text
    enter(tam, start, "Tam's initiative", "3")
    enter(mira, start, "Mira's initiative", "19")
    gm("next")

    mira("cast", actor="Mira", move="Fireball", target="Ogre")
    fireball = latest(bot, "Fireball")
    assert "8 faces" in enter(mira, fireball, "Mira's damage", "3 4").text
    enter(mira, fireball, "Mira's damage", "28")
    assert "8d6 (total 28)" in read(latest(bot, "Fireball"))
    gm.line("heal Ogre")
    mira("cast", actor="Mira", move="Fly", target="Mira")
    mira("next")

    gm("attack", actor="Ogre", target="Mira", die="attack=8 damage=4,4")
    blow = latest(bot, "Ogre attacks Mira")
    assert {"Enter Mira's concentration save", "Mira: Shield"} <= buttons(blow).keys()
    assert "do not play Mira" in tam.press(blow, "Mira: Shield").text
    mira.press(blow, "Mira: Shield")
    assert "misses Mira" in read(latest(bot, "Ogre attacks Mira")) and list(buttons(blow)) == ["Dispute"]
    gm("attack", actor="Ogre", target="Mira", die="attack=19 damage=4,4")
    bot.restart()
    enter(mira, latest(bot, "Ogre attacks Mira"), "Mira's concentration save", "2")
    assert "Fly" in read(latest(bot, "Ogre attacks Mira"))
    table("expect Mira hits=10 concentrating=none")
    gm("attack", actor="Ogre", target="Mira", die="attack=19 damage=4,4")
    gm("next")

    tam("attack", actor="Tam", target="Ogre")
    cut = latest(bot, "Tam attacks Ogre")
    assert not [label for label in buttons(cut) if "Smite" in label], "nothing has hit yet"
    late = tam.press(cut, "Enter Tam's attack")
    enter(tam, cut, "Tam's attack", "15")
    assert "not asked for now" in tam.fill(late, {"1d20": "5"}).text
    tam.press(latest(bot, "Tam attacks Ogre"), "Tam: Divine Smite")
    enter(tam, latest(bot, "Tam attacks Ogre"), "Tam's damage", "6 5")
    enter(tam, latest(bot, "Tam attacks Ogre"), "Tam's divine smite", "12")
    table("expect Ogre hits=44")

    tam("next")
    assert "Waiting for Mira's death save" in read(bot.message("The board"))
    assert "cannot move" in gm("next").text
    waiting = next(each for each in bot.channel() if "Roll for Mira" in buttons(each))
    enter(mira, waiting, "Mira's death save", "4")
    gm("next", to="Tam")
    tam("next")
    waiting = next(each for each in bot.channel() if "Roll for Mira" in buttons(each))
    gm.press(waiting, "Roll for Mira")
    assert "Mira death" in read(waiting)

    assert not [each for each in bot.channel() if "Correct" in read(each) or "Waiting" in read(each)]
    assert table("verify")["ok"]


def test_a_die_of_a_secret_action_is_asked_for_in_private(bot, discord, seated, table):
    gm, mira, tam, _ = seated
    assert "Roll for Mira" in buttons(gm("save", actor="Mira", ability="wis", dc=15, secret=True).message)
    assert not [each for each in bot.channel() if "Waiting" in read(each)] and not tam.inbox
    (asked,) = mira.inbox
    assert read(asked) == "**Bridge**\nThe GM asks for Mira's dice (1d20)."
    assert "gone to the GM" in enter(mira, asked, "Mira's dice", "7").text
    assert table("action last")["takes"][-1]["result"]["verdict"] == "failure"
    bot.channel()
    assert not buttons(asked)


def test_at_a_table_that_rolls_every_die_the_gm_is_asked_too(bot, seated, table):
    gm, mira, *_ = seated
    table("rule dice=ask")
    mira("cast", actor="Mira", move="Fireball", target="Ogre", total="damage=30")
    fireball = latest(bot, "Fireball")
    assert "someone else" in mira.press(fireball, "Roll it").text
    enter(gm, fireball, "a roll of the GM's", "1")
    table("expect Ogre hits=40")
    assert "Waiting for Ogre's attack" in gm("attack", actor="Ogre", target="Tam").text
