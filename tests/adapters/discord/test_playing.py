"""A table on Discord, from no campaign to an accepted dispute."""

import re

from tests.adapters.discord.people import buttons, read
from tests.adapters.discord.stand_in import SERVER

SECRETS = ("Shade", "Shadow", "Strength Drain", "ambush", "traitor", "7/7", "disadvantage!")


def actions_shown(messages):
    return [(int(found[1]), read(each)) for each in messages if (found := re.match(r"(?:\*\*|~~)#(\d+) ", read(each)))]


def test_a_fight_with_a_hidden_foe_a_shield_a_dispute_and_restarts(bot, discord, people, either):
    gm, tam, mira, watcher = people
    assert "Manage Server" in tam("new", name="Chapel", rules="5e").text
    assert "you are its GM" in gm("new", name="Chapel", rules="5e").text
    assert {"attack", "cast", "react", "amend", "board"} <= discord.commands[str(SERVER)].keys()
    assert not {"sql", "export", "delete", "respond"} & discord.commands[str(SERVER)].keys()

    assert gm("add", name="Tam", values="hp=30 ac=17 str=16 level=3").message is None, "the channel has all of it"
    gm("equip", target="Tam", item="Longsword")
    gm.line("add Mira hp=24 ac=15 wis=16 level=3 caster=wis slots=4,2")
    assert gm.completions("add", name="Goblin", from_="gobl")[0] == "Goblin"
    gm("add", name="Goblin", from_="Goblin", side="foes", count=2)
    assert "Shade enters" in gm("add", name="Shade", from_="Shadow", side="foes", hidden=True, label="ambush").text
    gm("note", text="Mira is the traitor", secret=True)
    assert gm("seat", person=tam, characters="Tam").text == "They now play Tam."
    gm("seat", person=mira, characters="Mira")
    assert "Only the GM" in tam("seat", person=watcher, gm=True).text
    assert "only watch" in watcher("roll", expression="1d6").text
    assert "Goblin 1" in watcher("board").text and "Shade" not in watcher("board").text

    assert gm.completions("attack", actor="Tam", target="sh") == ["Shade"]
    assert tam.completions("attack", actor="Tam", target="") == ["Tam", "Mira", "Goblin 1", "Goblin 2"]
    assert tam.completions("attack", actor="") == ["Tam"]
    assert tam.completions("attack", actor="Tam", with_="long") == ["Longsword"]
    assert tam.completions("attack", actor="Goblin 1", with_="") == tam.completions("add", from_="gob") == []
    assert (tam.completions("dispute", ref=""), gm.completions("dispute", ref="")) == (["last"], ["ambush", "last"])
    assert "Tam,Mira" in mira.completions("cast", actor="Mira", move="Bless", target="Tam,m")
    assert "Shield" in mira.completions("react", actor="Mira", move="shi")

    gm("start", name="Nave", target="Tam,Mira,Goblin*,Shade")
    gm("next")
    gm("attack", actor="Goblin 1", target="Mira", die="attack=13 damage=6")
    assert "hits Mira" in read(bot.message("Goblin 1 attacks Mira"))
    mira("react", actor="Mira", move="Shield")
    assert re.search("Mira casts Shield.*misses Mira", read(bot.message("Goblin 1 attacks Mira")), re.DOTALL)
    assert "cannot act for anyone else" in mira("attack", actor="Tam", target="Goblin 1").text
    gm("attack", actor="Shade", target="Tam", die="attack=19 damage=6,6")
    gm("attack", actor="Goblin 2", target="Tam", die="attack=18 damage=6")

    bot.stop()
    either("damage Tam 8 --cause rubble")
    bot.start()
    blow = bot.message("Goblin 2 attacks Tam")
    assert "Tam is unconscious" in read(bot.message("rubble"))
    assert "only watch" in watcher.press(blow, "Dispute").text
    form = tam.press(blow, "Dispute")
    bot.restart()
    claim = {"The attack roll should be": "8", "Why": "It had disadvantage!"}
    assert "is with the GM" in tam.fill(form, claim).text
    tam.fill(form, claim)
    (preview,) = gm.inbox
    assert all(words in read(preview) for words in ("It had disadvantage!", "misses Tam", "because of #10"))
    assert list(buttons(preview)) == ["Accept", "Decline"] and not tam.inbox

    bot.restart()
    before = either("board")["revision"]
    gm.press(dict(preview), "Accept")
    messages = bot.channel()
    assert "was accepted" in read(preview) and not buttons(preview)
    assert either("board")["revision"] == before + 2
    told = read(bot.message("Correction: amend #10"))
    assert "Why: Tam's dispute 1" in told and "Tam: 0/30" in told and "changed because of #10" in told
    assert re.search("Corrected.*misses Tam", read(blow), re.DOTALL)
    assert "Corrected" in read(bot.message("rubble")) and "unconscious" not in read(bot.message("rubble"))
    assert "Tam attack:" in read(tam("attack", actor="Tam", target="Goblin 1").message or bot.message("Tam attacks"))

    messages, log = bot.channel(), either.player("Tam")("log")["actions"]
    shown = actions_shown(messages)
    assert [number for number, _ in shown] == sorted(each["action"] for each in log)
    for each in log:
        assert all(event["text"] in dict(shown)[each["action"]] for event in each["events"] if each["verb"] != "start")
    assert re.search(r"Tam +party \S+ 8/30", read(bot.message("The board")))
    ever_sent = str([body for _, path, body in discord.requests if "channel}" in path and "Dispute 1" not in str(body)])
    assert [secret for secret in SECRETS if secret in ever_sent] == []
    assert either("verify")["ok"]


