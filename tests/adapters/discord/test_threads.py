"""Playing in a thread, which may be archived, locked or private."""

from dataclasses import replace

import pytest

from tests.adapters.discord.people import read
from tests.adapters.discord.stand_in import PRIVATE_THREAD, PUBLIC_THREAD


@pytest.fixture
def thread(bot, discord, people):
    """One in which a campaign has been played, and which has since been archived."""
    made = discord.new_thread()
    gm = replace(people[0], channel=made.id)
    gm("new", name="Gate", rules="generic")
    gm("add", name="Ana", values="hp=50")
    gm("damage", target="Ana", amount=1, describe="a nick")
    bot.channel(made.id)
    made.archived = True
    return made


def ids(messages):
    return [each["id"] for each in messages]


def test_a_restart_leaves_an_archived_thread_alone(bot, discord, thread):
    before = ids(discord.shown_in(thread.id))
    bot.restart()
    assert ids(bot.channel(thread.id)) == before and thread.archived


def test_a_board_that_was_deleted_while_the_bot_was_stopped_comes_back(bot, discord, thread):
    bot.stop()
    discord.messages.pop(discord.shown_in(thread.id)[0]["id"])
    bot.start()
    assert "49/50" in read(bot.channel(thread.id)[-1])


def test_a_message_in_an_archived_thread_is_edited_in_its_place(bot, discord, thread, table):
    before = ids(discord.shown_in(thread.id))
    table('describe 2 "a gash"')
    messages = bot.channel(thread.id)
    assert ids(messages) == before and "a gash" in read(messages[-1])


def test_a_locked_thread_loses_erased_words_and_catches_up_once_unlocked(bot, thread, table, caplog):
    thread.locked = True
    table("redact 2\ndamage Ana 2")
    assert "a nick" not in str(bot.channel(thread.id)) and "must unlock it" in caplog.text
    thread.locked = False
    shown = [read(each) for each in bot.channel(thread.id)]
    assert [sum(words in each for each in shown) for words in ("#2 Ana", "#3 Ana", "47/50")] == [1, 1, 1]


@pytest.mark.parametrize("kind", [PUBLIC_THREAD, PRIVATE_THREAD])
def test_the_advice_fits_the_thread(bot, discord, people, kind):
    closed = discord.new_thread(type=kind)
    if kind == PUBLIC_THREAD:
        discord.forbidden.add(closed.id)
    answer = replace(people[0], channel=closed.id)("new", name="Gate", rules="generic").text
    assert "Send Messages in Threads" in answer and ("mention me in it" in answer) == (kind == PRIVATE_THREAD)
    closed.added = True
    discord.forbidden.clear()
    assert "The board of Gate" in read(bot.channel(closed.id)[0])
