"""What goes wrong: strangers, hostile names, lost messages, permissions and connections."""

import re
import subprocess
import sys
import threading
import time
from dataclasses import replace

from sqlalchemy import select

from adapters.application.corrections import rewinding
from adapters.application.reports.questions import Odds
from adapters.discord import commands
from adapters.discord.message import Message, text_of
from adapters.games.registry import playable_games
from adapters.store.tables import channels, posts, seats
from mulligan.command import run
from tests.adapters.discord.people import buttons, read
from tests.adapters.discord.stand_in import BOT, CHANNEL, OTHER_CHANNEL, SERVER, TOKEN, check_commands


def titles(messages):
    return [read(each).partition("\n")[0].strip("*") for each in messages]


def test_a_campaign_is_reached_only_with_its_gms_code_and_leaves_nothing_behind(bot, people, either):
    gm, ana, _, stranger = people
    either("new Gate --rules generic\nadd Ana\nadd Wraith --hidden")
    code, players = either("invite --discord")["token"], either("invite Ana")["token"]
    assert "No campaign is played" in stranger("m", line="board").text
    assert "name is taken" in stranger("new", name="gate", rules="generic").text
    assert all("wrong or used up" in stranger("bind", code=guess).text for guess in ("Gate", "0" * 40, players))
    assert "Manage Server" in ana("bind", code=code).text
    assert "you are its GM" in gm("bind", code=f"/bind code:{code}").text
    assert "used up" in replace(stranger, channel=OTHER_CHANNEL)("bind", code=code).text
    assert "has a campaign already" in stranger("new", name="Mine", rules="generic").text
    assert len(either("campaigns")["campaigns"]) == 1
    assert "Only the GM" in stranger("seat", person=stranger, gm=True).text
    for line in ("export", "use Gate", "invite --gm", "sql x", "board --db x", "dice --file x", "roll d6 --author Ana"):
        assert re.search("cannot be used|goes on the command line", gm.line(line).text), line
    gm("seat", person=ana, characters="Ana")
    ana("roll", expression="1d6")
    roll = bot.message("A roll")

    def kept():
        with either.store.database.reading() as connection:
            return [set(connection.scalars(select(table.c.campaign))) for table in (channels, seats, posts)]

    either("fork Copy\nuse Gate")
    assert kept() == [{1}] * 3 and str(CHANNEL) not in either.output("export")
    moved = replace(gm, channel=OTHER_CHANNEL)
    moved("bind", code=either("invite --discord")["token"])
    assert "No campaign is played" in ana("board").text and "no longer played" in stranger.press(roll, "Dispute").text
    replace(ana, channel=OTHER_CHANNEL)("roll", expression="1d8")
    assert titles(bot.channel(OTHER_CHANNEL)) == ["The board of Gate", "#4 A roll of 1d8 by Ana"]
    assert "Manage Server" in replace(ana, channel=OTHER_CHANNEL)("unbind").text
    gm("bind", code=moved("unbind").text)
    assert "code" not in stranger("unbind").text and kept() == [set()] * 3
    gm("bind", code=either("invite --discord")["token"])
    either("invite --discord --revoke")
    assert "No campaign is played" in gm("board").text
    gm("bind", code=either("invite --discord")["token"])
    either("delete Gate --yes")
    assert kept() == [set()] * 3 and "no longer played" in gm.press(roll, "Dispute").text


def test_nothing_that_goes_wrong_on_discords_side_loses_or_repeats_play(bot, discord, people, table):
    gm, *_ = people
    gm("new", name="Gate", rules="generic")
    gm("add", name="Ana", values="hp=50")

    twice = gm.answered(gm.begin(2, gm.command("damage", {"target": "Ana", "amount": 1})))
    discord.dispatch("INTERACTION_CREATE", twice.sent)
    gm.begin(2, gm.command("damage", {"target": "Ana", "amount": 9}), late=3.1)
    gm("board")
    bot.restart()
    twice.done = False
    discord.dispatch("INTERACTION_CREATE", twice.sent)
    gm.answered(twice)

    discord.forbidden.add(CHANNEL)
    answer = gm("damage", target="Ana", amount=2).text
    assert "Ana takes 2" in answer and "give me View Channel and Send Messages" in answer
    discord.too_fast = 3
    discord.forbidden.clear()
    discord.until(lambda: "takes 2" in str(discord.messages))
    bot.channel()

    discord.fails_after_next_post = True
    assert "keep trying" in gm("damage", target="Ana", amount=3).text
    bot.stop()
    discord.is_down, discord.nonces = False, {}
    table("damage Ana 4")
    bot.start()
    bot.channel()

    lost, discord.socket = discord.socket, None
    discord.run(lost.close(code=4000))
    table("damage Ana 5")
    discord.until(lambda: discord.socket is not None and "takes 5" in str(discord.messages))
    blows = [f"#{amount + 1} Ana takes {amount} damage" for amount in range(1, 6)]
    assert titles(bot.channel()) == ["The board of Gate", "#1 Ana enters the story", *blows]

    for words in ("takes 5", "The board"):
        gone = discord.messages.pop(bot.message(words)["id"])
        discord.dispatch("MESSAGE_DELETE", {"id": gone["id"], "channel_id": str(CHANNEL), "guild_id": str(SERVER)})
    discord.until(lambda: "35/50" in str(discord.messages))
    table("amend 6 --amount 6")
    assert "Corrected" in read(bot.message("takes 6"))

    discord.blocked_word = "drat"
    table("note drat\nnote next")
    assert titles(bot.channel())[-2:] == ["Discord would not show this; /log has what happened.", "Note n2: next"]
    table("status Ana drat")
    assert not [title for title in titles(bot.channel()) if "board" in title], "a board that is out of date is removed"