def test_an_attack_that_waits_has_a_button_for_its_defender(bot, people, table):
    gm, ana, bo, watcher = people
    table("new Gate --rules dear-darkness\nadd Ana --ability Swords+2\nadd Bo --side foes\nadd Cy")
    gm("bind", code=table("invite --discord")["token"])
    gm("seat", person=ana, characters="Ana")
    gm("seat", person=bo, characters="Bo")
    assert "/" not in read(bot.message("The board")), "with a player on each side, the channel has nobody's figures"

    bo("attack", actor="Bo", target="Ana")
    attack = bot.message("Bo attacks Ana")
    assert "whoever plays Ana" in bo.press(attack, "Respond as Ana").text
    assert "only watch" in watcher.press(attack, "Respond as Ana").text
    bot.restart()
    first, second = ana.press(attack, "Respond as Ana"), ana.press(attack, "Respond as Ana")
    assert "no ability" in ana.fill(first, {"Using": "Axes"}).text
    ana.fill(first, {"Using": "Swords"})
    assert "waits for no response" in ana.fill(second, {}).text
    assert "Swords" in read(bot.message("Ana responds")) and "Respond as Ana" not in buttons(attack)

    gm("undo", force=True)
    assert "Undone." in read(bot.message("Ana responds")) and "Respond as Ana" in buttons(attack)
    assert "add force: to redo" in gm("redo").text
    gm("redo", force=True)
    assert "Undone." not in read(bot.message("Ana responds")) and "Respond as Ana" not in buttons(attack)


def test_the_gm_sees_a_change_before_it_is_made_and_again_if_play_has_moved_on(bot, discord, people, table):
    gm, ana, *_ = people
    gm("new", name="Gate", rules="generic")
    table("add Ana hp=10\nadd Orc --side foes\nattack Orc Ana --damage 1d6 --die attack=15 --die damage=6")
    gm("seat", person=ana, characters="Ana")
    blow = bot.message("Orc attacks Ana")

    assert "Nothing was changed" in gm.press(gm("strike", refs="3").message, "Cancel").text
    form = gm.press(blow, "Dispute")
    preview = gm.fill(form, {"The damage roll should be": "1", "Why": r"a *cocked* \die, @Ana"}).message
    assert table("show Ana")["hits"]["current"] == 4
    table("damage Ana 5")
    bot.restart()
    assert "Play has moved on" in gm.press(preview, "Apply").text and table("corrections")["corrections"] == []
    pressed_twice = dict(preview)
    assert "Done" in gm.press(preview, "Apply").text == gm.press(pressed_twice, "Apply").text
    assert [each["reason"] for each in table("corrections")["corrections"]] == [r"a *cocked* \die, @Ana"]

    discord.forbidden.add(gm.id)
    ana("dispute", ref="3", change="--die attack=2", reason="swordfish")
    notice = bot.message("Dispute 1 waits for the GM")
    assert "Only the GM" in ana.press(notice, "Review").text
    review = gm.press(notice, "Review").message
    assert "Only the GM" in ana.press(review, "Accept").text and "Only the GM" in ana.press(review, "Decline").text
    gm.press(dict(review), "Decline")
    assert "was declined" in gm.press(review, "Accept").text
    assert read(notice) == "Dispute 1 is settled." and "swordfish" in read(ana.inbox[0])
    discord.forbidden.clear()

    ana("dispute", ref="3", strike=True)
    gm.press(gm.inbox[0], "Accept")
    assert read(bot.message("#3 Orc")).startswith("~~") and not buttons(blow)
    gm("undo")
    assert "Accept" in buttons(gm.inbox[0]) and "Dispute" in buttons(blow)

    table("describe 3 swordfish\nnote swordfish")
    assert sum("swordfish" in read(each) for each in bot.channel()) == 2
    table("redact 3\nredact n1\nredact n2")
    assert "swordfish" not in str((bot.channel(), discord.messages))
    table("amend 3 --secret")
    assert blow not in bot.channel()


def test_a_report_has_a_title_and_prose_with_only_its_table_in_fixed_width(bot, people, table):
    gm, *_ = people
    gm("new", name="Gate", rules="generic")
    table("add Ana\nadd Orc --side foes\nstart Ford Ana,Orc --dice 9,3\nnext")
    title, fight, fence, first, *_ = read(bot.message("The board")).splitlines()
    assert (title, fight, fence) == ("**The board of Gate**", "Ford  round 1 · Ana's turn · then Orc", "```")
    assert first.split()[:3] == ["▶", "9", "Ana"]
    assert gm("disputes").text == "There are no disputes."
