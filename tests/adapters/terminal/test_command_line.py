"""The installed command, as people and programs meet it."""

import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from adapters.application.request import REQUESTS
from adapters.games.registry import playable_games
from adapters.language.actions import action_verbs
from tests.support.tables import MULLIGAN, warned

CASES = Path(__file__).parents[2] / "cases"


@pytest.fixture
def gate(table, quick):
    table('new Gate --rules dear-darkness\nadd Vera --ability "Blade +7"\nadd Verity\ndamage Vera 6 --label cut')
    return quick


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("damage Nobody 1", 1, 'no character called "Nobody"'),
        ("damage Ver 1", 1, "could be Vera or Verity"),
        ("damage Vera -3", 1, "cannot be negative"),
        ("attack Vera Verity --die attack=21", 1, "d20 cannot show 21"),
        ("attack Vera Verity --die atack=2", 1, "did you mean attack?"),
        ("add Cy hist=3", 1, "did you mean hits?"),
        ("attack Vera Verity --aim head", 1, "--aim belongs to Rainwall and YDIN"),
        ("stand Vera", 1, "belongs to YDIN"),
        ("attack Vera Verity --usng Blade", 2, "did you mean --using?"),
        ("attack Vera", 2, "needs TARGET"),
        ("attack Vera Verity --mod", 2, "--mod"),
        ("atack Vera Verity", 2, "did you mean attack?"),
        ("board --db", 2, "--db needs a value"),
    ],
)
def test_bad_input_gets_one_sentence_and_its_status_and_stores_nothing(gate, table, line, status, said):
    done = gate(*line.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert said in done.stderr
    assert table("board")["revision"] == 4


def test_a_refusal_in_json_has_a_code_and_a_message(gate):
    assert gate.json("damage", "Nobody", "1")["error"].keys() == {"code", "message"}
    assert gate.json("nonesuch")["error"]["code"] == "not-understood"


def test_global_options_work_before_or_after_and_from_the_environment(gate, table):
    table("new Other --rules generic")
    asked = [
        gate("--campaign", "gate", "board", "--json"),
        gate("--json", "board", "--campaign=GATE"),
        gate("board", "--json", MULLIGAN_CAMPAIGN="ga"),
    ]
    assert [json.loads(done.stdout)["campaign"] for done in asked] == ["Gate"] * 3


def test_with_nobody_to_ask_a_change_is_shown_and_not_stored(gate, table):
    done = gate("amend", "cut", "--amount", "2")
    assert (done.returncode, "Vera takes 2" in done.stdout, table("board")["revision"]) == (1, True, 4)
    assert gate("amend", "cut", "--amount", "2", "--preview").returncode == 0
    assert gate.json("amend", "cut", "--amount", "2", "--yes")["revision"] == 5


def at_a_terminal(cli, *arguments, typed=b"", **env):
    near, far = pty.openpty()
    os.write(near, typed)
    with subprocess.Popen(
        [MULLIGAN, *arguments], stdin=far, stdout=far, stderr=far, env=cli.env | {"TERM": "xterm"} | env
    ):
        os.close(far)
        shown = b""
        try:
            while chunk := os.read(near, 4096):
                shown += chunk
        except OSError:
            pass
    os.close(near)
    return shown.decode()


@pytest.mark.parametrize(("typed", "revision"), [(b"y\n", 5), (b"n\n", 4), (b"\n", 4)])
def test_at_a_terminal_a_change_is_shown_and_asked_about(gate, table, typed, revision):
    assert "Apply this?" in at_a_terminal(gate, "strike", "cut", typed=typed)
    assert table("board")["revision"] == revision


def test_colour_is_for_terminals_that_want_it(gate):
    gate.env.pop("NO_COLOR", None)
    assert "\x1b[33m" in at_a_terminal(gate, "board")
    assert "\x1b[33m" not in at_a_terminal(gate, "board", NO_COLOR="1")
    assert "\x1b" not in gate("board").stdout


@pytest.mark.parametrize("name", ["[bold red]Éowyn[/] :smile:", 'O\'Neil "the 龍"', "\x1b[2J\x9b\x07Eve\u202e"])
def test_names_print_as_text(gate, name):
    printed = name.encode("unicode_escape").decode() if "\x1b" in name else name
    outputs = [
        gate("add", name),
        gate("damage", name, "2", "--describe", name),
        gate("show", name),
        gate("strike", "4"),
    ]
    assert all(printed in done.stdout and "\x1b" not in done.stdout for done in outputs)
    assert printed in gate("add", name).stderr
    assert gate.json("show", name)["name"] == name


def test_every_roll_shows_its_arithmetic(cli):
    played = cli("run", CASES / "dear-darkness/worked-examples.fight")
    assert "13 + 7 Crack Shot + 3 Steady Hands + 2 Patient = 25" in played.stdout


def test_a_long_preview_leads_with_a_summary(gate, table):
    table("\n".join(["check Vera"] * 7))
    assert (
        gate("amend", "cut", "--amount", "12")
        .stdout.splitlines()[2]
        .startswith("In short: 8 of 8 actions change; 7 conflict")
    )


def test_run_plays_all_of_a_file_or_none(gate, table):
    done = gate("run", "-", stdin="new Other --rules generic\nadd Cy\n\n# Now a slip.\ndamage Di 1\n")
    assert (done.returncode, done.stdout, "line 5" in done.stderr) == (1, "", True)
    assert len(table("campaigns")["campaigns"]) == 1
    done = gate("run", "-", "--json", stdin="rest\nstrike cut\nexpect Vera hits=12\nboard\n")
    assert [json.loads(line)["revision"] for line in done.stdout.splitlines()] == [5, 6, 6]


@pytest.mark.parametrize(
    "line",
    [
        "backup stolen.db",
        "run other.fight",
        "import other.jsonl",
        "verify other.jsonl",
        "board --db other.db",
        "use Other",
    ],
)
def test_a_fight_file_touches_no_other_file(gate, line):
    assert json.loads(gate("run", "-", "--json", stdin=line).stdout)["error"]["code"] == "out-of-reach"


def test_test_reports_every_unmet_expectation_with_its_line_and_both_values(cli):
    assert cli("test", CASES / "rulings").returncode == 0
    (cli.folder / "wrong.fight").write_text(
        "new A --rules generic\nadd Ana\nexpect Ana hits=9\nexpect --refused rest\nexpect Ana is=down"
    )
    done = cli("test", "wrong.fight")
    assert done.returncode == 1
    assert [line.partition(", ")[2] for line in done.stdout.splitlines()[:3]] == [
        "line 3: Ana: expected hits=9, found 10.",
        "line 4: `rest`: expected a refusal, found it accepted.",
        "line 5: Ana: expected is=down, found none.",
    ]
    assert not cli.db.exists()


def test_the_demo_can_be_run_twice_and_leaves_no_trace(cli, quick):
    first, second = cli("demo"), quick("demo")
    assert (first.returncode, first.stdout) == (0, second.stdout)
    assert "now  Tam hits Orc" in first.stdout
    assert "CONFLICTS" in quick("demo", "--rules", "dear-darkness").stdout
    assert list(cli.folder.iterdir()) == []


def test_the_default_store_is_made_on_first_use(cli):
    del cli.env["MULLIGAN_DB"]
    cli("new", "Gate", "--rules", "ydin")
    assert [path.name for path in cli.folder.rglob("*.db")] == ["mulligan.db"]


def test_a_command_imports_only_what_it_needs(gate):
    command = [sys.executable, "-X", "importtime", "-m", "mulligan", "attack", "Vera", "Verity"]
    imported = subprocess.run(command, env=gate.env, capture_output=True, text=True, check=True).stderr
    assert "pydantic" in imported
    unwanted = ("alembic", "fastapi", "icepool", "queries.stats", "games.rainwall")
    assert [each for each in unwanted if each in imported] == []


def test_every_command_has_help(table):
    for verb in [*REQUESTS, *action_verbs(playable_games())]:
        assert table(f"{verb} --help")["message"].startswith(f"Usage: mulligan {verb} ")


def test_help_describes_a_dozen_commands_and_names_the_rest(table):
    _, dozen, rest, _ = table("--help")["message"].split("\n\n")[1:]
    first = [line.split()[0].rstrip(",") for line in dozen.splitlines()[1:]]
    every = {*REQUESTS, *action_verbs(playable_games())}
    assert len(first) == 12 and {"new", "attack", "amend"} < set(first)
    assert every - set(first) <= set(rest.split())

    topics = table("help --all")["message"].split("\n\n")[2:-1]
    described = [line.split()[0].rstrip(",") for topic in topics for line in topic.splitlines()[1:]]
    assert sorted(described) == sorted(every)


def test_a_newcomers_slips_are_answered_with_what_to_type(table):
    table("new Mine --rules 5e\nadd Tam hp=12")
    assert "--from takes a monster's" in warned(table("add Goblin --count 2"))[0]
    assert warned(table("add Orc --like Goblin1")) == []
    assert "heal=2d4+2" in warned(table("equip Tam Potion"))[0]
    assert "did you mean poisoned?" in warned(table("status Tam poisend"))[0]
    assert warned(table("status Tam Poisoned")) == warned(table("status Tam blessed")) == []
    for line, said, unsaid in [
        ("new Other", "dear-darkness, rainwall", "did you mean"),
        ("start", "What to call the fight", "did you mean"),
        ("save Tam dex 13", "ABILITY [OPTIONS]", '"dex 13"'),
        ("attack Tam Orc --roll 18", "`attack --help` has the options of Fifth edition", "did you mean"),
        ("amend 1 --adv", "An action keeps its command, and `add` has no option --adv", "belongs"),
    ]:
        message = table.refused(line).message
        assert said in message and unsaid not in message, message


@pytest.mark.parametrize("asked", ["--help", "--version"])
def test_what_is_answered_before_the_program_is_imported_is_what_it_would_answer(cli, quick, asked):
    assert cli(asked).stdout == quick(asked).stdout, "Run scripts/stubs.py."