def test_a_slow_preview_is_deferred_and_holds_up_nobody(bot, discord, people, table, monkeypatch):
    gm, ana, *_ = people
    gm("new", name="Gate", rules="generic")
    table("add Ana\ndamage Ana 3")
    gm("seat", person=ana, characters="Ana")
    finish, preview = threading.Event(), rewinding.preview
    monkeypatch.setattr(rewinding, "preview", lambda *given: finish.wait(60) and preview(*given))
    try:
        slow = gm.begin(2, gm.command("strike", {"refs": "2"}))
        discord.until(lambda: slow.acknowledged)
        assert ana.completions("attack", actor="") == ["Ana"]
        ana("roll", expression="1d6")
        assert bot.message("A roll") and not slow.done
    finally:
        finish.set()
    assert "Apply" in buttons(gm.answered(slow).message)


def test_odds_are_worked_out_by_a_worker_and_have_a_deadline(bot, people, table, monkeypatch):
    gm, *_ = people
    gm("new", name="Gate", rules="generic")
    table("add Ana\nadd Bo")
    assert "%" in gm("m", line="odds attack Ana Bo").text
    monkeypatch.setattr(Odds, "seconds", 1)
    monkeypatch.setattr(Odds, "handle", property(lambda _: lambda _: [time.sleep(0.1) for _ in range(600)]))
    assert "not worked out within" in gm("m", line="odds attack Ana Bo").text


def test_no_name_can_ping_or_format_and_nothing_is_too_long(bot, people, table):
    gm, *_ = people
    hostile = "@everyone <@2> **b** ``` [a](https://x.example) ||s|| :joy: <t:1>"
    gm("new", name=hostile, rules="dear-darkness")
    gm("add", name=hostile)
    gm("add", name="--help")
    gm("add", name="😀" * 90, count=5, side="foes", describe="😀*" * 900)
    gm("attack", actor="--help", target=hostile, wait=True, describe="x\n# big\n> quote\n- list\n1. one\n-# small")
    gm("damage", target="😀*", amount="1d4")
    assert gm.completions("attack", actor="") == [hostile, "--help"]
    for message in bot.channel():
        prose, *code = message["content"].split("```")
        assert len(code) in (0, 2) and not re.search("@(everyone|[0-9])", message["content"])
        bare = re.sub(r"\\.|\n-# /.* has the rest\.$", "=", prose)
        assert not re.search(r"[*|`<\[]|:\w|:/|\n([->]|#+ |1\.)", re.sub(r"^\*\*(.*)\*\*", r"\1", bare)), prose
    assert hostile in read(bot.message("#1 ")) and read(bot.message("#3 ")).endswith("/recap 3 has the rest.")
    log = gm("log").message
    assert "#5 damage" in read(log) and "#1 add" not in read(log) and "#1 add" in log["file"]
    assert text_of(Message("Title", hostile + r" \* a_b", "table").content) == hostile + r" \* a_b"


def test_the_commands_of_any_games_together_are_within_discords_limits():
    games = list(playable_games())
    for played in (games, *([game] for game in games)):
        check_commands(offered := commands.for_games(played))
        attack = next(each for each in offered if each["name"] == "attack")
        assert {"actor", "target", "die", "secret"} <= {each["name"] for each in attack["options"]}


def test_what_is_missing_at_the_start_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: False)

    def said(token):
        monkeypatch.setenv("MULLIGAN_DISCORD_TOKEN", token)
        assert run(["--db", str(tmp_path / "table.db"), "discord"]) == 1
        return capsys.readouterr().err

    assert "Set MULLIGAN_DISCORD_TOKEN" in said("")
    assert "does not know" in (refused := said("mistyped")) and "mistyped" not in refused
    monkeypatch.setitem(sys.modules, "discord", None)
    assert all(f'{way} ".[discord]"' in said("mistyped") for way in ("tool install --force", "pip install"))


def test_the_command_prints_its_link_and_never_its_token_and_no_other_loads_the_library(discord, cli):
    program = f"""
import sys
from mulligan.command import run
run(["--json", "new", "Gate", "--rules", "generic"])
assert "discord" not in sys.modules
import discord, yarl
discord.http.Route.BASE = "http://{discord.address}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://{discord.address}/")
sys.exit(run(["discord"]))
"""
    env, pipes = cli.env | {"MULLIGAN_DISCORD_TOKEN": TOKEN}, {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, "-c", program], env=env, text=True, **pipes) as running:
        try:
            discord.until(lambda: discord.socket is not None)
        finally:
            running.terminate()
        printed = running.stdout.read()
    assert f"authorize?client_id={BOT}" in printed and TOKEN not in printed
    assert not any(TOKEN.encode() in file.read_bytes() for file in cli.folder.glob("table.db*"))
