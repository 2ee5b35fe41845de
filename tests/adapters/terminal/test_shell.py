"""The shell: what Tab offers, a piped session, and one at a terminal."""

import json
import os
import select
import subprocess
import sys

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from adapters.terminal.completion import LineCompleter
from tests.support.tables import MULLIGAN

YARD = """
    new Yard --rules ydin
    add Aki --ability "Iron Grip +2" --skill swimming=1
    add Guard --count 2 --side watch
    equip Aki Sword type=sharp damage=1d8
    equip Guard* "Round Shield" type=shield durability=5
    attack Aki Guard1 --label swing
"""
DOCKS = """
    new Docks --rules dear-darkness
    add Vera --ability "Crack Shot +7, Calm +3" --flaw "Coward +2"
    add Thug --ability "Cosh +2"
"""


def offered(table, typed):
    completions = LineCompleter(table.context).get_completions(Document(typed), CompleteEvent())
    return [typed[: len(typed) + each.start_position] + each.text for each in completions]


@pytest.mark.parametrize(
    ("campaign", "endings"),
    [
        (
            YARD,
            {
                "sta": ["stand", "start", "stats", "status"],
                "help pu": ["pull"],
                "a a": ["Aki"],
                "attack aki g": ['"Guard 1"', '"Guard 2"'],
                "attack aki guard1 ": [],
                "damage Aki,gu": ["Aki,Guard*", 'Aki,"Guard 1"', 'Aki,"Guard 2"'],
                "attack aki guard1 --be": ["--behind", "--because"],
                "attack aki guard1 --wait --with ": ["none", "Sword"],
                'attack aki "Guard 1" --defend ': ["dodge", "unarmed", "none", '"Round Shield"'],
                "attack aki guard1 --aim he": ["head", "heart"],
                "attack aki guard1 --die d": ["defence=", "damage="],
                "set Guard* --defend r": ['"Round Shield"'],
                "add Cy --side w": ["watch"],
                "add Cy --skill s": ["swimming=", "shooting="],
                "status Aki pr": ["prone"],
                "equip Aki Axe type=s": ["type=sharp", "type=shield"],
                "equip Aki Axe type=sharp d": ["damage="],
                "rule fumbles=": ["fumbles=gm", "fumbles=chart"],
                "start Gate --die a": ["Aki="],
                "amend s": ["swing"],
                "amend swing --with ": ["none", "Sword"],
                "amend swing --re": ["--result", "--react", "--reason"],
                "insert --before swing ready aki ": ["Sword"],
                "odds attack a": ["Aki"],
                "use ": ["Yard"],
                "new Other --rules r": ["rainwall"],
                "nonsense ": [],
                "attack nobody aki --with ": [],
            },
        ),
        (
            DOCKS,
            {
                "pu": [],
                "attack vera thug --using Calm,cr": ['Calm,"Crack Shot"'],
                "attack vera thug --foe-using c": ["Cosh"],
                "attack vera thug --hindered co": ["Coward"],
            },
        ),
    ],
    ids=["ydin", "dear-darkness"],
)
def test_tab_offers_what_could_stand_there(table, campaign, endings):
    table(campaign)
    found = {typed: [line[typed.rfind(" ") + 1 :] for line in offered(table, typed)] for typed in endings}
    assert found == endings


def test_tab_finishes_a_name_inside_its_open_quote(table):
    table(YARD)
    assert offered(table, 'show "guard 2') == ['show "Guard 2"']


def test_tab_works_before_there_is_a_campaign(table):
    assert offered(table, "ne") == ["new", "new-game"]
    assert offered(table, "show ") == []


def test_a_piped_shell_goes_on_after_a_refusal_and_stops_at_quit(cli):
    lines = ["\ufeff# set-up", "new C --rules generic", "", "add Ana", "damage Bo 1", 'add "Bo', "shell", "d ana 3"]
    done = cli("--json", "shell", stdin="\n".join([*lines, "shell --help", "quit", "damage Ana 1"]))
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert ["error" in answer for answer in answers] == [False, False, True, True, True, False, False]
    assert cli.json("show", "Ana")["hits"]["current"] == 7


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_it_asks_for_dice_confirms_an_amendment_and_keeps_no_note_in_its_history(cli, table):
    table("new C --rules generic\nadd Ana\nadd Bo\nrule dice=ask")
    ours, theirs = os.openpty()
    env = cli.env | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with subprocess.Popen([MULLIGAN, "shell"], stdin=theirs, stdout=theirs, stderr=theirs, env=env) as shell:

        def answer(awaited, reply):
            seen = b""
            while awaited not in seen:
                assert select.select([ours], [], [], 30)[0], seen
                seen += os.read(ours, 4096)
            os.write(ours, f"{reply}\r".encode())
            return seen

        # The prompt is ready for keys once it has turned bracketed paste on.
        prompt = b"\x1b[?2004h"
        try:
            answer(prompt, "attack ana bo --damage 1d6")
            answer(b"1d20 for attack", "15")
            answer(b"1d6 for damage", "4")
            answer(prompt, "amend last --die damage=6")
            answer(b"[y/N]", "y")
            answer(prompt, "delete C")
            answer(b"[y/N]", "n")
            answer(prompt, "amend last --die damage=1 --preview")
            # A question that ended in a refusal must not make the next preview pass for done.
            assert b"Nothing is stored" in answer(prompt, "note the butler did it")
            answer(prompt, "quit")
            assert shell.wait(30) == 0
        finally:
            shell.kill()
            os.close(ours)
            os.close(theirs)
    assert table("show Bo")["hits"]["current"] == 4
    history = next(cli.folder.rglob("shell-history")).read_text()
    assert "amend last" in history
    assert "butler" not in history
