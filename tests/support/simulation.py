"""The simulator at its harshest, on a store that is reopened, analysed and made to fail, and bugs to plant in it."""

import os
import subprocess
import tempfile
from contextlib import contextmanager, nullcontext
from pathlib import Path
from unittest import mock

from adapters.application.corrections.unwinding import Unwound
from adapters.store.row_writer import RowWriter
from adapters.store.store import Store
from domain.games import GAMES
from domain.history import rewind
from mulligan.testing.fault import Fault, hold
from mulligan.testing.invariants import CheckedTable, campaign_in
from mulligan.testing.simulate import moves, simulate
from projections import rollups
from tests.support.probes import counting_steps, failing_write
from tests.support.tables import MULLIGAN

_GAMES = list(GAMES)


def _rollups_every(length):
    return mock.patch.object(rollups, "SPAN", length)


class Failure(Exception):
    """Its text has the seed, and a fight file that leads to the fault."""


class HarshTable(CheckedTable):
    """Adds the checks that are of Mulligan itself, whatever the game."""

    def __init__(self, location, game, seed):
        self.location = location
        super().__init__(Store(location, durable=False), game, seed)

    def rehearse(self, line):
        """It checks the game rather than Mulligan, and costs a sixth of a run, so one line in five has it."""
        if len(self.lines) % 5 == 0:
            super().rehearse(line)

    def reopen(self):
        self.store.close()
        self.store = Store(self.location, durable=False)
        self.campaign = campaign_in(self.store)
        vars(self).pop("stored", None)

    def analyse(self):
        """As database tools do. It changes how queries are planned."""
        with self.store.database.writing() as connection:
            connection.exec_driver_sql("ANALYZE")
        self.reopen()

    def undo_and_redo(self, count):
        with mock.patch("domain.history.resolving.decide", side_effect=AssertionError("a rule was run")):
            super().undo_and_redo(count)

    def fail_midway(self, line, at):
        before = self.last_event(), self.standing()
        with failing_write(self.store, at) as failed:
            self.do(line)
        if failed:
            self.lines.pop()
            hold(9, (self.last_event(), self.standing()) == before, f"{line} was half stored")

    def check_in_another_process(self):
        env, export = os.environ | {"PYTHONHASHSEED": str(len(self.lines))}, self.campaign.export()
        with tempfile.TemporaryDirectory() as folder:
            (file := Path(folder, "export.jsonl")).write_text(export)
            done = subprocess.run([MULLIGAN, "test", file], env=env, capture_output=True, text=True)
        hold(11, done.returncode == 0, done.stdout + done.stderr)

    def rewind_cost(self):
        """SQLite's steps for one amendment, three actions back among newcomers, all of it then taken back.

        It makes no roll-up, which costs the same in any campaign but only falls due now and then.
        """
        with self.store.database.rehearsing(), _rollups_every(10**9):
            for line in (
                "add Probe1",
                "add Probe2",
                "damage Probe1 1 --label probed",
                "heal Probe1",
                "damage Probe2 1",
            ):
                self.send(line)
            with counting_steps(self.store) as steps:
                self.send("amend probed --amount 2")
        return len(steps)


@contextmanager
def harsh_table(game, seed, location=None):
    with tempfile.TemporaryDirectory() as folder:
        table = HarshTable(location or Path(folder, "checked.db"), game, seed)
        try:
            yield table
        finally:
            table.store.close()


def harsh_moves(table, random):
    def fail_midway():
        play = table.chooser(random)
        table.fail_midway(random.choice((play.action, play.change))(), random.randint(1, 10))

    usual = moves(table, random)
    return usual if len(usual) == 1 else usual | {fail_midway: 1, table.reopen: 1, table.analyse: 1}


def simulate_harshly(seed, operations, location=None, bug=None):
    """Plays until so many operations are stored, and gives counts of what happened. The seed picks the game.

    Roll-ups are frequent, so that they are made, rewound and read.
    """
    game = _GAMES[seed % len(_GAMES)]
    with _rollups_every(16), harsh_table(game, seed, location) as table, BUGS[bug]() if bug else nullcontext():
        try:
            first_cost = None if location else table.rewind_cost()
            simulate(table, seed, operations, harsh_moves)
            if seed % 21 == 0:
                table.check_in_another_process()
            if first_cost:
                hold(10, table.rewind_cost() <= 2 * first_cost, "a shallow rewind costs more than it did at first")
        except Fault as fault:
            fight = "\n".join(table.lines)
            raise Failure(f"{fight}\n# Seed {seed} ({game}), after the lines above: {fault}") from fault
        return table.seen


def _restoring_only_the_amended():
    real = Unwound.restorations

    def restorations(old, wanted=None):
        first = {stream for row in old.tail[:1] for stream, _ in row.take.wrote} | set(wanted.written if wanted else ())
        return [event for event in real(old, wanted) if event.of in first]

    return mock.patch.object(Unwound, "restorations", restorations)


def _conflict_as_strike():
    real = rewind.Planner._add

    def add(planner, played):
        conflicted = played.take.status == "conflicted"
        real(planner, played._replace(take=played.take.but(status="struck")) if conflicted else played)

    return mock.patch.object(rewind.Planner, "_add", add)


def _old_take_in_reports():
    """A re-decided take's damage is added to that of the take it replaces."""
    real, taken = RowWriter.add, {}

    def add(writer, table, row):
        if table.name == "combat_facts" and row["kind"] == "damage":
            spot = (row["target"], row["position"], row["place"])
            row["amount"] = taken[spot] = row["amount"] + taken.get(spot, 0)
        real(writer, table, row)

    return mock.patch.object(RowWriter, "add", add)


BUGS = {"restore": _restoring_only_the_amended, "conflict": _conflict_as_strike, "report": _old_take_in_reports}
