"""The short form of `scripts/faults.py`."""

import resource
import signal
import subprocess
from functools import partial

import pytest

from tests.support import faults
from tests.support.released import released_store
from tests.support.tables import MULLIGAN, needs


def test_a_killed_writer_loses_nothing_that_it_acknowledged(location, tmp_path):
    assert faults.kills(location, tmp_path, 4).keys() >= {"actions", "rewinds", "imports", "rebuilds"}


def test_a_migration_that_is_killed_changes_nothing_and_is_run_again(location):
    assert faults.kills_while_opening(released_store(location), every=70)["kills"] > 0


def test_in_a_crowd_every_command_lands_once(location):
    assert faults.crowd(location, 6) == {"actions": 44, "rewinds": 4}


def test_eight_processes_can_make_one_store_at_once(location):
    assert faults.first_opening(location)["opened"] == 8


def test_a_file_that_cannot_grow_refuses_and_then_recovers(tmp_path):
    needs("prlimit", hasattr(resource, "prlimit"))

    def limit(size):
        return lambda process: resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    seen = faults.full_disk(str(tmp_path / "store.db"), limit(600_000), limit(resource.RLIM_INFINITY))
    assert (seen["store-io"], seen["stored first"] > 0) == (1, True)


@pytest.mark.parametrize("verb", ["run", "import"])
def test_ctrl_c_stops_long_work_cleanly_and_stores_none_of_it(table, cli, verb):
    """The input is left unfinished, so the work cannot end before the signal comes."""
    script = "new Gate --rules generic --seed gate\nadd Ana\n" + "roll 100d6\n" * 200 + f"# {'.' * 200_000}\n"
    table(script)
    text = script if verb == "run" else table.output("export").rpartition('{"end"')[0]
    command = [MULLIGAN, "--db", cli.folder / "other.db", verb, "-"]
    # A test run that was started in the background ignores the signal, and so would its child.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, preexec_fn=heeding, **pipes) as process:
        process.stdin.write(text)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        # Python may notice a signal that falls between two reads only when its input ends.
        process.stdin.close()
        assert (process.wait(timeout=60), process.stderr.read().partition(".")[0]) == (130, "Stopped")
    assert cli.json("--db", "other.db", "campaigns") == {"campaigns": []}
