"""After any rewinds, every report is that of a campaign in which the final story was simply played."""

import re
from contextlib import suppress
from random import Random

import pytest

from domain.games import GAMES
from domain.history.spelling import quoted
from domain.refusal import Refusal
from mulligan.testing.plain_replay import Told
from mulligan.testing.random_play import RandomPlay

NUMBERS_AND_TIMES = {"action", "revision", "label", "fight", "at", "positions", "earlier", "campaign"}
HOW_IT_WAS_TYPED = {"command", "source", "untyped", "notices", "retry_of", "inserted", "corrected"}
LAST_FIGHT = """
add Duellist
add Rival --side foes
start Duel Duellist,Rival
next
damage Rival 2 --label graze
next
amend graze --amount 1
"""
"""So that, whatever chance has played, there is a corrected round to report and an attack to give odds for."""


def bare(value):
    if isinstance(value, dict):
        return {k: bare(each) for k, each in value.items() if k not in NUMBERS_AND_TIMES | HOW_IT_WAS_TYPED}
    if isinstance(value, list):
        return [bare(each) for each in value]
    return re.sub(r"#[0-9]+|Rewound|Fresh", "#", value) if isinstance(value, str) else value


def play_at_random(table, random, game, steps):
    changes = 0
    for _ in range(steps):
        story = [
            Told(a["action"], a["verb"], a["status"] == "struck") for a in table("log --all --limit 30")["actions"]
        ]
        play = RandomPlay(random, table.campaign.game, table.view("board"), story)
        changing = len(story) > 6 and play.cast and random.random() < 0.25
        with suppress(Refusal):
            table(random.choice((*[play.change()] * 4, "undo", "redo")) if changing else play.action())
            changes += bool(changing)
    return changes


def questions(table):
    """Every report that the story has an answer to. A fight is named by its place, since its number will differ."""
    characters = table("board")["characters"]
    cast = [quoted(each["name"]) for each in characters]
    yield from ("log --limit 0", "stats", "stats --all", "fights", "records", "replay", "recap")
    yield from (f"{report} {name}" for report in ("why", "stats", "log --character") for name in cast)
    yield from (f"sheet {quoted(each['name'])}" for each in characters if not each["hidden"])
    yield "odds attack Duellist Rival --with none"
    yield from ("recap --round 1", "board --round 1")
    for place in range(len(table("fights")["fights"])):
        yield from (f"{report} {{{place}}}" for report in ("stats --fight", "replay", "log --fight"))


def reports(table):
    """A refusal fails the test, so that no two reports agree only in being refused."""
    fights = [each["fight"] for each in table("fights")["fights"]]
    answers = {line: bare(table(line.format(*fights))) for line in questions(table)}
    board = answers["board --round 1"]["characters"]
    for wound in (wound for each in board for wound in each["wounds"]):
        del wound["id"]
    return answers | {"board --round 1": board}


@pytest.mark.parametrize("game", GAMES)
def test_reports_equal_those_of_the_final_story_played_afresh(table, game):
    table(f"new Rewound --rules {game} --seed 1")
    assert play_at_random(table, Random(game), game, steps=90) >= 4
    table("end\n" * bool(table("board")["fight"]) + LAST_FIGHT)
    rewound = reports(table)
    table(table.output("export --format fight").replace("new Rewound", "new Fresh", 1))
    fresh = reports(table)
    assert list(fresh) == list(rewound)
    for line, answer in fresh.items():
        assert rewound[line] == answer, line


def test_a_report_as_of_a_revision_never_changes(either):
    """Not a recap, which is for players, and so hides whatever is a secret today."""
    either("new Rewound --rules dear-darkness --seed 1")
    random = Random(3)
    play_at_random(either, random, "dear-darkness", steps=45)
    board = either("board")
    name = quoted(board["characters"][0]["name"])
    then = {line: either(line) for line in ("stats", "dice", "replay", f"why {name}", f"sheet {name}")}
    either(f"set {name} --rename Renamed")
    play_at_random(either, random, "dear-darkness", steps=20)
    either("rewind --to 2")
    assert {line: either(f"{line} --as-of {board['revision']}") for line in then} == then
