"""Discord waits three seconds for an acknowledgement, however long the work takes."""

import threading

from adapters.discord import answers
from tests.adapters.discord.people import buttons
from tests.adapters.discord.stand_in import TO_ACKNOWLEDGE


def test_commands_buttons_and_forms_are_acknowledged_before_any_work(bot, discord, people, table, monkeypatch):
    gm, *_ = people
    gm("new", name="Gate", rules="generic")
    table("add Ana\ndamage Ana 1d4")
    form = gm.press(bot.message("#2 "), "Dispute")
    find_campaign = answers.Asker.context

    def slowly(*given):
        discord.now += TO_ACKNOWLEDGE + 1
        return find_campaign(*given)

    monkeypatch.setattr(answers.Asker, "context", slowly)
    assert "Ana" in gm("show", name="Ana").text
    preview = gm.fill(form, {"Or anything else, as it is typed": "--amount 7"}).message
    assert "Apply" in buttons(preview) and "Done" in gm.press(preview, "Apply").text


def test_what_cannot_be_deferred_is_answered_without_the_slow_work(bot, people, table, monkeypatch):
    gm, *_ = people
    gm("new", name="Gate", rules="generic")
    table("add Ana\ndamage Ana 1d4")
    roll, finish = bot.message("#2 "), threading.Event()
    monkeypatch.setattr("adapters.discord.bot.PATIENCE", 0.01)
    for slow in ("suggestions", "form"):
        monkeypatch.setattr(answers, slow, lambda *_: finish.wait(60))
    try:
        assert gm.completions("attack", actor="") == []
        assert "busy" in gm.press(roll, "Dispute").text
    finally:
        finish.set()
