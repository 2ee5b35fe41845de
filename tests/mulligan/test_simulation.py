"""The simulator's short form, and the proof that it can fail."""

from random import Random

import pytest

from adapters.application.fight_files.testing import check_script
from domain.games import GAMES
from mulligan.testing.fault import Fault
from mulligan.testing.simulate import simulate
from tests.support.simulation import BUGS, Failure, harsh_table, simulate_harshly


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_all_eleven_invariants_hold_in_each_game(seed):
    assert simulate_harshly(seed, 80)["operations"] >= 80


def test_random_play_has_ties_counters_and_temporary_points():
    with harsh_table("generic", 0) as table:
        for line in ("add Ana", "add Bo", "add Cy", "counter Ana Luck max=3"):
            table.do(line)
        play = table.chooser(Random(0))
        assert {"--because", "counter", "spend", "temp"} <= {word for _ in range(250) for word in play.action().split()}


@pytest.mark.parametrize("rule", ["player-dice=ask", "dice=ask"])
@pytest.mark.parametrize("game", ["5e", "ydin"])
def test_they_hold_while_actions_wait_for_dice(game, rule):
    with harsh_table(game, 1) as table:
        table.do(f"rule {rule}")
        simulate(table, 1, 80)
        assert table.seen["waits"] and table.seen["supplies"]


def test_they_hold_on_postgresql(postgres_server):
    assert simulate_harshly(6, 50, postgres_server.new_database())["operations"] >= 50


@pytest.mark.parametrize("bug", BUGS)
def test_a_planted_bug_is_caught_with_its_seed_and_a_fight_file(bug):
    """At its seed, each breaks an invariant before it makes a command fail."""
    seed = {"restore": 5, "conflict": 5, "report": 0}[bug]
    with pytest.raises(Failure, match=rf"Seed {seed} .*Invariant \d+ is broken") as caught:
        simulate_harshly(seed, 300, bug=bug)
    assert str(caught.value).startswith(f"new Sim{seed} --rules dear-darkness --seed {seed}\n")
    assert check_script(str(caught.value), "failure").failures == []


def test_a_description_that_outlasts_an_undo_is_no_fault():
    with harsh_table("dear-darkness", 0) as table:
        for line in ("add Ana", "damage Ana 3 --label cut"):
            table.do(line)
        table.do_and_undo("amend cut --amount 4 --describe gash")
        [wound] = table.send("show Ana")["wounds"]
        assert (wound["value"], wound["description"]) == (3, "gash")


def test_a_description_that_changes_unasked_is_a_fault(monkeypatch):
    with harsh_table("dear-darkness", 0) as table:
        for line in ("add Ana", "damage Ana 3 --label cut"):
            table.do(line)
        do = table.do
        monkeypatch.setattr(table, "do", lambda line: do(line) and table.send("describe cut gash"))
        with pytest.raises(Fault, match="Invariant 6"):
            table.do_and_undo("amend cut --amount 4")
