"""After any rewinds, every report is that of a campaign in which the final story was simply played."""

import re
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest

from adapters.application.simulation.plain_replay import Told
from adapters.application.simulation.random_play import RandomPlay
from domain.games import GAMES
from domain.history.spelling import quoted
from domain.refusal import Refusal

NUMBERS_AND_TIMES = {"action", "revision", "label", "fight", "at", "positions", "earlier", "campaign"}
HOW_IT_WAS_TYPED = {"command", "source", "untyped", "notices", "retry_of", "inserted", "corrected"}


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


def reports(table):
    cast = [quoted(each["name"]) for each in table("board")["characters"]]
    lines = ["log --limit 0", "stats", "stats --all", "replay", "recap", "recap --round 1", "board --round 1"]
    for fight in ("Gate", "Bridge"):
        lines += [f"{report} {fight}" for report in ("stats --fight", "replay", "recap --fight", "log --fight")]
    lines += [f"{report} {name}" for report in ("why", "sheet", "stats", "log --character") for name in cast]
    lines += [f"odds attack {first} {second} --with none" for first, second in pairwise(cast[:3])]
    answers = {}
    for line in lines:
        try:
            answer = table(line)
            answers[line] = bare({key: answer[key] for key in ("characters",)} if line.startswith("board") else answer)
        except Refusal as refusal:
            answers[line] = refusal.code
    return answers


def without_wound_ids(answers):
    board = answers["board --round 1"]
    for wound in (w for each in board["characters"] for w in each["wounds"]) if isinstance(board, dict) else ():
        del wound["id"]
    return answers


@pytest.mark.parametrize("game", GAMES)
def test_reports_equal_those_of_the_final_story_played_afresh(table, game):
    table(f"new Rewound --rules {game} --seed 1")
    assert play_at_random(table, Random(game), game, steps=90) >= 4
    rewound = without_wound_ids(reports(table))
    table(table.output("export --format fight").replace("new Rewound", "new Fresh", 1))
    for line, answer in without_wound_ids(reports(table)).items():
        assert rewound[line] == answer, line


def test_a_report_as_of_a_revision_never_changes(either):
    either("new Rewound --rules dear-darkness --seed 1")
    random = Random(3)
    play_at_random(either, random, "dear-darkness", steps=45)
    board = either("board")
    name = quoted(board["characters"][0]["name"])
    then = {line: either(line) for line in ("stats", "dice", "replay", "recap", f"why {name}", f"sheet {name}")}
    either(f"set {name} --rename Renamed")
    play_at_random(either, random, "dear-darkness", steps=20)
    either("rewind --to 2")
    assert {line: either(f"{line} --as-of {board['revision']}") for line in then} == then
