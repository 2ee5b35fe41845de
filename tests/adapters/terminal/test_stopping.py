"""However the command is stopped or started amiss, it says so plainly and loses nothing."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.adapters.web.serving import GM_TOKEN, process
from tests.support.tables import MULLIGAN


def revision_of_a_copy(cli):
    """Of the file alone, as someone copies it."""
    return cli.json("--db", shutil.copy(cli.db, cli.folder / "copy.db"), "board")["revision"]


def test_a_server_that_is_terminated_leaves_the_store_whole(cli):
    with process(cli, MULLIGAN_GM_TOKEN=GM_TOKEN) as site:
        site.campaign(script="add Ana\n" + "roll 1d6\n" * 22)
        site.process.terminate()
        assert site.process.wait() == -signal.SIGTERM
    assert revision_of_a_copy(cli) == 24


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_so_does_a_shell(cli, number):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    heed = {"preexec_fn": lambda: signal.signal(number, signal.SIG_DFL)}
    with subprocess.Popen([MULLIGAN, "shell", "--json"], env=cli.env, **pipes, **heed) as shell:
        for line in ("new Keep --rules generic --seed keep", "add Ana", "roll 1d6"):
            print(line, file=shell.stdin, flush=True)
            shell.stdout.readline()
        shell.send_signal(number)
        shell.stdin.close()
    assert (shell.returncode, revision_of_a_copy(cli)) == (-number, 3)


def test_ctrl_c_during_start_up_gives_no_traceback(cli):
    (cli.folder / "sqlalchemy.py").write_text("raise KeyboardInterrupt")
    assert cli("board", PYTHONPATH=str(cli.folder)).returncode == 130


def test_an_author_that_is_not_text_is_refused(cli):
    assert "not text" in cli("new", "Keep", "--rules", "generic", "--author", os.fsdecode(b"\xff")).stderr


def test_a_mistyped_store_is_not_made_by_a_command_that_could_not_fill_it(cli):
    for command in ("board", "campaigns", "undo"):
        done = cli("--db", "saves/tabel.db", command)
        assert (done.returncode, "tabel.db" in done.stderr) == (1, True)
    assert not (cli.folder / "saves").exists()


def test_a_piped_shell_reads_utf_8_and_fails_if_a_line_did(cli):
    lines = "new Keep --rules generic\nadd Éowyn\n"
    assert cli("shell", stdin=lines, PYTHONIOENCODING="latin-1").returncode == 0
    done = cli("shell", stdin="show Nobody\nshow Éowyn\n")
    assert (done.returncode, done.stdout.split()[0]) == (1, "Éowyn")


def test_a_program_with_a_package_of_one_of_our_names_is_told_which(cli):
    (cli.folder / "domain").mkdir()
    (cli.folder / "domain/__init__.py").touch()
    for program in (["-c", "import mulligan; mulligan.open(':memory:')"], ["-m", "mulligan", "board"]):
        done = subprocess.run([sys.executable, *program], cwd=cli.folder, env=cli.env, capture_output=True, text=True)
        assert done.returncode == 1
        assert done.stderr.splitlines()[-1].startswith("ImportError: Mulligan has a package called `domain`")


def test_deleting_a_campaign_takes_its_whole_name_and_a_yes(table):
    table("new Keep --rules generic\nnew Other --rules generic")
    table.front_end.agrees = lambda *_: False
    assert [table.refused(line).code for line in ("delete Keep", "delete Ke --yes")] == [
        "unconfirmed",
        "unknown-campaign",
    ]
    table("delete other --yes")
    assert table("board")["campaign"] == "Keep"


def test_csv_for_excel_begins_with_a_byte_order_mark(table):
    table("new Keep --rules generic\nadd Éowyn")
    assert table("stats --bom")["text"] == "\ufeff" + table("stats --csv")["text"]


def test_whatever_is_due_at_exit_is_done_and_written(cli):
    script = (
        "import atexit, mulligan.command, mulligan.__main__\n"
        "mulligan.command.run = lambda _: atexit.register(print, 'tidied', end='') and 3\n"
        "mulligan.__main__.main()"
    )
    command = [sys.executable, "-c", script, "board"]
    done = subprocess.run(command, env=cli.env, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (3, "tidied", "")
